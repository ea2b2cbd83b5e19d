// One owner's characters, and a preview on the stage of the one being edited.

import { absent, CharacterSchema, client, create, inOrder } from "../api.js";
import { announce } from "../dialogs.js";
import { byId, textOf } from "../dom.js";
import { Refusal } from "../failures.js";
import { OwnerBox } from "../owners/box.js";
import { OwnerDialog } from "../owners/dialog.js";
import { RetryingTask } from "../retrying-task.js";
import { setRoute } from "../router.js";
import { may, mayActFor, ownOwner } from "../session.js";
import { isLocked, withBody } from "./bodies.js";
import { Editor } from "./editor.js";
import { showRoster } from "./roster.js";
import { accountOf, charactersOf, latest, maySeeGrantsOf } from "./storage.js";
import { forgetThumbnails } from "./thumbnails.js";

const STALE = "stale";

export class CharactersPage {
  #stage;
  #editor = new Editor();
  #ownerBox = new OwnerBox((owner) => this.#browse(owner));
  #ownerDialog = new OwnerDialog(() => this.#list());
  #listing = new RetryingTask(byId("character-list-error"), { repeats: true });
  #opening = new RetryingTask(byId("character-list-error"));
  #loadingWardrobe = new RetryingTask(byId("notices"), { repeats: true });
  #isOpen = false;
  /** Whether the editor and the stage have the present wardrobe and rigs. */
  #isCurrent = false;
  #owner = "";
  #roster = null;
  /** The id to open once the list has loaded. "" means the first, and null means none. */
  #wanted = null;
  /** What the stage has been given, as text; "" if that was another character. */
  #onStage = null;

  constructor(stage) {
    this.#stage = stage;
    byId("owner-button").onclick = () => this.#ownerDialog.open(this.#owner, this.#editor.wardrobe);
    byId("new-character").onclick = () => this.#opening.run(() => this.#create());
    stage.addEventListener("figure", () => this.#remember());
    this.#editor.addEventListener("stored", () => this.#list());
    this.#editor.addEventListener("open", () => ([this.#wanted, this.#onStage] = [null, ""]));
    this.#editor.addEventListener("draft", () => this.#show());
  }

  open({ owner, id }) {
    [this.#isOpen, this.#onStage] = [true, null];
    const isElsewhere = owner && (owner !== this.#owner || id !== this.#openId);
    if (isElsewhere || !this.#owner) this.#browse(owner ?? ownOwner(), id);
    this.refresh(true);
    this.#show();
  }

  close() {
    this.#isOpen = false;
    this.#loadingWardrobe.cancel();
  }

  refresh(haveRigsChanged) {
    this.#list();
    if (haveRigsChanged) this.#isCurrent = false;
    this.#loadingWardrobe.run((signal) => this.#loadWardrobe(signal));
  }

  async discardWork() {
    if (!(await this.#editor.mayLeave())) return false;
    this.#editor.open(null);
    return true;
  }

  get #openId() {
    const { draft } = this.#editor;
    return draft && !draft.isNew ? draft.stored.id : undefined;
  }

  async #loadWardrobe(signal) {
    const editor = this.#editor;
    const wardrobe = await client.getWardrobe({ signal }).catch(absent("NO_WARDROBE"));
    if (this.#isCurrent && textOf(wardrobe) === textOf(editor.wardrobe)) return;
    [editor.wardrobe, this.#isCurrent] = [wardrobe, true];
    this.#onStage &&= STALE;
    forgetThumbnails();
    editor.rebuild();
  }

  async #browse(owner, id = "") {
    if (!(await this.#editor.mayLeave())) return this.#ownerBox.show(this.#owner);
    this.#opening.cancel();
    this.#setOwner(owner);
    this.#editor.open(null);
    this.#wanted = id;
    this.#remember();
    this.#list();
  }

  #setOwner(owner) {
    [this.#owner, this.#roster, this.#editor.grants] = [owner, null, null];
    this.#ownerBox.show(owner);
    byId("owner-button").hidden = !owner || !maySeeGrantsOf(owner);
    byId("owner-button").textContent = may("any-owner") ? "Grants and log" : "Grants";
  }

  #list() {
    const [owner, editor] = [this.#owner, this.#editor];
    if (!owner) return;
    this.#listing.run(async (signal) => {
      const account = this.#roster ? owner : await accountOf(owner, signal);
      if (account !== owner && !editor.draft) {
        announce(`The guest ${owner} has signed up as ${account}.`);
        return this.#browse(account, this.#wanted ?? "");
      }
      const { live, deleted, grants } = await charactersOf(owner, signal);
      signal.throwIfAborted();
      this.#roster = { owner, live, deleted };
      const withId = (id) => [...live, ...deleted].find((each) => each.id === id) ?? null;
      if (textOf(grants) !== textOf(editor.grants)) {
        editor.grants = grants;
        editor.rebuild();
      }
      if (this.#wanted && !withId(this.#wanted))
        announce(`There is no character "${this.#wanted}".`);
      if (this.#wanted !== null) editor.open(withId(this.#wanted) ?? live[0] ?? null);
      else if (this.#openId) editor.follow(withId(this.#openId));
      this.#show();
    });
  }

  /** It asks about unsaved edits only after loading, so edits made meanwhile count too. */
  #choose(id) {
    this.#opening.run(async (signal) => {
      const character = await latest(this.#owner, id, signal).finally(() => this.#list());
      if ((await this.#editor.mayLeave()) && !signal.aborted) this.#editor.open(character);
    });
  }

  async #create() {
    const owner = this.#ownerBox.take();
    if (!owner) return;
    if (!mayActFor(owner))
      throw new Refusal(`Making a character for ${owner} needs the scope posekiln:any-owner.`);
    if (!(await this.#editor.mayLeave())) return;
    if (owner !== this.#owner) this.#setOwner(owner);
    const [[body] = ["female"]] = inOrder(this.#editor.wardrobe?.bodies ?? {});
    this.#editor.open(create(CharacterSchema, { owner, ...withBody(body), skinColor: "F1C27D" }));
    this.#list();
    byId("fields").querySelector("input").focus();
  }

  #show() {
    if (!this.#isOpen) return;
    const { draft, wardrobe, grants } = this.#editor;
    showRoster(this.#roster, this.#openId, (id) => this.#choose(id));
    byId("no-character").hidden = Boolean(draft);
    byId("no-wardrobe").hidden = !draft || !this.#isCurrent || Boolean(wardrobe);
    this.#remember();
    const shown = draft && wardrobe ? subjectOf(draft, wardrobe, grants) : null;
    const [onStage, text] = [
      this.#onStage,
      shown && textOf([shown, shown.id && draft.stored.etag]),
    ];
    this.#onStage = text;
    if (text === onStage) return;
    if (shown) this.#stage.show({ character: shown }, { steady: Boolean(onStage) });
    else this.#stage.clear();
  }

  #remember() {
    const [owner, id] = [this.#owner, this.#wanted ?? this.#openId];
    if (this.#isOpen)
      setRoute({ page: "characters", owner, id, clip: id && this.#stage.animation });
  }
}

/** The character as a game shows it. A locked item is drawn only while it is being tried on. */
function subjectOf({ character, stored, basis }, wardrobe, grants) {
  const { owner, id, gender, body, height, skinColor, items, blendshapes } = character;
  if (!mayActFor(stored.owner)) return { owner, id };
  const isRevoked = ({ sku }) =>
    isLocked(sku, wardrobe, grants) && basis.items.some((item) => item.sku === sku);
  const worn = items.filter((item) => !isRevoked(item));
  return {
    draft: {
      ...{ gender, body, height, skinColor },
      items: worn.map(({ sku, color, colors }) => ({ sku, color, colors })),
      blendshapes: blendshapes.map(({ name, value }) => ({ name, value })),
    },
  };
}
