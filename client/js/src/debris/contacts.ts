// Where a ragdoll touches the static bodies that Matter found it to collide with.

import { minus, type Point, plus, times } from "../poses/geometry.js";
import type { MatterBody, MatterEngine, MatterModules, MatterPair } from "./matter-types.js";

/** In pixels. A corner this near counts too, so that a limb lies flat and does not rock. */
const MARGIN = 3;

export interface Contact {
  body: MatterBody;
  /** The static body. */
  ground: MatterBody;
  /** The touching vertex, of the body or of the ground. Matter keeps it up to date. */
  point: Point;
  /** Out of the ground, and of length 1. */
  normal: Point;
  /** Below 0 when they overlap. */
  gap: number;
}

const indexes = new WeakMap<MatterEngine, { step: number; pairs: Map<MatterBody, MatterPair[]> }>();

/** The solid collisions of each body. All ragdolls share one pass over the engine's, for each step. */
export function pairsByBody(engine: MatterEngine): Map<MatterBody, MatterPair[]> {
  const step = engine.timing.timestamp;
  const known = indexes.get(engine);
  if (known?.step === step) return known.pairs;
  const pairs = new Map<MatterBody, MatterPair[]>();
  for (const pair of engine.pairs.list) {
    if (!pair.isActive || pair.isSensor) continue;
    for (const body of [pair.collision.parentA, pair.collision.parentB]) {
      if (!body.isStatic) pairs.set(body, [...(pairs.get(body) ?? []), pair]);
    }
  }
  indexes.set(engine, { step, pairs });
  return pairs;
}

export function otherOf({ collision }: MatterPair, body: MatterBody): MatterBody {
  return collision.parentA === body ? collision.parentB : collision.parentA;
}

export function contactsOf(
  { Vertices }: MatterModules,
  body: MatterBody,
  pair: MatterPair,
): Contact[] {
  const [{ collision }, ground] = [pair, otherOf(pair, body)];
  if (!ground.isStatic) return [];
  const { vertices, position } = collision.parentA === body ? collision.bodyB : collision.bodyA;
  const outwards = dot(collision.normal, minus(body.position, position)) < 0 ? -1 : 1;
  const normal = times(collision.normal, outwards);
  const top = Math.max(...vertices.map((vertex) => dot(vertex, normal)));
  const bottom = Math.min(...body.vertices.map((vertex) => dot(vertex, normal)));
  const contacts: Contact[] = [];
  const add = (point: Point, gap: number, inwards: number, other: Point[]) => {
    if (gap > MARGIN) return;
    const inside = plus(point, times(normal, inwards * (gap + 0.5)));
    if (Vertices.contains(other, inside)) contacts.push({ body, ground, point, normal, gap });
  };
  for (const vertex of body.vertices) add(vertex, dot(vertex, normal) - top, -1, vertices);
  for (const vertex of vertices) add(vertex, bottom - dot(vertex, normal), 1, body.vertices);
  return contacts;
}

const dot = (one: Point, other: Point) => one.x * other.x + one.y * other.y;
