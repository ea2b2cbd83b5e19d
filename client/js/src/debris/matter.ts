// Simulates debris in Matter.

import { thickened } from "../poses/bodies.js";
import { minus, type Point, plus, times } from "../poses/geometry.js";
import type { Motion } from "../poses/velocities.js";
import { pairsByBody } from "./contacts.js";
import {
  type MatterBody,
  type MatterEngine,
  type MatterModules,
  STEPS_PER_SECOND,
} from "./matter-types.js";
import type { BodyView, DebrisModel, Fragment, Physics } from "./model.js";
import { OVERLAP, Ragdoll } from "./ragdoll.js";

export interface MatterOptions {
  /** Options for each of Matter's bodies, such as `restitution` or `collisionFilter`. */
  body?: object;
  /** The character's own body, which the debris passes through. */
  owner?: MatterBody;
}

/** How an engine ties its nodes to Matter's bodies. */
export interface MatterBinding<Node> extends MatterOptions {
  bind(node: Node, body: MatterBody): void;
  /** Called after each step. */
  stepped?(): void;
}

// Bodies start out overlapping, so they must pass through one another.
const DEBRIS = 1 << 30;

const FREE = { restitution: 0.25 };

// One sleeping limb would pin the others in place, so a ragdoll only sleeps as a whole.
const JOINED = { slop: OVERLAP, sleepThreshold: 0 };

// Matter makes inertia four times the true one, so a ragdoll would topple as if in slow motion. A free
// body keeps it, because Matter's own solver needs it to bring one to rest.
const INERTIA_SHARE = 0.5;

/** The fraction of its spin that a free body loses in a step on the ground, so that heads stop rolling. */
const ROLLING_LOSS = 0.05;

/** Puts a model's bodies into an engine, whose steps then also advance its fades and lifetime. */
export class MatterPhysics<Node extends BodyView> implements Physics {
  readonly #bodies = new Map<Fragment, MatterBody>();
  #constraints: { bodyA: MatterBody; bodyB: MatterBody }[] = [];
  readonly #ragdoll?: Ragdoll;
  readonly #group: number;

  constructor(
    private readonly Matter: MatterModules,
    private readonly engine: MatterEngine,
    private readonly model: DebrisModel<Node>,
    private readonly binding: MatterBinding<Node>,
  ) {
    const { owner } = binding;
    if (owner) owner.collisionFilter.group ||= Matter.Body.nextGroup(true);
    this.#group = Math.min(owner?.collisionFilter.group ?? 0, 0);
    const made = new Map(model.fragments.map((each) => [each.body, this.#make(each)]));
    const hinges = model.joints.flatMap(({ parent, child, ...joint }) => {
      const [bodyA, bodyB] = [made.get(parent), made.get(child)];
      if (!bodyA || !bodyB) return [];
      const { minAngle, maxAngle } = joint;
      return {
        bodyA,
        pointA: minus(joint, parent),
        bodyB,
        pointB: minus(joint, child),
        minAngle,
        maxAngle,
      };
    });
    // Matter's constraints have no limits, so `Ragdoll` solves the hinges. These only show them to
    // the game's queries and to Matter's debug renderer.
    this.#constraints = hinges.map(({ bodyA, pointA, bodyB, pointB }) => {
      const pin = { bodyA, pointA: { ...pointA }, bodyB, pointB: { ...pointB }, length: 0 };
      return Object.assign(Matter.Constraint.create(pin), { stiffness: 0, bodyA, bodyB });
    });
    this.#change("add", [...made.values(), ...this.#constraints]);
    if (hinges.length) this.#ragdoll = new Ragdoll(Matter, engine, [...made.values()], hinges);
    this.#listen("on");
    model.physics = this;
  }

  add(fragment: Fragment): void {
    this.#change("add", [this.#make(fragment)]);
  }

  remove(fragment: Fragment): void {
    const body = this.#bodies.get(fragment) as MatterBody;
    const own = this.#constraints.filter(({ bodyA, bodyB }) => bodyA === body || bodyB === body);
    this.#constraints = this.#constraints.filter((each) => !own.includes(each));
    this.#bodies.delete(fragment);
    this.#ragdoll?.remove(body);
    this.#change("remove", [body, ...own]);
  }

  motionOf(fragment: Fragment): Motion {
    const [{ Body }, body] = [this.Matter, this.#bodies.get(fragment) as MatterBody];
    return {
      ...body.position,
      velocity: times(Body.getVelocity(body), STEPS_PER_SECOND),
      angularVelocity: Body.getAngularVelocity(body) * STEPS_PER_SECOND,
    };
  }

  push(fragment: Fragment, velocity: Point, angularVelocity: number): void {
    const [body, now] = [this.#bodies.get(fragment) as MatterBody, this.motionOf(fragment)];
    this.Matter.Sleeping.set(body, false);
    this.#launch(body, plus(now.velocity, velocity), now.angularVelocity + angularVelocity);
  }

  stop(): void {
    this.#listen("off");
  }

  #make(fragment: Fragment): MatterBody {
    const { body: start, mass, node } = fragment;
    const { isRagdoll } = this.model;
    const body = this.Matter.Body.create({
      label: start.name,
      position: { x: node.x, y: node.y },
      angle: node.rotation,
      vertices: thickened(start.collider),
      density: mass / start.area,
      ...(isRagdoll ? JOINED : FREE),
      collisionFilter: { group: this.#group, category: DEBRIS, mask: ~DEBRIS },
      ...this.binding.body,
    });
    if (isRagdoll) this.Matter.Body.setInertia(body, body.inertia * INERTIA_SHARE);
    this.#launch(body, start.velocity, start.angularVelocity);
    this.#bodies.set(fragment, body);
    this.binding.bind(node as Node, body);
    return body;
  }

  #launch(body: MatterBody, velocity: Point, angularVelocity: number): void {
    this.Matter.Body.setVelocity(body, times(velocity, 1 / STEPS_PER_SECOND));
    this.Matter.Body.setAngularVelocity(body, angularVelocity / STEPS_PER_SECOND);
  }

  #change(action: "add" | "remove", parts: object[]): void {
    this.Matter.Composite[action](this.engine.world as never, parts as never);
  }

  #listen(action: "on" | "off"): void {
    const [listen, engine] = [this.Matter.Events[action], this.engine as never];
    if (this.#ragdoll) listen(engine, "beforeUpdate" as never, this.#beforeStep);
    listen(engine, "afterUpdate" as never, this.#afterStep);
  }

  #resistRolling(): void {
    const [{ Body }, pairs] = [this.Matter, pairsByBody(this.engine)];
    const kept = (1 - ROLLING_LOSS) ** ((this.engine.timing.lastDelta * STEPS_PER_SECOND) / 1000);
    for (const body of this.#bodies.values()) {
      if (pairs.has(body)) Body.setAngularVelocity(body, Body.getAngularVelocity(body) * kept);
    }
  }

  readonly #beforeStep = () => this.#ragdoll?.solveVelocities();

  readonly #afterStep = () => {
    if (this.#ragdoll) this.#ragdoll.solvePositions();
    else this.#resistRolling();
    this.binding.stepped?.();
    this.model.advance(this.engine.timing.lastDelta / 1000);
  };
}
