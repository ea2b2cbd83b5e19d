// Types for the parts of Matter that are used. They fit both Phaser's copy and the matter-js package.

import type { Point } from "../poses/geometry.js";

export interface MatterBody {
  position: Point;
  angle: number;
  mass: number;
  inertia: number;
  inverseMass: number;
  inverseInertia: number;
  isStatic: boolean;
  force: Point;
  torque: number;
  frictionAir: number;
  vertices: Point[];
  collisionFilter: { group?: number };
}

export interface MatterPair {
  isActive: boolean;
  isSensor: boolean;
  collision: { normal: Point } & Record<"bodyA" | "bodyB" | "parentA" | "parentB", MatterBody>;
}

export interface MatterEngine {
  world: unknown;
  gravity: Point & { scale: number };
  timing: { lastDelta: number; timestamp: number };
  pairs: { list: MatterPair[] };
}

export interface MatterModules {
  Body: {
    create(options: object): MatterBody;
    nextGroup(isNonColliding: boolean): number;
    getVelocity(body: MatterBody): Point;
    getAngularVelocity(body: MatterBody): number;
    setVelocity(body: MatterBody, velocity: Point): void;
    setAngularVelocity(body: MatterBody, velocity: number): void;
    setPosition(body: MatterBody, position: Point): void;
    setInertia(body: MatterBody, inertia: number): void;
    setAngle(body: MatterBody, angle: number): void;
  };
  Constraint: { create(options: object): { stiffness: number } };
  Composite: Record<"add" | "remove", (world: never, parts: never) => unknown>;
  Events: Record<"on" | "off", (engine: never, name: never, listener: () => void) => unknown>;
  Sleeping: { set(body: MatterBody, isSleeping: boolean): void };
  Vertices: { contains(vertices: Point[], point: Point): boolean };
}

/** Matter counts velocities by steps of this rate, whatever its own. */
export const STEPS_PER_SECOND = 60;
