// JavaScript gives no error for a read past an array's end, so a pack's indexes are checked up
// front.

import type { PackIndex } from "../gen/posekiln/v1/pack_pb.js";
import type { FramePose, Part, Rig } from "../messages.js";
import type { Triangles } from "../poses/pieces.js";
import { isDrawn } from "../poses/spawning.js";

const MAX_FRAMES = 1_000_000;

export const frameCountOf = ({ clips }: Rig) =>
  clips.reduce((sum, { frameCount }) => sum + frameCount, 0);

export function isSoundIndex(rig: Rig, { pages, images }: PackIndex): boolean {
  return (
    rig.fps > 0 &&
    rig.fps < Infinity &&
    frameCountOf(rig) <= MAX_FRAMES &&
    rig.clips.every((clip) => clip.loopFrameCount > 0 && clip.loopFrameCount <= clip.frameCount) &&
    rig.parts.every((part) => (part.parentPart ?? 0) < rig.parts.length) &&
    (!rig.hasPieces || rig.parts.filter(isDrawn).every(isSoundPiece)) &&
    areSoundLimbs(rig) &&
    pages.every(({ file }) => /[^.]/.test(file) && !/[/\\:]/.test(file)) &&
    images.every(({ page }) => page < pages.length)
  );
}

export function isSoundFrame(rig: Rig, frame: FramePose): boolean {
  const { drawOrder, x, y, rotation, scaleX, scaleY, shear, color, darkColor } = frame;
  const parts = frame.parts.map((index) => rig.parts[index]);
  const columns = [drawOrder, x, y, rotation, scaleX, scaleY, shear, color];
  return (
    parts.every(Boolean) &&
    columns.every(({ length }) => length === parts.length) &&
    frame.bones.length === (rig.limbs.length ? 6 * rig.bones.length : frame.bones.length) &&
    [0, parts.length].includes(darkColor.length) &&
    frame.vertices.length === parts.reduce((sum, { vertexCount }) => sum + 2 * vertexCount, 0) &&
    parts.every(({ sequence: { length } }, row) => !length || frame.sequenceIndex[row] < length) &&
    frame.cuts.every((cut) => cut.row < parts.length && isSoundCut(parts[cut.row], cut))
  );
}

function areSoundLimbs({ limbs, bones, parts }: Rig): boolean {
  const isLimb = (limb: number) => !limbs.length || limb < limbs.length;
  return (
    limbs.every(({ bone, parent = -1 }, at) => bone < bones.length && parent < at) &&
    bones.every(({ limb, hangsFrom = 0 }) => isLimb(limb) && hangsFrom < bones.length) &&
    parts.every((part) =>
      part.shares.every(
        ({ bone, triangles }) =>
          bone < bones.length && isSoundCut(part, { pins: part.sharePins, triangles, outline: [] }),
      ),
    )
  );
}

function isSoundPiece(part: Part): boolean {
  const { uvs, vertexCount, transform, triangles, outline } = part;
  return (
    (vertexCount ? uvs.length === 2 * vertexCount : transform !== undefined || !uvs.length) &&
    areTriangles(triangles, Math.floor(uvs.length / 2)) &&
    arePins(outline, part)
  );
}

function isSoundCut(part: Part, { pins, triangles, outline }: Triangles): boolean {
  const vertexCount = Math.floor(part.uvs.length / 2) + pins.length / 3;
  return arePins(pins, part) && arePins(outline, part) && areTriangles(triangles, vertexCount);
}

function areTriangles(indexes: number[], vertexCount: number): boolean {
  return indexes.length % 3 === 0 && indexes.every((index) => index < vertexCount);
}

function arePins(pins: number[], { triangles }: Part): boolean {
  const isTriangle = (index: number) => index >= 0 && 3 * index < triangles.length;
  return pins.length % 3 === 0 && pins.every((number, at) => at % 3 > 0 || isTriangle(number));
}
