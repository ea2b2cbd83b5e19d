// A character's revisions and deletes, newest first.

import { byId, entry, make, relist, textOf, when } from "../dom.js";
import { RetryingTask } from "../retrying-task.js";
import { mayActFor } from "../session.js";
import { differences } from "./changes.js";
import { revisionsOf } from "./storage.js";

export class CharacterHistory {
  #choose;
  #listing = new RetryingTask(byId("history-error"), { repeats: true });
  #subject = null;
  #revisions = [];
  #shown = null;

  /** `choose` gets a revision to try on, and the newest. */
  constructor(choose) {
    this.#choose = choose;
  }

  /** The history is hidden for another player's character, even a public one. */
  load(character) {
    const subject =
      character?.etag && mayActFor(character.owner)
        ? textOf([character.owner, character.id])
        : null;
    if (subject !== this.#subject) this.#list([]);
    this.#subject = subject;
    byId("history").hidden = !subject;
    if (!subject) return this.#listing.cancel();
    this.#listing.run(async (signal) => this.#list(await revisionsOf(character, signal)));
  }

  /** Marks the revision that is being shown. */
  mark(revision) {
    if (revision === this.#shown) return;
    this.#shown = revision;
    this.#list(this.#revisions);
  }

  #list(revisions) {
    this.#revisions = revisions;
    const rows = revisions.flatMap((state, at) => [
      state.deleteTime &&
        make(
          "li.deletion",
          {},
          make("strong", {}, "Deleted"),
          make("small", {}, when(state.deleteTime)),
        ),
      entry({
        key: state.etag,
        title: `Revision ${state.revision}`,
        note: [originOf(state, revisions[at + 1]), when(state.updateTime)]
          .filter(Boolean)
          .join(" · "),
        current: state.revision === this.#shown,
        onclick: () => this.#choose(state, revisions[0]),
      }),
    ]);
    relist(byId("revisions"), rows);
  }
}

function originOf(state, before) {
  if (state.restoredFrom) return `Restored from revision ${state.restoredFrom}`;
  if (!before) return state.revision === 1n ? "Created" : "";
  if (before.deleteTime)
    return textOf(state.createTime) === textOf(before.createTime) ? "Undeleted" : "Created again";
  return differences(state, before)
    .map(([name]) => name)
    .join(", ");
}
