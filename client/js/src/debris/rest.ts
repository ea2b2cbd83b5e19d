import { distance, type Point } from "../poses/geometry.js";
import { otherOf } from "./contacts.js";
import type { MatterBody, MatterModules, MatterPair } from "./matter-types.js";

/** It rests once every corner has stayed within this many pixels, for this long, while it touches something. */
const [REST_PIXELS, REST_MS] = [1.5, 500];

/** Its hinges are twice as stiff after this long on the ground. */
const STIFFENING_MS = 1200;
const MAX_STIFFNESS = 25;

/** After this long in the air, it is limp again. */
const FLIGHT_MS = 200;

/** In pixels a step. A resting body that moves this fast has been struck. */
const WAKING_SPEED = 0.2;

/** Detects when a ragdoll comes to rest. It wakes if it is hit, or if its support moves or is removed. */
export class RestDetector {
  /** Where two corners of each body were when it last moved. */
  #anchors: Point[] = [];
  #stillMs = 0;
  #groundedMs = 0;
  #aloftMs = 0;
  /** A checksum of the positions of the bodies that it came to rest on. */
  #support = 0;

  constructor(private readonly Matter: MatterModules) {}

  get isResting(): boolean {
    return this.#stillMs >= REST_MS;
  }

  /** From 1 up. It grows on the ground, so that swinging limbs and slow slides come to an end. */
  get stiffness(): number {
    return Math.min(1 + (this.#groundedMs / STIFFENING_MS) ** 3, MAX_STIFFNESS);
  }

  wake(): void {
    [this.#stillMs, this.#groundedMs, this.#anchors] = [0, 0, []];
  }

  /** Call it before each step. It returns `isResting`. */
  update(bodies: MatterBody[], pairs: Map<MatterBody, MatterPair[]>, ms: number): boolean {
    const touched = new Set<MatterBody>();
    for (const body of bodies)
      for (const pair of pairs.get(body) ?? []) touched.add(otherOf(pair, body));
    let support = 0;
    for (const { position, angle } of touched) support += position.x + position.y + angle;
    if (!this.isResting) this.#support = support;
    else if (Math.abs(support - this.#support) > REST_PIXELS || bodies.some(this.#isStruck))
      this.wake();
    this.#aloftMs = touched.size ? 0 : this.#aloftMs + ms;
    this.#groundedMs = this.#aloftMs > FLIGHT_MS ? 0 : this.#groundedMs + ms;
    const leeway = REST_PIXELS * Math.sqrt(this.stiffness);
    const corners = bodies.flatMap(({ vertices }) => [vertices[0], vertices[vertices.length >> 1]]);
    const isNear = (corner: Point, at: number) =>
      this.#anchors[at] && distance(corner, this.#anchors[at]) < leeway;
    if (touched.size && corners.every(isNear)) this.#stillMs += ms;
    else [this.#stillMs, this.#anchors] = [0, corners.map(({ x, y }) => ({ x, y }))];
    return this.isResting;
  }

  readonly #isStruck = (body: MatterBody): boolean => {
    const { Body } = this.Matter;
    const { x, y } = Body.getVelocity(body);
    const rim =
      Body.getAngularVelocity(body) * Math.sqrt(body.inverseMass / body.inverseInertia || 0);
    return (
      Math.hypot(x, y, rim) > WAKING_SPEED || Boolean(body.force.x || body.force.y || body.torque)
    );
  };
}
