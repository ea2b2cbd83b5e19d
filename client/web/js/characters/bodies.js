// A character names its body, or has the one that is named after its gender.

import { Gender } from "../api.js";

const GENDERS = new Map([
  ["female", Gender.FEMALE],
  ["male", Gender.MALE],
]);

export const genderOf = ({ gender }) => [...GENDERS].find(([, each]) => each === gender)?.[0] ?? "";

export const bodyOf = (character) => character.body || genderOf(character);

/** The fields that give a character this body. */
export const withBody = (body) =>
  GENDERS.has(body) ? { gender: GENDERS.get(body), body: "" } : { body };

/** Looks up a wardrobe entry. Names come from users, so "constructor" must find nothing. */
export const named = (entries, name) =>
  entries && Object.hasOwn(entries, name) ? entries[name] : undefined;

/** `grants` is null when they are another player's, and so unknown. */
export const isLocked = (sku, wardrobe, grants) =>
  Boolean(named(wardrobe?.items, sku)?.locked && grants && !grants.includes(sku));
