// A sequential impulse solver, as in Box2D. Lengths are in pixels, and times in steps.

import { cross, type Point } from "../poses/geometry.js";

/** How far a body moves and turns in one step. The solver changes these. */
export interface Motion extends Point {
  turn: number;
  inverseMass: number;
  inverseInertia: number;
}

/** One degree of freedom between two bodies: how fast `b` leaves `a`, along an axis or in angle. */
export class Row {
  /** The speed that the solver aims for. */
  target = 0;
  /** The total so far. It is kept as the first guess for the next step. */
  impulse = 0;
  min = -Infinity;
  max = Infinity;
  /** For friction: the contact whose impulse, times `grip`, limits this one's. */
  support?: Row;
  grip = 0;
  #x = 0;
  #y = 0;
  #leverA = 1;
  #leverB = 1;

  /** A new row constrains the angle. `along` makes it constrain an axis instead. */
  constructor(
    readonly a: Motion,
    readonly b: Motion,
  ) {}

  /** Each arm goes from its body's centre of mass to the point. */
  along(axis: Point, armA: Point, armB: Point): this {
    this.#x = axis.x;
    this.#y = axis.y;
    this.#leverA = cross(armA, axis);
    this.#leverB = cross(armB, axis);
    return this;
  }

  solve(): void {
    const { a, b, support } = this;
    const x = this.#x;
    const y = this.#y;
    const softness =
      (a.inverseMass + b.inverseMass) * (x * x + y * y) +
      a.inverseInertia * this.#leverA ** 2 +
      b.inverseInertia * this.#leverB ** 2;
    if (!softness) return;
    if (support) {
      this.max = this.grip * support.impulse;
      this.min = -this.max;
    }
    const speed = (b.x - a.x) * x + (b.y - a.y) * y + b.turn * this.#leverB - a.turn * this.#leverA;
    const wanted = this.impulse + (this.target - speed) / softness;
    const total = Math.max(this.min, Math.min(this.max, wanted));
    this.apply(total - this.impulse);
    this.impulse = total;
  }

  apply(impulse: number): void {
    const { a, b } = this;
    a.x -= impulse * this.#x * a.inverseMass;
    a.y -= impulse * this.#y * a.inverseMass;
    a.turn -= impulse * this.#leverA * a.inverseInertia;
    b.x += impulse * this.#x * b.inverseMass;
    b.y += impulse * this.#y * b.inverseMass;
    b.turn += impulse * this.#leverB * b.inverseInertia;
  }
}

export function solve(rows: Row[], iterations: number): void {
  for (const row of rows) row.apply(row.impulse);
  for (let count = 0; count < iterations; count++) for (const row of rows) row.solve();
}
