import { kept } from "../kept.js";
import type { Player } from "../playback/player.js";
import { Y_DOWN } from "../poses/geometry.js";
import type { Bones } from "../poses/shares.js";
import { partsOf, type Snapshot } from "../poses/spawning.js";
import { type Batch, batchesOf, fill } from "./batches.js";
import { type Drawn, drawnOf, drawnOfPart } from "./drawn.js";

/** Each frame's batches, shared by all figures that have `smooth` off and no severed bone. */
const frames = new WeakMap<Snapshot, Batch[]>();

/** Keeps the batches of one figure, with y down. */
export class FigureDrawing {
  /** The bones that have not been severed. */
  remaining: Bones;
  #drawn: Drawn[] = [];
  #gaps: number[] = [];
  #batches: Batch[] = [];

  /**
   * The batches of the current pose, or undefined if they equal `shown`. Each of `gaps` is a place
   * in the draw order after which a new batch must start.
   */
  update(player: Player, gaps: number[], shown?: Batch[]): Batch[] | undefined {
    const steps = !player.smooth || !player.pack.skeleton;
    const frame = steps && !gaps.length && !this.remaining && player.exactFrame();
    if (frame) {
      const batches = kept(frames, frame, () => new FigureDrawing().#filled(player, gaps));
      return batches === shown ? undefined : batches;
    }
    return this.#filled(player, gaps);
  }

  /** For a change of pack. */
  forget(): void {
    [this.remaining, this.#drawn, this.#batches] = [undefined, [], []];
  }

  #filled(player: Player, gaps: number[]): Batch[] {
    const { pack, pose } = player;
    const options = { pieces: true, noColliders: true, taken: this.remaining };
    const drawn = pose
      ? drawnOf(pose, this.remaining)
      : partsOf(pack.rig, player.snapshot(), options).map(drawnOfPart);
    const hasSameGaps =
      gaps.length === this.#gaps.length && gaps.every((gap, at) => gap === this.#gaps[at]);
    if (!hasSameGaps || !looksSame(drawn, this.#drawn)) {
      const splits = (one: Drawn, next: Drawn) =>
        gaps.some((gap) => one.place <= gap && gap < next.place);
      [this.#drawn, this.#gaps, this.#batches] = [drawn, gaps, batchesOf(pack, drawn, splits)];
    }
    for (const batch of this.#batches) fill(batch, pose, Y_DOWN);
    return this.#batches;
  }
}

function looksSame(drawn: Drawn[], before: Drawn[]): boolean {
  if (drawn.length !== before.length) return false;
  for (let at = 0; at < drawn.length; at++) {
    const one = drawn[at];
    const other = before[at];
    if (one.surface !== other.surface || one.place !== other.place) return false;
    if (one.color !== other.color || one.dark !== other.dark || one.image !== other.image)
      return false;
  }
  return true;
}
