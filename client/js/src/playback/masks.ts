// Cuts parts by the masks of the current pose. docs/packs.md has the steps.

import type { Part } from "../messages.js";
import { type Corner, holds, leftOf, sideOf, signedArea } from "../poses/clipping.js";
import { type Point, paired } from "../poses/geometry.js";
import { convexHull } from "../poses/hulls.js";
import { PIN_UNIT, type Triangles } from "../poses/pieces.js";

const LEAST_AREA = 1e-6;
const WHOLE_SHARE = 0.999999;

const NOTHING: Triangles = { pins: [], triangles: [], outline: [] };

interface Bounds {
  left: number;
  right: number;
  low: number;
  high: number;
}

export class Mask {
  /** It turns from +x towards +y. */
  readonly #polygon: Point[];
  readonly #isInverse: boolean;
  /** The convex polygons that together make it up. Only a triangle on its edge needs them. */
  #windows?: Point[][];

  /** `end` is the last place in the draw order that it covers. */
  constructor(
    { clipConvex, clipInverse }: Part,
    vertices: ArrayLike<number>,
    readonly end: number,
  ) {
    const polygon = clipConvex || clipInverse ? convexHull(paired(vertices)) : paired(vertices);
    this.#polygon = signedArea(polygon) < 0 ? polygon.reverse() : polygon;
    this.#isInverse = clipInverse;
  }

  /**
   * What the mask leaves of a part with these triangles and vertices. Undefined if it hides
   * nothing.
   */
  cut(triangles: number[], vertices: ArrayLike<number>): Triangles | undefined {
    const edges = this.#edgesThrough(boundsOf(vertices));
    if (!edges.length) return this.#shows(vertices[0], vertices[1]) ? undefined : NOTHING;
    const cut: Triangles = { pins: [], triangles: [], outline: [] };
    let isWhole = true;
    for (let at = 0; at < triangles.length; at += 3) {
      const a = cornerOf(vertices, triangles[at], 0, 0);
      const b = cornerOf(vertices, triangles[at + 1], PIN_UNIT, 0);
      const c = cornerOf(vertices, triangles[at + 2], 0, PIN_UNIT);
      const area = Math.abs(sideOf(a, b, c)) / 2;
      if (area <= LEAST_AREA) continue;
      let shards: Corner[][] | undefined;
      let stays: boolean;
      if (crossesAny(edges, a, b, c)) {
        shards = this.#isInverse ? this.#outside([a, b, c]) : this.#inside([a, b, c]);
        stays = shards.reduce((sum, shard) => sum + areaOf(shard), 0) >= WHOLE_SHARE * area;
      } else stays = this.#shows(a.x, a.y);
      if (stays) cut.triangles.push(triangles[at], triangles[at + 1], triangles[at + 2]);
      else if (shards) addShards(cut, shards, at / 3, vertices.length / 2);
      isWhole &&= stays;
    }
    return isWhole ? undefined : cut;
  }

  /** The start and end of each edge that may pass through a rectangle, one after the other. */
  #edgesThrough({ left, right, low, high }: Bounds): Point[] {
    const edges = [];
    let from = this.#polygon[this.#polygon.length - 1];
    for (const to of this.#polygon) {
      const isBeside = Math.max(from.x, to.x) < left || Math.min(from.x, to.x) > right;
      if (!isBeside && Math.max(from.y, to.y) >= low && Math.min(from.y, to.y) <= high) {
        edges.push(from, to);
      }
      from = to;
    }
    return edges;
  }

  #shows(x: number, y: number): boolean {
    return holds(this.#polygon, { x, y }) !== this.#isInverse;
  }

  #inside(triangle: Corner[]): Corner[][] {
    this.#windows ??= convexParts([...this.#polygon]);
    const shards = [];
    for (const corners of this.#windows) {
      let shard = triangle;
      for (let edge = 0; edge < corners.length && shard.length; edge++) {
        shard = leftOf(shard, corners[edge], corners[edge + 1] ?? corners[0]);
      }
      if (areaOf(shard) > LEAST_AREA) shards.push(shard);
    }
    return shards;
  }

  #outside(triangle: Corner[]): Corner[][] {
    const corners = this.#polygon;
    if (corners.length < 3) return [triangle];
    let rest = triangle;
    const shards = corners.map((from, edge) => {
      const to = corners[(edge + 1) % corners.length];
      const shard = leftOf(rest, to, from);
      rest = leftOf(rest, from, to);
      return shard;
    });
    return shards.filter((shard) => areaOf(shard) > LEAST_AREA);
  }
}

function boundsOf(vertices: ArrayLike<number>): Bounds {
  const bounds = { left: Infinity, right: -Infinity, low: Infinity, high: -Infinity };
  for (let at = 0; at < vertices.length; at += 2) {
    bounds.left = Math.min(bounds.left, vertices[at]);
    bounds.right = Math.max(bounds.right, vertices[at]);
    bounds.low = Math.min(bounds.low, vertices[at + 1]);
    bounds.high = Math.max(bounds.high, vertices[at + 1]);
  }
  return bounds;
}

function cornerOf(vertices: ArrayLike<number>, vertex: number, u: number, v: number): Corner {
  return { x: vertices[2 * vertex], y: vertices[2 * vertex + 1], u, v };
}

/** False only if no edge can touch the triangle. */
function crossesAny(edges: Point[], a: Point, b: Point, c: Point): boolean {
  for (let at = 0; at < edges.length; at += 2) {
    const from = edges[at];
    const to = edges[at + 1];
    const side = sideOf(from, to, a);
    if (side * sideOf(from, to, b) > 0 && side * sideOf(from, to, c) > 0) continue;
    if (Math.max(a.x, b.x, c.x) < Math.min(from.x, to.x)) continue;
    if (Math.min(a.x, b.x, c.x) > Math.max(from.x, to.x)) continue;
    if (Math.max(a.y, b.y, c.y) < Math.min(from.y, to.y)) continue;
    if (Math.min(a.y, b.y, c.y) <= Math.max(from.y, to.y)) return true;
  }
  return false;
}

/** Adds each shard of one of a part's triangles as pins and a fan. */
function addShards(
  cut: Triangles,
  shards: Corner[][],
  triangle: number,
  vertexCount: number,
): void {
  for (const shard of shards) {
    const first = vertexCount + cut.pins.length / 3;
    for (const { u, v } of shard) cut.pins.push(triangle, Math.round(u), Math.round(v));
    for (let last = 2; last < shard.length; last++) {
      cut.triangles.push(first, first + last - 1, first + last);
    }
  }
}

const areaOf = (polygon: Point[]) => Math.abs(signedArea(polygon));

/** The polygon itself if it is convex, and else its triangles, by ear clipping. */
function convexParts(polygon: Point[]): Point[][] {
  if (polygon.length < 3) return [];
  const before = (at: number) => polygon[(at || polygon.length) - 1];
  const after = (at: number) => polygon[at + 1] ?? polygon[0];
  if (!polygon.some((corner, at) => sideOf(before(at), corner, after(at)) < 0)) return [polygon];
  const isEar = (b: Point, at: number) => {
    const a = before(at);
    const c = after(at);
    const isInside = (p: Point) =>
      sideOf(a, b, p) > 0 && sideOf(b, c, p) > 0 && sideOf(c, a, p) > 0;
    return sideOf(a, b, c) > 0 && !polygon.some(isInside);
  };
  const triangles = [];
  while (polygon.length >= 3) {
    const ear = polygon.findIndex(isEar);
    if (ear >= 0) triangles.push([before(ear), polygon[ear], after(ear)]);
    polygon.splice(Math.max(ear, 0), 1);
  }
  return triangles;
}
