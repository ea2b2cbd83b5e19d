// Generated from ../src by python -m tools.javascript. NOTICE has the licences of the libraries in it.
import { i as Point, h as Matrix, cI as Part, dd as Rig, f6 as PackSkeleton, f as Pack, f7 as Page, l as Client, eJ as Who, S as SpawnPart, K as BlendMode, Q as Body, bR as Joint, ap as CutSite, g as Color, cY as PlayOptions, dT as StopOptions, B as BonePose, C as CharacterFields, H as Hitbox, j as Socket, bE as Hit } from './types-client.js';

/** Indexes into `rig.bones`. Undefined stands for all of them. */
type Bones = ReadonlySet<number> | undefined;

/** A point of something rigid, how fast it moves, and how many radians a second the thing turns. */
interface Motion extends Point {
    velocity: Point;
    angularVelocity: number;
}

/** A list of channels, and the bones' matrices that local to model made from it. */
declare class Pose {
    readonly skeleton: Skeleton;
    outfit: Outfit;
    readonly channels: Float64Array<ArrayBuffer>;
    /** a, b, c, d, tx and ty of the skeleton itself, and then of each bone. */
    readonly matrices: Float64Array<ArrayBuffer>;
    constructor(skeleton: Skeleton, outfit: Outfit, channels?: Float64Array<ArrayBuffer>, 
    /** a, b, c, d, tx and ty of the skeleton itself, and then of each bone. */
    matrices?: Float64Array<ArrayBuffer>);
    copy(): Pose;
    /** From a bone's space to the skeleton's. */
    matrix(bone: number): Matrix;
    /** The slot that is drawn at a place in the draw order. */
    slotAt(place: number): number;
    /** The part that a slot shows, or -1. */
    partIn(slot: number): number;
    /** 0xRRGGBBAA: the slot's colour times the part's own. */
    color(slot: number, part: number): number;
    /** 0xRRGGBB. */
    darkColor(slot: number): number;
    /** Which of its `sequence` a part shows. */
    sequenceIndex(part: number): number;
    /** The last place that a mask covers. */
    maskEnd({ clipEndSlot }: Part, place: number): number;
}

/** A part's weights. A region has one for each corner. */
interface Weights {
    /** For each vertex, the index of the weight after its last. */
    ends: Uint32Array;
    /** Where each weight's bone starts in `Pose.matrices`. */
    matrices: Uint32Array;
    /** x0, y0, x1, y1, ... in each weight's bone's space. */
    offsets: Float64Array;
    shares: Float64Array;
    /** Room for `offsets` with morphs applied. */
    morphed?: Float64Array;
    /** Room for the result. */
    vertices: Float64Array;
}

/** The parts, active bones and tracks that a list of worn skins selects. */
interface Outfit {
    names: readonly string[];
    /** The part that each value of a slot's key channel shows, or -1. */
    parts: Int32Array;
    /** The active bones, each after its parents. */
    bones: Uint32Array;
    /** 1 for each value of a track's condition with which the track applies. */
    applies: Uint8Array;
}
/** What each tick needs of a part. A message has so many fields that V8 keeps them in a hash table. */
interface PartFacts {
    isDrawn: boolean;
    isMask: boolean;
    /** The attachment's own 0xRRGGBBAA. */
    color: number;
    /** Its one image, or those of its sequence. */
    images: string[];
    /** The channel that chooses among those, or -1. */
    sequence: number;
    triangles: number[];
    /** Made at their first use. */
    weights: Weights | undefined;
}
declare class Skeleton {
    #private;
    readonly rig: Rig;
    readonly data: PackSkeleton;
    /** Where each kind of channel starts. Those from `keysAt` on are discrete. */
    readonly colorsAt: number;
    readonly morphsAt: number;
    readonly keysAt: number;
    readonly orderAt: number;
    readonly sequencesAt: number;
    readonly setup: Float64Array;
    /** One for each of `rig.parts`. */
    readonly parts: PartFacts[];
    /** What a figure wears at first. */
    readonly firstOutfit: Outfit;
    constructor(rig: Rig, data: PackSkeleton);
    /** Whether a channel can hold a value. */
    allows(channel: number, value: number): boolean;
    outfit(names: readonly string[]): Outfit;
    /** The value of a slot's key channel that shows each attachment, by its key's name or its own. */
    keysOf(slot: number): Map<string, number>;
    keyOf(slot: number, name: string): number;
}

/** docs/debris.md describes each. Lengths are in pixels. */
interface ShatterOptions {
    /** Joins the bodies with hinges that have limits. */
    ragdoll?: boolean;
    /** A body for each piece, effects too, in place of each limb. */
    loose?: boolean;
    /** Breaks off only this bone and all that hangs from it, as `sever` does. */
    bone?: string;
    /** Added to each body's velocity: the character's own, or a blow's. */
    velocity?: Point;
    /** Multiplies the velocities that come from the animation. 1 by default. */
    swing?: number;
    /** A speed, added to each body away from the debris's centre of mass. */
    burst?: number;
    /** Multiplies the push that topples a slice's halves away from each other. 1 by default. */
    separation?: number;
    /** Throws each body away from `center`, at up to the speed `strength`, and spins it. */
    explosion?: {
        center: Point;
        strength: number;
    };
    /** Of all bodies together. 10 by default. */
    mass?: number;
    /** Seconds until the debris has faded and is destroyed. 0, the default, keeps it. */
    lifetime?: number;
    /** When more debris than this was made with this option, the oldest fades away. 0 is no cap. */
    maxDebris?: number;
    /** Seconds in which effects, such as a muzzle flash, fade out. 0.25 by default. */
    effectFade?: number;
}
type DebrisSettings = ReturnType<typeof settingsOf>;
/** Fills in the defaults, and refuses numbers that are out of range. */
declare function settingsOf(options: ShatterOptions): {
    mass: number;
    lifetime: number;
    maxDebris: number;
    effectFade: number;
    velocity: Point;
    swing: number;
    burst: number;
    separation: number;
    explosion: {
        center: Point;
        strength: number;
    } | undefined;
};

/** A pack, and a texture for each of its pages. Any number of figures can share it. */
interface ArtOf<Texture> {
    pack: Pack;
    textures: Texture[];
    /** For a character: what was left out of its outfit, and why. */
    warnings?: string[];
    /** Keeps the textures until the function that it returns is called. */
    hold?(): () => void;
}
/** How an engine makes and frees a page's texture. */
interface TextureFactory<Texture> {
    make(image: Blob, key: string, page: Page): Promise<Texture>;
    free(texture: Texture): void;
}
/**
 * Unloads a pack that `loadArt` gave. Each of its textures is freed as soon as no other loaded
 * pack, and no figure or debris, needs it.
 */
declare function unloadArt(art: ArtOf<unknown>): void;
/** The packs and pages of one renderer. Each is fetched once, whoever needs it. */
declare class ArtCache<Texture> {
    #private;
    private readonly factory;
    constructor(factory: TextureFactory<Texture>);
    /** A pack from `posekiln build`, with the pages that lie beside it. */
    load(url: string | URL): Promise<ArtOf<Texture>>;
    loadCharacter(client: Client, who: Who): Promise<ArtOf<Texture>>;
}

/** The triangles of a part, or of what a mask or a sever leaves of it. */
interface Surface {
    /** u0, v0, u1, v1, ... in the part's image. */
    uvs: number[];
    triangles: number[];
    /**
     * For each vertex: the offsets of three of the part's own vertices, and the barycentric weights
     * of the second and third.
     */
    sources?: number[];
    /** The limb that carries it, or most of it. */
    limb: number;
}
/** One part in a drawing. */
interface Drawn {
    /** Index into `rig.parts`. */
    part: number;
    /** Its place in the draw order. */
    place: number;
    surface: Surface;
    image: string;
    /** 0xRRGGBBAA. */
    color: number;
    /** 0xRRGGBB. */
    dark: number;
    /** The spawned part that it was made from, whose piece has its vertices. Otherwise a pose gives them. */
    source?: SpawnPart;
}

/** Neighbours in the draw order that are painted alike, as one mesh. */
interface Batch extends Topology {
    members: Drawn[];
    /** Index into `Pack.pages`. */
    page: number;
    blendMode: BlendMode;
    /** 0xRRGGBB. */
    light: number;
    /** 0xRRGGBB, the dark half of a two-colour tint. 0 changes nothing. */
    dark: number;
    /** From 0 to 1. */
    alpha: number;
    /** x0, y0, x1, y1, ... */
    positions: Float32Array;
}
/** Batches of the same surfaces share these arrays, which tells a renderer that it can keep them. */
interface Topology {
    /** u0, v0, u1, v1, ... from 0 to 1 across the page, from its top left. */
    uvs: Float32Array;
    indices: Uint32Array;
}

interface AttachOptions {
    /** The bone that it follows. By default, that of `slot`. */
    bone?: string;
    /** It is drawn just in front of this slot. By default, in front of the whole figure. */
    slot?: string;
}
interface Placement {
    /** From the object's space to the figure's, both with y down. Undefined while its bone is gone. */
    matrix?: Matrix;
    /** How many of the figure's batches lie behind it. */
    depth: number;
}

/** How a sprite lies on the skeleton. None is needed for our own sheets, or one given to the build. */
interface SpriteOptions {
    /** The sprite's name, if it is not its texture frame's. */
    spriteName?: string;
    /** The clip, if the name does not hold it. */
    animation?: string;
    /** The clip loops, so velocities at its ends come from the clip's other end. */
    loop?: boolean;
    /**
     * What `posekiln verify` prints: frames a second, the sheet's pixels per unit, and the origin in
     * pixels.
     */
    sheet?: {
        fps?: number;
        scale?: number;
        originX?: number;
        originY?: number;
    };
    /** The skeleton's origin, from 0 to 1 across the untrimmed frame from its top left. */
    origin?: Point;
    /** The sprite's own pixels in one skeleton unit. */
    sheetScale?: number;
}

/** A piece of debris, and how it moves. */
interface StartingPiece {
    drawn: Drawn;
    /** The index of the body that carries it. -1 for an effect that stays where it is. */
    body: number;
    fades: boolean;
}
/** Debris at the moment of the swap. */
interface DebrisStart {
    pack: Pack;
    settings: DebrisSettings;
    /** The clip's playback speed. */
    speed: number;
    /** From skeleton space to that of the bodies. */
    matrix: Matrix;
    bodies: Body[];
    /** Undefined unless it is a ragdoll. */
    joints?: Joint[];
    cut?: CutSite;
    isSlice: boolean;
    /** From back to front. */
    pieces: StartingPiece[];
    /** What the pieces are skinned from, unless they have their own vertices. */
    pose?: Pose;
    /** Nothing solid shows. The one body is a speck, which only holds the effects until they have faded. */
    isAllEffects: boolean;
    /** The bones whose parts are in the debris. */
    taken: Bones;
    /** By slot: the animated colour of each slot whose colour the game has overridden. */
    clipColors: Map<number, number>;
}

/** Neighbouring pieces that are painted alike and move alike. */
interface Run<Node> {
    node: Node;
    batch: Batch;
    /** Multiplies the batch's own alpha. */
    alpha: number;
}
interface DebrisView<Node> {
    /** Replaces all meshes. Each is a child of its node, but they are drawn in this order. */
    showRuns(runs: Run<Node>[]): void;
    /** The positions or the alpha of one run have changed. */
    refreshRun(index: number, run: Run<Node>): void;
}
declare class DebrisDrawing<Node extends BodyView> {
    #private;
    private readonly start;
    private readonly starting;
    private readonly view;
    constructor(start: DebrisStart, starting: Fragment<Node>[], view: DebrisView<Node>);
    /** Each piece that shows, with the matrix from skeleton space to where it is. A bent one is left rigid. */
    placedPieces(): {
        drawn: Drawn;
        matrix: Matrix;
        alpha: number;
        fragment?: Fragment<Node>;
    }[];
    /** Call it before each render, to move the meshes that do not simply follow their nodes. */
    update(): void;
    /** `age` is in seconds, and `alpha` is that of the whole debris. */
    fade(age: number, alpha: number): void;
    setColor(slot: number, color?: Color | null): void;
    /** Adds the halves of a sliced body. They show once `remove` has taken that body away. */
    add(fragments: Fragment<Node>[]): void;
    /** Removes a body's pieces. Its effects, which do not move with it, pass to `heir`. */
    remove(fragment: Fragment<Node>, heir?: Fragment<Node>): void;
    /** The starting pose, with each bone moved as the body that drives it has moved. */
    drivenPose(pose: Pose): Pose;
}

/** An engine's object for one body. Physics, or the game, moves it. */
interface BodyView extends Point {
    rotation: number;
}
/** A body, and the engine's object for it. */
interface Fragment<Node extends BodyView = BodyView> {
    body: Body;
    mass: number;
    node: Node;
    /** From skeleton space to the node's own. */
    toNode: Matrix;
}
/** What an engine does for debris. */
interface DebrisHost<Node extends BodyView> extends DebrisView<Node> {
    /** Adds an object for a body, at its position. Its destruction must call `remove`. */
    makeNode(body: Body & {
        mass: number;
    }): Node;
    destroyNode(node: Node): void;
    destroy(): void;
}
/** A physics library that has taken the bodies over. */
interface Physics {
    add(fragment: Fragment): void;
    remove(fragment: Fragment): void;
    motionOf(fragment: Fragment): Motion;
    /** Adds to its velocities. */
    push(fragment: Fragment, velocity: Point, angularVelocity: number): void;
    stop(): void;
}
interface GetUpOptions {
    /** Seconds from the ragdoll's pose to the clip. 0.5 by default. */
    fade?: number;
    loop?: boolean;
}
/** Shows a figure in a pose, whose skeleton space `matrix` takes to the debris's, and fades to a clip. */
type Reviver = (pose: Pose, matrix: Matrix, animation: string, options: GetUpOptions) => void;
declare class DebrisModel<Node extends BodyView> {
    #private;
    private readonly start;
    private readonly host;
    private readonly revive?;
    fragments: Fragment<Node>[];
    /** Empty unless it is a ragdoll. */
    readonly joints: Joint[];
    cuts: CutSite[];
    physics?: Physics;
    readonly drawing: DebrisDrawing<Node>;
    constructor(start: DebrisStart, host: DebrisHost<Node>, revive?: Reviver | undefined);
    get isRagdoll(): boolean;
    get center(): Point;
    /** Advances its fades and its lifetime. */
    advance(seconds: number): void;
    setColor(slot: string, color?: Color | null): void;
    explode(center: Point, strength: number): void;
    slice(from: Point, to: Point): boolean;
    getUp(animation: string, options?: GetUpOptions): void;
    /** For the host to call when a node has been destroyed. */
    remove(node: Node): void;
    /** For the host to call before it destroys its nodes. */
    end(): void;
    evict(): void;
}

/**
 * A figure emits "event" with each of its clips' events, and "loop" and "complete" with the clip's name
 * and layer. Its points are in the space of its `x` and `y`, and its angles are radians.
 */
declare abstract class FigureBase<Texture, Node, Debris, Options extends ShatterOptions> {
    get art(): ArtOf<Texture>;
    get pack(): Pack;
    /** The newest clip of layer 0, which `time` (in seconds), `frame` and `loop` are about too. */
    get animation(): string;
    get time(): number;
    get frame(): number;
    get loop(): boolean;
    get isPlaying(): boolean;
    /** 1 is the baked rate. Below 0 it plays backwards. */
    speed: number;
    /** On by default: the pose is blended between frames. Off, it steps as a sprite sheet does. */
    smooth: boolean;
    /** The skins that are worn over the default one, in order. Assign a new list to change them. */
    skins: readonly string[];
    /** The bone whose movement is removed from the pose, for `takeRootMotion`; or null. */
    rootMotion: string | null;
    /** Multiplies that movement. `{ x: 1, y: 0 }` keeps a hip's vertical bounce in the pose. */
    rootMotionAxes: Point;
    /** Starts a clip, in a loop unless `loop` is false. */
    play(animation: string, options?: PlayOptions): this;
    /** Ends a layer above 0. On layer 0, the clip halts where it is. */
    stop(options?: StopOptions): this;
    /** Ends all layers and fades, and halts on one frame. */
    showFrame(animation: string, frame?: number): this;
    /** Moves layer 0's clip to a time, with no events. */
    seek(seconds: number): this;
    pause(): this;
    resume(): this;
    /** Moves the clips on. The engine's clock calls it. */
    advance(seconds: number): void;
    animationOf(layer: number): string | null;
    /** How far the `rootMotion` bone has travelled since the last call. Add it to the position. */
    takeRootMotion(): Point;
    /** Overrides the clips. `null` hides the slot, and `undefined` removes the override. */
    setAttachment(slot: string, name?: string | null): this;
    /** Overrides the clips. `null` hides the slot, and `undefined` removes the override. */
    setColor(slot: string, color?: Color | null): this;
    /** Turns a bone towards a point, after the layers are applied. `null` ends that. */
    aim(bone: string, point: Point | null): this;
    /** Where a bone is in the current pose. */
    bone(name: string): BonePose;
    /** Makes an object of the game's follow a bone. Its own position is then an offset in the bone's space. */
    attach<Attached extends Node>(node: Attached, where: AttachOptions): Attached;
    /** Takes it off the figure, and does not destroy it. */
    detach(node: Node): this;
    /** Dresses it from its pack's wardrobe, with no server, and returns what was left out. */
    wear(character: CharacterFields): string[];
    /**
     * Shows a saved character or a draft, at the same time in its clip. You can call it on every move
     * of a slider: one request runs at a time, and only the newest waiting one follows.
     */
    dress(client: Client, who: Who): Promise<void>;
    /** The current hitboxes, from back to front. A rig with no boxes gives its pieces. */
    hitboxes(): Hitbox[];
    sockets(): Socket[];
    /** Undefined if the pose does not show it. */
    socket(name: string): Socket | undefined;
    /** The frontmost hitbox that holds a point. */
    hitAt(point: Point): Hitbox | undefined;
    /** The first touch along a segment. */
    hitAlong(from: Point, to: Point): Hit | undefined;
    /** Hides and pauses the figure, adds a body for each limb beside it, and returns that debris. */
    shatter(options?: Options): Debris;
    /** Breaks off a bone and everything attached below it. The figure plays on without them. */
    sever(bone: string, options?: Options): Debris;
    /** Swaps the figure for a body on each side of the line through two points. Null if that misses. */
    slice(from: Point, to: Point, options?: Options): Debris | null;
    /** Shows the figure again, with all its limbs. */
    mend(): this;
    /** The constructor's last step. */
    protected begin(art: ArtOf<Texture>): void;
    /** A step of `destroy`. */
    protected end(): void;
    /** Draws the pose again if it has changed, as an aim does when the figure moves. */
    protected refresh(): void;
    /** The batches of the current pose, in the figure's own space. */
    protected get batches(): Batch[];
    protected abstract draw(batches: Batch[]): void;
    /** Called after `draw` while any object is attached, and once more when the last has gone. */
    protected abstract placeAttached(placements: Map<Node, Placement>): void;
    protected abstract isAttached(node: Node): boolean;
    /** Called before the first `draw` of a new pack. */
    protected abstract dropMeshes(): void;
    protected abstract artCache(): ArtCache<Texture>;
    /** From the figure's own space, at one pixel per unit with y down, to that of its `x` and `y`. */
    protected abstract toParent(): Matrix;
    /** From its own space to that of its debris. */
    protected abstract toDebris(options?: Options): Matrix;
    protected abstract makeDebris(start: DebrisStart, options?: Options, revive?: Reviver): Debris;
}

export { FigureBase as F, ArtCache as a, DebrisModel as d, unloadArt as u };
export type { ArtOf as A, Batch as B, DebrisStart as D, GetUpOptions as G, Placement as P, Reviver as R, ShatterOptions as S, SpriteOptions as b, AttachOptions as c };
