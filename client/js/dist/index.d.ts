// Generated from ../src by python -m tools.javascript. NOTICE has the licences of the libraries in it.
import { D as DescMessage, a as DescEnum, b as DescExtension, c as DescService, M as MessageInitShape, d as MessageShape, e as MessageJsonType, J as JsonValue, T as Timestamp, P as Playhead, f as Pack, C as CharacterFields, g as Color, B as BonePose, h as Matrix, i as Point, S as SpawnPart, H as Hitbox, j as Socket, E as Entry, k as Character, l as Client } from './types-client.js';
export { A as AccessService, m as BakeJob, n as BakeJobSchema, o as BakeOptions, p as BakeOptionsSchema, q as BakePlan, r as BakePlanSchema, s as BakeService, t as BakeState, u as BakeStateSchema, v as BatchLoadCharactersRequest, w as BatchLoadCharactersRequestSchema, x as BatchLoadCharactersResponse, y as BatchLoadCharactersResponseSchema, z as BatchSpawnRequest, F as BatchSpawnRequestSchema, G as BatchSpawnResponse, I as BatchSpawnResponseSchema, K as BlendMode, L as BlendModeSchema, N as Blendshape, O as BlendshapeSchema, Q as Body, R as BodySchema, U as Bone, V as BoneChange, W as BoneChangeSchema, X as BoneRanges, Y as BoneRangesSchema, Z as BoneSchema, _ as Breakup, $ as BrokenRule, a0 as BrokenRuleSchema, a1 as ChangeOptions, a2 as CharacterItem, a3 as CharacterItemSchema, a4 as CharacterPack, a5 as CharacterRef, a6 as CharacterRefSchema, a7 as CharacterResult, a8 as CharacterResultSchema, a9 as CharacterRevisionRef, aa as CharacterRevisionRefSchema, ab as CharacterSchema, ac as CharacterService, ad as CheckCharacterRequest, ae as CheckCharacterRequestSchema, af as CheckCharacterResponse, ag as CheckCharacterResponseSchema, ah as Clip, ai as ClipSchema, aj as ColorChannel, ak as ColorChannelSchema, al as Cut, am as CutSchema, an as CutSite, ao as CutSiteSchema, ap as DeleteCharacterRequest, aq as DeleteCharacterRequestSchema, ar as DeleteCharacterResponse, as as DeleteCharacterResponseSchema, at as DeleteRigRequest, au as DeleteRigRequestSchema, av as DeleteRigResponse, aw as DeleteRigResponseSchema, ax as DeleteWardrobeRequest, ay as DeleteWardrobeRequestSchema, az as DeleteWardrobeResponse, aA as DeleteWardrobeResponseSchema, aB as EraseOwnerRequest, aC as EraseOwnerRequestSchema, aD as EraseOwnerResponse, aE as EraseOwnerResponseSchema, aF as Event, aG as EventSchema, aH as FileChunk, aI as FileChunkSchema, aJ as FileDigest, aK as FileDigestSchema, aL as FindMissingFilesRequest, aM as FindMissingFilesRequestSchema, aN as FindMissingFilesResponse, aO as FindMissingFilesResponseSchema, aP as FlatError, aQ as FlatErrorSchema, aR as FramePose, aS as FramePoseSchema, aT as Gender, aU as GenderSchema, aV as GetBakeRequest, aW as GetBakeRequestSchema, aX as GetBakeResponse, aY as GetBakeResponseSchema, aZ as GetCallerRequest, a_ as GetCallerRequestSchema, a$ as GetCallerResponse, b0 as GetCallerResponseSchema, b1 as GetCharacterPackRequest, b2 as GetCharacterPackRequestSchema, b3 as GetCharacterPackResponse, b4 as GetCharacterPackResponseSchema, b5 as GetCharacterPageRequest, b6 as GetCharacterPageRequestSchema, b7 as GetCharacterPageResponse, b8 as GetCharacterPageResponseSchema, b9 as GetOwnerLogRequest, ba as GetOwnerLogRequestSchema, bb as GetOwnerLogResponse, bc as GetOwnerLogResponseSchema, bd as GetOwnerRequest, be as GetOwnerRequestSchema, bf as GetOwnerResponse, bg as GetOwnerResponseSchema, bh as GetPortraitRequest, bi as GetPortraitRequestSchema, bj as GetPortraitResponse, bk as GetPortraitResponseSchema, bl as GetRigRequest, bm as GetRigRequestSchema, bn as GetRigResponse, bo as GetRigResponseSchema, bp as GetThumbnailRequest, bq as GetThumbnailRequestSchema, br as GetThumbnailResponse, bs as GetThumbnailResponseSchema, bt as GetWardrobeRequest, bu as GetWardrobeRequestSchema, bv as GetWardrobeResponse, bw as GetWardrobeResponseSchema, bx as GrantItemsRequest, by as GrantItemsRequestSchema, bz as GrantItemsResponse, bA as GrantItemsResponseSchema, bB as GuestService, bC as Hit, bD as ImageTransform, bE as ImageTransformSchema, bF as ImportCharactersRequest, bG as ImportCharactersRequestSchema, bH as ImportCharactersResponse, bI as ImportCharactersResponseSchema, bJ as ImportOutcome, bK as ImportOutcomeSchema, bL as ImportRecord, bM as ImportRecordSchema, bN as ImportResult, bO as ImportResultSchema, bP as Joint, bQ as JointLimit, bR as JointLimitSchema, bS as JointSchema, bT as Limb, bU as LimbOptions, bV as LimbOptionsSchema, bW as LimbSchema, bX as Line, bY as LineSchema, bZ as ListCharacterRevisionsRequest, b_ as ListCharacterRevisionsRequestSchema, b$ as ListCharacterRevisionsResponse, c0 as ListCharacterRevisionsResponseSchema, c1 as ListCharactersRequest, c2 as ListCharactersRequestSchema, c3 as ListCharactersResponse, c4 as ListCharactersResponseSchema, c5 as ListGrantsRequest, c6 as ListGrantsRequestSchema, c7 as ListGrantsResponse, c8 as ListGrantsResponseSchema, c9 as ListOwnersRequest, ca as ListOwnersRequestSchema, cb as ListOwnersResponse, cc as ListOwnersResponseSchema, cd as ListRigRevisionsRequest, ce as ListRigRevisionsRequestSchema, cf as ListRigRevisionsResponse, cg as ListRigRevisionsResponseSchema, ch as ListRigsRequest, ci as ListRigsRequestSchema, cj as ListRigsResponse, ck as ListRigsResponseSchema, cl as LoadCharacterRequest, cm as LoadCharacterRequestSchema, cn as LoadCharacterResponse, co as LoadCharacterResponseSchema, cp as Look, cq as LookSchema, cr as MoveGuestRequest, cs as MoveGuestRequestSchema, ct as MoveGuestResponse, cu as MoveGuestResponseSchema, cv as OutfitJob, cw as OutfitJobSchema, cx as Owner, cy as OwnerAction, cz as OwnerActionSchema, cA as OwnerLogEntry, cB as OwnerLogEntrySchema, cC as OwnerSchema, cD as OwnerService, cE as PageFile, cF as PageFileSchema, cG as Part, cH as PartKind, cI as PartKindSchema, cJ as PartRole, cK as PartRoleSchema, cL as PartSchema, cM as Piece, cN as PieceSchema, cO as Placement, cP as PlacementSchema, cQ as PlanBakeRequest, cR as PlanBakeRequestSchema, cS as PlanBakeResponse, cT as PlanBakeResponseSchema, cU as PlannedFile, cV as PlannedFileSchema, cW as PlayOptions, cX as PoseService, cY as PromoteRigRequest, cZ as PromoteRigRequestSchema, c_ as PromoteRigResponse, c$ as PromoteRigResponseSchema, d0 as RestoreCharacterRequest, d1 as RestoreCharacterRequestSchema, d2 as RestoreCharacterResponse, d3 as RestoreCharacterResponseSchema, d4 as RevisionCause, d5 as RevisionCauseSchema, d6 as RevisionService, d7 as RevokeItemsRequest, d8 as RevokeItemsRequestSchema, d9 as RevokeItemsResponse, da as RevokeItemsResponseSchema, db as Rig, dc as RigRevision, dd as RigRevisionSchema, de as RigSchema, df as RollBackRigRequest, dg as RollBackRigRequestSchema, dh as RollBackRigResponse, di as RollBackRigResponseSchema, dj as SaveCharacterRequest, dk as SaveCharacterRequestSchema, dl as SaveCharacterResponse, dm as SaveCharacterResponseSchema, dn as SaveOptions, dp as SetWardrobeRequest, dq as SetWardrobeRequestSchema, dr as SetWardrobeResponse, ds as SetWardrobeResponseSchema, dt as ShapeSetting, du as ShapeSettingSchema, dv as Shaping, dw as ShapingSchema, dx as Share, dy as ShareSchema, dz as Shot, dA as SignInGuestRequest, dB as SignInGuestRequestSchema, dC as SignInGuestResponse, dD as SignInGuestResponseSchema, dE as SourceFile, dF as SourceFileSchema, dG as SpawnData, dH as SpawnDataSchema, dI as SpawnOptions, dJ as SpawnOptionsSchema, dK as SpawnPartSchema, dL as SpawnRequest, dM as SpawnRequestSchema, dN as SpawnResponse, dO as SpawnResponseSchema, dP as SpawnResult, dQ as SpawnResultSchema, dR as StopOptions, dS as StreamFramesRequest, dT as StreamFramesRequestSchema, dU as StreamFramesResponse, dV as StreamFramesResponseSchema, dW as StreamPartImagesRequest, dX as StreamPartImagesRequestSchema, dY as StreamPartImagesResponse, dZ as StreamPartImagesResponseSchema, d_ as StreamSpawnDataRequest, d$ as StreamSpawnDataRequestSchema, e0 as StreamSpawnDataResponse, e1 as StreamSpawnDataResponseSchema, e2 as SubmitBakeRequest, e3 as SubmitBakeRequestSchema, e4 as SubmitBakeResponse, e5 as SubmitBakeResponseSchema, e6 as TextureFilter, e7 as TextureFilterSchema, e8 as UndeleteCharacterRequest, e9 as UndeleteCharacterRequestSchema, ea as UndeleteCharacterResponse, eb as UndeleteCharacterResponseSchema, ec as UnstageRigRequest, ed as UnstageRigRequestSchema, ee as UnstageRigResponse, ef as UnstageRigResponseSchema, eg as UploadChunksRequest, eh as UploadChunksRequestSchema, ei as UploadChunksResponse, ej as UploadChunksResponseSchema, ek as UploadOptions, el as UploadService, em as Vector, en as VectorSchema, eo as Wardrobe, ep as WardrobeBody, eq as WardrobeBodySchema, er as WardrobeCategory, es as WardrobeCategorySchema, et as WardrobeItem, eu as WardrobeItemSchema, ev as WardrobeSchema, ew as WardrobeService, ex as WardrobeShape, ey as WardrobeShapeSchema, ez as WatchBakeRequest, eA as WatchBakeRequestSchema, eB as WatchBakeResponse, eC as WatchBakeResponseSchema, eD as WatchChangesRequest, eE as WatchChangesRequestSchema, eF as WatchChangesResponse, eG as WatchChangesResponseSchema, eH as Who, eI as canWear, eJ as carried, eK as changeBody, eL as file_posekiln_v1_access_service, eM as file_posekiln_v1_bake_service, eN as file_posekiln_v1_character, eO as file_posekiln_v1_character_service, eP as file_posekiln_v1_frame, eQ as file_posekiln_v1_guest_service, eR as file_posekiln_v1_owner_service, eS as file_posekiln_v1_pose_service, eT as file_posekiln_v1_revision_service, eU as file_posekiln_v1_rig, eV as file_posekiln_v1_spawn, eW as file_posekiln_v1_upload_service, eX as file_posekiln_v1_wardrobe_service, eY as hitAlong, eZ as hitAt, e_ as isDrawn, e$ as itemsFor, f0 as matrixOf, f1 as newGuestSecret, f2 as paired, f3 as putOn } from './types-client.js';

/**
 * A set of descriptors for messages, enumerations, extensions,
 * and services.
 */
interface Registry {
    readonly kind: "registry";
    /**
     * All types (message, enumeration, extension, or service) contained
     * in this registry.
     */
    [Symbol.iterator](): IterableIterator<DescMessage | DescEnum | DescExtension | DescService>;
    /**
     * Look up a type (message, enumeration, extension, or service) by
     * its fully qualified name.
     */
    get(typeName: string): DescMessage | DescEnum | DescExtension | DescService | undefined;
    /**
     * Look up a message descriptor by its fully qualified name.
     */
    getMessage(typeName: string): DescMessage | undefined;
    /**
     * Look up an enumeration descriptor by its fully qualified name.
     */
    getEnum(typeName: string): DescEnum | undefined;
    /**
     * Look up an extension descriptor by its fully qualified name.
     */
    getExtension(typeName: string): DescExtension | undefined;
    /**
     * Look up an extension by the extendee - the message it extends - and
     * the extension number.
     */
    getExtensionFor(extendee: DescMessage, no: number): DescExtension | undefined;
    /**
     * Look up a service descriptor by its fully qualified name.
     */
    getService(typeName: string): DescService | undefined;
}

/**
 * Create a new message instance.
 *
 * The second argument is an optional initializer object, where all fields are
 * optional.
 */
declare function create<Desc extends DescMessage>(schema: Desc, init?: MessageInitShape<Desc>): MessageShape<Desc>;

interface EqualsOptions {
    /**
     * A registry to look up extensions, and messages packed in Any.
     *
     * @private Experimental API, does not follow semantic versioning.
     */
    registry: Registry;
    /**
     * Unpack google.protobuf.Any before comparing.
     * If a type is not in the registry, comparison falls back to comparing the
     * fields of Any.
     *
     * @private Experimental API, does not follow semantic versioning.
     */
    unpackAny?: boolean;
    /**
     * Consider extensions when comparing.
     *
     * @private Experimental API, does not follow semantic versioning.
     */
    extensions?: boolean;
    /**
     * Consider unknown fields when comparing.
     * The registry is used to distinguish between extensions, and unknown fields
     * caused by schema changes.
     *
     * @private Experimental API, does not follow semantic versioning.
     */
    unknown?: boolean;
}
/**
 * Compare two messages of the same type for equality.
 *
 * Fields are compared one by one, but only when set: a field set in one message
 * but not the other makes them unequal, while fields set in both are compared
 * by value. Extensions and unknown fields are disregarded by default.
 *
 * Float and double values are compared with IEEE semantics: NaN does not equal
 * NaN, and -0 equals 0 (with the exception for singular fields with implicit
 * presence: -0 is set, +0 is unset).
 */
declare function equals<Desc extends DescMessage>(schema: Desc, a: MessageShape<Desc>, b: MessageShape<Desc>, options?: EqualsOptions): boolean;

/**
 * Options for serializing to JSON.
 */
interface JsonWriteOptions {
    /**
     * By default, fields with implicit presence are not serialized if they are
     * unset. For example, an empty list field or a proto3 int32 field with 0 is
     * not serialized. With this option enabled, such fields are included in the
     * output.
     */
    alwaysEmitImplicit: boolean;
    /**
     * Emit enum values as integers instead of strings: The name of an enum
     * value is used by default in JSON output. An option may be provided to
     * use the numeric value of the enum value instead.
     */
    enumAsInteger: boolean;
    /**
     * Use proto field name instead of lowerCamelCase name: By default proto3
     * JSON printer should convert the field name to lowerCamelCase and use
     * that as the JSON name. An implementation may provide an option to use
     * proto field name as the JSON name instead. Proto3 JSON parsers are
     * required to accept both the converted lowerCamelCase name and the proto
     * field name.
     */
    useProtoFieldName: boolean;
    /**
     * This option is required to write `google.protobuf.Any` and extensions
     * to JSON format.
     */
    registry?: Registry | undefined;
}
/**
 * Serialize the message to a JSON value, a JavaScript value that can be
 * passed to JSON.stringify().
 */
declare function toJson<Desc extends DescMessage, Opts extends Partial<JsonWriteOptions> | undefined = undefined>(schema: Desc, message: MessageShape<Desc>, options?: Opts): ToJson<Desc, Opts>;
type ToJson<Desc extends DescMessage, Opts extends undefined | Partial<JsonWriteOptions>> = Opts extends undefined | {
    alwaysEmitImplicit?: false;
    enumAsInteger?: false;
    useProtoFieldName?: false;
} ? MessageJsonType<Desc> : JsonValue;

/**
 * Options for parsing JSON data.
 */
interface JsonReadOptions {
    /**
     * Ignore unknown fields: Proto3 JSON parser should reject unknown fields
     * by default. This option ignores unknown fields in parsing, as well as
     * unrecognized enum string representations.
     */
    ignoreUnknownFields: boolean;
    /**
     * This option is required to read `google.protobuf.Any` and extensions
     * from JSON format.
     */
    registry?: Registry | undefined;
    /**
     * The maximum depth of nested messages to parse. If a message nests deeper
     * than this limit, parsing fails with an error instead of exhausting the
     * call stack. Defaults to 100.
     */
    recursionLimit: number;
}
/**
 * Parse a message from a JSON value.
 *
 * Duplicate keys are rejected, but a value parsed by JSON.parse has already
 * dropped duplicates (the last one wins). Use `fromJsonString` for strict
 * duplicate-key checking.
 */
declare function fromJson<Desc extends DescMessage>(schema: Desc, json: JsonValue, options?: Partial<JsonReadOptions>): MessageShape<Desc>;

/**
 * Convert a google.protobuf.Timestamp message to an ECMAScript Date.
 */
declare function timestampDate(timestamp: Timestamp): Date;

/** Every failure that posekiln reports. Branch on `reason` or `code`, never on the text. */
declare class PosekilnError extends Error {
    /** The canonical gRPC code, such as 5 for NOT_FOUND. */
    readonly code: number;
    /** A reason from docs/api.md, such as "STALE_ETAG". */
    readonly reason: string;
    readonly name = "PosekilnError";
    constructor(
    /** The canonical gRPC code, such as 5 for NOT_FOUND. */
    code: number, 
    /** A reason from docs/api.md, such as "STALE_ETAG". */
    reason: string, message: string, options?: ErrorOptions);
}

/** Plays a pack with no renderer. It works in skeleton space: y up, degrees counter-clockwise. */
declare class Player extends Playhead {
    #private;
    constructor(pack: Pack);
    /** The skins that are worn over the default one, in order. Assign a new list to change them. */
    get skins(): readonly string[];
    set skins(names: readonly string[]);
    /** Dresses it from the pack's wardrobe, and returns what was left out. Its clips play on. */
    wear(character: CharacterFields): string[];
    /** Overrides the clips. `null` hides the slot, and `undefined` removes the override. */
    setAttachment(slot: string, name?: string | null): void;
    /** Overrides the clips. `null` hides the slot, and `undefined` removes the override. */
    setColor(slot: string, color?: Color | null): void;
    /** Where a bone is in the current pose. */
    bone(name: string): BonePose;
    /** The same as a matrix, from the bone's space to the skeleton's. */
    boneMatrix(name: string): Matrix;
    /** Turns a bone towards a point, after the layers are applied. `null` ends that. */
    aim(bone: string, point: Point | null): void;
    /** The bone whose movement is removed from the pose, for `takeRootMotion`; or null. */
    get rootMotion(): string | null;
    set rootMotion(bone: string | null);
    /** Multiplies that movement. `{ x: 1, y: 0 }` keeps a hip's vertical bounce in the pose. */
    get rootMotionAxes(): Point;
    set rootMotionAxes({ x, y }: Point);
    /** How far the `rootMotion` bone has travelled since the last call. */
    takeRootMotion(): Point;
    /** The current pose, as `spawn` gives parts with `pieces` and `velocities`. */
    parts(): SpawnPart[];
    /** From back to front, for `hitAt` and `hitAlong`. A rig with no boxes gives its pieces. */
    hitboxes(): Hitbox[];
    sockets(): Socket[];
    protected moved(entry: Entry, from: number): void;
    protected packChanged({ rig: old }: Pack): void;
}

declare function fromLegacyJson(text: string): Character;
/** A character's looks, on one line of ASCII. Its owner, id, name and etag are not included. */
declare function toLegacyJson(fields: CharacterFields): string;

/** What `sync` found. `character` is the device's, and `theirs` the server's unless it is deleted. */
type Synced = {
    state: "synced" | "offline";
    character?: Character;
} | {
    state: "conflict";
    character: Character;
    theirs?: Character;
};
/** One character of one owner. */
declare class LocalSave {
    #private;
    readonly owner: string;
    readonly id: string;
    private readonly storage;
    constructor(owner: string, id: string, storage?: Pick<Storage, "getItem" | "setItem">);
    load(): Character | undefined;
    /** Writes it to the device. Its `etag` says which of the server's versions it was made from. */
    save(character: CharacterFields): void;
    /**
     * Sends unsent changes or, if there are none, loads the server's version. After a conflict both
     * stay as they are: `save` the one to keep with the `etag` of `theirs`. A refusal is thrown, and
     * leaves the character on the device.
     */
    sync(client: Client): Promise<Synced>;
}

/** One field of every page of a listing. */
declare function everyPage<Field extends string, Item>(pageAt: (pageToken: string) => Promise<Record<NoInfer<Field>, Item[]> & {
    nextPageToken: string;
}>, field: Field): Promise<Item[]>;
/** A wardrobe's bodies, shapes, categories or items, as a creator screen lists them. */
declare function inOrder<Entry extends {
    order: number;
}>(entries: Record<string, Entry>): [string, Entry][];

export { BonePose, Character, CharacterFields, Client, Hitbox, LocalSave, Matrix, Pack, Player, Point, PosekilnError, Socket, SpawnPart, create, equals, everyPage, fromJson, fromLegacyJson, inOrder, timestampDate, toJson, toLegacyJson };
export type { Synced };
