// Step 2 of 3: from one list of channels towards another. docs/playback.md has the rules.

import { BONE_SIZE, type Skeleton } from "./skeleton.js";

const [ROTATION, SCALE_X, SCALE_Y] = [2, 3, 4];

/**
 * Moves `pose` towards `target` by `weight`, from 0 to 1. `turns` has each bone's turn in degrees
 * at this fade's last blend, or 0, and is updated, so that a bone keeps turning in the same
 * direction.
 */
export function blend(
  { colorsAt, keysAt }: Skeleton,
  pose: Float64Array,
  target: Float64Array,
  weight: number,
  turns: Float64Array,
): void {
  for (let channel = 0; channel < keysAt; channel++) {
    const kind = channel < colorsAt ? channel % BONE_SIZE : -1;
    const to = target[channel];
    let from = pose[channel];
    if ((kind === SCALE_X || kind === SCALE_Y) && from * to < 0) from = -from;
    let change = to - from;
    if (kind === ROTATION) {
      const bone = (channel - ROTATION) / BONE_SIZE;
      change -= 360 * Math.floor((change - turns[bone]) / 360 + 0.5);
      turns[bone] = change;
    }
    pose[channel] = from + change * weight;
  }
  pose.set(target.subarray(keysAt), keysAt);
}
