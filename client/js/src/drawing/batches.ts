// Joins what a pose shows into the few meshes that a renderer needs.

import { kept } from "../kept.js";
import type { BlendMode, Piece } from "../messages.js";
import type { Pack } from "../packs/pack.js";
import type { Pose } from "../playback/pose.js";
import { skinned } from "../playback/skinning.js";
import type { Matrix } from "../poses/geometry.js";
import { type Drawn, resampled } from "./drawn.js";

/** Neighbours in the draw order that are painted alike, as one mesh. */
export interface Batch extends Topology {
  members: Drawn[];
  /** Index into `Pack.pages`. */
  page: number;
  blendMode: BlendMode;
  /** 0xRRGGBB. */
  light: number;
  /** 0xRRGGBB, the dark half of a two-colour tint. 0 changes nothing. */
  dark: number;
  /** From 0 to 1. */
  alpha: number;
  /** x0, y0, x1, y1, ... */
  positions: Float32Array;
}

/** Batches of the same surfaces share these arrays, which tells a renderer that it can keep them. */
interface Topology {
  /** u0, v0, u1, v1, ... from 0 to 1 across the page, from its top left. */
  uvs: Float32Array;
  indices: Uint32Array;
}

/** The topology of each list of surfaces, as a tree with a level for each surface and its image. */
interface TopologyNode {
  topology?: Topology;
  next?: WeakMap<object, TopologyNode>;
}

const topologies = new WeakMap<Pack, TopologyNode>();

/**
 * Groups surfaces into batches, whose positions `fill` writes later. `splits` can keep two
 * neighbours apart. A part whose image is on no page is left out.
 */
export function batchesOf(
  pack: Pack,
  drawn: Drawn[],
  splits?: (one: Drawn, next: Drawn) => boolean,
) {
  const runs: Drawn[][] = [];
  const { images, rig } = pack;
  let last: Drawn | undefined;
  for (const next of drawn) {
    if (!images.has(next.image)) continue;
    const joins =
      last?.color === next.color &&
      last.dark === next.dark &&
      rig.parts[last.part].blendMode === rig.parts[next.part].blendMode &&
      images.get(last.image)?.page === images.get(next.image)?.page &&
      !splits?.(last, next);
    if (joins) runs[runs.length - 1].push(next);
    else runs.push([next]);
    last = next;
  }
  return runs.map((members): Batch => {
    const [{ part, image, color, dark }, { uvs, indices }] = [
      members[0],
      topologyOf(pack, members),
    ];
    return {
      members,
      page: images.get(image)?.page ?? 0,
      blendMode: rig.parts[part].blendMode,
      light: color >>> 8,
      dark,
      alpha: (color & 255) / 255,
      positions: new Float32Array(uvs.length),
      uvs,
      indices,
    };
  });
}

/** Writes a batch's positions, taken from skeleton space through a matrix. */
export function fill({ members, positions }: Batch, pose: Pose | undefined, matrix: Matrix): void {
  const { a, b, c, d, tx, ty } = matrix;
  let end = 0;
  for (const { part, surface, source } of members) {
    const whole = source ? (source.piece as Piece).vertices : skinned(pose as Pose, part);
    const vertices = surface.sources ? resampled(surface.sources, whole) : whole;
    for (let at = 0; at < surface.uvs.length; at += 2) {
      positions[end++] = a * vertices[at] + c * vertices[at + 1] + tx;
      positions[end++] = b * vertices[at] + d * vertices[at + 1] + ty;
    }
  }
}

function topologyOf(pack: Pack, members: Drawn[]): Topology {
  const child = (node: TopologyNode, key: object) => {
    node.next ??= new WeakMap();
    return kept(node.next, key, (): TopologyNode => ({}));
  };
  let node = kept(topologies, pack, (): TopologyNode => ({}));
  for (const { surface, image, part, source } of members) {
    // An uncut piece of a stored frame has the same triangles on every frame, but a new surface.
    const own = pack.rig.parts[part];
    const isWhole =
      source && isSame(surface.triangles, own.triangles) && isSame(surface.uvs, own.uvs);
    node = child(child(node, isWhole ? own : surface), pack.images.get(image) as object);
  }
  node.topology ??= joined(pack, members);
  return node.topology;
}

function joined({ images, pages }: Pack, members: Drawn[]): Topology {
  const total = (field: "uvs" | "triangles") =>
    members.reduce((sum, { surface }) => sum + surface[field].length, 0);
  const [uvs, indices] = [new Float32Array(total("uvs")), new Uint32Array(total("triangles"))];
  let [uvEnd, indexEnd] = [0, 0];
  for (const { surface, image: name } of members) {
    const image = images.get(name);
    if (!image) continue;
    const { width, height } = pages[image.page];
    for (const index of surface.triangles) indices[indexEnd++] = uvEnd / 2 + index;
    for (let at = 0; at < surface.uvs.length; at += 2) {
      uvs[uvEnd++] = (image.x + surface.uvs[at] * image.width) / width;
      uvs[uvEnd++] = (image.y + surface.uvs[at + 1] * image.height) / height;
    }
  }
  return { uvs, indices };
}

const isSame = (one: number[], other: number[]) =>
  one.length === other.length && one.every((number, at) => number === other[at]);
