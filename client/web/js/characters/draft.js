// A character as it is being edited, and the stored state that a save would replace.

import { BlendshapeSchema, CharacterItemSchema, create, putOn } from "../api.js";
import { bodyOf, named } from "./bodies.js";
import { differences } from "./changes.js";

export class Draft {
  /** What is typed into the boxes for a new item and a new shape. */
  typed = { sku: "", shape: "" };
  /** What was taken off, so that it comes back with its colours and the game's own keys. */
  #removed = { items: new Map(), shapes: new Map() };

  /** `stored` has no etag if it is new. `basis` is the revision that editing begins from. */
  constructor(stored, basis = stored) {
    [this.stored, this.basis] = [stored, basis];
    this.character = structuredClone(this.#start);
  }

  /** The state that editing starts from. Restoring an old revision keeps the current `public`. */
  get #start() {
    return { ...this.basis, etag: this.stored.etag, public: this.stored.public };
  }

  get isNew() {
    return !this.stored.etag;
  }

  get isOld() {
    return this.basis.revision !== this.stored.revision;
  }

  /** Whether a save would change anything. */
  get isChanged() {
    return this.#differsFrom(this.stored);
  }

  /** Whether it holds anything that no revision has. */
  get isEdited() {
    return this.#differsFrom(this.#start);
  }

  #differsFrom(state) {
    const isTyped = Object.values(this.typed).some((text) => text.trim());
    return (
      isTyped || this.character.id !== state.id || differences(this.character, state).length > 0
    );
  }

  /** A space at either end of a new id is a typo, and would make it look like another id. */
  trimNewId() {
    if (this.isNew) this.character.id = this.character.id.trim();
  }

  /** Makes the saved character the new basis. Edits that were made during the save are kept. */
  rebase(saved) {
    [this.stored, this.basis] = [saved, saved];
    Object.assign(this.character, { id: saved.id, etag: saved.etag });
  }

  addTyped(wardrobe) {
    const [sku, shape] = [this.typed.sku.trim(), this.typed.shape.trim()];
    if (sku) this.wear(sku, wardrobe);
    if (shape) this.shape(shape, wardrobe);
    this.typed = { sku: "", shape: "" };
  }

  /** An item that was taken off comes back in its colours. */
  wear(sku, wardrobe) {
    const { items } = this.character;
    if (items.some((item) => item.sku === sku)) return;
    const next = wardrobe ? putOn(wardrobe, this.character, sku).items : items;
    for (const item of items.filter((each) => !next.some((kept) => kept.sku === each.sku)))
      this.takeOff(item);
    items.push(this.#removed.items.get(sku) ?? create(CharacterItemSchema, { sku }));
  }

  takeOff(item) {
    this.#removed.items.set(item.sku, item);
    this.character.items.splice(this.character.items.indexOf(item), 1);
  }

  moveUp(item) {
    const { items } = this.character;
    const place = items.indexOf(item);
    items.splice(place - 1, 2, item, items[place - 1]);
  }

  /** Returns the character's blend shape of that name, adding it first if it is missing. */
  shape(name, wardrobe) {
    const { blendshapes } = this.character;
    const present = blendshapes.find((each) => each.name === name);
    if (present) return present;
    const known = named(named(wardrobe?.bodies, bodyOf(this.character))?.blendshapes, name);
    const value = known?.default ?? known?.range[0] ?? 0;
    blendshapes.push(this.#removed.shapes.get(name) ?? create(BlendshapeSchema, { name, value }));
    return blendshapes.at(-1);
  }

  dropShape(shape) {
    this.#removed.shapes.set(shape.name, shape);
    this.character.blendshapes.splice(this.character.blendshapes.indexOf(shape), 1);
  }
}
