// Generated from ../src by python -m tools.javascript. NOTICE has the licences of the libraries in it.
import { A as ArtOf, G as GetUpOptions, S as ShatterOptions, B as Batch, F as FigureBase, P as Placement, a as ArtCache, D as DebrisStart, R as Reviver, b as SpriteOptions } from './types-figure-base.js';
export { c as AttachOptions, u as unloadArt } from './types-figure-base.js';
import * as Phaser from 'phaser';
import { g as Color } from './types-client.js';
import { Body, Joint, CutSite, Point, Matrix, Client, Who } from './index.js';

type Texture$1 = Phaser.Textures.Texture;
type Art = ArtOf<Texture$1>;
/** Loads a pack from `posekiln build`, and its pages. If the scene stops first, it never settles. */
declare function loadArt(scene: Phaser.Scene, url: string | URL): Promise<Art>;
/** The art that `load.posekiln(key, url)` loaded. */
declare function artOf(scene: Phaser.Scene, key: string): Art;
declare global {
    namespace Phaser.Loader {
        interface LoaderPlugin {
            /** Queues a pack from `posekiln build`, and its pages. */
            posekiln(key: string, url?: string): this;
        }
    }
}

/** One body of debris. In a scene with Matter it has a `body`, and methods such as `setVelocity`. */
declare class BodyNode extends Phaser.GameObjects.Container {
}

interface Tint {
    /** 0xRRGGBB. */
    color: number;
    /** Whether the tint replaces the colours instead of multiplying them. */
    fills: boolean;
}
/** A container with a sprite's calls for tinting. */
declare abstract class TintedContainer extends Phaser.GameObjects.Container {
    #private;
    protected tinting: Tint;
    get tint(): number;
    set tint(color: number);
    get isTinted(): boolean;
    /** Multiplies its colours by 0xRRGGBB. */
    setTint(color?: number): this;
    /** Paints it in one colour, as for a hit flash. */
    setTintFill(color?: number): this;
    clearTint(): this;
    protected abstract repaint(): void;
}

interface PhaserShatterOptions extends ShatterOptions {
    /** Options for each of Matter's bodies, such as `restitution`. False makes no bodies. */
    matter?: Phaser.Types.Physics.Matter.MatterBodyConfig | false;
}
/**
 * Has one child for each body, lying just where it was drawn. Matter knows only the world's space, so
 * the children are in that, whatever container holds the debris. docs/debris.md describes its members.
 */
declare class Debris extends TintedContainer {
    #private;
    list: BodyNode[];
    /** Each child's body as it was at the start, for a game with other physics. */
    get bodies(): Body[];
    /** Empty unless it is a ragdoll. */
    get joints(): Joint[];
    /** Where the latest sever or slice cut. */
    get cuts(): CutSite[];
    /** The centre of mass of its bodies, where they are. */
    get center(): Point;
    /** Splits each body that the line through two points crosses, and says whether there was one. */
    slice(from: Point, to: Point): boolean;
    /** Throws the bodies away from a point, at up to the speed `strength`. */
    explode(center: Point, strength: number): this;
    /** Destroys a ragdoll, shows its figure in the ragdoll's pose, and fades that to a clip. */
    getUp(animation: string, options?: GetUpOptions): void;
    /** Works like a figure's `setColor`. `undefined` restores the clip's colour. */
    setColor(slot: string, color?: Color | null): this;
    /** Advances its fades and its lifetime. The scene or Matter calls it. */
    advance(seconds: number): void;
    destroy(fromScene?: boolean): void;
    protected repaint(): void;
}

/**
 * A container that flips and has a size, as a sprite does. A plain one is 0 by 0, and takes its
 * position for its centre, whereas a skeleton's origin is usually at its feet.
 */
declare abstract class BoundedContainer extends TintedContainer {
    #private;
    /** Holds the content that flips, separately from the children that a game adds. */
    protected readonly content: Phaser.GameObjects.Container;
    /** Mirrors it about the skeleton's origin. */
    get flipX(): boolean;
    set flipX(isFlipped: boolean);
    get flipY(): boolean;
    set flipY(isFlipped: boolean);
    setFlipX(flipX: boolean): this;
    setFlipY(flipY: boolean): this;
    setFlip(flipX: boolean, flipY: boolean): this;
    toggleFlipX(): this;
    toggleFlipY(): this;
    /** A size that the game gives is centred on the position, as any container's is. */
    setSize(width: number, height: number): this;
    /** Takes the size of the current pose. It starts with that of its first pose. */
    setSizeToFrame(): this;
    /** If the game gives no shape, the hit area is the rectangle round the current pose. */
    setInteractive(...parameters: Parameters<TintedContainer["setInteractive"]>): this;
    protected abstract shown(): Batch[];
}

type GameObject = Phaser.GameObjects.GameObject;
type Texture = Phaser.Textures.Texture;
declare const Figure_base: abstract new <Texture, Node, Debris, Options extends ShatterOptions>(scene: Phaser.Scene, x?: number | undefined, y?: number | undefined, children?: Phaser.GameObjects.GameObject[] | undefined) => BoundedContainer & FigureBase<Texture, Node, Debris, Options>;
/** Plays a pack at one pixel per unit, with the skeleton's origin at its position. */
declare class Figure extends Figure_base<Texture, GameObject, Debris, PhaserShatterOptions> {
    #private;
    /** `source` can be the key of a preloaded pack. As with any game object, `scene.add.existing` then shows it. */
    constructor(scene: Phaser.Scene, x: number, y: number, source: Art | string);
    addedToScene(): void;
    removedFromScene(): void;
    destroy(fromScene?: boolean): void;
    protected preUpdate(_: number, deltaMs: number): void;
    protected draw(batches: Batch[]): void;
    protected placeAttached(placements: Map<GameObject, Placement>): void;
    protected isAttached(node: GameObject): boolean;
    protected dropMeshes(): void;
    protected repaint(): void;
    protected shown(): Batch[];
    protected artCache(): ArtCache<Phaser.Textures.Texture>;
    protected toParent(): Matrix;
    protected toDebris(): Matrix;
    protected makeDebris(start: DebrisStart, options?: PhaserShatterOptions, revive?: Reviver): Debris;
}
/** Loads a pack from `posekiln build`, and adds a figure of it to the scene. All figures of one address share its art. */
declare function loadFigure(scene: Phaser.Scene, url: string | URL, x?: number, y?: number): Promise<Figure>;
/** Adds a figure of a saved character or a draft, in its own outfit, shapes, colours and height. */
declare function loadCharacter(scene: Phaser.Scene, client: Client, who: Who, x?: number, y?: number): Promise<Figure>;
declare global {
    namespace Phaser.GameObjects {
        interface GameObjectFactory {
            /** Adds a figure of a loaded pack, or of the key that `load.posekiln` was given. */
            figure(x: number, y: number, art: Art | string): Figure;
        }
    }
}

type Sprite = Phaser.GameObjects.Sprite | Phaser.GameObjects.Image;
/** Swaps a game's own sprite for debris. It hides the sprite, unless only a limb goes. */
declare function shatterSprite(sprite: Sprite, source: Art | string, options?: PhaserShatterOptions & SpriteOptions): Debris;

export { BodyNode, Debris, Figure, ShatterOptions, SpriteOptions, artOf, loadArt, loadCharacter, loadFigure, shatterSprite };
export type { Art, PhaserShatterOptions };
