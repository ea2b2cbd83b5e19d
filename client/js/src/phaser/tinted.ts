import * as Phaser from "phaser";

export interface Tint {
  /** 0xRRGGBB. */
  color: number;
  /** Whether the tint replaces the colours instead of multiplying them. */
  fills: boolean;
}

export const NO_TINT: Tint = { color: 0xffffff, fills: false };

/** A container with a sprite's calls for tinting. */
export abstract class TintedContainer extends Phaser.GameObjects.Container {
  protected tinting = NO_TINT;

  get tint(): number {
    return this.tinting.color;
  }

  set tint(color: number) {
    this.setTint(color);
  }

  get isTinted(): boolean {
    return this.tinting.fills || this.tint !== NO_TINT.color;
  }

  /** Multiplies its colours by 0xRRGGBB. */
  setTint(color = NO_TINT.color): this {
    return this.#retint({ color, fills: false });
  }

  /** Paints it in one colour, as for a hit flash. */
  setTintFill(color = NO_TINT.color): this {
    return this.#retint({ color, fills: true });
  }

  clearTint(): this {
    return this.#retint(NO_TINT);
  }

  protected abstract repaint(): void;

  #retint(tint: Tint): this {
    this.tinting = tint;
    this.repaint();
    return this;
  }
}
