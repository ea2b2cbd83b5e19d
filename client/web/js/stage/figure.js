import { call, stream } from "../api.js";
import { boundsOf, isDrawn, outlineOf } from "./geometry.js";
import { PartImages } from "./images.js";

const identity = ({ name, revision, skins, bakeTime }) => JSON.stringify([name, revision, skins, bakeTime]);

/**
 * Loads one clip of a rig or of a draft character, as the spawns that a game would get.
 * `subject` is { rig } or { character }. What the `earlier` figure already has is not sent again,
 * so a new colour or height costs one small call.
 */
export async function loadFigure(subject, animation, earlier, signal) {
  const { rig, warnings, look } = await call("PoseService/GetRig", subject, signal);
  const named = (name) => rig.clips.find((each) => each.animation === name);
  const clip = named(animation) ?? named("idle") ?? rig.clips[0];
  const pinned = { ...uncoloured(subject), revision: rig.revision };
  const kept = earlier && identity(earlier.rig) === identity(rig) ? earlier : null;
  const [images, plainFrames] = await Promise.all([
    kept?.images ?? (rig.hasImages ? PartImages.load(pinned, signal) : new PartImages()),
    kept?.clip.animation === clip.animation ? kept.plainFrames : loadFrames(pinned, rig, clip, signal),
  ]);
  const frames = look ? plainFrames.map((frame) => dressed(frame, look)) : plainFrames;
  return { rig, warnings, clip, images, plainFrames, frames, ...measured(rig, frames) };
}

function uncoloured(subject) {
  if (!subject.character) return subject;
  const { gender, items } = subject.character.draft;
  return { character: { draft: { gender, skinColor: "FFFFFF", items: items.map(({ sku }) => ({ sku })) } } };
}

async function loadFrames(pinned, rig, { animation }, signal) {
  const vertices = rig.parts.some((part) => part.kind === "PART_KIND_MESH" && part.vertexCount);
  const request = { ...pinned, animation, options: { boxes: true, points: true, velocities: true, vertices } };
  const frames = [];
  for await (const { spawns } of stream("PoseService/StreamSpawnData", request, signal)) frames.push(...spawns);
  return frames;
}

function dressed(frame, { tints, scale }) {
  const parts = frame.parts.map((part) => ({
    ...part,
    x: part.x * scale,
    y: part.y * scale,
    scaleX: part.scaleX * scale,
    scaleY: part.scaleY * scale,
    vertices: part.vertices.map((number) => number * scale),
    velocity: { x: part.velocity.x * scale, y: part.velocity.y * scale },
    color: multiplied(parseInt(part.color, 16), tints[part.partIndex]),
  }));
  return { ...frame, parts };
}

function multiplied(color, tint) {
  const channel = (shift) => Math.round((((color >>> shift) & 255) * ((tint >>> shift) & 255)) / 255);
  return [24, 16, 8, 0].map((shift) => channel(shift).toString(16).padStart(2, "0")).join("").toUpperCase();
}

/** Returns the room that the whole clip takes, and a function that gives a spawned part's outline. */
function measured(rig, frames) {
  const drawn = frames.flatMap((frame) => frame.parts.filter(isDrawn));
  const origin = { x: 0, y: 0 };
  const spread = boundsOf([origin, ...drawn]);
  const markerSize = Math.max(spread.right - spread.left, spread.high - spread.low) / 10 || 1;
  const outline = (spawned) => outlineOf(spawned, rig.parts[spawned.partIndex], markerSize);
  return { outline, bounds: boundsOf([origin, ...drawn.flatMap(outline)]) };
}
