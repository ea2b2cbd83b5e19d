import * as Phaser from "phaser";
import type { Reviver } from "../debris/model.js";
import type { DebrisStart } from "../debris/start.js";
import type { Batch } from "../drawing/batches.js";
import type { Placement } from "../figures/attachments.js";
import { figureOf } from "../figures/figure.js";
import { combined, decomposed } from "../poses/geometry.js";
import type { Client, Who } from "../service/client.js";
import { type Art, artCacheOf, artOf, loadArt, withinScene } from "./art.js";
import { BatchMesh } from "./batch-mesh.js";
import { renderContainer } from "./body-node.js";
import { BoundedContainer } from "./bounded.js";
import { Debris, type PhaserShatterOptions } from "./debris.js";
import { localMatrixOf, worldMatrixOf } from "./matrices.js";

type GameObject = Phaser.GameObjects.GameObject;
type Texture = Phaser.Textures.Texture;

/** Plays a pack at one pixel per unit, with the skeleton's origin at its position. */
export class Figure extends figureOf(BoundedContainer)<
  Texture,
  GameObject,
  Debris,
  PhaserShatterOptions
> {
  #meshes: BatchMesh[] = [];
  /** For each attached object, the container that follows its bone. */
  readonly #holders = new Map<GameObject, Phaser.GameObjects.Container>();

  /** `source` can be the key of a preloaded pack. As with any game object, `scene.add.existing` then shows it. */
  constructor(scene: Phaser.Scene, x: number, y: number, source: Art | string) {
    const art = typeof source === "string" ? artOf(scene, source) : source;
    super(scene, x, y);
    this.setName(art.pack.rig.name).add(this.content);
    this.begin(art);
    this.setSizeToFrame();
  }

  override addedToScene(): void {
    this.addToUpdateList();
  }

  override removedFromScene(): void {
    this.removeFromUpdateList();
  }

  override destroy(fromScene?: boolean): void {
    this.end();
    super.destroy(fromScene);
  }

  /** @internal Phaser calls this with no `this`. An aiming figure can have moved since its tick. */
  renderWebGL(renderer: unknown, figure: this, ...rest: unknown[]): void {
    figure.refresh();
    renderContainer(renderer, figure, ...rest);
  }

  protected preUpdate(_: number, deltaMs: number): void {
    this.advance(deltaMs / 1000);
  }

  protected draw(batches: Batch[]): void {
    const meshes = this.#meshes;
    while (meshes.length < batches.length) {
      meshes.push(new BatchMesh(this.scene, this.art.textures));
      this.content.add(meshes[meshes.length - 1]);
    }
    meshes.forEach((mesh, at) => {
      // A spare mesh copies the first batch's shape, since `getBounds` counts hidden children too.
      mesh.visible = at < batches.length;
      if (mesh.visible) mesh.show(batches[at], this.tinting);
      else mesh.batch = batches[0];
    });
  }

  protected placeAttached(placements: Map<GameObject, Placement>): void {
    for (const [node, holder] of this.#holders) {
      if (placements.has(node)) continue;
      holder.removeAll().destroy();
      this.#holders.delete(node);
    }
    const order: GameObject[][] = [[], ...this.#meshes.map((mesh) => [mesh])];
    for (const [node, { matrix, depth }] of placements) {
      const holder = this.#holders.get(node) ?? new Phaser.GameObjects.Container(this.scene);
      if (!this.#holders.has(node)) this.content.add(holder);
      this.#holders.set(node, holder);
      if (node.parentContainer !== holder) holder.add(node);
      order[depth].push(holder.setVisible(Boolean(matrix)));
      if (!matrix) continue;
      const { x, y, rotation, scaleX, scaleY } = decomposed(matrix);
      holder.setPosition(x, y).setAngle(rotation).setScale(scaleX, scaleY);
    }
    this.content.list = order.flat();
  }

  protected isAttached(node: GameObject): boolean {
    return node.parentContainer === this.#holders.get(node);
  }

  protected dropMeshes(): void {
    for (const mesh of this.#meshes) mesh.destroy();
    this.#meshes = [];
  }

  protected repaint(): void {
    this.draw(this.batches);
  }

  protected shown(): Batch[] {
    return this.batches;
  }

  protected artCache() {
    return artCacheOf(this.scene);
  }

  protected toParent() {
    return combined(localMatrixOf(this), localMatrixOf(this.content));
  }

  protected toDebris() {
    return worldMatrixOf(this.content);
  }

  protected makeDebris(
    start: DebrisStart,
    options?: PhaserShatterOptions,
    revive?: Reviver,
  ): Debris {
    return new Debris(this, this.art, start, { ...options, tint: this.tinting, revive });
  }
}

/** Loads a pack from `posekiln build`, and adds a figure of it to the scene. All figures of one address share its art. */
export async function loadFigure(
  scene: Phaser.Scene,
  url: string | URL,
  x = 0,
  y = 0,
): Promise<Figure> {
  return scene.add.existing(new Figure(scene, x, y, await loadArt(scene, url)));
}

/** Adds a figure of a saved character or a draft, in its own outfit, shapes, colours and height. */
export async function loadCharacter(
  scene: Phaser.Scene,
  client: Client,
  who: Who,
  x = 0,
  y = 0,
): Promise<Figure> {
  const art = await withinScene(scene, artCacheOf(scene).loadCharacter(client, who));
  return scene.add.existing(new Figure(scene, x, y, art));
}

Phaser.GameObjects.GameObjectFactory.register(
  "figure",
  function (this: { scene: Phaser.Scene }, x: number, y: number, art: Art | string) {
    return this.scene.add.existing(new Figure(this.scene, x, y, art));
  },
);

declare global {
  namespace Phaser.GameObjects {
    interface GameObjectFactory {
      /** Adds a figure of a loaded pack, or of the key that `load.posekiln` was given. */
      figure(x: number, y: number, art: Art | string): Figure;
    }
  }
}
