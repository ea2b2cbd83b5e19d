// The engine-independent part of debris: bodies, their masses, cuts, explosions and lifetime.

import { checkFinite, failure, quoted } from "../errors.js";
import type { Pose } from "../playback/pose.js";
import { type Body, velocityAt, weightedMean } from "../poses/bodies.js";
import type { Color } from "../poses/colors.js";
import {
  combined,
  type Matrix,
  minus,
  ORIGIN,
  type Point,
  rigid,
  turned,
} from "../poses/geometry.js";
import type { Joint } from "../poses/joints.js";
import { type CutSite, checkedLine, sliced } from "../poses/slicing.js";
import type { Motion } from "../poses/velocities.js";
import { DebrisDrawing, type DebrisView } from "./drawing.js";
import { blast, launch, massesOf, separate, sizeOf } from "./launch.js";
import { checkExplosion } from "./options.js";
import type { DebrisStart } from "./start.js";

/** An engine's object for one body. Physics, or the game, moves it. */
export interface BodyView extends Point {
  rotation: number;
}

/** A body, and the engine's object for it. */
export interface Fragment<Node extends BodyView = BodyView> {
  body: Body;
  mass: number;
  node: Node;
  /** From skeleton space to the node's own. */
  toNode: Matrix;
}

/** What an engine does for debris. */
export interface DebrisHost<Node extends BodyView> extends DebrisView<Node> {
  /** Adds an object for a body, at its position. Its destruction must call `remove`. */
  makeNode(body: Body & { mass: number }): Node;
  destroyNode(node: Node): void;
  destroy(): void;
}

/** A physics library that has taken the bodies over. */
export interface Physics {
  add(fragment: Fragment): void;
  remove(fragment: Fragment): void;
  motionOf(fragment: Fragment): Motion;
  /** Adds to its velocities. */
  push(fragment: Fragment, velocity: Point, angularVelocity: number): void;
  stop(): void;
}

export interface GetUpOptions {
  /** Seconds from the ragdoll's pose to the clip. 0.5 by default. */
  fade?: number;
  loop?: boolean;
}

/** Shows a figure in a pose, whose skeleton space `matrix` takes to the debris's, and fades to a clip. */
export type Reviver = (
  pose: Pose,
  matrix: Matrix,
  animation: string,
  options: GetUpOptions,
) => void;

const FADING_SHARE = 0.2;
const EVICTION_SECONDS = 0.25;

/** The debris that `maxDebris` counts, the oldest first. */
const capped = new Set<{ evict(): void }>();

export class DebrisModel<Node extends BodyView> {
  fragments: Fragment<Node>[];
  /** Empty unless it is a ragdoll. */
  readonly joints: Joint[];
  cuts: CutSite[];
  physics?: Physics;
  readonly drawing: DebrisDrawing<Node>;
  #age = 0;
  /** The age at which it is destroyed, and the seconds before that in which it fades. */
  #end: [age: number, fade: number];
  #hasEnded = false;

  constructor(
    private readonly start: DebrisStart,
    private readonly host: DebrisHost<Node>,
    private readonly revive?: Reviver,
  ) {
    const { bodies, settings, matrix, cut } = start;
    const masses = massesOf(bodies, settings.mass);
    launch(bodies, masses, settings, start.speed);
    if (start.isSlice) separate(bodies, settings.separation);
    this.fragments = bodies.map((body, at) => this.#fragment(body, masses[at], matrix));
    [this.joints, this.cuts] = [start.joints ?? [], cut ? [cut] : []];
    this.#end = [settings.lifetime || Infinity, settings.lifetime * FADING_SHARE];
    this.drawing = new DebrisDrawing(start, this.fragments, host);
    if (!settings.maxDebris) return;
    capped.add(this);
    for (const oldest of capped) if (capped.size > settings.maxDebris) oldest.evict();
  }

  get isRagdoll(): boolean {
    return Boolean(this.start.joints);
  }

  get center(): Point {
    const [nodes, masses] = [
      this.fragments.map(({ node }) => node),
      this.fragments.map(({ mass }) => mass),
    ];
    return nodes.length
      ? weightedMean(nodes, masses)
      : { x: this.start.matrix.tx, y: this.start.matrix.ty };
  }

  /** Advances its fades and its lifetime. */
  advance(seconds: number): void {
    checkFinite({ seconds });
    if (this.#hasEnded) return;
    this.#age += seconds;
    const [end, fade] = this.#end;
    if (this.#age >= end) this.host.destroy();
    else this.drawing.fade(this.#age, Math.min((end - this.#age) / fade, 1));
    const { isAllEffects, settings } = this.start;
    if (!isAllEffects || this.#age < settings.effectFade) return;
    for (const { node } of this.fragments) this.host.destroyNode(node);
  }

  setColor(slot: string, color?: Color | null): void {
    this.drawing.setColor(this.start.pack.slot(slot), color);
  }

  explode(center: Point, strength: number): void {
    checkExplosion(center, strength);
    const size = sizeOf(this.fragments.map(({ body }) => body));
    for (const fragment of this.fragments) {
      const { body, node } = fragment;
      const collider = body.collider.map((corner) => turned(rigid(ORIGIN, node.rotation), corner));
      const now = { x: node.x, y: node.y, collider, area: body.area };
      const { velocity, angularVelocity } = blast(now, size, center, strength);
      if (this.physics) this.physics.push(fragment, velocity, angularVelocity);
      else {
        body.velocity = { x: body.velocity.x + velocity.x, y: body.velocity.y + velocity.y };
        body.angularVelocity += angularVelocity;
      }
    }
  }

  slice(from: Point, to: Point): boolean {
    const line = checkedLine(from, to);
    if (this.isRagdoll) throw failure("INVALID_REQUEST", "A ragdoll cannot be sliced.");
    const cuts: CutSite[] = [];
    for (const whole of this.fragments) {
      const { body, node, mass } = whole;
      const matrix = combined(rigid(node, node.rotation), whole.toNode);
      const result = sliced(this.start.pack.rig, body.parts, line, matrix);
      if (!result) continue;
      const { velocity, angularVelocity } = body;
      const motion = this.physics?.motionOf(whole) ?? {
        x: node.x,
        y: node.y,
        velocity,
        angularVelocity,
      };
      const area = result.bodies[0].area + result.bodies[1].area;
      const halves = result.bodies.map((half) => {
        [half.velocity, half.angularVelocity] = [velocityAt(motion, half), motion.angularVelocity];
        return this.#fragment(half, (mass * half.area) / area, matrix);
      });
      this.fragments = [...this.fragments, ...halves];
      for (const half of halves) this.physics?.add(half);
      this.drawing.add(halves);
      this.host.destroyNode(node);
      cuts.push(result.cut);
    }
    if (cuts.length) this.cuts = cuts;
    return cuts.length > 0;
  }

  getUp(animation: string, options: GetUpOptions = {}): void {
    const { pack, pose, matrix } = this.start;
    if (!pack.skeleton || !pack.rig.limbs.length) {
      const advice = "Build it again with posekiln build.";
      throw failure(
        "NOT_BAKED",
        `Rig ${quoted(pack.rig.name)} has no limbs, so it cannot get up. ${advice}`,
      );
    }
    if (!pose || !this.isRagdoll || !this.revive || this.#hasEnded) {
      throw failure(
        "INVALID_REQUEST",
        "Only the ragdoll of a whole figure's limbs can get up, and once.",
      );
    }
    this.revive(this.drawing.drivenPose(pose).copy(), matrix, animation, options);
    this.host.destroy();
  }

  /** For the host to call when a node has been destroyed. */
  remove(node: Node): void {
    const fragment = this.fragments.find((each) => each.node === node);
    if (!fragment) return;
    this.fragments = this.fragments.filter((each) => each !== fragment);
    if (!this.#hasEnded) this.drawing.remove(fragment, this.fragments[0]);
    this.physics?.remove(fragment);
  }

  /** For the host to call before it destroys its nodes. */
  end(): void {
    this.#hasEnded = true;
    capped.delete(this);
    this.physics?.stop();
  }

  evict(): void {
    capped.delete(this);
    const [end, fade] = this.#end;
    const alpha = Math.min((end - this.#age) / fade, 1);
    if (end - this.#age > EVICTION_SECONDS)
      this.#end = [this.#age + EVICTION_SECONDS, EVICTION_SECONDS / alpha];
  }

  #fragment(body: Body, mass: number, matrix: Matrix): Fragment<Node> {
    const toNode = combined(rigid(minus(ORIGIN, body)), matrix);
    return { body, mass, node: this.host.makeNode(Object.assign(body, { mass })), toNode };
  }
}
