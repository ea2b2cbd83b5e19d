// What is drawn over and under the figure. `view` takes skeleton space to CSS pixels.

import { isDrawn } from "../api.js";
import { boundsOf, centreOf, limbShapes, seen, trace } from "./geometry.js";

const COLORS = {
  ink: "#2c2338",
  order: "#2c2338",
  box: "#d62f55",
  socket: "#0a7f8c",
  joint: "#1f6fe0",
  speed: "#d95c14",
};
const FONT = "600 11px Inter, system-ui, sans-serif";
const GRID_PIXELS = 32;
const LINE_HEIGHT = 21;
const MAX_LABEL = 28;

// An arrow shows how far its part would go in this long.
const ARROW_SECONDS = 0.1;

/** The ground line at the height `floor`, a grid in round skeleton units, and the origin. */
export function paintFloor(context, view, { width, height }, floor) {
  const ground = view.f + view.d * floor;
  const decade = 10 ** Math.floor(Math.log10(GRID_PIXELS / -view.d)) * -view.d;
  const step = [1, 2, 5, 10].map((times) => times * decade).find((pixels) => pixels >= GRID_PIXELS);
  context.lineWidth = 1;
  context.strokeStyle = "rgb(60 40 70 / 0.04)";
  context.beginPath();
  for (let x = view.e % step; x < width; x += step)
    context.rect(Math.round(x) + 0.5, -1, 0, height + 2);
  for (let y = view.f % step; y < height; y += step)
    context.rect(-1, Math.round(y) + 0.5, width + 2, 0);
  context.stroke();
  context.fillStyle = "rgb(86 56 92 / 0.13)";
  context.fillRect(0, ground, width, height - ground);
  context.fillStyle = "rgb(60 40 70 / 0.35)";
  context.fillRect(0, Math.round(ground), width, 1);
  context.fillRect(Math.round(view.e), view.f - 5, 1, 11);
}

/** Paints those of a stage's overlays that are on. Debris has no hitboxes or sockets. */
export function paintOverlays(
  context,
  view,
  { figure, frame, parts, debris, overlays: shown },
  { width, height },
) {
  const drawn = parts.filter(isDrawn).map((spawned) => {
    const outline = seen(view, figure.outline(spawned));
    return { spawned, outline, ...centreOf(outline) };
  });
  const isWhole = !debris;
  const shot = { animation: frame.animation, frame: frame.frame };
  Object.assign(context, {
    font: FONT,
    textBaseline: "middle",
    lineJoin: "round",
    lineCap: "round",
  });
  if (shown.has("limbs"))
    paintLimbs(context, view, debris?.limbs ?? limbShapes(figure.pack.bodies(shot)));
  if (isWhole && shown.has("hitboxes"))
    for (const box of figure.pack.hitboxes(shot)) paintBox(context, view, box);
  if (shown.has("names")) paintNames(context, drawn, width, height);
  if (shown.has("velocities"))
    for (const { spawned } of drawn) paintVelocity(context, view, spawned);
  if (shown.has("order"))
    for (const each of drawn) label(context, `${each.spawned.drawOrder}`, each, 0.5, COLORS.order);
  if (isWhole && shown.has("sockets"))
    for (const point of figure.pack.sockets(shot)) paintSocket(context, view, point);
}

function paintLimbs(context, view, { outlines, fans }) {
  const paint = (points, fillStyle, strokeStyle) => {
    trace(context, seen(view, points));
    Object.assign(context, { fillStyle, strokeStyle, lineWidth: 1.5 });
    context.fill();
    context.stroke();
  };
  outlines.forEach((outline, at) => {
    const hue = (at * 137.5) % 360; // the golden angle keeps neighbours apart
    paint(outline, `hsl(${hue} 80% 55% / 0.22)`, `hsl(${hue} 70% 35%)`);
  });
  for (const fan of fans) paint(fan, `${COLORS.joint}55`, COLORS.joint);
  for (const [joint] of fans) dot(context, seen(view, [joint])[0], 3, COLORS.joint);
}

function paintBox(context, view, box) {
  const corners = seen(view, box.corners);
  trace(context, corners);
  Object.assign(context, { fillStyle: `${COLORS.box}26`, strokeStyle: COLORS.box, lineWidth: 1.5 });
  context.fill();
  context.stroke();
  const { left, right, low } = boundsOf(corners);
  label(context, box.name, { x: (left + right) / 2, y: low - 12 }, 0.5, COLORS.box);
}

function paintSocket(context, view, point) {
  const { x, y, rotation } = point;
  const [at, ahead] = seen(view, [point, { x: x + Math.cos(rotation), y: y + Math.sin(rotation) }]);
  const reach = 26 / (Math.hypot(ahead.x - at.x, ahead.y - at.y) || 1);
  arrow(
    context,
    at,
    { x: at.x + (ahead.x - at.x) * reach, y: at.y + (ahead.y - at.y) * reach },
    COLORS.socket,
  );
  dot(context, at, 4.5, COLORS.socket);
  label(
    context,
    point.name,
    { x: at.x, y: at.y + (ahead.y > at.y ? -18 : 18) },
    0.5,
    COLORS.socket,
  );
}

function paintVelocity(context, view, { x, y, velocity }) {
  const [from, to] = seen(view, [
    { x, y },
    { x: x + velocity.x * ARROW_SECONDS, y: y + velocity.y * ARROW_SECONDS },
  ]);
  if (Math.hypot(to.x - from.x, to.y - from.y) > 3) arrow(context, from, to, COLORS.speed);
  dot(context, from, 2.5, COLORS.speed);
}

/** Names stand in a column on either side, so that none covers another or the figure. */
function paintNames(context, drawn, width, height) {
  const { left, right } = boundsOf(drawn.flatMap((each) => each.outline));
  const leftToRight = drawn.toSorted((a, b) => a.x - b.x);
  const half = Math.ceil(drawn.length / 2);
  const room =
    Math.max(...drawn.map(({ spawned }) => widthOf(context, shortened(spawned.slot)))) + 6;
  const columns = [
    [leftToRight.slice(0, half), Math.max(left - 40, room), 1],
    [leftToRight.slice(half), Math.min(right + 40, width - room), 0],
  ];
  for (const [column, x, align] of columns) {
    column.sort((a, b) => a.y - b.y);
    const spacing = Math.min(LINE_HEIGHT, height / (column.length + 1));
    let y = 0;
    column.forEach((each, at) => {
      y = Math.min(Math.max(each.y, y + spacing), height - (column.length - at) * spacing);
      Object.assign(context, { strokeStyle: "rgb(44 35 56 / 0.45)", lineWidth: 1 });
      trace(context, [each, { x, y }]);
      context.stroke();
      dot(context, each, 2.5, COLORS.ink);
      label(context, each.spawned.slot, { x, y }, align, "#fffdf9", COLORS.ink);
    });
  }
}

const shortened = (name) => (name.length > MAX_LABEL ? `${name.slice(0, MAX_LABEL)}…` : name);
const widthOf = (context, text) => Math.max(context.measureText(text).width + 12, 18);

/** `align` is the fraction of the label that lies left of the point. */
function label(context, name, { x, y }, align, background, color = "#fff") {
  const text = shortened(name);
  const width = widthOf(context, text);
  context.beginPath();
  context.roundRect(x - width * align, y - 9, width, 18, 9);
  context.fillStyle = background;
  context.fill();
  Object.assign(context, { fillStyle: color, textAlign: "center" });
  context.fillText(text, x - width * (align - 0.5), y + 0.5);
}

function dot(context, { x, y }, radius, color) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: color, strokeStyle: "#fff", lineWidth: 2.5 });
  context.stroke();
  context.fill();
}

function arrow(context, from, to, color) {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
  for (const side of [-0.5, 0.5]) {
    context.moveTo(to.x, to.y);
    context.lineTo(to.x - 7 * Math.cos(angle + side), to.y - 7 * Math.sin(angle + side));
  }
  Object.assign(context, { strokeStyle: color, lineWidth: 2 });
  context.stroke();
}
