// What the viewer needs to drop debris with no game engine. It is not part of the package.

export { default as Matter } from "matter-js";
export { MatterPhysics } from "./debris/matter.js";
export { DebrisModel } from "./debris/model.js";
export { debrisStartOf } from "./debris/start.js";
export { velocityAt } from "./poses/bodies.js";
export { combined, inverted, rigid, turned } from "./poses/geometry.js";
