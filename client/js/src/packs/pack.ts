import { create, fromBinary } from "@bufbuild/protobuf";
import { failure, quoted } from "../errors.js";
import type { Page, PageImage, SheetLayout } from "../gen/posekiln/v1/pack_pb.js";
import {
  type Clip,
  type FramePose,
  type Look,
  type Rig,
  type SpawnData,
  SpawnDataSchema,
  type Wardrobe,
  WardrobeSchema,
} from "../messages.js";
import type { Outfit, Skeleton } from "../playback/skeleton.js";
import type { Timeline } from "../playback/timeline.js";
import { addBreakup, type Breakup, type BreakupChoice, breakupOf } from "../poses/breakup.js";
import type { Point } from "../poses/geometry.js";
import { type Hitbox, hitboxesOf, type Socket, socketsOf } from "../poses/hits.js";
import { type PlacementInit, place, placerFor } from "../poses/placement.js";
import { type Moment, RigIndex } from "../poses/rig-index.js";
import { bonesBelow, checkCarries } from "../poses/shares.js";
import { checkedLine } from "../poses/slicing.js";
import {
  isDrawn,
  isWanted,
  notBaked,
  type PartOptions,
  partsOf,
  type Snapshot,
} from "../poses/spawning.js";
import { dressed } from "../wardrobe/dressing.js";
import type { CharacterFields } from "../wardrobe/rules.js";
import type { Tracks } from "./clip-tracks.js";
import { FrameCache } from "./frame-cache.js";
import { guarded, type PackContents, readPack } from "./pack-file.js";

/** As in `SpawnOptions`. */
export interface ShotOptions extends PartOptions {
  bone?: string;
  limbs?: boolean;
  cut?: { from?: Partial<Point>; to?: Partial<Point> };
}

/** A frame, its placement, and spawn options. docs/spawning.md explains each field. */
export interface Shot extends Moment {
  placement?: PlacementInit;
  options?: ShotOptions;
  /** For `bodies`: a body for each piece, in place of each limb. */
  loose?: boolean;
}

/** A baked rig in memory. It gives the server's spawns, with no server and no renderer. */
export class Pack {
  readonly rig: Rig;
  /** 1, 2 or 3. Only 3 has bones, which blending, layers and skins need. */
  readonly format: number;
  /** The atlas pages, which lie in the pack's own folder. Format 1 has none. */
  readonly pages: Page[];
  /** Where each image lies on the pages, by its name. */
  readonly images: ReadonlyMap<string, PageImage>;
  /** How the sprite sheets that the build was given show this rig. */
  readonly sheets: SheetLayout[];
  /** @internal */
  readonly skeleton?: Skeleton;
  readonly #scale?: number;
  readonly #index: RigIndex;
  readonly #cache: FrameCache;
  readonly #contents: PackContents;
  #wardrobe?: Wardrobe;
  #undressed: Pack = this;

  /** `look` is what GetRig gives for a character: its colours and height. */
  constructor(contents: PackContents, look?: Look) {
    this.rig = contents.rig;
    this.format = contents.format ?? 1;
    this.pages = contents.pages ?? [];
    this.images = new Map(contents.images?.map((image) => [image.name, image]));
    this.sheets = contents.sheets ?? [];
    this.skeleton = contents.skeleton;
    this.#contents = contents;
    this.#scale = look?.scale;
    this.#index = new RigIndex(this.rig);
    this.#cache = new FrameCache(contents, look?.tints);
  }

  /** Reads any format. It keeps the bytes, and decodes each clip at its first use. */
  static fromBytes(bytes: Uint8Array | ArrayBuffer, name = "The pack"): Pack {
    return new Pack(readPack(ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes), name));
  }

  static async load(url: string | URL): Promise<Pack> {
    return Pack.fromBytes(await (await fetched(url)).arrayBuffer(), String(url));
  }

  /** The names of the skins that a figure can wear. */
  get skins(): string[] {
    return this.skeleton?.data.skins.slice(1).map(({ name }) => name) ?? [...this.rig.skins];
  }

  /** The catalogue of a pack that was built with one. */
  get wardrobe(): Wardrobe | undefined {
    const [plain, { wardrobe }] = [this.#undressed, this.#contents];
    if (!wardrobe?.length) return undefined;
    const read = () => fromBinary(WardrobeSchema, wardrobe);
    plain.#wardrobe ??= guarded("The pack", "has a damaged wardrobe", read);
    return plain.#wardrobe;
  }

  /** Each item's picture by its sku, as the name of a file in the pack's own folder. */
  get thumbnails(): ReadonlyMap<string, string> {
    return new Map(this.#contents.thumbnails?.map(({ sku, file }) => [sku, file]));
  }

  /**
   * A copy that is dressed as that character, and shares these pages. `rig.warnings` says what was
   * left out.
   */
  dressed(character: CharacterFields): Pack {
    const plain = this.#undressed;
    const { wardrobe, skeleton } = plain;
    if (!wardrobe || !skeleton) {
      throw failure(
        "NO_WARDROBE",
        `The pack of rig ${quoted(this.rig.name)} has no wardrobe. Build it with posekiln build --wardrobe.`,
      );
    }
    const tracksOf = (clip: Clip) => plain.#cache.timeline(clip).tracks as Tracks;
    const pack = new Pack(dressed({ ...plain.#contents, skeleton }, tracksOf, wardrobe, character));
    pack.#undressed = plain;
    return pack;
  }

  /** @internal A dressed pack without the pages of other skins. It cannot be dressed again. */
  withWornPages(): Pack {
    const { parts, skins } = this.rig;
    const worn = parts.filter(({ skin }) => ["", "default", ...skins].includes(skin));
    const names = new Set(worn.flatMap(({ image, sequence }) => [image, ...sequence]));
    const images = [...this.images.values()].filter(({ name }) => names.has(name));
    const used = [...new Set(images.map(({ page }) => page))];
    return new Pack({
      ...this.#contents,
      wardrobe: undefined,
      pages: used.map((page) => this.pages[page]),
      images: images.map((image) => ({ ...image, page: used.indexOf(image.page) })),
    });
  }

  clip(animation: string): Clip {
    return this.#index.clip(animation);
  }

  /** A bone's index in `rig.bones`. */
  bone(name: string): number {
    return this.#index.bone(name);
  }

  /** A slot's index in `rig.slots`. */
  slot(name: string): number {
    return this.#index.slot(name);
  }

  /** A clip's frames as they were baked. They are shared, so do not modify them. */
  frames(animation: string): FramePose[] {
    return this.#cache.frames(this.clip(animation));
  }

  locate(moment: Moment): [clip: Clip, index: number] {
    return this.#index.locate(moment);
  }

  /** Works out a clip's debris ahead of time, in the skins that a figure starts in or in others. */
  prepare(animation: string, skins?: readonly string[]): void {
    const [clip, outfit] = [this.clip(animation), skins && this.skeleton?.outfit(skins)];
    for (let frame = 0; frame < clip.frameCount; frame++) {
      for (const loop of [false, true]) this.breakup(this.snapshot(clip, frame, loop, outfit));
    }
  }

  /** What the server's Spawn gives. */
  spawn(shot: Shot): SpawnData {
    const { rig } = this;
    const { limbs, cut, velocities = false, pieces } = shot.options ?? {};
    const placer = placerFor(shot.placement, this.#scale);
    const [clip, frame] = this.locate(shot);
    const choice = this.choiceOf(shot.options, Boolean(pieces || limbs || cut));
    if (limbs && !rig.limbs.length)
      throw notBaked(rig, "limbs. Build it again with posekiln build.");
    const snapshot = this.snapshot(clip, frame, shot.loop);
    const { animation } = clip;
    const spawn = create(SpawnDataSchema, { revision: rig.revision, animation, frame });
    spawn.events = structuredClone(snapshot.frame().events);
    const breakup = limbs || cut ? breakupOf(rig, snapshot, choice, placer) : undefined;
    spawn.parts = breakup?.parts ?? partsOf(rig, snapshot, choice);
    if (breakup) addBreakup(spawn, breakup, velocities);
    return place(spawn, placer);
  }

  /** A frame's hitboxes from back to front, for `hitAt` and `hitAlong`. With no boxes, its pieces. */
  hitboxes(shot: Shot): Hitbox[] {
    const { taken } = this.choiceOf({ bone: shot.options?.bone }, false);
    return hitboxesOf(this, this.#snapshotOf(shot), placerFor(shot.placement, this.#scale), taken);
  }

  sockets(shot: Shot): Socket[] {
    const { taken } = this.choiceOf({ bone: shot.options?.bone }, false);
    return socketsOf(
      this.rig,
      this.#snapshotOf(shot),
      placerFor(shot.placement, this.#scale),
      taken,
    );
  }

  /** A frame's limbs as rigid bodies, and the joints that would make a ragdoll of them. */
  bodies(shot: Shot): Breakup {
    const { bone, cut } = shot.options ?? {};
    const choice = { ...this.choiceOf({ bone, cut, velocities: true }, true), loose: shot.loose };
    const placer = placerFor(shot.placement, this.#scale);
    const { parts, ...breakup } = breakupOf(this.rig, this.#snapshotOf(shot), choice, placer);
    return breakup;
  }

  /** @internal The clip and the number that a sprite's name holds. */
  spriteNumber(sprite: string, animation?: string) {
    return this.#index.spriteNumber(sprite, animation);
  }

  /** @internal */
  timeline(animation: string): Timeline {
    return this.#cache.timeline(this.clip(animation));
  }

  /** @internal */
  snapshot(clip: Clip, frame: number, loop = false, outfit?: Outfit): Snapshot {
    return this.#cache.snapshot(clip, frame, loop, outfit);
  }

  /** @internal A whole snapshot's bodies in skeleton space. They are shared. */
  breakup(snapshot: Snapshot, loose = false): Breakup {
    return this.#cache.breakup(snapshot, loose);
  }

  /** @internal Resolves a shot's names. With `splitsMeshes`, a bone takes its shares of meshes. */
  choiceOf({ bone: name, cut, limbs, ...options }: ShotOptions = {}, splitsMeshes: boolean) {
    const { rig } = this;
    const choice: BreakupChoice = { ...options, line: cut && checkedLine(cut.from, cut.to) };
    if (!name) return choice;
    const bone = this.bone(name);
    const taken = bonesBelow(rig, bone, splitsMeshes);
    if (splitsMeshes) {
      const wanted = rig.parts.filter((part) => isDrawn(part) || isWanted(part, options));
      checkCarries(rig, name, taken, wanted, rig.parts.filter(isDrawn));
    }
    return { ...choice, bone, taken };
  }

  #snapshotOf(moment: Moment): Snapshot {
    return this.snapshot(...this.locate(moment), moment.loop);
  }
}

export async function fetched(url: string | URL): Promise<Blob> {
  const unavailable = (cause: Error) => {
    throw failure("SERVER_UNAVAILABLE", `${url} cannot be fetched: ${cause.message}`, cause);
  };
  const reply = await fetch(url).catch(unavailable);
  if (reply.ok) return reply.blob().catch(unavailable);
  const reason = reply.status < 500 ? "RIG_NOT_FOUND" : "SERVER_UNAVAILABLE";
  throw failure(reason, `${url} cannot be fetched: the answer was ${reply.status}.`);
}
