// How fast each part moves, from the frames on either side.

import { create } from "@bufbuild/protobuf";
import { type FramePose, type Part, type Rig, type SpawnPart, VectorSchema } from "../messages.js";
import {
  carried,
  determinantOf,
  matrixAt,
  matrixOf,
  minus,
  ORIGIN,
  type Point,
  poseOfRow,
  RADIANS,
  wrapped,
} from "./geometry.js";
import { angleOf, jointOf } from "./joints.js";
import type { Snapshot } from "./spawning.js";

/** A point of something rigid, how fast it moves, and how many radians a second the thing turns. */
export interface Motion extends Point {
  velocity: Point;
  angularVelocity: number;
}

interface Located extends Point {
  /** In degrees. */
  rotation: number;
  isMirrored: boolean;
}

/** Gives each unplaced part its mean velocity over the steps that show its slot. */
export function addVelocities(parts: SpawnPart[], rig: Rig, snapshot: Snapshot): void {
  const steps = snapshot.steps().map((ends) => ends.map((frame) => posesOn(frame, rig)));
  for (const spawned of parts) {
    const part = rig.parts[spawned.partIndex];
    const ends = steps.map((step) => step.map((poseOf) => poseOf(part)));
    const [x, y, turn] = meanSpeeds(ends, snapshot).map(Math.fround);
    spawned.velocity = create(VectorSchema, { x, y });
    spawned.angularVelocity = turn;
  }
}

/** The motion of a bone's joint. */
export function boneMotion(rig: Rig, snapshot: Snapshot, bone: number): Motion {
  const located = ({ bones }: FramePose): Located => {
    const matrix = matrixAt(bones, 6 * bone);
    const isMirrored = determinantOf(matrix) < 0;
    return { ...jointOf(rig, bone, matrix), rotation: angleOf(matrix), isMirrored };
  };
  const ends = snapshot.steps().map((step) => step.map(located));
  const [[x, y, turn], now] = [meanSpeeds(ends, snapshot), located(snapshot.frame())];
  return { x: now.x, y: now.y, velocity: { x, y }, angularVelocity: turn * RADIANS };
}

function meanSpeeds(steps: (Located | undefined)[][], { stepsPerSecond }: Snapshot): number[] {
  const sum = { x: 0, y: 0, turn: 0, count: 0 };
  for (const [start, end] of steps) {
    // A part that flips from one frame to the next gets no velocity from that step.
    if (!start || !end || start.isMirrored !== end.isMirrored) continue;
    sum.x += end.x - start.x;
    sum.y += end.y - start.y;
    sum.turn += wrapped(end.rotation - start.rotation);
    sum.count++;
  }
  const rate = stepsPerSecond / Math.max(sum.count, 1);
  return [sum.x * rate, sum.y * rate, sum.turn * rate];
}

/**
 * The steps into and out of a frame, each given by the frame that it starts on. At either end of a
 * loop, the missing step is taken from the clip's other end. The jump back is never used: in a clip
 * that travels, it would give huge velocities.
 */
export function stepsAround(index: number, stepCount: number, loop: boolean): number[] {
  if (loop && stepCount) return [(index - 1 + stepCount) % stepCount, index % stepCount];
  return [index - 1, index].filter((step) => step >= 0 && step < stepCount);
}

/** Gives where a part is, or would be if its slot did not show another one. */
function posesOn(frame: FramePose, { parts }: Rig) {
  const rows = new Map(frame.parts.map((index, row) => [parts[index].slot, row]));
  return (part: Part) => {
    const row = rows.get(part.slot);
    if (row === undefined) return undefined;
    const pose = poseOfRow(frame, row);
    // Both parts are on one bone, so their anchors give the offset between their origins.
    const shift = minus(parts[frame.parts[row]].anchor ?? ORIGIN, part.anchor ?? ORIGIN);
    const { x, y } = carried(matrixOf(pose), shift);
    return { x, y, rotation: pose.rotation, isMirrored: pose.scaleY < 0 };
  };
}
