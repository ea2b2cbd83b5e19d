// Turns a player's current pose into the bodies and pieces that debris starts with.

import { create } from "@bufbuild/protobuf";
import { type Drawn, drawnOf, drawnOfPart } from "../drawing/drawn.js";
import { failure } from "../errors.js";
import { once } from "../kept.js";
import { PartRole, type SpawnPart, SpawnPartSchema } from "../messages.js";
import type { Pack } from "../packs/pack.js";
import { frameOf } from "../playback/frames.js";
import type { Player } from "../playback/player.js";
import type { Pose } from "../playback/pose.js";
import { type Body, looseBodies, placedBody } from "../poses/bodies.js";
import { type Breakup, breakupOf } from "../poses/breakup.js";
import {
  combined,
  determinantOf,
  IDENTITY,
  inverted,
  type Matrix,
  matrixAt,
  type Point,
} from "../poses/geometry.js";
import { bodiesByLimb, type Joint, limbJoints, looseJoints } from "../poses/joints.js";
import type { Bones } from "../poses/shares.js";
import type { CutSite, Line } from "../poses/slicing.js";
import type { Snapshot } from "../poses/spawning.js";
import { type DebrisSettings, type ShatterOptions, settingsOf } from "./options.js";

/** A piece of debris, and how it moves. */
export interface StartingPiece {
  drawn: Drawn;
  /** The index of the body that carries it. -1 for an effect that stays where it is. */
  body: number;
  fades: boolean;
}

/** Debris at the moment of the swap. */
export interface DebrisStart {
  pack: Pack;
  settings: DebrisSettings;
  /** The clip's playback speed. */
  speed: number;
  /** From skeleton space to that of the bodies. */
  matrix: Matrix;
  bodies: Body[];
  /** Undefined unless it is a ragdoll. */
  joints?: Joint[];
  cut?: CutSite;
  isSlice: boolean;
  /** From back to front. */
  pieces: StartingPiece[];
  /** What the pieces are skinned from, unless they have their own vertices. */
  pose?: Pose;
  /** Nothing solid shows. The one body is a speck, which only holds the effects until they have faded. */
  isAllEffects: boolean;
  /** The bones whose parts are in the debris. */
  taken: Bones;
  /** By slot: the animated colour of each slot whose colour the game has overridden. */
  clipColors: Map<number, number>;
}

/** Returns undefined if `line` misses the figure. `remaining` has the bones that the figure still has. */
export function debrisStartOf(
  player: Player,
  matrix: Matrix,
  options: ShatterOptions,
  remaining?: Bones,
  line?: Line,
): DebrisStart | undefined {
  const [{ pack }, settings, { loose, ragdoll }] = [player, settingsOf(options), options];
  if (!(Math.abs(determinantOf(matrix)) > 0)) {
    throw failure("INVALID_PLACEMENT", "A figure with a scale of 0 cannot break into bodies.");
  }
  const choice = pack.choiceOf({ bone: options.bone, velocities: true }, true);
  const below = choice.taken && [...choice.taken].filter((bone) => remaining?.has(bone) ?? true);
  const taken = below ? new Set(below) : remaining;
  const hasLimbs = !loose && !line && pack.rig.limbs.length > 0;
  const pose = hasLimbs ? player.pose?.copy() : undefined;
  const frame = taken || line ? undefined : pose ? player.nearestFrame() : player.exactFrame();
  let breakup: Breakup & { parts?: SpawnPart[] };
  if (frame && pose) breakup = carriedLimbs(player, frame, pose, matrix, ragdoll);
  else if (frame && !hasLimbs) {
    const bodies = pack.breakup(frame, true).bodies.map((body) => placedBody(body, matrix));
    breakup = { bodies, joints: ragdoll ? looseJoints(pack.rig, bodies, matrix) : [], effects: [] };
  } else
    breakup = breakupOf(pack.rig, player.snapshot(), { ...choice, taken, loose, line }, matrix);
  const { bodies, cut } = breakup;
  if (line && !cut) return undefined;
  const joints = ragdoll && !line ? breakup.joints : undefined;
  const pieces = pose ? posedPieces(pose, bodies, taken, Boolean(joints)) : spawnedPieces(breakup);
  const isAllEffects = !bodies.length && pieces.length > 0;
  if (isAllEffects) bodies.push(placedBody(looseBodies([create(SpawnPartSchema)])[0], matrix));
  const colors = player.mixer?.colors;
  const clipColors = new Map(
    [...(player.mixer?.clipColors ?? [])].filter(([slot]) => colors?.has(slot)),
  );
  const speed = player.speed || 1;
  return {
    pack,
    settings,
    speed,
    matrix,
    bodies,
    joints,
    cut,
    isSlice: Boolean(line),
    pieces,
    pose,
    taken,
    clipColors,
    isAllEffects,
  };
}

/**
 * The cached limbs of the nearest frame, each moved as its bone has moved since. Their exact parts are
 * slow to make and seldom wanted, so they are made on request.
 */
function carriedLimbs(
  player: Player,
  frame: Snapshot,
  pose: Pose,
  matrix: Matrix,
  ragdoll = false,
) {
  const [{ pack }, { bones }] = [player, frame.frame()];
  const { rig } = pack;
  const now = player.exactFrame() ?? { ...frame, frame: once(() => frameOf(pose)) };
  const exact = ({ limb }: Body) => pack.breakup(now).bodies.find((body) => body.limb === limb);
  const bodies = pack.breakup(frame).bodies.map((body) => {
    const { bone } = rig.limbs[body.limb as number];
    const moved = combined(pose.matrix(bone), inverted(matrixAt(bones, 6 * bone)));
    const growth = determinantOf(moved);
    const placed = placedBody(
      body,
      combined(matrix, growth > 0 && growth < Infinity ? moved : IDENTITY),
    );
    return now === frame ? placed : new LazyBody(placed, () => exact(body) ?? body);
  });
  const joints = ragdoll ? limbJoints(rig, bodies, (bone) => pose.matrix(bone), matrix) : [];
  return { bodies, joints, effects: [] };
}

/** A body whose parts are those of another, which is made only if they are read. */
class LazyBody implements Body {
  name: string;
  limb?: number;
  x: number;
  y: number;
  collider: Point[];
  area: number;
  velocity: Point;
  angularVelocity: number;
  readonly #exact: () => Body;

  constructor(body: Body, exact: () => Body) {
    this.name = body.name;
    this.limb = body.limb;
    this.x = body.x;
    this.y = body.y;
    this.collider = body.collider;
    this.area = body.area;
    this.velocity = body.velocity;
    this.angularVelocity = body.angularVelocity;
    this.#exact = exact;
  }

  get parts() {
    return this.#exact().parts;
  }

  get part() {
    return this.#exact().part;
  }
}

/** A ragdoll keeps its meshes whole, so that they bend. */
function posedPieces(
  pose: Pose,
  bodies: Body[],
  taken: Bones,
  isRagdoll: boolean,
): StartingPiece[] {
  const { rig } = pose.skeleton;
  const byLimb = bodiesByLimb(rig, bodies);
  return drawnOf(pose, taken, !isRagdoll).map((drawn) => {
    const [{ role, shares }, { limb }] = [rig.parts[drawn.part], drawn.surface];
    const hasBody = bodies[byLimb[limb]]?.limb === limb || (isRagdoll && shares.length > 1);
    const fades = role === PartRole.EFFECT || !hasBody;
    return { drawn, body: fades ? -1 : byLimb[limb], fades };
  });
}

function spawnedPieces({ bodies, parts }: Breakup & { parts?: SpawnPart[] }): StartingPiece[] {
  const owners = new Map(
    bodies.flatMap((body, at) => body.parts.map((part) => [part, at] as const)),
  );
  return (parts ?? [...owners.keys()]).map((part) => {
    return { drawn: drawnOfPart(part), body: owners.get(part) ?? -1, fades: part.effect };
  });
}
