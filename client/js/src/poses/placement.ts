// Puts a frame into the game's world. Numbers are rounded to float32 wherever the server's are.

import { failure } from "../errors.js";
import type { Placement, SpawnData } from "../messages.js";
import { carried, flattened, type Matrix, paired, RADIANS, turned, wrapped } from "./geometry.js";

export type PlacementInit = Partial<Omit<Placement, "$typeName" | "$unknown">>;

/** A placement with its transform precomputed. The matrix applies to positions. */
export interface Placer extends Matrix {
  z: number;
  zStep: number;
  scaleX: number;
  scaleY: number;
  /** Degrees, added after `turnSign` has multiplied a rotation. */
  turn: number;
  turnSign: number;
}

// Far beyond any game's world, and small enough that no placed number overflows a float32.
const LARGEST = 1e12;
const [MIN_SCALE, MAX_SCALE] = [1e-9, 1e9];

const { fround } = Math;

/** `ownScale` is that of a character's height. */
export function placerFor(placement: PlacementInit = {}, ownScale = 1): Placer {
  const offset = (name: "x" | "y" | "z" | "rotation" | "zStep") =>
    checked(name, placement[name] ?? 0, -LARGEST, LARGEST);
  const factor = (name: "scale" | "pixelsPerUnit") =>
    checked(name, placement[name] ?? 1, MIN_SCALE, MAX_SCALE);
  const [scale, perUnit] = [factor("scale") * ownScale, factor("pixelsPerUnit")];
  const rotation = offset("rotation");
  const [flipX, flipY, up] = [placement.flipX, placement.flipY, placement.yDown].map((isOn) =>
    isOn ? -1 : 1,
  );
  const cos = (Math.cos(rotation * RADIANS) * scale) / perUnit;
  const sin = (Math.sin(rotation * RADIANS) * scale) / perUnit;
  return {
    a: cos * flipX,
    b: sin * flipX * up,
    c: -sin * flipY,
    d: cos * flipY * up,
    tx: offset("x"),
    ty: offset("y"),
    z: offset("z"),
    zStep: placement.zStep === undefined ? -0.1 : offset("zStep"),
    scaleX: scale,
    scaleY: scale * flipX * flipY,
    turn: (rotation + 90 - 90 * flipX) * up,
    turnSign: flipX * flipY * up,
  };
}

/** Moves a spawn from skeleton space into the world. */
export function place<Spawn extends Pick<SpawnData, "parts">>(spawn: Spawn, placer: Placer): Spawn {
  const moved = (numbers: number[]) =>
    flattened(paired(numbers).map((point) => carried(placer, point)));
  for (const part of spawn.parts) {
    const { piece, velocity } = part;
    [part.x, part.y] = flattened([carried(placer, part)]);
    part.z = fround(part.drawOrder * placer.zStep + placer.z);
    part.rotation = fround(wrapped(part.rotation * placer.turnSign + placer.turn));
    if (part.rotation === -180) part.rotation = 180; // rounding can land on the excluded end
    // Adding 0 turns a negated zero back into a plain one.
    part.scaleX = fround(part.scaleX * placer.scaleX + 0);
    part.scaleY = fround(part.scaleY * placer.scaleY + 0);
    part.shear = part.shear * placer.turnSign + 0;
    part.vertices = moved(part.vertices);
    if (piece) [piece.vertices, piece.collider] = [piece.vertices, piece.collider].map(moved);
    if (velocity) {
      [velocity.x, velocity.y] = flattened([turned(placer, velocity)]);
      part.angularVelocity *= placer.turnSign;
    }
  }
  return spawn;
}

function checked(name: string, given: number, least: number, most: number): number {
  const value = fround(given);
  if (value >= least && value <= most) return value;
  const range = `from ${least.toExponential()} to ${most.toExponential()}`;
  const hint = least > 0 && value < 0 ? " To mirror, use flipX or flipY." : "";
  throw failure(
    "INVALID_PLACEMENT",
    `placement.${name} is ${given}; it must be a number ${range}.${hint}`,
  );
}
