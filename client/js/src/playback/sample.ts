// Step 1 of 3: one clip's channels at one position. docs/playback.md has the rules.

import type { Tracks } from "../packs/clip-tracks.js";
import type { Outfit } from "./skeleton.js";

/** A moment of a clip: one of its samples, and a fraction of the way to the next, from 0 to 1. */
export interface SamplePoint {
  index: number;
  share: number;
}

/** Writes each track that applies over `channels`, which should hold the setup pose. */
export function sample(
  { channels: targets, conditions, values, deltas }: Tracks,
  { index, share }: SamplePoint,
  { applies }: Outfit,
  channels: Float64Array,
): void {
  const start = index * targets.length;
  for (let track = 0; track < targets.length; track++) {
    if (applies[conditions[track]]) {
      channels[targets[track]] = values[start + track] + deltas[start + track] * share;
    }
  }
}
