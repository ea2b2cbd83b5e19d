// Moves clips and fades through time, and reports events. docs/playback.md has the rules.

import type { Event } from "../messages.js";
import { TIME_SLACK as SLACK } from "../poses/rig-index.js";
import type { Timeline } from "./timeline.js";

const MAX_LOOPS = 1000;

/** A clip that is playing on a layer. */
export class Entry {
  /** In frames. */
  position = 0;
  loop = false;
  /** Multiplies the player's speed. */
  rate = 1;
  hasHalted = false;
  /** True until its first `advance`. */
  isNew = false;
  /** Seconds of its fade that have passed. */
  faded = 0;
  /** For `blend`. */
  turns?: Float64Array;
  /** Channels that it shows in place of its clip's, as for a ragdoll that gets up. */
  fixed?: Float64Array;

  /** With no timeline, it shows the layers below. `fade` is in seconds. */
  constructor(
    public timeline?: Timeline,
    readonly fade = 0,
  ) {}

  get weight(): number {
    return this.faded >= this.fade ? 1 : this.faded / this.fade;
  }
}

export interface ClockListener {
  event(event: Event): void;
  loop(animation: string, layer: number): void;
  complete(animation: string, layer: number): void;
  /** Time has carried an entry of layer 0 from `from` to its position. */
  moved(entry: Entry, from: number): void;
  /** The pose has changed. */
  changed(): void;
}

export class Clock {
  speed = 1;
  isPaused = false;
  /** Each layer's entries, the oldest first. Layer 0 always has one. */
  layers: Entry[][];
  /** Counts what has been done to each layer, so that `advance` can tell that a listener acted. */
  readonly #commands: number[] = [];

  constructor(
    first: Entry,
    private readonly listener: ClockListener,
  ) {
    this.layers = [[first]];
  }

  newest(layer: number): Entry | undefined {
    return this.layers[layer]?.at(-1);
  }

  /** Adds an entry, which replaces the layer's others at once or when its fade is over. */
  start(entry: Entry, layer: number): void {
    while (this.layers.length <= layer) this.layers.push([]);
    const entries = this.layers[layer];
    if (entries.at(-1)?.weight === 0) entries.pop();
    entries.push(entry);
    this.#dropCovered(entries);
    this.interrupt(layer);
  }

  /** Keeps an `advance` that is under way from moving this layer any further. */
  interrupt(layer: number): void {
    this.#commands[layer] = (this.#commands[layer] ?? 0) + 1;
    this.listener.changed();
  }

  advance(seconds: number, fps: number, steps: boolean): void {
    if (this.isPaused) return;
    const elapsed = seconds * this.speed;
    if (this.#movesPlainly(elapsed * fps, steps)) return;
    const moving: [Entry, layer: number][] = [];
    this.layers.forEach((entries, layer) => {
      if (entries.length > 1 || entries[0]?.weight < 1) {
        for (const entry of entries) entry.faded += Math.abs(elapsed);
        this.#dropCovered(entries);
        this.listener.changed();
      }
      for (const entry of entries) moving.push([entry, layer]);
    });
    while (!this.layers.at(-1)?.length) this.layers.pop();
    for (const [entry, layer] of moving) {
      if (this.isPaused || entry.hasHalted || !this.layers[layer]?.includes(entry)) continue;
      if (entry.timeline)
        this.#move(entry, entry.timeline, layer, elapsed * fps * entry.rate, steps);
    }
  }

  /** Does the usual tick quickly: one clip moves forwards, and passes no event and not its end. */
  #movesPlainly(frames: number, steps: boolean): boolean {
    const { layers } = this;
    const entry = layers[0][0];
    const { timeline, position: from } = entry;
    const to = from + frames;
    if (layers.length > 1 || layers[0].length > 1 || entry.isNew || entry.hasHalted) return false;
    if (!timeline || frames <= 0 || to >= timeline.length - SLACK) return false;
    for (const mark of steps ? timeline.steppedMarks : timeline.marks) {
      if (mark - from > SLACK && mark - to <= SLACK) return false;
    }
    entry.position = to;
    if (steps && Math.floor(from + SLACK) === Math.floor(to + SLACK)) return true;
    this.listener.moved(entry, from);
    this.listener.changed();
    return true;
  }

  #dropCovered(entries: Entry[]): void {
    entries.splice(
      0,
      Math.max(
        0,
        entries.findLastIndex(({ weight }) => weight === 1),
      ),
    );
    if (entries.length === 1 && !entries[0].timeline) entries.pop();
  }

  #move(entry: Entry, timeline: Timeline, layer: number, frames: number, steps: boolean): void {
    const { length, events, clip } = timeline;
    const marks = steps ? timeline.steppedMarks : timeline.marks;
    const [reports, commands] = [entry === this.newest(layer), this.#commands[layer]];
    const way = (frames || this.speed * entry.rate) < 0 ? -1 : 1;
    const goesOn = () => !this.isPaused && this.#commands[layer] === commands;
    /**
     * Reports the events for which `holds` is true, in the order of play. False if a listener has
     * changed the playback.
     */
    const report = (holds: (mark: number) => boolean, moves: boolean) => {
      let last: number | undefined;
      for (let count = 0; reports && count < marks.length; count++) {
        const at = way > 0 ? count : marks.length - 1 - count;
        if (!holds(marks[at]) || (!goesOn() && marks[at] !== last)) continue;
        if (moves && goesOn()) this.#carry(entry, marks[at], layer);
        last = marks[at];
        this.listener.event(events[at]);
      }
      return goesOn();
    };
    const reportHere = (here: number) => report((mark) => Math.abs(mark - here) <= SLACK, false);
    const complete = () => {
      entry.hasHalted = true;
      this.listener.changed();
      if (reports) this.listener.complete(clip.animation, layer);
    };

    let target = entry.position + frames;
    if (entry.isNew) {
      entry.isNew = false;
      if (!reportHere(entry.position)) return;
    }
    if (!length && !entry.loop) complete();
    if (!length || !frames) return;
    const [start, end] = way > 0 ? [0, length] : [length, 0];
    for (let loops = 1; ; loops++) {
      const from = entry.position;
      const isPassed = (mark: number) =>
        (mark - from) * way > SLACK && (mark - target) * way <= SLACK;
      if (!report(isPassed, true)) return;
      // Backwards, a loop shows frame 0 before it wraps.
      const isAtEnd = entry.loop && way < 0 ? target < -SLACK : (target - end) * way >= -SLACK;
      this.#carry(entry, isAtEnd ? end : Math.max(0, Math.min(target, length)), layer);
      if (isAtEnd && !entry.loop) complete();
      if (!isAtEnd || !entry.loop) return;
      entry.position = start;
      this.listener.changed();
      target -= length * way;
      if (loops === MAX_LOOPS) target -= length * Math.floor((target + SLACK) / length);
      if (reports) this.listener.loop(clip.animation, layer);
      if (!goesOn() || !reportHere(start)) return;
    }
  }

  #carry(entry: Entry, to: number, layer: number): void {
    const from = entry.position;
    entry.position = to;
    if (!layer) this.listener.moved(entry, from);
    this.listener.changed();
  }
}
