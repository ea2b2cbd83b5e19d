// The wardrobe's rules for items, as the server applies them to a draft.

import { clone, create, type MessageInitShape } from "@bufbuild/protobuf";
import { failure, listed, quoted } from "../errors.js";
import {
  type Character,
  type CharacterItem,
  CharacterItemSchema,
  CharacterSchema,
  type Wardrobe,
  type WardrobeItem,
} from "../messages.js";
import { inOrder } from "../service/listings.js";
import {
  clamped,
  entryOf,
  genderNamed,
  rangeOf,
  sortedEntries,
  type Wearer,
  wearerOf,
} from "./bodies.js";

/** A character, or a plain object with some of its fields. */
export type CharacterFields = MessageInitShape<typeof CharacterSchema>;

const MAX_NAMED = 6;

/** Whether the wardrobe has the item, locked or not, for the body that the character is shown in. */
export function canWear(wardrobe: Wardrobe, fields: CharacterFields, sku: string): boolean {
  return !unwearable(wardrobe, wearerOf(create(CharacterSchema, fields), wardrobe), sku);
}

/** The items of a category that a character can wear, locked or not, each after its sku. */
export function itemsFor(
  wardrobe: Wardrobe,
  fields: CharacterFields,
  category: string,
): [string, WardrobeItem][] {
  return inOrder(wardrobe.items).filter(
    ([sku, item]) => item.category === category && canWear(wardrobe, fields, sku),
  );
}

/**
 * Gives a character another body, in place. Items that the new body cannot wear come off, and its
 * height and shapes are brought into range. An item that the wardrobe no longer has stays.
 */
export function changeBody(wardrobe: Wardrobe, character: CharacterFields, name: string): void {
  character.body = name;
  character.gender = genderNamed(name) ?? character.gender;
  character.items = (character.items ?? []).filter(
    ({ sku = "" }) => !entryOf(wardrobe.items, sku) || canWear(wardrobe, character, sku),
  );
  const wearer = wearerOf(create(CharacterSchema, character), wardrobe);
  const body = entryOf(wardrobe.bodies, wearer.body);
  if (!body) return;
  if (body.heightRange.length && character.height !== undefined) {
    character.height = clamped(character.height, body.heightRange);
  }
  for (const shape of character.blendshapes ?? []) {
    if (!shape.name || !entryOf(body.blendshapes, shape.name)) continue;
    shape.value = clamped(shape.value ?? 0, rangeOf(body, shape.name));
  }
}

/**
 * A copy of the character that wears the item, without items that conflict with it or exceed its
 * category's `max`.
 */
export function putOn(wardrobe: Wardrobe, fields: CharacterFields, sku: string): Character {
  const character = clone(CharacterSchema, create(CharacterSchema, fields));
  const cause = unwearable(wardrobe, wearerOf(character, wardrobe), sku);
  if (cause) throw failure("ITEM_NOT_ALLOWED", `It cannot be put on: ${cause}.`);
  if (character.items.some((worn) => worn.sku === sku)) return character;
  const [added, { category }] = [new WornItems(wardrobe).add(sku), wardrobe.items[sku]];
  let room = maxOf(wardrobe, category) - 1;
  const kept = character.items.reverse().filter((worn) => {
    const item = entryOf(wardrobe.items, worn.sku);
    if (!item) return true; // a retired item stays in the save
    return !added.clashWith(worn.sku) && (item.category !== category || room-- >= 1);
  });
  character.items = [...kept.reverse(), create(CharacterItemSchema, { sku })];
  return character;
}

/** The items to show, in the order worn: the categories' defaults, then the character's own. */
export function itemsShown(
  wardrobe: Wardrobe,
  wearer: Wearer,
  items: CharacterItem[],
  warn: (remedy: string, cause: string) => void,
): CharacterItem[] {
  const wearable = new Map<string, CharacterItem>();
  for (const worn of items) {
    const cause = unwearable(wardrobe, wearer, worn.sku);
    if (cause) {
      warn("Left out", cause);
      continue;
    }
    const known = wardrobe.items[worn.sku].channels.map(({ name }) => name);
    for (const [name] of sortedEntries(worn.colors).filter(([name]) => !known.includes(name))) {
      const lack = `the item ${quoted(worn.sku)} has no colour channel ${quoted(name)}`;
      warn("A colour was left out", `${lack} (it has ${listed(known, MAX_NAMED)})`);
    }
    wearable.delete(worn.sku); // if worn twice, it keeps its last position
    wearable.set(worn.sku, worn);
  }
  const all = new WornItems(wardrobe);
  for (const sku of wearable.keys()) all.add(sku);
  for (const [name, skus] of all.byCategory) {
    const most = maxOf(wardrobe, name);
    if (skus.length <= most) continue;
    warn(
      `${listed(skus.slice(0, skus.length - most), MAX_NAMED)} left out`,
      `the category ${quoted(name)} takes at most ${most} (max), and it wears ${listed(skus, MAX_NAMED)}`,
    );
  }
  const shown = new WornItems(wardrobe);
  for (const sku of [...wearable.keys()].reverse()) {
    const [clash, { category }] = [shown.clashWith(sku), wardrobe.items[sku]];
    if (clash) warn(`${quoted(sku)} left out`, clash);
    else if (shown.of(category).length < maxOf(wardrobe, category)) shown.add(sku);
  }
  const own = [...wearable.values()].filter(({ sku }) => shown.skus.has(sku));
  const [categories, defaults] = [sortedEntries(wardrobe.categories), [] as CharacterItem[]];
  for (const [name, { default: sku }] of categories) {
    if (!sku || shown.of(name).length || unwearable(wardrobe, wearer, sku)) continue;
    if (shown.clashWith(sku)) continue;
    shown.add(sku);
    defaults.push(create(CharacterItemSchema, { sku }));
  }
  for (const [name, { min }] of categories) {
    const fits = (item: WardrobeItem) =>
      item.category === name &&
      (!wearersOf(item).length ||
        wearersOf(item).some((each) => each === wearer.body || each === wearer.gender));
    // An excluded category needs no item: a dress that excludes trousers replaces them.
    if (shown.of(name).length >= min || shown.excluded.has(name)) continue;
    if (!Object.values(wardrobe.items).some(fits)) continue;
    warn(
      "Shown as it is",
      `the category ${quoted(name)} needs at least ${min} (min), and it wears ${listed(shown.of(name), MAX_NAMED)}`,
    );
  }
  return [...defaults, ...own];
}

/** The items that have been put on so far. */
class WornItems {
  readonly skus = new Set<string>();
  readonly byCategory = new Map<string, string[]>();
  /** Maps each excluded sku or category to the worn item that excludes it. */
  readonly excluded = new Map<string, string>();

  constructor(private readonly wardrobe: Wardrobe) {}

  of(category: string): string[] {
    return this.byCategory.get(category) ?? [];
  }

  add(sku: string): this {
    const { category, excludes } = this.wardrobe.items[sku];
    this.skus.add(sku);
    this.byCategory.set(category, [...this.of(category), sku]);
    for (const name of excludes) this.excluded.set(name, sku);
    return this;
  }

  /** Why the item cannot be worn with these, if it cannot. */
  clashWith(sku: string): string | undefined {
    const { category, excludes } = this.wardrobe.items[sku];
    const clash = (one: string, other: string) =>
      `the item ${quoted(one)} excludes ${quoted(other)}`;
    const excluder = this.excluded.get(sku) ?? this.excluded.get(category);
    if (excluder) return clash(excluder, sku);
    const [other] = excludes.flatMap((name) => (this.skus.has(name) ? [name] : this.of(name)));
    return other && clash(sku, other);
  }
}

const wearersOf = ({ genders, bodies }: WardrobeItem) => [...genders, ...bodies];
const maxOf = ({ categories }: Wardrobe, name: string) =>
  entryOf(categories, name)?.max ?? Infinity;

function unwearable(wardrobe: Wardrobe, wearer: Wearer, sku: string): string | undefined {
  const item = entryOf(wardrobe.items, sku);
  if (!item) return `the wardrobe has no item ${quoted(sku)}`;
  const wearers = wearersOf(item);
  if (!wearers.length || wearers.includes(wearer.body) || item.genders.includes(wearer.gender))
    return undefined;
  const names = wearers.slice(0, MAX_NAMED).join(" or ");
  return `the item ${quoted(sku)} is for ${names} characters, not ${wearer.body}`;
}
