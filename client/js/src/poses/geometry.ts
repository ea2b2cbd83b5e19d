import type { FramePose } from "../messages.js";

export interface Point {
  x: number;
  y: number;
}

/** Takes (x, y) to (a x + c y + tx, b x + d y + ty), as PixiJS's and Phaser's matrices do. */
export interface Matrix {
  a: number;
  b: number;
  c: number;
  d: number;
  tx: number;
  ty: number;
}

export const RADIANS = Math.PI / 180;
const DEGREES = 180 / Math.PI;

// In degrees. A shear this small is rounding noise.
const NO_SHEAR = 1e-9;

export const ORIGIN: Readonly<Point> = { x: 0, y: 0 };

export const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 };

/** From the skeleton's space to a screen's, at one pixel per unit. */
export const Y_DOWN: Matrix = { a: 1, b: 0, c: 0, d: -1, tx: 0, ty: 0 };

/** Where a bone is. A mirrored one has a negative `scaleY`. */
export interface BonePose extends Point {
  rotation: number;
  scaleX: number;
  scaleY: number;
}

interface Transform extends Partial<Point> {
  rotation: number;
  scaleX: number;
  scaleY: number;
  shear: number;
}

/** The matrix of a spawned part, or of an image's transform. */
export function matrixOf({ x = 0, y = 0, rotation, scaleX, scaleY, shear }: Transform): Matrix {
  const [xAxis, yAxis] = [rotation * RADIANS, (rotation + 90 + shear) * RADIANS];
  const [a, b] = [scaleX * Math.cos(xAxis), scaleX * Math.sin(xAxis)];
  return { a, b, c: scaleY * Math.cos(yAxis), d: scaleY * Math.sin(yAxis), tx: x, ty: y };
}

/** The reverse of `matrixOf`, as docs/poses.md describes it. Angles are in degrees. */
export function decomposed({ a, b, c, d, tx, ty }: Matrix): BonePose & { shear: number } {
  const [scaleX, scaleY] = [Math.hypot(a, b), Math.hypot(c, d)];
  const [x, y] = scaleX ? [a, b] : [d, -c];
  const [along, across] = [c * x + d * y, d * x - c * y];
  const mirror = across < 0 ? -1 : 1;
  const rotation = x || y ? Math.atan2(y, x) * DEGREES : 0;
  const shear = -mirror * Math.atan2(along, Math.abs(across)) * DEGREES;
  return {
    x: tx,
    y: ty,
    rotation: wrapped(rotation),
    scaleX,
    scaleY: scaleY * mirror,
    shear: Math.abs(shear) > NO_SHEAR ? shear : 0,
  };
}

/** From a, b, c, d, tx and ty in a list. */
export function matrixAt(numbers: ArrayLike<number>, at: number): Matrix {
  return {
    a: numbers[at],
    b: numbers[at + 1],
    c: numbers[at + 2],
    d: numbers[at + 3],
    tx: numbers[at + 4],
    ty: numbers[at + 5],
  };
}

/** A turn by `rotation` radians, and then a move. */
export function rigid({ x, y }: Point, rotation = 0): Matrix {
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  return { a: cos, b: sin, c: -sin, d: cos, tx: x, ty: y };
}

/** The matrix that does `inner`, then `outer`. */
export function combined({ a, b, c, d, tx, ty }: Matrix, inner: Matrix): Matrix {
  return {
    a: a * inner.a + c * inner.b,
    b: b * inner.a + d * inner.b,
    c: a * inner.c + c * inner.d,
    d: b * inner.c + d * inner.d,
    tx: a * inner.tx + c * inner.ty + tx,
    ty: b * inner.tx + d * inner.ty + ty,
  };
}

/** Below 0 for a matrix that mirrors. */
export const determinantOf = ({ a, b, c, d }: Matrix) => a * d - b * c;

/** Its numbers are not finite if the matrix has flattened everything. */
export function inverted({ a, b, c, d, tx, ty }: Matrix): Matrix {
  const size = a * d - b * c;
  return {
    a: d / size,
    b: -b / size,
    c: -c / size,
    d: a / size,
    tx: (c * ty - d * tx) / size,
    ty: (b * tx - a * ty) / size,
  };
}

/** Takes a direction or a velocity through a matrix. */
export function turned({ a, b, c, d }: Matrix, { x, y }: Point): Point {
  return { x: a * x + c * y, y: b * x + d * y };
}

/** Takes a position through a matrix. */
export function carried({ a, b, c, d, tx, ty }: Matrix, { x, y }: Point): Point {
  return { x: a * x + c * y + tx, y: b * x + d * y + ty };
}

export const minus = (to: Point, from: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });

export const plus = (one: Point, other: Point): Point => ({
  x: one.x + other.x,
  y: one.y + other.y,
});

export const times = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });

export const distance = (one: Point, other: Point) =>
  Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);

export const cross = (first: Point, second: Point) => first.x * second.y - first.y * second.x;

/** From x0, y0, x1, y1, ... */
export function paired(numbers: ArrayLike<number>): Point[] {
  const points = [];
  for (let at = 0; at + 1 < numbers.length; at += 2) {
    points.push({ x: numbers[at], y: numbers[at + 1] });
  }
  return points;
}

/** To x0, y0, x1, y1, ..., as a message's float32s hold them. */
export function flattened(points: Point[]): number[] {
  const numbers = [];
  for (const { x, y } of points) numbers.push(Math.fround(x), Math.fround(y));
  return numbers;
}

/** The same angle in (-180, 180]. */
export function wrapped(degrees: number): number {
  const rest = (180 - degrees) % 360;
  return 180 - (rest < 0 ? rest + 360 : rest);
}

export function poseOfRow({ x, y, rotation, scaleX, scaleY, shear }: FramePose, row: number) {
  return {
    x: x[row],
    y: y[row],
    rotation: rotation[row],
    scaleX: scaleX[row],
    scaleY: scaleY[row],
    shear: shear[row],
  };
}
