// Hinges with limits for Matter, whose own constraints have none, stretch, and creep along the floor.
// Matter still moves the bodies and finds their collisions. The hinges and the contacts with static
// bodies are solved here together, so that one does not undo the other.

import { minus, ORIGIN, type Point, plus, rigid, times, turned } from "../poses/geometry.js";
import { buckle, COLLAPSE_MS, tip } from "./collapse.js";
import { type Contact, contactsOf, pairsByBody } from "./contacts.js";
import { type Motion, Row, solve } from "./impulses.js";
import {
  type MatterBody,
  type MatterEngine,
  type MatterModules,
  type MatterPair,
  STEPS_PER_SECOND,
} from "./matter-types.js";
import { RestDetector } from "./rest.js";

export interface Hinge {
  bodyA: MatterBody;
  /** From the centre of `bodyA`, at an angle of 0. */
  pointA: Point;
  bodyB: MatterBody;
  pointB: Point;
  minAngle: number;
  maxAngle: number;
}

const [X_AXIS, Y_AXIS] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];
const VELOCITY_ITERATIONS = 16;
const [POSITION_PASSES, POSITION_ITERATIONS] = [3, 8];

/** Ground friction. It starts low, so that the feet slip from under the body, and grows with stiffness. */
const [FIRST_GRIP, FULL_GRIP] = [0.2, 0.7];

/** A hinge resists turning with this fraction of the torque that would hold its child horizontal. */
const HINGE_FRICTION = 0.1;

/** In pixels. Bodies stay this deep in the ground, or Matter would lose the contact. */
export const OVERLAP = 0.25;

export class Ragdoll {
  readonly #motions = new Map<MatterBody, Motion>();
  #hinges: (Hinge & { rows: Row[] })[];
  /** The last impulses at each touching vertex: into the ground, and along it. */
  #impulses = new Map<Point, Row[]>();
  readonly #rest: RestDetector;
  #collapsedMs = 0;
  /** The collisions of the last step. */
  #pairs = new Map<MatterBody, MatterPair[]>();

  constructor(
    private readonly Matter: MatterModules,
    private readonly engine: MatterEngine,
    bodies: MatterBody[],
    hinges: Hinge[],
  ) {
    this.#rest = new RestDetector(Matter);
    for (const body of bodies) this.#motions.set(body, still());
    this.#hinges = hinges.map((hinge) => ({ ...hinge, rows: this.#hingeRows(hinge) }));
  }

  remove(body: MatterBody): void {
    this.#motions.delete(body);
    this.#hinges = this.#hinges.filter(({ bodyA, bodyB }) => bodyA !== body && bodyB !== body);
    this.#rest.wake();
  }

  /** Before a step: sets the velocities that, with the forces that Matter will add, obey all constraints. */
  solveVelocities(): void {
    const [{ Body }, { gravity, timing }] = [this.Matter, this.engine];
    const ms = timing.lastDelta;
    if (!ms) return;
    const steps = (ms * STEPS_PER_SECOND) / 1000;
    const fall = times(gravity, gravity.scale * ms * ms);
    const pullOf = ({ force, inverseMass }: MatterBody) =>
      plus(fall, times(force, inverseMass * ms * ms));
    const twistOf = ({ torque, inverseInertia }: MatterBody) => torque * inverseInertia * ms * ms;
    const dragOf = ({ frictionAir }: MatterBody) => steps * (1 - frictionAir * steps);
    const isResting = this.#rest.update([...this.#motions.keys()], this.#pairs, ms);
    for (const [body, motion] of this.#motions) {
      Object.assign(motion, still(body));
      if (isResting || body.isStatic) continue;
      Object.assign(motion, plus(times(Body.getVelocity(body), dragOf(body)), pullOf(body)));
      motion.turn = Body.getAngularVelocity(body) * dragOf(body) + twistOf(body);
    }
    if (this.#collapsedMs < COLLAPSE_MS) this.#collapse(ms);
    if (!isResting)
      solve(this.#velocityRows(Math.hypot(fall.x, fall.y), steps), VELOCITY_ITERATIONS);
    for (const [body, motion] of this.#motions) {
      if (body.isStatic) continue;
      Body.setVelocity(body, times(minus(motion, pullOf(body)), 1 / dragOf(body)));
      Body.setAngularVelocity(body, (motion.turn - twistOf(body)) / dragOf(body));
    }
  }

  /** After a step: closes the hinges, and brings them within their limits. */
  solvePositions(): void {
    const { Body } = this.Matter;
    this.#pairs = pairsByBody(this.engine);
    for (let pass = 0; pass < POSITION_PASSES && !this.#rest.isResting; pass++) {
      for (const [body, motion] of this.#motions) Object.assign(motion, still(body));
      const rows = this.#hinges.flatMap((hinge) =>
        this.#aimed(hinge, this.#hingeRows(hinge), true),
      );
      for (const contact of this.#contacts())
        rows.push(...this.#contactRows(contact, still(), true));
      solve(rows, POSITION_ITERATIONS);
      for (const [body, motion] of this.#motions) {
        Body.setPosition(body, plus(body.position, motion));
        Body.setAngle(body, body.angle + motion.turn);
      }
    }
  }

  #collapse(ms: number): void {
    const feet = [...this.#motions.keys()].filter((body) => this.#pairs.has(body));
    if (!feet.length) return;
    this.#collapsedMs += ms;
    tip(
      this.#motions,
      feet.map(({ position }) => position),
      this.engine.gravity,
      ms,
    );
    for (const { bodyA, bodyB, minAngle, maxAngle } of this.#hinges) {
      buckle(this.#motion(bodyB), (minAngle + maxAngle) / 2 - (bodyB.angle - bodyA.angle), ms);
    }
  }

  /** `fall` is what gravity adds in this step, which is as long as `steps` of Matter's standard ones. */
  #velocityRows(fall: number, steps: number): Row[] {
    const rows = this.#hinges.flatMap((hinge) => {
      const [friction, { bodyB, pointB }] = [hinge.rows[4], hinge];
      const weight = bodyB.isStatic ? 0 : bodyB.mass * fall;
      friction.max =
        HINGE_FRICTION * this.#rest.stiffness * weight * Math.hypot(pointB.x, pointB.y);
      friction.min = -friction.max;
      return [friction, ...this.#aimed(hinge, hinge.rows, false)];
    });
    const before = this.#impulses;
    this.#impulses = new Map();
    for (const contact of this.#contacts()) {
      const { body, ground, point } = contact;
      const base = { ...still(), ...times(this.Matter.Body.getVelocity(ground), steps) };
      const [push, slide] = this.#contactRows(contact, base, false);
      [push.impulse, slide.impulse] = before.get(point)?.map((row) => row.impulse) ?? [0, 0];
      if (body.vertices.includes(point) && !this.#impulses.has(point))
        this.#impulses.set(point, [push, slide]);
      else push.impulse = slide.impulse = 0;
      rows.push(push, slide);
    }
    return rows;
  }

  /** A hinge's five rows: along x, along y, the lower limit, the upper limit, and friction. */
  #hingeRows({ bodyA, bodyB }: Hinge): Row[] {
    const rows = [0, 1, 2, 3, 4].map(() => new Row(this.#motion(bodyA), this.#motion(bodyB)));
    [rows[2].min, rows[3].max] = [0, 0];
    return rows;
  }

  /** Sets the targets of a hinge's rows: to hold it as it is or, with `corrects`, to undo its error. */
  #aimed(hinge: Hinge, [x, y, low, high]: Row[], corrects: boolean): Row[] {
    const { bodyA, bodyB, minAngle, maxAngle } = hinge;
    const armA = turned(rigid(ORIGIN, bodyA.angle), hinge.pointA);
    const armB = turned(rigid(ORIGIN, bodyB.angle), hinge.pointB);
    const gap = corrects ? minus(plus(bodyA.position, armA), plus(bodyB.position, armB)) : ORIGIN;
    const angle = bodyB.angle - bodyA.angle;
    x.along(X_AXIS, armA, armB).target = gap.x;
    y.along(Y_AXIS, armA, armB).target = gap.y;
    low.target = corrects ? minAngle - angle : Math.min(minAngle - angle, 0);
    high.target = corrects ? maxAngle - angle : Math.max(maxAngle - angle, 0);
    return [low, high, x, y];
  }

  /** A contact's two rows: the push out of the ground, and friction along it. */
  #contactRows({ body, point, normal, gap }: Contact, ground: Motion, corrects: boolean): Row[] {
    const [push, slide] = [normal, { x: -normal.y, y: normal.x }].map((axis) =>
      new Row(ground, this.#motion(body)).along(axis, ORIGIN, minus(point, body.position)),
    );
    const depth = -gap - OVERLAP;
    [push.min, push.target] = [0, corrects ? depth : Math.min(depth, 0)];
    [slide.support, slide.grip] = [push, Math.min(FIRST_GRIP * this.#rest.stiffness, FULL_GRIP)];
    return [push, slide];
  }

  #contacts(): Contact[] {
    return [...this.#motions.keys()].flatMap((body) =>
      (this.#pairs.get(body) ?? []).flatMap((pair) => contactsOf(this.Matter, body, pair)),
    );
  }

  #motion(body: MatterBody): Motion {
    return this.#motions.get(body) as Motion;
  }
}

/** A motion of zero, with the body's mass. With no body, it is the immovable ground's. */
function still(body?: MatterBody): Motion {
  return {
    x: 0,
    y: 0,
    turn: 0,
    inverseMass: body?.inverseMass ?? 0,
    inverseInertia: body?.inverseInertia ?? 0,
  };
}
