// The engine-independent code of a figure. figure-base.ts describes each member.

import type { Reviver } from "../debris/model.js";
import type { ShatterOptions } from "../debris/options.js";
import { type DebrisStart, debrisStartOf } from "../debris/start.js";
import type { Batch } from "../drawing/batches.js";
import { FigureDrawing } from "../drawing/figure-drawing.js";
import { failure } from "../errors.js";
import { moveSkeleton } from "../playback/local-to-model.js";
import { Player } from "../playback/player.js";
import {
  carried,
  combined,
  decomposed,
  inverted,
  type Matrix,
  type Point,
  RADIANS,
  turned,
  Y_DOWN,
} from "../poses/geometry.js";
import { hitAlong, hitAt, hitboxesOf, socketsOf } from "../poses/hits.js";
import { checkedLine, type Line } from "../poses/slicing.js";
import type { Client, Who } from "../service/client.js";
import type { CharacterFields } from "../wardrobe/rules.js";
import type { ArtCache, ArtOf } from "./art.js";
import {
  type AttachOptions,
  checkedAttachment,
  gapOf,
  type Placement,
  placementOf,
} from "./attachments.js";
import type { FigureBase } from "./figure-base.js";
import { Latest } from "./latest.js";
import { passToPlayer } from "./playing.js";

/** What PixiJS's and Phaser's containers have in common. */
interface Host {
  visible: boolean;
  emit(name: string, ...details: unknown[]): boolean;
}

// biome-ignore lint/suspicious/noExplicitAny: TypeScript asks this of a mixin's constructor
type Class<Instance> = abstract new (...parameters: any[]) => Instance;

type FigureClass<Base extends Class<Host>> = abstract new <
  Texture,
  Node,
  Debris,
  Options extends ShatterOptions,
>(
  ...parameters: ConstructorParameters<Base>
) => InstanceType<Base> & FigureBase<Texture, Node, Debris, Options>;

const NO_GAPS: number[] = [];

/** Makes a figure of an engine's container. */
export function figureOf<Base extends Class<Host>>(Container: Base): FigureClass<Base> {
  abstract class Figure extends Container {
    #player!: Player;
    #art!: ArtOf<unknown>;
    #release?: () => void;
    #hasEnded = false;
    readonly #dressing = new Latest();
    readonly #drawing = new FigureDrawing();
    #batches?: Batch[];
    /** The player's revision that was drawn last. */
    #drawn = -1;
    /** Each aimed bone's point in the parent's space, and in the skeleton's when it was last applied. */
    readonly #aims = new Map<string, [given: Point, applied?: Point]>();
    readonly #attached = new Map<unknown, AttachOptions>();

    static {
      passToPlayer(Figure.prototype, (figure) => figure.#player);
    }

    get art() {
      return this.#art;
    }

    get batches() {
      return this.#batches ?? [];
    }

    advance(seconds: number) {
      this.#player.advance(seconds);
      this.refresh();
    }

    animationOf(layer: number) {
      return this.#player.animationOf(layer);
    }

    takeRootMotion() {
      return turned(this.#fromSkeleton(), this.#player.takeRootMotion());
    }

    aim(bone: string, point: Point | null) {
      this.#player.aim(bone, point); // it checks both
      if (point) this.#aims.set(bone, [{ x: point.x, y: point.y }]);
      else this.#aims.delete(bone);
      this.refresh();
      return this;
    }

    bone(name: string) {
      const matrix = combined(this.#fromSkeleton(), this.#aimed().boneMatrix(name));
      const { x, y, rotation, scaleX, scaleY } = decomposed(combined(matrix, Y_DOWN));
      return { x, y, rotation: rotation * RADIANS, scaleX, scaleY };
    }

    attach(node: unknown, where: AttachOptions = {}) {
      this.#attached.set(node, checkedAttachment(this.#player, where));
      this.#redraw(node);
      return node;
    }

    detach(node: unknown) {
      if (this.#attached.delete(node) && !this.#attached.size) this.placeAttached(new Map());
      this.#redraw();
      return this;
    }

    wear(character: CharacterFields) {
      const warnings = this.#player.wear(character);
      if (!this.#hasEnded) this.#wear({ ...this.#art, pack: this.#player.pack, warnings });
      return warnings;
    }

    dress(client: Client, who: Who) {
      return this.#dressing.run(async () => {
        if (this.#hasEnded) return;
        const art = await this.artCache().loadCharacter(client, who);
        if (this.#hasEnded) return;
        this.#player.pack = art.pack;
        this.#wear(art);
      });
    }

    hitboxes() {
      const [player, { remaining }] = [this.#aimed(), this.#drawing];
      return hitboxesOf(player.pack, player.snapshot(), this.#fromSkeleton(), remaining);
    }

    sockets() {
      const [player, { remaining }] = [this.#aimed(), this.#drawing];
      return socketsOf(player.pack.rig, player.snapshot(), this.#fromSkeleton(), remaining);
    }

    socket(name: string) {
      return this.sockets().find((each) => each.name === name);
    }

    hitAt(point: Point) {
      return hitAt(this.hitboxes(), point);
    }

    hitAlong(from: Point, to: Point) {
      return hitAlong(this.hitboxes(), from, to);
    }

    shatter(options?: ShatterOptions) {
      return this.#break(options);
    }

    sever(bone: string, options?: ShatterOptions) {
      this.#player.pack.bone(bone); // an empty name would take the whole figure
      return this.#break({ ...options, bone });
    }

    slice(from: Point, to: Point, options?: ShatterOptions) {
      const toDebris = combined(this.toDebris(options), inverted(this.toParent()));
      const line = checkedLine(from, to);
      const placed = { from: carried(toDebris, line.from), to: carried(toDebris, line.to) };
      return this.#break({ ...options, bone: undefined }, placed);
    }

    mend() {
      [this.#drawing.remaining, this.visible] = [undefined, true];
      this.#redraw();
      return this;
    }

    begin(art: ArtOf<unknown>) {
      const player = new Player(art.pack);
      const emitter =
        (name: string) =>
        (...details: unknown[]) => {
          if (this.#attached.size) this.refresh();
          this.emit(name, ...details);
        };
      [player.onEvent, player.onLoop, player.onComplete] = ["event", "loop", "complete"].map(
        emitter,
      );
      this.#player = player;
      this.#wear(art);
    }

    end() {
      if (!this.#hasEnded) this.#release?.();
      this.#hasEnded = true;
      this.#player?.pause();
    }

    refresh() {
      // A listener can destroy the figure in the middle of a tick.
      if (!this.#hasEnded && this.#aimed().revision !== this.#drawn) this.#redraw();
    }

    abstract draw(batches: Batch[]): void;
    abstract placeAttached(placements: Map<unknown, Placement>): void;
    abstract isAttached(node: unknown): boolean;
    abstract dropMeshes(): void;
    abstract artCache(): ArtCache<unknown>;
    abstract toParent(): Matrix;
    abstract toDebris(options?: ShatterOptions): Matrix;
    abstract makeDebris(start: DebrisStart, options?: ShatterOptions, revive?: Reviver): unknown;

    #fromSkeleton(): Matrix {
      return combined(this.toParent(), Y_DOWN);
    }

    /** The player, with its aims moved to where their points now lie on the figure. */
    #aimed(): Player {
      if (!this.#aims.size) return this.#player;
      const toSkeleton = inverted(this.#fromSkeleton());
      for (const [bone, aim] of this.#aims) {
        const { x, y } = carried(toSkeleton, aim[0]);
        if (!Number.isFinite(x + y) || (x === aim[1]?.x && y === aim[1].y)) continue;
        aim[1] = { x, y };
        this.#player.aim(bone, aim[1]);
      }
      return this.#player;
    }

    #wear(art: ArtOf<unknown>) {
      const release = art.hold?.();
      this.#release?.();
      [this.#art, this.#release, this.#batches] = [art, release, undefined];
      for (const bone of this.#aims.keys()) {
        if (!art.pack.skeleton || !art.pack.rig.bones.some(({ name }) => name === bone))
          this.#aims.delete(bone);
      }
      this.#drawing.forget();
      this.dropMeshes();
      this.#redraw();
    }

    #redraw(newcomer?: unknown) {
      if (this.#hasEnded) return;
      const [player, attached] = [this.#aimed(), this.#attached];
      const gaps = attached.size
        ? [...attached.values()].map((where) => gapOf(where, player.pose))
        : NO_GAPS;
      const batches = this.#drawing.update(player, gaps, this.#batches);
      this.#drawn = player.revision;
      if (!batches) return;
      this.#batches = batches;
      this.draw(batches);
      if (!attached.size) return;
      const placements = new Map<unknown, Placement>();
      for (const [node, where] of attached) {
        // The game may have destroyed it, or given it another parent.
        if (node !== newcomer && !this.isAttached(node)) attached.delete(node);
        else
          placements.set(node, placementOf(where, player.pose, this.#drawing.remaining, batches));
      }
      this.placeAttached(placements);
    }

    #break(options: ShatterOptions = {}, line?: Line) {
      const [player, drawing] = [this.#aimed(), this.#drawing];
      const toDebris = () => combined(this.toDebris(options), Y_DOWN);
      const start = debrisStartOf(player, toDebris(), options, drawing.remaining, line);
      if (!start) return null;
      const revive: Reviver = (pose, matrix, animation, { fade = 0.5, loop }) => {
        if (this.#hasEnded) throw failure("INVALID_REQUEST", "The ragdoll's figure was destroyed.");
        moveSkeleton(pose, combined(inverted(toDebris()), matrix));
        player.playFrom(pose, animation, { fade, loop });
        this.visible = true;
        this.refresh();
      };
      const debris = this.makeDebris(start, options, options.bone ? undefined : revive);
      if (options.bone) {
        const had = drawing.remaining ?? player.pack.rig.bones.keys();
        drawing.remaining = new Set([...had].filter((bone) => !start.taken?.has(bone)));
        this.#redraw();
      } else {
        player.pause();
        this.visible = false;
      }
      return debris;
    }
  }
  return Figure as unknown as FigureClass<Base>;
}
