// Step 3 of 3: from each bone's channels to its matrix in skeleton space, and back.

import {
  carried,
  combined,
  inverted,
  type Matrix,
  ORIGIN,
  type Point,
  RADIANS,
  wrapped,
} from "../poses/geometry.js";
import type { Pose } from "./pose.js";
import { BONE_SIZE } from "./skeleton.js";

/** Fills `pose.matrices`. The skeleton stands at `origin`, and `aims` has points by bone. */
export function localToModel(pose: Pose, origin: Point = ORIGIN, aims?: Map<number, Point>): void {
  const { channels, matrices: m, outfit } = pose;
  const { parents, axisParents, scale } = pose.skeleton.data;
  m.fill(0);
  m[0] = m[3] = scale;
  m[4] = origin.x;
  m[5] = origin.y;
  for (let order = 0; order < outfit.bones.length; order++) {
    const bone = outfit.bones[order];
    const from = BONE_SIZE * bone;
    const own = from + BONE_SIZE;
    const parent = BONE_SIZE * (parents[bone] + 1);
    const axes = BONE_SIZE * (axisParents[bone] + 1);
    const x = channels[from];
    const y = channels[from + 1];
    const rotation = channels[from + 2];
    const shear = channels[from + 5];
    const cos = Math.cos(rotation * RADIANS);
    const sin = Math.sin(rotation * RADIANS);
    const cosY = shear ? Math.cos((rotation + shear) * RADIANS) : cos;
    const sinY = shear ? Math.sin((rotation + shear) * RADIANS) : sin;
    m[own] = (m[axes] * cos + m[axes + 2] * sin) * channels[from + 3];
    m[own + 1] = (m[axes + 1] * cos + m[axes + 3] * sin) * channels[from + 3];
    m[own + 2] = (m[axes + 2] * cosY - m[axes] * sinY) * channels[from + 4];
    m[own + 3] = (m[axes + 3] * cosY - m[axes + 1] * sinY) * channels[from + 4];
    m[own + 4] = m[parent] * x + m[parent + 2] * y + m[parent + 4];
    m[own + 5] = m[parent + 1] * x + m[parent + 3] * y + m[parent + 5];
    const point = aims?.size ? aims.get(bone) : undefined;
    if (point) aim(m, own, point);
  }
}

function aim(m: Float64Array, at: number, point: Point): void {
  const [x, y] = [point.x - m[at + 4], point.y - m[at + 5]];
  const size = Math.hypot(x, y) * Math.hypot(m[at], m[at + 1]);
  if (!size) return;
  const [cos, sin] = [(m[at] * x + m[at + 1] * y) / size, (m[at] * y - m[at + 1] * x) / size];
  for (const axis of [at, at + 2]) {
    [m[axis], m[axis + 1]] = [m[axis] * cos - m[axis + 1] * sin, m[axis] * sin + m[axis + 1] * cos];
  }
}

/**
 * Sets the bones' channels from their matrices, transformed by `move`. A bone whose parent cannot
 * be inverted keeps its channels.
 */
export function moveSkeleton(pose: Pose, move: Matrix): void {
  const { parents, axisParents, scale } = pose.skeleton.data;
  const root: Matrix = { a: scale, b: 0, c: 0, d: scale, tx: 0, ty: 0 };
  const moved = (bone: number) => combined(move, pose.matrix(bone));
  const into = (bone: number) => inverted(bone < 0 ? root : moved(bone));
  for (const bone of pose.outfit.bones) {
    const [own, channels] = [moved(bone), pose.channels.subarray(BONE_SIZE * bone)];
    const { x, y } = carried(into(parents[bone]), { x: own.tx, y: own.ty });
    const { a, b, c, d } = combined(into(axisParents[bone]), own);
    // A scale keeps its sign, or the fade would treat it as a flip.
    const signX = channels[3] < 0 ? -1 : 1;
    const signY = (a * d - b * c < 0 ? -1 : 1) * signX;
    const rotation = Math.atan2(b * signX, a * signX) / RADIANS;
    const shear = wrapped(Math.atan2(-c * signY, d * signY) / RADIANS - rotation);
    const local = [x, y, rotation, Math.hypot(a, b) * signX, Math.hypot(c, d) * signY, shear];
    if (local.every(Number.isFinite) && a * d !== b * c) channels.set(local);
  }
}
