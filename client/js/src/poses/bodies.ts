// Pieces as rigid bodies, in a form that any physics library takes. docs/debris.md has the rules.

import { PartRole, type Rig, type SpawnPart } from "../messages.js";
import { signedArea } from "./clipping.js";
import {
  carried,
  cross,
  determinantOf,
  distance,
  type Matrix,
  matrixOf,
  minus,
  ORIGIN,
  type Point,
  paired,
  plus,
  RADIANS,
  turned,
} from "./geometry.js";
import { colliderRound } from "./hulls.js";
import type { Snapshot } from "./spawning.js";
import { boneMotion, type Motion } from "./velocities.js";

/** It starts with an angle of 0, and with its centre of mass at `x`, `y`. */
export interface Body extends Point {
  /** The name of its limb's bone, or else the slot of `part`. */
  name: string;
  /** Index into `rig.limbs`. A loose piece and a side of a slice have none. */
  limb?: number;
  /** The parts that it carries, from back to front, in skeleton space. */
  readonly parts: SpawnPart[];
  /** The largest of them. */
  readonly part: SpawnPart;
  /** A convex polygon of 3 to 8 corners round `x`, `y`. It turns from +x towards +y. */
  collider: Point[];
  /** The collider's, and above 0. */
  area: number;
  /** Of the centre, in units a second. */
  velocity: Point;
  /** Radians a second, from +x towards +y. */
  angularVelocity: number;
}

const LEAST_SOLID_AREA = 1e-6;

// Physics engines reject a very thin body, or let it fall through the floor.
const THINNEST = 1;

export const colliderOf = ({ piece }: SpawnPart) => paired(piece?.collider ?? []);

export const isEffect = (rig: Rig, { partIndex }: SpawnPart) =>
  rig.parts[partIndex].role === PartRole.EFFECT;

export const isSolid = (rig: Rig, part: SpawnPart) =>
  !rig.parts[part.partIndex].role && signedArea(colliderOf(part)) > LEAST_SOLID_AREA;

/** A body for each limb with a solid piece. `limbs` has each piece's. */
export function limbBodies(rig: Rig, snapshot: Snapshot, limbs: Map<SpawnPart, number>): Body[] {
  const pieces = rig.limbs.map((): SpawnPart[] => []);
  for (const [part, limb] of limbs) if (!isEffect(rig, part)) pieces[limb].push(part);
  return rig.limbs.flatMap(({ bone }, limb) => {
    const body = bodyRound(rig, pieces[limb], () => boneMotion(rig, snapshot, bone));
    return body ? { ...body, name: rig.bones[bone].name, limb } : [];
  });
}

export function looseBodies(pieces: SpawnPart[]): Body[] {
  return pieces.map((part) => {
    const { collider = [], vertices = [] } = part.piece ?? {};
    const corners = paired(collider.length ? collider : vertices);
    const outline = thickened(corners.length ? corners : [part], collider.length > 0);
    return bodyOf([part], part, outline, motionOf(part));
  });
}

/** The body round the solid ones of these pieces, if there are any. */
export function bodyRound(rig: Rig, parts: SpawnPart[], motion: (solid: SpawnPart[]) => Motion) {
  const solid = parts.filter((part) => isSolid(rig, part));
  const outline = colliderRound(solid.flatMap(colliderOf));
  if (!outline.length) return undefined;
  const areas = solid.map((part) => signedArea(colliderOf(part)));
  return bodyOf(parts, solid[areas.indexOf(Math.max(...areas))], outline, motion(solid));
}

export function motionOf({ x, y, velocity, angularVelocity }: SpawnPart): Motion {
  return { x, y, velocity: velocity ?? ORIGIN, angularVelocity: angularVelocity * RADIANS };
}

/** The velocity of a point that moves with something. */
export function velocityAt(motion: Motion, point: Point): Point {
  const [arm, spin] = [minus(point, motion), motion.angularVelocity];
  return plus(motion.velocity, { x: -spin * arm.y, y: spin * arm.x });
}

/** The same body in another space. Its parts stay in the skeleton's. */
export function placedBody(body: Body, matrix: Matrix): Body {
  const determinant = determinantOf(matrix);
  const collider = body.collider.map((corner) => turned(matrix, corner));
  const { x, y } = carried(matrix, body);
  return {
    name: body.name,
    limb: body.limb,
    parts: body.parts,
    part: body.part,
    x,
    y,
    collider: determinant < 0 ? collider.reverse() : collider,
    area: body.area * Math.abs(determinant),
    velocity: turned(matrix, body.velocity),
    angularVelocity: body.angularVelocity * Math.sign(determinant),
  };
}

/** A polygon as it is, or a thin bar along corners that have next to no area. */
export function thickened(corners: Point[], isPolygon = true): Point[] {
  const farthestFrom = (from: Point) =>
    corners.reduce((far, each) => (distance(each, from) > distance(far, from) ? each : far), from);
  const start = farthestFrom(corners[0]);
  const end = farthestFrom(start);
  const length = Math.max(distance(start, end), THINNEST);
  if (isPolygon && signedArea(corners) >= (length * THINNEST) / 2) return corners;
  const rotation = Math.atan2(end.y - start.y, end.x - start.x) / RADIANS;
  const { x, y } = start;
  const bar = matrixOf({ x, y, rotation, scaleX: length, scaleY: THINNEST, shear: 0 });
  return paired([0, -0.5, 1, -0.5, 1, 0.5, 0, 0.5]).map((corner) => carried(bar, corner));
}

export function massOf([first, ...others]: Point[]): { area: number; center: Point } {
  let [doubled, x, y] = [0, 0, 0];
  for (let at = 1; at < others.length; at++) {
    const [one, other] = [minus(others[at - 1], first), minus(others[at], first)];
    const weight = cross(one, other);
    doubled += weight;
    x += (weight * (one.x + other.x)) / 3;
    y += (weight * (one.y + other.y)) / 3;
  }
  return { area: doubled / 2, center: { x: first.x + x / doubled, y: first.y + y / doubled } };
}

/** The mean of some points, each with a weight above 0. */
export function weightedMean(points: Point[], weights: number[]): Point {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const mean = (axis: "x" | "y") =>
    points.reduce((sum, point, at) => sum + point[axis] * weights[at], 0) / total;
  return { x: mean("x"), y: mean("y") };
}

function bodyOf(parts: SpawnPart[], part: SpawnPart, outline: Point[], motion: Motion): Body {
  const { area, center } = massOf(outline);
  return {
    name: part.slot,
    parts,
    part,
    ...center,
    collider: outline.map((corner) => minus(corner, center)),
    area,
    velocity: velocityAt(motion, center),
    angularVelocity: motion.angularVelocity,
  };
}
