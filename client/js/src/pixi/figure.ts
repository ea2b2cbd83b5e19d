import { Container, type DestroyOptions, Matrix, type Texture, Ticker } from "pixi.js";
import type { Reviver } from "../debris/model.js";
import type { DebrisStart } from "../debris/start.js";
import type { Batch } from "../drawing/batches.js";
import type { Placement } from "../figures/attachments.js";
import { figureOf } from "../figures/figure.js";
import type { Point } from "../poses/geometry.js";
import type { Client, Who } from "../service/client.js";
import { type Art, artCache, loadArt } from "./art.js";
import { BatchMesh } from "./batch-mesh.js";
import { Debris, type PixiShatterOptions } from "./debris.js";
import { matrixInto, replace } from "./swapping.js";

export interface FigureOptions {
  /** The clock that it plays by: `Ticker.shared` unless given. With null, call `advance` yourself. */
  ticker?: Ticker | null;
}

/** Plays a pack at one pixel a unit, with the skeleton's origin at its position. */
export class Figure extends figureOf(Container)<Texture, Container, Debris, PixiShatterOptions> {
  readonly #ticker: Ticker | null;
  /** Holds the meshes and attached objects, separately from the children that a game adds. */
  readonly #content = new Container();
  #meshes: BatchMesh[] = [];
  /** For each attached object, the container that follows its bone. */
  readonly #holders = new Map<Container, Container>();

  constructor(art: Art, { ticker = Ticker.shared }: FigureOptions = {}) {
    super();
    this.label = art.pack.rig.name;
    this.addChild(this.#content);
    this.begin(art);
    this.#ticker = ticker;
    ticker?.add(this.#tick, this);
  }

  override aim(bone: string, point: Point | null): this {
    // The figure can still move between its tick and the render.
    this.#content.onRender ??= () => this.refresh();
    return super.aim(bone, point);
  }

  /** Attached objects are destroyed only if `options` destroy children. */
  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    this.end();
    this.#ticker?.remove(this.#tick, this);
    this.dropMeshes();
    for (const holder of this.#holders.values()) holder.destroy(options);
    this.#content.destroy();
    super.destroy(options);
  }

  protected draw(batches: Batch[]): void {
    const meshes = this.#meshes;
    for (let at = 0; at < Math.max(batches.length, meshes.length); at++) {
      if (at === meshes.length) {
        meshes.push(this.#content.addChild(new BatchMesh(this.art.textures, batches[at])));
        meshes[at].zIndex = at + 1; // so that an attached object can go between two
      } else if (at < batches.length) meshes[at].show(batches[at]);
      meshes[at].visible = at < batches.length;
    }
  }

  protected placeAttached(placements: Map<Container, Placement>): void {
    for (const [node, holder] of this.#holders) {
      if (placements.has(node)) continue;
      holder.destroy();
      this.#holders.delete(node);
    }
    for (const [node, { matrix, depth }] of placements) {
      const holder = this.#holders.get(node) ?? this.#content.addChild(new Container());
      this.#holders.set(node, holder);
      if (node.parent !== holder) holder.addChild(node);
      [holder.zIndex, holder.visible] = [depth + 0.5, Boolean(matrix)];
      if (matrix) holder.setFromMatrix(Object.assign(new Matrix(), matrix));
    }
  }

  protected isAttached(node: Container): boolean {
    return node.parent === this.#holders.get(node);
  }

  protected dropMeshes(): void {
    for (const mesh of this.#meshes) mesh.destroy();
    this.#meshes = [];
  }

  protected artCache() {
    return artCache;
  }

  protected toParent() {
    return matrixInto(this);
  }

  protected toDebris(options?: PixiShatterOptions) {
    return matrixInto(this, options?.parent);
  }

  protected makeDebris(start: DebrisStart, options?: PixiShatterOptions, revive?: Reviver): Debris {
    const { ticker = this.#ticker, parent } = options ?? {};
    return replace(this, new Debris(this.art, start, ticker, revive), parent);
  }

  #tick({ deltaMS }: Ticker): void {
    this.advance(deltaMS / 1000);
  }
}

/** Loads a pack from `posekiln build`, and makes a figure of it. All figures of one address share its art. */
export async function loadFigure(url: string | URL, options?: FigureOptions): Promise<Figure> {
  return new Figure(await loadArt(url), options);
}

/** Makes a figure of a saved character or a draft, in its own outfit, shapes, colours and height. */
export async function loadCharacter(
  client: Client,
  who: Who,
  options?: FigureOptions,
): Promise<Figure> {
  return new Figure(await artCache.loadCharacter(client, who), options);
}
