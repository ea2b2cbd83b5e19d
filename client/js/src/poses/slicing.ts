// Splits pieces along a line. docs/debris.md has the rules.

import { create } from "@bufbuild/protobuf";
import { checkFinite, failure } from "../errors.js";
import { type Piece, PieceSchema, type Rig, type SpawnPart } from "../messages.js";
import {
  type Body,
  bodyRound,
  colliderOf,
  isSolid,
  massOf,
  motionOf,
  placedBody,
  velocityAt,
  weightedMean,
} from "./bodies.js";
import { type Corner, leftOf, sideOf } from "./clipping.js";
import {
  carried,
  determinantOf,
  distance,
  flattened,
  inverted,
  type Matrix,
  minus,
  type Point,
  paired,
  plus,
  times,
} from "./geometry.js";
import { colliderRound } from "./hulls.js";
import type { Motion } from "./velocities.js";

/**
 * The infinite line through two points. Its first side is where `cross(to - from, point - from) >=
 * 0`.
 */
export interface Line {
  from: Point;
  to: Point;
}

/** Where a figure was severed or sliced, for a stump or a spray. */
export interface CutSite extends Point {
  /** A unit vector: towards what was severed, or at right angles to the slice, into its first side. */
  direction: Point;
  /** How far the slice runs through the figure. 0 for a severed bone. */
  length: number;
}

export function checkedLine(from?: Partial<Point>, to?: Partial<Point>): Line {
  const [start, end] = [from, to].map((point) => ({ x: point?.x ?? 0, y: point?.y ?? 0 }));
  checkFinite({ "from.x": start.x, "from.y": start.y, "to.x": end.x, "to.y": end.y });
  if (distance(start, end)) return { from: start, to: end };
  throw failure("INVALID_REQUEST", "A cut needs two different points, as from and to.");
}

/**
 * A body for each side of a line, or undefined if it misses. `matrix` takes skeleton space, where the
 * parts are, to that of the line and the result. Parts with no piece are only passed on.
 */
export function sliced(rig: Rig, whole: SpawnPart[], line: Line, matrix: Matrix) {
  const ends = [line.from, line.to].map((point) => carried(inverted(matrix), point));
  const [from, to] = determinantOf(matrix) < 0 ? ends.reverse() : ends;
  const sides: SpawnPart[][] = [[], []];
  const parts = whole.flatMap((part) => {
    if (!part.piece) return part;
    const offsets = paired(part.piece.vertices).map((vertex) => sideOf(from, to, vertex));
    const [isFirst, isSecond] = [
      offsets.every((each) => each >= 0),
      offsets.every((each) => each <= 0),
    ];
    if (isFirst || isSecond) {
      sides[isFirst ? 0 : 1].push(part);
      return part;
    }
    return [leftPiece(part.piece, from, to), leftPiece(part.piece, to, from)].flatMap(
      (piece, side) => {
        if (!piece.triangles.length) return [];
        const half = { ...part, piece, velocity: part.velocity && { ...part.velocity } };
        sides[side].push(half);
        return half;
      },
    );
  });
  const [first, second] = sides.map((side) => sideBody(rig, side));
  if (!first || !second) return undefined;
  const bodies = [placedBody(first, matrix), placedBody(second, matrix)];
  const crossings = whole
    .filter((part) => isSolid(rig, part))
    .flatMap((part) => crossingsOf(colliderOf(part), from, to))
    .map((point) => carried(matrix, point));
  return { parts, bodies, cut: siteOf(line, crossings.length ? crossings : [bodies[0]]) };
}

/** One body of all these pieces, which moves as they do on average. */
export function sideBody(rig: Rig, parts: SpawnPart[]): Body | undefined {
  return bodyRound(rig, parts, meanMotion);
}

function meanMotion(solid: SpawnPart[]): Motion {
  const masses = solid.map((part) => massOf(colliderOf(part)));
  const [areas, motions] = [masses.map(({ area }) => area), solid.map(motionOf)];
  const velocities = motions.map((motion, at) => velocityAt(motion, masses[at].center));
  const spins = motions.map(({ angularVelocity }) => ({ x: angularVelocity, y: 0 }));
  const { center } = massOf(colliderRound(solid.flatMap(colliderOf)));
  const velocity = weightedMean(velocities, areas);
  return { ...center, velocity, angularVelocity: weightedMean(spins, areas).x };
}

function leftPiece(piece: Piece, from: Point, to: Point): Piece {
  const { vertices, uvs, blendMode } = piece;
  const corners = paired(vertices).map(({ x, y }, at) => ({
    x,
    y,
    u: uvs[2 * at],
    v: uvs[2 * at + 1],
  }));
  const [indexes, triangles] = [new Map<Corner, number>(), [] as number[]];
  for (let at = 0; at < piece.triangles.length; at += 3) {
    const triangle = piece.triangles.slice(at, at + 3).map((index) => corners[index]);
    const kept = leftOf(triangle, from, to);
    if (kept.length < 3) continue;
    for (const corner of kept) if (!indexes.has(corner)) indexes.set(corner, indexes.size);
    const fan = kept.map((corner) => indexes.get(corner) as number);
    for (let last = 2; last < fan.length; last++) triangles.push(fan[0], fan[last - 1], fan[last]);
  }
  const kept = [...indexes.keys()];
  const outline = paired(piece.collider).map((corner) => ({ ...corner, u: 0, v: 0 }));
  return create(PieceSchema, {
    vertices: flattened(kept),
    uvs: flattened(kept.map(({ u, v }) => ({ x: u, y: v }))),
    triangles,
    blendMode,
    collider: flattened(colliderRound(leftOf(outline, from, to))),
  });
}

function crossingsOf(polygon: Point[], from: Point, to: Point): Point[] {
  return polygon.flatMap((one, at) => {
    const next = polygon[(at + 1) % polygon.length];
    const [side, nextSide] = [sideOf(from, to, one), sideOf(from, to, next)];
    if (side >= 0 === nextSide >= 0) return [];
    return plus(one, times(minus(next, one), side / (side - nextSide)));
  });
}

/** The stretch of a line that lies beside some points. */
function siteOf({ from, to }: Line, points: Point[]): CutSite {
  const along = times(minus(to, from), 1 / distance(from, to));
  const reaches = points.map(({ x, y }) => (x - from.x) * along.x + (y - from.y) * along.y);
  const [near, far] = [Math.min(...reaches), Math.max(...reaches)];
  const middle = plus(from, times(along, (near + far) / 2));
  return { ...middle, direction: { x: 0 - along.y, y: along.x }, length: far - near };
}
