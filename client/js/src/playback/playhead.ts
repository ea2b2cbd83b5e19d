// The half of `Player` that keeps time. It needs no bones, so it serves every pack format.

import { checkFinite, failure, quoted } from "../errors.js";
import type { Event } from "../messages.js";
import type { Pack } from "../packs/pack.js";
import { Clock, Entry } from "./clock.js";
import type { Timeline } from "./timeline.js";

const MAX_LAYER = 31;

export interface StopOptions {
  /** From 0, the default, to 31. A layer above 0 changes only what its clip changes. */
  layer?: number;
  /** Seconds over which the current pose fades out. 0 by default. */
  fade?: number;
}

export interface PlayOptions extends StopOptions {
  /** True by default. Otherwise the clip halts at its end. */
  loop?: boolean;
  /** Where to begin. By default that is the start, or the end at a negative speed. */
  frame?: number;
  /** On layer 0 it sets the player's `speed`. On another, it multiplies that. */
  speed?: number;
  /** True by default. With false, a clip that is playing already goes on. */
  restart?: boolean;
}

export abstract class Playhead {
  onEvent?: (event: Event) => void;
  /** Called each time that a looping clip starts again. */
  onLoop?: (animation: string, layer: number) => void;
  /** Called when a clip that does not loop has reached its end. */
  onComplete?: (animation: string, layer: number) => void;
  /** Grows whenever the pose may have changed. */
  revision = 0;
  protected readonly clock: Clock;
  #pack: Pack;
  #smooth = true;

  constructor(pack: Pack) {
    this.#pack = pack;
    this.clock = new Clock(halted(pack.timeline(pack.rig.clips[0].animation), 0), {
      event: (event) => this.onEvent?.(event),
      loop: (animation, layer) => this.onLoop?.(animation, layer),
      complete: (animation, layer) => this.onComplete?.(animation, layer),
      moved: (entry, from) => this.moved(entry, from),
      changed: () => this.revision++,
    });
  }

  get pack(): Pack {
    return this.#pack;
  }

  /**
   * Setting another pack continues from the same time, and keeps the clips, slots and bones that it
   * also has.
   */
  set pack(pack: Pack) {
    const [{ clock }, old] = [this, this.#pack];
    const has = (name = "") => pack.rig.clips.some(({ animation }) => animation === name);
    const layers = pack.skeleton ? clock.layers : [[this.current]];
    const [first, current] = [pack.rig.clips[0].animation, this.current];
    clock.layers = layers.map((entries) =>
      entries.filter((entry) => entry === current || has(entry.timeline?.clip.animation)),
    );
    clock.layers.forEach((entries, layer) => {
      for (const entry of entries) {
        const { animation } = (entry.timeline as Timeline).clip;
        entry.timeline = pack.timeline(has(animation) ? animation : first);
        entry.position = Math.min(
          entry.position * (pack.rig.fps / old.rig.fps),
          entry.timeline.length,
        );
        entry.turns = undefined;
        if (!layer && entry === entries[0]) entry.faded = entry.fade;
      }
      clock.interrupt(layer);
    });
    this.#pack = pack;
    this.packChanged(old);
  }

  /** On by default: the pose is blended between frames. Off, it steps as a sprite sheet does. */
  get smooth(): boolean {
    return this.#smooth;
  }

  set smooth(smooth: boolean) {
    this.#smooth = smooth;
    this.revision++;
  }

  /** 1 is the baked rate. Below 0 it plays backwards. */
  get speed(): number {
    return this.clock.speed;
  }

  set speed(speed: number) {
    checkFinite({ speed });
    this.clock.speed = speed;
  }

  /** The newest clip of layer 0, which `time`, `frame` and `loop` are about too. */
  get animation(): string {
    return this.timeline.clip.animation;
  }

  /** In seconds. */
  get time(): number {
    return this.current.position / this.#pack.rig.fps;
  }

  get frame(): number {
    return this.timeline.frameAt(this.current.position, this.loop);
  }

  get loop(): boolean {
    return this.current.loop;
  }

  get isPlaying(): boolean {
    return !this.clock.isPaused && !this.current.hasHalted;
  }

  animationOf(layer: number): string | null {
    return this.clock.newest(layer)?.timeline?.clip.animation ?? null;
  }

  /** Starts a clip. The events at its start come with the next `advance`. */
  play(animation: string, options: PlayOptions = {}): void {
    const { loop = true, frame, speed, restart = true } = options;
    const timeline = this.#pack.timeline(animation);
    const [layer, fade] = this.#checked(options);
    checkFinite({ speed: speed ?? 1 });
    const start = frame === undefined ? frame : this.#pack.locate({ animation, frame, loop })[1];
    const newest = this.clock.newest(layer);
    const goesOn = !restart && newest?.timeline === timeline && !newest.hasHalted;
    const entry = goesOn ? newest : new Entry(timeline, fade);
    if (layer) entry.rate = speed ?? entry.rate;
    else this.speed = speed ?? this.speed;
    entry.loop = loop;
    this.clock.isPaused = false;
    this.revision++;
    if (goesOn) return;
    entry.position = start ?? (this.speed * entry.rate < 0 ? timeline.length : 0);
    entry.isNew = true;
    this.clock.start(entry, layer);
  }

  /** Ends a layer above 0. On layer 0, the clip halts where it is. */
  stop(options: StopOptions = {}): void {
    const [layer, fade] = this.#checked(options);
    if (layer) this.clock.start(new Entry(undefined, fade), layer);
    else this.current.hasHalted = true;
    this.clock.interrupt(layer);
  }

  /** Ends all layers and fades, and halts on one frame. */
  showFrame(animation: string, frame = 0): void {
    const [, index] = this.#pack.locate({ animation, frame });
    for (const layer of this.clock.layers.keys()) this.clock.interrupt(layer);
    this.clock.layers = [[halted(this.#pack.timeline(animation), index)]];
  }

  /** Moves layer 0's clip to a time, with no events. */
  seek(seconds: number): void {
    checkFinite({ seconds });
    const [position, { length }] = [seconds * this.#pack.rig.fps, this.timeline];
    const wraps = this.loop && length > 0;
    const inside = wraps ? position - length * Math.floor(position / length) : position;
    this.current.position = Math.max(0, Math.min(inside, length));
    this.current.isNew = false;
    this.clock.interrupt(0);
  }

  /** Stops all clips and fades. */
  pause(): void {
    this.clock.isPaused = true;
  }

  resume(): void {
    [this.clock.isPaused, this.current.hasHalted] = [false, false];
  }

  /** However many frames pass, each event comes once, and a listener sees the event's own moment. */
  advance(seconds: number): void {
    const { fps } = this.#pack.rig;
    if (!Number.isFinite(seconds * this.speed * fps)) {
      throw failure("INVALID_REQUEST", `Cannot advance ${seconds} s at a speed of ${this.speed}.`);
    }
    this.clock.advance(seconds, fps, this.steps);
  }

  protected get current(): Entry {
    return this.clock.newest(0) as Entry;
  }

  protected get timeline(): Timeline {
    return this.current.timeline as Timeline;
  }

  protected get steps(): boolean {
    return !this.#smooth || !this.#pack.skeleton;
  }

  /** `action` completes "it cannot ...". */
  protected needsBones(action: string): Error {
    const { rig, format } = this.#pack;
    return failure(
      "NOT_BAKED",
      `Rig ${quoted(rig.name)} is in a pack of format ${format}, which has no bones, so it cannot ${action}. Build it again with posekiln build.`,
    );
  }

  protected abstract moved(entry: Entry, from: number): void;
  protected abstract packChanged(old: Pack): void;

  #checked({ layer = 0, fade = 0 }: StopOptions): [layer: number, fade: number] {
    checkFinite({ fade });
    if (fade < 0) throw failure("INVALID_REQUEST", `fade is ${fade}; it cannot be negative.`);
    if (!Number.isInteger(layer) || layer < 0 || layer > MAX_LAYER) {
      const range = `a whole number from 0 to ${MAX_LAYER}`;
      throw failure("INVALID_REQUEST", `layer is ${layer}; it must be ${range}.`);
    }
    if ((fade || layer) && !this.#pack.skeleton)
      throw this.needsBones(fade ? "fade" : "play layers");
    return [layer, fade];
  }
}

function halted(timeline: Timeline, position: number): Entry {
  return Object.assign(new Entry(timeline), { position, hasHalted: true });
}
