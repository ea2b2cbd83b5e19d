// From a frame to its sprite's name, and back. docs/spawning.md has the rules.

import { failure, listed, quoted } from "../errors.js";
import type { Rig } from "../messages.js";

const MAX_NAME = 1024;

// What engines and packers put after the frame number.
const DECORATION =
  /\s*(\((clone|instance)\)|@\d+(\.\d+)?x|\.(a?png|jpe?g|webp|gif|bmp|tga|tiff?|psd|svg|ase|aseprite|tres|sprite|asset))\s*$/i;

export interface NamedFrame {
  animation: string;
  /** The frame's index plus the rig's `firstFrameNumber`. */
  number: number;
}

export function frameName({ animation, number }: NamedFrame): string {
  return `${animation}_${String(number).padStart(2, "0")}`;
}

/** Finds the frame that a sprite shows. */
export class SpriteNames {
  readonly #first: number;
  readonly #counts: Map<string, number>;
  readonly #plain: Map<string, string>;

  constructor({ clips, firstFrameNumber }: Rig) {
    this.#first = firstFrameNumber;
    this.#counts = new Map(clips.map(({ animation, frameCount }) => [animation, frameCount]));
    this.#plain = new Map(clips.map(({ animation }) => [animation, plain(animation)]));
  }

  /** The frame meant, which may lie outside its clip. */
  find(sprite: string, animation = ""): NamedFrame {
    if ([...sprite].length > MAX_NAME) {
      throw failure("INVALID_SPRITE_NAME", `spriteName is longer than ${MAX_NAME} characters.`);
    }
    const baked = this.#baked(sprite);
    if (baked) return baked;
    let bare = sprite;
    while (DECORATION.test(bare)) bare = bare.replace(DECORATION, "");
    if (animation) return inClip(sprite, plain(bare), animation);
    return this.#baked(bare) ?? this.#inAnyClip(sprite, plain(bare));
  }

  #exists({ animation, number }: NamedFrame): boolean {
    return number >= this.#first && number < this.#first + (this.#counts.get(animation) ?? 0);
  }

  #baked(sprite: string): NamedFrame | undefined {
    const [, animation = "", digits] = /^(.*)_(\d+)$/s.exec(sprite) ?? [];
    const found = { animation, number: Number(digits) };
    return this.#exists(found) && frameName(found) === sprite ? found : undefined;
  }

  #inAnyClip(sprite: string, text: string): NamedFrame {
    const all = readings(text);
    const [whole] = this.#longest((name) => endsWith(text, name));
    if (!all.length || (whole !== undefined && !isNumber(plain(whole)))) {
      throw noNumber(sprite, whole ?? "run");
    }
    const framesWhere = (fits: (name: string) => boolean, number: number) =>
      this.#longest(fits).map((animation) => ({ animation, number }));
    let found = all.flatMap(([before, number]) =>
      framesWhere((name) => endsWith(before, name), number),
    );
    if (!found.length) {
      const [[before, number]] = all; // such as "hero/run/frame_07"
      found = framesWhere((name) => ` ${before} `.includes(` ${name} `), number);
    }
    const inside = found.filter((frame) => this.#exists(frame));
    if (inside.length > 1) {
      const names = listed(inside.map(({ animation }) => animation));
      throw failure(
        "INVALID_SPRITE_NAME",
        `The sprite name ${quoted(sprite)} fits more than one animation: ${names}. Name the animation too.`,
      );
    }
    if (found.length) return inside[0] ?? found[found.length - 1];
    throw failure(
      "ANIMATION_NOT_FOUND",
      `The sprite name ${quoted(sprite)} holds no animation's name. Name the animation too: the rig has ${listed(this.#counts.keys())}.`,
    );
  }

  /** The animations whose plain names fit, less those whose name is part of another. */
  #longest(fits: (name: string) => boolean): string[] {
    const fitting = [...this.#plain].filter(([, name]) => fits(name));
    return fitting
      .filter(([, name]) => !fitting.some(([, other]) => other !== name && other.includes(name)))
      .map(([animation]) => animation);
  }
}

function inClip(sprite: string, text: string, animation: string): NamedFrame {
  const [name, all] = [plain(animation), readings(text)];
  // In "attack2", the 2 is part of the clip's name, so there is no frame number.
  const hasNumber = !endsWith(text, name) || isNumber(name);
  const reading = all.find(([before]) => before.endsWith(name)) ?? (hasNumber && all[0]);
  if (!reading) throw noNumber(sprite, animation);
  return { animation, number: reading[1] };
}

/** Keeps only the words, since exporters change case, slashes and dashes. */
function plain(name: string): string {
  // Going by way of capitals folds "ß" and "ss" together.
  const folded = name.normalize("NFKC").toUpperCase().toLowerCase().replaceAll("ς", "σ");
  return folded.replace(/[^\p{L}\p{N}]+/gu, " ").trim();
}

/** Each way to split off a final number, the longest first: "a12" is a 12 or a1 2. */
function readings(text: string): [before: string, number: number][] {
  const start = text.search(/\d*$/);
  return Array.from(text.slice(start), (_, extra) => [
    text.slice(0, start + extra).trimEnd(),
    Number(text.slice(start + extra)),
  ]);
}

const endsWith = (text: string, name: string) => text === name || text.endsWith(` ${name}`);

const isNumber = (text: string) => /^\p{Nd}+$/u.test(text);

function noNumber(sprite: string, animation: string): Error {
  const example = quoted(frameName({ animation, number: 7 }));
  return failure(
    "INVALID_SPRITE_NAME",
    `The sprite name ${quoted(sprite)} has no frame number at its end, as ${example} has.`,
  );
}
