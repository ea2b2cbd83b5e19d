// One clip in one outfit, as the numbers that a crowd's shader reads. docs/crowds.md has the layout.

import { type Drawn, drawnOf, resampled } from "../drawing/drawn.js";
import { failure, quoted } from "../errors.js";
import type { PageImage } from "../gen/posekiln/v1/pack_pb.js";
import { BlendMode, PartRole } from "../messages.js";
import type { Tracks } from "../packs/clip-tracks.js";
import type { Pack } from "../packs/pack.js";
import { localToModel } from "../playback/local-to-model.js";
import { Pose } from "../playback/pose.js";
import { sample } from "../playback/sample.js";
import type { Outfit, Skeleton } from "../playback/skeleton.js";
import { skinned } from "../playback/skinning.js";
import type { Timeline } from "../playback/timeline.js";
import { BOX_POINTS, type Extent, Limbs } from "./limbs.js";

export const TEXTURE_SIZE = 4096;
export const MAX_TEXELS = TEXTURE_SIZE ** 2;
export const MAX_PAGES = 8;
/** Flags that are added to a piece's page number. */
export const [ADDITIVE, EFFECT] = [MAX_PAGES, 2 * MAX_PAGES];

/** In units: how far a vertex's curve may stray from its true path. */
const TOLERANCE = 0.2;
const MAX_SEGMENTS = 16;
/**
 * While triangles change, as under a mask, a frame gets as many segments as fit in this many
 * triangle corners.
 */
const CUT_CORNERS = 4800;
const MIN_CUT_SEGMENTS = 4;

export class GpuClip {
  /** Two numbers for each texel. Addresses in it count texels from its start. */
  data: Float32Array;
  /** Its address in the crowd's texture. */
  address = 0;
  /** For each sample, the address of each of the equal segments that lead to the next. */
  readonly segments: number[][] = [];
  /** For each sample. */
  readonly limbs: Limbs[] = [];
  /** The most triangle corners that a segment has. */
  corners = 0;
  readonly extent: Extent = { minX: 0, minY: 0, maxX: 0, maxY: 0 };
  /** In units a second: that of the fastest limb. */
  topSpeed = 0;
  #numbers: number[] = [];
  #last?: { drawn: Drawn[]; address: number; count: number };

  constructor(
    private readonly pack: Pack,
    readonly timeline: Timeline,
    readonly outfit: Outfit,
  ) {
    const { clip } = timeline;
    for (let index = 0; index <= clip.loopFrameCount; index++) {
      this.limbs.push(new Limbs(pack, clip, Math.min(index, clip.frameCount - 1), outfit));
      const count = this.#segmentCount(index);
      this.segments.push(Array.from({ length: count }, (_, at) => this.#add(index, at, count)));
      if (this.#numbers.length > 2 * MAX_TEXELS) throw tooLarge(clip.animation);
    }
    this.data = Float32Array.from(this.#numbers);
    [this.#numbers, this.#last] = [[], undefined];
  }

  #pose(index: number, share: number): Pose {
    const pose = new Pose(this.pack.skeleton as Skeleton, this.outfit);
    const point = { index, share: index < this.timeline.clip.loopFrameCount ? share : 0 };
    sample(this.timeline.tracks as Tracks, point, this.outfit, pose.channels);
    localToModel(pose);
    return pose;
  }

  #drawn(pose: Pose): Drawn[] {
    return drawnOf(pose, undefined, true).filter(({ image }) => this.pack.images.has(image));
  }

  #segmentCount(index: number): number {
    if (index === this.timeline.clip.loopFrameCount) return 1;
    const poses = [0, 0.5, 1, 0.25].map((share) => this.#pose(index, share));
    const [drawn, ...later] = poses.slice(0, 3).map((pose) => this.#drawn(pose));
    const [start, middle, end, quarter] = poses.map((pose) => verticesOf(drawn, pose));
    const error = quarter.reduce((worst, exact, at) => {
      const onCurve = (3 * start[at] + 6 * middle[at] - end[at]) / 8;
      return Math.max(worst, Math.abs(onCurve - exact));
    }, 0);
    const corners = drawn.reduce((sum, { surface }) => sum + surface.triangles.length, 0);
    const forCuts = Math.max(Math.floor(CUT_CORNERS / corners), MIN_CUT_SEGMENTS);
    const least = later.every((each) => isSameShape(each, drawn)) ? 1 : forCuts;
    // A parabola's error falls with the cube of its length.
    return Math.min(Math.max(least, Math.ceil(Math.cbrt(error / TOLERANCE))), MAX_SEGMENTS);
  }

  #add(index: number, step: number, steps: number): number {
    const poses = [0, 0.5, 1].map((share) => this.#pose(index, (step + share) / steps));
    // Use the triangles of the segment's middle, which fit it best. The first segment uses those of
    // its start, so that the frame itself is exact.
    const drawn = this.#drawn(poses[step ? 1 : 0]);
    if (!(this.#last && isSameShape(drawn, this.#last.drawn))) this.#last = this.#corners(drawn);
    const boxes = poses.map((pose) => this.limbs[index].boxesIn(pose));
    const vertices = poses.map((pose, at) => boxes[at].concat(this.#bounded(drawn, pose)));
    const rate = (steps * this.pack.rig.fps) / (this.timeline.spanAfter(index) || 1);
    boxes[0].forEach((from, at) => {
      this.topSpeed = Math.max(this.topSpeed, 2 * rate * Math.abs(boxes[2][at] - from));
    });
    const pieces = drawn.flatMap((piece) => this.#piece(piece, poses[0], poses[2]));
    const { address, count } = this.#last;
    const header = [address, count, vertices[0].length / 2, drawn.length];
    return this.#append(header.concat(pieces, ...vertices));
  }

  #bounded(drawn: Drawn[], pose: Pose): number[] {
    const [vertices, { extent }] = [verticesOf(drawn, pose), this];
    for (let at = 0; at < vertices.length; at += 2) {
      extent.minX = Math.min(extent.minX, vertices[at]);
      extent.maxX = Math.max(extent.maxX, vertices[at]);
      extent.minY = Math.min(extent.minY, vertices[at + 1]);
      extent.maxY = Math.max(extent.maxY, vertices[at + 1]);
    }
    return vertices;
  }

  #corners(drawn: Drawn[]) {
    const { images, pages, rig } = this.pack;
    const numbers: number[] = [];
    let first = BOX_POINTS * rig.limbs.length;
    drawn.forEach(({ surface: { triangles, uvs }, image }, piece) => {
      const { x, y, width, height, page } = images.get(image) as PageImage;
      for (const vertex of triangles) {
        const [u, v] = [x + uvs[2 * vertex] * width, y + uvs[2 * vertex + 1] * height];
        numbers.push(first + vertex, piece, u / pages[page].width, v / pages[page].height);
      }
      first += uvs.length / 2;
    });
    this.corners = Math.max(this.corners, numbers.length / 4);
    return { drawn, address: this.#append(numbers), count: numbers.length / 4 };
  }

  #piece({ part, image, surface }: Drawn, start: Pose, end: Pose): number[] {
    const { rig, images } = this.pack;
    const { blendMode, role, slotIndex } = rig.parts[part];
    if (blendMode === BlendMode.MULTIPLY || blendMode === BlendMode.SCREEN) {
      throw failure(
        "INVALID_REQUEST",
        `Animation ${quoted(this.timeline.clip.animation)} shows slot ${quoted(rig.slots[slotIndex])} with the blend mode ${BlendMode[blendMode].toLowerCase()}. A crowd draws only normal and additive parts: change the slot, or use a Figure.`,
      );
    }
    const flags =
      (images.get(image) as PageImage).page +
      (blendMode === BlendMode.ADDITIVE ? ADDITIVE : 0) +
      (role === PartRole.EFFECT ? EFFECT : 0);
    const [first, last] = [start.color(slotIndex, part), end.color(slotIndex, part)];
    const colors = [first >>> 8, last >>> 8, start.darkColor(slotIndex), end.darkColor(slotIndex)];
    return [...colors, (first & 255) / 255, (last & 255) / 255, flags, surface.limb];
  }

  #append(numbers: number[]): number {
    const address = this.#numbers.length / 2;
    for (const number of numbers) this.#numbers.push(number);
    return address;
  }
}

export function tooLarge(animation: string): Error {
  return failure(
    "INVALID_REQUEST",
    `Animation ${quoted(animation)} does not fit in the crowd's texture of ${TEXTURE_SIZE} by ${TEXTURE_SIZE}. Use fewer animations and sets of skins at once, a second crowd, or a lower --fps.`,
  );
}

/** x0, y0, x1, y1, ... with y down. */
function verticesOf(drawn: Drawn[], pose: Pose): number[] {
  const numbers = [];
  for (const { part, surface } of drawn) {
    const whole = skinned(pose, part);
    const vertices = surface.sources ? resampled(surface.sources, whole) : whole;
    for (let at = 0; at < surface.uvs.length; at += 2)
      numbers.push(vertices[at], -vertices[at + 1]);
  }
  return numbers;
}

const isSameShape = (one: Drawn[], other: Drawn[]) =>
  one.length === other.length &&
  one.every(({ surface, image }, at) => surface === other[at].surface && image === other[at].image);
