// Describes how two states of a character differ, in every field that a save stores.

import { tidy } from "../dom.js";
import { genderOf } from "./bodies.js";

/** A list may name one thing twice, so the second is "cape (2)". */
function byName(entries, key) {
  const counts = new Map();
  return entries.map((entry) => {
    const count = (counts.get(entry[key]) ?? 0) + 1;
    counts.set(entry[key], count);
    return [count > 1 ? `${entry[key]} (${count})` : entry[key], entry];
  });
}

const itemsOf = ({ items }) => byName(items, "sku");
const shapesOf = ({ blendshapes }) => byName(blendshapes, "name");

/** The order of the entries that both lists have. An added or removed one is reported separately. */
function orderOf(entries, others) {
  const shared = new Set(others.map(([name]) => name));
  return entries
    .map(([name]) => name)
    .filter((name) => shared.has(name))
    .join(", ");
}

/** Every value, by the name that it is shown under. */
function factsOf(character, other) {
  return new Map([
    ["Name", character.displayName],
    ["Gender", genderOf(character)],
    ["Body", character.body],
    ["Height", `${tidy(character.height) ?? ""}`],
    ["Skin colour", character.skinColor],
    ...itemsOf(character).flatMap(([sku, { color, colors, extraJson }]) => [
      [`Item ${sku}`, color || "worn"],
      ...Object.entries(colors).map(([channel, each]) => [`Item ${sku}, ${channel}`, each]),
      [`Game data on ${sku}`, extraJson],
    ]),
    ["Order of items", orderOf(itemsOf(character), itemsOf(other))],
    ...shapesOf(character).flatMap(([name, { value, extraJson }]) => [
      [`Shape ${name}`, `${tidy(value)}`],
      [`Game data on shape ${name}`, extraJson],
    ]),
    ["Order of shapes", orderOf(shapesOf(character), shapesOf(other))],
    ["Public", character.public ? "yes" : "no"],
    ["Game data", character.extraJson],
  ]);
}

/** Returns [name, one's value, the other's value] for each difference. An absent value is "". */
export function differences(one, other) {
  const [ones, others] = [factsOf(one, other), factsOf(other, one)];
  return [...new Set([...ones.keys(), ...others.keys()])]
    .map((name) => [name, ones.get(name) ?? "", others.get(name) ?? ""])
    .filter(([, left, right]) => left !== right);
}
