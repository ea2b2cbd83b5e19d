import * as Phaser from "phaser";
import type { MatterBody } from "../debris/matter-types.js";

type GameObject = Phaser.GameObjects.GameObject;

/** One body of debris. In a scene with Matter it has a `body`, and methods such as `setVelocity`. */
export class BodyNode extends Phaser.GameObjects.Container {
  /** @internal A render of the debris visits this node several times. What to draw on each visit, last first. */
  turns: GameObject[][] = [];

  /** @internal Phaser calls this with no `this`. */
  renderWebGL(renderer: unknown, node: this, ...rest: unknown[]): void {
    const { list } = node;
    node.list = node.turns.pop() ?? list;
    renderContainer(renderer, node, ...rest);
    node.list = list;
  }
}

export function renderContainer(...parameters: unknown[]): void {
  const { prototype } = Phaser.GameObjects.Container;
  (prototype as unknown as { renderWebGL(...all: unknown[]): void }).renderWebGL(...parameters);
}

/**
 * Has Matter's components in its prototype, as a Matter image does. `matter.add.gameObject` would
 * define some sixty properties on each node, which costs more than its body.
 */
export class MatterNode extends BodyNode {
  declare setExistingBody: (body: MatterBody, addToWorld: boolean) => this;
  readonly world = this.scene.matter.world;
  readonly _tempVec2 = new Phaser.Math.Vector2();

  static {
    const { Components = {} } = (Phaser.Physics.Matter ?? {}) as {
      Components?: Record<string, object>;
    };
    for (const component of Object.values(Components)) {
      for (const [name, member] of Object.entries(component)) {
        const descriptor = member.get ? member : { value: member, writable: true };
        Object.defineProperty(MatterNode.prototype, name, descriptor);
      }
    }
    const { setPosition } = MatterNode.prototype;
    // A container's constructor sets its position before there is a body.
    MatterNode.prototype.setPosition = function (...position) {
      return this.body ? setPosition.apply(this, position) : this;
    };
  }
}
