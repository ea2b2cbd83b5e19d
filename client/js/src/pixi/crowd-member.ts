import { Color, type ColorSource, EventEmitter } from "pixi.js";
import { checkNames, flightOf, type Instance, type ScatterOptions } from "../crowd/instance.js";
import { checkFinite, failure } from "../errors.js";
import { Clock, Entry } from "../playback/clock.js";
import type { PlayOptions } from "../playback/playhead.js";
import { TIME_SLACK } from "../poses/rig-index.js";
import type { Crowd } from "./crowd.js";
import type { Debris, PixiShatterOptions } from "./debris.js";
import type { Figure } from "./figure.js";

const PLAY_OPTIONS = ["loop", "speed", "restart", "frame"];

/**
 * One of a crowd. It emits "event" with each of its clip's events, and "loop" and "complete" with
 * the clip's name. docs/crowds.md describes its members.
 */
export class CrowdMember extends EventEmitter {
  declare x: number;
  declare y: number;
  declare scale: number;
  declare alpha: number;
  /** 1 is the baked rate. Below 0 it plays backwards, and 0 holds the pose. */
  declare speed: number;
  /** @internal */
  readonly instance: Instance;
  readonly #clock: Clock;

  /** @internal */
  constructor(
    readonly crowd: Crowd,
    instance: Instance,
  ) {
    super();
    this.instance = instance;
    const emitter = (name: string) => (detail: unknown) => {
      if (instance.isGone || instance.flight) return;
      this.emit(name, detail);
      crowd.emit(name, detail, this);
    };
    const [event, loop, complete] = ["event", "loop", "complete"].map(emitter);
    this.#clock = new Clock(instance.entry, { event, loop, complete, moved, changed: moved });
  }

  get flipX(): boolean {
    return this.instance.flipX;
  }

  set flipX(flipX: boolean) {
    if (!this.isRemoved) this.instance.flipX = Boolean(flipX);
  }

  get tint(): number {
    return this.instance.tint;
  }

  set tint(tint: ColorSource) {
    try {
      Color.shared.setValue(tint);
    } catch (cause) {
      throw failure("INVALID_REQUEST", `tint is ${JSON.stringify(tint)}, not a colour.`, cause);
    }
    if (!this.isRemoved) this.instance.tint = Color.shared.toNumber();
  }

  /** The skins that are worn over the default one, in order. Assign a new list to change them. */
  get skins(): readonly string[] {
    return this.instance.clip.outfit.names;
  }

  set skins(names: readonly string[]) {
    this.#live.clip = this.crowd.store.clip(this.animation, names);
  }

  /** Setting it plays that clip, unless it is playing already. */
  get animation(): string {
    return this.instance.clip.timeline.clip.animation;
  }

  set animation(animation: string) {
    this.play(animation, { loop: this.loop, restart: false });
  }

  /** In seconds. Setting it reports no events. It wraps in a loop, and is clamped otherwise. */
  get time(): number {
    return this.instance.entry.position / this.crowd.pack.rig.fps;
  }

  set time(time: number) {
    checkFinite({ time });
    const { entry, clip } = this.#live;
    const [position, { length }] = [time * this.crowd.pack.rig.fps, clip.timeline];
    const laps = entry.loop && length ? Math.floor(position / length) : 0;
    entry.position = Math.max(0, Math.min(position - laps * length, length));
    entry.isNew = false;
    this.#clock.interrupt(0);
  }

  get frame(): number {
    return this.instance.clip.timeline.frameAt(this.instance.entry.position, this.loop);
  }

  get loop(): boolean {
    return this.instance.entry.loop;
  }

  /** False once a clip that does not loop has ended. */
  get isPlaying(): boolean {
    return !this.instance.entry.hasHalted && !this.isRemoved;
  }

  /** True once it has been removed, has shattered or scattered, or has become a figure. */
  get isRemoved(): boolean {
    return this.instance.isGone || Boolean(this.instance.flight);
  }

  /** Starts a clip, in a loop unless `loop` is false. */
  play(animation: string, options: Omit<PlayOptions, "fade" | "layer"> = {}): this {
    checkNames(options, PLAY_OPTIONS, "A member's play");
    const [instance, { pack, store }] = [this.#live, this.crowd];
    const { loop = true, speed = this.speed, restart = true, frame } = options;
    const start = frame === undefined ? frame : pack.locate({ animation, frame, loop })[1];
    const clip = store.clip(animation, this.skins);
    this.speed = speed;
    if (restart || clip !== instance.clip || !this.isPlaying) {
      const position = start ?? (speed < 0 ? clip.timeline.length : 0);
      instance.clip = clip;
      instance.entry = Object.assign(new Entry(clip.timeline), { position, isNew: true });
      this.#clock.start(instance.entry, 0);
    }
    instance.entry.loop = loop;
    return this;
  }

  /** Swaps it for a figure's usual debris, which becomes a child of the crowd. */
  shatter(options: Omit<PixiShatterOptions, "bone"> = {}): Debris {
    return this.crowd.debrisFor(this, this.#live, options);
  }

  /** Swaps it for cheap debris, which the crowd draws until it has faded. */
  scatter(options: ScatterOptions = {}): void {
    this.#live.flight = flightOf(options, this.y);
    this.#leave();
  }

  /** Swaps it for a figure at the same moment of its clip, which becomes a child of the crowd. */
  toFigure(): Figure {
    return this.crowd.figureFor(this, this.#live);
  }

  /** Does nothing if the member has already been removed. */
  remove(): void {
    if (this.isRemoved) return;
    this.instance.isGone = true;
    this.#leave();
  }

  /** @internal */
  advance(seconds: number, fps: number): void {
    const { entry, speed, clip } = this.instance;
    if (entry.hasHalted) return;
    const target = entry.position + seconds * speed * fps;
    const low = Math.min(entry.position, target) - TIME_SLACK;
    const high = Math.max(entry.position, target) + TIME_SLACK;
    let isQuiet = !entry.isNew && low > 0 && high < clip.timeline.length;
    for (const mark of clip.timeline.marks) isQuiet &&= mark < low || mark > high;
    if (isQuiet) entry.position = target;
    else {
      this.#clock.speed = speed;
      this.#clock.advance(seconds, fps, false);
    }
  }

  get #live(): Instance {
    if (!this.isRemoved) return this.instance;
    throw failure("INVALID_REQUEST", "This member has left its crowd. Check isRemoved first.");
  }

  #leave(): void {
    this.#clock.isPaused = true;
    this.crowd.forget(this);
  }

  static {
    for (const name of ["x", "y", "scale", "alpha", "speed"] as const) {
      Object.defineProperty(CrowdMember.prototype, name, {
        get(this: CrowdMember) {
          return this.instance[name];
        },
        // A game's loop may well move a member that has died in the same tick.
        set(this: CrowdMember, value: number) {
          if (!Number.isFinite(value)) checkFinite({ [name]: value });
          if (!this.isRemoved) this.instance[name] = value;
        },
      });
    }
  }
}

/** Does nothing, since a member caches nothing that depends on its pose. */
function moved(): void {}
