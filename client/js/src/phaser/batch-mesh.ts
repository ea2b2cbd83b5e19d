import * as Phaser from "phaser";
import type { Batch } from "../drawing/batches.js";
import { failure } from "../errors.js";
import { kept } from "../kept.js";
import { BlendMode } from "../messages.js";
import { multiplied } from "../poses/colors.js";
import { carried, paired } from "../poses/geometry.js";
import { worldMatrixOf } from "./matrices.js";
import { MeshOf3 } from "./mesh-of-3.js";
import type { Tint } from "./tinted.js";
import { twoColorBatch } from "./two-color.js";

const IS_PHASER_3 = Phaser.VERSION.startsWith("3.");
const Mesh2D = IS_PHASER_3 ? (MeshOf3 as never) : Phaser.GameObjects.Mesh2D;
if (!Mesh2D) throw new Error(`Phaser ${Phaser.VERSION} has no meshes. Use 4.3 or later, or 3.`);

const BLENDS: Partial<Record<BlendMode, Phaser.BlendModes>> = {
  [BlendMode.ADDITIVE]: Phaser.BlendModes.ADD,
  [BlendMode.MULTIPLY]: Phaser.BlendModes.MULTIPLY,
  [BlendMode.SCREEN]: Phaser.BlendModes.SCREEN,
};

// Triangles in Mesh2D's layout, shared as the batches' are.
const indicesOf = new WeakMap<Uint32Array, number[]>();

/** Shows one batch at a time. */
export class BatchMesh extends Mesh2D {
  batch?: Batch;
  readonly #textures: Phaser.Textures.Texture[];

  constructor(scene: Phaser.Scene, textures: Phaser.Textures.Texture[]) {
    if (scene.game.config.renderType === Phaser.CANVAS) {
      throw failure(
        "INVALID_REQUEST",
        "Phaser draws meshes only with WebGL. Set the game's type to Phaser.WEBGL.",
      );
    }
    super(scene, 0, 0, textures[0].key, [], []);
    this.#textures = textures;
    if (!IS_PHASER_3 && scene.renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer) {
      [this.flipV, this.renderAsTriangles] = [true, true];
      this.setRenderNodeRole("BatchHandlerTriangles", twoColorBatch(scene.renderer));
    }
  }

  show(batch: Batch, { color, fills }: Tint, alpha = 1): void {
    const { page, blendMode, light, dark, positions, uvs, indices } = batch;
    const { vertices } = this;
    for (let at = 0; at < positions.length; at += 2) {
      vertices[2 * at] = positions[at];
      vertices[2 * at + 1] = positions[at + 1];
      vertices[2 * at + 2] = uvs[at];
      vertices[2 * at + 3] = uvs[at + 1];
    }
    this.batch = batch;
    this.indices = kept(indicesOf, indices, () => withPages(indices));
    if (this.texture !== this.#textures[page]) this.setTexture(this.#textures[page].key);
    this.blendMode = BLENDS[blendMode] ?? Phaser.BlendModes.NORMAL;
    this.tint = fills ? color : multiplied(light, color);
    this.tint2 = fills ? color : dark && multiplied(dark, color);
    this.alpha = batch.alpha * alpha;
  }

  /** The bounds of its triangles, and not of its atlas page. */
  override getBounds<Output extends Phaser.Geom.Rectangle>(output?: Output): Output {
    const matrix = worldMatrixOf(this);
    const points = paired(this.batch?.positions ?? [0, 0]).map((point) => carried(matrix, point));
    const bounds = Phaser.Geom.Rectangle.FromPoints(points as Phaser.Math.Vector2[]);
    return output ? Phaser.Geom.Rectangle.CopyFrom(bounds, output) : (bounds as Output);
  }
}

/** Mesh2D expects a texture page index after each triangle's three vertex indexes. */
function withPages(indices: Uint32Array): number[] {
  const numbers = [];
  for (let at = 0; at < indices.length; at += 3) {
    numbers.push(indices[at], indices[at + 1], indices[at + 2], 0);
  }
  return numbers;
}
