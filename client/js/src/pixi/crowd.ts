import {
  type ColorSource,
  Container,
  type DestroyOptions,
  type Renderer,
  Ticker,
  type WebGLRenderer,
} from "pixi.js";
import { ClipStore } from "../crowd/clip-store.js";
import { TEXTURE_SIZE } from "../crowd/gpu-clip.js";
import { checkNames, Instance } from "../crowd/instance.js";
import { type DebrisStart, debrisStartOf } from "../debris/start.js";
import { checkFinite, failure } from "../errors.js";
import type { Pack } from "../packs/pack.js";
import { Player } from "../playback/player.js";
import { combined, IDENTITY, type Point } from "../poses/geometry.js";
import type { Art } from "./art.js";
import { CrowdMember } from "./crowd-member.js";
import { CrowdMesh } from "./crowd-mesh.js";
import { CrowdShader } from "./crowd-shader.js";
import { Debris, type PixiShatterOptions } from "./debris.js";
import { Figure, type FigureOptions } from "./figure.js";

/** Each is also a property of the member. By default it loops the pack's first clip. */
export interface MemberOptions
  extends Partial<
    Pick<CrowdMember, "animation" | "skins" | "loop" | "time" | "speed"> &
      Pick<CrowdMember, "x" | "y" | "scale" | "flipX" | "alpha">
  > {
  tint?: ColorSource;
}

const MEMBER_OPTIONS = "animation skins loop time speed x y scale flipX alpha tint".split(" ");
const BIAS = 1e-9;

/**
 * Many figures of one pack, which the GPU poses in one draw call, sorted by y. It emits what its
 * members do, with the member as a second argument. A child is drawn among them, at the y that its
 * `zIndex` gives.
 */
export class Crowd extends Container {
  readonly pack: Pack;
  /** @internal */
  readonly store: ClipStore;
  readonly #members = new Set<CrowdMember>();
  #list?: readonly CrowdMember[];
  /** Members and cheap debris, from back to front as of the last render. */
  #instances: Instance[] = [];
  #added = 0;
  readonly #meshes: CrowdMesh[] = [];
  readonly #biases = new WeakMap<Container, number>();
  readonly #shader: CrowdShader;
  readonly #ticker: Ticker | null;
  readonly #release?: () => void;
  #checked?: Renderer;

  constructor(
    readonly art: Art,
    { ticker = Ticker.shared }: FigureOptions = {},
  ) {
    super({ label: "crowd", sortableChildren: true });
    this.pack = art.pack;
    this.store = new ClipStore(art.pack, () => new Set(this.#prune().map(({ clip }) => clip)));
    this.#release = art.hold?.();
    this.#shader = new CrowdShader(art.textures, this.store);
    this.onRender = (renderer) => this.#draw(renderer);
    this.#ticker = ticker;
    ticker?.add(this.#tick, this);
  }

  /** In the order in which they were added. The list never changes, so a loop can remove some. */
  get members(): readonly CrowdMember[] {
    this.#list ??= [...this.#members];
    return this.#list;
  }

  /** How many members' cheap debris has yet to fade. */
  get debrisCount(): number {
    return this.#prune().length - this.#members.size;
  }

  add(options: MemberOptions = {}): CrowdMember {
    if (this.destroyed) throw failure("INVALID_REQUEST", "The crowd was destroyed.");
    checkNames(options, MEMBER_OPTIONS, "A member");
    const { clips, skins: worn } = this.pack.rig;
    const { animation = clips[0].animation, skins = worn, loop, speed, time, ...look } = options;
    const instance = new Instance(this.store.clip(animation, skins), BIAS * this.#added++);
    const member = new CrowdMember(this, instance).play(animation, { loop, speed });
    for (const [name, value] of Object.entries(look))
      if (value !== undefined) Reflect.set(member, name, value);
    // Setting the time would skip the events at the clip's start.
    if (time === 0) instance.entry.position = 0;
    else if (time !== undefined) member.time = time;
    this.#members.add(member);
    this.#instances.push(instance);
    this.#list = undefined;
    return member;
  }

  /** Puts a clip in the crowd's texture now, as on a loading screen, rather than on first use. */
  prepare(animation: string, skins: readonly string[] = this.pack.rig.skins): this {
    this.store.clip(animation, skins);
    return this;
  }

  /** Advances the members' clips and the cheap debris. Its ticker calls it. */
  advance(seconds: number): void {
    checkFinite({ seconds });
    if (seconds < 0)
      throw failure("INVALID_REQUEST", `seconds is ${seconds}; it must be at least 0.`);
    for (const instance of this.#instances) {
      const { flight } = instance;
      if (!flight) continue;
      flight.age += seconds;
      instance.isGone = flight.age >= flight.lifetime;
    }
    this.#prune();
    for (const member of this.members) {
      if (!member.isRemoved) member.advance(seconds, this.pack.rig.fps);
    }
  }

  /** The members with a limb at a point of the crowd's own space, the frontmost first. */
  membersAt({ x, y }: Point): CrowdMember[] {
    checkFinite({ x, y });
    return this.#found(({ clip, point, scale, scaleX, x: left, y: top }) =>
      clip.limbs[point.index].holds({ x: (x - left) / scaleX, y: (y - top) / scale }),
    );
  }

  /** The members whose limbs' bounding box touches a rectangle, the frontmost first. */
  membersIn({ x, y, width, height }: Point & { width: number; height: number }): CrowdMember[] {
    checkFinite({ x, y, width, height });
    const [left, right] = [Math.min(x, x + width), Math.max(x, x + width)];
    const [top, bottom] = [Math.min(y, y + height), Math.max(y, y + height)];
    return this.#found((instance) => {
      const { minX, minY, maxX, maxY } = instance.placed(
        instance.clip.limbs[instance.point.index].extent,
      );
      return minX <= right && maxX >= left && minY <= bottom && maxY >= top;
    });
  }

  /** It always destroys its children, such as its debris and figures. */
  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    for (const member of this.members) member.remove();
    this.#instances = [];
    this.#ticker?.remove(this.#tick, this);
    super.destroy({ ...(typeof options === "object" ? options : {}), children: true });
    this.#shader.destroy();
    this.#release?.();
  }

  /** @internal */
  forget(member: CrowdMember): void {
    this.#members.delete(member);
    this.#list = undefined;
  }

  /** @internal */
  figureFor(member: CrowdMember, { x, y, scale, scaleX, bias, entry }: Instance): Figure {
    const figure = new Figure(this.art, { ticker: this.#ticker });
    playAs(member, figure);
    if (entry.isNew && !member.time) figure.play(member.animation, { loop: member.loop, frame: 0 });
    figure.position.set(x, y);
    figure.scale.set(scaleX, scale);
    this.#biases.set(figure, bias);
    return this.#swap(member, figure, this);
  }

  /** @internal */
  debrisFor(member: CrowdMember, instance: Instance, options: PixiShatterOptions): Debris {
    const { parent = this, ticker = this.#ticker, bone } = options;
    if (bone) throw failure("INVALID_REQUEST", "A member cannot lose a limb. Use toFigure().");
    const player = new Player(this.pack);
    playAs(member, player);
    const own = { a: instance.scaleX, b: 0, c: 0, d: -instance.scale, tx: member.x, ty: member.y };
    const toParent =
      parent === this
        ? IDENTITY
        : parent.getGlobalTransform().invert().append(this.getGlobalTransform());
    const start = debrisStartOf(player, combined(toParent, own), options) as DebrisStart;
    return this.#swap(member, new Debris(this.art, start, ticker), parent);
  }

  #swap<Node extends Container>(member: CrowdMember, node: Node, parent: Container): Node {
    [node.tint, node.alpha] = [member.tint, member.alpha];
    if (parent === this) node.zIndex = member.instance.depth;
    member.remove();
    return parent.addChild(node);
  }

  #found(matches: (instance: Instance) => boolean): CrowdMember[] {
    const found = this.members.filter(({ instance }) => matches(instance));
    return found.sort((one, other) => other.instance.depth - one.instance.depth);
  }

  #prune(): Instance[] {
    if (this.#instances.some(({ isGone }) => isGone))
      this.#instances = this.#instances.filter(({ isGone }) => !isGone);
    return this.#instances;
  }

  /** Each child that lies between members splits the draw call in two. */
  #draw(renderer: Renderer): void {
    if (renderer !== this.#checked) checkRenderer(renderer);
    this.#checked = renderer;
    this.#shader.refresh();
    const instances = this.#prune().sort((one, other) => one.depth - other.depth);
    const others = this.children.filter((child) => !(child instanceof CrowdMesh));
    for (const child of others) {
      if (child instanceof Figure) child.zIndex = child.y + (this.#biases.get(child) ?? 0);
    }
    const depths = others.map(({ zIndex }) => zIndex).sort((one, other) => one - other);
    let [start, used] = [0, 0];
    for (const depth of [...depths, Infinity]) {
      let end = start;
      while (end < instances.length && instances[end].depth < depth) end++;
      if (end === start) continue;
      if (this.#meshes[used]?.parent !== this)
        this.#meshes[used] = this.addChild(new CrowdMesh(this.#shader));
      const mesh = this.#meshes[used++];
      mesh.zIndex = depths.length ? instances[end - 1].depth : 0;
      mesh.show(instances.slice(start, end), this.pack.rig.fps);
      start = end;
    }
    for (const mesh of this.#meshes.splice(used)) mesh.destroy();
  }

  #tick({ deltaMS }: Ticker): void {
    this.advance(deltaMS / 1000);
  }
}

function playAs(member: CrowdMember, player: Player | Figure): void {
  player.skins = member.skins;
  player.play(member.animation, { loop: member.loop, speed: member.speed });
  player.seek(member.time);
  if (!member.isPlaying) player.stop();
}

function checkRenderer(renderer: Renderer): void {
  const { gl, context } = renderer as WebGLRenderer;
  if (context?.webGLVersion !== 2) {
    const fix = 'Give the application preference: "webgl".';
    throw failure("INVALID_REQUEST", `A crowd needs WebGL 2. ${fix}`);
  }
  // A lost context gives null.
  const size = gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? TEXTURE_SIZE;
  if (size >= TEXTURE_SIZE) return;
  const fault = `A crowd needs textures of ${TEXTURE_SIZE} pixels, and this GPU allows ${size}.`;
  throw failure("INVALID_REQUEST", `${fault} Use figures.`);
}
