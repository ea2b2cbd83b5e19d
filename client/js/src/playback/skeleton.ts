// What turns a list of channels into parts. docs/packs.md gives the channels' order.

import { failure, listed, quoted } from "../errors.js";
import type { PackSkeleton } from "../gen/posekiln/v1/pack_pb.js";
import { PartKind, type Rig } from "../messages.js";
import { isDrawn } from "../poses/spawning.js";
import type { Weights } from "./skinning.js";

/** How many channels a bone has, and how many numbers its matrix. */
export const BONE_SIZE = 6;
/** How many colour channels a slot has. */
export const COLOR_SIZE = 7;

// Each outfit caches its frames, so a game that tries many must not keep them all.
const MAX_OUTFITS = 64;

/** The parts, active bones and tracks that a list of worn skins selects. */
export interface Outfit {
  names: readonly string[];
  /** The part that each value of a slot's key channel shows, or -1. */
  parts: Int32Array;
  /** The active bones, each after its parents. */
  bones: Uint32Array;
  /** 1 for each value of a track's condition with which the track applies. */
  applies: Uint8Array;
}

/** What each tick needs of a part. A message has so many fields that V8 keeps them in a hash table. */
export interface PartFacts {
  isDrawn: boolean;
  isMask: boolean;
  /** The attachment's own 0xRRGGBBAA. */
  color: number;
  /** Its one image, or those of its sequence. */
  images: string[];
  /** The channel that chooses among those, or -1. */
  sequence: number;
  triangles: number[];
  /** Made at their first use. */
  weights: Weights | undefined;
}

export class Skeleton {
  /** Where each kind of channel starts. Those from `keysAt` on are discrete. */
  readonly colorsAt: number;
  readonly morphsAt: number;
  readonly keysAt: number;
  readonly orderAt: number;
  readonly sequencesAt: number;
  readonly setup: Float64Array;
  /** One for each of `rig.parts`. */
  readonly parts: PartFacts[];
  /** What a figure wears at first. */
  readonly firstOutfit: Outfit;
  readonly #outfits = new Map<string, Outfit>();

  constructor(
    readonly rig: Rig,
    readonly data: PackSkeleton,
  ) {
    this.colorsAt = BONE_SIZE * rig.bones.length;
    this.morphsAt = this.colorsAt + COLOR_SIZE * rig.slots.length;
    this.keysAt = this.morphsAt + data.morphs.length;
    this.orderAt = this.keysAt + rig.slots.length;
    this.sequencesAt = this.orderAt + rig.slots.length;
    this.setup = Float64Array.from(data.setup);
    this.parts = rig.parts.map((part, at) => {
      const { color, sequence } = data.bindings[at];
      return {
        isDrawn: isDrawn(part),
        isMask: part.kind === PartKind.CLIP,
        color,
        images: part.sequence.length ? part.sequence : [part.image],
        sequence: sequence ? this.sequencesAt + sequence - 1 : -1,
        triangles: part.triangles,
        weights: undefined,
      };
    });
    this.firstOutfit = this.#dressed(rig.skins);
  }

  /** Whether a channel can hold a value. */
  allows(channel: number, value: number): boolean {
    if (channel < this.keysAt) return Number.isFinite(value);
    if (!Number.isInteger(value) || value < 0) return false;
    if (channel < this.orderAt) return value <= this.data.keys.length;
    return channel >= this.sequencesAt || value < this.rig.slots.length;
  }

  outfit(names: readonly string[]): Outfit {
    const key = JSON.stringify(names);
    if (key === JSON.stringify(this.firstOutfit.names)) return this.firstOutfit;
    const outfit = this.#outfits.get(key) ?? this.#dressed(names);
    this.#outfits.delete(key);
    this.#outfits.set(key, outfit);
    const [oldest] = this.#outfits.keys();
    if (this.#outfits.size > MAX_OUTFITS) this.#outfits.delete(oldest);
    return outfit;
  }

  /** The value of a slot's key channel that shows each attachment, by its key's name or its own. */
  keysOf(slot: number): Map<string, number> {
    const { rig, data } = this;
    const keys = new Map<string, number>();
    data.keys.forEach((key, at) => {
      if (key.slot === slot) keys.set(key.name, at + 1);
    });
    for (const skin of data.skins) {
      skin.keys.forEach((key, at) => {
        const part = rig.parts[skin.parts[at]];
        if (data.keys[key].slot === slot && !keys.has(part.name)) keys.set(part.name, key + 1);
      });
    }
    return keys;
  }

  keyOf(slot: number, name: string): number {
    const keys = this.keysOf(slot);
    const key = keys.get(name);
    if (key) return key;
    throw failure(
      "INVALID_REQUEST",
      `Slot ${quoted(this.rig.slots[slot])} has no attachment ${quoted(String(name))}. It has ${listed(keys.keys())}.`,
    );
  }

  #dressed(names: readonly string[]): Outfit {
    const { keys, skins, boneOrder, conditions } = this.data;
    const worn = [0, ...names.map((name) => this.#skin(name))];
    const active = new Set(worn.flatMap((skin) => skins[skin].bones));
    const parts = new Int32Array(1 + keys.length).fill(-1);
    for (const skin of worn.map((index) => skins[index])) {
      const cleared = new Set(skin.clearedSlots);
      keys.forEach(({ slot }, key) => {
        if (cleared.has(slot)) parts[1 + key] = -1;
      });
      skin.keys.forEach((key, at) => {
        parts[1 + key] = active.has(this.rig.parts[skin.parts[at]].bone) ? skin.parts[at] : -1;
      });
    }
    const holding = conditions.map(({ groups }) =>
      groups.every((group) => group.skins.some((skin) => worn.includes(skin))),
    );
    return {
      names: Object.freeze([...names]),
      parts,
      bones: Uint32Array.from(boneOrder.filter((bone) => active.has(bone))),
      applies: Uint8Array.from([true, ...holding], Number),
    };
  }

  #skin(name: string): number {
    const names = this.data.skins.map((skin) => skin.name);
    if (names.includes(name)) return names.lastIndexOf(name);
    throw failure(
      "SKIN_NOT_FOUND",
      `The pack of rig ${quoted(this.rig.name)} has no skin ${quoted(String(name))}. It has ${listed(names.slice(1), 60)}.`,
    );
  }
}
