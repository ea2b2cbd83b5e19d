// What a pose shows, as a list of textured surfaces. It creates no protobuf messages, so it is fast
// enough for every tick.

import { kept } from "../kept.js";
import type { Piece, SpawnPart } from "../messages.js";
import { Mask } from "../playback/masks.js";
import type { Pose } from "../playback/pose.js";
import type { Skeleton } from "../playback/skeleton.js";
import { skinned } from "../playback/skinning.js";
import { PIN_UNIT, type Triangles } from "../poses/pieces.js";
import { type Bones, groupsOf } from "../poses/shares.js";

/** The triangles of a part, or of what a mask or a sever leaves of it. */
export interface Surface {
  /** u0, v0, u1, v1, ... in the part's image. */
  uvs: number[];
  triangles: number[];
  /**
   * For each vertex: the offsets of three of the part's own vertices, and the barycentric weights
   * of the second and third.
   */
  sources?: number[];
  /** The limb that carries it, or most of it. */
  limb: number;
}

/** One part in a drawing. */
export interface Drawn {
  /** Index into `rig.parts`. */
  part: number;
  /** Its place in the draw order. */
  place: number;
  surface: Surface;
  image: string;
  /** 0xRRGGBBAA. */
  color: number;
  /** 0xRRGGBB. */
  dark: number;
  /** The spawned part that it was made from, whose piece has its vertices. Otherwise a pose gives them. */
  source?: SpawnPart;
}

/** Each part's surfaces while no mask cuts it: as one, and by limb. */
const unmasked = new WeakMap<Skeleton | NonNullable<Bones>, WeakMap<Skeleton, Surface[][][]>>();

/** From back to front: what the `taken` bones carry, with each mesh whole or split by limb. */
export function drawnOf(pose: Pose, taken?: Bones, byLimb = false): Drawn[] {
  const { skeleton } = pose;
  const { rig } = skeleton;
  const caches = kept(unmasked, taken ?? skeleton, () => new WeakMap());
  const cache = kept(caches, skeleton, () => [[], []])[Number(byLimb)];
  const drawn: Drawn[] = [];
  const places = rig.slots.length;
  let mask: Mask | undefined;
  for (let place = 0; place < places; place++) {
    const slot = pose.slotAt(place);
    const index = pose.partIn(slot);
    if (index < 0) continue;
    const { isMask, isDrawn, images, triangles } = skeleton.parts[index];
    if (mask && place > mask.end) mask = undefined;
    if (isMask && rig.parts[index].vertexCount > 2) {
      mask ??= new Mask(
        rig.parts[index],
        skinned(pose, index),
        pose.maskEnd(rig.parts[index], place),
      );
    }
    const color = isDrawn ? pose.color(slot, index) : 0;
    if (!(color & 255)) continue;
    const cut = mask?.cut(triangles, skinned(pose, index));
    cache[index] ??= surfacesOf(skeleton, index, taken, byLimb);
    const image = images[pose.sequenceIndex(index)];
    const dark = pose.darkColor(slot);
    for (const surface of cut ? surfacesOf(skeleton, index, taken, byLimb, cut) : cache[index]) {
      drawn.push({ part: index, place, surface, image, color, dark, source: undefined });
    }
  }
  return drawn;
}

/** The part must have its piece. */
export function drawnOfPart(source: SpawnPart): Drawn {
  const { uvs, triangles } = source.piece as Piece;
  return {
    part: source.partIndex,
    place: source.drawOrder,
    surface: { uvs, triangles, sources: undefined, limb: 0 },
    image: source.image,
    color: Number.parseInt(source.color, 16),
    dark: Number.parseInt(source.darkColor || "0", 16),
    source,
  };
}

function surfacesOf(
  { rig }: Skeleton,
  index: number,
  taken: Bones,
  byLimb: boolean,
  mask?: Triangles,
) {
  const part = rig.parts[index];
  const groups = mask?.triangles.length === 0 ? [] : groupsOf(rig, part, taken, byLimb, mask);
  return groups.map(({ limb, cut }): Surface => {
    if (!cut) return { uvs: part.uvs, triangles: part.triangles, sources: undefined, limb };
    const [count, own, sources] = [part.uvs.length / 2, part.triangles, [] as number[]];
    const renumbered: number[] = Array(count + cut.pins.length / 3).fill(-1);
    const triangles = cut.triangles.map((vertex) => {
      if (renumbered[vertex] >= 0) return renumbered[vertex];
      renumbered[vertex] = sources.length / 5;
      if (vertex < count) sources.push(2 * vertex, 0, 0, 0, 0);
      else {
        const pin = 3 * (vertex - count);
        const first = 3 * cut.pins[pin];
        for (let at = first; at < first + 3; at++) sources.push(2 * own[at]);
        sources.push(cut.pins[pin + 1] / PIN_UNIT, cut.pins[pin + 2] / PIN_UNIT);
      }
      return renumbered[vertex];
    });
    return { uvs: resampled(sources, part.uvs), triangles, sources, limb };
  });
}

/** A surface's vertices or uvs, from those of its whole part. */
export function resampled(sources: number[], whole: ArrayLike<number>): number[] {
  const numbers = [];
  for (let at = 0; at < sources.length; at += 5) {
    for (let axis = 0; axis < 2; axis++) {
      const first = whole[sources[at] + axis];
      const toSecond = (whole[sources[at + 1] + axis] - first) * sources[at + 3];
      numbers.push(first + toSecond + (whole[sources[at + 2] + axis] - first) * sources[at + 4]);
    }
  }
  return numbers;
}
