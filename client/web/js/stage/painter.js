import { carried, centreOf, imageToPart, matrixOf, paired, trace } from "./geometry.js";

const BLENDS = { BLEND_MODE_ADDITIVE: "lighter", BLEND_MODE_MULTIPLY: "multiply", BLEND_MODE_SCREEN: "screen" };

// Pixels by which a mesh's triangles overlap, to hide the seams that smoothing leaves.
const OVERLAP = 0.6;

/** Draws spawned regions and meshes. `view` takes skeleton space to the canvas's pixels. */
export function paintParts(context, view, figure, parts) {
  context.imageSmoothingQuality = "high";
  for (const spawned of parts) {
    const part = figure.rig.parts[spawned.partIndex];
    const image = figure.images.of(spawned);
    context.save();
    context.globalAlpha = parseInt(spawned.color.slice(6), 16) / 255;
    if (image) context.globalCompositeOperation = BLENDS[part.blendMode] ?? "source-over";
    if (!image) paintStandIn(context, carried(view, figure.outline(spawned)), part);
    else if (spawned.vertices.length) paintMesh(context, image, carried(view, paired(spawned.vertices)), part);
    else {
      context.setTransform(view.multiply(matrixOf(spawned)).multiply(imageToPart(part.transform)));
      context.drawImage(image, 0, 0, 1, 1);
    }
    context.restore();
  }
}

function paintStandIn(context, outline, { slotIndex }) {
  const hue = (slotIndex * 137.5) % 360;
  context.resetTransform();
  trace(context, outline);
  context.fillStyle = `hsl(${hue} 70% 62% / 0.4)`;
  context.strokeStyle = `hsl(${hue} 55% 36%)`;
  context.lineWidth = devicePixelRatio;
  context.fill();
  context.stroke();
}

function paintMesh(context, image, vertices, { uvs, triangles }) {
  const spots = paired(uvs);
  const basis = ([p, q, r]) => new DOMMatrix([q.x - p.x, q.y - p.y, r.x - p.x, r.y - p.y, p.x, p.y]);
  for (let at = 0; at < triangles.length; at += 3) {
    const indexes = triangles.slice(at, at + 3);
    const corners = indexes.map((index) => vertices[index]);
    const mapping = basis(corners).multiply(basis(indexes.map((index) => spots[index])).inverse());
    if (!Number.isFinite(mapping.a)) continue;
    context.save();
    context.resetTransform();
    trace(context, widened(corners));
    context.clip();
    context.setTransform(mapping);
    context.drawImage(image, 0, 0, 1, 1);
    context.restore();
  }
}

/** Moves each side of a triangle outwards, and bevels its corners. */
function widened(corners) {
  const centre = centreOf(corners);
  return corners.flatMap((from, at) => {
    const to = corners[(at + 1) % 3];
    const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
    const [x, y] = [(to.y - from.y) / length, (from.x - to.x) / length];
    const reach = OVERLAP * Math.sign(x * (from.x - centre.x) + y * (from.y - centre.y));
    return [from, to].map((end) => ({ x: end.x + x * reach, y: end.y + y * reach }));
  });
}
