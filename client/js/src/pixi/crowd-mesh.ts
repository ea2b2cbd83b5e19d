import { Bounds, Buffer, BufferUsage, Geometry, Mesh } from "pixi.js";
import { INSTANCE_SIZE, type Instance } from "../crowd/instance.js";
import type { CrowdShader } from "./crowd-shader.js";

const ATTRIBUTES = ["aPlace", "aMoment", "aTint", "aThrow", "aFall"];

/** One draw call, for members that are consecutive in a crowd's draw order. */
export class CrowdMesh extends Mesh<InstancedCorners, CrowdShader> {
  constructor(shader: CrowdShader) {
    super({ geometry: new InstancedCorners(3, 1), shader });
    this.eventMode = "none";
  }

  show(instances: Instance[], fps: number): void {
    let corners = 3;
    for (const { clip } of instances) corners = Math.max(corners, clip.corners);
    const old = this.geometry;
    if (corners > old.corners || 2 * corners < old.corners || instances.length > old.capacity) {
      this.geometry = new InstancedCorners(corners, 2 ** Math.ceil(Math.log2(instances.length)));
      old.destroy(true);
    }
    this.geometry.fill(instances, fps);
    this.onViewUpdate();
  }

  override destroy(): void {
    if (this.destroyed) return;
    const { geometry } = this;
    super.destroy();
    geometry.destroy(true);
  }
}

/** Its vertices have only an index, by which the shader looks up their data. */
class InstancedCorners extends Geometry {
  #instances: Instance[] = [];

  constructor(
    readonly corners: number,
    readonly capacity: number,
  ) {
    const data = new Float32Array(capacity * INSTANCE_SIZE);
    const buffer = new Buffer({ data, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
    const shared = { buffer, format: "float32x4", stride: 4 * INSTANCE_SIZE, instance: true };
    const numbers = Float32Array.from({ length: corners }, (_, at) => at);
    super({
      attributes: {
        aCorner: { buffer: numbers, format: "float32", stride: 4 },
        ...Object.fromEntries(ATTRIBUTES.map((name, at) => [name, { ...shared, offset: 16 * at }])),
      },
    });
  }

  override get bounds(): Bounds {
    const bounds = new Bounds();
    for (const { extent } of this.#instances) bounds.addBounds(extent);
    return bounds;
  }

  fill(instances: Instance[], fps: number): void {
    const buffer = this.getBuffer(ATTRIBUTES[0]);
    for (let at = 0; at < instances.length; at++)
      instances[at].write(buffer.data as Float32Array, at * INSTANCE_SIZE, fps);
    [this.#instances, this.instanceCount] = [instances, instances.length];
    buffer.update(4 * INSTANCE_SIZE * instances.length);
  }
}
