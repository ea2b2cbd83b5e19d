// Makes a pose from a clock's entries, with the game's overrides, aims and root motion.

import { minus, ORIGIN, type Point } from "../poses/geometry.js";
import { blend } from "./blend.js";
import type { Entry } from "./clock.js";
import { localToModel } from "./local-to-model.js";
import { Pose } from "./pose.js";
import { type SamplePoint, sample } from "./sample.js";
import { COLOR_SIZE, type Outfit, type Skeleton } from "./skeleton.js";

export class Mixer {
  outfit: Outfit;
  /** The value of each overridden slot's key channel. */
  readonly attachments = new Map<number, number>();
  /** Each overridden slot's 0xRRGGBBAA. */
  readonly colors = new Map<number, number>();
  /** What the clips gave each of those slots in the latest pose. */
  readonly clipColors = new Map<number, number>();
  /** Points in skeleton space, by bone. */
  readonly aims = new Map<number, Point>();
  /** The bone whose movement is removed from the pose, or -1. */
  rootBone = -1;
  /** Multiplies that movement. */
  rootAxes: Point = { x: 1, y: 1 };
  #scratch?: { below: Float64Array; target: Float64Array; alone: Pose };

  constructor(readonly skeleton: Skeleton) {
    this.outfit = skeleton.firstOutfit;
  }

  /** Whether the game has changed nothing but the skins. */
  get isUntouched(): boolean {
    return !(this.attachments.size || this.colors.size || this.aims.size) && this.rootBone < 0;
  }

  /** With `lead`, in frames, every track runs on by that much, for measuring velocities. */
  evaluate(pose: Pose, layers: Entry[][], steps: boolean, lead = 0): Pose {
    const { skeleton } = this;
    const { channels } = pose;
    pose.outfit = this.outfit;
    if (layers[0][0].weight < 1) channels.set(skeleton.setup);
    for (let layer = 0; layer < layers.length; layer++) {
      if (layer && layers[layer].length) this.#room.below.set(channels);
      for (const entry of layers[layer]) {
        const { weight } = entry;
        const target = weight === 1 && !layer ? channels : this.#room.target;
        if (entry.fixed) target.set(entry.fixed);
        else if (!layer) this.#sample(entry, steps, lead, target);
        else this.#sampleOver(entry, steps, entry.hasHalted ? 0 : lead, target);
        if (weight < 1) {
          entry.turns ??= new Float64Array(skeleton.rig.bones.length);
          blend(skeleton, channels, target, weight, lead ? entry.turns.slice() : entry.turns);
        } else if (layer) channels.set(target);
      }
    }
    this.#override(channels);
    localToModel(pose, this.rootBone < 0 ? ORIGIN : this.#origin(layers[0], steps), this.aims);
    return pose;
  }

  /** How far the root bone goes in an entry's own clip between two of its moments, by `share`. */
  travel({ timeline }: Entry, from: SamplePoint, to: SamplePoint, share: number): Point {
    const [start, end] = [from, to].map((point) => {
      const { alone } = this.#room;
      alone.outfit = this.outfit;
      alone.channels.set(this.skeleton.setup);
      if (timeline?.tracks) sample(timeline.tracks, point, this.outfit, alone.channels);
      localToModel(alone);
      const { tx, ty } = alone.matrix(this.rootBone);
      return { x: tx * share * this.rootAxes.x, y: ty * share * this.rootAxes.y };
    });
    return minus(end, start);
  }

  get #room() {
    const { setup } = this.skeleton;
    this.#scratch ??= {
      below: setup.slice(),
      target: setup.slice(),
      alone: new Pose(this.skeleton, this.outfit),
    };
    return this.#scratch;
  }

  #sample(entry: Entry, steps: boolean, lead: number, channels: Float64Array): void {
    const { timeline, position, loop, rate } = entry;
    channels.set(this.skeleton.setup);
    if (!timeline?.tracks) return;
    const { tracks, length, clip } = timeline;
    const point = timeline.pointAt(position, loop, steps);
    sample(tracks, point, this.outfit, channels);
    if (!lead || !length) return;
    const index = Math.min(point.index, clip.loopFrameCount - 1);
    const further = channels.slice();
    sample(
      tracks,
      { index, share: (rate * lead) / timeline.spanAfter(index) },
      this.outfit,
      further,
    );
    const base = channels.slice();
    sample(tracks, { index, share: 0 }, this.outfit, base);
    for (let at = 0; at < channels.length; at++) channels[at] += further[at] - base[at];
  }

  /** The layers below, with what an entry's clip changes. */
  #sampleOver(entry: Entry, steps: boolean, lead: number, channels: Float64Array): void {
    const [{ below, alone }, { setup }, tracks] = [
      this.#room,
      this.skeleton,
      entry.timeline?.tracks,
    ];
    channels.set(below);
    if (!tracks) return;
    const own = alone.channels;
    this.#sample(entry, steps, lead, own);
    for (const channel of tracks.changed) channels[channel] = own[channel];
    for (const channel of tracks.added)
      channels[channel] = below[channel] + own[channel] - setup[channel];
  }

  #override(channels: Float64Array): void {
    const { keysAt, colorsAt } = this.skeleton;
    if (this.attachments.size) {
      for (const [slot, key] of this.attachments) channels[keysAt + slot] = key;
    }
    if (!this.colors.size) return;
    for (const [slot, color] of this.colors) {
      let before = 0;
      for (let byte = 0, at = colorsAt + COLOR_SIZE * slot; byte < 4; byte++, at++) {
        before = (before << 8) | Math.round(Math.max(0, Math.min(channels[at], 255)));
        channels[at] = (color >>> (24 - 8 * byte)) & 255;
      }
      this.clipColors.set(slot, before >>> 0);
    }
  }

  #origin(entries: Entry[], steps: boolean): Point {
    let origin = ORIGIN;
    for (const entry of entries) {
      const point = entry.timeline?.pointAt(entry.position, entry.loop, steps);
      if (point) origin = minus(origin, this.travel(entry, START, point, shareOf(entry, entries)));
    }
    return origin;
  }
}

const START: SamplePoint = { index: 0, share: 0 };

/** How much of its layer's pose an entry makes, from 0 to 1. */
export function shareOf(entry: Entry, entries: Entry[]): number {
  const newer = entries.slice(entries.indexOf(entry) + 1);
  return newer.reduce((share, { weight }) => share * (1 - weight), entry.weight);
}
