// Which skins a character wears, and what tints each part.

import type { CharacterItem, Part, Wardrobe, WardrobeBody, WardrobeItem } from "../messages.js";
import { entryOf } from "./bodies.js";

interface SlotTint {
  /** Names, or patterns with * and ?. */
  slots: string[];
  color: string;
}

export class Appearance {
  /** In the order worn, each with the tints of its item. A later tint wins. */
  readonly skins = new Map<string, SlotTint[]>();
  /** For the parts that no item tints. */
  readonly #ofBody: SlotTint[];

  constructor(wardrobe: Wardrobe, body: WardrobeBody, skinColor: string, items: CharacterItem[]) {
    this.#ofBody = [{ slots: body.skinSlots, color: skinColor }];
    this.#wear(body.skins, []);
    for (const worn of items) {
      const item = wardrobe.items[worn.sku];
      const tints = tintsOf(worn, item).filter(({ color }) => color);
      this.#wear(item.skins, tints);
      if (item.channels.length && !item.skins.length) this.#ofBody.push(...tints);
    }
  }

  /** A part's own 0xRRGGBBAA, multiplied by its tint. */
  tinted({ skin, slot }: Part, own: number): number {
    const color = colorIn(slot, this.skins.get(skin) ?? []) || colorIn(slot, this.#ofBody);
    const tint = Number.parseInt(color.padEnd(8, "F"), 16);
    const byte = (shift: number) =>
      Math.floor((((own >>> shift) & 255) * ((tint >>> shift) & 255) + 127) / 255) << shift;
    return (byte(24) | byte(16) | byte(8) | byte(0)) >>> 0;
  }

  #wear(skins: string[], tints: SlotTint[]): void {
    for (const skin of skins.filter((name) => name !== "default")) {
      this.skins.delete(skin); // if worn twice, it keeps its last position
      this.skins.set(skin, tints);
    }
  }
}

function tintsOf({ color = "", colors }: CharacterItem, { channels }: WardrobeItem): SlotTint[] {
  if (!channels.length) return [{ slots: ["*"], color }];
  return channels.map((channel, at) => ({
    slots: channel.slots,
    color: (entryOf(colors, channel.name) ?? (at ? "" : color)) || channel.default,
  }));
}

function colorIn(slot: string, tints: SlotTint[]): string {
  const matching = tints.filter(({ slots }) => slots.some((pattern) => matches(pattern, slot)));
  return matching.at(-1)?.color ?? "";
}

function matches(pattern: string, slot: string): boolean {
  const escaped = pattern.replace(/[$()+.[\\\]^{|}]/g, "\\$&");
  return new RegExp(`^${escaped.replaceAll("?", ".").replace(/\*+/g, ".*")}$`, "su").test(slot);
}
