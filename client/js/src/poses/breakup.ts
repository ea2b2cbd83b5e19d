// What a pose breaks into: limbs, loose pieces, or the two sides of a line.

import { create } from "@bufbuild/protobuf";
import {
  BodySchema,
  CutSiteSchema,
  JointSchema,
  type Rig,
  type SpawnData,
  type SpawnPart,
} from "../messages.js";
import {
  type Body,
  isEffect,
  limbBodies,
  looseBodies,
  placedBody,
  weightedMean,
} from "./bodies.js";
import {
  carried,
  distance,
  flattened,
  type Matrix,
  matrixAt,
  minus,
  type Point,
  times,
} from "./geometry.js";
import { type Joint, jointOf, limbJoints, looseJoints } from "./joints.js";
import { type CutSite, type Line, sideBody, sliced } from "./slicing.js";
import { type PartChoice, partsOf, type Snapshot } from "./spawning.js";

export interface Breakup {
  bodies: Body[];
  /** Those that would make a ragdoll of the bodies. */
  joints: Joint[];
  /** The pieces that are in no body, in skeleton space. They should fade where they are. */
  effects: SpawnPart[];
  /** Where a bone was severed, or where the line cut. */
  cut?: CutSite;
}

export interface BreakupChoice extends PartChoice {
  /** A body for each piece, in place of each limb. A rig with no limbs always gives that. */
  loose?: boolean;
  /** The bone that is severed. `taken` has it and everything attached below it. */
  bone?: number;
  /** In placed space. */
  line?: Line;
}

/** `matrix` places all but the parts, of which `parts` has every one from back to front. */
export function breakupOf(
  rig: Rig,
  snapshot: Snapshot,
  { loose, bone, line, ...choice }: BreakupChoice,
  matrix: Matrix,
): Breakup & { parts: SpawnPart[] } {
  const limbs = line || loose || !rig.limbs.length ? undefined : new Map<SpawnPart, number>();
  const parts = partsOf(rig, snapshot, { ...choice, limbs, pieces: true, noColliders: false });
  const pieces = parts.filter(({ piece }) => piece);
  const place = (body: Body) => placedBody(body, matrix);
  if (line) {
    for (const part of pieces) part.effect = isEffect(rig, part);
    const halves = sliced(rig, parts, line, matrix);
    if (halves) return { ...halves, joints: [], effects: [] };
    const whole = sideBody(rig, pieces);
    return { parts, bodies: whole ? [place(whole)] : [], joints: [], effects: whole ? [] : pieces };
  }
  const bodies = (limbs ? limbBodies(rig, snapshot, limbs) : looseBodies(pieces)).map(place);
  const carriedParts = new Set(bodies.flatMap((body) => body.parts));
  const effects = pieces.filter((part) => !carriedParts.has(part));
  for (const part of effects) part.effect = true;
  const { bones } = snapshot.frame();
  const matrixOf = (index: number) => matrixAt(bones, 6 * index);
  const joints = limbs
    ? limbJoints(rig, bodies, matrixOf, matrix)
    : looseJoints(rig, bodies, matrix);
  const isCut = bone !== undefined && bodies.length && bones.length;
  const cut = isCut
    ? severSite(carried(matrix, jointOf(rig, bone, matrixOf(bone))), bodies)
    : undefined;
  return { parts, bodies, joints, effects, cut };
}

function severSite(joint: Point, bodies: Body[]): CutSite {
  const center = weightedMean(
    bodies,
    bodies.map(({ area }) => area),
  );
  const reach = distance(center, joint);
  const direction = reach ? times(minus(center, joint), 1 / reach) : { x: 1, y: 0 };
  return { ...joint, direction, length: 0 };
}

/** Writes a breakup into a spawn that holds its parts, as the server would. */
export function addBreakup(spawn: SpawnData, { bodies, joints, cut }: Breakup, moves: boolean) {
  const { fround } = Math;
  const rounded = ({ x, y }: Point) => ({ x: fround(x), y: fround(y) });
  spawn.limbs = bodies.map((body) =>
    create(BodySchema, {
      name: body.name,
      limb: body.limb,
      parts: body.parts.map((part) => spawn.parts.indexOf(part)),
      part: spawn.parts.indexOf(body.part),
      ...rounded(body),
      collider: flattened(body.collider),
      area: fround(body.area),
      velocity: moves ? rounded(body.velocity) : undefined,
      angularVelocity: moves ? fround(body.angularVelocity) : 0,
    }),
  );
  spawn.joints = joints.map((joint) =>
    create(JointSchema, {
      child: bodies.indexOf(joint.child),
      parent: bodies.indexOf(joint.parent),
      ...rounded(joint),
      minAngle: fround(joint.minAngle),
      maxAngle: fround(joint.maxAngle),
    }),
  );
  if (!cut) return;
  const [direction, length] = [rounded(cut.direction), fround(cut.length)];
  spawn.cut = create(CutSiteSchema, { ...rounded(cut), direction, length });
}
