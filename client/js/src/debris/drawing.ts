// The meshes of debris. Each lies in the space of one body's node, so most never change.

import { type Batch, batchesOf, fill } from "../drawing/batches.js";
import { type Drawn, drawnOfPart } from "../drawing/drawn.js";
import type { Pose } from "../playback/pose.js";
import { BONE_SIZE } from "../playback/skeleton.js";
import { weightsOf } from "../playback/skinning.js";
import { type Color, multiplied, parsedColor, WHITE } from "../poses/colors.js";
import { combined, inverted, type Matrix, rigid } from "../poses/geometry.js";
import { bodiesByLimb } from "../poses/joints.js";
import type { BodyView, Fragment } from "./model.js";
import type { DebrisStart } from "./start.js";

/** Neighbouring pieces that are painted alike and move alike. */
export interface Run<Node> {
  node: Node;
  batch: Batch;
  /** Multiplies the batch's own alpha. */
  alpha: number;
}

export interface DebrisView<Node> {
  /** Replaces all meshes. Each is a child of its node, but they are drawn in this order. */
  showRuns(runs: Run<Node>[]): void;
  /** The positions or the alpha of one run have changed. */
  refreshRun(index: number, run: Run<Node>): void;
}

interface Piece<Node extends BodyView> {
  drawn: Drawn;
  fragment: Fragment<Node>;
  /** It moves with its body, bends with a ragdoll's bones, or stays where it is. */
  motion: "rigid" | "bends" | "stays";
  fades: boolean;
}

export class DebrisDrawing<Node extends BodyView> {
  #pieces: Piece<Node>[];
  #runs: (Run<Node> & { piece: Piece<Node> })[] = [];
  /** 0xRRGGBBAA, by slot. */
  readonly #colors = new Map<number, number>();
  /** For each bone of a ragdoll, the index of the starting body that drives it. */
  #drivers: number[] = [];
  #driven?: Pose;
  /** Where each starting body was at the last update. */
  readonly #places: BodyView[];
  /** The bodies that were sliced or destroyed. */
  readonly #lost = new Set<Fragment<Node>>();
  #alpha = 1;
  #effectAlpha: number;

  constructor(
    private readonly start: DebrisStart,
    private readonly starting: Fragment<Node>[],
    private readonly view: DebrisView<Node>,
  ) {
    const { pack, pose, joints, bodies, settings } = start;
    if (pose && joints) {
      const byLimb = bodiesByLimb(pack.rig, bodies);
      this.#drivers = pack.rig.bones.map(({ limb }) => byLimb[limb]);
    }
    const bends = ({ part }: Drawn, body: number) =>
      pose &&
      joints &&
      weightsOf(pose.skeleton, part).matrices.some(
        (at) => this.#drivers[at / BONE_SIZE - 1] !== body,
      );
    this.#effectAlpha = settings.effectFade ? 1 : 0;
    this.#places = bodies.map(({ x, y }) => ({ x, y, rotation: 0 }));
    this.#pieces = start.pieces.map(({ drawn, body, fades }) => {
      const motion = body < 0 ? "stays" : bends(drawn, body) ? "bends" : "rigid";
      return { drawn, fragment: starting[Math.max(body, 0)], motion, fades };
    });
    this.#rebuild();
  }

  /** Each piece that shows, with the matrix from skeleton space to where it is. A bent one is left rigid. */
  placedPieces(): { drawn: Drawn; matrix: Matrix; alpha: number; fragment?: Fragment<Node> }[] {
    return this.#pieces.map((piece) => {
      const [{ drawn, fragment }, alpha] = [piece, this.#alphaOf(piece)];
      if (piece.motion === "stays") return { drawn, matrix: this.start.matrix, alpha };
      const { node, toNode } = fragment;
      return { drawn, matrix: combined(rigid(node, node.rotation), toNode), alpha, fragment };
    });
  }

  /** Call it before each render, to move the meshes that do not simply follow their nodes. */
  update(): void {
    if (this.#runs.every(({ piece }) => piece.motion === "rigid")) return;
    if (!this.#notePlaces() && !this.#lost.size) return;
    this.#fill(false);
  }

  /** `age` is in seconds, and `alpha` is that of the whole debris. */
  fade(age: number, alpha: number): void {
    const effectAlpha = Math.max(1 - age / this.start.settings.effectFade, 0) || 0;
    if (alpha === this.#alpha && effectAlpha === this.#effectAlpha) return;
    [this.#alpha, this.#effectAlpha] = [alpha, effectAlpha];
    this.#runs.forEach((run, at) => {
      if (run.alpha === this.#alphaOf(run.piece)) return;
      run.alpha = this.#alphaOf(run.piece);
      this.view.refreshRun(at, run);
    });
    if (!effectAlpha && this.#pieces.some(({ fades }) => fades)) this.#rebuild();
  }

  setColor(slot: number, color?: Color | null): void {
    const wanted = color === undefined ? this.start.clipColors.get(slot) : parsedColor(color);
    if (wanted === undefined) this.#colors.delete(slot);
    else this.#colors.set(slot, wanted);
    this.#rebuild();
  }

  /** Adds the halves of a sliced body. They show once `remove` has taken that body away. */
  add(fragments: Fragment<Node>[]): void {
    for (const fragment of fragments) {
      for (const part of fragment.body.parts) {
        this.#pieces.push({
          drawn: drawnOfPart(part),
          fragment,
          motion: "rigid",
          fades: part.effect,
        });
      }
    }
    this.#pieces.sort((one, other) => one.drawn.place - other.drawn.place);
  }

  /** Removes a body's pieces. Its effects, which do not move with it, pass to `heir`. */
  remove(fragment: Fragment<Node>, heir?: Fragment<Node>): void {
    for (const piece of this.#pieces) {
      if (piece.fragment === fragment && piece.motion === "stays" && heir) piece.fragment = heir;
    }
    this.#pieces = this.#pieces.filter((piece) => piece.fragment !== fragment);
    this.#lost.add(fragment);
    this.#rebuild();
  }

  /** The starting pose, with each bone moved as the body that drives it has moved. */
  drivenPose(pose: Pose): Pose {
    this.#notePlaces();
    this.#driven ??= pose.copy();
    const [{ matrices }, toSkeleton] = [this.#driven, inverted(this.start.matrix)];
    const moves = this.starting.map(({ toNode }, at) => {
      const place = this.#places[at];
      return combined(toSkeleton, combined(rigid(place, place.rotation), toNode));
    });
    this.#drivers.forEach((driver, bone) => {
      if (!moves[driver]) return;
      const { a, b, c, d, tx, ty } = combined(moves[driver], pose.matrix(bone));
      matrices.set([a, b, c, d, tx, ty], BONE_SIZE * (bone + 1));
    });
    return this.#driven;
  }

  /** Whether any starting body has moved. */
  #notePlaces(): boolean {
    let hasMoved = false;
    this.starting.forEach((fragment, at) => {
      if (this.#lost.has(fragment)) return;
      const { x, y, rotation } = fragment.node;
      const place = this.#places[at];
      hasMoved ||= place.x !== x || place.y !== y || place.rotation !== rotation;
      this.#places[at] = { x, y, rotation };
    });
    return hasMoved;
  }

  #alphaOf({ fades }: Piece<Node>): number {
    return this.#alpha * (fades ? this.#effectAlpha : 1);
  }

  #rebuild(): void {
    const { pack } = this.start;
    if (!this.#effectAlpha) this.#pieces = this.#pieces.filter(({ fades }) => !fades);
    const owners = new Map(this.#pieces.map((piece) => [this.#recolored(piece.drawn), piece]));
    const splits = (first: Drawn, second: Drawn) => {
      const [one, next] = [owners.get(first), owners.get(second)];
      return (
        one?.fragment !== next?.fragment ||
        one?.motion !== next?.motion ||
        one?.fades !== next?.fades
      );
    };
    this.#runs = batchesOf(pack, [...owners.keys()], splits).map((batch) => {
      const piece = owners.get(batch.members[0]) as Piece<Node>;
      return { node: piece.fragment.node, batch, alpha: this.#alphaOf(piece), piece };
    });
    this.#fill(true);
    this.view.showRuns(this.#runs);
  }

  #recolored(drawn: Drawn): Drawn {
    const { rig, skeleton } = this.start.pack;
    const color = this.#colors.get(rig.parts[drawn.part].slotIndex);
    if (color === undefined) return drawn;
    return {
      ...drawn,
      color: multiplied(color, skeleton?.data.bindings[drawn.part].color ?? WHITE),
    };
  }

  #fill(isNew: boolean): void {
    const { pose, matrix } = this.start;
    // Until a body has moved, the starting pose is the driven one.
    const isDriven = this.#drivers.length && (this.#driven || this.#notePlaces() || !isNew);
    const driven = pose && isDriven ? this.drivenPose(pose) : pose;
    this.#runs.forEach((run, at) => {
      const { motion, fragment } = run.piece;
      if (motion === "rigid") {
        if (isNew) fill(run.batch, pose, fragment.toNode);
        return;
      }
      const toNode = combined(inverted(rigid(run.node, run.node.rotation)), matrix);
      fill(run.batch, motion === "bends" ? driven : pose, toNode);
      if (!isNew) this.view.refreshRun(at, run);
    });
  }
}
