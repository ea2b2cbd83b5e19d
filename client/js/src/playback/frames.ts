// Turns a pose into a FramePose, from which spawns, hit tests and debris are made.

import { create } from "@bufbuild/protobuf";
import { type Cut, CutSchema, type FramePose, FramePoseSchema, type Part } from "../messages.js";
import {
  carried,
  decomposed,
  type Matrix,
  minus,
  ORIGIN,
  type Point,
  paired,
  plus,
  turned,
} from "../poses/geometry.js";
import { onFlatImage } from "../poses/pieces.js";
import { isDrawn } from "../poses/spawning.js";
import { Mask } from "./masks.js";
import type { Pose } from "./pose.js";
import { BONE_SIZE } from "./skeleton.js";
import { skinned } from "./skinning.js";

const COLUMNS = ["x", "y", "rotation", "scaleX", "scaleY", "shear"] as const;
const FLATTEST_FIT = 1e-10;

/** Unless the bake's own `cuts` are given, it cuts the parts by the masks that show. */
export function frameOf(pose: Pose, cuts?: Cut[]): FramePose {
  const { rig, data } = pose.skeleton;
  const frame = create(FramePoseSchema, { cuts: cuts ?? [] });
  let mask: Mask | undefined;
  for (let place = 0; place < rig.slots.length; place++) {
    const slot = pose.slotAt(place);
    const index = pose.partIn(slot);
    if (index < 0) continue;
    const [part, mesh] = [rig.parts[index], data.meshes[data.bindings[index].mesh - 1]];
    const [vertices, bone, color] = [
      skinned(pose, index),
      pose.matrix(part.bone),
      pose.color(slot, index),
    ];
    const rest = mesh && (mesh.rest.length ? paired(mesh.rest) : onFlatImage(part));
    const placed = decomposed(rest ? fitted(bone, paired(vertices), rest) : onBone(bone, part));
    for (const column of COLUMNS) frame[column].push(Math.fround(placed[column]));
    if (mesh) for (const number of vertices) frame.vertices.push(Math.fround(number));
    const row = frame.parts.push(index) - 1;
    frame.drawOrder.push(place);
    frame.color.push(color);
    frame.darkColor.push(pose.darkColor(slot));
    frame.sequenceIndex.push(pose.sequenceIndex(index));
    if (mask && place > mask.end) mask = undefined;
    if (pose.skeleton.parts[index].isMask) {
      const end = pose.maskEnd(part, place);
      frame.clipEnds.push(end);
      if (part.vertexCount > 2 && !cuts) mask ??= new Mask(part, vertices, end);
    }
    const cut = isDrawn(part) && color & 255 ? mask?.cut(part.triangles, vertices) : undefined;
    if (cut) frame.cuts.push(create(CutSchema, { row, ...cut }));
  }
  frame.bones = Array.from(pose.matrices.subarray(BONE_SIZE), Math.fround);
  return frame;
}

function onBone(bone: Matrix, { anchor }: Part): Matrix {
  const { x, y } = carried(bone, minus(ORIGIN, anchor ?? ORIGIN));
  return { ...bone, tx: x, ty: y };
}

/**
 * The least-squares fit of the rest shape to the vertices. Where they do not determine it, it takes
 * the bone's axes.
 */
function fitted(bone: Matrix, vertices: Point[], rest: Point[]): Matrix {
  if (!vertices.length) return bone;
  const sum = vertices.reduce(plus);
  const fit = { ...bone, tx: sum.x / vertices.length, ty: sum.y / vertices.length };
  const solver = pseudoInverse(rest);
  rest.forEach((point, at) => {
    const miss = minus(minus(vertices[at], { x: fit.tx, y: fit.ty }), turned(bone, point));
    const { x, y } = turned(solver, point);
    fit.a += miss.x * x;
    fit.b += miss.y * x;
    fit.c += miss.x * y;
    fit.d += miss.y * y;
  });
  return fit;
}

/** The pseudo-inverse of the sum of each point times its own transpose. */
function pseudoInverse(points: Point[]): Matrix {
  let [xx, xy, yy] = [0, 0, 0];
  for (const { x, y } of points) [xx, xy, yy] = [xx + x * x, xy + x * y, yy + y * y];
  const [determinant, traceSquared] = [xx * yy - xy * xy, (xx + yy) ** 2];
  const [a, b, d] =
    determinant > FLATTEST_FIT * traceSquared
      ? [yy, -xy, xx].map((each) => each / determinant)
      : [xx, xy, yy].map((each) => each / traceSquared || 0);
  return { a, b, c: b, d, tx: 0, ty: 0 };
}
