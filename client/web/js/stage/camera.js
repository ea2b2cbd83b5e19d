// The fraction of the stage that a figure fills.
const FILL = { x: 0.8, y: 0.7 };

// A figure that has grown or shrunk by more than this is fitted anew.
const MAX_CHANGE = 1.8;

/** Fits a figure to the stage, and lets the pointer zoom and pan from there. */
export class Camera {
  flipped = false;
  #bounds = { left: 0, right: 0, low: 0, high: 100 };
  #fitted = this.#bounds;
  #zoom = 1;
  #pan = { x: 0, y: 0 };

  constructor(canvas, changed) {
    canvas.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        this.zoom(Math.exp(-event.deltaY / 600));
        changed();
      },
      { passive: false },
    );
    canvas.onpointerdown = (event) => canvas.setPointerCapture(event.pointerId);
    canvas.onpointermove = (event) => {
      if (!canvas.hasPointerCapture(event.pointerId)) return;
      this.#pan = { x: this.#pan.x + event.movementX, y: this.#pan.y + event.movementY };
      changed();
    };
  }

  fit(bounds) {
    [this.#fitted, this.#bounds, this.#zoom, this.#pan] = [bounds, bounds, 1, { x: 0, y: 0 }];
  }

  /** Refits only after a large change, so that a change of a character's height is visible. */
  follow(bounds) {
    const { left, right, low, high } = bounds;
    const growth = (high - low) / (this.#fitted.high - this.#fitted.low);
    if (!(growth < MAX_CHANGE && growth > 1 / MAX_CHANGE)) this.#fitted = bounds;
    const held = this.#fitted;
    this.#bounds = {
      left: Math.min(held.left, left),
      right: Math.max(held.right, right),
      low: Math.min(held.low, low),
      high: Math.max(held.high, high / 1.12),
    };
  }

  zoom(factor) {
    this.#zoom = Math.min(20, Math.max(0.1, this.#zoom * factor));
  }

  /** From skeleton space to CSS pixels. */
  view({ width, height }) {
    const { left, right, low, high } = this.#bounds;
    const fitting = Math.min((width * FILL.x) / (right - left), (height * FILL.y) / (high - low));
    const scale = (Number.isFinite(fitting) ? fitting : 1) * this.#zoom;
    const scaleX = this.flipped ? -scale : scale;
    const x = width / 2 - (scaleX * (left + right)) / 2 + this.#pan.x;
    const y = height * 0.52 + (scale * (low + high)) / 2 + this.#pan.y;
    return new DOMMatrix([scaleX, 0, 0, -scale, x, y]);
  }
}
