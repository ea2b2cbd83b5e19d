// Keeps characters on the device, and sends them to a server when one can be reached.

import { create, fromJson, type JsonValue, toJson } from "@bufbuild/protobuf";
import { PosekilnError } from "../errors.js";
import { type Character, CharacterSchema } from "../messages.js";
import { type Client, newId } from "../service/client.js";
import type { CharacterFields } from "../wardrobe/rules.js";
import { toLegacyJson } from "./legacy-json.js";

/** What `sync` found. `character` is the device's, and `theirs` the server's unless it is deleted. */
export type Synced =
  | { state: "synced" | "offline"; character?: Character }
  | { state: "conflict"; character: Character; theirs?: Character };

interface Stored {
  character: JsonValue;
  /** True if it has changes that have not been sent yet. */
  isEdited: boolean;
  /** A request that may have arrived. It is repeated as it is until the server answers. */
  sending?: { requestId: string; character: JsonValue };
  /** The etags that this device's own saves replaced. A draft that has one is not stale. */
  replaced: string[];
}

const MAX_REPLACED = 1000;
const OFFLINE = ["SERVER_UNAVAILABLE", "STORE_UNAVAILABLE", "DEADLINE_EXCEEDED", "RATE_LIMITED"];
/** After these errors, it is unknown whether an earlier attempt stored the save. */
const UNDECIDED = [...OFFLINE, "INVALID_TOKEN", "INTERNAL"];
const CONFLICTS = ["STALE_ETAG", "CHARACTER_EXISTS", "CHARACTER_NOT_FOUND"];

const read = (json: JsonValue) => fromJson(CharacterSchema, json, { ignoreUnknownFields: true });
const written = (fields: CharacterFields) =>
  toJson(CharacterSchema, create(CharacterSchema, { ...fields, $typeName: undefined }));

/** One character of one owner. */
export class LocalSave {
  readonly #key: string;
  #latestSync: Promise<unknown> = Promise.resolve();

  constructor(
    readonly owner: string,
    readonly id: string,
    private readonly storage: Pick<Storage, "getItem" | "setItem"> = localStorage,
  ) {
    this.#key = `posekiln:${JSON.stringify([owner, id])}`;
  }

  load(): Character | undefined {
    const stored = this.#read();
    return stored && read(stored.character);
  }

  /** Writes it to the device. Its `etag` says which of the server's versions it was made from. */
  save(character: CharacterFields): void {
    const { owner, id } = this;
    const { replaced = [], sending } = this.#read() ?? {};
    const etag = replaced.includes(character.etag ?? "") ? this.load()?.etag : character.etag;
    const own = written({ ...character, owner, id, etag: etag ?? "" });
    this.#write({ character: own, isEdited: true, sending, replaced });
  }

  /**
   * Sends unsent changes or, if there are none, loads the server's version. After a conflict both
   * stay as they are: `save` the one to keep with the `etag` of `theirs`. A refusal is thrown, and
   * leaves the character on the device.
   */
  sync(client: Client): Promise<Synced> {
    const run = () =>
      this.#sync(client).catch((error): Synced => {
        if (!(error instanceof PosekilnError && OFFLINE.includes(error.reason))) throw error;
        return { state: "offline", character: this.load() };
      });
    const synced = this.#latestSync.then(run, run);
    this.#latestSync = synced;
    return synced;
  }

  async #sync(client: Client): Promise<Synced> {
    if (!this.#isPending()) {
      const [before, theirs] = [this.load(), await this.#fetch(client)];
      if (!this.#isPending() && theirs && theirs.etag !== before?.etag) {
        this.#write({ character: written(theirs), isEdited: false, replaced: [] });
      }
    }
    while (this.#isPending()) {
      const conflict = await this.#send(client);
      if (conflict) return conflict;
    }
    return { state: "synced", character: this.load() };
  }

  async #send(client: Client): Promise<Synced | undefined> {
    const stored = this.#read() as Stored;
    const sending = stored.sending ?? { requestId: newId(), character: stored.character };
    if (!stored.sending) this.#write({ ...stored, isEdited: false, sending });
    const sent = read(sending.character);
    try {
      this.#accept(sent, await client.saveCharacter(sent, { requestId: sending.requestId }));
      return undefined;
    } catch (error) {
      if (!(error instanceof PosekilnError) || UNDECIDED.includes(error.reason)) throw error;
      const isConflict = CONFLICTS.includes(error.reason);
      const theirs = isConflict ? await this.#fetch(client) : undefined;
      // A server forgets a request id after a day, and then rejects the repeat as a stale save.
      if (theirs && isSameSave(sent, theirs)) return void this.#accept(sent, theirs);
      this.#write({ ...(this.#read() as Stored), isEdited: true, sending: undefined });
      if (!isConflict) throw error;
      return { state: "conflict", character: this.load() as Character, theirs };
    }
  }

  #accept(sent: Character, saved: Character): void {
    const { character, isEdited, replaced } = this.#read() as Stored;
    const newer = read(character);
    if (newer.etag === sent.etag) newer.etag = saved.etag;
    this.#write({
      character: written(isEdited ? newer : saved),
      isEdited,
      replaced: [...replaced, sent.etag].slice(-MAX_REPLACED),
    });
  }

  #fetch(client: Client): Promise<Character | undefined> {
    return client.loadCharacter(this.owner, this.id).catch((error) => {
      if (error.reason !== "CHARACTER_NOT_FOUND") throw error;
      return undefined;
    });
  }

  #isPending(): boolean {
    const stored = this.#read();
    return Boolean(stored?.isEdited || stored?.sending);
  }

  #read(): Stored | undefined {
    const text = this.storage.getItem(this.#key);
    return text ? JSON.parse(text) : undefined;
  }

  #write(stored: Stored): void {
    this.storage.setItem(this.#key, JSON.stringify(stored));
  }
}

/** Whether two characters differ only in fields that the server sets, such as the etag. */
function isSameSave(sent: Character, stored: Character): boolean {
  const isNamedAlike = sent.displayName === stored.displayName && sent.public === stored.public;
  return isNamedAlike && toLegacyJson(sent) === toLegacyJson(stored);
}
