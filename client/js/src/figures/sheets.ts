// Works out which pose a game's own sprite shows, and where the skeleton lies on it.

import { checkFinite, failure, PosekilnError, quoted } from "../errors.js";
import type { SheetLayout } from "../gen/posekiln/v1/pack_pb.js";
import type { Clip } from "../messages.js";
import type { Pack } from "../packs/pack.js";
import { Player } from "../playback/player.js";
import type { Point } from "../poses/geometry.js";
import { TIME_SLACK } from "../poses/rig-index.js";

/** How a sprite lies on the skeleton. None is needed for our own sheets, or one given to the build. */
export interface SpriteOptions {
  /** The sprite's name, if it is not its texture frame's. */
  spriteName?: string;
  /** The clip, if the name does not hold it. */
  animation?: string;
  /** The clip loops, so velocities at its ends come from the clip's other end. */
  loop?: boolean;
  /**
   * What `posekiln verify` prints: frames a second, the sheet's pixels per unit, and the origin in
   * pixels.
   */
  sheet?: { fps?: number; scale?: number; originX?: number; originY?: number };
  /** The skeleton's origin, from 0 to 1 across the untrimmed frame from its top left. */
  origin?: Point;
  /** The sprite's own pixels in one skeleton unit. */
  sheetScale?: number;
}

/** What an engine knows of a sprite. */
export interface SpriteFacts {
  /** Its frame's name, unless that is only a cell's number in a grid. */
  name?: string;
  /** The names of the frames that lie on the same sheet, as far as they are known. */
  neighbours: string[];
  /** The animation that it plays. */
  playing?: { name?: string; index: number; count: number; fps: number };
  /** The rate that its sheet states. */
  fps?: number;
  /** The untrimmed frame's size in the sheet's pixels. */
  width: number;
  height: number;
}

const USUAL_RATES = [6, 8, 10, 12, 15, 20, 24, 25, 30, 48, 50, 60];

/** An origin of 0 to 1 can lie outside its frame, but one this far out was given in pixels. */
const FARTHEST_ORIGIN = 4;

/**
 * Returns a player in the sprite's pose and, if they are known, the origin (0 to 1) and the sheet's
 * pixels per unit.
 */
export function spritePose(pack: Pack, facts: SpriteFacts, options: SpriteOptions) {
  checkFinite({ ...options.sheet, ...options.origin, sheetScale: options.sheetScale ?? 1 });
  if (Math.max(...Object.values({ ...options.origin }).map(Math.abs)) > FARTHEST_ORIGIN) {
    const advice = "Give pixels as sheet: { originX, originY }.";
    throw failure("INVALID_REQUEST", `origin runs from 0 to 1 across the frame. ${advice}`);
  }
  const fitting = pack.sheets.filter(
    ({ frameWidth, frameHeight }) =>
      Math.hypot(frameWidth - facts.width, frameHeight - facts.height) < 1,
  );
  const { clip, index, count } = frameOf(pack, facts, options, fitting);
  const layoutOf = (animation: string) => fitting.find((each) => each.animation === animation);
  const layout = layoutOf(clip.animation) ?? layoutOf("");
  const { fps: given, scale, originX, originY } = { ...layout, ...options.sheet };
  const fps = given ?? facts.fps ?? rateOf(pack, clip, count, facts.playing?.fps);
  const player = new Player(pack);
  const { length } = pack.timeline(clip.animation);
  const position = (index * pack.rig.fps) / fps;
  if (!(index >= 0 && fps > 0 && position < length + pack.rig.fps / fps)) {
    const where = `Frame ${index} of a sheet at ${fps} fps is outside ${describe(pack, clip)}.`;
    throw failure("FRAME_OUT_OF_RANGE", where);
  }
  player.play(clip.animation, { loop: Boolean(options.loop) && position < length - TIME_SLACK });
  player.seek((pack.skeleton ? position : Math.round(position)) / pack.rig.fps);
  const hasOrigin = originX !== undefined && originY !== undefined;
  const origin = hasOrigin ? { x: originX / facts.width, y: originY / facts.height } : undefined;
  return { player, origin: options.origin ?? origin, scale };
}

/** The sprite's clip, its index among the sheet's frames of that clip, and their count if it is known. */
function frameOf(pack: Pack, facts: SpriteFacts, options: SpriteOptions, layouts: SheetLayout[]) {
  const { playing, neighbours } = facts;
  const { spriteName: name = facts.name } = options;
  const hasClip = (wanted?: string) => pack.rig.clips.some((clip) => clip.animation === wanted);
  const read = (text: string, animation = "") => attempt(() => pack.spriteNumber(text, animation));
  const only = pack.rig.clips.length === 1 ? pack.rig.clips[0].animation : undefined;
  const fallback = options.animation ?? (hasClip(playing?.name) ? playing?.name : only);
  const hint = options.animation ?? (name === undefined || read(name) ? "" : fallback);
  if (playing && (name === undefined || !read(name, hint))) {
    const { index, count } = playing;
    const alike = layouts.filter(({ frameCount }) => frameCount === count);
    const animation = fallback ?? (alike.length === 1 ? alike[0].animation : playing.name);
    if (animation) return { clip: pack.clip(animation), index, count };
    throw failure("ANIMATION_NOT_FOUND", "The sprite's frames name no clip. Give its `animation`.");
  }
  const { animation, number } = pack.spriteNumber(name ?? "", hint);
  // Only names that differ in their numbers alone are frames of one animation.
  const stem = (text = "") => text.replace(/\d+(?=\D*$)/, "");
  const others = neighbours
    .filter((other) => stem(other) === stem(name))
    .map((other) => read(other, hint));
  const numbers = new Set(
    others.flatMap((other) => (other?.animation === animation ? other.number : [])),
  );
  const lowest = Math.min(number, ...numbers);
  // A sheet counts from 0 or from 1, unless it holds only the later part of a clip.
  const guess = numbers.size > 1 && lowest <= 1 ? lowest : pack.rig.firstFrameNumber;
  const first = layouts.find((each) => each.animation === animation)?.firstNumber ?? guess;
  const count = numbers.size ? Math.max(...numbers) - first + 1 : playing?.count;
  return { clip: pack.clip(animation), index: number - first, count };
}

/**
 * The rate of a sheet that has `count` frames of a clip. `played` is the rate at which the engine
 * shows them.
 */
function rateOf(pack: Pack, clip: Clip, count?: number, played?: number): number {
  const fits = (fps: number) => {
    const frames = clip.duration * fps;
    // A tool draws the end pose or leaves it out, and rounds either way.
    const counts = [
      Math.floor(frames + TIME_SLACK) + 1,
      Math.ceil(frames - TIME_SLACK),
      Math.round(frames),
    ];
    return count !== undefined && counts.includes(count);
  };
  if (played && fits(played)) return played;
  if (count === clip.frameCount || count === clip.loopFrameCount) return pack.rig.fps;
  const rates = USUAL_RATES.filter(fits);
  if (rates.length === 1) return rates[0];
  const sheet = count === undefined ? "an unknown number of frames" : `${count} frames`;
  throw failure(
    "INVALID_REQUEST",
    `The sheet's rate cannot be told: it has ${sheet} of ${describe(pack, clip)}. Give the sheet to posekiln build with --sheet, or give its rate as sheet: { fps }.`,
  );
}

function describe({ rig }: Pack, { animation, frameCount }: Clip): string {
  return `${quoted(animation)}, which has ${frameCount} frames at ${rig.fps} fps in the pack`;
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof PosekilnError) return undefined;
    throw error;
  }
}
