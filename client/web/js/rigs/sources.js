// The files that the bake dialog holds. The server says which of them belong to a skeleton.

const IMAGE = /\.(png|webp|jpe?g)$/i;
const ATLAS = /(\.atlas(\.txt|\.bytes)?|[-_]atlas\.(txt|bytes))$/i;
const JSON_ATLAS = /(tex|texture|atlas)[-_]?\d*\.json(\.txt|\.bytes)?$/i;
const SKELETON = /\.(json|spinejson|skel|dbbin|dbjson)(\.txt|\.bytes)?$/i;
const CLUTTER = /\.(meta|import)$/i;
const EDITION = /([-_](pro|ess|pma)|_ske)+$/i;

const isAtlas = (path) => ATLAS.test(path) || JSON_ATLAS.test(path);
const isSkeleton = (path) => SKELETON.test(path) && !isAtlas(path);
const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);

/** The first of some files that is a skeleton by its name. */
export const skeletonAmong = (files) =>
  files
    .map(({ path }) => path)
    .sort()
    .find(isSkeleton);

/** The names that a rig may have, "hero-pro" and "hero" for art/hero-pro.skel. */
export function rigNamesFor(path) {
  const stem = path.slice(folderOf(path).length).replace(/(?<=.)\.\w+(\.txt|\.bytes)?$/i, "");
  return [stem, stem.replace(EDITION, "") || stem];
}

export class Sources {
  #files = new Map();

  /** A file replaces any other with the same path. With `beside`, they all go into that file's folder. */
  add(files, beside = "") {
    for (const { path, file } of files)
      if (!CLUTTER.test(path)) this.#files.set(folderOf(beside) + path, file);
  }

  get #paths() {
    return [...this.#files.keys()].sort();
  }

  /** The server reads a skeleton by its content, so any other file may be one. */
  get skeletons() {
    const others = this.#paths.filter((path) => !IMAGE.test(path) && !ATLAS.test(path));
    return [...new Set([...others.filter(isSkeleton), ...others])];
  }

  /** The atlases, and the outermost folders that have only loose images. */
  get imageSources() {
    const atlases = this.#paths.filter(isAtlas);
    const folders = [...new Set(this.#paths.filter((path) => IMAGE.test(path)).map(folderOf))];
    const loose = folders.filter((each) => each && !atlases.some((path) => path.startsWith(each)));
    const isInner = (each) => loose.some((other) => other !== each && each.startsWith(other));
    return [...atlases, ...loose.filter((each) => !isInner(each))];
  }

  /** PlanBake's files. Of the images it needs only the names. */
  listing(skeleton) {
    const others = this.#paths.filter((path) => path !== skeleton);
    return Promise.all([
      this.#read(skeleton),
      ...others.map((path) => (isAtlas(path) ? this.#read(path) : { name: path })),
    ]);
  }

  /** SubmitBake's files. */
  upload(plan) {
    return Promise.all(plan.files.map(({ path, name }) => this.#read(path, name)));
  }

  async #read(path, name = path) {
    return { name, data: new Uint8Array(await this.#files.get(path).arrayBuffer()) };
  }
}
