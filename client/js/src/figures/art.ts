import { failure } from "../errors.js";
import type { Page } from "../gen/posekiln/v1/pack_pb.js";
import { fetched, Pack } from "../packs/pack.js";
import type { Client, Who } from "../service/client.js";

/** A pack, and a texture for each of its pages. Any number of figures can share it. */
export interface ArtOf<Texture> {
  pack: Pack;
  textures: Texture[];
  /** For a character: what was left out of its outfit, and why. */
  warnings?: string[];
  /** Keeps the textures until the function that it returns is called. */
  hold?(): () => void;
}

/** How an engine makes and frees a page's texture. */
export interface TextureFactory<Texture> {
  make(image: Blob, key: string, page: Page): Promise<Texture>;
  free(texture: Texture): void;
}

interface CachedPage<Texture> {
  key: string;
  texture: Promise<Texture>;
  /** The loaded packs, figures and debris that need it. */
  holders: number;
}

// So that a player who tries an item on again does not fetch it again.
const MAX_IDLE_PAGES = 32;
const MAX_KNOWN_PAGES = 1000;

const unloaders = new WeakMap<ArtOf<unknown>, () => void>();
const freed = new WeakSet<ArtOf<unknown>>();

/**
 * Unloads a pack that `loadArt` gave. Each of its textures is freed as soon as no other loaded
 * pack, and no figure or debris, needs it.
 */
export function unloadArt(art: ArtOf<unknown>): void {
  unloaders.get(art)?.();
  unloaders.delete(art);
}

/** Whether `loadArt` gave it, and `unloadArt` has not been called for it. */
export const isLoaded = (art: ArtOf<unknown>) => unloaders.has(art);

/** The packs and pages of one renderer. Each is fetched once, whoever needs it. */
export class ArtCache<Texture> {
  readonly #arts = new Map<string, Promise<ArtOf<Texture>>>();
  /** By address. */
  readonly #packPages = new Map<string, CachedPage<Texture>>();
  /** By file name. The least recently used come first. */
  readonly #characterPages = new Map<string, CachedPage<Texture>>();
  #charactersLoading = 0;

  constructor(private readonly factory: TextureFactory<Texture>) {}

  /** A pack from `posekiln build`, with the pages that lie beside it. */
  load(url: string | URL): Promise<ArtOf<Texture>> {
    const { href } = new URL(url, globalThis.document?.baseURI ?? location.href);
    const art = this.#arts.get(href) ?? this.#load(href, String(url));
    this.#arts.set(href, art);
    return art;
  }

  async loadCharacter(client: Client, who: Who): Promise<ArtOf<Texture>> {
    const cached = this.#characterPages;
    // A request in flight has told the server which pages are cached, so none may be freed yet.
    if (this.#charactersLoading++ === 0) {
      this.#free(cached, [...cached.values()].filter(isIdle).slice(0, -MAX_IDLE_PAGES));
    }
    try {
      const knownPages = [...cached.keys()].slice(-MAX_KNOWN_PAGES);
      const fetching =
        "draft" in who
          ? client.dressDraft(who.draft, knownPages)
          : client.getPack(who, { knownPages });
      const { pack, pages: images, warnings } = await fetching;
      checkDrawable(pack, "The character", "Bake its rig with its images.");
      const pages = pack.pages.map((page) =>
        this.#page(cached, page.file, page, async () => images.get(page.file) ?? new Blob()),
      );
      const textures = await texturesOf(pack, pages, "The character");
      return { pack, textures, warnings, hold: () => held(pages) };
    } finally {
      this.#charactersLoading--;
    }
  }

  async #load(href: string, name: string): Promise<ArtOf<Texture>> {
    let [pages, users]: [CachedPage<Texture>[], number] = [[], 0];
    let release = () => {};
    const unload = () => {
      this.#arts.delete(href);
      release();
    };
    try {
      const pack = await Pack.load(href);
      checkDrawable(pack, name, "Make it with posekiln build, from an export with its images.");
      pages = pack.pages.map((page) => {
        const address = new URL(encodeURIComponent(page.file), href).href;
        return this.#page(this.#packPages, address, page, () => fetched(address));
      });
      const releasePages = held(pages);
      const hold = () => {
        if (freed.has(art)) {
          throw failure("INVALID_REQUEST", `${name} was unloaded. Call loadArt again.`);
        }
        users++;
        return () => {
          if (--users) return;
          freed.add(art);
          releasePages();
          this.#free(this.#packPages, pages.filter(isIdle));
        };
      };
      const art: ArtOf<Texture> = { pack, textures: [], hold };
      release = hold();
      art.textures = await texturesOf(pack, pages, name);
      unloaders.set(art, unload);
      return art;
    } catch (error) {
      unload();
      throw error;
    }
  }

  #page(
    cached: Map<string, CachedPage<Texture>>,
    key: string,
    page: Page,
    get: () => Promise<Blob>,
  ) {
    let entry = cached.get(key);
    if (!entry) {
      entry = {
        key,
        holders: 0,
        texture: get().then((image) => this.factory.make(image, key, page)),
      };
      entry.texture.catch(() => cached.get(key) === entry && cached.delete(key));
    }
    cached.delete(key);
    cached.set(key, entry);
    return entry;
  }

  #free(cached: Map<string, CachedPage<Texture>>, pages: CachedPage<Texture>[]): void {
    for (const page of pages) {
      if (cached.get(page.key) !== page) continue;
      cached.delete(page.key);
      page.texture.then(this.factory.free, () => {});
    }
  }
}

const isIdle = ({ holders }: CachedPage<unknown>) => !holders;

function held(pages: CachedPage<unknown>[]): () => void {
  for (const page of pages) page.holders++;
  return () => {
    for (const page of pages) page.holders--;
  };
}

function texturesOf<Texture>(pack: Pack, pages: CachedPage<Texture>[], name: string) {
  const textures = pages.map(({ texture }, at) =>
    texture.catch((cause) => {
      const { file } = pack.pages[at];
      throw failure(
        "IMAGE_NOT_FOUND",
        `${name} needs the page ${file}, which did not load.`,
        cause,
      );
    }),
  );
  return Promise.all(textures);
}

function checkDrawable({ rig, pages }: Pack, name: string, advice: string): void {
  if (rig.hasPieces && pages.length) return;
  const lack = rig.hasPieces ? "pages" : "pieces";
  throw failure("NOT_BAKED", `${name} has no ${lack} to draw. ${advice}`);
}
