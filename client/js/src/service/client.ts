import { clone, create, type MessageInitShape } from "@bufbuild/protobuf";
import { type CallOptions, type Client as Calls, Code, createClient } from "@connectrpc/connect";
import { PosekilnError } from "../errors.js";
import {
  AccessService,
  type BakeJob,
  type BakePlan,
  BakeService,
  type Character,
  CharacterSchema,
  CharacterService,
  GuestService,
  OwnerService,
  type PlanBakeRequestSchema,
  PoseService,
  RevisionService,
  type SubmitBakeRequestSchema,
  UploadService,
  type Wardrobe,
  WardrobeSchema,
  WardrobeService,
} from "../messages.js";
import { Pack } from "../packs/pack.js";
import { Drafts } from "../wardrobe/drafts.js";
import { everyPage } from "./listings.js";
import { type Settings, sleep, transportTo } from "./transport.js";
import { callWithFiles, type UploadOptions } from "./uploads.js";

export type CharacterInit = MessageInitShape<typeof CharacterSchema>;

/** A saved character; one that is not saved; or a rig with every skin and the wardrobe, for `wear`. */
export type Who = { owner: string; id: string } | { draft: CharacterInit } | { rig: string };

export interface CharacterPack {
  pack: Pack;
  /** PNGs, by their files' names. */
  pages: Map<string, Blob>;
  /** What was left out of the outfit, and why. */
  warnings: string[];
}

export interface ChangeOptions extends CallOptions {
  /** Give your own to make the same change safe to repeat after an error or a restart. */
  requestId?: string;
}

export interface SaveOptions extends ChangeOptions {
  overwrite?: boolean;
  /** The stored revision that it was copied from, whose retired items it may keep. */
  basedOn?: { id: string; revision: bigint };
}

/**
 * Calls a server's HTTP port. Each change to a character gets a request id, so that it is retried
 * safely and happens once. Every failure is a `PosekilnError`.
 */
export class Client implements Settings {
  /** A bearer JWT. Assign to it to refresh it. */
  token?: string;
  timeout: number;
  retries: number;
  /** Each of these has its service's calls, as the .proto files give them. */
  readonly poses: Calls<typeof PoseService>;
  readonly characters: Calls<typeof CharacterService>;
  readonly guests: Calls<typeof GuestService>;
  readonly owners: Calls<typeof OwnerService>;
  readonly wardrobe: Calls<typeof WardrobeService>;
  readonly bakes: Calls<typeof BakeService>;
  readonly uploads: Calls<typeof UploadService>;
  readonly revisions: Calls<typeof RevisionService>;
  readonly access: Calls<typeof AccessService>;
  #drafts?: Drafts;

  constructor(
    url = "http://127.0.0.1:8080",
    { token, timeout = 10, retries = 4 }: Partial<Settings> = {},
  ) {
    [this.token, this.timeout, this.retries] = [token, timeout, retries];
    const transport = transportTo(url, this);
    this.poses = createClient(PoseService, transport);
    this.characters = createClient(CharacterService, transport);
    this.guests = createClient(GuestService, transport);
    this.owners = createClient(OwnerService, transport);
    this.wardrobe = createClient(WardrobeService, transport);
    this.bakes = createClient(BakeService, transport);
    this.uploads = createClient(UploadService, transport);
    this.revisions = createClient(RevisionService, transport);
    this.access = createClient(AccessService, transport);
  }

  /** Signs in for a day as the guest with this `secret`, and gives its owner. */
  async signInGuest(secret: string, options?: CallOptions): Promise<string> {
    const { token, owner } = await this.guests.signInGuest({ secret }, options);
    this.token = token;
    return owner;
  }

  /**
   * Moves a guest's data to the token's account, and maps each character's old id to its new one.
   * Safe to repeat.
   */
  async moveGuest(secret: string, options?: CallOptions): Promise<Record<string, string>> {
    return (await this.guests.moveGuest({ secret }, options)).ids;
  }

  async loadCharacter(owner: string, id: string, options?: CallOptions): Promise<Character> {
    return characterIn(await this.characters.loadCharacter({ owner, id }, options));
  }

  /**
   * Creates a character, or replaces the state that its etag names, and returns it as saved. When
   * another writer came first, it fails with STALE_ETAG or CHARACTER_EXISTS and changes nothing.
   */
  async saveCharacter(
    character: CharacterInit,
    { overwrite, basedOn, requestId = newId(), ...options }: SaveOptions = {},
  ): Promise<Character> {
    const request = { character: copyOf(character), overwrite, basedOn, requestId };
    return characterIn(await this.characters.saveCharacter(request, options));
  }

  /** Loads, lets `change` edit, and saves. When another writer came first, it does all three again. */
  async updateCharacter(
    owner: string,
    id: string,
    change: (character: Character) => unknown,
    { timeoutMs = 1000 * this.timeout, ...options }: CallOptions = {},
  ): Promise<Character> {
    const deadline = performance.now() + timeoutMs;
    const inTime = () => ({ ...options, timeoutMs: deadline - performance.now() });
    for (let longestPause = 10; ; longestPause = Math.min(2 * longestPause, 500)) {
      const character = await this.loadCharacter(owner, id, inTime());
      const { etag } = character;
      await change(character);
      try {
        return await this.saveCharacter({ ...character, owner, id, etag }, inTime());
      } catch (error) {
        const isStale = error instanceof PosekilnError && error.code === Code.Aborted;
        if (!isStale || performance.now() + 2 * longestPause >= deadline) throw error;
      }
      await sleep(Math.random() * longestPause);
    }
  }

  /** A character's pack, with its shapes, colours and height in the frames. A backend can `omitPages`. */
  async getPack(
    who: Who,
    {
      knownPages,
      omitPages,
      ...options
    }: CallOptions & { knownPages?: string[]; omitPages?: boolean } = {},
  ): Promise<CharacterPack> {
    const subject =
      "rig" in who
        ? { rig: who.rig }
        : {
            character:
              "draft" in who ? { draft: copyOf(who.draft) } : { owner: who.owner, id: who.id },
          };
    const request = { ...subject, knownPages, omitPages };
    const { pack, pages, warnings } = await this.poses.getCharacterPack(request, options);
    const images = new Map(pages.map(({ file, png }) => [file, asImage(png)]));
    return { pack: Pack.fromBytes(pack, "The character's pack"), pages: images, warnings };
  }

  /** @internal As `getPack`, but dressed on the device. It fetches only what it lacks. */
  async dressDraft(fields: CharacterInit, knownPages: string[]): Promise<CharacterPack> {
    const draft = copyOf(fields);
    if (!this.#drafts) await this.getWardrobe();
    const pack = await (this.#drafts as Drafts).packOf(draft);
    const fetching = pack.pages
      .filter(({ file }) => !knownPages.includes(file))
      .map(async ({ file }) => {
        const { png } = await this.poses.getCharacterPage({ character: { draft: {} }, file });
        return [file, asImage(png)] as const;
      });
    return { pack, pages: new Map(await Promise.all(fetching)), warnings: pack.rig.warnings };
  }

  /** An owner's characters, by id. */
  listCharacters(owner: string, options?: CallOptions): Promise<Character[]> {
    const page = (pageToken: string) =>
      this.characters.listCharacters({ owner, pageToken }, options);
    return everyPage(page, "characters");
  }

  /**
   * With an etag, it deletes only that version. The delete can be undone until the character's
   * `expireTime`.
   */
  async deleteCharacter(
    owner: string,
    id: string,
    { etag, requestId = newId(), ...options }: ChangeOptions & { etag?: string } = {},
  ): Promise<Character> {
    const request = { owner, id, etag, requestId };
    return characterIn(await this.characters.deleteCharacter(request, options));
  }

  /** Uploads files of any size, and gives the queued job. `timeoutMs` is for each request. */
  submitBake(
    request: MessageInitShape<typeof SubmitBakeRequestSchema>,
    options: UploadOptions = {},
  ): Promise<BakeJob> {
    return callWithFiles(this.uploads, request.files ?? [], options, async (files, rest) => {
      const sent = { ...request, $typeName: undefined, files };
      return (await this.bakes.submitBake(sent, rest)).job as BakeJob;
    });
  }

  /** Says what a bake would give and which files it needs. It uploads as `submitBake` does. */
  planBake(
    request: MessageInitShape<typeof PlanBakeRequestSchema>,
    options: UploadOptions = {},
  ): Promise<BakePlan> {
    return callWithFiles(this.uploads, request.files ?? [], options, async (files, rest) => {
      const sent = { ...request, $typeName: undefined, files };
      return (await this.bakes.planBake(sent, rest)).plan as BakePlan;
    });
  }

  /** The catalogue and its rules. Later drafts are dressed from it. */
  async getWardrobe(options?: CallOptions): Promise<Wardrobe> {
    const wardrobe = (await this.wardrobe.getWardrobe({}, options)).wardrobe as Wardrobe;
    const packOf = async (rig: string) => (await this.getPack({ rig }, { omitPages: true })).pack;
    this.#drafts = new Drafts(clone(WardrobeSchema, wardrobe), packOf);
    return wardrobe;
  }

  /** A PNG of one item, `size` pixels square. */
  async getThumbnail(
    sku: string,
    { body, size, ...options }: CallOptions & { body?: string; size?: number } = {},
  ) {
    return asImage((await this.wardrobe.getThumbnail({ sku, body, size }, options)).png);
  }

  /** The skus of the locked items that an owner may wear. */
  async listGrants(owner: string, options?: CallOptions): Promise<string[]> {
    return (await this.wardrobe.listGrants({ owner }, options)).skus;
  }

  /** For a backend. It gives how many of them are new to the owner. */
  async grantItems(
    owner: string,
    skus: string[],
    { requestId = newId(), ...options }: ChangeOptions = {},
  ) {
    return (await this.wardrobe.grantItems({ owner, skus, requestId }, options)).granted;
  }

  /** For a backend. It gives how many of them the owner had. */
  async revokeItems(
    owner: string,
    skus: string[],
    { requestId = newId(), ...options }: ChangeOptions = {},
  ) {
    return (await this.wardrobe.revokeItems({ owner, skus, requestId }, options)).revoked;
  }
}

/**
 * A retry must send the same character, even if the game has edited it meanwhile. Without its type's
 * name, a loaded character can hold plain objects, such as an item that was pushed.
 */
function copyOf(character: CharacterInit): Character {
  const copy = create(CharacterSchema, { ...character, $typeName: undefined });
  copy.$unknown = (character as Character).$unknown; // a newer server's fields
  return clone(CharacterSchema, copy);
}

/** crypto.randomUUID is missing on a page that is not served securely. */
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Creates a guest's secret. Call it once, and keep the result on the device. */
export const newGuestSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

const asImage = (png: Uint8Array) => new Blob([png as BlobPart], { type: "image/png" });

const characterIn = ({ character }: { character?: Character }) => character as Character;
