// The masses and first velocities of debris. docs/debris.md has the formulas.

import { type Body, weightedMean } from "../poses/bodies.js";
import { cross, distance, minus, ORIGIN, type Point, plus, times } from "../poses/geometry.js";
import type { DebrisSettings } from "./options.js";

const LIGHTEST_SHARE = 1 / 8;
const MAX_SPIN = 12;
/** The spin of a slice's halves. Their speed is this times the square root of their area. */
const SEPARATION = 1.5;

/** Each body's share of the whole mass. */
export function massesOf(bodies: Body[], mass: number): number[] {
  const least = LIGHTEST_SHARE * Math.max(...bodies.map(({ area }) => area));
  const areas = bodies.map(({ area }) => Math.max(area, least));
  const total = areas.reduce((sum, area) => sum + area, 0);
  return areas.map((area) => (mass * area) / total);
}

/** Changes the bodies' velocities by the options. `speed` is the clip's playback speed. */
export function launch(bodies: Body[], masses: number[], settings: DebrisSettings, speed: number) {
  const { velocity, swing, burst, explosion } = settings;
  const [middle, size] = [weightedMean(bodies, masses), sizeOf(bodies)];
  for (const body of bodies) {
    const baked = times(body.velocity, swing * speed);
    body.velocity = plus(plus(baked, velocity), burst ? times(away(middle, body), burst) : ORIGIN);
    body.angularVelocity *= swing * speed;
    if (!explosion) continue;
    const blow = blast(body, size, explosion.center, explosion.strength);
    body.velocity = plus(body.velocity, blow.velocity);
    body.angularVelocity += blow.angularVelocity;
  }
}

/** Debris passes through debris, so without this the upper half would sink into the lower. */
export function separate(halves: Body[], separation: number): void {
  const rate = SEPARATION * separation * (halves[0].x < halves[1].x ? -1 : 1);
  halves.forEach((half, at) => {
    half.velocity = plus(half.velocity, { x: (at ? -rate : rate) * sizeOf(halves), y: 0 });
    half.angularVelocity += at ? -rate : rate;
  });
}

export const sizeOf = (bodies: Body[]) =>
  Math.sqrt(bodies.reduce((sum, { area }) => sum + area, 0));

/** What an explosion adds to a body's velocities. `size` is that of all the bodies. */
export function blast(
  body: Point & Pick<Body, "collider" | "area">,
  size: number,
  center: Point,
  strength: number,
) {
  const velocity = times(away(center, body), (strength * size) / (size + distance(center, body)));
  const target = minus(center, body);
  const nearest = body.collider.reduce((one, other) =>
    distance(other, target) < distance(one, target) ? other : one,
  );
  const spin = cross(nearest, velocity) / body.area;
  return { velocity, angularVelocity: Math.max(-MAX_SPIN, Math.min(spin, MAX_SPIN)) };
}

function away(from: Point, to: Point): Point {
  return times(minus(to, from), 1 / (distance(from, to) || 1));
}
