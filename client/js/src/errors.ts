/** Every failure that posekiln reports. Branch on `reason` or `code`, never on the text. */
export class PosekilnError extends Error {
  override readonly name = "PosekilnError";

  constructor(
    /** The canonical gRPC code, such as 5 for NOT_FOUND. */
    readonly code: number,
    /** A reason from docs/api.md, such as "STALE_ETAG". */
    readonly reason: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

const CODES = {
  INVALID_REQUEST: 3,
  INVALID_PLACEMENT: 3,
  INVALID_SPRITE_NAME: 3,
  INVALID_PACK: 3,
  INVALID_CHARACTER: 3,
  ITEM_NOT_ALLOWED: 3,
  DEADLINE_EXCEEDED: 4,
  RIG_NOT_FOUND: 5,
  ANIMATION_NOT_FOUND: 5,
  BONE_NOT_FOUND: 5,
  SKIN_NOT_FOUND: 5,
  IMAGE_NOT_FOUND: 5,
  NOT_BAKED: 9,
  NO_WARDROBE: 9,
  NEWER_FORMAT: 9,
  FRAME_OUT_OF_RANGE: 11,
  SERVER_UNAVAILABLE: 14,
  INVALID_TOKEN: 16,
};

export type Reason = keyof typeof CODES;

/** An error that arises here, with no server. */
export function failure(reason: Reason, message: string, cause?: unknown) {
  return new PosekilnError(CODES[reason], reason, message, cause ? { cause } : undefined);
}

/** Refuses each of these named values that is not a finite number. */
export function checkFinite(values: Record<string, unknown>): void {
  for (const name in values) {
    if (Number.isFinite(values[name])) continue;
    throw failure("INVALID_REQUEST", `${name} is ${values[name]}; it must be a finite number.`);
  }
}

export function quoted(text: string): string {
  return JSON.stringify(text?.length > 80 ? `${text.slice(0, 80)}...` : text);
}

export function listed(names: Iterable<string>, most = 20): string {
  const all = [...names];
  const shown = all.slice(0, most).map(quoted).join(", ") || "none";
  return all.length > most ? `${shown} and ${all.length - most} more` : shown;
}
