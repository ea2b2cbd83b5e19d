import { checkFinite, failure } from "../errors.js";
import { once } from "../kept.js";
import type { SpawnPart } from "../messages.js";
import type { Pack } from "../packs/pack.js";
import { type Color, parsedColor } from "../poses/colors.js";
import {
  type BonePose,
  decomposed,
  type Matrix,
  ORIGIN,
  type Point,
  plus,
} from "../poses/geometry.js";
import { type Hitbox, hitboxesOf, type Socket, socketsOf } from "../poses/hits.js";
import { place, placerFor } from "../poses/placement.js";
import { partsOf, type Snapshot } from "../poses/spawning.js";
import type { CharacterFields } from "../wardrobe/rules.js";
import { Entry } from "./clock.js";
import { frameOf } from "./frames.js";
import { Mixer, shareOf } from "./mixer.js";
import { Playhead, type PlayOptions } from "./playhead.js";
import { Pose } from "./pose.js";

/** In frames: how far ahead the pose lies from which velocities are measured. */
const LEAD = 1 / 16;

/** Plays a pack with no renderer. It works in skeleton space: y up, degrees counter-clockwise. */
export class Player extends Playhead {
  #mixer?: Mixer;
  #pose?: Pose;
  #poseRevision = -1;
  #snapshot?: Snapshot;
  #snapshotRevision = -1;
  #travelled = ORIGIN;
  /** By slot name, so that they outlast a change of pack. */
  readonly #attachments = new Map<string, string | null>();

  constructor(pack: Pack) {
    super(pack);
    this.#mixer = pack.skeleton && new Mixer(pack.skeleton);
  }

  /** The skins that are worn over the default one, in order. Assign a new list to change them. */
  get skins(): readonly string[] {
    return this.#mixer?.outfit.names ?? this.pack.rig.skins;
  }

  set skins(names: readonly string[]) {
    const mixer = this.#changing("change skins");
    if (!Array.isArray(names)) throw failure("INVALID_REQUEST", "skins must be a list of names.");
    mixer.outfit = mixer.skeleton.outfit(names);
  }

  /** Dresses it from the pack's wardrobe, and returns what was left out. Its clips play on. */
  wear(character: CharacterFields): string[] {
    this.pack = this.pack.dressed(character);
    return [...this.pack.rig.warnings];
  }

  /** Overrides the clips. `null` hides the slot, and `undefined` removes the override. */
  setAttachment(slot: string, name?: string | null): void {
    const { attachments, skeleton } = this.#changing("change attachments");
    const index = this.pack.slot(slot);
    if (name === undefined) {
      attachments.delete(index);
      this.#attachments.delete(slot);
    } else {
      attachments.set(index, name === null ? 0 : skeleton.keyOf(index, name));
      this.#attachments.set(slot, name);
    }
  }

  /** Overrides the clips. `null` hides the slot, and `undefined` removes the override. */
  setColor(slot: string, color?: Color | null): void {
    const { colors } = this.#changing("change colours");
    if (color === undefined) colors.delete(this.pack.slot(slot));
    else colors.set(this.pack.slot(slot), parsedColor(color));
  }

  /** Where a bone is in the current pose. */
  bone(name: string): BonePose {
    const { shear, ...bone } = decomposed(this.boneMatrix(name));
    return bone;
  }

  /** The same as a matrix, from the bone's space to the skeleton's. */
  boneMatrix(name: string): Matrix {
    if (!this.pose) throw this.needsBones("find a bone");
    return this.pose.matrix(this.pack.bone(name));
  }

  /** Turns a bone towards a point, after the layers are applied. `null` ends that. */
  aim(bone: string, point: Point | null): void {
    const { aims } = this.#changing("aim");
    if (point) checkFinite({ "point.x": point.x, "point.y": point.y });
    if (point) aims.set(this.pack.bone(bone), { x: point.x, y: point.y });
    else aims.delete(this.pack.bone(bone));
  }

  /** The bone whose movement is removed from the pose, for `takeRootMotion`; or null. */
  get rootMotion(): string | null {
    return this.pack.rig.bones[this.#mixer?.rootBone ?? -1]?.name ?? null;
  }

  set rootMotion(bone: string | null) {
    this.#changing("give root motion").rootBone = bone == null ? -1 : this.pack.bone(bone);
  }

  /** Multiplies that movement. `{ x: 1, y: 0 }` keeps a hip's vertical bounce in the pose. */
  get rootMotionAxes(): Point {
    return { x: 1, y: 1, ...this.#mixer?.rootAxes };
  }

  set rootMotionAxes({ x, y }: Point) {
    checkFinite({ "rootMotionAxes.x": x, "rootMotionAxes.y": y });
    this.#changing("give root motion").rootAxes = { x, y };
  }

  /** How far the `rootMotion` bone has travelled since the last call. */
  takeRootMotion(): Point {
    const travelled = { ...this.#travelled };
    this.#travelled = ORIGIN;
    return travelled;
  }

  /** The current pose, as `spawn` gives parts with `pieces` and `velocities`. */
  parts(): SpawnPart[] {
    const parts = partsOf(this.pack.rig, this.snapshot(), { pieces: true, velocities: true });
    return place({ parts }, placerFor()).parts;
  }

  /** From back to front, for `hitAt` and `hitAlong`. A rig with no boxes gives its pieces. */
  hitboxes(): Hitbox[] {
    return hitboxesOf(this.pack, this.snapshot());
  }

  sockets(): Socket[] {
    return socketsOf(this.pack.rig, this.snapshot());
  }

  /** @internal The current pose, which the next change overwrites. Formats 1 and 2 have none. */
  get pose(): Pose | undefined {
    const mixer = this.#mixer;
    if (!mixer || this.#poseRevision === this.revision) return this.#pose;
    this.#poseRevision = this.revision;
    this.#pose ??= new Pose(mixer.skeleton, mixer.outfit);
    return mixer.evaluate(this.#pose, this.clock.layers, this.steps);
  }

  /** @internal */
  get mixer(): Mixer | undefined {
    return this.#mixer;
  }

  /** @internal The frame at or before the current pose, if that is one clip alone, in any skins. */
  nearestFrame(): Snapshot | undefined {
    const { layers } = this.clock;
    const isAlone = layers.every(({ length }, layer) => length === (layer ? 0 : 1));
    if (!isAlone || this.#mixer?.isUntouched === false) return undefined;
    return this.pack.snapshot(this.timeline.clip, this.frame, this.loop, this.#mixer?.outfit);
  }

  /** @internal That frame, if it is exactly the current pose. */
  exactFrame(): Snapshot | undefined {
    if (!this.#mixer) return this.nearestFrame();
    const { index, share } = this.timeline.pointAt(this.current.position, this.loop, this.steps);
    return !share && index === this.frame ? this.nearestFrame() : undefined;
  }

  /** @internal The current pose, unaffected by later changes. */
  snapshot(): Snapshot {
    const mixer = this.#mixer;
    const plain = mixer?.outfit === mixer?.skeleton.firstOutfit ? this.exactFrame() : undefined;
    if (plain || !mixer) return plain as Snapshot;
    if (this.#snapshot && this.#snapshotRevision === this.revision) return this.#snapshot;
    const now = (this.pose as Pose).copy();
    const ahead = mixer.evaluate(now.copy(), this.clock.layers, this.steps, LEAD);
    const [frame, next] = [now, ahead].map((pose) => once(() => frameOf(pose)));
    this.#snapshotRevision = this.revision;
    this.#snapshot = {
      frame,
      steps: () => [[frame(), next()]],
      stepsPerSecond: this.pack.rig.fps / LEAD,
    };
    return this.#snapshot;
  }

  /** @internal Ends all layers, and fades to a clip from a pose's channels. */
  playFrom({ skeleton, channels }: Pose, animation: string, options: PlayOptions): void {
    // The figure may have been dressed in another pack meanwhile.
    const fades = skeleton === this.pack.skeleton && options.fade;
    this.play(animation, fades ? options : { ...options, fade: 0 });
    const fixed = Object.assign(new Entry(), { fixed: channels });
    this.clock.layers = [fades ? [fixed, this.current] : [this.current]];
  }

  protected moved(entry: Entry, from: number): void {
    const { timeline, position } = entry;
    if (!this.#mixer || this.#mixer.rootBone < 0 || !timeline) return;
    const [start, end] = [from, position].map((at) => timeline.pointAt(at, false, this.steps));
    const share = shareOf(entry, this.clock.layers[0]);
    this.#travelled = plus(this.#travelled, this.#mixer.travel(entry, start, end, share));
  }

  protected packChanged({ rig: old }: Pack): void {
    const [before, { rig, skeleton }] = [this.#mixer, this.pack];
    [this.#mixer, this.#pose] = [skeleton && new Mixer(skeleton), undefined];
    if (!before || !this.#mixer) return;
    const has = (bone: number) => rig.bones.some(({ name }) => name === old.bones[bone]?.name);
    for (const [bone, point] of before.aims) if (has(bone)) this.aim(old.bones[bone].name, point);
    if (has(before.rootBone)) this.rootMotion = old.bones[before.rootBone].name;
    this.#mixer.rootAxes = before.rootAxes;
    for (const [index, color] of before.colors) {
      const slot = rig.slots.indexOf(old.slots[index]);
      if (slot >= 0) this.#mixer.colors.set(slot, color);
    }
    for (const [slot, name] of this.#attachments) {
      const index = rig.slots.indexOf(slot);
      const key = name === null ? 0 : skeleton?.keysOf(index).get(name);
      if (index >= 0 && key !== undefined) this.#mixer.attachments.set(index, key);
    }
  }

  #changing(action: string): Mixer {
    if (!this.#mixer) throw this.needsBones(action);
    this.revision++;
    return this.#mixer;
  }
}
