// Runs the page's tasks. A task's error stays visible until it succeeds, is replaced or is dismissed.

import { askForToken } from "./dialogs.js";
import { make } from "./dom.js";
import { isBug, mayPass, wordsFor } from "./failures.js";

const [FIRST_PAUSE_MS, MAX_PAUSE_MS] = [1000, 15_000];
const TYPING_PAUSE_MS = 250;

/** Each failed task's error, and the function that retries it. */
const failed = new Map();

/** Call it when the token is renewed. */
export function resumeTasks() {
  for (const { resume } of [...failed.values()]) resume();
}

/** Call it when the server answers again. */
export function resumeAfterOutage() {
  for (const { error, resume } of [...failed.values()]) if (mayPass(error)) resume();
}

/** Waits for a pause in typing: a newer run of the same task aborts this one meanwhile. */
export async function typingPause(signal) {
  await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
  signal.throwIfAborted();
}

/** One thing that the page does, such as listing the rigs. A new run aborts the previous one. */
export class RetryingTask {
  #place;
  #repeats;
  #run = new AbortController();
  #message = null;
  #timer;

  /** A failure shows in `place`, if there is one. One that `repeats` tries again by itself. */
  constructor(place, { repeats = false } = {}) {
    [this.#place, this.#repeats] = [place, repeats];
  }

  /** `work` gets a signal that is aborted by a newer run. The returned promise never rejects. */
  run(work) {
    this.cancel();
    return this.#attempt(work, FIRST_PAUSE_MS);
  }

  cancel() {
    this.#run.abort();
    this.dismiss();
  }

  dismiss() {
    this.#stopWaiting();
    this.#message?.remove();
  }

  #stopWaiting() {
    clearTimeout(this.#timer);
    failed.delete(this);
  }

  async #attempt(work, pause) {
    this.#stopWaiting();
    this.#run = new AbortController();
    const { signal } = this.#run;
    try {
      await work(signal);
      if (!signal.aborted) this.dismiss();
    } catch (error) {
      if (signal.aborted) return;
      const again = () => this.#attempt(work, Math.min(2 * pause, MAX_PAUSE_MS));
      const willRepeat = this.#repeats && mayPass(error);
      if (willRepeat) this.#timer = setTimeout(again, pause);
      failed.set(this, { error, resume: this.#repeats ? again : () => this.dismiss() });
      this.#show(wordsFor(error) + (willRepeat ? " Trying again…" : ""));
      if (error.reason === "INVALID_TOKEN") askForToken(error);
      if (isBug(error)) console.error(error);
    }
  }

  #show(text) {
    if (this.#message?.isConnected && this.#message.textContent === text) return;
    this.#message?.remove();
    const close = {
      type: "button",
      "aria-label": "Dismiss",
      onclick: () => this.#message.remove(),
    };
    this.#message = make(
      "p.error",
      { role: "alert" },
      make("span", {}, text),
      make("button.dismiss", close),
    );
    this.#place?.append(this.#message);
  }
}
