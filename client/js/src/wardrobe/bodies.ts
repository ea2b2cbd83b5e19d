// Which body a character has, its height, and the values of its blend shapes.

import { failure, listed, quoted } from "../errors.js";
import { type Character, Gender, type Wardrobe, type WardrobeBody } from "../messages.js";

const GENDERS: Record<number, string> = { [Gender.FEMALE]: "female", [Gender.MALE]: "male" };
const USUAL_RANGE = [0, 100];
const LAST_STEP = 100;
const SCALES = [0.001, 1000];

/** What decides which items a character can wear. `gender` is empty if it has none. */
export interface Wearer {
  body: string;
  gender: string;
}

/** A map's entry. Names are the game's own, so "constructor" must find nothing. */
export const entryOf = <Entry>(entries: Record<string, Entry>, name: string) =>
  Object.hasOwn(entries, name) ? entries[name] : undefined;

export const sortedEntries = <Entry>(entries: Record<string, Entry>) =>
  Object.entries(entries).sort(([one], [other]) => (one < other ? -1 : 1));

export const genderOf = ({ gender }: Character) => GENDERS[gender] ?? "";

export const genderNamed = (name: string) =>
  [Gender.FEMALE, Gender.MALE].find((gender) => GENDERS[gender] === name);

/** If the wardrobe lacks the character's body, it has its gender's, or else the first. */
export function wearerOf(character: Character, wardrobe: Wardrobe): Wearer {
  const [gender, bodies] = [genderOf(character), Object.keys(wardrobe.bodies).sort()];
  const isGender = (name: string) => Object.values(GENDERS).includes(name);
  let body = character.body || gender;
  // If the only body is "female" or "male", the other gender gets no fallback body.
  if (!bodies.includes(body) && (character.body || !bodies.every(isGender))) {
    body = bodies.includes(gender) ? gender : bodies[0];
  }
  return { body, gender: isGender(body) ? body : gender };
}

export function bodyOf({ body }: Wearer, { bodies }: Wardrobe): WardrobeBody {
  const found = entryOf(bodies, body);
  if (found) return found;
  const known = listed(Object.keys(bodies));
  throw failure("NO_WARDROBE", `The wardrobe has no body for ${quoted(body)}, only for ${known}.`);
}

export function bodyWarnings(character: Character, wearer: Wearer, wardrobe: Wardrobe): string[] {
  const [body, name, warnings] = [bodyOf(wearer, wardrobe), quoted(wearer.body), [] as string[]];
  const wanted = character.body || genderOf(character);
  if (wanted !== wearer.body) {
    const known = listed(Object.keys(wardrobe.bodies).sort(), 5);
    warnings.push(
      `Shown as ${name}, because the wardrobe has no body ${quoted(wanted)}, only ${known}.`,
    );
  }
  const check = (what: string, rule: string, value: number, ends: number[]) => {
    const [allowed, low, high] = [clamped(value, ends), ...ends].map((each) => short(each, 6));
    if (clamped(value, ends) === value) return;
    warnings.push(
      `Shown at ${allowed}, because ${what} is ${short(value, 7)}, outside its ${rule} of ${low} to ${high}.`,
    );
  };
  if (body.heightRange.length && character.height !== undefined) {
    check(`the height of ${name}`, "height_range", Math.fround(character.height), body.heightRange);
  }
  for (const [shape, value] of valuesOf(character, body)) {
    check(`the blend shape ${quoted(shape)}`, "range", value, rangeOf(body, shape));
  }
  return warnings;
}

export function scaleOf({ height = 0 }: Character, body: WardrobeBody): number {
  if (!(height > 0 && body.height && body.height > 0)) return 1;
  const ends = body.heightRange.length ? body.heightRange : [0, Infinity];
  return clamped(clamped(Math.fround(height), ends) / body.height, SCALES);
}

/** Each shape's place in its range, from 0 to 1. One with no value and no default has none. */
export function positionsOf(character: Character, body: WardrobeBody): Map<string, number> {
  const [values, positions] = [valuesOf(character, body), new Map<string, number>()];
  for (const [name, shape] of Object.entries(body.blendshapes)) {
    const [value, [low, high]] = [values.get(name) ?? shape.default, rangeOf(body, name)];
    if (value === undefined) continue;
    const step = Math.floor(((value - low) / (high - low)) * LAST_STEP + 0.5);
    positions.set(name, clamped(step, [0, LAST_STEP]) / LAST_STEP);
  }
  return positions;
}

/** A server keeps them as 32-bit floats. */
function valuesOf({ blendshapes }: Character, body: WardrobeBody): Map<string, number> {
  const known = blendshapes.filter(({ name }) => entryOf(body.blendshapes, name));
  return new Map(known.map(({ name, value }) => [name, Math.fround(value)]));
}

export function rangeOf({ blendshapes }: WardrobeBody, name: string): number[] {
  return blendshapes[name].range.length ? blendshapes[name].range : USUAL_RANGE;
}

export const clamped = (value: number, [low, high]: number[]) =>
  Math.min(Math.max(value, low), high);
const short = (value: number, digits: number) => Number(value.toPrecision(digits));
