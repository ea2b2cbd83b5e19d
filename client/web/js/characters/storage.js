// The editor's calls to the server. Etags prevent lost updates, and request ids make retries safe.

import { absent, client, everyPage } from "../api.js";
import { textOf } from "../dom.js";
import { isUnanswered } from "../failures.js";
import { may, mayActFor } from "../session.js";

// At four bytes each, these leave room for "-copy-123" in an id.
const MAX_LETTERS_COPIED = 60;

let unanswered = {};
/** For each draft whose save got no answer: its id then, and how to send that save again. */
const unansweredSaves = new WeakMap();

const newRequestId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Sends a change. A retry after a lost reply reuses the request id, and so gets the first answer. */
export async function once(change, send) {
  const text = textOf(change);
  if (unanswered.text !== text) unanswered = { text, requestId: newRequestId() };
  try {
    const character = await send(unanswered.requestId);
    unanswered = {};
    return character;
  } catch (error) {
    if (!isUnanswered(error)) unanswered = {};
    throw error;
  }
}

const change = (method, request) =>
  once(
    [method, request],
    async (requestId) => (await client.characters[method]({ ...request, requestId })).character,
  );

const basisOf = ({ isNew, basis: { id, revision } }) => (isNew ? undefined : { id, revision });

/** A new character takes a deleted one's id only with `replacesDeleted`. */
export async function save(draft, { replacesDeleted = false } = {}) {
  // A save whose reply was lost may have changed the etag, so resend it to get its answer.
  const lost = unansweredSaves.get(draft);
  if (lost?.id === draft.character.id) {
    const saved = await attempt(draft, lost).catch((error) => {
      if (isUnanswered(error)) throw error;
    });
    if (saved) draft.rebase(saved);
    if (saved && !draft.isChanged) return saved;
  }
  const { owner, id, etag } = draft.stored;
  const requestId = newRequestId();
  const [method, request] =
    draft.isOld && !draft.isEdited
      ? ["restoreCharacter", { owner, id, etag, revision: draft.basis.revision }]
      : [
          "saveCharacter",
          {
            character: structuredClone(draft.character),
            basedOn: basisOf(draft),
            keepDeleted: !replacesDeleted,
          },
        ];
  const send = () => client.characters[method]({ ...request, requestId });
  return attempt(draft, { id: draft.character.id, send });
}

async function attempt(draft, saving) {
  unansweredSaves.delete(draft);
  try {
    return (await saving.send()).character;
  } catch (error) {
    if (isUnanswered(error)) unansweredSaves.set(draft, saving);
    throw error;
  }
}

/** Saves under a free id. The copy is public only if the original still is. */
export async function saveCopy(draft) {
  const { live, deleted } = await charactersOf(draft.stored.owner);
  const taken = new Set([...live, ...deleted].map(({ id }) => id));
  const stem = [...draft.stored.id.replace(/-copy(-\d+)?$/, "")]
    .slice(0, MAX_LETTERS_COPIED)
    .join("");
  const isPublic = live.some((each) => each.id === draft.stored.id && each.public);
  for (let count = 1; ; count++) {
    const id = `${stem}-copy${count > 1 ? `-${count}` : ""}`;
    if (taken.has(id)) continue;
    const character = { ...draft.character, id, etag: "" };
    character.public &&= isPublic;
    const request = { character, basedOn: basisOf(draft), keepDeleted: true };
    const copy = await change("saveCharacter", request).catch(absent("CHARACTER_EXISTS"));
    if (copy) return copy;
  }
}

export const remove = ({ owner, id, etag }) => change("deleteCharacter", { owner, id, etag });

/** Brings back the revision that the draft shows, unless the character has changed since. */
export async function undelete({ stored: { owner, id, etag }, isOld, basis: { revision } }) {
  const character = await change("undeleteCharacter", { owner, id, etag });
  if (!isOld) return character;
  return change("restoreCharacter", { owner, id, etag: character.etag, revision });
}

export const maySeeGrantsOf = (owner) => mayActFor(owner) || may("grant");

/** The account of a guest that has signed up, and else the same owner. */
export async function accountOf(owner, signal) {
  if (!owner || !may("any-owner")) return owner;
  return (await client.owners.getOwner({ owner }, { signal })).owner.movedTo || owner;
}

/** Another player's deleted characters, and what they have been granted, are private. */
export async function charactersOf(owner, signal) {
  const trash = (pageToken) =>
    client.characters.listCharacters({ owner, deleted: true, pageToken }, { signal });
  const [live, deleted, grants] = await Promise.all([
    client.listCharacters(owner, { signal }),
    mayActFor(owner) ? everyPage(trash, "characters") : [],
    maySeeGrantsOf(owner) ? client.listGrants(owner, { signal }) : null,
  ]);
  return { live, deleted, grants };
}

/** A character as it is now, even if it is deleted. */
export async function latest(owner, id, signal) {
  if (!mayActFor(owner)) return client.loadCharacter(owner, id, { signal });
  const request = { owner, id, pageSize: 1 };
  return (await client.characters.listCharacterRevisions(request, { signal })).characters[0];
}

export function revisionsOf({ owner, id }, signal) {
  const page = (pageToken) =>
    client.characters.listCharacterRevisions({ owner, id, pageToken }, { signal });
  return everyPage(page, "characters");
}
