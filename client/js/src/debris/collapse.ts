// A ragdoll that lands upright can lock its knees and stay standing, so a new one is given a push.

import { weightedMean } from "../poses/bodies.js";
import { minus, type Point } from "../poses/geometry.js";
import type { Motion } from "./impulses.js";
import type { MatterBody } from "./matter-types.js";

/** How long the push lasts, from the ragdoll's first contact. */
export const COLLAPSE_MS = 400;

/** In radians a second squared. */
const [TIPPING, BUCKLING] = [6, 40];

/** It falls to the side that it would lean to after moving on for this many steps. */
const LOOKAHEAD_STEPS = 30;

/** Turns it about its centre of mass, the way that it moves or leans off its `feet`. */
export function tip(
  motions: Map<MatterBody, Motion>,
  feet: Point[],
  down: Point,
  ms: number,
): void {
  const bodies = [...motions.keys()].filter(({ isStatic }) => !isStatic);
  const masses = bodies.map(({ mass }) => mass);
  const center = weightedMean(
    bodies.map(({ position }) => position),
    masses,
  );
  const velocity = weightedMean(
    bodies.map((body) => motions.get(body) as Motion),
    masses,
  );
  const lean = minus(
    center,
    weightedMean(
      feet,
      feet.map(() => 1),
    ),
  );
  const [x, y] = [lean.x + LOOKAHEAD_STEPS * velocity.x, lean.y + LOOKAHEAD_STEPS * velocity.y];
  const turn = (x * down.y - y * down.x < 0 ? -1 : 1) * TIPPING * (ms / 1000) ** 2;
  for (const body of bodies) {
    const [motion, arm] = [motions.get(body) as Motion, minus(body.position, center)];
    motion.x -= turn * arm.y;
    motion.y += turn * arm.x;
    motion.turn += turn;
  }
}

/** Bends a hinge by turning its child. `toMiddle` is the angle from where it is to the middle of its limits. */
export function buckle(child: Motion, toMiddle: number, ms: number): void {
  if (child.inverseInertia)
    child.turn += BUCKLING * Math.max(-1, Math.min(toMiddle, 1)) * (ms / 1000) ** 2;
}
