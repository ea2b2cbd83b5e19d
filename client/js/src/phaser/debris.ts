import * as Phaser from "phaser";
import type { Run } from "../debris/drawing.js";
import { MatterPhysics } from "../debris/matter.js";
import type { MatterBody, MatterModules } from "../debris/matter-types.js";
import { DebrisModel, type GetUpOptions, type Reviver } from "../debris/model.js";
import type { ShatterOptions } from "../debris/options.js";
import type { DebrisStart } from "../debris/start.js";
import type { Body } from "../poses/bodies.js";
import type { Color } from "../poses/colors.js";
import type { Point } from "../poses/geometry.js";
import type { Joint } from "../poses/joints.js";
import type { CutSite } from "../poses/slicing.js";
import type { Art } from "./art.js";
import { BatchMesh } from "./batch-mesh.js";
import { BodyNode, MatterNode, renderContainer } from "./body-node.js";
import { type Tint, TintedContainer } from "./tinted.js";

type GameObject = Phaser.GameObjects.GameObject;
type Source = Phaser.GameObjects.Sprite | Phaser.GameObjects.Image | Phaser.GameObjects.Container;

export interface PhaserShatterOptions extends ShatterOptions {
  /** Options for each of Matter's bodies, such as `restitution`. False makes no bodies. */
  matter?: Phaser.Types.Physics.Matter.MatterBodyConfig | false;
}

/**
 * Has one child for each body, lying just where it was drawn. Matter knows only the world's space, so
 * the children are in that, whatever container holds the debris. docs/debris.md describes its members.
 */
export class Debris extends TintedContainer {
  declare list: BodyNode[];
  /** @internal */
  readonly ignoresParent = true;
  readonly #model: DebrisModel<BodyNode>;
  readonly #release?: () => void;
  #runs: Run<BodyNode>[] = [];
  /** One for each run, from back to front, whichever body each is a child of. */
  #meshes: BatchMesh[] = [];

  /** @internal It takes the place of `source` in the display list. */
  constructor(
    source: Source,
    art: Art,
    start: DebrisStart,
    { tint, matter, revive }: PhaserShatterOptions & { tint: Tint; revive?: Reviver },
  ) {
    const { scene, parentContainer } = source;
    super(scene);
    [this.tinting, this.#release] = [tint, art.hold?.()];
    const hasMatter = scene.matter?.world && matter !== false;
    const makeNode = ({ name, x, y }: Body) => {
      const node = new (hasMatter ? MatterNode : BodyNode)(scene, x, y).setName(name);
      // Until Matter's body is made, its components read the position from this one.
      if (hasMatter) node.body = { position: { x, y }, angle: 0 } as never;
      this.add(node.once("destroy", () => this.#model.remove(node)));
      return node;
    };
    const showRuns = (runs: Run<BodyNode>[]) => {
      for (const mesh of this.#meshes) mesh.destroy();
      [this.#runs, this.#meshes] = [runs, runs.map(() => new BatchMesh(scene, art.textures))];
      // Each goes to the back of its node, behind what the game has put there.
      for (let at = runs.length - 1; at >= 0; at--) runs[at].node.addAt(this.#meshes[at], 0);
      this.repaint();
    };
    this.#model = new DebrisModel(
      start,
      {
        makeNode,
        destroyNode: (node) => node.destroy(),
        destroy: () => this.destroy(),
        showRuns,
        refreshRun: (at, { batch, alpha }) => this.#meshes[at].show(batch, this.tinting, alpha),
      },
      revive,
    );
    this.setName("debris").setAlpha(source.alpha).setDepth(source.depth);
    this.setScrollFactor(source.scrollFactorX, source.scrollFactorY);
    [this.cameraFilter, this.mask] = [source.cameraFilter, source.mask];
    if (source.blendMode !== Phaser.BlendModes.NORMAL) this.blendMode = source.blendMode;
    const siblings = parentContainer ?? source.displayList ?? scene.children;
    siblings.addAt(this, siblings.getIndex(source as never) + 1);
    if (hasMatter) this.#addToMatter(ownerOf(source), matter);
    else scene.sys.events.on("update", this.#tick, this);
  }

  /** Each child's body as it was at the start, for a game with other physics. */
  get bodies(): Body[] {
    return this.#model.fragments.map(({ body }) => body);
  }

  /** Empty unless it is a ragdoll. */
  get joints(): Joint[] {
    return this.#model.joints;
  }

  /** Where the latest sever or slice cut. */
  get cuts(): CutSite[] {
    return this.#model.cuts;
  }

  /** The centre of mass of its bodies, where they are. */
  get center(): Point {
    return this.#model.center;
  }

  /** Splits each body that the line through two points crosses, and says whether there was one. */
  slice(from: Point, to: Point): boolean {
    return this.#model.slice(from, to);
  }

  /** Throws the bodies away from a point, at up to the speed `strength`. */
  explode(center: Point, strength: number): this {
    this.#model.explode(center, strength);
    return this;
  }

  /** Destroys a ragdoll, shows its figure in the ragdoll's pose, and fades that to a clip. */
  getUp(animation: string, options?: GetUpOptions): void {
    this.#model.getUp(animation, options);
  }

  /** Works like a figure's `setColor`. `undefined` restores the clip's colour. */
  setColor(slot: string, color?: Color | null): this {
    this.#model.setColor(slot, color);
    return this;
  }

  /** Advances its fades and its lifetime. The scene or Matter calls it. */
  advance(seconds: number): void {
    this.#model.advance(seconds);
  }

  override destroy(fromScene?: boolean): void {
    if (!this.scene) return;
    this.#model.end();
    this.scene.sys.events.off("update", this.#tick, this);
    super.destroy(fromScene);
    this.#release?.();
  }

  /**
   * @internal Phaser calls this with no `this`. It leaves out the parent's matrix, and gives a body one
   * turn for each of its meshes, since limbs interleave in the draw order.
   */
  renderWebGL(
    renderer: unknown,
    debris: this,
    context: unknown,
    _: unknown,
    ...rest: unknown[]
  ): void {
    debris.#model.drawing.update();
    const { list } = debris;
    const order = debris.#runs
      .map(({ node }) => node)
      .filter((node) => node.parentContainer === debris);
    for (const node of list) node.turns = [];
    for (let at = debris.#runs.length - 1; at >= 0; at--) {
      const { turns, list: children } = debris.#runs[at].node;
      const added = turns.length ? [] : children.filter((child) => !(child instanceof BatchMesh));
      turns.push([debris.#meshes[at], ...added]);
    }
    debris.list = [...order, ...list.filter(({ turns }) => !turns.length)];
    renderContainer(renderer, debris, context, undefined, ...rest);
    debris.list = list;
    for (const { node } of debris.#runs) node.turns = [];
  }

  protected repaint(): void {
    this.#runs.forEach(({ batch, alpha }, at) => {
      this.#meshes[at].show(batch, this.tinting, alpha);
    });
  }

  #tick(_: number, deltaMs: number): void {
    this.advance(deltaMs / 1000);
  }

  #addToMatter(owner?: MatterBody, body?: object): void {
    const { Matter } = Phaser.Physics.Matter as unknown as { Matter: MatterModules };
    const bind = (node: BodyNode, made: MatterBody) => {
      node.body = null;
      (node as MatterNode).setExistingBody(made, false);
    };
    new MatterPhysics(Matter, this.scene.matter.world.engine as never, this.#model, {
      body,
      owner,
      bind,
    });
  }
}

/** The Matter body of a game object, or of a container that holds it. */
function ownerOf({ body, parentContainer }: GameObject): MatterBody | undefined {
  if (body && "collisionFilter" in body) return body as never;
  return parentContainer ? ownerOf(parentContainer) : undefined;
}
