// Hitboxes and sockets, and tests against them.

import { kept } from "../kept.js";
import { PartKind, type Rig, type SpawnPart } from "../messages.js";
import type { Pack } from "../packs/pack.js";
import { isSolid } from "./bodies.js";
import { holds } from "./clipping.js";
import {
  carried,
  combined,
  cross,
  IDENTITY,
  matrixOf,
  minus,
  type Point,
  paired,
  RADIANS,
  turned,
} from "./geometry.js";
import type { Bones } from "./shares.js";
import { partsOf, type Snapshot } from "./spawning.js";

export interface Hitbox {
  name: string;
  slot: string;
  /** The name of its bone, which `shatter` takes as a limb. */
  bone: string;
  /** A polygon, which can be concave. */
  corners: Point[];
}

export interface Socket extends Point {
  name: string;
  slot: string;
  /** Where it points: radians from +x towards +y. */
  rotation: number;
}

/** Where a segment first touches a hitbox. */
export interface Hit extends Point {
  hitbox: Hitbox;
  /** From 0 at the segment's start to 1 at its end. */
  fraction: number;
}

const hitParts = new WeakMap<Snapshot, SpawnPart[]>();

/** The current boxes or, if the rig has none, the colliders of the solid pieces. */
export function hitboxesOf(pack: Pack, snapshot: Snapshot, matrix = IDENTITY, taken?: Bones) {
  const { rig, skeleton } = pack;
  const hasBoxes = skeleton?.data.showsBoxes ?? rig.parts.some(({ kind }) => kind === PartKind.BOX);
  const options = hasBoxes || !rig.hasPieces ? { boxes: true, noImages: true } : { pieces: true };
  const make = () =>
    partsOf(rig, snapshot, { ...options, taken }).filter(
      (part) => !part.piece || isSolid(rig, part),
    );
  return (taken ? make() : kept(hitParts, snapshot, make)).map(
    ({ name, slot, partIndex, vertices, piece }): Hitbox => ({
      name,
      slot,
      bone: rig.bones[rig.parts[partIndex].bone]?.name ?? "",
      corners: paired(piece?.collider ?? vertices).map((corner) => carried(matrix, corner)),
    }),
  );
}

export function socketsOf(
  rig: Rig,
  snapshot: Snapshot,
  matrix = IDENTITY,
  taken?: Bones,
): Socket[] {
  return partsOf(rig, snapshot, { points: true, noImages: true, taken }).map((point) => {
    const own = (rig.parts[point.partIndex].transform?.rotation ?? 0) * RADIANS;
    const placed = combined(matrix, matrixOf(point));
    const ahead = turned(placed, { x: Math.cos(own), y: Math.sin(own) });
    const { name, slot } = point;
    return { name, slot, x: placed.tx, y: placed.ty, rotation: Math.atan2(ahead.y, ahead.x) };
  });
}

/** The frontmost hitbox that holds a point. */
export function hitAt(hitboxes: Hitbox[], point: Point): Hitbox | undefined {
  return hitboxes.filter(({ corners }) => holds(corners, point)).at(-1);
}

/** The first touch along a segment, such as a bullet's flight in one tick. It can start inside. */
export function hitAlong(hitboxes: Hitbox[], from: Point, to: Point): Hit | undefined {
  const flight = minus(to, from);
  let first: Hit | undefined;
  for (const hitbox of hitboxes) {
    const fraction = holds(hitbox.corners, from) ? 0 : entry(hitbox.corners, from, flight);
    if (fraction > (first?.fraction ?? 1)) continue;
    first = { hitbox, fraction, x: from.x + flight.x * fraction, y: from.y + flight.y * fraction };
  }
  return first;
}

/**
 * The distance from `from` to the nearest edge, in multiples of `flight`. Infinity if none is
 * ahead.
 */
function entry(corners: Point[], from: Point, flight: Point): number {
  let nearest = Infinity;
  for (const [start, end] of edgesOf(corners)) {
    const [edge, gap] = [minus(end, start), minus(start, from)];
    const [onFlight, onEdge] = [edge, flight].map((each) => cross(gap, each) / cross(flight, edge));
    if (onEdge >= 0 && onEdge <= 1 && onFlight >= 0) nearest = Math.min(nearest, onFlight);
  }
  return nearest;
}

const edgesOf = (corners: Point[]) =>
  corners.map((corner, at) => [corner, corners[(at + 1) % corners.length]]);
