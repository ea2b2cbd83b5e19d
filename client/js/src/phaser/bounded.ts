import * as Phaser from "phaser";
import type { Batch } from "../drawing/batches.js";
import { TintedContainer } from "./tinted.js";

/**
 * A container that flips and has a size, as a sprite does. A plain one is 0 by 0, and takes its
 * position for its centre, whereas a skeleton's origin is usually at its feet.
 */
export abstract class BoundedContainer extends TintedContainer {
  /** Holds the content that flips, separately from the children that a game adds. */
  protected readonly content = new Phaser.GameObjects.Container(this.scene);
  /** From 0 to 1 across its size, while it is not flipped. */
  #origin = { x: 0.5, y: 0.5 };

  /** Mirrors it about the skeleton's origin. */
  get flipX(): boolean {
    return this.content.scaleX < 0;
  }

  set flipX(isFlipped: boolean) {
    this.content.scaleX = isFlipped ? -1 : 1;
  }

  get flipY(): boolean {
    return this.content.scaleY < 0;
  }

  set flipY(isFlipped: boolean) {
    this.content.scaleY = isFlipped ? -1 : 1;
  }

  setFlipX(flipX: boolean): this {
    return Object.assign(this, { flipX });
  }

  setFlipY(flipY: boolean): this {
    return Object.assign(this, { flipY });
  }

  setFlip(flipX: boolean, flipY: boolean): this {
    return Object.assign(this, { flipX, flipY });
  }

  toggleFlipX(): this {
    return this.setFlipX(!this.flipX);
  }

  toggleFlipY(): this {
    return this.setFlipY(!this.flipY);
  }

  /** A size that the game gives is centred on the position, as any container's is. */
  override setSize(width: number, height: number): this {
    this.#origin = { x: 0.5, y: 0.5 };
    return super.setSize(width, height);
  }

  /** Takes the size of the current pose. It starts with that of its first pose. */
  setSizeToFrame(): this {
    const { x, y, width, height } = boundsOf(this.shown());
    if (!width || !height) return this;
    this.#origin = { x: -x / width, y: -y / height };
    return super.setSize(width, height);
  }

  /** If the game gives no shape, the hit area is the rectangle round the current pose. */
  override setInteractive(...parameters: Parameters<TintedContainer["setInteractive"]>): this {
    const [config, , dropZone] = parameters;
    const settings = (config ?? {}) as Phaser.Types.Input.InputConfiguration;
    if (settings.constructor !== Object || settings.hitArea)
      return super.setInteractive(...parameters);
    const hitAreaCallback = (_: unknown, x: number, y: number) =>
      boundsOf(this.shown()).contains(
        (x - this.displayOriginX) * this.content.scaleX,
        (y - this.displayOriginY) * this.content.scaleY,
      );
    const hitArea = new Phaser.Geom.Rectangle(0, 0, this.width, this.height);
    return super.setInteractive({
      dropZone,
      ...settings,
      hitArea,
      hitAreaCallback,
      pixelPerfect: false,
    });
  }

  protected abstract shown(): Batch[];

  // Phaser's types have these as fields, which a class cannot override with getters.
  static {
    const define = (name: string, get: (this: BoundedContainer) => number) =>
      Object.defineProperty(BoundedContainer.prototype, name, { get, configurable: true });
    define("originX", function () {
      return this.flipX ? 1 - this.#origin.x : this.#origin.x;
    });
    define("originY", function () {
      return this.flipY ? 1 - this.#origin.y : this.#origin.y;
    });
    define("displayOriginX", function () {
      return this.originX * this.width;
    });
    define("displayOriginY", function () {
      return this.originY * this.height;
    });
  }
}

function boundsOf(batches: Batch[]): Phaser.Geom.Rectangle {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { positions } of batches) {
    for (let at = 0; at < positions.length; at += 2) {
      [left, right] = [Math.min(left, positions[at]), Math.max(right, positions[at])];
      [top, bottom] = [Math.min(top, positions[at + 1]), Math.max(bottom, positions[at + 1])];
    }
  }
  const { Rectangle } = Phaser.Geom;
  return left < right ? new Rectangle(left, top, right - left, bottom - top) : new Rectangle();
}
