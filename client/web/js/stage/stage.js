import { isDrawn, paired } from "../api.js";
import { byId } from "../dom.js";
import { RetryingTask } from "../retrying-task.js";
import { Camera } from "./camera.js";
import { Debris } from "./debris.js";
import { loadFigure } from "./figure.js";
import { boundsOf, seen } from "./geometry.js";
import { paintFloor, paintOverlays } from "./overlays.js";
import { paintParts } from "./painter.js";

// After a pause in a hidden tab, time goes on from where it stopped.
const MAX_TICK_SECONDS = 0.1;

const playsAtOnce = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Plays a figure on a canvas. It fires "figure" when that changes, and "change" for all else. */
export class Stage extends EventTarget {
  figure = null;
  debris = null;
  /** A runtime's `player`, with its `rig`, `images` and `outline`, shown in place of the figure. */
  mix = null;
  isPlaying = playsAtOnce();
  overlays = new Set();
  speed = 1;
  /** The clip to show, where the figure has it. */
  animation = null;
  isLoading = false;
  /** Resolves when the last figure that was asked for has come, or failed. */
  loaded = Promise.resolve();
  #canvas;
  #position = 0; // in frames
  #subject = null;
  #loading = new RetryingTask(byId("notices"), { repeats: true });
  #isPaintDue = false;
  #isTickDue = false;
  #lastTick = null;

  constructor(canvas) {
    super();
    this.#canvas = canvas;
    this.camera = new Camera(canvas, () => this.changed());
    canvas.ondblclick = () => this.fit();
    new ResizeObserver(() => this.changed()).observe(canvas);
  }

  get frame() {
    return this.figure?.frames[Math.floor(this.#position)];
  }

  /**
   * `steady` keeps the camera and the moment, for a figure that has only changed its looks. Such
   * changes load one at a time, and the newest comes next, however fast a slider moves.
   */
  show(subject, { steady = false } = {}) {
    this.#subject = subject;
    if (steady && this.isLoading) return;
    this.loaded = this.#loading.run((signal) => this.#load(steady, signal));
  }

  showClip(animation) {
    this.animation = animation;
    this.show(this.#subject);
  }

  clear() {
    this.#loading.cancel();
    [this.isLoading, this.isPlaying] = [false, playsAtOnce()];
    this.#set(null, 0);
  }

  fit() {
    if (this.figure) this.camera.fit(this.figure.bounds);
    this.changed();
  }

  togglePlay() {
    [this.isPlaying, this.debris] = [!this.isPlaying || this.debris !== null, null];
    this.changed();
  }

  seek(index) {
    const count = this.figure.frames.length;
    [this.#position, this.isPlaying, this.debris] = [(index + count) % count, false, null];
    this.changed();
  }

  /** Breaks the frame that is showing, or restores the figure. `how` is as for `Debris`. */
  toggleShatter(how) {
    if (!this.figure || this.mix) return;
    const size = this.#canvas.getBoundingClientRect();
    const edges = seen(this.camera.view(size).inverse(), paired([0, 0, size.width, 0]));
    const debris = !this.debris && new Debris(this.figure, this.frame, how, boundsOf(edges));
    this.debris = debris && !debris.isEmpty ? debris : null;
    this.changed();
  }

  changed() {
    this.#isPaintDue = true;
    this.dispatchEvent(new Event("change"));
    this.#askForTick();
  }

  async #load(steady, signal) {
    const subject = this.#subject;
    this.isLoading = true;
    this.changed();
    try {
      const figure = await loadFigure(subject, this.animation, this.figure, signal);
      signal.throwIfAborted();
      if (steady && this.figure) this.camera.follow(figure.bounds);
      else this.camera.fit(figure.bounds);
      this.isLoading = subject !== this.#subject;
      this.#set(figure, steady ? this.#position % figure.frames.length : 0);
    } catch (error) {
      signal.throwIfAborted();
      this.isLoading = subject !== this.#subject;
      this.#set(null, 0); // do not show the previous figure in place of one that failed to load
      if (!this.isLoading) throw error;
    }
    if (this.isLoading && !signal.aborted) await this.#load(true, signal);
  }

  #set(figure, position) {
    [this.figure, this.#position, this.debris] = [figure, position, null];
    this.dispatchEvent(new Event("figure"));
    this.changed();
  }

  #askForTick() {
    if (!this.#isTickDue) requestAnimationFrame((now) => this.#tick(now));
    this.#isTickDue = true;
  }

  #tick(now) {
    const seconds = Math.min((now - (this.#lastTick ?? now)) / 1000, MAX_TICK_SECONDS) * this.speed;
    const before = this.frame;
    const isMoving = this.debris ? this.debris.isMoving : this.figure && this.isPlaying;
    [this.#isTickDue, this.#lastTick] = [false, isMoving ? now : null];
    if (this.mix) this.mix.player.advance(seconds);
    else if (this.debris) this.debris.advance(seconds);
    else if (isMoving)
      this.#position =
        (this.#position + seconds * this.figure.rig.fps) % this.figure.clip.loopFrameCount;
    if (this.frame !== before) this.changed();
    if (this.#isPaintDue || this.debris || this.mix) this.#paint();
    this.#isPaintDue = false;
    if (isMoving) this.#askForTick();
  }

  #paint() {
    const [canvas, size] = [this.#canvas, this.#canvas.getBoundingClientRect()];
    const [width, height] = [size.width, size.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d");
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    if (!this.figure || !width || !height) return;
    const view = this.camera.view(size);
    const { figure, frame, debris, mix, overlays } = this;
    const parts = mix?.player.parts() ?? debris?.parts ?? frame.parts;
    context.scale(devicePixelRatio, devicePixelRatio);
    paintFloor(context, view, size, figure.floor);
    paintParts(
      context,
      context.getTransform().multiply(view),
      mix ?? figure,
      parts.filter(isDrawn),
    );
    if (!mix) paintOverlays(context, view, { figure, frame, parts, debris, overlays }, size);
  }
}
