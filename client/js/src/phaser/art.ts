import * as Phaser from "phaser";
import { failure, listed, quoted } from "../errors.js";
import { ArtCache, type ArtOf, isLoaded } from "../figures/art.js";
import type { Page } from "../gen/posekiln/v1/pack_pb.js";

type Texture = Phaser.Textures.Texture;
type Manager = Phaser.Textures.TextureManager;

export type Art = ArtOf<Texture>;

/** The name of the loader's method, of its file type, and of the game's custom cache. */
const TYPE = "posekiln";

const caches = new WeakMap<Manager, ArtCache<Texture>>();
let pagesMade = 0;

/** Loads a pack from `posekiln build`, and its pages. If the scene stops first, it never settles. */
export function loadArt(scene: Phaser.Scene, url: string | URL): Promise<Art> {
  return withinScene(scene, artCacheOf(scene).load(url));
}

/** Each game has its own. */
export function artCacheOf({ sys: { textures } }: Phaser.Scene): ArtCache<Texture> {
  const cache =
    caches.get(textures) ??
    new ArtCache<Texture>({
      async make(blob, name, page) {
        const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
        await image.decode().finally(() => URL.revokeObjectURL(image.src));
        const texture = textures.addImage(`${TYPE} ${++pagesMade} ${name}`, image) as Texture;
        applyFilter(texture, page);
        return texture;
      },
      free: (texture) => texture.manager?.remove(texture),
    });
  caches.set(textures, cache);
  return cache;
}

/** A page with neither setting keeps the game's own filter, as for `pixelArt`. */
function applyFilter(texture: Texture, { nearest, mipmaps, width, height }: Page): void {
  const { renderer } = texture.manager.game;
  if (nearest) texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
  // WebGL 1, which Phaser uses, has mipmaps only for sides that are powers of two.
  if (!mipmaps || !Phaser.Math.Pow2.IsSize(width, height) || !renderer || !("gl" in renderer))
    return;
  const [{ gl }, { glTexture, image }] = [renderer, texture.source[0]];
  if (!glTexture || !image) return;
  const { flipY, wrapS, wrapT, magFilter, format } = glTexture;
  glTexture.update(
    image,
    width,
    height,
    flipY,
    wrapS,
    wrapT,
    gl.LINEAR_MIPMAP_LINEAR,
    magFilter,
    format,
  );
}

/** Drops a load's outcome when its scene stops or restarts, as Phaser's own loader does. */
export function withinScene<Result>({ sys }: Phaser.Scene, load: Promise<Result>): Promise<Result> {
  let hasStopped = false;
  const stop = () => {
    hasStopped = true;
  };
  sys.events.on("shutdown", stop).on("destroy", stop);
  return load.finally(() => {
    sys.events.off("shutdown", stop).off("destroy", stop);
    return hasStopped ? new Promise(() => {}) : undefined;
  });
}

/** The art that `load.posekiln(key, url)` loaded. */
export function artOf(scene: Phaser.Scene, key: string): Art {
  const cache = keyedArts(scene);
  if (cache.exists(key)) return cache.get(key);
  throw failure(
    "RIG_NOT_FOUND",
    `No pack has the key ${quoted(key)}. Call load.${TYPE}(key, url) in preload. The keys are ${listed(cache.getKeys())}.`,
  );
}

function keyedArts({ sys }: Phaser.Scene): Phaser.Cache.BaseCache {
  const cache = sys.cache.addCustom(TYPE);
  for (const key of cache.getKeys()) if (!isLoaded(cache.get(key))) cache.remove(key);
  return cache;
}

/** A pack with its pages, as one file of Phaser's loader. */
class PackFile extends Phaser.Loader.File {
  constructor(loader: Phaser.Loader.LoaderPlugin, key: string, url?: string) {
    const config = { type: TYPE, cache: keyedArts(loader.scene), extension: "pack", key, url };
    super(loader, config as unknown as Phaser.Types.Loader.FileConfig);
  }

  override load(): void {
    const { loader } = this;
    this.state = Phaser.Loader.FILE_LOADING;
    this.src = Phaser.Loader.GetURL(this, loader.baseURL);
    loadArt(loader.scene, this.src).then(
      (art) => {
        this.data = art;
        loader.nextFile(this, true);
      },
      (error) => {
        console.error(error); // the loader's "loaderror" event cannot carry a cause
        loader.nextFile(this, false);
      },
    );
  }
}

Phaser.Loader.FileTypesManager.register(
  TYPE,
  function (
    this: Phaser.Loader.LoaderPlugin,
    key: string | { key: string; url?: string },
    url?: string,
  ) {
    const file = typeof key === "string" ? { key, url } : key;
    this.addFile(new PackFile(this, file.key, file.url));
    return this;
  },
);

declare global {
  namespace Phaser.Loader {
    interface LoaderPlugin {
      /** Queues a pack from `posekiln build`, and its pages. */
      posekiln(key: string, url?: string): this;
    }
  }
}
