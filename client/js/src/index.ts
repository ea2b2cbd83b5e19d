export { create, equals, fromJson, toJson } from "@bufbuild/protobuf";
export { timestampDate } from "@bufbuild/protobuf/wkt";
export { PosekilnError } from "./errors.js";
export * from "./messages.js";
export { Pack, type Shot } from "./packs/pack.js";
export { Player } from "./playback/player.js";
export type { PlayOptions, StopOptions } from "./playback/playhead.js";
export type { Body } from "./poses/bodies.js";
export type { Breakup } from "./poses/breakup.js";
export {
  type BonePose,
  carried,
  type Matrix,
  matrixOf,
  type Point,
  paired,
} from "./poses/geometry.js";
export { type Hit, type Hitbox, hitAlong, hitAt, type Socket } from "./poses/hits.js";
export type { Joint } from "./poses/joints.js";
export type { CutSite } from "./poses/slicing.js";
export { isDrawn } from "./poses/spawning.js";
export { fromLegacyJson, toLegacyJson } from "./saves/legacy-json.js";
export { LocalSave, type Synced } from "./saves/local-save.js";
export {
  type ChangeOptions,
  type CharacterPack,
  Client,
  newGuestSecret,
  type SaveOptions,
  type Who,
} from "./service/client.js";
export { everyPage, inOrder } from "./service/listings.js";
export type { UploadOptions } from "./service/uploads.js";
export { type CharacterFields, canWear, changeBody, itemsFor, putOn } from "./wardrobe/rules.js";
