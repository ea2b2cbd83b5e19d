// Edits a copy of a character, and saves it only over the state that it was copied from.

import { absent } from "../api.js";
import { announce, ask, withdrawNews } from "../dialogs.js";
import { byId, refill, when } from "../dom.js";
import { Refusal, wordsFor } from "../failures.js";
import { RetryingTask } from "../retrying-task.js";
import { mayActFor } from "../session.js";
import { askAboutConflict } from "./conflict.js";
import { Draft } from "./draft.js";
import { fieldsFor } from "./fields.js";
import { CharacterHistory } from "./history.js";
import { latest, remove, save, saveCopy, undelete } from "./storage.js";

const CONFLICTS = ["STALE_ETAG", "CHARACTER_NOT_FOUND", "CHARACTER_EXISTS"];

/**
 * Fires "open" for another character, "draft" whenever the draft changes, and "stored" when the
 * stored characters may have changed.
 */
export class Editor extends EventTarget {
  draft = null;
  wardrobe = null;
  /** The locked items that the owner may wear. Null if they are unknown. */
  grants = null;
  #history = new CharacterHistory((revision, newest) => this.#tryOn(revision, newest));
  #changing = new RetryingTask(byId("editor-error"));
  #isBusy = false;

  constructor() {
    super();
    byId("editor").onsubmit = (event) => {
      event.preventDefault();
      this.#change((draft) => this.#save(draft));
    };
    byId("delete").onclick = () => this.#change((draft) => this.#delete(draft));
    byId("undelete").onclick = () => this.#change((draft) => this.#undelete(draft));
    byId("revert").onclick = () => this.#change((draft) => this.#revert(draft));
    addEventListener("beforeunload", (event) => this.draft?.isEdited && event.preventDefault());
  }

  async mayLeave() {
    return (
      !this.draft?.isEdited || ask("This character has changes that are not saved.", "Discard them")
    );
  }

  /** Opens a character, which is a new one if it has no etag. Null empties the editor. */
  open(character) {
    this.draft = null;
    this.dispatchEvent(new Event("open"));
    this.#adopt(character);
  }

  /** Updates the editor with the stored character as it is now, or null if it is gone. Edits are never dropped. */
  follow(character) {
    const { stored, isEdited, isOld } = this.draft;
    const isNewer =
      !character ||
      character.revision > stored.revision ||
      (character.revision === stored.revision && !character.deleteTime !== !stored.deleteTime);
    if (!isNewer || this.#isBusy) return;
    if (isEdited || isOld) this.#history.load(character);
    else this.#adopt(character, { keepsError: true });
  }

  rebuild() {
    const editing = (then) => (edit) => {
      edit();
      this.#changing.dismiss();
      then();
    };
    const { draft, wardrobe, grants } = this;
    const hooks = {
      changed: editing(() => this.#showState()),
      rebuilt: editing(() => this.rebuild()),
    };
    byId("editor").hidden = !draft;
    refill(byId("fields"), draft ? fieldsFor({ draft, wardrobe, grants, ...hooks }) : []);
    this.#showState();
  }

  #adopt(character, options) {
    this.#history.load(character);
    this.#edit(character && new Draft(character), options);
  }

  #edit(draft, { keepsError = false } = {}) {
    this.draft = draft;
    if (!keepsError) this.#changing.dismiss();
    this.rebuild();
  }

  async #tryOn(revision, newest) {
    if (!(await this.mayLeave())) return;
    const { stored } = this.draft;
    this.#edit(new Draft(newest.revision < stored.revision ? stored : newest, revision));
  }

  #showState() {
    if (this.draft) {
      const { character, stored, basis, isNew, isOld, isChanged } = this.draft;
      const isOwn = mayActFor(stored.owner);
      const isEditable = isOwn && !stored.deleteTime;
      byId("editor-name").textContent = character.displayName || character.id || "New character";
      byId("editor-state").textContent = stateOf(this.draft, isOwn);
      byId("fields").disabled = !isEditable;
      byId("save").hidden = byId("revert").hidden = byId("history-hint").hidden = !isEditable;
      byId("revert").disabled = !isChanged && !isOld;
      byId("delete").hidden = !isEditable || isNew;
      byId("undelete").hidden = !isOwn || isEditable;
      this.#history.mark(basis.revision);
    }
    this.dispatchEvent(new Event("draft"));
  }

  /** Runs one change at a time, and greys the buttons meanwhile. `disabled` would drop the focus. */
  #change(work) {
    if (this.#isBusy) return;
    withdrawNews();
    const { draft } = this;
    const setBusy = (isBusy) => {
      this.#isBusy = isBusy;
      for (const id of ["save", "revert", "delete", "undelete"]) byId(id).ariaDisabled = isBusy;
    };
    this.#changing.run(async () => {
      setBusy(true);
      try {
        await work(draft);
      } catch (error) {
        throw this.draft === draft
          ? error
          : new Refusal(`${draft.character.id}: ${wordsFor(error)}`);
      } finally {
        setBusy(false);
        this.dispatchEvent(new Event("stored"));
      }
    });
  }

  async #save(draft, options) {
    draft.addTyped(this.wardrobe);
    draft.trimNewId();
    this.rebuild();
    if (!(draft.isNew || draft.isOld || draft.isChanged)) return;
    const { owner, id } = draft.character;
    try {
      this.#saved(draft, await save(draft, options));
    } catch (error) {
      if (!CONFLICTS.includes(error.reason)) throw error;
      const theirs = await latest(owner, id).catch(absent("CHARACTER_NOT_FOUND"));
      if (draft.isNew) return this.#saveUnderTakenId(draft, theirs);
      const answer = await askAboutConflict(draft.character, theirs);
      if (answer === "copy") this.#saved(draft, await saveCopy(draft));
      if (answer === "theirs" && this.draft === draft) this.#adopt(theirs);
    }
  }

  async #saveUnderTakenId(draft, holder) {
    const { id } = draft.character;
    if (!holder?.deleteTime) throw new Refusal(`The id "${id}" is taken. Choose another.`);
    const question = `A deleted character has the id "${id}". Use it anyway?`;
    const note =
      "The deleted one can then no longer be undeleted. It stays in the new one's history.";
    if (await ask(question, "Use the id", [note]))
      await this.#save(draft, { replacesDeleted: true });
  }

  /** If the server cannot be reached, it reverts to the revision that was loaded. */
  async #revert(draft) {
    const { stored, isNew } = draft;
    const newest = isNew ? null : await latest(stored.owner, stored.id).catch(() => null);
    const isOutdated = newest && newest.revision > stored.revision;
    const question = `Revision ${newest?.revision} was saved elsewhere. Load it and discard your changes?`;
    if (isOutdated && !(await ask(question, "Load it"))) return;
    if (this.draft === draft) this.#adopt(isOutdated ? newest : stored);
  }

  #saved(draft, character) {
    announce(`Saved ${character.id} as revision ${character.revision}.`);
    if (this.draft !== draft) return;
    if (character.id !== draft.character.id) draft.character.public = character.public;
    draft.rebase(character);
    this.#history.load(character);
    this.rebuild();
  }

  async #delete(draft) {
    const { displayName, id } = draft.stored;
    const notes = [
      "It can be undeleted for a while.",
      draft.isEdited && "Your unsaved changes are lost.",
    ];
    if (!(await ask(`Delete ${displayName || id}?`, "Delete it", notes.filter(Boolean)))) return;
    const deleted = await remove(draft.stored).catch(absent("STALE_ETAG"));
    if (!deleted) throw new Refusal("It was not deleted, because someone has saved it meanwhile.");
    if (this.draft === draft) this.#adopt(deleted);
  }

  async #undelete(draft) {
    const character = await undelete(draft).catch(absent("STALE_ETAG"));
    if (!character) throw new Refusal("It was not undeleted, because it has changed meanwhile.");
    if (this.draft === draft) this.#adopt(character);
  }
}

function stateOf({ stored, basis, isNew, isOld, isChanged, isEdited }, isOwn) {
  if (!isOwn) return `Read-only: it belongs to ${stored.owner}`;
  if (stored.deleteTime) return `Deleted, and kept until ${when(stored.expireTime)}`;
  if (isNew) return "Not saved yet";
  if (isOld && !isEdited) return `Revision ${basis.revision}, not restored yet`;
  return isChanged ? "Unsaved changes" : `Saved as revision ${stored.revision}`;
}
