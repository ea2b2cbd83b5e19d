// Skeleton space has y up. A point is { x, y }, and a matrix a DOMMatrix.

export const RADIANS = Math.PI / 180;

export const isDrawn = ({ kind }) => kind === "PART_KIND_REGION" || kind === "PART_KIND_MESH";

/** The matrix of a spawned part or of an image's transform. */
export function matrixOf({ x = 0, y = 0, rotation, scaleX, scaleY, shear }) {
  const [xAxis, yAxis] = [rotation * RADIANS, (rotation + 90 + shear) * RADIANS];
  const { cos, sin } = Math;
  return new DOMMatrix([scaleX * cos(xAxis), scaleX * sin(xAxis), scaleY * cos(yAxis), scaleY * sin(yAxis), x, y]);
}

/** Into part space from the unit square of an image, y down from its top left. */
export function imageToPart(transform) {
  const { width, height, pivotX, pivotY } = transform;
  return matrixOf(transform).multiply(new DOMMatrix([width, 0, 0, -height, -pivotX * width, (1 - pivotY) * height]));
}

export const carried = ({ a, b, c, d, e, f }, points) =>
  points.map(({ x, y }) => ({ x: a * x + c * y + e, y: b * x + d * y + f }));

export const paired = (numbers) =>
  Array.from({ length: numbers.length / 2 }, (_, at) => ({ x: numbers[2 * at], y: numbers[2 * at + 1] }));

const UNIT_SQUARE = paired([0, 0, 1, 0, 1, 1, 0, 1]);

// Pose text gives its parts no size.
const MARKER = paired([0.6, 0, -0.3, 0.35, -0.3, -0.35]);

/** A spawned part's outline: its collider, else its image's rectangle, else an arrow head. */
export function outlineOf(spawned, part, markerSize = 1) {
  const matrix = matrixOf(spawned);
  if (part.collider.length) return carried(matrix, paired(part.collider));
  if (part.transform?.width) return carried(matrix.multiply(imageToPart(part.transform)), UNIT_SQUARE);
  return carried(matrix.scale(markerSize), MARKER);
}

export const centreOf = (points) => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});

export function boundsOf(points) {
  const bounds = { left: Infinity, right: -Infinity, low: Infinity, high: -Infinity };
  for (const { x, y } of points) {
    [bounds.left, bounds.right] = [Math.min(bounds.left, x), Math.max(bounds.right, x)];
    [bounds.low, bounds.high] = [Math.min(bounds.low, y), Math.max(bounds.high, y)];
  }
  return bounds;
}

export function trace(context, points) {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  context.closePath();
}
