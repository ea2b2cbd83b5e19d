// The wardrobe's items that fit a character, one category at a time. fields.js explains the form.

import { canWear, inOrder } from "../api.js";
import { make } from "../dom.js";
import { bodyOf, isLocked, named } from "./bodies.js";
import { group, textBox } from "./inputs.js";
import { thumbnail } from "./thumbnails.js";

const MAX_TILES = 120;

/** The selected category and its search text. They persist when the controls or the character change. */
let [chosen, searched] = [null, ""];

export function catalogueFields(form) {
  const { draft, wardrobe, rebuilt } = form;
  const offers = inOrder(wardrobe.items).filter(([sku]) => canWear(wardrobe, draft.character, sku));
  const byCategory = Map.groupBy(offers, ([, item]) => item.category);
  const listed = inOrder(wardrobe.categories).map(([name]) => name);
  const names = [...new Set([...listed, ...byCategory.keys()])].filter((name) =>
    byCategory.has(name),
  );
  if (!names.length) return null;
  const shown = names.includes(chosen) ? chosen : names[0];
  const tabs = names.map((name) =>
    make(
      "button.chip",
      {
        type: "button",
        "aria-pressed": name === shown,
        "data-key": `Category ${name}`,
        onclick: () => rebuilt(() => ([chosen, searched] = [name, ""])),
      },
      named(wardrobe.categories, name)?.label || name || "Other",
    ),
  );
  const category = named(wardrobe.categories, shown);
  const fields = group(
    "Wardrobe",
    names.length > 1 && make("div.chips", { "data-key": "Categories" }, tabs),
    tileFields(form, shown, byCategory.get(shown), category),
    category && make("p.hint", {}, ruleOf(category)),
  );
  fields.classList.add("offer");
  return fields;
}

/** A long category gets a search box, since thousands of tiles would slow every edit. */
function tileFields(form, name, offers, category) {
  const tilesOf = (some) => some.map(([sku, item]) => tile(form, sku, item, category));
  const tiles = make("div.tiles", { "data-key": `Tiles ${name}` });
  if (offers.length <= MAX_TILES) {
    tiles.append(...tilesOf(offers));
    return [tiles];
  }
  const count = make("p.hint");
  const search = (text) => {
    searched = text;
    const part = text.trim().toLowerCase();
    const found = offers.filter(([sku, { label }]) =>
      `${sku} ${label}`.toLowerCase().includes(part),
    );
    tiles.replaceChildren(...tilesOf(found.slice(0, MAX_TILES)));
    count.textContent = `Showing ${tiles.children.length} of ${offers.length}.`;
  };
  search(searched);
  return [textBox("Find an item", searched, search), tiles, count];
}

function tile({ draft, wardrobe, grants, rebuilt }, sku, { label }, category) {
  const worn = draft.character.items.find((item) => item.sku === sku);
  const onclick = () => rebuilt(() => (worn ? draft.takeOff(worn) : draft.wear(sku, wardrobe)));
  const tag =
    (isLocked(sku, wardrobe, grants) && "locked") || (category?.default === sku && "default");
  return make(
    "button.tile",
    {
      type: "button",
      title: sku,
      "aria-pressed": Boolean(worn),
      "data-key": `Tile ${sku}`,
      onclick,
    },
    thumbnail(sku, bodyOf(draft.character)),
    make("span", {}, label || sku),
    tag && make("small.tag", {}, tag),
  );
}

function ruleOf({ min, max }) {
  if (max === undefined) return min ? `Wear at least ${min}.` : "Wear any number.";
  if (min === max) return `Wear exactly ${min}.`;
  return min ? `Wear ${min} to ${max}.` : `Wear at most ${max}.`;
}
