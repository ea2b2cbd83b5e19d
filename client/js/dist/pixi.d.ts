// Generated from ../src by python -m tools.javascript. NOTICE has the licences of the libraries in it.
import { S as ShatterOptions, A as ArtOf, d as DebrisModel, G as GetUpOptions, F as FigureBase, B as Batch, P as Placement, a as ArtCache, D as DebrisStart, R as Reviver, b as SpriteOptions } from './types-figure-base.js';
export { c as AttachOptions, u as unloadArt } from './types-figure-base.js';
import * as pixi_js from 'pixi.js';
import { Texture, Container, DestroyOptions, Ticker, Matrix, EventEmitter, ColorSource, Sprite } from 'pixi.js';
import { g as Color } from './types-client.js';
import { Point, Body, Joint, CutSite, Client, Who, PlayOptions, Pack } from './index.js';

interface MatterBody {
    position: Point;
    angle: number;
    mass: number;
    inertia: number;
    inverseMass: number;
    inverseInertia: number;
    isStatic: boolean;
    force: Point;
    torque: number;
    frictionAir: number;
    vertices: Point[];
    collisionFilter: {
        group?: number;
    };
}
interface MatterModules {
    Body: {
        create(options: object): MatterBody;
        nextGroup(isNonColliding: boolean): number;
        getVelocity(body: MatterBody): Point;
        getAngularVelocity(body: MatterBody): number;
        setVelocity(body: MatterBody, velocity: Point): void;
        setAngularVelocity(body: MatterBody, velocity: number): void;
        setPosition(body: MatterBody, position: Point): void;
        setInertia(body: MatterBody, inertia: number): void;
        setAngle(body: MatterBody, angle: number): void;
    };
    Constraint: {
        create(options: object): {
            stiffness: number;
        };
    };
    Composite: Record<"add" | "remove", (world: never, parts: never) => unknown>;
    Events: Record<"on" | "off", (engine: never, name: never, listener: () => void) => unknown>;
    Sleeping: {
        set(body: MatterBody, isSleeping: boolean): void;
    };
    Vertices: {
        contains(vertices: Point[], point: Point): boolean;
    };
}

/** docs/crowds.md describes each. Lengths are in the crowd's space. */
interface ScatterOptions extends Pick<ShatterOptions, "velocity" | "swing" | "burst" | "effectFade"> {
    /** The y on which the limbs land. By default, the member's own. */
    ground?: number;
    /** In pixels a second squared. 980 by default. */
    gravity?: number;
    /** Seconds until the limbs have faded, which they do in the last fifth. 3 by default. */
    lifetime?: number;
}

type Art = ArtOf<Texture>;
/** Loads a pack from `posekiln build`, and its pages. Each is fetched once. */
declare function loadArt(url: string | URL): Promise<Art>;

interface MatterOptions {
    /** Options for each of Matter's bodies, such as `restitution` or `collisionFilter`. */
    body?: object;
    /** The character's own body, which the debris passes through. */
    owner?: MatterBody;
}

interface PixiShatterOptions extends ShatterOptions {
    /** The container for the debris, whose space physics uses. By default, the parent of what broke. */
    parent?: Container;
    /** Advances its fades and lifetime until it is added to Matter. By default, the figure's. */
    ticker?: Ticker | null;
}
/** One body of debris. Its position and rotation are the body's: set them as physics steps. */
declare class BodyNode extends Container {
    #private;
    /** The body as it was when the debris was made. */
    readonly body: Body & {
        mass: number;
    };
    /** Set by `Debris.addToMatter`. Its `gameObject` is this node. */
    matterBody?: MatterBody;
    constructor(
    /** The body as it was when the debris was made. */
    body: Body & {
        mass: number;
    }, model: () => DebrisModel<BodyNode>);
    /** It always destroys its children. */
    destroy(options?: DestroyOptions): void;
}
/** Has one child for each body, lying just where it was drawn. docs/debris.md describes its members. */
declare class Debris extends Container<BodyNode> {
    #private;
    /** Each child's `body`. */
    get bodies(): Body[];
    /** Empty unless it is a ragdoll. */
    get joints(): Joint[];
    /** Where the latest sever or slice cut. */
    get cuts(): CutSite[];
    /** The centre of mass of its bodies, where they are. */
    get center(): Point;
    /** Hands the bodies to matter-js. Each child follows its body, and removes it when destroyed. */
    addToMatter(Matter: Record<keyof MatterModules, unknown>, engine: object, options?: MatterOptions): this;
    /** Splits each body that the line through two points crosses, and says whether there was one. */
    slice(from: Point, to: Point): boolean;
    /** Throws the bodies away from a point, at up to the speed `strength`. */
    explode(center: Point, strength: number): this;
    /** Destroys a ragdoll, shows its figure in the ragdoll's pose, and fades that to a clip. */
    getUp(animation: string, options?: GetUpOptions): void;
    /** Works like a figure's `setColor`. `undefined` restores the clip's colour. */
    setColor(slot: string, color?: Color | null): this;
    /** Advances its fades and its lifetime. Its ticker or Matter calls it. */
    advance(seconds: number): void;
    /** It always destroys its children. */
    destroy(options?: DestroyOptions): void;
}

interface FigureOptions {
    /** The clock that it plays by: `Ticker.shared` unless given. With null, call `advance` yourself. */
    ticker?: Ticker | null;
}
declare const Figure_base: abstract new <Texture, Node, Debris, Options extends ShatterOptions>(options?: pixi_js.ContainerOptions<pixi_js.ContainerChild> | undefined) => Container<pixi_js.ContainerChild> & FigureBase<Texture, Node, Debris, Options>;
/** Plays a pack at one pixel a unit, with the skeleton's origin at its position. */
declare class Figure extends Figure_base<Texture, Container, Debris, PixiShatterOptions> {
    #private;
    constructor(art: Art, { ticker }?: FigureOptions);
    aim(bone: string, point: Point | null): this;
    /** Attached objects are destroyed only if `options` destroy children. */
    destroy(options?: DestroyOptions): void;
    protected draw(batches: Batch[]): void;
    protected placeAttached(placements: Map<Container, Placement>): void;
    protected isAttached(node: Container): boolean;
    protected dropMeshes(): void;
    protected artCache(): ArtCache<Texture<pixi_js.TextureSource<any>>>;
    protected toParent(): Matrix;
    protected toDebris(options?: PixiShatterOptions): Matrix;
    protected makeDebris(start: DebrisStart, options?: PixiShatterOptions, revive?: Reviver): Debris;
}
/** Loads a pack from `posekiln build`, and makes a figure of it. All figures of one address share its art. */
declare function loadFigure(url: string | URL, options?: FigureOptions): Promise<Figure>;
/** Makes a figure of a saved character or a draft, in its own outfit, shapes, colours and height. */
declare function loadCharacter(client: Client, who: Who, options?: FigureOptions): Promise<Figure>;

/**
 * One of a crowd. It emits "event" with each of its clip's events, and "loop" and "complete" with
 * the clip's name. docs/crowds.md describes its members.
 */
declare class CrowdMember extends EventEmitter {
    #private;
    readonly crowd: Crowd;
    x: number;
    y: number;
    scale: number;
    alpha: number;
    /** 1 is the baked rate. Below 0 it plays backwards, and 0 holds the pose. */
    speed: number;
    get flipX(): boolean;
    set flipX(flipX: boolean);
    get tint(): number;
    set tint(tint: ColorSource);
    /** The skins that are worn over the default one, in order. Assign a new list to change them. */
    get skins(): readonly string[];
    set skins(names: readonly string[]);
    /** Setting it plays that clip, unless it is playing already. */
    get animation(): string;
    set animation(animation: string);
    /** In seconds. Setting it reports no events. It wraps in a loop, and is clamped otherwise. */
    get time(): number;
    set time(time: number);
    get frame(): number;
    get loop(): boolean;
    /** False once a clip that does not loop has ended. */
    get isPlaying(): boolean;
    /** True once it has been removed, has shattered or scattered, or has become a figure. */
    get isRemoved(): boolean;
    /** Starts a clip, in a loop unless `loop` is false. */
    play(animation: string, options?: Omit<PlayOptions, "fade" | "layer">): this;
    /** Swaps it for a figure's usual debris, which becomes a child of the crowd. */
    shatter(options?: Omit<PixiShatterOptions, "bone">): Debris;
    /** Swaps it for cheap debris, which the crowd draws until it has faded. */
    scatter(options?: ScatterOptions): void;
    /** Swaps it for a figure at the same moment of its clip, which becomes a child of the crowd. */
    toFigure(): Figure;
    /** Does nothing if the member has already been removed. */
    remove(): void;
}

/** Each is also a property of the member. By default it loops the pack's first clip. */
interface MemberOptions extends Partial<Pick<CrowdMember, "animation" | "skins" | "loop" | "time" | "speed"> & Pick<CrowdMember, "x" | "y" | "scale" | "flipX" | "alpha">> {
    tint?: ColorSource;
}
/**
 * Many figures of one pack, which the GPU poses in one draw call, sorted by y. It emits what its
 * members do, with the member as a second argument. A child is drawn among them, at the y that its
 * `zIndex` gives.
 */
declare class Crowd extends Container {
    #private;
    readonly art: Art;
    readonly pack: Pack;
    constructor(art: Art, { ticker }?: FigureOptions);
    /** In the order in which they were added. The list never changes, so a loop can remove some. */
    get members(): readonly CrowdMember[];
    /** How many members' cheap debris has yet to fade. */
    get debrisCount(): number;
    add(options?: MemberOptions): CrowdMember;
    /** Puts a clip in the crowd's texture now, as on a loading screen, rather than on first use. */
    prepare(animation: string, skins?: readonly string[]): this;
    /** Advances the members' clips and the cheap debris. Its ticker calls it. */
    advance(seconds: number): void;
    /** The members with a limb at a point of the crowd's own space, the frontmost first. */
    membersAt({ x, y }: Point): CrowdMember[];
    /** The members whose limbs' bounding box touches a rectangle, the frontmost first. */
    membersIn({ x, y, width, height }: Point & {
        width: number;
        height: number;
    }): CrowdMember[];
    /** It always destroys its children, such as its debris and figures. */
    destroy(options?: DestroyOptions): void;
}

/** Swaps a game's own sprite for debris. It hides the sprite, unless only a limb goes. */
declare function shatterSprite(sprite: Sprite, art: Art, options?: PixiShatterOptions & SpriteOptions): Debris;

export { BodyNode, Crowd, CrowdMember, Debris, Figure, ShatterOptions, SpriteOptions, loadArt, loadCharacter, loadFigure, shatterSprite };
export type { Art, FigureOptions, MemberOptions, PixiShatterOptions, ScatterOptions };
