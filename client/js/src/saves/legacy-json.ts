// Legacy character JSON, in and out with nothing lost. docs/importing.md describes the format.

import { create } from "@bufbuild/protobuf";
import { failure } from "../errors.js";
import { type Character, CharacterSchema, Gender } from "../messages.js";
import { genderOf, sortedEntries } from "../wardrobe/bodies.js";
import type { CharacterFields } from "../wardrobe/rules.js";
import { itemsIn, type Member, membersIn, objectOf } from "./json-text.js";

/** It lists the keys that hold a body and channel colours, since a game may use those names too. */
const LIST_KEY = "posekiln_keys";

function refusal(what: string, wanted: string) {
  const advice = "posekiln character convert reads more forms.";
  return failure("INVALID_CHARACTER", `${what} must be ${wanted}. ${advice}`);
}

export function fromLegacyJson(text: string): Character {
  const json = text.replace(/^\uFEFF/, "").trim();
  try {
    JSON.parse(json);
  } catch {
    throw refusal("The character", "valid JSON");
  }
  const fields = new Fields(json, "");
  const gender = fields.text("gender")?.toLowerCase();
  const listed = fields.take(LIST_KEY);
  const added: unknown = listed ? JSON.parse(listed) : gender ? [] : ["body", "colors"];
  if (!Array.isArray(added) || !added.every((key) => /^_*(body|colors)$/.test(key)))
    throw refusal(LIST_KEY, 'a list of "body", "colors" or both');
  const [bodyKey, colorsKey] = ["body", "colors"].map((it) => added.find((k) => k.endsWith(it)));
  const body = bodyKey && fields.text(bodyKey);
  if (!(gender === "male" || gender === "female" || (body && !gender)))
    throw refusal("gender", '"male" or "female"');
  return create(CharacterSchema, {
    gender: gender ? Gender[gender === "male" ? "MALE" : "FEMALE"] : undefined,
    body,
    height: fields.number("height"),
    skinColor: fields.color("skincolor") ?? fields.missing("skincolor"),
    items: fields.list("items").map((item) => ({
      sku: item.text("sku") ?? item.missing("sku"),
      color: item.color("color"),
      colors: colorsKey && item.colors(colorsKey),
      extraJson: item.rest(),
    })),
    blendshapes: fields.list("blendshape").map((shape) => ({
      name: shape.text("name") ?? shape.missing("name"),
      value: shape.number("value") ?? shape.missing("value"),
      extraJson: shape.rest(),
    })),
    extraJson: fields.rest(),
  });
}

/** A character's looks, on one line of ASCII. Its owner, id, name and etag are not included. */
export function toLegacyJson(fields: CharacterFields): string {
  const character = create(CharacterSchema, { ...fields, $typeName: undefined });
  const { body, height, items, blendshapes } = character;
  const gender = genderOf(character);
  if (!gender && !body) throw failure("INVALID_CHARACTER", "A character needs a gender or a body.");
  const [bodyKey, colorsKey] = [freeKey("body", [character]), freeKey("colors", items)];
  const hasColors = ({ colors }: { colors: object }) => Object.keys(colors).length > 0;
  const added = [body && bodyKey, items.some(hasColors) && colorsKey].filter(Boolean);
  const isListed = added.length && (gender || bodyKey + colorsKey !== "bodycolors");
  const written = (known: [string, unknown][], extraJson: string) =>
    objectOf([...(known.filter(([, value]) => value) as Member[]), ...membersIn(extraJson)]);
  const worn = items.map((item) => {
    const colors = sortedEntries(item.colors).map(([name, it]): Member => [name, hex(it)]);
    const known: [string, unknown][] = [
      ["sku", JSON.stringify(item.sku)],
      ["color", item.color && hex(item.color)],
      [colorsKey, colors.length && objectOf(colors)],
    ];
    return written(known, item.extraJson);
  });
  const shapes = blendshapes.map(({ name, value, extraJson }) =>
    written(Object.entries({ name: JSON.stringify(name), value: decimal(value) }), extraJson),
  );
  const known = {
    gender: gender && `"${gender}"`,
    [bodyKey]: body && JSON.stringify(body),
    [LIST_KEY]: isListed && JSON.stringify(added),
    height: height !== undefined && decimal(height),
    skincolor: hex(character.skinColor),
    items: `[${worn}]`,
    blendshape: `[${shapes}]`,
  };
  return written(Object.entries(known), character.extraJson);
}

/** An object's members. Each known one is taken out, and the rest are the game's own. */
class Fields {
  #members: Member[];

  constructor(
    text: string,
    private readonly path: string,
  ) {
    if (text[0] !== "{") throw refusal(path.slice(0, -1) || "The character", "a JSON object");
    this.#members = membersIn(text);
  }

  /** A member's text, whatever the case of its key. Null and "" count as absent. */
  take(key: string): string | undefined {
    const isIt = ([each]: Member) => each.toLowerCase() === key;
    const [value, other] = new Set(this.#members.filter(isIt).map(([, text]) => text));
    if (other) throw refusal(this.path + key, "given once");
    this.#members = this.#members.filter((member) => !isIt(member));
    return value === "null" || value === '""' ? undefined : value;
  }

  text(key: string): string | undefined {
    const text = this.take(key);
    if (text && text[0] !== '"') throw refusal(this.path + key, "some text");
    return text && JSON.parse(text);
  }

  number(key: string): number | undefined {
    const text = this.take(key)?.replaceAll('"', "");
    if (text === undefined) return undefined;
    const number = Math.fround(Number(text));
    if (!Number.isFinite(number)) throw refusal(this.path + key, "a finite number");
    return number;
  }

  color(key: string): string | undefined {
    const text = this.take(key);
    return text && colorIn(text, this.path + key);
  }

  colors(key: string): Record<string, string> {
    const path = `${this.path}${key}.`;
    const channels = new Fields(this.take(key) ?? "{}", path).#members;
    return Object.fromEntries(channels.map(([name, text]) => [name, colorIn(text, path + name)]));
  }

  list(key: string): Fields[] {
    const text = this.take(key) ?? "[]";
    if (text[0] !== "[") throw refusal(key, "a list");
    return itemsIn(text).map((entry, at) => new Fields(entry, `${key}[${at}].`));
  }

  missing(key: string): never {
    throw refusal(this.path + key, "given");
  }

  rest(): string {
    return this.#members.length ? objectOf(this.#members) : "";
  }
}

function colorIn(text: string, path: string): string {
  const digits = /^"#?((?:[\da-f]{2}){3,4})"$/i.exec(text)?.[1];
  if (!digits) throw refusal(path, "RRGGBB or RRGGBBAA");
  return digits.toUpperCase();
}

const hex = (color: string) => JSON.stringify(color.toUpperCase());

/** The key, with underscores in front until it differs from the game's own keys. */
function freeKey(key: string, holders: { extraJson: string }[]): string {
  const uses = ({ extraJson }: { extraJson: string }) =>
    membersIn(extraJson).some(([own]) => own.toLowerCase() === key);
  return holders.some(uses) ? freeKey(`_${key}`, holders) : key;
}

/** A 32-bit float's shortest form, with a point and no exponent, as MiniJSON needs. */
function decimal(number: number): string {
  const single = Math.fround(number);
  if (!Number.isFinite(single))
    throw failure("INVALID_CHARACTER", "A character's height and shapes must be finite.");
  let digits = 1;
  while (Math.fround(Number(single.toPrecision(digits))) !== single) digits++;
  const form = { useGrouping: false, maximumSignificantDigits: digits };
  const text = Number(single.toPrecision(digits)).toLocaleString("en-US", form);
  return text.includes(".") ? text : `${text}.0`;
}
