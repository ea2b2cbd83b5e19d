// The shapes of a frame's limbs, for a crowd's queries and cheap debris.

import type { Clip } from "../messages.js";
import type { Pack } from "../packs/pack.js";
import type { Pose } from "../playback/pose.js";
import type { Outfit } from "../playback/skeleton.js";
import {
  carried,
  combined,
  cross,
  distance,
  inverted,
  matrixAt,
  minus,
  type Point,
  plus,
  times,
  Y_DOWN,
} from "../poses/geometry.js";

/** How many points give a limb's box: its centre, the middle of an end, and that of a long side. */
export const BOX_POINTS = 3;

export interface Extent {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

/** The limbs of one frame, with y down. */
export class Limbs {
  /** The bounding box of all colliders. */
  readonly extent: Extent;
  readonly #colliders: Point[][];
  /** By limb, in its bone's space. A limb with nothing solid has none. */
  readonly #boxes = new Map<number, Point[]>();

  constructor(pack: Pack, clip: Clip, frame: number, outfit: Outfit) {
    const snapshot = pack.snapshot(clip, frame, false, outfit);
    this.#colliders = pack.breakup(snapshot).bodies.map(({ limb = -1, collider, x, y }) => {
      const corners = collider.map((corner) => plus(corner, { x, y }));
      const toBone = inverted(matrixAt(snapshot.frame().bones, 6 * pack.rig.limbs[limb]?.bone));
      const box = narrowestBox(corners).map((point) => carried(toBone, point));
      if (box.every((point) => Number.isFinite(point.x + point.y))) this.#boxes.set(limb, box);
      return corners.map((corner) => carried(Y_DOWN, corner));
    });
    const [xs, ys] = (["x", "y"] as const).map((axis) =>
      this.#colliders.flat().map((corner) => corner[axis]),
    );
    const [minX, minY] = [Math.min(...xs), Math.min(...ys)];
    this.extent = { minX, minY, maxX: Math.max(...xs), maxY: Math.max(...ys) };
  }

  holds(point: Point): boolean {
    const { minX, minY, maxX, maxY } = this.extent;
    if (!(point.x >= minX && point.x <= maxX && point.y >= minY && point.y <= maxY)) return false;
    return this.#colliders.some((corners) =>
      corners.every(
        (from, at) =>
          cross(minus(corners[(at + 1) % corners.length], from), minus(point, from)) <= 0,
      ),
    );
  }

  /** x0, y0, x1, y1, ... of each limb's box, carried by its bone. Zeros for a limb with none. */
  boxesIn(pose: Pose): number[] {
    return pose.skeleton.rig.limbs.flatMap(({ bone }, limb) => {
      const matrix = combined(Y_DOWN, pose.matrix(bone));
      const points = this.#boxes.get(limb)?.map((point) => carried(matrix, point));
      return points?.flatMap(({ x, y }) => [x, y]) ?? Array(2 * BOX_POINTS).fill(0);
    });
  }
}

/**
 * The narrowest box round a convex polygon, which always lies along one of its edges. A limb comes
 * to rest on a long side of this box.
 */
function narrowestBox(corners: Point[]): Point[] {
  const boxes = corners.map((from, at) => {
    const to = corners[(at + 1) % corners.length];
    const along = times(minus(to, from), 1 / distance(from, to));
    const across = { x: -along.y, y: along.x };
    const [length, width] = [along, across].map((axis) => {
      const spread = corners.map(({ x, y }) => x * axis.x + y * axis.y);
      const [low, high] = [Math.min(...spread), Math.max(...spread)];
      return { middle: times(axis, (low + high) / 2), half: times(axis, (high - low) / 2) };
    });
    const center = plus(length.middle, width.middle);
    return [center, plus(center, length.half), plus(center, width.half)];
  });
  const widthOf = ([center, , side]: Point[]) => distance(center, side) || Infinity;
  return boxes.reduce((best, box) => (widthOf(box) < widthOf(best) ? box : best));
}
