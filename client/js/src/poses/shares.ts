// Which bones a sever takes, and which areas of a weighted mesh they carry. docs/debris.md has the rules.

import { failure, listed, quoted } from "../errors.js";
import type { Part, Rig, Share } from "../messages.js";
import type { Triangles } from "./pieces.js";

/** Indexes into `rig.bones`. Undefined stands for all of them. */
export type Bones = ReadonlySet<number> | undefined;

/** Some or all of a part. */
export interface Group {
  /** The limb of its first share. */
  limb: number;
  /** Undefined for the whole part. */
  cut?: Triangles;
}

/** A bone and everything attached below it. Without `followsJoints`, only `parent` counts. */
export function bonesBelow({ bones }: Rig, bone: number, followsJoints: boolean): Set<number> {
  const taken = new Set([bone]);
  for (const above of taken) {
    bones.forEach(({ parent, hangsFrom }, index) => {
      if (parent === above || (followsJoints && hangsFrom === above)) taken.add(index);
    });
  }
  return taken;
}

export const carriersOf = ({ shares, bone }: Part) =>
  shares.length ? shares.map((share) => share.bone) : [bone];

/** Refuses bones that carry none of the `wanted` parts, and lists those that carry a `drawn` one. */
export function checkCarries(
  rig: Rig,
  bone: string,
  taken: Set<number>,
  wanted: Part[],
  drawn: Part[],
) {
  if (wanted.some((part) => carriersOf(part).some((each) => taken.has(each)))) return;
  const carriers = new Set(drawn.flatMap(carriersOf));
  const names = rig.bones.filter((_, index) => carriers.has(index)).map(({ name }) => name);
  throw failure(
    "BONE_NOT_FOUND",
    `Bone ${quoted(bone)} carries nothing. These do: ${listed(names, 60)}.`,
  );
}

/** What the `taken` bones carry of a part that `mask` has cut: one group, or one for each limb. */
export function groupsOf(
  rig: Rig,
  part: Part,
  taken: Bones,
  byLimb: boolean,
  mask?: Triangles,
): Group[] {
  const limbOf = (bone: number) => rig.bones[bone]?.limb ?? 0;
  if (!part.shares.length) {
    return !taken || taken.has(part.bone) ? [{ limb: limbOf(part.bone), cut: mask }] : [];
  }
  const groups = new Map<number, Share[]>();
  for (const share of part.shares) {
    if (taken && !taken.has(share.bone)) continue;
    const key = byLimb ? limbOf(share.bone) : 0;
    groups.set(key, [...(groups.get(key) ?? []), share]);
  }
  return [...groups.values()].flatMap((shares) => {
    const limb = limbOf(shares[0].bone);
    if (shares.length === part.shares.length) return { limb, cut: mask };
    const triangles = mask ? masked(part, shares, mask) : shares.flatMap((each) => each.triangles);
    const pins = mask?.pins ?? part.sharePins;
    return triangles.length ? { limb, cut: { pins, triangles, outline: [] } } : [];
  });
}

/** Those of a mask's triangles whose first corner belongs to one of these shares. */
function masked(part: Part, shares: Share[], { pins, triangles }: Triangles): number[] {
  const count = part.uvs.length / 2;
  const owners = Array<Share>(count).fill(part.shares[0]);
  for (const share of part.shares.toReversed()) {
    for (const vertex of share.triangles) owners[vertex] = share;
  }
  return triangles.filter((_, at) => {
    const first = triangles[at - (at % 3)];
    const vertex = first < count ? first : part.triangles[3 * pins[3 * (first - count)]];
    return shares.includes(owners[vertex]);
  });
}
