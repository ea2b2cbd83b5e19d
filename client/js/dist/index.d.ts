// Generated from ../src by python -m tools.javascript. NOTICE has the licences of the libraries in it.
import { D as DescMessage, a as DescEnum, b as DescExtension, c as DescService, M as MessageInitShape, d as MessageShape, e as MessageJsonType, J as JsonValue, T as Timestamp, P as Playhead, f as Pack, C as CharacterFields, g as Color, B as BonePose, h as Matrix, i as Point, S as SpawnPart, H as Hitbox, j as Socket, E as Entry, k as Character, l as Client } from './types-client.js';
export { A as AccessService, m as BakeJob, n as BakeJobSchema, o as BakeOptions, p as BakeOptionsSchema, q as BakePlan, r as BakePlanSchema, s as BakeService, t as BakeState, u as BakeStateSchema, v as BatchLoadCharactersRequest, w as BatchLoadCharactersRequestSchema, x as BatchLoadCharactersResponse, y as BatchLoadCharactersResponseSchema, z as BatchSpawnRequest, F as BatchSpawnRequestSchema, G as BatchSpawnResponse, I as BatchSpawnResponseSchema, K as BlendMode, L as BlendModeSchema, N as Blendshape, O as BlendshapeSchema, Q as Body, R as BodySchema, U as Bone, V as BoneChange, W as BoneChangeSchema, X as BoneRanges, Y as BoneRangesSchema, Z as BoneSchema, _ as BoneWeld, $ as BoneWeldSchema, a0 as Breakup, a1 as BrokenRule, a2 as BrokenRuleSchema, a3 as ChangeOptions, a4 as CharacterItem, a5 as CharacterItemSchema, a6 as CharacterPack, a7 as CharacterRef, a8 as CharacterRefSchema, a9 as CharacterResult, aa as CharacterResultSchema, ab as CharacterRevisionRef, ac as CharacterRevisionRefSchema, ad as CharacterSchema, ae as CharacterService, af as CheckCharacterRequest, ag as CheckCharacterRequestSchema, ah as CheckCharacterResponse, ai as CheckCharacterResponseSchema, aj as Clip, ak as ClipSchema, al as ColorChannel, am as ColorChannelSchema, an as Cut, ao as CutSchema, ap as CutSite, aq as CutSiteSchema, ar as DeleteCharacterRequest, as as DeleteCharacterRequestSchema, at as DeleteCharacterResponse, au as DeleteCharacterResponseSchema, av as DeleteRigRequest, aw as DeleteRigRequestSchema, ax as DeleteRigResponse, ay as DeleteRigResponseSchema, az as DeleteWardrobeRequest, aA as DeleteWardrobeRequestSchema, aB as DeleteWardrobeResponse, aC as DeleteWardrobeResponseSchema, aD as EraseOwnerRequest, aE as EraseOwnerRequestSchema, aF as EraseOwnerResponse, aG as EraseOwnerResponseSchema, aH as Event, aI as EventSchema, aJ as FileChunk, aK as FileChunkSchema, aL as FileDigest, aM as FileDigestSchema, aN as FindMissingFilesRequest, aO as FindMissingFilesRequestSchema, aP as FindMissingFilesResponse, aQ as FindMissingFilesResponseSchema, aR as FlatError, aS as FlatErrorSchema, aT as FramePose, aU as FramePoseSchema, aV as Gender, aW as GenderSchema, aX as GetBakeRequest, aY as GetBakeRequestSchema, aZ as GetBakeResponse, a_ as GetBakeResponseSchema, a$ as GetCallerRequest, b0 as GetCallerRequestSchema, b1 as GetCallerResponse, b2 as GetCallerResponseSchema, b3 as GetCharacterPackRequest, b4 as GetCharacterPackRequestSchema, b5 as GetCharacterPackResponse, b6 as GetCharacterPackResponseSchema, b7 as GetCharacterPageRequest, b8 as GetCharacterPageRequestSchema, b9 as GetCharacterPageResponse, ba as GetCharacterPageResponseSchema, bb as GetOwnerLogRequest, bc as GetOwnerLogRequestSchema, bd as GetOwnerLogResponse, be as GetOwnerLogResponseSchema, bf as GetOwnerRequest, bg as GetOwnerRequestSchema, bh as GetOwnerResponse, bi as GetOwnerResponseSchema, bj as GetPortraitRequest, bk as GetPortraitRequestSchema, bl as GetPortraitResponse, bm as GetPortraitResponseSchema, bn as GetRigRequest, bo as GetRigRequestSchema, bp as GetRigResponse, bq as GetRigResponseSchema, br as GetThumbnailRequest, bs as GetThumbnailRequestSchema, bt as GetThumbnailResponse, bu as GetThumbnailResponseSchema, bv as GetWardrobeRequest, bw as GetWardrobeRequestSchema, bx as GetWardrobeResponse, by as GetWardrobeResponseSchema, bz as GrantItemsRequest, bA as GrantItemsRequestSchema, bB as GrantItemsResponse, bC as GrantItemsResponseSchema, bD as GuestService, bE as Hit, bF as ImageTransform, bG as ImageTransformSchema, bH as ImportCharactersRequest, bI as ImportCharactersRequestSchema, bJ as ImportCharactersResponse, bK as ImportCharactersResponseSchema, bL as ImportOutcome, bM as ImportOutcomeSchema, bN as ImportRecord, bO as ImportRecordSchema, bP as ImportResult, bQ as ImportResultSchema, bR as Joint, bS as JointLimit, bT as JointLimitSchema, bU as JointSchema, bV as Limb, bW as LimbOptions, bX as LimbOptionsSchema, bY as LimbSchema, bZ as Line, b_ as LineSchema, b$ as ListCharacterRevisionsRequest, c0 as ListCharacterRevisionsRequestSchema, c1 as ListCharacterRevisionsResponse, c2 as ListCharacterRevisionsResponseSchema, c3 as ListCharactersRequest, c4 as ListCharactersRequestSchema, c5 as ListCharactersResponse, c6 as ListCharactersResponseSchema, c7 as ListGrantsRequest, c8 as ListGrantsRequestSchema, c9 as ListGrantsResponse, ca as ListGrantsResponseSchema, cb as ListOwnersRequest, cc as ListOwnersRequestSchema, cd as ListOwnersResponse, ce as ListOwnersResponseSchema, cf as ListRigRevisionsRequest, cg as ListRigRevisionsRequestSchema, ch as ListRigRevisionsResponse, ci as ListRigRevisionsResponseSchema, cj as ListRigsRequest, ck as ListRigsRequestSchema, cl as ListRigsResponse, cm as ListRigsResponseSchema, cn as LoadCharacterRequest, co as LoadCharacterRequestSchema, cp as LoadCharacterResponse, cq as LoadCharacterResponseSchema, cr as Look, cs as LookSchema, ct as MoveGuestRequest, cu as MoveGuestRequestSchema, cv as MoveGuestResponse, cw as MoveGuestResponseSchema, cx as OutfitJob, cy as OutfitJobSchema, cz as Owner, cA as OwnerAction, cB as OwnerActionSchema, cC as OwnerLogEntry, cD as OwnerLogEntrySchema, cE as OwnerSchema, cF as OwnerService, cG as PageFile, cH as PageFileSchema, cI as Part, cJ as PartKind, cK as PartKindSchema, cL as PartRole, cM as PartRoleSchema, cN as PartSchema, cO as Piece, cP as PieceSchema, cQ as Placement, cR as PlacementSchema, cS as PlanBakeRequest, cT as PlanBakeRequestSchema, cU as PlanBakeResponse, cV as PlanBakeResponseSchema, cW as PlannedFile, cX as PlannedFileSchema, cY as PlayOptions, cZ as PoseService, c_ as PromoteRigRequest, c$ as PromoteRigRequestSchema, d0 as PromoteRigResponse, d1 as PromoteRigResponseSchema, d2 as RestoreCharacterRequest, d3 as RestoreCharacterRequestSchema, d4 as RestoreCharacterResponse, d5 as RestoreCharacterResponseSchema, d6 as RevisionCause, d7 as RevisionCauseSchema, d8 as RevisionService, d9 as RevokeItemsRequest, da as RevokeItemsRequestSchema, db as RevokeItemsResponse, dc as RevokeItemsResponseSchema, dd as Rig, de as RigRevision, df as RigRevisionSchema, dg as RigSchema, dh as RollBackRigRequest, di as RollBackRigRequestSchema, dj as RollBackRigResponse, dk as RollBackRigResponseSchema, dl as SaveCharacterRequest, dm as SaveCharacterRequestSchema, dn as SaveCharacterResponse, dp as SaveCharacterResponseSchema, dq as SaveOptions, dr as SetWardrobeRequest, ds as SetWardrobeRequestSchema, dt as SetWardrobeResponse, du as SetWardrobeResponseSchema, dv as ShapeSetting, dw as ShapeSettingSchema, dx as Shaping, dy as ShapingSchema, dz as Share, dA as ShareSchema, dB as Shot, dC as SignInGuestRequest, dD as SignInGuestRequestSchema, dE as SignInGuestResponse, dF as SignInGuestResponseSchema, dG as SourceFile, dH as SourceFileSchema, dI as SpawnData, dJ as SpawnDataSchema, dK as SpawnOptions, dL as SpawnOptionsSchema, dM as SpawnPartSchema, dN as SpawnRequest, dO as SpawnRequestSchema, dP as SpawnResponse, dQ as SpawnResponseSchema, dR as SpawnResult, dS as SpawnResultSchema, dT as StopOptions, dU as StreamFramesRequest, dV as StreamFramesRequestSchema, dW as StreamFramesResponse, dX as StreamFramesResponseSchema, dY as StreamPartImagesRequest, dZ as StreamPartImagesRequestSchema, d_ as StreamPartImagesResponse, d$ as StreamPartImagesResponseSchema, e0 as StreamSpawnDataRequest, e1 as StreamSpawnDataRequestSchema, e2 as StreamSpawnDataResponse, e3 as StreamSpawnDataResponseSchema, e4 as SubmitBakeRequest, e5 as SubmitBakeRequestSchema, e6 as SubmitBakeResponse, e7 as SubmitBakeResponseSchema, e8 as TextureFilter, e9 as TextureFilterSchema, ea as UndeleteCharacterRequest, eb as UndeleteCharacterRequestSchema, ec as UndeleteCharacterResponse, ed as UndeleteCharacterResponseSchema, ee as UnstageRigRequest, ef as UnstageRigRequestSchema, eg as UnstageRigResponse, eh as UnstageRigResponseSchema, ei as UploadChunksRequest, ej as UploadChunksRequestSchema, ek as UploadChunksResponse, el as UploadChunksResponseSchema, em as UploadOptions, en as UploadService, eo as Vector, ep as VectorSchema, eq as Wardrobe, er as WardrobeBody, es as WardrobeBodySchema, et as WardrobeCategory, eu as WardrobeCategorySchema, ev as WardrobeItem, ew as WardrobeItemSchema, ex as WardrobeSchema, ey as WardrobeService, ez as WardrobeShape, eA as WardrobeShapeSchema, eB as WatchBakeRequest, eC as WatchBakeRequestSchema, eD as WatchBakeResponse, eE as WatchBakeResponseSchema, eF as WatchChangesRequest, eG as WatchChangesRequestSchema, eH as WatchChangesResponse, eI as WatchChangesResponseSchema, eJ as Who, eK as canWear, eL as carried, eM as changeBody, eN as file_posekiln_v1_access_service, eO as file_posekiln_v1_bake_service, eP as file_posekiln_v1_character, eQ as file_posekiln_v1_character_service, eR as file_posekiln_v1_frame, eS as file_posekiln_v1_guest_service, eT as file_posekiln_v1_owner_service, eU as file_posekiln_v1_pose_service, eV as file_posekiln_v1_revision_service, eW as file_posekiln_v1_rig, eX as file_posekiln_v1_spawn, eY as file_posekiln_v1_upload_service, eZ as file_posekiln_v1_wardrobe_service, e_ as hitAlong, e$ as hitAt, f0 as isDrawn, f1 as itemsFor, f2 as matrixOf, f3 as newGuestSecret, f4 as paired, f5 as putOn } from './types-client.js';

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
