// The API that a figure has in every engine. figure.ts implements it.

import type { Reviver } from "../debris/model.js";
import type { ShatterOptions } from "../debris/options.js";
import type { DebrisStart } from "../debris/start.js";
import type { Batch } from "../drawing/batches.js";
import type { Pack } from "../packs/pack.js";
import type { PlayOptions, StopOptions } from "../playback/playhead.js";
import type { Color } from "../poses/colors.js";
import type { BonePose, Matrix, Point } from "../poses/geometry.js";
import type { Hit, Hitbox, Socket } from "../poses/hits.js";
import type { Client, Who } from "../service/client.js";
import type { CharacterFields } from "../wardrobe/rules.js";
import type { ArtCache, ArtOf } from "./art.js";
import type { AttachOptions, Placement } from "./attachments.js";

/**
 * A figure emits "event" with each of its clips' events, and "loop" and "complete" with the clip's name
 * and layer. Its points are in the space of its `x` and `y`, and its angles are radians.
 */
export declare abstract class FigureBase<Texture, Node, Debris, Options extends ShatterOptions> {
  get art(): ArtOf<Texture>;
  get pack(): Pack;
  /** The newest clip of layer 0, which `time` (in seconds), `frame` and `loop` are about too. */
  get animation(): string;
  get time(): number;
  get frame(): number;
  get loop(): boolean;
  get isPlaying(): boolean;
  /** 1 is the baked rate. Below 0 it plays backwards. */
  speed: number;
  /** On by default: the pose is blended between frames. Off, it steps as a sprite sheet does. */
  smooth: boolean;
  /** The skins that are worn over the default one, in order. Assign a new list to change them. */
  skins: readonly string[];
  /** The bone whose movement is removed from the pose, for `takeRootMotion`; or null. */
  rootMotion: string | null;
  /** Multiplies that movement. `{ x: 1, y: 0 }` keeps a hip's vertical bounce in the pose. */
  rootMotionAxes: Point;

  /** Starts a clip, in a loop unless `loop` is false. */
  play(animation: string, options?: PlayOptions): this;
  /** Ends a layer above 0. On layer 0, the clip halts where it is. */
  stop(options?: StopOptions): this;
  /** Ends all layers and fades, and halts on one frame. */
  showFrame(animation: string, frame?: number): this;
  /** Moves layer 0's clip to a time, with no events. */
  seek(seconds: number): this;
  pause(): this;
  resume(): this;
  /** Moves the clips on. The engine's clock calls it. */
  advance(seconds: number): void;
  animationOf(layer: number): string | null;
  /** How far the `rootMotion` bone has travelled since the last call. Add it to the position. */
  takeRootMotion(): Point;

  /** Overrides the clips. `null` hides the slot, and `undefined` removes the override. */
  setAttachment(slot: string, name?: string | null): this;
  /** Overrides the clips. `null` hides the slot, and `undefined` removes the override. */
  setColor(slot: string, color?: Color | null): this;
  /** Turns a bone towards a point, after the layers are applied. `null` ends that. */
  aim(bone: string, point: Point | null): this;
  /** Where a bone is in the current pose. */
  bone(name: string): BonePose;
  /** Makes an object of the game's follow a bone. Its own position is then an offset in the bone's space. */
  attach<Attached extends Node>(node: Attached, where: AttachOptions): Attached;
  /** Takes it off the figure, and does not destroy it. */
  detach(node: Node): this;
  /** Dresses it from its pack's wardrobe, with no server, and returns what was left out. */
  wear(character: CharacterFields): string[];
  /**
   * Shows a saved character or a draft, at the same time in its clip. You can call it on every move
   * of a slider: one request runs at a time, and only the newest waiting one follows.
   */
  dress(client: Client, who: Who): Promise<void>;

  /** The current hitboxes, from back to front. A rig with no boxes gives its pieces. */
  hitboxes(): Hitbox[];
  sockets(): Socket[];
  /** Undefined if the pose does not show it. */
  socket(name: string): Socket | undefined;
  /** The frontmost hitbox that holds a point. */
  hitAt(point: Point): Hitbox | undefined;
  /** The first touch along a segment. */
  hitAlong(from: Point, to: Point): Hit | undefined;

  /** Hides and pauses the figure, adds a body for each limb beside it, and returns that debris. */
  shatter(options?: Options): Debris;
  /** Breaks off a bone and everything attached below it. The figure plays on without them. */
  sever(bone: string, options?: Options): Debris;
  /** Swaps the figure for a body on each side of the line through two points. Null if that misses. */
  slice(from: Point, to: Point, options?: Options): Debris | null;
  /** Shows the figure again, with all its limbs. */
  mend(): this;

  /** The constructor's last step. */
  protected begin(art: ArtOf<Texture>): void;
  /** A step of `destroy`. */
  protected end(): void;
  /** Draws the pose again if it has changed, as an aim does when the figure moves. */
  protected refresh(): void;
  /** The batches of the current pose, in the figure's own space. */
  protected get batches(): Batch[];
  protected abstract draw(batches: Batch[]): void;
  /** Called after `draw` while any object is attached, and once more when the last has gone. */
  protected abstract placeAttached(placements: Map<Node, Placement>): void;
  protected abstract isAttached(node: Node): boolean;
  /** Called before the first `draw` of a new pack. */
  protected abstract dropMeshes(): void;
  protected abstract artCache(): ArtCache<Texture>;
  /** From the figure's own space, at one pixel per unit with y down, to that of its `x` and `y`. */
  protected abstract toParent(): Matrix;
  /** From its own space to that of its debris. */
  protected abstract toDebris(options?: Options): Matrix;
  protected abstract makeDebris(start: DebrisStart, options?: Options, revive?: Reviver): Debris;
}
