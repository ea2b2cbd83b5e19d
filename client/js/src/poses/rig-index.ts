// Finds clips, frames and bones in a rig, and says what does exist when they are not there.

import { failure, listed, quoted, type Reason } from "../errors.js";
import type { Clip, Rig } from "../messages.js";
import { type NamedFrame, SpriteNames } from "./sprite-names.js";

// In frames. A time that a game held as a float32 can fall just short of its frame.
export const TIME_SLACK = 0.001;

/** Names a frame by at most one of `frame`, `time` and `spriteName`. With none, it is frame 0. */
export interface Moment {
  /** The clip. It can be left out when `spriteName` holds it. */
  animation?: string;
  /** The frame's index. */
  frame?: number;
  /** Seconds from the clip's start. */
  time?: number;
  /** The name of the sprite on screen, such as "hero/run_07.png". */
  spriteName?: string;
  /** A frame or time past the end wraps round, and velocities come from the clip's other end. */
  loop?: boolean;
}

export class RigIndex {
  readonly #rig: Rig;
  readonly #clips: Map<string, Clip>;
  readonly #bones: string[];
  #spriteNames?: SpriteNames;

  constructor(rig: Rig) {
    this.#rig = rig;
    this.#bones = rig.bones.map(({ name }) => name);
    this.#clips = new Map(rig.clips.map((clip) => [clip.animation, clip]));
  }

  clip(animation: string): Clip {
    const clip = this.#clips.get(animation);
    if (clip) return clip;
    throw failure(
      "ANIMATION_NOT_FOUND",
      `Rig ${quoted(this.#rig.name)} has no animation ${quoted(animation)}. It has ${listed(this.#clips.keys())}.`,
    );
  }

  locate({ animation = "", frame, time, spriteName, loop }: Moment): [clip: Clip, index: number] {
    if ([frame, time, spriteName].filter((each) => each !== undefined).length > 1) {
      throw failure("INVALID_REQUEST", "Give only one of frame, time and spriteName.");
    }
    if (spriteName !== undefined) return this.#locateSprite(spriteName, animation);
    const clip = this.clip(animation);
    const asked = time === undefined ? `Frame ${frame}` : `Time ${time} s`;
    const index = time === undefined ? (frame ?? 0) : Math.floor(time * this.#rig.fps + TIME_SLACK);
    if (!Number.isInteger(index)) {
      const wanted = time === undefined ? "whole" : "finite";
      throw failure("INVALID_REQUEST", `${asked} is not a ${wanted} number.`);
    }
    return this.#inside(clip, loop && index >= 0 ? index % clip.loopFrameCount : index, asked);
  }

  bone(name: string): number {
    return this.#indexIn(this.#bones, "bone", name, "BONE_NOT_FOUND");
  }

  slot(name: string): number {
    return this.#indexIn(this.#rig.slots, "slot", name, "INVALID_REQUEST");
  }

  #indexIn(names: string[], kind: string, name: string, reason: Reason): number {
    const index = names.indexOf(name);
    if (index >= 0) return index;
    const lack = `has no ${kind} ${quoted(name)}. It has ${listed(names, 60)}.`;
    throw failure(reason, `Rig ${quoted(this.#rig.name)} ${lack}`);
  }

  spriteNumber(sprite: string, animation = ""): NamedFrame {
    if (animation) this.clip(animation);
    this.#spriteNames ??= new SpriteNames(this.#rig);
    return this.#spriteNames.find(sprite, animation);
  }

  #locateSprite(sprite: string, animation: string): [Clip, number] {
    const found = this.spriteNumber(sprite, animation);
    const index = found.number - this.#rig.firstFrameNumber;
    return this.#inside(this.clip(found.animation), index, `The sprite ${quoted(sprite)}`);
  }

  #inside(clip: Clip, index: number, asked: string): [Clip, number] {
    if (index >= 0 && index < clip.frameCount) return [clip, index];
    const { fps, firstFrameNumber } = this.#rig;
    const last = clip.frameCount - 1;
    const inside = `0 to ${last}, at 0 to ${Number((last / fps).toPrecision(4))} s`;
    const numbering = firstFrameNumber ? ` Its sprites count from ${firstFrameNumber}.` : "";
    throw failure(
      "FRAME_OUT_OF_RANGE",
      `${asked} is outside ${quoted(clip.animation)}, which has ${clip.frameCount} frames: ${inside}.${numbering}`,
    );
  }
}
