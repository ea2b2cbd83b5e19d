import { Container, type DestroyOptions, type Ticker } from "pixi.js";
import type { Run } from "../debris/drawing.js";
import { type MatterOptions, MatterPhysics } from "../debris/matter.js";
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

export interface PixiShatterOptions extends ShatterOptions {
  /** The container for the debris, whose space physics uses. By default, the parent of what broke. */
  parent?: Container;
  /** Advances its fades and lifetime until it is added to Matter. By default, the figure's. */
  ticker?: Ticker | null;
}

/** One body of debris. Its position and rotation are the body's: set them as physics steps. */
export class BodyNode extends Container {
  /** Set by `Debris.addToMatter`. Its `gameObject` is this node. */
  matterBody?: MatterBody;
  readonly #model: () => DebrisModel<BodyNode>;

  constructor(
    /** The body as it was when the debris was made. */
    readonly body: Body & { mass: number },
    model: () => DebrisModel<BodyNode>,
  ) {
    super();
    this.label = body.name;
    this.position.set(body.x, body.y);
    this.#model = model;
  }

  /** It always destroys its children. */
  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    this.#model().remove(this);
    super.destroy({ ...(typeof options === "object" ? options : {}), children: true });
  }
}

/** Has one child for each body, lying just where it was drawn. docs/debris.md describes its members. */
export class Debris extends Container<BodyNode> {
  readonly #model: DebrisModel<BodyNode>;
  readonly #release?: () => void;
  #ticker: Ticker | null;
  /** From back to front, whichever body each is a child of. */
  #meshes: BatchMesh[] = [];

  /** @internal */
  constructor(art: Art, start: DebrisStart, ticker: Ticker | null, revive?: Reviver) {
    super();
    this.label = "debris";
    this.#release = art.hold?.();
    const model = () => this.#model;
    const showRun = ({ node, batch, alpha }: Run<BodyNode>, at: number) => {
      const mesh = node.addChildAt(new BatchMesh(art.textures, batch), 0);
      mesh.alpha *= alpha;
      this.#meshes[at] = mesh;
    };
    this.#model = new DebrisModel(
      start,
      {
        makeNode: (body) => this.addChild(new BodyNode(body, model)),
        destroyNode: (node) => node.destroy(),
        destroy: () => this.destroy(),
        showRuns: (runs) => {
          for (const mesh of this.#meshes.splice(0)) mesh.destroy();
          // Each goes to the back of its node, behind what the game has put there.
          for (let at = runs.length - 1; at >= 0; at--) showRun(runs[at], at);
        },
        refreshRun: (at, { batch, alpha }) => this.#meshes[at].show(batch, alpha),
      },
      revive,
    );
    this.onRender = () => {
      this.#followMatter();
      this.#model.drawing.update();
    };
    this.#ticker = ticker;
    ticker?.add(this.#tick, this);
  }

  /** Each child's `body`. */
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
    return this.#synced().center;
  }

  /** Hands the bodies to matter-js. Each child follows its body, and removes it when destroyed. */
  addToMatter(
    Matter: Record<keyof MatterModules, unknown>,
    engine: object,
    options?: MatterOptions,
  ): this {
    if (this.#model.physics) return this;
    new MatterPhysics(Matter as MatterModules, engine as never, this.#model, {
      ...options,
      bind(node, body) {
        node.matterBody = Object.assign(body, { gameObject: node });
      },
      stepped: () => this.#followMatter(),
    });
    this.#stopTicking();
    return this;
  }

  /** Splits each body that the line through two points crosses, and says whether there was one. */
  slice(from: Point, to: Point): boolean {
    return this.#synced().slice(from, to);
  }

  /** Throws the bodies away from a point, at up to the speed `strength`. */
  explode(center: Point, strength: number): this {
    this.#synced().explode(center, strength);
    return this;
  }

  /** Destroys a ragdoll, shows its figure in the ragdoll's pose, and fades that to a clip. */
  getUp(animation: string, options?: GetUpOptions): void {
    this.#synced().getUp(animation, options);
  }

  /** Works like a figure's `setColor`. `undefined` restores the clip's colour. */
  setColor(slot: string, color?: Color | null): this {
    this.#model.setColor(slot, color);
    return this;
  }

  /** Advances its fades and its lifetime. Its ticker or Matter calls it. */
  advance(seconds: number): void {
    this.#model.advance(seconds);
  }

  /** It always destroys its children. */
  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    this.#model.end();
    this.#stopTicking();
    super.destroy({ ...(typeof options === "object" ? options : {}), children: true });
    this.#release?.();
  }

  /** @internal Draws the meshes in the figure's order, in which the limbs interleave. */
  override collectRenderablesSimple(
    ...parameters: Parameters<Container["collectRenderablesSimple"]>
  ): void {
    // A body with a filter or mask of its own has to be drawn in one go.
    const isPlain = (node: Container) =>
      node.parent === this && !node.effects?.length && !node.isRenderGroup;
    const meshes = this.#meshes.filter(({ parent }) => parent && isPlain(parent));
    for (const mesh of meshes) {
      mesh.collectRenderables(...parameters);
      mesh.includeInBuild = false;
    }
    super.collectRenderablesSimple(...parameters);
    for (const mesh of meshes) mesh.includeInBuild = true;
  }

  #synced(): DebrisModel<BodyNode> {
    this.#followMatter();
    return this.#model;
  }

  #followMatter(): void {
    for (const { node } of this.#model.fragments) {
      if (!node.matterBody) continue;
      node.position.copyFrom(node.matterBody.position);
      node.rotation = node.matterBody.angle;
    }
  }

  #tick({ deltaMS }: Ticker): void {
    this.advance(deltaMS / 1000);
  }

  #stopTicking(): void {
    this.#ticker?.remove(this.#tick, this);
    this.#ticker = null;
  }
}
