// Generated from ../src by python -m tools.javascript. NOTICE has the licences of the libraries in it.
/**
 * Represents any possible JSON value:
 * - number
 * - string
 * - boolean
 * - null
 * - object (with any JSON value as property)
 * - array (with any JSON value as element)
 */
type JsonValue = number | string | boolean | null | JsonObject | JsonValue[];
/**
 * Represents a JSON object.
 */
type JsonObject = {
    [k: string]: JsonValue;
};

/**
 * Describes a protobuf source file.
 *
 * @private
 */
type GenFile = DescFile;
/**
 * Describes a message declaration in a protobuf source file.
 *
 * This type is identical to DescMessage, but carries additional type
 * information.
 *
 * @private
 */
type GenMessage$1<RuntimeShape extends Message, Opt extends {
    jsonType?: unknown;
    validType?: unknown;
} = {
    jsonType?: unknown;
    validType?: unknown;
}> = Omit<DescMessage, "field" | "typeName"> & {
    field: Record<MessageFieldNames$1<RuntimeShape>, DescField>;
    typeName: RuntimeShape["$typeName"];
} & brandv2<RuntimeShape, Opt>;
/**
 * Describes an enumeration in a protobuf source file.
 *
 * This type is identical to DescEnum, but carries additional type
 * information.
 *
 * @private
 */
type GenEnum<RuntimeShape extends number, JsonType extends JsonValue = JsonValue> = Omit<DescEnum, "value"> & {
    value: Record<RuntimeShape, DescEnumValue>;
} & brandv2<RuntimeShape, JsonType>;
/**
 * Describes a service declaration in a protobuf source file.
 *
 * This type is identical to DescService, but carries additional type
 * information.
 *
 * @private
 */
type GenService<RuntimeShape extends GenServiceMethods> = Omit<DescService, "method"> & {
    method: {
        [K in keyof RuntimeShape]: RuntimeShape[K] & DescMethod;
    };
};
/**
 * @private
 */
type GenServiceMethods = Record<string, Pick<DescMethod, "input" | "output" | "methodKind">>;
type brandv2<A, B = unknown> = {
    /**
     * @internal
     */
    readonly $codegenv2: {
        a: A;
        b: B;
    };
};
/**
 * Union of the property names of all fields, including oneof members.
 * For an anonymous message (no generated message shape), it's simply a string.
 */
type MessageFieldNames$1<T extends Message> = Message extends T ? string : Exclude<keyof {
    [P in keyof T as P extends ("$typeName" | "$unknown") ? never : T[P] extends Oneof$1<infer K> ? K : P]-?: true;
}, number | symbol>;
type Oneof$1<K extends string> = {
    case: K | undefined;
    value?: unknown;
};

/**
 * Describes a complete .proto file.
 *
 * @generated from message google.protobuf.FileDescriptorProto
 */
type FileDescriptorProto = Message<"google.protobuf.FileDescriptorProto"> & {
    /**
     * file name, relative to root of source tree
     *
     * @generated from field: optional string name = 1;
     */
    name: string;
    /**
     * e.g. "foo", "foo.bar", etc.
     *
     * @generated from field: optional string package = 2;
     */
    package: string;
    /**
     * Names of files imported by this file.
     *
     * @generated from field: repeated string dependency = 3;
     */
    dependency: string[];
    /**
     * Indexes of the public imported files in the dependency list above.
     *
     * @generated from field: repeated int32 public_dependency = 10;
     */
    publicDependency: number[];
    /**
     * Indexes of the weak imported files in the dependency list.
     * For Google-internal migration only. Do not use.
     *
     * @generated from field: repeated int32 weak_dependency = 11;
     */
    weakDependency: number[];
    /**
     * Names of files imported by this file purely for the purpose of providing
     * option extensions. These are excluded from the dependency list above.
     *
     * @generated from field: repeated string option_dependency = 15;
     */
    optionDependency: string[];
    /**
     * All top-level definitions in this file.
     *
     * @generated from field: repeated google.protobuf.DescriptorProto message_type = 4;
     */
    messageType: DescriptorProto[];
    /**
     * @generated from field: repeated google.protobuf.EnumDescriptorProto enum_type = 5;
     */
    enumType: EnumDescriptorProto[];
    /**
     * @generated from field: repeated google.protobuf.ServiceDescriptorProto service = 6;
     */
    service: ServiceDescriptorProto[];
    /**
     * @generated from field: repeated google.protobuf.FieldDescriptorProto extension = 7;
     */
    extension: FieldDescriptorProto[];
    /**
     * @generated from field: optional google.protobuf.FileOptions options = 8;
     */
    options?: FileOptions | undefined;
    /**
     * This field contains optional information about the original source code.
     * You may safely remove this entire field without harming runtime
     * functionality of the descriptors -- the information is needed only by
     * development tools.
     *
     * @generated from field: optional google.protobuf.SourceCodeInfo source_code_info = 9;
     */
    sourceCodeInfo?: SourceCodeInfo | undefined;
    /**
     * The syntax of the proto file.
     * The supported values are "proto2", "proto3", and "editions".
     *
     * If `edition` is present, this value must be "editions".
     * WARNING: This field should only be used by protobuf plugins or special
     * cases like the proto compiler. Other uses are discouraged and
     * developers should rely on the protoreflect APIs for their client language.
     *
     * @generated from field: optional string syntax = 12;
     */
    syntax: string;
    /**
     * The edition of the proto file.
     * WARNING: This field should only be used by protobuf plugins or special
     * cases like the proto compiler. Other uses are discouraged and
     * developers should rely on the protoreflect APIs for their client language.
     *
     * @generated from field: optional google.protobuf.Edition edition = 14;
     */
    edition: Edition;
};
/**
 * Describes a message type.
 *
 * @generated from message google.protobuf.DescriptorProto
 */
type DescriptorProto = Message<"google.protobuf.DescriptorProto"> & {
    /**
     * @generated from field: optional string name = 1;
     */
    name: string;
    /**
     * @generated from field: repeated google.protobuf.FieldDescriptorProto field = 2;
     */
    field: FieldDescriptorProto[];
    /**
     * @generated from field: repeated google.protobuf.FieldDescriptorProto extension = 6;
     */
    extension: FieldDescriptorProto[];
    /**
     * @generated from field: repeated google.protobuf.DescriptorProto nested_type = 3;
     */
    nestedType: DescriptorProto[];
    /**
     * @generated from field: repeated google.protobuf.EnumDescriptorProto enum_type = 4;
     */
    enumType: EnumDescriptorProto[];
    /**
     * @generated from field: repeated google.protobuf.DescriptorProto.ExtensionRange extension_range = 5;
     */
    extensionRange: DescriptorProto_ExtensionRange[];
    /**
     * @generated from field: repeated google.protobuf.OneofDescriptorProto oneof_decl = 8;
     */
    oneofDecl: OneofDescriptorProto[];
    /**
     * @generated from field: optional google.protobuf.MessageOptions options = 7;
     */
    options?: MessageOptions | undefined;
    /**
     * @generated from field: repeated google.protobuf.DescriptorProto.ReservedRange reserved_range = 9;
     */
    reservedRange: DescriptorProto_ReservedRange[];
    /**
     * Reserved field names, which may not be used by fields in the same message.
     * A given name may only be reserved once.
     *
     * @generated from field: repeated string reserved_name = 10;
     */
    reservedName: string[];
    /**
     * Support for `export` and `local` keywords on enums.
     *
     * @generated from field: optional google.protobuf.SymbolVisibility visibility = 11;
     */
    visibility: SymbolVisibility;
};
/**
 * @generated from message google.protobuf.DescriptorProto.ExtensionRange
 */
type DescriptorProto_ExtensionRange = Message<"google.protobuf.DescriptorProto.ExtensionRange"> & {
    /**
     * Inclusive.
     *
     * @generated from field: optional int32 start = 1;
     */
    start: number;
    /**
     * Exclusive.
     *
     * @generated from field: optional int32 end = 2;
     */
    end: number;
    /**
     * @generated from field: optional google.protobuf.ExtensionRangeOptions options = 3;
     */
    options?: ExtensionRangeOptions | undefined;
};
/**
 * Range of reserved tag numbers. Reserved tag numbers may not be used by
 * fields or extension ranges in the same message. Reserved ranges may
 * not overlap.
 *
 * @generated from message google.protobuf.DescriptorProto.ReservedRange
 */
type DescriptorProto_ReservedRange = Message<"google.protobuf.DescriptorProto.ReservedRange"> & {
    /**
     * Inclusive.
     *
     * @generated from field: optional int32 start = 1;
     */
    start: number;
    /**
     * Exclusive.
     *
     * @generated from field: optional int32 end = 2;
     */
    end: number;
};
/**
 * @generated from message google.protobuf.ExtensionRangeOptions
 */
type ExtensionRangeOptions = Message<"google.protobuf.ExtensionRangeOptions"> & {
    /**
     * The parser stores options it doesn't recognize here. See above.
     *
     * @generated from field: repeated google.protobuf.UninterpretedOption uninterpreted_option = 999;
     */
    uninterpretedOption: UninterpretedOption[];
    /**
     * For external users: DO NOT USE. We are in the process of open sourcing
     * extension declaration and executing internal cleanups before it can be
     * used externally.
     *
     * @generated from field: repeated google.protobuf.ExtensionRangeOptions.Declaration declaration = 2;
     */
    declaration: ExtensionRangeOptions_Declaration[];
    /**
     * Any features defined in the specific edition.
     *
     * @generated from field: optional google.protobuf.FeatureSet features = 50;
     */
    features?: FeatureSet | undefined;
    /**
     * The verification state of the range.
     * TODO: flip the default to DECLARATION once all empty ranges
     * are marked as UNVERIFIED.
     *
     * @generated from field: optional google.protobuf.ExtensionRangeOptions.VerificationState verification = 3 [default = UNVERIFIED];
     */
    verification: ExtensionRangeOptions_VerificationState;
};
/**
 * @generated from message google.protobuf.ExtensionRangeOptions.Declaration
 */
type ExtensionRangeOptions_Declaration = Message<"google.protobuf.ExtensionRangeOptions.Declaration"> & {
    /**
     * The extension number declared within the extension range.
     *
     * @generated from field: optional int32 number = 1;
     */
    number: number;
    /**
     * The fully-qualified name of the extension field. There must be a leading
     * dot in front of the full name.
     *
     * @generated from field: optional string full_name = 2;
     */
    fullName: string;
    /**
     * The fully-qualified type name of the extension field. Unlike
     * Metadata.type, Declaration.type must have a leading dot for messages
     * and enums.
     *
     * @generated from field: optional string type = 3;
     */
    type: string;
    /**
     * If true, indicates that the number is reserved in the extension range,
     * and any extension field with the number will fail to compile. Set this
     * when a declared extension field is deleted.
     *
     * @generated from field: optional bool reserved = 5;
     */
    reserved: boolean;
    /**
     * If true, indicates that the extension must be defined as repeated.
     * Otherwise the extension must be defined as optional.
     *
     * @generated from field: optional bool repeated = 6;
     */
    repeated: boolean;
};
/**
 * The verification state of the extension range.
 *
 * @generated from enum google.protobuf.ExtensionRangeOptions.VerificationState
 */
declare enum ExtensionRangeOptions_VerificationState {
    /**
     * All the extensions of the range must be declared.
     *
     * @generated from enum value: DECLARATION = 0;
     */
    DECLARATION = 0,
    /**
     * @generated from enum value: UNVERIFIED = 1;
     */
    UNVERIFIED = 1
}
/**
 * Describes a field within a message.
 *
 * @generated from message google.protobuf.FieldDescriptorProto
 */
type FieldDescriptorProto = Message<"google.protobuf.FieldDescriptorProto"> & {
    /**
     * @generated from field: optional string name = 1;
     */
    name: string;
    /**
     * @generated from field: optional int32 number = 3;
     */
    number: number;
    /**
     * @generated from field: optional google.protobuf.FieldDescriptorProto.Label label = 4;
     */
    label: FieldDescriptorProto_Label;
    /**
     * If type_name is set, this need not be set.  If both this and type_name
     * are set, this must be one of TYPE_ENUM, TYPE_MESSAGE or TYPE_GROUP.
     *
     * @generated from field: optional google.protobuf.FieldDescriptorProto.Type type = 5;
     */
    type: FieldDescriptorProto_Type;
    /**
     * For message and enum types, this is the name of the type.  If the name
     * starts with a '.', it is fully-qualified.  Otherwise, C++-like scoping
     * rules are used to find the type (i.e. first the nested types within this
     * message are searched, then within the parent, on up to the root
     * namespace).
     *
     * @generated from field: optional string type_name = 6;
     */
    typeName: string;
    /**
     * For extensions, this is the name of the type being extended.  It is
     * resolved in the same manner as type_name.
     *
     * @generated from field: optional string extendee = 2;
     */
    extendee: string;
    /**
     * For numeric types, contains the original text representation of the value.
     * For booleans, "true" or "false".
     * For strings, contains the default text contents (not escaped in any way).
     * For bytes, contains the C escaped value.  All bytes >= 128 are escaped.
     *
     * @generated from field: optional string default_value = 7;
     */
    defaultValue: string;
    /**
     * If set, gives the index of a oneof in the containing type's oneof_decl
     * list.  This field is a member of that oneof.
     *
     * @generated from field: optional int32 oneof_index = 9;
     */
    oneofIndex: number;
    /**
     * JSON name of this field. The value is set by protocol compiler. If the
     * user has set a "json_name" option on this field, that option's value
     * will be used. Otherwise, it's deduced from the field's name by converting
     * it to camelCase.
     *
     * @generated from field: optional string json_name = 10;
     */
    jsonName: string;
    /**
     * @generated from field: optional google.protobuf.FieldOptions options = 8;
     */
    options?: FieldOptions | undefined;
    /**
     * If true, this is a proto3 "optional". When a proto3 field is optional, it
     * tracks presence regardless of field type.
     *
     * When proto3_optional is true, this field must belong to a oneof to signal
     * to old proto3 clients that presence is tracked for this field. This oneof
     * is known as a "synthetic" oneof, and this field must be its sole member
     * (each proto3 optional field gets its own synthetic oneof). Synthetic oneofs
     * exist in the descriptor only, and do not generate any API. Synthetic oneofs
     * must be ordered after all "real" oneofs.
     *
     * For message fields, proto3_optional doesn't create any semantic change,
     * since non-repeated message fields always track presence. However it still
     * indicates the semantic detail of whether the user wrote "optional" or not.
     * This can be useful for round-tripping the .proto file. For consistency we
     * give message fields a synthetic oneof also, even though it is not required
     * to track presence. This is especially important because the parser can't
     * tell if a field is a message or an enum, so it must always create a
     * synthetic oneof.
     *
     * Proto2 optional fields do not set this flag, because they already indicate
     * optional with `LABEL_OPTIONAL`.
     *
     * @generated from field: optional bool proto3_optional = 17;
     */
    proto3Optional: boolean;
};
/**
 * @generated from enum google.protobuf.FieldDescriptorProto.Type
 */
declare enum FieldDescriptorProto_Type {
    /**
     * 0 is reserved for errors.
     * Order is weird for historical reasons.
     *
     * @generated from enum value: TYPE_DOUBLE = 1;
     */
    DOUBLE = 1,
    /**
     * @generated from enum value: TYPE_FLOAT = 2;
     */
    FLOAT = 2,
    /**
     * Not ZigZag encoded.  Negative numbers take 10 bytes.  Use TYPE_SINT64 if
     * negative values are likely.
     *
     * @generated from enum value: TYPE_INT64 = 3;
     */
    INT64 = 3,
    /**
     * @generated from enum value: TYPE_UINT64 = 4;
     */
    UINT64 = 4,
    /**
     * Not ZigZag encoded.  Negative numbers take 10 bytes.  Use TYPE_SINT32 if
     * negative values are likely.
     *
     * @generated from enum value: TYPE_INT32 = 5;
     */
    INT32 = 5,
    /**
     * @generated from enum value: TYPE_FIXED64 = 6;
     */
    FIXED64 = 6,
    /**
     * @generated from enum value: TYPE_FIXED32 = 7;
     */
    FIXED32 = 7,
    /**
     * @generated from enum value: TYPE_BOOL = 8;
     */
    BOOL = 8,
    /**
     * @generated from enum value: TYPE_STRING = 9;
     */
    STRING = 9,
    /**
     * Tag-delimited aggregate.
     * Group type is deprecated and not supported after google.protobuf. However, Proto3
     * implementations should still be able to parse the group wire format and
     * treat group fields as unknown fields.  In Editions, the group wire format
     * can be enabled via the `message_encoding` feature.
     *
     * @generated from enum value: TYPE_GROUP = 10;
     */
    GROUP = 10,
    /**
     * Length-delimited aggregate.
     *
     * @generated from enum value: TYPE_MESSAGE = 11;
     */
    MESSAGE = 11,
    /**
     * New in version 2.
     *
     * @generated from enum value: TYPE_BYTES = 12;
     */
    BYTES = 12,
    /**
     * @generated from enum value: TYPE_UINT32 = 13;
     */
    UINT32 = 13,
    /**
     * @generated from enum value: TYPE_ENUM = 14;
     */
    ENUM = 14,
    /**
     * @generated from enum value: TYPE_SFIXED32 = 15;
     */
    SFIXED32 = 15,
    /**
     * @generated from enum value: TYPE_SFIXED64 = 16;
     */
    SFIXED64 = 16,
    /**
     * Uses ZigZag encoding.
     *
     * @generated from enum value: TYPE_SINT32 = 17;
     */
    SINT32 = 17,
    /**
     * Uses ZigZag encoding.
     *
     * @generated from enum value: TYPE_SINT64 = 18;
     */
    SINT64 = 18
}
/**
 * @generated from enum google.protobuf.FieldDescriptorProto.Label
 */
declare enum FieldDescriptorProto_Label {
    /**
     * 0 is reserved for errors
     *
     * @generated from enum value: LABEL_OPTIONAL = 1;
     */
    OPTIONAL = 1,
    /**
     * @generated from enum value: LABEL_REPEATED = 3;
     */
    REPEATED = 3,
    /**
     * The required label is only allowed in google.protobuf.  In proto3 and Editions
     * it's explicitly prohibited.  In Editions, the `field_presence` feature
     * can be used to get this behavior.
     *
     * @generated from enum value: LABEL_REQUIRED = 2;
     */
    REQUIRED = 2
}
/**
 * Describes a oneof.
 *
 * @generated from message google.protobuf.OneofDescriptorProto
 */
type OneofDescriptorProto = Message<"google.protobuf.OneofDescriptorProto"> & {
    /**
     * @generated from field: optional string name = 1;
     */
    name: string;
    /**
     * @generated from field: optional google.protobuf.OneofOptions options = 2;
     */
    options?: OneofOptions | undefined;
};
/**
 * Describes an enum type.
 *
 * @generated from message google.protobuf.EnumDescriptorProto
 */
type EnumDescriptorProto = Message<"google.protobuf.EnumDescriptorProto"> & {
    /**
     * @generated from field: optional string name = 1;
     */
    name: string;
    /**
     * @generated from field: repeated google.protobuf.EnumValueDescriptorProto value = 2;
     */
    value: EnumValueDescriptorProto[];
    /**
     * @generated from field: optional google.protobuf.EnumOptions options = 3;
     */
    options?: EnumOptions | undefined;
    /**
     * Range of reserved numeric values. Reserved numeric values may not be used
     * by enum values in the same enum declaration. Reserved ranges may not
     * overlap.
     *
     * @generated from field: repeated google.protobuf.EnumDescriptorProto.EnumReservedRange reserved_range = 4;
     */
    reservedRange: EnumDescriptorProto_EnumReservedRange[];
    /**
     * Reserved enum value names, which may not be reused. A given name may only
     * be reserved once.
     *
     * @generated from field: repeated string reserved_name = 5;
     */
    reservedName: string[];
    /**
     * Support for `export` and `local` keywords on enums.
     *
     * @generated from field: optional google.protobuf.SymbolVisibility visibility = 6;
     */
    visibility: SymbolVisibility;
};
/**
 * Range of reserved numeric values. Reserved values may not be used by
 * entries in the same enum. Reserved ranges may not overlap.
 *
 * Note that this is distinct from DescriptorProto.ReservedRange in that it
 * is inclusive such that it can appropriately represent the entire int32
 * domain.
 *
 * @generated from message google.protobuf.EnumDescriptorProto.EnumReservedRange
 */
type EnumDescriptorProto_EnumReservedRange = Message<"google.protobuf.EnumDescriptorProto.EnumReservedRange"> & {
    /**
     * Inclusive.
     *
     * @generated from field: optional int32 start = 1;
     */
    start: number;
    /**
     * Inclusive.
     *
     * @generated from field: optional int32 end = 2;
     */
    end: number;
};
/**
 * Describes a value within an enum.
 *
 * @generated from message google.protobuf.EnumValueDescriptorProto
 */
type EnumValueDescriptorProto = Message<"google.protobuf.EnumValueDescriptorProto"> & {
    /**
     * @generated from field: optional string name = 1;
     */
    name: string;
    /**
     * @generated from field: optional int32 number = 2;
     */
    number: number;
    /**
     * @generated from field: optional google.protobuf.EnumValueOptions options = 3;
     */
    options?: EnumValueOptions | undefined;
};
/**
 * Describes a service.
 *
 * @generated from message google.protobuf.ServiceDescriptorProto
 */
type ServiceDescriptorProto = Message<"google.protobuf.ServiceDescriptorProto"> & {
    /**
     * @generated from field: optional string name = 1;
     */
    name: string;
    /**
     * @generated from field: repeated google.protobuf.MethodDescriptorProto method = 2;
     */
    method: MethodDescriptorProto[];
    /**
     * @generated from field: optional google.protobuf.ServiceOptions options = 3;
     */
    options?: ServiceOptions | undefined;
};
/**
 * Describes a method of a service.
 *
 * @generated from message google.protobuf.MethodDescriptorProto
 */
type MethodDescriptorProto = Message<"google.protobuf.MethodDescriptorProto"> & {
    /**
     * @generated from field: optional string name = 1;
     */
    name: string;
    /**
     * Input and output type names.  These are resolved in the same way as
     * FieldDescriptorProto.type_name, but must refer to a message type.
     *
     * @generated from field: optional string input_type = 2;
     */
    inputType: string;
    /**
     * @generated from field: optional string output_type = 3;
     */
    outputType: string;
    /**
     * @generated from field: optional google.protobuf.MethodOptions options = 4;
     */
    options?: MethodOptions | undefined;
    /**
     * Identifies if client streams multiple client messages
     *
     * @generated from field: optional bool client_streaming = 5 [default = false];
     */
    clientStreaming: boolean;
    /**
     * Identifies if server streams multiple server messages
     *
     * @generated from field: optional bool server_streaming = 6 [default = false];
     */
    serverStreaming: boolean;
};
/**
 * @generated from message google.protobuf.FileOptions
 */
type FileOptions = Message<"google.protobuf.FileOptions"> & {
    /**
     * Sets the Java package where classes generated from this .proto will be
     * placed.  By default, the proto package is used, but this is often
     * inappropriate because proto packages do not normally start with backwards
     * domain names.
     *
     * @generated from field: optional string java_package = 1;
     */
    javaPackage: string;
    /**
     * Controls the name of the wrapper Java class generated for the .proto file.
     * That class will always contain the .proto file's getDescriptor() method as
     * well as any top-level extensions defined in the .proto file.
     * If java_multiple_files is disabled, then all the other classes from the
     * .proto file will be nested inside the single wrapper outer class.
     *
     * @generated from field: optional string java_outer_classname = 8;
     */
    javaOuterClassname: string;
    /**
     * If enabled, then the Java code generator will generate a separate .java
     * file for each top-level message, enum, and service defined in the .proto
     * file.  Thus, these types will *not* be nested inside the wrapper class
     * named by java_outer_classname.  However, the wrapper class will still be
     * generated to contain the file's getDescriptor() method as well as any
     * top-level extensions defined in the file.
     *
     * @generated from field: optional bool java_multiple_files = 10 [default = false];
     */
    javaMultipleFiles: boolean;
    /**
     * This option does nothing.
     *
     * @generated from field: optional bool java_generate_equals_and_hash = 20 [deprecated = true];
     * @deprecated
     */
    javaGenerateEqualsAndHash: boolean;
    /**
     * A proto2 file can set this to true to opt in to UTF-8 checking for Java,
     * which will throw an exception if invalid UTF-8 is parsed from the wire or
     * assigned to a string field.
     *
     * TODO: clarify exactly what kinds of field types this option
     * applies to, and update these docs accordingly.
     *
     * Proto3 files already perform these checks. Setting the option explicitly to
     * false has no effect: it cannot be used to opt proto3 files out of UTF-8
     * checks.
     *
     * @generated from field: optional bool java_string_check_utf8 = 27 [default = false];
     */
    javaStringCheckUtf8: boolean;
    /**
     * @generated from field: optional google.protobuf.FileOptions.OptimizeMode optimize_for = 9 [default = SPEED];
     */
    optimizeFor: FileOptions_OptimizeMode;
    /**
     * Sets the Go package where structs generated from this .proto will be
     * placed. If omitted, the Go package will be derived from the following:
     *   - The basename of the package import path, if provided.
     *   - Otherwise, the package statement in the .proto file, if present.
     *   - Otherwise, the basename of the .proto file, without extension.
     *
     * @generated from field: optional string go_package = 11;
     */
    goPackage: string;
    /**
     * Should generic services be generated in each language?  "Generic" services
     * are not specific to any particular RPC system.  They are generated by the
     * main code generators in each language (without additional plugins).
     * Generic services were the only kind of service generation supported by
     * early versions of google.protobuf.
     *
     * Generic services are now considered deprecated in favor of using plugins
     * that generate code specific to your particular RPC system.  Therefore,
     * these default to false.  Old code which depends on generic services should
     * explicitly set them to true.
     *
     * @generated from field: optional bool cc_generic_services = 16 [default = false];
     */
    ccGenericServices: boolean;
    /**
     * @generated from field: optional bool java_generic_services = 17 [default = false];
     */
    javaGenericServices: boolean;
    /**
     * @generated from field: optional bool py_generic_services = 18 [default = false];
     */
    pyGenericServices: boolean;
    /**
     * Is this file deprecated?
     * Depending on the target platform, this can emit Deprecated annotations
     * for everything in the file, or it will be completely ignored; in the very
     * least, this is a formalization for deprecating files.
     *
     * @generated from field: optional bool deprecated = 23 [default = false];
     */
    deprecated: boolean;
    /**
     * Enables the use of arenas for the proto messages in this file. This applies
     * only to generated classes for C++.
     *
     * @generated from field: optional bool cc_enable_arenas = 31 [default = true];
     */
    ccEnableArenas: boolean;
    /**
     * Sets the objective c class prefix which is prepended to all objective c
     * generated classes from this .proto. There is no default.
     *
     * @generated from field: optional string objc_class_prefix = 36;
     */
    objcClassPrefix: string;
    /**
     * Namespace for generated classes; defaults to the package.
     *
     * @generated from field: optional string csharp_namespace = 37;
     */
    csharpNamespace: string;
    /**
     * By default Swift generators will take the proto package and CamelCase it
     * replacing '.' with underscore and use that to prefix the types/symbols
     * defined. When this options is provided, they will use this value instead
     * to prefix the types/symbols defined.
     *
     * @generated from field: optional string swift_prefix = 39;
     */
    swiftPrefix: string;
    /**
     * Sets the php class prefix which is prepended to all php generated classes
     * from this .proto. Default is empty.
     *
     * @generated from field: optional string php_class_prefix = 40;
     */
    phpClassPrefix: string;
    /**
     * Use this option to change the namespace of php generated classes. Default
     * is empty. When this option is empty, the package name will be used for
     * determining the namespace.
     *
     * @generated from field: optional string php_namespace = 41;
     */
    phpNamespace: string;
    /**
     * Use this option to change the namespace of php generated metadata classes.
     * Default is empty. When this option is empty, the proto file name will be
     * used for determining the namespace.
     *
     * @generated from field: optional string php_metadata_namespace = 44;
     */
    phpMetadataNamespace: string;
    /**
     * Use this option to change the package of ruby generated classes. Default
     * is empty. When this option is not set, the package name will be used for
     * determining the ruby package.
     *
     * @generated from field: optional string ruby_package = 45;
     */
    rubyPackage: string;
    /**
     * Any features defined in the specific edition.
     * WARNING: This field should only be used by protobuf plugins or special
     * cases like the proto compiler. Other uses are discouraged and
     * developers should rely on the protoreflect APIs for their client language.
     *
     * @generated from field: optional google.protobuf.FeatureSet features = 50;
     */
    features?: FeatureSet | undefined;
    /**
     * The parser stores options it doesn't recognize here.
     * See the documentation for the "Options" section above.
     *
     * @generated from field: repeated google.protobuf.UninterpretedOption uninterpreted_option = 999;
     */
    uninterpretedOption: UninterpretedOption[];
};
/**
 * Generated classes can be optimized for speed or code size.
 *
 * @generated from enum google.protobuf.FileOptions.OptimizeMode
 */
declare enum FileOptions_OptimizeMode {
    /**
     * Generate complete code for parsing, serialization,
     *
     * @generated from enum value: SPEED = 1;
     */
    SPEED = 1,
    /**
     * etc.
     *
     * Use ReflectionOps to implement these methods.
     *
     * @generated from enum value: CODE_SIZE = 2;
     */
    CODE_SIZE = 2,
    /**
     * Generate code using MessageLite and the lite runtime.
     *
     * @generated from enum value: LITE_RUNTIME = 3;
     */
    LITE_RUNTIME = 3
}
/**
 * @generated from message google.protobuf.MessageOptions
 */
type MessageOptions = Message<"google.protobuf.MessageOptions"> & {
    /**
     * Set true to use the old proto1 MessageSet wire format for extensions.
     * This is provided for backwards-compatibility with the MessageSet wire
     * format.  You should not use this for any other reason:  It's less
     * efficient, has fewer features, and is more complicated.
     *
     * The message must be defined exactly as follows:
     *   message Foo {
     *     option message_set_wire_format = true;
     *     extensions 4 to max;
     *   }
     * Note that the message cannot have any defined fields; MessageSets only
     * have extensions.
     *
     * All extensions of your type must be singular messages; e.g. they cannot
     * be int32s, enums, or repeated messages.
     *
     * Because this is an option, the above two restrictions are not enforced by
     * the protocol compiler.
     *
     * @generated from field: optional bool message_set_wire_format = 1 [default = false];
     */
    messageSetWireFormat: boolean;
    /**
     * Disables the generation of the standard "descriptor()" accessor, which can
     * conflict with a field of the same name.  This is meant to make migration
     * from proto1 easier; new code should avoid fields named "descriptor".
     *
     * @generated from field: optional bool no_standard_descriptor_accessor = 2 [default = false];
     */
    noStandardDescriptorAccessor: boolean;
    /**
     * Is this message deprecated?
     * Depending on the target platform, this can emit Deprecated annotations
     * for the message, or it will be completely ignored; in the very least,
     * this is a formalization for deprecating messages.
     *
     * @generated from field: optional bool deprecated = 3 [default = false];
     */
    deprecated: boolean;
    /**
     * Whether the message is an automatically generated map entry type for the
     * maps field.
     *
     * For maps fields:
     *     map<KeyType, ValueType> map_field = 1;
     * The parsed descriptor looks like:
     *     message MapFieldEntry {
     *         option map_entry = true;
     *         optional KeyType key = 1;
     *         optional ValueType value = 2;
     *     }
     *     repeated MapFieldEntry map_field = 1;
     *
     * Implementations may choose not to generate the map_entry=true message, but
     * use a native map in the target language to hold the keys and values.
     * The reflection APIs in such implementations still need to work as
     * if the field is a repeated message field.
     *
     * NOTE: Do not set the option in .proto files. Always use the maps syntax
     * instead. The option should only be implicitly set by the proto compiler
     * parser.
     *
     * @generated from field: optional bool map_entry = 7;
     */
    mapEntry: boolean;
    /**
     * Enable the legacy handling of JSON field name conflicts.  This lowercases
     * and strips underscored from the fields before comparison in proto3 only.
     * The new behavior takes `json_name` into account and applies to proto2 as
     * well.
     *
     * This should only be used as a temporary measure against broken builds due
     * to the change in behavior for JSON field name conflicts.
     *
     * TODO This is legacy behavior we plan to remove once downstream
     * teams have had time to migrate.
     *
     * @generated from field: optional bool deprecated_legacy_json_field_conflicts = 11 [deprecated = true];
     * @deprecated
     */
    deprecatedLegacyJsonFieldConflicts: boolean;
    /**
     * Any features defined in the specific edition.
     * WARNING: This field should only be used by protobuf plugins or special
     * cases like the proto compiler. Other uses are discouraged and
     * developers should rely on the protoreflect APIs for their client language.
     *
     * @generated from field: optional google.protobuf.FeatureSet features = 12;
     */
    features?: FeatureSet | undefined;
    /**
     * The parser stores options it doesn't recognize here. See above.
     *
     * @generated from field: repeated google.protobuf.UninterpretedOption uninterpreted_option = 999;
     */
    uninterpretedOption: UninterpretedOption[];
};
/**
 * @generated from message google.protobuf.FieldOptions
 */
type FieldOptions = Message<"google.protobuf.FieldOptions"> & {
    /**
     * NOTE: ctype is deprecated. Use `features.(pb.cpp).string_type` instead.
     * The ctype option instructs the C++ code generator to use a different
     * representation of the field than it normally would.  See the specific
     * options below.  This option is only implemented to support use of
     * [ctype=CORD] and [ctype=STRING] (the default) on non-repeated fields of
     * type "bytes" in the open source release.
     * TODO: make ctype actually deprecated.
     *
     * @generated from field: optional google.protobuf.FieldOptions.CType ctype = 1 [default = STRING];
     */
    ctype: FieldOptions_CType;
    /**
     * The packed option can be enabled for repeated primitive fields to enable
     * a more efficient representation on the wire. Rather than repeatedly
     * writing the tag and type for each element, the entire array is encoded as
     * a single length-delimited blob. In proto3, only explicit setting it to
     * false will avoid using packed encoding.  This option is prohibited in
     * Editions, but the `repeated_field_encoding` feature can be used to control
     * the behavior.
     *
     * @generated from field: optional bool packed = 2;
     */
    packed: boolean;
    /**
     * The jstype option determines the JavaScript type used for values of the
     * field.  The option is permitted only for 64 bit integral and fixed types
     * (int64, uint64, sint64, fixed64, sfixed64).  A field with jstype JS_STRING
     * is represented as JavaScript string, which avoids loss of precision that
     * can happen when a large value is converted to a floating point JavaScript.
     * Specifying JS_NUMBER for the jstype causes the generated JavaScript code to
     * use the JavaScript "number" type.  The behavior of the default option
     * JS_NORMAL is implementation dependent.
     *
     * This option is an enum to permit additional types to be added, e.g.
     * goog.math.Integer.
     *
     * @generated from field: optional google.protobuf.FieldOptions.JSType jstype = 6 [default = JS_NORMAL];
     */
    jstype: FieldOptions_JSType;
    /**
     * Should this field be parsed lazily?  Lazy applies only to message-type
     * fields.  It means that when the outer message is initially parsed, the
     * inner message's contents will not be parsed but instead stored in encoded
     * form.  The inner message will actually be parsed when it is first accessed.
     *
     * This is only a hint.  Implementations are free to choose whether to use
     * eager or lazy parsing regardless of the value of this option.  However,
     * setting this option true suggests that the protocol author believes that
     * using lazy parsing on this field is worth the additional bookkeeping
     * overhead typically needed to implement it.
     *
     * This option does not affect the public interface of any generated code;
     * all method signatures remain the same.  Furthermore, thread-safety of the
     * interface is not affected by this option; const methods remain safe to
     * call from multiple threads concurrently, while non-const methods continue
     * to require exclusive access.
     *
     * Note that lazy message fields are still eagerly verified to check
     * ill-formed wireformat or missing required fields. Calling IsInitialized()
     * on the outer message would fail if the inner message has missing required
     * fields. Failed verification would result in parsing failure (except when
     * uninitialized messages are acceptable).
     *
     * @generated from field: optional bool lazy = 5 [default = false];
     */
    lazy: boolean;
    /**
     * unverified_lazy does no correctness checks on the byte stream. This should
     * only be used where lazy with verification is prohibitive for performance
     * reasons.
     *
     * @generated from field: optional bool unverified_lazy = 15 [default = false];
     */
    unverifiedLazy: boolean;
    /**
     * Is this field deprecated?
     * Depending on the target platform, this can emit Deprecated annotations
     * for accessors, or it will be completely ignored; in the very least, this
     * is a formalization for deprecating fields.
     *
     * @generated from field: optional bool deprecated = 3 [default = false];
     */
    deprecated: boolean;
    /**
     * DEPRECATED. DO NOT USE!
     * For Google-internal migration only. Do not use.
     *
     * @generated from field: optional bool weak = 10 [default = false, deprecated = true];
     * @deprecated
     */
    weak: boolean;
    /**
     * Indicate that the field value should not be printed out when using debug
     * formats, e.g. when the field contains sensitive credentials.
     *
     * @generated from field: optional bool debug_redact = 16 [default = false];
     */
    debugRedact: boolean;
    /**
     * @generated from field: optional google.protobuf.FieldOptions.OptionRetention retention = 17;
     */
    retention: FieldOptions_OptionRetention;
    /**
     * @generated from field: repeated google.protobuf.FieldOptions.OptionTargetType targets = 19;
     */
    targets: FieldOptions_OptionTargetType[];
    /**
     * @generated from field: repeated google.protobuf.FieldOptions.EditionDefault edition_defaults = 20;
     */
    editionDefaults: FieldOptions_EditionDefault[];
    /**
     * Any features defined in the specific edition.
     * WARNING: This field should only be used by protobuf plugins or special
     * cases like the proto compiler. Other uses are discouraged and
     * developers should rely on the protoreflect APIs for their client language.
     *
     * @generated from field: optional google.protobuf.FeatureSet features = 21;
     */
    features?: FeatureSet | undefined;
    /**
     * @generated from field: optional google.protobuf.FieldOptions.FeatureSupport feature_support = 22;
     */
    featureSupport?: FieldOptions_FeatureSupport | undefined;
    /**
     * The parser stores options it doesn't recognize here. See above.
     *
     * @generated from field: repeated google.protobuf.UninterpretedOption uninterpreted_option = 999;
     */
    uninterpretedOption: UninterpretedOption[];
};
/**
 * @generated from message google.protobuf.FieldOptions.EditionDefault
 */
type FieldOptions_EditionDefault = Message<"google.protobuf.FieldOptions.EditionDefault"> & {
    /**
     * @generated from field: optional google.protobuf.Edition edition = 3;
     */
    edition: Edition;
    /**
     * Textproto value.
     *
     * @generated from field: optional string value = 2;
     */
    value: string;
};
/**
 * Information about the support window of a feature.
 *
 * @generated from message google.protobuf.FieldOptions.FeatureSupport
 */
type FieldOptions_FeatureSupport = Message<"google.protobuf.FieldOptions.FeatureSupport"> & {
    /**
     * The edition that this feature was first available in.  In editions
     * earlier than this one, the default assigned to EDITION_LEGACY will be
     * used, and proto files will not be able to override it.
     *
     * @generated from field: optional google.protobuf.Edition edition_introduced = 1;
     */
    editionIntroduced: Edition;
    /**
     * The edition this feature becomes deprecated in.  Using this after this
     * edition may trigger warnings.
     *
     * @generated from field: optional google.protobuf.Edition edition_deprecated = 2;
     */
    editionDeprecated: Edition;
    /**
     * The deprecation warning text if this feature is used after the edition it
     * was marked deprecated in.
     *
     * @generated from field: optional string deprecation_warning = 3;
     */
    deprecationWarning: string;
    /**
     * The edition this feature is no longer available in.  In editions after
     * this one, the last default assigned will be used, and proto files will
     * not be able to override it.
     *
     * @generated from field: optional google.protobuf.Edition edition_removed = 4;
     */
    editionRemoved: Edition;
    /**
     * The removal error text if this feature is used after the edition it was
     * removed in.
     *
     * @generated from field: optional string removal_error = 5;
     */
    removalError: string;
};
/**
 * @generated from enum google.protobuf.FieldOptions.CType
 */
declare enum FieldOptions_CType {
    /**
     * Default mode.
     *
     * @generated from enum value: STRING = 0;
     */
    STRING = 0,
    /**
     * The option [ctype=CORD] may be applied to a non-repeated field of type
     * "bytes". It indicates that in C++, the data should be stored in a Cord
     * instead of a string.  For very large strings, this may reduce memory
     * fragmentation. It may also allow better performance when parsing from a
     * Cord, or when parsing with aliasing enabled, as the parsed Cord may then
     * alias the original buffer.
     *
     * @generated from enum value: CORD = 1;
     */
    CORD = 1,
    /**
     * @generated from enum value: STRING_PIECE = 2;
     */
    STRING_PIECE = 2
}
/**
 * @generated from enum google.protobuf.FieldOptions.JSType
 */
declare enum FieldOptions_JSType {
    /**
     * Use the default type.
     *
     * @generated from enum value: JS_NORMAL = 0;
     */
    JS_NORMAL = 0,
    /**
     * Use JavaScript strings.
     *
     * @generated from enum value: JS_STRING = 1;
     */
    JS_STRING = 1,
    /**
     * Use JavaScript numbers.
     *
     * @generated from enum value: JS_NUMBER = 2;
     */
    JS_NUMBER = 2
}
/**
 * If set to RETENTION_SOURCE, the option will be omitted from the binary.
 *
 * @generated from enum google.protobuf.FieldOptions.OptionRetention
 */
declare enum FieldOptions_OptionRetention {
    /**
     * @generated from enum value: RETENTION_UNKNOWN = 0;
     */
    RETENTION_UNKNOWN = 0,
    /**
     * @generated from enum value: RETENTION_RUNTIME = 1;
     */
    RETENTION_RUNTIME = 1,
    /**
     * @generated from enum value: RETENTION_SOURCE = 2;
     */
    RETENTION_SOURCE = 2
}
/**
 * This indicates the types of entities that the field may apply to when used
 * as an option. If it is unset, then the field may be freely used as an
 * option on any kind of entity.
 *
 * @generated from enum google.protobuf.FieldOptions.OptionTargetType
 */
declare enum FieldOptions_OptionTargetType {
    /**
     * @generated from enum value: TARGET_TYPE_UNKNOWN = 0;
     */
    TARGET_TYPE_UNKNOWN = 0,
    /**
     * @generated from enum value: TARGET_TYPE_FILE = 1;
     */
    TARGET_TYPE_FILE = 1,
    /**
     * @generated from enum value: TARGET_TYPE_EXTENSION_RANGE = 2;
     */
    TARGET_TYPE_EXTENSION_RANGE = 2,
    /**
     * @generated from enum value: TARGET_TYPE_MESSAGE = 3;
     */
    TARGET_TYPE_MESSAGE = 3,
    /**
     * @generated from enum value: TARGET_TYPE_FIELD = 4;
     */
    TARGET_TYPE_FIELD = 4,
    /**
     * @generated from enum value: TARGET_TYPE_ONEOF = 5;
     */
    TARGET_TYPE_ONEOF = 5,
    /**
     * @generated from enum value: TARGET_TYPE_ENUM = 6;
     */
    TARGET_TYPE_ENUM = 6,
    /**
     * @generated from enum value: TARGET_TYPE_ENUM_ENTRY = 7;
     */
    TARGET_TYPE_ENUM_ENTRY = 7,
    /**
     * @generated from enum value: TARGET_TYPE_SERVICE = 8;
     */
    TARGET_TYPE_SERVICE = 8,
    /**
     * @generated from enum value: TARGET_TYPE_METHOD = 9;
     */
    TARGET_TYPE_METHOD = 9
}
/**
 * @generated from message google.protobuf.OneofOptions
 */
type OneofOptions = Message<"google.protobuf.OneofOptions"> & {
    /**
     * Any features defined in the specific edition.
     * WARNING: This field should only be used by protobuf plugins or special
     * cases like the proto compiler. Other uses are discouraged and
     * developers should rely on the protoreflect APIs for their client language.
     *
     * @generated from field: optional google.protobuf.FeatureSet features = 1;
     */
    features?: FeatureSet | undefined;
    /**
     * The parser stores options it doesn't recognize here. See above.
     *
     * @generated from field: repeated google.protobuf.UninterpretedOption uninterpreted_option = 999;
     */
    uninterpretedOption: UninterpretedOption[];
};
/**
 * @generated from message google.protobuf.EnumOptions
 */
type EnumOptions = Message<"google.protobuf.EnumOptions"> & {
    /**
     * Set this option to true to allow mapping different tag names to the same
     * value.
     *
     * @generated from field: optional bool allow_alias = 2;
     */
    allowAlias: boolean;
    /**
     * Is this enum deprecated?
     * Depending on the target platform, this can emit Deprecated annotations
     * for the enum, or it will be completely ignored; in the very least, this
     * is a formalization for deprecating enums.
     *
     * @generated from field: optional bool deprecated = 3 [default = false];
     */
    deprecated: boolean;
    /**
     * Enable the legacy handling of JSON field name conflicts.  This lowercases
     * and strips underscored from the fields before comparison in proto3 only.
     * The new behavior takes `json_name` into account and applies to proto2 as
     * well.
     * TODO Remove this legacy behavior once downstream teams have
     * had time to migrate.
     *
     * @generated from field: optional bool deprecated_legacy_json_field_conflicts = 6 [deprecated = true];
     * @deprecated
     */
    deprecatedLegacyJsonFieldConflicts: boolean;
    /**
     * Any features defined in the specific edition.
     * WARNING: This field should only be used by protobuf plugins or special
     * cases like the proto compiler. Other uses are discouraged and
     * developers should rely on the protoreflect APIs for their client language.
     *
     * @generated from field: optional google.protobuf.FeatureSet features = 7;
     */
    features?: FeatureSet | undefined;
    /**
     * The parser stores options it doesn't recognize here. See above.
     *
     * @generated from field: repeated google.protobuf.UninterpretedOption uninterpreted_option = 999;
     */
    uninterpretedOption: UninterpretedOption[];
};
/**
 * @generated from message google.protobuf.EnumValueOptions
 */
type EnumValueOptions = Message<"google.protobuf.EnumValueOptions"> & {
    /**
     * Is this enum value deprecated?
     * Depending on the target platform, this can emit Deprecated annotations
     * for the enum value, or it will be completely ignored; in the very least,
     * this is a formalization for deprecating enum values.
     *
     * @generated from field: optional bool deprecated = 1 [default = false];
     */
    deprecated: boolean;
    /**
     * Any features defined in the specific edition.
     * WARNING: This field should only be used by protobuf plugins or special
     * cases like the proto compiler. Other uses are discouraged and
     * developers should rely on the protoreflect APIs for their client language.
     *
     * @generated from field: optional google.protobuf.FeatureSet features = 2;
     */
    features?: FeatureSet | undefined;
    /**
     * Indicate that fields annotated with this enum value should not be printed
     * out when using debug formats, e.g. when the field contains sensitive
     * credentials.
     *
     * @generated from field: optional bool debug_redact = 3 [default = false];
     */
    debugRedact: boolean;
    /**
     * Information about the support window of a feature value.
     *
     * @generated from field: optional google.protobuf.FieldOptions.FeatureSupport feature_support = 4;
     */
    featureSupport?: FieldOptions_FeatureSupport | undefined;
    /**
     * The parser stores options it doesn't recognize here. See above.
     *
     * @generated from field: repeated google.protobuf.UninterpretedOption uninterpreted_option = 999;
     */
    uninterpretedOption: UninterpretedOption[];
};
/**
 * @generated from message google.protobuf.ServiceOptions
 */
type ServiceOptions = Message<"google.protobuf.ServiceOptions"> & {
    /**
     * Any features defined in the specific edition.
     * WARNING: This field should only be used by protobuf plugins or special
     * cases like the proto compiler. Other uses are discouraged and
     * developers should rely on the protoreflect APIs for their client language.
     *
     * @generated from field: optional google.protobuf.FeatureSet features = 34;
     */
    features?: FeatureSet | undefined;
    /**
     * Is this service deprecated?
     * Depending on the target platform, this can emit Deprecated annotations
     * for the service, or it will be completely ignored; in the very least,
     * this is a formalization for deprecating services.
     *
     * @generated from field: optional bool deprecated = 33 [default = false];
     */
    deprecated: boolean;
    /**
     * The parser stores options it doesn't recognize here. See above.
     *
     * @generated from field: repeated google.protobuf.UninterpretedOption uninterpreted_option = 999;
     */
    uninterpretedOption: UninterpretedOption[];
};
/**
 * @generated from message google.protobuf.MethodOptions
 */
type MethodOptions = Message<"google.protobuf.MethodOptions"> & {
    /**
     * Is this method deprecated?
     * Depending on the target platform, this can emit Deprecated annotations
     * for the method, or it will be completely ignored; in the very least,
     * this is a formalization for deprecating methods.
     *
     * @generated from field: optional bool deprecated = 33 [default = false];
     */
    deprecated: boolean;
    /**
     * @generated from field: optional google.protobuf.MethodOptions.IdempotencyLevel idempotency_level = 34 [default = IDEMPOTENCY_UNKNOWN];
     */
    idempotencyLevel: MethodOptions_IdempotencyLevel;
    /**
     * Any features defined in the specific edition.
     * WARNING: This field should only be used by protobuf plugins or special
     * cases like the proto compiler. Other uses are discouraged and
     * developers should rely on the protoreflect APIs for their client language.
     *
     * @generated from field: optional google.protobuf.FeatureSet features = 35;
     */
    features?: FeatureSet | undefined;
    /**
     * The parser stores options it doesn't recognize here. See above.
     *
     * @generated from field: repeated google.protobuf.UninterpretedOption uninterpreted_option = 999;
     */
    uninterpretedOption: UninterpretedOption[];
};
/**
 * Is this method side-effect-free (or safe in HTTP parlance), or idempotent,
 * or neither? HTTP based RPC implementation may choose GET verb for safe
 * methods, and PUT verb for idempotent methods instead of the default POST.
 *
 * @generated from enum google.protobuf.MethodOptions.IdempotencyLevel
 */
declare enum MethodOptions_IdempotencyLevel {
    /**
     * @generated from enum value: IDEMPOTENCY_UNKNOWN = 0;
     */
    IDEMPOTENCY_UNKNOWN = 0,
    /**
     * implies idempotent
     *
     * @generated from enum value: NO_SIDE_EFFECTS = 1;
     */
    NO_SIDE_EFFECTS = 1,
    /**
     * idempotent, but may have side effects
     *
     * @generated from enum value: IDEMPOTENT = 2;
     */
    IDEMPOTENT = 2
}
/**
 * A message representing a option the parser does not recognize. This only
 * appears in options protos created by the compiler::Parser class.
 * DescriptorPool resolves these when building Descriptor objects. Therefore,
 * options protos in descriptor objects (e.g. returned by Descriptor::options(),
 * or produced by Descriptor::CopyTo()) will never have UninterpretedOptions
 * in them.
 *
 * @generated from message google.protobuf.UninterpretedOption
 */
type UninterpretedOption = Message<"google.protobuf.UninterpretedOption"> & {
    /**
     * @generated from field: repeated google.protobuf.UninterpretedOption.NamePart name = 2;
     */
    name: UninterpretedOption_NamePart[];
    /**
     * The value of the uninterpreted option, in whatever type the tokenizer
     * identified it as during parsing. Exactly one of these should be set.
     *
     * @generated from field: optional string identifier_value = 3;
     */
    identifierValue: string;
    /**
     * @generated from field: optional uint64 positive_int_value = 4;
     */
    positiveIntValue: bigint;
    /**
     * @generated from field: optional int64 negative_int_value = 5;
     */
    negativeIntValue: bigint;
    /**
     * @generated from field: optional double double_value = 6;
     */
    doubleValue: number;
    /**
     * @generated from field: optional bytes string_value = 7;
     */
    stringValue: Uint8Array;
    /**
     * @generated from field: optional string aggregate_value = 8;
     */
    aggregateValue: string;
};
/**
 * The name of the uninterpreted option.  Each string represents a segment in
 * a dot-separated name.  is_extension is true iff a segment represents an
 * extension (denoted with parentheses in options specs in .proto files).
 * E.g.,{ ["foo", false], ["bar.baz", true], ["moo", false] } represents
 * "foo.(bar.baz).moo".
 *
 * @generated from message google.protobuf.UninterpretedOption.NamePart
 */
type UninterpretedOption_NamePart = Message<"google.protobuf.UninterpretedOption.NamePart"> & {
    /**
     * @generated from field: required string name_part = 1;
     */
    namePart: string;
    /**
     * @generated from field: required bool is_extension = 2;
     */
    isExtension: boolean;
};
/**
 * TODO Enums in C++ gencode (and potentially other languages) are
 * not well scoped.  This means that each of the feature enums below can clash
 * with each other.  The short names we've chosen maximize call-site
 * readability, but leave us very open to this scenario.  A future feature will
 * be designed and implemented to handle this, hopefully before we ever hit a
 * conflict here.
 *
 * @generated from message google.protobuf.FeatureSet
 */
type FeatureSet = Message<"google.protobuf.FeatureSet"> & {
    /**
     * @generated from field: optional google.protobuf.FeatureSet.FieldPresence field_presence = 1;
     */
    fieldPresence: FeatureSet_FieldPresence;
    /**
     * @generated from field: optional google.protobuf.FeatureSet.EnumType enum_type = 2;
     */
    enumType: FeatureSet_EnumType;
    /**
     * @generated from field: optional google.protobuf.FeatureSet.RepeatedFieldEncoding repeated_field_encoding = 3;
     */
    repeatedFieldEncoding: FeatureSet_RepeatedFieldEncoding;
    /**
     * @generated from field: optional google.protobuf.FeatureSet.Utf8Validation utf8_validation = 4;
     */
    utf8Validation: FeatureSet_Utf8Validation;
    /**
     * @generated from field: optional google.protobuf.FeatureSet.MessageEncoding message_encoding = 5;
     */
    messageEncoding: FeatureSet_MessageEncoding;
    /**
     * @generated from field: optional google.protobuf.FeatureSet.JsonFormat json_format = 6;
     */
    jsonFormat: FeatureSet_JsonFormat;
    /**
     * @generated from field: optional google.protobuf.FeatureSet.EnforceNamingStyle enforce_naming_style = 7;
     */
    enforceNamingStyle: FeatureSet_EnforceNamingStyle;
    /**
     * @generated from field: optional google.protobuf.FeatureSet.VisibilityFeature.DefaultSymbolVisibility default_symbol_visibility = 8;
     */
    defaultSymbolVisibility: FeatureSet_VisibilityFeature_DefaultSymbolVisibility;
    /**
     * @generated from field: optional google.protobuf.FeatureSet.ProtoLimitsFeature.EnforceProtoLimits enforce_proto_limits = 9;
     */
    enforceProtoLimits: FeatureSet_ProtoLimitsFeature_EnforceProtoLimits;
};
/**
 * @generated from enum google.protobuf.FeatureSet.VisibilityFeature.DefaultSymbolVisibility
 */
declare enum FeatureSet_VisibilityFeature_DefaultSymbolVisibility {
    /**
     * @generated from enum value: DEFAULT_SYMBOL_VISIBILITY_UNKNOWN = 0;
     */
    DEFAULT_SYMBOL_VISIBILITY_UNKNOWN = 0,
    /**
     * Default pre-EDITION_2024, all UNSET visibility are export.
     *
     * @generated from enum value: EXPORT_ALL = 1;
     */
    EXPORT_ALL = 1,
    /**
     * All top-level symbols default to export, nested default to local.
     *
     * @generated from enum value: EXPORT_TOP_LEVEL = 2;
     */
    EXPORT_TOP_LEVEL = 2,
    /**
     * All symbols default to local.
     *
     * @generated from enum value: LOCAL_ALL = 3;
     */
    LOCAL_ALL = 3,
    /**
     * All symbols local by default. Nested types cannot be exported.
     * With special case caveat for message { enum {} reserved 1 to max; }
     * This is the recommended setting for new protos.
     *
     * @generated from enum value: STRICT = 4;
     */
    STRICT = 4
}
/**
 * @generated from enum google.protobuf.FeatureSet.ProtoLimitsFeature.EnforceProtoLimits
 */
declare enum FeatureSet_ProtoLimitsFeature_EnforceProtoLimits {
    /**
     * @generated from enum value: PROTO_LIMITS_UNKNOWN = 0;
     */
    PROTO_LIMITS_UNKNOWN = 0,
    /**
     * Default pre-EDITION_2026: there are no limit enforcement at the protoc
     * level. Practical limits still exist, but they will tend to fail while
     * compiling protoc-generated code, and these limits tend to be language
     * or toolchain specific.
     *
     * @generated from enum value: LEGACY_NO_EXPLICIT_LIMITS = 1;
     */
    LEGACY_NO_EXPLICIT_LIMITS = 1,
    /**
     * A set of limits enforced by Edition 2026 by default. For a detailed
     * list of all the limits please consult the Edition 2026 documentation.
     *
     * @generated from enum value: PROTO_LIMITS2026 = 2;
     */
    PROTO_LIMITS2026 = 2
}
/**
 * @generated from enum google.protobuf.FeatureSet.FieldPresence
 */
declare enum FeatureSet_FieldPresence {
    /**
     * @generated from enum value: FIELD_PRESENCE_UNKNOWN = 0;
     */
    FIELD_PRESENCE_UNKNOWN = 0,
    /**
     * @generated from enum value: EXPLICIT = 1;
     */
    EXPLICIT = 1,
    /**
     * @generated from enum value: IMPLICIT = 2;
     */
    IMPLICIT = 2,
    /**
     * @generated from enum value: LEGACY_REQUIRED = 3;
     */
    LEGACY_REQUIRED = 3
}
/**
 * @generated from enum google.protobuf.FeatureSet.EnumType
 */
declare enum FeatureSet_EnumType {
    /**
     * @generated from enum value: ENUM_TYPE_UNKNOWN = 0;
     */
    ENUM_TYPE_UNKNOWN = 0,
    /**
     * @generated from enum value: OPEN = 1;
     */
    OPEN = 1,
    /**
     * @generated from enum value: CLOSED = 2;
     */
    CLOSED = 2
}
/**
 * @generated from enum google.protobuf.FeatureSet.RepeatedFieldEncoding
 */
declare enum FeatureSet_RepeatedFieldEncoding {
    /**
     * @generated from enum value: REPEATED_FIELD_ENCODING_UNKNOWN = 0;
     */
    REPEATED_FIELD_ENCODING_UNKNOWN = 0,
    /**
     * @generated from enum value: PACKED = 1;
     */
    PACKED = 1,
    /**
     * @generated from enum value: EXPANDED = 2;
     */
    EXPANDED = 2
}
/**
 * @generated from enum google.protobuf.FeatureSet.Utf8Validation
 */
declare enum FeatureSet_Utf8Validation {
    /**
     * @generated from enum value: UTF8_VALIDATION_UNKNOWN = 0;
     */
    UTF8_VALIDATION_UNKNOWN = 0,
    /**
     * @generated from enum value: VERIFY = 2;
     */
    VERIFY = 2,
    /**
     * @generated from enum value: NONE = 3;
     */
    NONE = 3
}
/**
 * @generated from enum google.protobuf.FeatureSet.MessageEncoding
 */
declare enum FeatureSet_MessageEncoding {
    /**
     * @generated from enum value: MESSAGE_ENCODING_UNKNOWN = 0;
     */
    MESSAGE_ENCODING_UNKNOWN = 0,
    /**
     * @generated from enum value: LENGTH_PREFIXED = 1;
     */
    LENGTH_PREFIXED = 1,
    /**
     * @generated from enum value: DELIMITED = 2;
     */
    DELIMITED = 2
}
/**
 * @generated from enum google.protobuf.FeatureSet.JsonFormat
 */
declare enum FeatureSet_JsonFormat {
    /**
     * @generated from enum value: JSON_FORMAT_UNKNOWN = 0;
     */
    JSON_FORMAT_UNKNOWN = 0,
    /**
     * @generated from enum value: ALLOW = 1;
     */
    ALLOW = 1,
    /**
     * @generated from enum value: LEGACY_BEST_EFFORT = 2;
     */
    LEGACY_BEST_EFFORT = 2
}
/**
 * @generated from enum google.protobuf.FeatureSet.EnforceNamingStyle
 */
declare enum FeatureSet_EnforceNamingStyle {
    /**
     * @generated from enum value: ENFORCE_NAMING_STYLE_UNKNOWN = 0;
     */
    ENFORCE_NAMING_STYLE_UNKNOWN = 0,
    /**
     * @generated from enum value: STYLE2024 = 1;
     */
    STYLE2024 = 1,
    /**
     * @generated from enum value: STYLE_LEGACY = 2;
     */
    STYLE_LEGACY = 2,
    /**
     * @generated from enum value: STYLE2026 = 3;
     */
    STYLE2026 = 3
}
/**
 * Encapsulates information about the original source file from which a
 * FileDescriptorProto was generated.
 *
 * @generated from message google.protobuf.SourceCodeInfo
 */
type SourceCodeInfo = Message<"google.protobuf.SourceCodeInfo"> & {
    /**
     * A Location identifies a piece of source code in a .proto file which
     * corresponds to a particular definition.  This information is intended
     * to be useful to IDEs, code indexers, documentation generators, and similar
     * tools.
     *
     * For example, say we have a file like:
     *   message Foo {
     *     optional string foo = 1;
     *   }
     * Let's look at just the field definition:
     *   optional string foo = 1;
     *   ^       ^^     ^^  ^  ^^^
     *   a       bc     de  f  ghi
     * We have the following locations:
     *   span   path               represents
     *   [a,i)  [ 4, 0, 2, 0 ]     The whole field definition.
     *   [a,b)  [ 4, 0, 2, 0, 4 ]  The label (optional).
     *   [c,d)  [ 4, 0, 2, 0, 5 ]  The type (string).
     *   [e,f)  [ 4, 0, 2, 0, 1 ]  The name (foo).
     *   [g,h)  [ 4, 0, 2, 0, 3 ]  The number (1).
     *
     * Notes:
     * - A location may refer to a repeated field itself (i.e. not to any
     *   particular index within it).  This is used whenever a set of elements are
     *   logically enclosed in a single code segment.  For example, an entire
     *   extend block (possibly containing multiple extension definitions) will
     *   have an outer location whose path refers to the "extensions" repeated
     *   field without an index.
     * - Multiple locations may have the same path.  This happens when a single
     *   logical declaration is spread out across multiple places.  The most
     *   obvious example is the "extend" block again -- there may be multiple
     *   extend blocks in the same scope, each of which will have the same path.
     * - A location's span is not always a subset of its parent's span.  For
     *   example, the "extendee" of an extension declaration appears at the
     *   beginning of the "extend" block and is shared by all extensions within
     *   the block.
     * - Just because a location's span is a subset of some other location's span
     *   does not mean that it is a descendant.  For example, a "group" defines
     *   both a type and a field in a single declaration.  Thus, the locations
     *   corresponding to the type and field and their components will overlap.
     * - Code which tries to interpret locations should probably be designed to
     *   ignore those that it doesn't understand, as more types of locations could
     *   be recorded in the future.
     *
     * @generated from field: repeated google.protobuf.SourceCodeInfo.Location location = 1;
     */
    location: SourceCodeInfo_Location[];
};
/**
 * @generated from message google.protobuf.SourceCodeInfo.Location
 */
type SourceCodeInfo_Location = Message<"google.protobuf.SourceCodeInfo.Location"> & {
    /**
     * Identifies which part of the FileDescriptorProto was defined at this
     * location.
     *
     * Each element is a field number or an index.  They form a path from
     * the root FileDescriptorProto to the place where the definition appears.
     * For example, this path:
     *   [ 4, 3, 2, 7, 1 ]
     * refers to:
     *   file.message_type(3)  // 4, 3
     *       .field(7)         // 2, 7
     *       .name()           // 1
     * This is because FileDescriptorProto.message_type has field number 4:
     *   repeated DescriptorProto message_type = 4;
     * and DescriptorProto.field has field number 2:
     *   repeated FieldDescriptorProto field = 2;
     * and FieldDescriptorProto.name has field number 1:
     *   optional string name = 1;
     *
     * Thus, the above path gives the location of a field name.  If we removed
     * the last element:
     *   [ 4, 3, 2, 7 ]
     * this path refers to the whole field declaration (from the beginning
     * of the label to the terminating semicolon).
     *
     * For options, the path refers to the interpreted option in the descriptor.
     * E.g., for a custom option `(my_opt) = "foo"` on a message using extension
     * number 10101, the path is:
     *   [ 4, 3, 7, 10101 ]
     * refers to:
     *   file.message_type(3)     // 4, 3
     *       .options()           // 7
     *       .my_opt()            // 10101
     *
     * Sub-locations corresponding to the interpreted option's corresponding
     * `UninterpretedOption` are also appended to the interpreted option, which
     * deviates from the actual FileDescriptorProto path. E.g.:
     *   [ 4, 3, 7, 10101, 2 ]
     * refers to the option name `(my_opt)`, and:
     *   [ 4, 3, 7, 10101, 7 ]
     * refers to the "foo" string value of the option.
     *
     * @generated from field: repeated int32 path = 1 [packed = true];
     */
    path: number[];
    /**
     * Always has exactly three or four elements: start line, start column,
     * end line (optional, otherwise assumed same as start line), end column.
     * These are packed into a single field for efficiency.  Note that line
     * and column numbers are zero-based -- typically you will want to add
     * 1 to each before displaying to a user.
     *
     * @generated from field: repeated int32 span = 2 [packed = true];
     */
    span: number[];
    /**
     * If this SourceCodeInfo represents a complete declaration, these are any
     * comments appearing before and after the declaration which appear to be
     * attached to the declaration.
     *
     * A series of line comments appearing on consecutive lines, with no other
     * tokens appearing on those lines, will be treated as a single comment.
     *
     * leading_detached_comments will keep paragraphs of comments that appear
     * before (but not connected to) the current element. Each paragraph,
     * separated by empty lines, will be one comment element in the repeated
     * field.
     *
     * Only the comment content is provided; comment markers (e.g. //) are
     * stripped out.  For block comments, leading whitespace and an asterisk
     * will be stripped from the beginning of each line other than the first.
     * Newlines are included in the output.
     *
     * Examples:
     *
     *   optional int32 foo = 1;  // Comment attached to foo.
     *   // Comment attached to bar.
     *   optional int32 bar = 2;
     *
     *   optional string baz = 3;
     *   // Comment attached to baz.
     *   // Another line attached to baz.
     *
     *   // Comment attached to moo.
     *   //
     *   // Another line attached to moo.
     *   optional double moo = 4;
     *
     *   // Detached comment for corge. This is not leading or trailing comments
     *   // to moo or corge because there are blank lines separating it from
     *   // both.
     *
     *   // Detached comment for corge paragraph 2.
     *
     *   optional string corge = 5;
     *   /* Block comment attached
     *    * to corge.  Leading asterisks
     *    * will be removed. *\/
     *   /* Block comment attached to
     *    * grault. *\/
     *   optional int32 grault = 6;
     *
     *   // ignored detached comments.
     *
     * @generated from field: optional string leading_comments = 3;
     */
    leadingComments: string;
    /**
     * @generated from field: optional string trailing_comments = 4;
     */
    trailingComments: string;
    /**
     * @generated from field: repeated string leading_detached_comments = 6;
     */
    leadingDetachedComments: string[];
};
/**
 * The full set of known editions.
 *
 * @generated from enum google.protobuf.Edition
 */
declare enum Edition {
    /**
     * A placeholder for an unknown edition value.
     *
     * @generated from enum value: EDITION_UNKNOWN = 0;
     */
    EDITION_UNKNOWN = 0,
    /**
     * A placeholder edition for specifying default behaviors *before* a feature
     * was first introduced.  This is effectively an "infinite past".
     *
     * @generated from enum value: EDITION_LEGACY = 900;
     */
    EDITION_LEGACY = 900,
    /**
     * Legacy syntax "editions".  These pre-date editions, but behave much like
     * distinct editions.  These can't be used to specify the edition of proto
     * files, but feature definitions must supply proto2/proto3 defaults for
     * backwards compatibility.
     *
     * @generated from enum value: EDITION_PROTO2 = 998;
     */
    EDITION_PROTO2 = 998,
    /**
     * @generated from enum value: EDITION_PROTO3 = 999;
     */
    EDITION_PROTO3 = 999,
    /**
     * Editions that have been released.  The specific values are arbitrary and
     * should not be depended on, but they will always be time-ordered for easy
     * comparison.
     *
     * @generated from enum value: EDITION_2023 = 1000;
     */
    EDITION_2023 = 1000,
    /**
     * @generated from enum value: EDITION_2024 = 1001;
     */
    EDITION_2024 = 1001,
    /**
     * @generated from enum value: EDITION_2026 = 1002;
     */
    EDITION_2026 = 1002,
    /**
     * A placeholder edition for developing and testing unscheduled features.
     *
     * @generated from enum value: EDITION_UNSTABLE = 9999;
     */
    EDITION_UNSTABLE = 9999,
    /**
     * Placeholder editions for testing feature resolution.  These should not be
     * used or relied on outside of tests.
     *
     * @generated from enum value: EDITION_1_TEST_ONLY = 1;
     */
    EDITION_1_TEST_ONLY = 1,
    /**
     * @generated from enum value: EDITION_2_TEST_ONLY = 2;
     */
    EDITION_2_TEST_ONLY = 2,
    /**
     * @generated from enum value: EDITION_99997_TEST_ONLY = 99997;
     */
    EDITION_99997_TEST_ONLY = 99997,
    /**
     * @generated from enum value: EDITION_99998_TEST_ONLY = 99998;
     */
    EDITION_99998_TEST_ONLY = 99998,
    /**
     * @generated from enum value: EDITION_99999_TEST_ONLY = 99999;
     */
    EDITION_99999_TEST_ONLY = 99999,
    /**
     * Placeholder for specifying unbounded edition support.  This should only
     * ever be used by plugins that can expect to never require any changes to
     * support a new edition.
     *
     * @generated from enum value: EDITION_MAX = 2147483647;
     */
    EDITION_MAX = 2147483647
}
/**
 * Describes the 'visibility' of a symbol with respect to the proto import
 * system. Symbols can only be imported when the visibility rules do not prevent
 * it (ex: local symbols cannot be imported).  Visibility modifiers can only set
 * on `message` and `enum` as they are the only types available to be referenced
 * from other files.
 *
 * @generated from enum google.protobuf.SymbolVisibility
 */
declare enum SymbolVisibility {
    /**
     * @generated from enum value: VISIBILITY_UNSET = 0;
     */
    VISIBILITY_UNSET = 0,
    /**
     * @generated from enum value: VISIBILITY_LOCAL = 1;
     */
    VISIBILITY_LOCAL = 1,
    /**
     * @generated from enum value: VISIBILITY_EXPORT = 2;
     */
    VISIBILITY_EXPORT = 2
}

/**
 * ScalarValue maps from a scalar field type to a TypeScript value type.
 */
type ScalarValue<T = ScalarType, LongAsString extends boolean = false> = T extends ScalarType.STRING ? string : T extends ScalarType.INT32 ? number : T extends ScalarType.UINT32 ? number : T extends ScalarType.SINT32 ? number : T extends ScalarType.FIXED32 ? number : T extends ScalarType.SFIXED32 ? number : T extends ScalarType.FLOAT ? number : T extends ScalarType.DOUBLE ? number : T extends ScalarType.INT64 ? LongAsString extends true ? string : bigint : T extends ScalarType.SINT64 ? LongAsString extends true ? string : bigint : T extends ScalarType.SFIXED64 ? LongAsString extends true ? string : bigint : T extends ScalarType.UINT64 ? LongAsString extends true ? string : bigint : T extends ScalarType.FIXED64 ? LongAsString extends true ? string : bigint : T extends ScalarType.BOOL ? boolean : T extends ScalarType.BYTES ? Uint8Array : never;

type SupportedEdition = Extract<Edition, typeof Edition.EDITION_PROTO2 | typeof Edition.EDITION_PROTO3 | typeof Edition.EDITION_2023 | typeof Edition.EDITION_2024 | typeof Edition.EDITION_2026>;
type SupportedFieldPresence = Extract<FeatureSet_FieldPresence, typeof FeatureSet_FieldPresence.EXPLICIT | typeof FeatureSet_FieldPresence.IMPLICIT | typeof FeatureSet_FieldPresence.LEGACY_REQUIRED>;
/**
 * Scalar value types. This is a subset of field types declared by protobuf
 * enum google.protobuf.FieldDescriptorProto.Type The types GROUP and MESSAGE
 * are omitted, but the numerical values are identical.
 */
declare enum ScalarType {
    DOUBLE = 1,
    FLOAT = 2,
    INT64 = 3,
    UINT64 = 4,
    INT32 = 5,
    FIXED64 = 6,
    FIXED32 = 7,
    BOOL = 8,
    STRING = 9,
    BYTES = 12,
    UINT32 = 13,
    SFIXED32 = 15,
    SFIXED64 = 16,
    SINT32 = 17,// Uses ZigZag encoding.
    SINT64 = 18
}
/**
 * Describes a protobuf source file.
 */
interface DescFile {
    readonly kind: "file";
    /**
     * The edition of the protobuf file. Will be EDITION_PROTO2 for syntax="proto2",
     * EDITION_PROTO3 for syntax="proto3";
     */
    readonly edition: SupportedEdition;
    /**
     * The name of the file, excluding the .proto suffix.
     * For a protobuf file `foo/bar.proto`, this is `foo/bar`.
     */
    readonly name: string;
    /**
     * Files imported by this file.
     */
    readonly dependencies: DescFile[];
    /**
     * Top-level enumerations declared in this file.
     * Note that more enumerations might be declared within message declarations.
     */
    readonly enums: DescEnum[];
    /**
     * Top-level messages declared in this file.
     * Note that more messages might be declared within message declarations.
     */
    readonly messages: DescMessage[];
    /**
     * Top-level extensions declared in this file.
     * Note that more extensions might be declared within message declarations.
     */
    readonly extensions: DescExtension[];
    /**
     * Services declared in this file.
     */
    readonly services: DescService[];
    /**
     * Marked as deprecated in the protobuf source.
     */
    readonly deprecated: boolean;
    /**
     * The compiler-generated descriptor.
     */
    readonly proto: FileDescriptorProto;
    toString(): string;
}
/**
 * Describes an enumeration in a protobuf source file.
 */
interface DescEnum {
    readonly kind: "enum";
    /**
     * The fully qualified name of the enumeration. (We omit the leading dot.)
     */
    readonly typeName: string;
    /**
     * The name of the enumeration, as declared in the protobuf source.
     */
    readonly name: string;
    /**
     * The file this enumeration was declared in.
     */
    readonly file: DescFile;
    /**
     * The parent message, if this enumeration was declared inside a message declaration.
     */
    readonly parent: DescMessage | undefined;
    /**
     * Enumerations can be open or closed.
     * See https://protobuf.dev/programming-guides/enum/
     */
    readonly open: boolean;
    /**
     * Values declared for this enumeration.
     */
    readonly values: DescEnumValue[];
    /**
     * All values of this enum by their number.
     *
     * If several values share a number (option allow_alias), the first declared
     * value is used.
     */
    readonly value: Record<number, DescEnumValue>;
    /**
     * A prefix shared by all enum values.
     * For example, `my_enum_` for `enum MyEnum {MY_ENUM_A=0; MY_ENUM_B=1;}`
     */
    readonly sharedPrefix?: string | undefined;
    /**
     * Marked as deprecated in the protobuf source.
     */
    readonly deprecated: boolean;
    /**
     * The compiler-generated descriptor.
     */
    readonly proto: EnumDescriptorProto;
    toString(): string;
}
/**
 * Describes an individual value of an enumeration in a protobuf source file.
 */
interface DescEnumValue {
    readonly kind: "enum_value";
    /**
     * The name of the enumeration value, as specified in the protobuf source.
     */
    readonly name: string;
    /**
     * A safe and idiomatic name for the value in a TypeScript enum.
     */
    readonly localName: string;
    /**
     * The enumeration this value belongs to.
     */
    readonly parent: DescEnum;
    /**
     * The numeric enumeration value, as specified in the protobuf source.
     */
    readonly number: number;
    /**
     * The name of the enumeration value in JSON.
     */
    readonly jsonName: string;
    /**
     * Marked as deprecated in the protobuf source.
     */
    readonly deprecated: boolean;
    /**
     * The compiler-generated descriptor.
     */
    readonly proto: EnumValueDescriptorProto;
    toString(): string;
}
/**
 * Describes a message declaration in a protobuf source file.
 */
interface DescMessage {
    readonly kind: "message";
    /**
     * The fully qualified name of the message. (We omit the leading dot.)
     */
    readonly typeName: string;
    /**
     * The name of the message, as specified in the protobuf source.
     */
    readonly name: string;
    /**
     * The file this message was declared in.
     */
    readonly file: DescFile;
    /**
     * The parent message, if this message was declared inside a message declaration.
     */
    readonly parent: DescMessage | undefined;
    /**
     * Fields declared for this message, including fields declared in a oneof
     * group.
     */
    readonly fields: DescField[];
    /**
     * All fields of this message by their "localName".
     */
    readonly field: Record<string, DescField>;
    /**
     * Oneof groups declared for this message.
     * This does not include synthetic oneofs for proto3 optionals.
     */
    readonly oneofs: DescOneof[];
    /**
     * Standalone fields and oneof groups for this message, ordered by
     * their appearance in the protobuf source.
     */
    readonly members: (DescField | DescOneof)[];
    /**
     * Enumerations declared within the message, if any.
     */
    readonly nestedEnums: DescEnum[];
    /**
     * Messages declared within the message, if any.
     * This does not include synthetic messages like map entries.
     */
    readonly nestedMessages: DescMessage[];
    /**
     * Extensions declared within the message, if any.
     */
    readonly nestedExtensions: DescExtension[];
    /**
     * Marked as deprecated in the protobuf source.
     */
    readonly deprecated: boolean;
    /**
     * The compiler-generated descriptor.
     */
    readonly proto: DescriptorProto;
    toString(): string;
}
/**
 * Describes a field declaration in a protobuf source file.
 */
type DescField = (descFieldScalar & descFieldCommon) | (descFieldList & descFieldCommon) | (descFieldMessage & descFieldCommon) | (descFieldEnum & descFieldCommon) | (descFieldMap & descFieldCommon);
type descFieldCommon = descFieldAndExtensionShared & {
    readonly kind: "field";
    /**
     * The message this field is declared on.
     */
    readonly parent: DescMessage;
    /**
     * A safe and idiomatic name for the field as a property in ECMAScript.
     */
    readonly localName: string;
};
/**
 * Describes an extension in a protobuf source file.
 */
type DescExtension = (Omit<descFieldScalar, "oneof"> & descExtensionCommon) | (Omit<descFieldEnum, "oneof"> & descExtensionCommon) | (Omit<descFieldMessage, "oneof"> & descExtensionCommon) | (descFieldList & descExtensionCommon);
type descExtensionCommon = descFieldAndExtensionShared & {
    readonly kind: "extension";
    /**
     * The fully qualified name of the extension.
     */
    readonly typeName: string;
    /**
     * The file this extension was declared in.
     */
    readonly file: DescFile;
    /**
     * The parent message, if this extension was declared inside a message declaration.
     */
    readonly parent: DescMessage | undefined;
    /**
     * The message that this extension extends.
     */
    readonly extendee: DescMessage;
    /**
     * The `oneof` group this field belongs to, if any.
     */
    readonly oneof: undefined;
};
interface descFieldAndExtensionShared {
    /**
     * The field name, as specified in the protobuf source
     */
    readonly name: string;
    /**
     * The field number, as specified in the protobuf source.
     */
    readonly number: number;
    /**
     * The field name in JSON.
     */
    readonly jsonName: string;
    /**
     * Marked as deprecated in the protobuf source.
     */
    readonly deprecated: boolean;
    /**
     * Presence of the field.
     * See https://protobuf.dev/programming-guides/field_presence/
     */
    readonly presence: SupportedFieldPresence;
    /**
     * Whether to reject invalid UTF-8 when reading this field from the binary
     * wire format. Reflects the resolved `utf8_validation` feature: true for
     * VERIFY (proto3 and editions 2023+ default), false for NONE (proto2
     * default).
     */
    readonly utf8Validation: boolean;
    /**
     * The compiler-generated descriptor.
     */
    readonly proto: FieldDescriptorProto;
    /**
     * Get the edition features for this protobuf element.
     */
    toString(): string;
}
type descFieldSingularCommon = {
    /**
     * The `oneof` group this field belongs to, if any.
     *
     * This does not include synthetic oneofs for proto3 optionals.
     */
    readonly oneof: DescOneof | undefined;
};
type descFieldScalar<T extends ScalarType = ScalarType> = T extends T ? {
    readonly fieldKind: "scalar";
    /**
     * Scalar type, if it is a scalar field.
     */
    readonly scalar: T;
    /**
     * By default, 64-bit integral types (int64, uint64, sint64, fixed64,
     * sfixed64) are represented with BigInt.
     *
     * If the field option `jstype = JS_STRING` is set, this property
     * is true, and 64-bit integral types are represented with String.
     */
    readonly longAsString: boolean;
    /**
     * The message type, if it is a message field.
     */
    readonly message: undefined;
    /**
     * The enum type, if it is an enum field.
     */
    readonly enum: undefined;
    /**
     * Return the default value specified in the protobuf source.
     */
    getDefaultValue(): ScalarValue<T> | undefined;
} & descFieldSingularCommon : never;
type descFieldMessage = {
    readonly fieldKind: "message";
    /**
     * Scalar type, if it is a scalar field.
     */
    readonly scalar: undefined;
    /**
     * The message type, if it is a message field.
     */
    readonly message: DescMessage;
    /**
     * Encode the message delimited (a.k.a. proto2 group encoding), or
     * length-prefixed?
     */
    readonly delimitedEncoding: boolean;
    /**
     * The enum type, if it is an enum field.
     */
    readonly enum: undefined;
    /**
     * Return the default value specified in the protobuf source.
     */
    getDefaultValue(): undefined;
} & descFieldSingularCommon;
type descFieldEnum = {
    readonly fieldKind: "enum";
    /**
     * Scalar type, if it is a scalar field.
     */
    readonly scalar: undefined;
    /**
     * The message type, if it is a message field.
     */
    readonly message: undefined;
    /**
     * The enum type, if it is an enum field.
     */
    readonly enum: DescEnum;
    /**
     * Return the default value specified in the protobuf source.
     */
    getDefaultValue(): number | undefined;
} & descFieldSingularCommon;
type descFieldList = (descFieldListScalar & descFieldListCommon) | (descFieldListEnum & descFieldListCommon) | (descFieldListMessage & descFieldListCommon);
type descFieldListCommon = {
    readonly fieldKind: "list";
    /**
     * Pack this repeated field? Only valid for repeated enum fields, and
     * for repeated scalar fields except BYTES and STRING.
     */
    readonly packed: boolean;
    /**
     * The `oneof` group this field belongs to, if any.
     */
    readonly oneof: undefined;
};
type descFieldListScalar<T extends ScalarType = ScalarType> = T extends T ? {
    readonly listKind: "scalar";
    /**
     * The enum list element type.
     */
    readonly enum: undefined;
    /**
     * The message list element type.
     */
    readonly message: undefined;
    /**
     * Scalar list element type.
     */
    readonly scalar: T;
    /**
     * By default, 64-bit integral types (int64, uint64, sint64, fixed64,
     * sfixed64) are represented with BigInt.
     *
     * If the field option `jstype = JS_STRING` is set, this property
     * is true, and 64-bit integral types are represented with String.
     */
    readonly longAsString: boolean;
} : never;
type descFieldListEnum = {
    readonly listKind: "enum";
    /**
     * The enum list element type.
     */
    readonly enum: DescEnum;
    /**
     * The message list element type.
     */
    readonly message: undefined;
    /**
     * Scalar list element type.
     */
    readonly scalar: undefined;
};
type descFieldListMessage = {
    readonly listKind: "message";
    /**
     * The enum list element type.
     */
    readonly enum: undefined;
    /**
     * The message list element type.
     */
    readonly message: DescMessage;
    /**
     * Scalar list element type.
     */
    readonly scalar: undefined;
    /**
     * Encode the message delimited (a.k.a. proto2 group encoding), or
     * length-prefixed?
     */
    readonly delimitedEncoding: boolean;
};
type descFieldMap = (descFieldMapScalar & descFieldMapCommon) | (descFieldMapEnum & descFieldMapCommon) | (descFieldMapMessage & descFieldMapCommon);
type descFieldMapCommon<T extends ScalarType = ScalarType> = T extends Exclude<ScalarType, ScalarType.FLOAT | ScalarType.DOUBLE | ScalarType.BYTES> ? {
    readonly fieldKind: "map";
    /**
     * The scalar map key type.
     */
    readonly mapKey: T;
    /**
     * The `oneof` group this field belongs to, if any.
     */
    readonly oneof: undefined;
    /**
     * Encode the map entry message delimited (a.k.a. proto2 group encoding),
     * or length-prefixed? As of Edition 2023, this is always false for map fields,
     * and also applies to map values, if they are messages.
     */
    readonly delimitedEncoding: false;
} : never;
type descFieldMapScalar<T extends ScalarType = ScalarType> = T extends T ? {
    readonly mapKind: "scalar";
    /**
     * The enum map value type.
     */
    readonly enum: undefined;
    /**
     * The message map value type.
     */
    readonly message: undefined;
    /**
     * Scalar map value type.
     */
    readonly scalar: T;
} : never;
type descFieldMapEnum = {
    readonly mapKind: "enum";
    /**
     * The enum map value type.
     */
    readonly enum: DescEnum;
    /**
     * The message map value type.
     */
    readonly message: undefined;
    /**
     * Scalar map value type.
     */
    readonly scalar: undefined;
};
type descFieldMapMessage = {
    readonly mapKind: "message";
    /**
     * The enum map value type.
     */
    readonly enum: undefined;
    /**
     * The message map value type.
     */
    readonly message: DescMessage;
    /**
     * Scalar map value type.
     */
    readonly scalar: undefined;
};
/**
 * Describes a oneof group in a protobuf source file.
 */
interface DescOneof {
    readonly kind: "oneof";
    /**
     * The name of the oneof group, as specified in the protobuf source.
     */
    readonly name: string;
    /**
     * A safe and idiomatic name for the oneof group as a property in ECMAScript.
     */
    readonly localName: string;
    /**
     * The message this oneof group was declared in.
     */
    readonly parent: DescMessage;
    /**
     * The fields declared in this oneof group.
     */
    readonly fields: DescField[];
    /**
     * Marked as deprecated in the protobuf source.
     * Note that oneof groups cannot be marked as deprecated, this property
     * only exists for consistency and will always be false.
     */
    readonly deprecated: boolean;
    /**
     * The compiler-generated descriptor.
     */
    readonly proto: OneofDescriptorProto;
    toString(): string;
}
/**
 * Describes a service declaration in a protobuf source file.
 */
interface DescService {
    readonly kind: "service";
    /**
     * The fully qualified name of the service. (We omit the leading dot.)
     */
    readonly typeName: string;
    /**
     * The name of the service, as specified in the protobuf source.
     */
    readonly name: string;
    /**
     * The file this service was declared in.
     */
    readonly file: DescFile;
    /**
     * The RPCs this service declares.
     */
    readonly methods: DescMethod[];
    /**
     * All methods of this service by their "localName".
     */
    readonly method: Record<string, DescMethod>;
    /**
     * Marked as deprecated in the protobuf source.
     */
    readonly deprecated: boolean;
    /**
     * The compiler-generated descriptor.
     */
    readonly proto: ServiceDescriptorProto;
    toString(): string;
}
/**
 * Describes an RPC declaration in a protobuf source file.
 */
interface DescMethod {
    readonly kind: "rpc";
    /**
     * The name of the RPC, as specified in the protobuf source.
     */
    readonly name: string;
    /**
     * A safe and idiomatic name for the RPC as a method in ECMAScript.
     */
    readonly localName: string;
    /**
     * The parent service.
     */
    readonly parent: DescService;
    /**
     * One of the four available method types.
     */
    readonly methodKind: "unary" | "server_streaming" | "client_streaming" | "bidi_streaming";
    /**
     * The message type for requests.
     */
    readonly input: DescMessage;
    /**
     * The message type for responses.
     */
    readonly output: DescMessage;
    /**
     * The idempotency level declared in the protobuf source, if any.
     */
    readonly idempotency: MethodOptions_IdempotencyLevel;
    /**
     * Marked as deprecated in the protobuf source.
     */
    readonly deprecated: boolean;
    /**
     * The compiler-generated descriptor.
     */
    readonly proto: MethodDescriptorProto;
    toString(): string;
}

/**
 * Describes a message declaration in a protobuf source file.
 *
 * This type is identical to DescMessage, but carries additional type
 * information.
 *
 * @private
 */
type GenMessage<RuntimeShape extends Message, JsonType = JsonValue> = Omit<DescMessage, "field" | "typeName"> & {
    field: Record<MessageFieldNames<RuntimeShape>, DescField>;
    typeName: RuntimeShape["$typeName"];
} & brandv1<RuntimeShape, JsonType>;
type brandv1<A, B = unknown> = {
    /**
     * @internal
     */
    readonly $codegenv1: {
        a: A;
        b: B;
    };
};
/**
 * Union of the property names of all fields, including oneof members.
 * For an anonymous message (no generated message shape), it's simply a string.
 */
type MessageFieldNames<T extends Message> = Message extends T ? string : Exclude<keyof {
    [P in keyof T as P extends ("$typeName" | "$unknown") ? never : T[P] extends Oneof<infer K> ? K : P]-?: true;
}, number | symbol>;
type Oneof<K extends string> = {
    case: K | undefined;
    value?: unknown;
};

type OneofADT = {
    case: undefined;
    value?: undefined;
} | {
    case: string;
    value: Message | ScalarValue;
};

/**
 * Protobuf binary format wire types.
 *
 * A wire type provides just enough information to find the length of the
 * following value.
 *
 * See https://developers.google.com/protocol-buffers/docs/encoding#structure
 */
declare enum WireType {
    /**
     * Used for int32, int64, uint32, uint64, sint32, sint64, bool, enum
     */
    Varint = 0,
    /**
     * Used for fixed64, sfixed64, double.
     * Always 8 bytes with little-endian byte order.
     */
    Bit64 = 1,
    /**
     * Used for string, bytes, embedded messages, packed repeated fields
     *
     * Only repeated numeric types (types which use the varint, 32-bit,
     * or 64-bit wire types) can be packed. In proto3, such fields are
     * packed by default.
     */
    LengthDelimited = 2,
    /**
     * Start of a tag-delimited aggregate, such as a proto2 group, or a message
     * in editions with message_encoding = DELIMITED.
     */
    StartGroup = 3,
    /**
     * End of a tag-delimited aggregate.
     */
    EndGroup = 4,
    /**
     * Used for fixed32, sfixed32, float.
     * Always 4 bytes with little-endian byte order.
     */
    Bit32 = 5
}

/**
 * The type `Message` contains the properties shared by all messages.
 */
type Message<TypeName extends string = string> = {
    /**
     * The fully qualified Protobuf type-name of the message.
     */
    readonly $typeName: TypeName;
    /**
     * Unknown fields and extensions stored on the message.
     */
    $unknown?: UnknownField[] | undefined;
};
/**
 * Extract the message type from a message descriptor.
 */
type MessageShape<Desc extends DescMessage> = Desc extends GenMessage<infer RuntimeShapeV1> ? RuntimeShapeV1 : Desc extends GenMessage$1<infer RuntimeShape> ? RuntimeShape : Message;
/**
 * Extract the message JSON type from a message descriptor.
 *
 * JSON types are only available for code generated with the plugin option
 * `json_types=true`. If JSON types are unavailable, this type falls back to the
 * `JsonValue` type.
 */
type MessageJsonType<Desc extends DescMessage> = Desc extends GenMessage<Message, infer JsonTypeV1 extends JsonValue> ? JsonTypeV1 : Desc extends GenMessage$1<Message, {
    jsonType: infer JsonType extends JsonValue;
}> ? JsonType : JsonValue;
/**
 * Extract the init type from a message descriptor.
 * The init type is accepted by the function create().
 */
type MessageInitShape<Desc extends DescMessage> = Desc extends GenMessage<infer RuntimeShape> ? MessageInit<RuntimeShape> : Desc extends GenMessage$1<infer RuntimeShape> ? MessageInit<RuntimeShape> : Record<string, unknown>;
/**
 * Unknown fields are fields that were not recognized during parsing, or
 * extension.
 */
type UnknownField = {
    readonly no: number;
    readonly wireType: WireType;
    readonly data: Uint8Array;
};
/**
 * Describes a unary RPC declaration.
 */
type DescMethodUnary<I extends DescMessage = DescMessage, O extends DescMessage = DescMessage> = DescMethodTyped<"unary", I, O>;
/**
 * Describes a server streaming RPC declaration.
 */
type DescMethodServerStreaming<I extends DescMessage = DescMessage, O extends DescMessage = DescMessage> = DescMethodTyped<"server_streaming", I, O>;
/**
 * Describes a client streaming RPC declaration.
 */
type DescMethodClientStreaming<I extends DescMessage = DescMessage, O extends DescMessage = DescMessage> = DescMethodTyped<"client_streaming", I, O>;
/**
 * Describes a bidi streaming RPC declaration.
 */
type DescMethodBiDiStreaming<I extends DescMessage = DescMessage, O extends DescMessage = DescMessage> = DescMethodTyped<"bidi_streaming", I, O>;
/**
 * The init type for a message, which makes all fields optional.
 * The init type is accepted by the function create().
 */
type MessageInit<T extends Message> = T | {
    [P in keyof T as P extends "$unknown" ? never : P]?: P extends "$typeName" ? never : FieldInit<T[P]>;
};
type FieldInit<F> = F extends (Date | Uint8Array | bigint | boolean | string | number) ? F : F extends Array<infer U> ? Array<FieldInit<U>> : F extends ReadonlyArray<infer U> ? ReadonlyArray<FieldInit<U>> : F extends Message ? MessageInit<F> : F extends OneofSelectedMessage<infer C, infer V> ? {
    case: C;
    value: MessageInit<V>;
} : F extends OneofADT ? F : F extends MapWithMessage<infer V> ? {
    [key: string | number]: MessageInit<V>;
} : F;
type MapWithMessage<V extends Message> = {
    [key: string | number]: V;
};
type OneofSelectedMessage<K extends string, M extends Message> = {
    case: K;
    value: M;
};
type DescMethodTyped<K extends DescMethod["methodKind"], I extends DescMessage, O extends DescMessage> = Omit<DescMethod, "methodKind" | "input" | "output"> & {
    /**
     * One of the four available method types.
     */
    readonly methodKind: K;
    /**
     * The message type for requests.
     */
    readonly input: I;
    /**
     * The message type for responses.
     */
    readonly output: O;
};

/**
 * A Timestamp represents a point in time independent of any time zone or local
 * calendar, encoded as a count of seconds and fractions of seconds at
 * nanosecond resolution. The count is relative to an epoch at UTC midnight on
 * January 1, 1970, in the proleptic Gregorian calendar which extends the
 * Gregorian calendar backwards to year one.
 *
 * All minutes are 60 seconds long. Leap seconds are "smeared" so that no leap
 * second table is needed for interpretation, using a [24-hour linear
 * smear](https://developers.google.com/time/smear).
 *
 * The range is from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59.999999999Z. By
 * restricting to that range, we ensure that we can convert to and from [RFC
 * 3339](https://www.ietf.org/rfc/rfc3339.txt) date strings.
 *
 * # Examples
 *
 * Example 1: Compute Timestamp from POSIX `time()`.
 *
 *     Timestamp timestamp;
 *     timestamp.set_seconds(time(NULL));
 *     timestamp.set_nanos(0);
 *
 * Example 2: Compute Timestamp from POSIX `gettimeofday()`.
 *
 *     struct timeval tv;
 *     gettimeofday(&tv, NULL);
 *
 *     Timestamp timestamp;
 *     timestamp.set_seconds(tv.tv_sec);
 *     timestamp.set_nanos(tv.tv_usec * 1000);
 *
 * Example 3: Compute Timestamp from Win32 `GetSystemTimeAsFileTime()`.
 *
 *     FILETIME ft;
 *     GetSystemTimeAsFileTime(&ft);
 *     UINT64 ticks = (((UINT64)ft.dwHighDateTime) << 32) | ft.dwLowDateTime;
 *
 *     // A Windows tick is 100 nanoseconds. Windows epoch 1601-01-01T00:00:00Z
 *     // is 11644473600 seconds before Unix epoch 1970-01-01T00:00:00Z.
 *     Timestamp timestamp;
 *     timestamp.set_seconds((INT64) ((ticks / 10000000) - 11644473600LL));
 *     timestamp.set_nanos((INT32) ((ticks % 10000000) * 100));
 *
 * Example 4: Compute Timestamp from Java `System.currentTimeMillis()`.
 *
 *     long millis = System.currentTimeMillis();
 *
 *     Timestamp timestamp = Timestamp.newBuilder().setSeconds(millis / 1000)
 *         .setNanos((int) ((millis % 1000) * 1000000)).build();
 *
 * Example 5: Compute Timestamp from Java `Instant.now()`.
 *
 *     Instant now = Instant.now();
 *
 *     Timestamp timestamp =
 *         Timestamp.newBuilder().setSeconds(now.getEpochSecond())
 *             .setNanos(now.getNano()).build();
 *
 * Example 6: Compute Timestamp from current time in Python.
 *
 *     timestamp = Timestamp()
 *     timestamp.GetCurrentTime()
 *
 * # JSON Mapping
 *
 * In JSON format, the Timestamp type is encoded as a string in the
 * [RFC 3339](https://www.ietf.org/rfc/rfc3339.txt) format. That is, the
 * format is "{year}-{month}-{day}T{hour}:{min}:{sec}[.{frac_sec}]Z"
 * where {year} is always expressed using four digits while {month}, {day},
 * {hour}, {min}, and {sec} are zero-padded to two digits each. The fractional
 * seconds, which can go up to 9 digits (i.e. up to 1 nanosecond resolution),
 * are optional. The "Z" suffix indicates the timezone ("UTC"); the timezone
 * is required. A ProtoJSON serializer should always use UTC (as indicated by
 * "Z") when printing the Timestamp type and a ProtoJSON parser should be
 * able to accept both UTC and other timezones (as indicated by an offset).
 *
 * For example, "2017-01-15T01:30:15.01Z" encodes 15.01 seconds past
 * 01:30 UTC on January 15, 2017.
 *
 * In JavaScript, one can convert a Date object to this format using the
 * standard
 * [toISOString()](https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/Date/toISOString)
 * method. In Python, a standard `datetime.datetime` object can be converted
 * to this format using
 * [`strftime`](https://docs.python.org/2/library/time.html#time.strftime) with
 * the time format spec '%Y-%m-%dT%H:%M:%S.%fZ'. Likewise, in Java, one can use
 * the Joda Time's [`ISODateTimeFormat.dateTime()`](
 * http://joda-time.sourceforge.net/apidocs/org/joda/time/format/ISODateTimeFormat.html#dateTime()
 * ) to obtain a formatter capable of generating timestamps in this format.
 *
 *
 * @generated from message google.protobuf.Timestamp
 */
type Timestamp = Message<"google.protobuf.Timestamp"> & {
    /**
     * Represents seconds of UTC time since Unix epoch 1970-01-01T00:00:00Z. Must
     * be between -62135596800 and 253402300799 inclusive (which corresponds to
     * 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z).
     *
     * @generated from field: int64 seconds = 1;
     */
    seconds: bigint;
    /**
     * Non-negative fractions of a second at nanosecond resolution. This field is
     * the nanosecond portion of the duration, not an alternative to seconds.
     * Negative second values with fractions must still have non-negative nanos
     * values that count forward in time. Must be between 0 and 999,999,999
     * inclusive.
     *
     * @generated from field: int32 nanos = 2;
     */
    nanos: number;
};

/**
 * Describes the file posekiln/v1/access_service.proto.
 */
declare const file_posekiln_v1_access_service: GenFile;
/**
 * Asks about the call's own token.
 *
 * @generated from message posekiln.v1.GetCallerRequest
 */
type GetCallerRequest = Message<"posekiln.v1.GetCallerRequest"> & {};
/**
 * Describes the message posekiln.v1.GetCallerRequest.
 * Use `create(GetCallerRequestSchema)` to create a new message.
 */
declare const GetCallerRequestSchema: GenMessage$1<GetCallerRequest>;
/**
 * Who is calling, and what they may do.
 *
 * @generated from message posekiln.v1.GetCallerResponse
 */
type GetCallerResponse = Message<"posekiln.v1.GetCallerResponse"> & {
    /**
     * The Character.owner of their own characters. Empty on a server without auth.
     *
     * @generated from field: string owner = 1;
     */
    owner: string;
    /**
     * Sorted, such as "posekiln:bake". None for a player, and all on a server without auth.
     *
     * @generated from field: repeated string scopes = 2;
     */
    scopes: string[];
};
/**
 * Describes the message posekiln.v1.GetCallerResponse.
 * Use `create(GetCallerResponseSchema)` to create a new message.
 */
declare const GetCallerResponseSchema: GenMessage$1<GetCallerResponse>;
/**
 * Tells a client how the server reads its token, which depends on the server's settings.
 *
 * @generated from service posekiln.v1.AccessService
 */
declare const AccessService: GenService<{
    /**
     * Returns who is calling, or fails with INVALID_TOKEN as any call would.
     *
     * @generated from rpc posekiln.v1.AccessService.GetCaller
     */
    getCaller: {
        methodKind: "unary";
        input: typeof GetCallerRequestSchema;
        output: typeof GetCallerResponseSchema;
    };
}>;

/**
 * A failure inside a reply that succeeded as a whole: one item of a batch, or a bake job.
 * It holds what a failed call gives as its status and its google.rpc.ErrorInfo.
 *
 * @generated from message posekiln.v1.Error
 */
type Error$1 = Message<"posekiln.v1.Error"> & {
    /**
     * The canonical gRPC code, such as 5 for NOT_FOUND.
     *
     * @generated from field: int32 code = 1;
     */
    code: number;
    /**
     * A reason from docs/api.md, such as "RIG_NOT_FOUND". Branch on this.
     *
     * @generated from field: string reason = 2;
     */
    reason: string;
    /**
     * The cause and what to do, for people to read. Its wording can change.
     *
     * @generated from field: string message = 3;
     */
    message: string;
};

/**
 * Describes the file posekiln/v1/rig.proto.
 */
declare const file_posekiln_v1_rig: GenFile;
/**
 * Everything about a baked skeleton that stays the same from frame to frame.
 *
 * @generated from message posekiln.v1.Rig
 */
type Rig = Message<"posekiln.v1.Rig"> & {
    /**
     * Any text. In a pack made with no server, the source file's stem.
     *
     * @generated from field: string name = 1;
     */
    name: string;
    /**
     * Grows with each bake or rollback of this name and is never used twice, even after a delete.
     * 0 in a pack made with no server.
     *
     * @generated from field: uint64 revision = 2;
     */
    revision: bigint;
    /**
     * The baked animations, in the source's order.
     *
     * @generated from field: repeated posekiln.v1.Clip clips = 3;
     */
    clips: Clip[];
    /**
     * The part table, which frames and spawns index into.
     *
     * @generated from field: repeated posekiln.v1.Part parts = 4;
     */
    parts: Part[];
    /**
     * The skeleton's bones, parents first.
     *
     * @generated from field: repeated posekiln.v1.Bone bones = 5;
     */
    bones: Bone[];
    /**
     * Frames a second.
     *
     * @generated from field: double fps = 6;
     */
    fps: number;
    /**
     * The skins that were baked, in order, over the default skin.
     *
     * @generated from field: repeated string skins = 7;
     */
    skins: string[];
    /**
     * Every skin in the source but the default one, baked or not.
     *
     * @generated from field: repeated string available_skins = 8;
     */
    availableSkins: string[];
    /**
     * The number in frame 0's name: 1 for sheets that count from 1. Indexes always count from 0.
     *
     * @generated from field: uint32 first_frame_number = 9;
     */
    firstFrameNumber: number;
    /**
     * What the source was, such as "Spine 4.2.43 binary". For people; do not parse it.
     *
     * @generated from field: string source_format = 10;
     */
    sourceFormat: string;
    /**
     * When the worker made this revision. Absent in a pack made with no server.
     *
     * @generated from field: google.protobuf.Timestamp bake_time = 11;
     */
    bakeTime?: Timestamp | undefined;
    /**
     * True when it was baked with its images: parts then have colliders and served images.
     *
     * @generated from field: bool has_images = 12;
     */
    hasImages: boolean;
    /**
     * Problems that did not stop the bake.
     *
     * @generated from field: repeated string warnings = 13;
     */
    warnings: string[];
    /**
     * Every slot's name, in the setup pose's draw order, whether or not a part uses it.
     *
     * @generated from field: repeated string slots = 14;
     */
    slots: string[];
    /**
     * True when it was baked with BakeOptions.pieces.
     *
     * @generated from field: bool has_pieces = 15;
     */
    hasPieces: boolean;
    /**
     * Every animation in the source, baked or not. Empty in a rig from an older posekiln.
     *
     * @generated from field: repeated string available_animations = 16;
     */
    availableAnimations: string[];
    /**
     * The names of the source's Spine 4.3 sliders, which a blend shape can set.
     *
     * @generated from field: repeated string sliders = 17;
     */
    sliders: string[];
    /**
     * True when the source leaves each region's size to its image, as DragonBones does. A region's
     * ImageTransform.width and height are then 0 unless has_images.
     *
     * @generated from field: bool sized_by_images = 18;
     */
    sizedByImages: boolean;
    /**
     * The groups of bones that debris moves as rigid bodies, parents first. docs/debris.md explains
     * them. Empty without has_pieces, and in a rig from an older posekiln.
     *
     * @generated from field: repeated posekiln.v1.Limb limbs = 19;
     */
    limbs: Limb[];
};
/**
 * Describes the message posekiln.v1.Rig.
 * Use `create(RigSchema)` to create a new message.
 */
declare const RigSchema: GenMessage$1<Rig>;
/**
 * A group of bones that debris moves as one rigid body, such as a head with its eyes and hair.
 *
 * @generated from message posekiln.v1.Limb
 */
type Limb = Message<"posekiln.v1.Limb"> & {
    /**
     * The bone that names the limb and gives its position and angle, as an index into Rig.bones.
     *
     * @generated from field: uint32 bone = 1;
     */
    bone: number;
    /**
     * The limb that it hangs from, as an index into Rig.limbs. Absent for the first limb alone.
     *
     * @generated from field: optional uint32 parent = 2;
     */
    parent?: number | undefined;
    /**
     * The least angle from the x axis of the parent limb's bone to that of this limb's bone. It is in
     * degrees, counter-clockwise when the parent's bone is not mirrored.
     *
     * @generated from field: float min_angle = 3;
     */
    minAngle: number;
    /**
     * The greatest such angle. It is at least min_angle, and less than 360 above it.
     *
     * @generated from field: float max_angle = 4;
     */
    maxAngle: number;
};
/**
 * Describes the message posekiln.v1.Limb.
 * Use `create(LimbSchema)` to create a new message.
 */
declare const LimbSchema: GenMessage$1<Limb>;
/**
 * Corrects the limbs, effects and joint limits that a bake works out.
 *
 * @generated from message posekiln.v1.LimbOptions
 */
type LimbOptions = Message<"posekiln.v1.LimbOptions"> & {
    /**
     * Bones that each start a limb.
     *
     * @generated from field: repeated string split = 1;
     */
    split: string[];
    /**
     * Bones that start no limb, and so move with the limb above them.
     *
     * @generated from field: repeated string weld = 2;
     */
    weld: string[];
    /**
     * Starts no limbs but those of `split`.
     *
     * @generated from field: bool only_split = 3;
     */
    onlySplit: boolean;
    /**
     * Parts that fade where they are. Each is a slot's name, or else an attachment's name.
     *
     * @generated from field: repeated string effects = 4;
     */
    effects: string[];
    /**
     * Parts that stay on their limb but do not collide, named in the same way.
     *
     * @generated from field: repeated string glints = 5;
     */
    glints: string[];
    /**
     * Parts that are solid, named in the same way.
     *
     * @generated from field: repeated string solid = 6;
     */
    solid: string[];
    /**
     * Joint limits. Each of these bones also starts a limb.
     *
     * @generated from field: repeated posekiln.v1.JointLimit limits = 7;
     */
    limits: JointLimit[];
    /**
     * Bones that move with another bone's limb, wherever they are in the bone tree.
     *
     * @generated from field: repeated posekiln.v1.BoneWeld weld_to = 8;
     */
    weldTo: BoneWeld[];
};
/**
 * Describes the message posekiln.v1.LimbOptions.
 * Use `create(LimbOptionsSchema)` to create a new message.
 */
declare const LimbOptionsSchema: GenMessage$1<LimbOptions>;
/**
 * Puts a bone, and all below it, on another limb: long hair that is rigged to the chest, say.
 *
 * @generated from message posekiln.v1.BoneWeld
 */
type BoneWeld = Message<"posekiln.v1.BoneWeld"> & {
    /**
     * The bone to move.
     *
     * @generated from field: string bone = 1;
     */
    bone: string;
    /**
     * A bone of the limb that it joins.
     *
     * @generated from field: string target = 2;
     */
    target: string;
};
/**
 * Describes the message posekiln.v1.BoneWeld.
 * Use `create(BoneWeldSchema)` to create a new message.
 */
declare const BoneWeldSchema: GenMessage$1<BoneWeld>;
/**
 * How far a limb may turn from the setup pose, in degrees counter-clockwise.
 *
 * @generated from message posekiln.v1.JointLimit
 */
type JointLimit = Message<"posekiln.v1.JointLimit"> & {
    /**
     * The bone that starts the limb.
     *
     * @generated from field: string bone = 1;
     */
    bone: string;
    /**
     * From -180 up to max_angle.
     *
     * @generated from field: float min_angle = 2;
     */
    minAngle: number;
    /**
     * Up to 180.
     *
     * @generated from field: float max_angle = 3;
     */
    maxAngle: number;
};
/**
 * Describes the message posekiln.v1.JointLimit.
 * Use `create(JointLimitSchema)` to create a new message.
 */
declare const JointLimitSchema: GenMessage$1<JointLimit>;
/**
 * One baked animation.
 *
 * @generated from message posekiln.v1.Clip
 */
type Clip = Message<"posekiln.v1.Clip"> & {
    /**
     * The animation's name in the editor.
     *
     * @generated from field: string animation = 1;
     */
    animation: string;
    /**
     * Frames 0 to floor(duration * fps + 0.001), so the end pose is included. At least 1.
     *
     * @generated from field: uint32 frame_count = 2;
     */
    frameCount: number;
    /**
     * Seconds.
     *
     * @generated from field: float duration = 3;
     */
    duration: number;
    /**
     * The frames to play in a loop: one fewer than frame_count when the last frame falls on the
     * clip's end, where it repeats frame 0. At least 1.
     *
     * @generated from field: uint32 loop_frame_count = 4;
     */
    loopFrameCount: number;
};
/**
 * Describes the message posekiln.v1.Clip.
 * Use `create(ClipSchema)` to create a new message.
 */
declare const ClipSchema: GenMessage$1<Clip>;
/**
 * A node of the skeleton.
 *
 * @generated from message posekiln.v1.Bone
 */
type Bone = Message<"posekiln.v1.Bone"> & {
    /**
     * The bone's name in the editor.
     *
     * @generated from field: string name = 1;
     */
    name: string;
    /**
     * Index into Rig.bones. Absent for a root.
     *
     * @generated from field: optional uint32 parent = 2;
     */
    parent?: number | undefined;
    /**
     * The limb that it moves with, as an index into Rig.limbs. Meaningless when that is empty.
     *
     * @generated from field: uint32 limb = 3;
     */
    limb: number;
    /**
     * Where it joins the body, in its own space. Absent when that is its origin, as is usual.
     *
     * @generated from field: posekiln.v1.Vector pivot = 4;
     */
    pivot?: Vector | undefined;
    /**
     * The bone that it is joined to when that is not its parent, as with a foot whose parent is the
     * root. An index into Rig.bones, which can be higher than this bone's own.
     *
     * @generated from field: optional uint32 hangs_from = 5;
     */
    hangsFrom?: number | undefined;
};
/**
 * Describes the message posekiln.v1.Bone.
 * Use `create(BoneSchema)` to create a new message.
 */
declare const BoneSchema: GenMessage$1<Bone>;
/**
 * One attachment in one slot: what a game would keep in a prefab.
 *
 * "Part space" is the part's local space, which a frame's position, rotation, scale and shear
 * transform into the skeleton's. It has y up; a game with y down negates every y, rotation and
 * shear here.
 *
 * @generated from message posekiln.v1.Part
 */
type Part = Message<"posekiln.v1.Part"> & {
    /**
     * The slot's name.
     *
     * @generated from field: string slot = 1;
     */
    slot: string;
    /**
     * The attachment's own name, which can differ from its key in the skin.
     * Names repeat between slots, so slot and name together identify a part.
     *
     * @generated from field: string name = 2;
     */
    name: string;
    /**
     * What it is.
     *
     * @generated from field: posekiln.v1.PartKind kind = 3;
     */
    kind: PartKind;
    /**
     * The atlas region's name; with a sequence, the one of the setup pose. Empty without an image.
     *
     * @generated from field: string image = 4;
     */
    image: string;
    /**
     * The region names of an image sequence, picked by FramePose.sequence_index. Usually empty.
     *
     * @generated from field: repeated string sequence = 5;
     */
    sequence: string[];
    /**
     * Lays the image into part space. For a point, only its rotation is set: the point's own.
     *
     * @generated from field: posekiln.v1.ImageTransform transform = 6;
     */
    transform?: ImageTransform | undefined;
    /**
     * How the image is drawn over what is behind it.
     *
     * @generated from field: posekiln.v1.BlendMode blend_mode = 7;
     */
    blendMode: BlendMode;
    /**
     * The slot's bone, as an index into Rig.bones.
     *
     * @generated from field: uint32 bone = 8;
     */
    bone: number;
    /**
     * The slot's place in the setup pose's draw order, from 0 at the back.
     *
     * @generated from field: uint32 slot_index = 9;
     */
    slotIndex: number;
    /**
     * True when the setup pose shows this part.
     *
     * @generated from field: bool in_setup_pose = 10;
     */
    inSetupPose: boolean;
    /**
     * How many vertices each frame carries for this part. 0 for regions and points, and for meshes
     * and masks unless they were baked with BakeOptions.vertices.
     *
     * @generated from field: uint32 vertex_count = 11;
     */
    vertexCount: number;
    /**
     * A mesh's u0, v0, u1, v1, ... in its untrimmed image: 0 to 1 from the top left. With
     * Rig.has_pieces a region has them too: the four corners of the box round its pixels.
     *
     * @generated from field: repeated float uvs = 12;
     */
    uvs: number[];
    /**
     * Three indexes into the uvs for each triangle.
     *
     * @generated from field: repeated uint32 triangles = 13;
     */
    triangles: number[];
    /**
     * A mask applies to the slots after it up to and including this one. Empty: to the very front.
     *
     * @generated from field: string clip_end_slot = 14;
     */
    clipEndSlot: string;
    /**
     * How far a mesh's flat image strays from its true shape. Absent for other kinds.
     *
     * @generated from field: posekiln.v1.FlatError flat_error = 15;
     */
    flatError?: FlatError | undefined;
    /**
     * The origin of the part's bone, in part space: where a ragdoll's joint belongs.
     *
     * @generated from field: posekiln.v1.Vector anchor = 16;
     */
    anchor?: Vector | undefined;
    /**
     * The part that this one hangs from in a ragdoll, as an index into Rig.parts. When a frame
     * shows another part in that part's slot, use that one. Absent for the ragdoll's root.
     *
     * @generated from field: optional uint32 parent_part = 17;
     */
    parentPart?: number | undefined;
    /**
     * A convex polygon round the image's opaque pixels: x0, y0, x1, y1, ... counter-clockwise in
     * part space. Empty unless Rig.has_images.
     *
     * @generated from field: repeated float collider = 18;
     */
    collider: number[];
    /**
     * The collider's area in square units, from which a game can give the part a mass.
     *
     * @generated from field: float area = 19;
     */
    area: number;
    /**
     * A mask that hides what is inside its convex hull, rather than what is outside.
     *
     * @generated from field: bool clip_inverse = 20;
     */
    clipInverse: boolean;
    /**
     * A mask that uses its convex hull, rather than its polygon.
     *
     * @generated from field: bool clip_convex = 21;
     */
    clipConvex: boolean;
    /**
     * The skin that brought this part. Empty for the default skin.
     *
     * @generated from field: string skin = 22;
     */
    skin: string;
    /**
     * Pins, as in Cut, round the opaque pixels. Once the part is posed, their convex hull gives its
     * piece's collider. Empty unless Rig.has_pieces and Rig.has_images.
     *
     * @generated from field: repeated sint32 outline = 23;
     */
    outline: number[];
    /**
     * What it does in debris. Always solid when Rig.limbs is empty.
     *
     * @generated from field: posekiln.v1.PartRole role = 24;
     */
    role: PartRole;
    /**
     * How a weighted mesh's area is divided among its bones, in drawing order. Empty when `bone`
     * carries all of the part. When one other bone carries it all, there is one share, with no
     * triangles.
     *
     * @generated from field: repeated posekiln.v1.Share shares = 25;
     */
    shares: Share[];
    /**
     * Pins, as in Cut, for the vertices that the shares add. They are numbered after the part's own
     * vertices.
     *
     * @generated from field: repeated sint32 share_pins = 26;
     */
    sharePins: number[];
    /**
     * How its image is sampled, as its atlas says. Absent when that is linear.
     *
     * @generated from field: posekiln.v1.TextureFilter filter = 40;
     */
    filter: TextureFilter;
};
/**
 * Describes the message posekiln.v1.Part.
 * Use `create(PartSchema)` to create a new message.
 */
declare const PartSchema: GenMessage$1<Part>;
/**
 * The area of a mesh that one bone carries. Together, a part's shares cover it exactly once.
 *
 * @generated from message posekiln.v1.Share
 */
type Share = Message<"posekiln.v1.Share"> & {
    /**
     * Index into Rig.bones.
     *
     * @generated from field: uint32 bone = 1;
     */
    bone: number;
    /**
     * Three vertex indexes each.
     *
     * @generated from field: repeated uint32 triangles = 2;
     */
    triangles: number[];
};
/**
 * Describes the message posekiln.v1.Share.
 * Use `create(ShareSchema)` to create a new message.
 */
declare const ShareSchema: GenMessage$1<Share>;
/**
 * Takes an upright, untrimmed image into part space: size it, put its pivot on the origin, then
 * scale, shear and rotate it as a FramePose does.
 *
 * @generated from message posekiln.v1.ImageTransform
 */
type ImageTransform = Message<"posekiln.v1.ImageTransform"> & {
    /**
     * The image's width in skeleton units, whatever its size in pixels.
     *
     * @generated from field: float width = 1;
     */
    width: number;
    /**
     * The image's height in skeleton units.
     *
     * @generated from field: float height = 2;
     */
    height: number;
    /**
     * 0 at the image's left edge, 1 at its right.
     *
     * @generated from field: float pivot_x = 3;
     */
    pivotX: number;
    /**
     * 0 at the image's bottom edge, 1 at its top.
     *
     * @generated from field: float pivot_y = 4;
     */
    pivotY: number;
    /**
     * Degrees counter-clockwise, in (-180, 180].
     *
     * @generated from field: float rotation = 5;
     */
    rotation: number;
    /**
     * Never negative.
     *
     * @generated from field: float scale_x = 6;
     */
    scaleX: number;
    /**
     * Negative for a mirrored image.
     *
     * @generated from field: float scale_y = 7;
     */
    scaleY: number;
    /**
     * The y axis points at rotation + 90 + shear. Within [-90, 90].
     *
     * @generated from field: float shear = 8;
     */
    shear: number;
};
/**
 * Describes the message posekiln.v1.ImageTransform.
 * Use `create(ImageTransformSchema)` to create a new message.
 */
declare const ImageTransformSchema: GenMessage$1<ImageTransform>;
/**
 * The worst gap, over a whole bake, between a mesh's vertex and the same spot on its flat image.
 *
 * @generated from message posekiln.v1.FlatError
 */
type FlatError = Message<"posekiln.v1.FlatError"> & {
    /**
     * Skeleton units.
     *
     * @generated from field: float distance = 1;
     */
    distance: number;
    /**
     * The clip in which it happens. Empty when no frame shows the mesh.
     *
     * @generated from field: string animation = 2;
     */
    animation: string;
    /**
     * The frame's index in that clip.
     *
     * @generated from field: uint32 frame = 3;
     */
    frame: number;
};
/**
 * Describes the message posekiln.v1.FlatError.
 * Use `create(FlatErrorSchema)` to create a new message.
 */
declare const FlatErrorSchema: GenMessage$1<FlatError>;
/**
 * A position or a velocity.
 *
 * @generated from message posekiln.v1.Vector
 */
type Vector = Message<"posekiln.v1.Vector"> & {
    /**
     * Rightwards.
     *
     * @generated from field: float x = 1;
     */
    x: number;
    /**
     * Upwards, unless a placement says y_down.
     *
     * @generated from field: float y = 2;
     */
    y: number;
};
/**
 * Describes the message posekiln.v1.Vector.
 * Use `create(VectorSchema)` to create a new message.
 */
declare const VectorSchema: GenMessage$1<Vector>;
/**
 * How an image is sampled when it is drawn larger or smaller than it is.
 *
 * @generated from enum posekiln.v1.TextureFilter
 */
declare enum TextureFilter {
    /**
     * In a Part, linear. In BakeOptions, whatever each atlas page says.
     *
     * @generated from enum value: TEXTURE_FILTER_UNSPECIFIED = 0;
     */
    UNSPECIFIED = 0,
    /**
     * Bilinear.
     *
     * @generated from enum value: TEXTURE_FILTER_LINEAR = 1;
     */
    LINEAR = 1,
    /**
     * The nearest pixel, for pixel art.
     *
     * @generated from enum value: TEXTURE_FILTER_NEAREST = 2;
     */
    NEAREST = 2,
    /**
     * Bilinear, and from mipmaps when it is drawn smaller.
     *
     * @generated from enum value: TEXTURE_FILTER_MIPMAPS = 3;
     */
    MIPMAPS = 3,
    /**
     * The nearest pixel when it is drawn larger, and from mipmaps when it is drawn smaller.
     *
     * @generated from enum value: TEXTURE_FILTER_NEAREST_MIPMAPS = 4;
     */
    NEAREST_MIPMAPS = 4
}
/**
 * Describes the enum posekiln.v1.TextureFilter.
 */
declare const TextureFilterSchema: GenEnum<TextureFilter>;
/**
 * What a region or mesh does in debris.
 *
 * @generated from enum posekiln.v1.PartRole
 */
declare enum PartRole {
    /**
     * It is solid: it moves with its limb, and is part of the limb's collider.
     *
     * @generated from enum value: PART_ROLE_UNSPECIFIED = 0;
     */
    UNSPECIFIED = 0,
    /**
     * It moves with its limb but is not part of the collider, like a highlight on a helmet.
     *
     * @generated from enum value: PART_ROLE_GLINT = 1;
     */
    GLINT = 1,
    /**
     * It belongs to no limb and fades where it is, like a muzzle flash or a shadow.
     *
     * @generated from enum value: PART_ROLE_EFFECT = 2;
     */
    EFFECT = 2
}
/**
 * Describes the enum posekiln.v1.PartRole.
 */
declare const PartRoleSchema: GenEnum<PartRole>;
/**
 * The kinds of attachment that a frame lists.
 *
 * @generated from enum posekiln.v1.PartKind
 */
declare enum PartKind {
    /**
     * Never sent.
     *
     * @generated from enum value: PART_KIND_UNSPECIFIED = 0;
     */
    UNSPECIFIED = 0,
    /**
     * A rectangular image.
     *
     * @generated from enum value: PART_KIND_REGION = 1;
     */
    REGION = 1,
    /**
     * An image that bends. Its flat image can stand in for it.
     *
     * @generated from enum value: PART_KIND_MESH = 2;
     */
    MESH = 2,
    /**
     * A bounding box: a polygon for hit tests.
     *
     * @generated from enum value: PART_KIND_BOX = 3;
     */
    BOX = 3,
    /**
     * A socket, such as a muzzle.
     *
     * @generated from enum value: PART_KIND_POINT = 4;
     */
    POINT = 4,
    /**
     * A polygon that masks other parts.
     *
     * @generated from enum value: PART_KIND_CLIP = 5;
     */
    CLIP = 5
}
/**
 * Describes the enum posekiln.v1.PartKind.
 */
declare const PartKindSchema: GenEnum<PartKind>;
/**
 * How a part's pixels combine with those behind it.
 *
 * @generated from enum posekiln.v1.BlendMode
 */
declare enum BlendMode {
    /**
     * Never sent.
     *
     * @generated from enum value: BLEND_MODE_UNSPECIFIED = 0;
     */
    UNSPECIFIED = 0,
    /**
     * Source over.
     *
     * @generated from enum value: BLEND_MODE_NORMAL = 1;
     */
    NORMAL = 1,
    /**
     * Adds light.
     *
     * @generated from enum value: BLEND_MODE_ADDITIVE = 2;
     */
    ADDITIVE = 2,
    /**
     * Darkens.
     *
     * @generated from enum value: BLEND_MODE_MULTIPLY = 3;
     */
    MULTIPLY = 3,
    /**
     * Lightens.
     *
     * @generated from enum value: BLEND_MODE_SCREEN = 4;
     */
    SCREEN = 4
}
/**
 * Describes the enum posekiln.v1.BlendMode.
 */
declare const BlendModeSchema: GenEnum<BlendMode>;

/**
 * Describes the file posekiln/v1/bake_service.proto.
 */
declare const file_posekiln_v1_bake_service: GenFile;
/**
 * One uploaded file.
 *
 * @generated from message posekiln.v1.SourceFile
 */
type SourceFile = Message<"posekiln.v1.SourceFile"> & {
    /**
     * Its name as an atlas or a skeleton refers to it, with "/" between folders. Never opened as
     * a path.
     *
     * @generated from field: string name = 1;
     */
    name: string;
    /**
     * Its content.
     *
     * @generated from field: bytes data = 2;
     */
    data: Uint8Array;
    /**
     * In place of data: the digest of a file that was sent to UploadService. A request may have 4 MB.
     *
     * @generated from field: string digest = 3;
     */
    digest: string;
};
/**
 * Describes the message posekiln.v1.SourceFile.
 * Use `create(SourceFileSchema)` to create a new message.
 */
declare const SourceFileSchema: GenMessage$1<SourceFile>;
/**
 * How to sample a skeleton.
 *
 * @generated from message posekiln.v1.BakeOptions
 */
type BakeOptions = Message<"posekiln.v1.BakeOptions"> & {
    /**
     * Frames a second, up to 1000. 0 for 30.
     *
     * @generated from field: double fps = 1;
     */
    fps: number;
    /**
     * Skins to wear over the default one. A later skin wins over an earlier one.
     *
     * @generated from field: repeated string skins = 2;
     */
    skins: string[];
    /**
     * The animations to bake. Empty for all. For pose text, the name to give its one clip.
     *
     * @generated from field: repeated string animations = 3;
     */
    animations: string[];
    /**
     * Keeps the vertices of meshes and masks in every frame, which makes frames much larger.
     *
     * @generated from field: bool vertices = 4;
     */
    vertices: boolean;
    /**
     * Plays each clip in a loop for at least this many seconds before frame 0, so that its physics
     * has settled and the loop closes. 0 starts at rest.
     *
     * @generated from field: double physics_warmup = 5;
     */
    physicsWarmup: number;
    /**
     * The number in frame 0's name: 1 for sheets that count from 1.
     *
     * @generated from field: uint32 first_frame_number = 6;
     */
    firstFrameNumber: number;
    /**
     * Whether the images have premultiplied alpha. Absent decides for each page, from its atlas and
     * its pixels.
     *
     * @generated from field: optional bool premultiplied_alpha = 7;
     */
    premultipliedAlpha?: boolean | undefined;
    /**
     * Bakes what SpawnOptions.pieces needs: vertices, what masks cut, and opaque outlines. Without
     * it, a server bakes them when they are first asked for.
     *
     * @generated from field: bool pieces = 8;
     */
    pieces: boolean;
    /**
     * Leaves a missing image blank, with a warning, instead of failing the bake.
     *
     * @generated from field: bool allow_missing_images = 9;
     */
    allowMissingImages: boolean;
    /**
     * Which armature of a DragonBones file to bake. Empty for its main one.
     *
     * @generated from field: string armature = 10;
     */
    armature: string;
    /**
     * Absent leaves the body as it was drawn.
     *
     * @generated from field: posekiln.v1.Shaping shaping = 11;
     */
    shaping?: Shaping | undefined;
    /**
     * Corrects the limbs that are worked out with the pieces.
     *
     * @generated from field: posekiln.v1.LimbOptions limbs = 12;
     */
    limbs?: LimbOptions | undefined;
    /**
     * How every image is sampled. Absent follows each atlas page.
     *
     * @generated from field: posekiln.v1.TextureFilter filter = 30;
     */
    filter: TextureFilter;
};
/**
 * Describes the message posekiln.v1.BakeOptions.
 * Use `create(BakeOptionsSchema)` to create a new message.
 */
declare const BakeOptionsSchema: GenMessage$1<BakeOptions>;
/**
 * A body's blend shapes, each at one value. A wardrobe makes this from a character.
 *
 * @generated from message posekiln.v1.Shaping
 */
type Shaping = Message<"posekiln.v1.Shaping"> & {
    /**
     * Several can name one bone: their offsets add up, and their factors multiply.
     *
     * @generated from field: repeated posekiln.v1.BoneChange bones = 1;
     */
    bones: BoneChange[];
    /**
     * Each animation is held at one time and applied under every clip, and is not baked as a clip.
     * Its bone and deform keys add to the clip's. Its colours, attachments and constraint mixes apply
     * where the clip has no key.
     *
     * @generated from field: repeated posekiln.v1.ShapeSetting animations = 2;
     */
    animations: ShapeSetting[];
    /**
     * Spine 4.3 sliders. Each then ignores its bone, and the clips' keys for its time.
     *
     * @generated from field: repeated posekiln.v1.ShapeSetting sliders = 3;
     */
    sliders: ShapeSetting[];
};
/**
 * Describes the message posekiln.v1.Shaping.
 * Use `create(ShapingSchema)` to create a new message.
 */
declare const ShapingSchema: GenMessage$1<Shaping>;
/**
 * A change to one bone's setup pose, which every clip then starts from.
 *
 * @generated from message posekiln.v1.BoneChange
 */
type BoneChange = Message<"posekiln.v1.BoneChange"> & {
    /**
     * The bone's name.
     *
     * @generated from field: string bone = 1;
     */
    bone: string;
    /**
     * Added, in the units of its parent's space.
     *
     * @generated from field: double x = 2;
     */
    x: number;
    /**
     * See x.
     *
     * @generated from field: double y = 3;
     */
    y: number;
    /**
     * Added, in degrees counter-clockwise.
     *
     * @generated from field: double rotation = 4;
     */
    rotation: number;
    /**
     * Multiplies its scale. Absent for 1.
     *
     * @generated from field: optional double scale_x = 5;
     */
    scaleX?: number | undefined;
    /**
     * See scale_x.
     *
     * @generated from field: optional double scale_y = 6;
     */
    scaleY?: number | undefined;
};
/**
 * Describes the message posekiln.v1.BoneChange.
 * Use `create(BoneChangeSchema)` to create a new message.
 */
declare const BoneChangeSchema: GenMessage$1<BoneChange>;
/**
 * A moment of an animation or a slider.
 *
 * @generated from message posekiln.v1.ShapeSetting
 */
type ShapeSetting = Message<"posekiln.v1.ShapeSetting"> & {
    /**
     * Its name in the editor.
     *
     * @generated from field: string name = 1;
     */
    name: string;
    /**
     * From 0 at its start to 1 at its end.
     *
     * @generated from field: double position = 2;
     */
    position: number;
};
/**
 * Describes the message posekiln.v1.ShapeSetting.
 * Use `create(ShapeSettingSchema)` to create a new message.
 */
declare const ShapeSettingSchema: GenMessage$1<ShapeSetting>;
/**
 * Asks for a bake.
 *
 * @generated from message posekiln.v1.SubmitBakeRequest
 */
type SubmitBakeRequest = Message<"posekiln.v1.SubmitBakeRequest"> & {
    /**
     * The name to publish the rig under: any text of 1 to 256 bytes.
     *
     * @generated from field: string rig = 1;
     */
    rig: string;
    /**
     * The skeleton first. Then, for part images and colliders, its atlas with its pages, or its
     * loose images. At most 20,000.
     *
     * @generated from field: repeated posekiln.v1.SourceFile files = 2;
     */
    files: SourceFile[];
    /**
     * Absent for the defaults.
     *
     * @generated from field: posekiln.v1.BakeOptions options = 3;
     */
    options?: BakeOptions | undefined;
    /**
     * Makes a new revision even when nothing has changed.
     *
     * @generated from field: bool force = 4;
     */
    force: boolean;
    /**
     * Leaves the live revision as it is. The new one can be read only by its number and with a scope,
     * until RevisionService.PromoteRig. It replaces any that was staged before.
     *
     * @generated from field: bool stage = 5;
     */
    stage: boolean;
    /**
     * Fails the job with BAKE_HAS_LOSSES if it would have any BakeJob.losses.
     *
     * @generated from field: bool refuse_losses = 6;
     */
    refuseLosses: boolean;
    /**
     * The live revision that you planned against, or 0 for none. If another is live, now or when the
     * bake is done, the call or its job fails with BAKE_SUPERSEDED. Absent for no such check.
     *
     * @generated from field: optional uint64 expected_live_revision = 7;
     */
    expectedLiveRevision?: bigint | undefined;
};
/**
 * Describes the message posekiln.v1.SubmitBakeRequest.
 * Use `create(SubmitBakeRequestSchema)` to create a new message.
 */
declare const SubmitBakeRequestSchema: GenMessage$1<SubmitBakeRequest>;
/**
 * The queued job.
 *
 * @generated from message posekiln.v1.SubmitBakeResponse
 */
type SubmitBakeResponse = Message<"posekiln.v1.SubmitBakeResponse"> & {
    /**
     * It has already succeeded when nothing changed.
     *
     * @generated from field: posekiln.v1.BakeJob job = 1;
     */
    job?: BakeJob | undefined;
};
/**
 * Describes the message posekiln.v1.SubmitBakeResponse.
 * Use `create(SubmitBakeResponseSchema)` to create a new message.
 */
declare const SubmitBakeResponseSchema: GenMessage$1<SubmitBakeResponse>;
/**
 * Asks for a job.
 *
 * @generated from message posekiln.v1.GetBakeRequest
 */
type GetBakeRequest = Message<"posekiln.v1.GetBakeRequest"> & {
    /**
     * BakeJob.id.
     *
     * @generated from field: string id = 1;
     */
    id: string;
};
/**
 * Describes the message posekiln.v1.GetBakeRequest.
 * Use `create(GetBakeRequestSchema)` to create a new message.
 */
declare const GetBakeRequestSchema: GenMessage$1<GetBakeRequest>;
/**
 * A job as it is now.
 *
 * @generated from message posekiln.v1.GetBakeResponse
 */
type GetBakeResponse = Message<"posekiln.v1.GetBakeResponse"> & {
    /**
     * The job.
     *
     * @generated from field: posekiln.v1.BakeJob job = 1;
     */
    job?: BakeJob | undefined;
};
/**
 * Describes the message posekiln.v1.GetBakeResponse.
 * Use `create(GetBakeResponseSchema)` to create a new message.
 */
declare const GetBakeResponseSchema: GenMessage$1<GetBakeResponse>;
/**
 * Asks to follow a job.
 *
 * @generated from message posekiln.v1.WatchBakeRequest
 */
type WatchBakeRequest = Message<"posekiln.v1.WatchBakeRequest"> & {
    /**
     * BakeJob.id.
     *
     * @generated from field: string id = 1;
     */
    id: string;
};
/**
 * Describes the message posekiln.v1.WatchBakeRequest.
 * Use `create(WatchBakeRequestSchema)` to create a new message.
 */
declare const WatchBakeRequestSchema: GenMessage$1<WatchBakeRequest>;
/**
 * A job after a change.
 *
 * @generated from message posekiln.v1.WatchBakeResponse
 */
type WatchBakeResponse = Message<"posekiln.v1.WatchBakeResponse"> & {
    /**
     * The job.
     *
     * @generated from field: posekiln.v1.BakeJob job = 1;
     */
    job?: BakeJob | undefined;
};
/**
 * Describes the message posekiln.v1.WatchBakeResponse.
 * Use `create(WatchBakeResponseSchema)` to create a new message.
 */
declare const WatchBakeResponseSchema: GenMessage$1<WatchBakeResponse>;
/**
 * One bake, from its submission to its end.
 *
 * @generated from message posekiln.v1.BakeJob
 */
type BakeJob = Message<"posekiln.v1.BakeJob"> & {
    /**
     * Names the job in GetBake and WatchBake.
     *
     * @generated from field: string id = 1;
     */
    id: string;
    /**
     * The rig that it publishes.
     *
     * @generated from field: string rig = 2;
     */
    rig: string;
    /**
     * How far it has come.
     *
     * @generated from field: posekiln.v1.BakeState state = 3;
     */
    state: BakeState;
    /**
     * The share of frames stored, 0 to 1.
     *
     * @generated from field: float progress = 4;
     */
    progress: number;
    /**
     * Why it failed. Present only in BAKE_STATE_FAILED.
     *
     * @generated from field: posekiln.v1.Error error = 5;
     */
    error?: Error$1 | undefined;
    /**
     * The revision that holds the result. 0 until the job has succeeded.
     *
     * @generated from field: uint64 revision = 6;
     */
    revision: bigint;
    /**
     * True when that revision was already there: the skeleton, the options and the images of all its
     * skins are the same, however an atlas packs them.
     *
     * @generated from field: bool unchanged = 7;
     */
    unchanged: boolean;
    /**
     * Problems that did not stop the bake.
     *
     * @generated from field: repeated string warnings = 8;
     */
    warnings: string[];
    /**
     * How often a worker has begun it. Above 1, an earlier worker died.
     *
     * @generated from field: uint32 attempts = 9;
     */
    attempts: number;
    /**
     * When it was submitted.
     *
     * @generated from field: google.protobuf.Timestamp create_time = 10;
     */
    createTime?: Timestamp | undefined;
    /**
     * What the previous live revision has and this one lacks, one phrase for each: clips, frames,
     * boxes, sockets, images, and what the wardrobe uses. After 50, one last entry counts the rest.
     * `warnings` repeats them.
     *
     * @generated from field: repeated string losses = 11;
     */
    losses: string[];
    /**
     * True when the job staged its revision, and did not publish it.
     *
     * @generated from field: bool staged = 12;
     */
    staged: boolean;
};
/**
 * Describes the message posekiln.v1.BakeJob.
 * Use `create(BakeJobSchema)` to create a new message.
 */
declare const BakeJobSchema: GenMessage$1<BakeJob>;
/**
 * Asks what baking a skeleton would give.
 *
 * @generated from message posekiln.v1.PlanBakeRequest
 */
type PlanBakeRequest = Message<"posekiln.v1.PlanBakeRequest"> & {
    /**
     * As in SubmitBakeRequest.
     *
     * @generated from field: string rig = 1;
     */
    rig: string;
    /**
     * The skeleton first, then the files to search for its images, each named by its path in the
     * folder that holds them all. Only the skeleton and the atlases need their data. At most 20,000.
     *
     * @generated from field: repeated posekiln.v1.SourceFile files = 2;
     */
    files: SourceFile[];
    /**
     * Absent for those of the rig's live revision, or for the defaults if it has none.
     *
     * @generated from field: posekiln.v1.BakeOptions options = 3;
     */
    options?: BakeOptions | undefined;
    /**
     * The paths of the atlases to take, or of folders to search. Empty searches all. At most 1,000.
     *
     * @generated from field: repeated string atlases = 4;
     */
    atlases: string[];
    /**
     * Plans a bake of the poses alone.
     *
     * @generated from field: bool no_images = 5;
     */
    noImages: boolean;
};
/**
 * Describes the message posekiln.v1.PlanBakeRequest.
 * Use `create(PlanBakeRequestSchema)` to create a new message.
 */
declare const PlanBakeRequestSchema: GenMessage$1<PlanBakeRequest>;
/**
 * What a bake would give.
 *
 * @generated from message posekiln.v1.PlanBakeResponse
 */
type PlanBakeResponse = Message<"posekiln.v1.PlanBakeResponse"> & {
    /**
     * A fault in the files or the options is its `error`, and does not fail the call.
     *
     * @generated from field: posekiln.v1.BakePlan plan = 1;
     */
    plan?: BakePlan | undefined;
};
/**
 * Describes the message posekiln.v1.PlanBakeResponse.
 * Use `create(PlanBakeResponseSchema)` to create a new message.
 */
declare const PlanBakeResponseSchema: GenMessage$1<PlanBakeResponse>;
/**
 * A bake that has not happened. No image was read, so a damaged one can still fail it.
 *
 * @generated from message posekiln.v1.BakePlan
 */
type BakePlan = Message<"posekiln.v1.BakePlan"> & {
    /**
     * For SubmitBakeRequest.options.
     *
     * @generated from field: posekiln.v1.BakeOptions options = 1;
     */
    options?: BakeOptions | undefined;
    /**
     * For SubmitBakeRequest.files, in order.
     *
     * @generated from field: repeated posekiln.v1.PlannedFile files = 2;
     */
    files: PlannedFile[];
    /**
     * The result, without parts and bones. Absent if the skeleton or the options were refused.
     *
     * @generated from field: posekiln.v1.Rig rig = 3;
     */
    rig?: Rig | undefined;
    /**
     * The revision that it would replace, without parts and bones. Absent for a new rig.
     *
     * @generated from field: posekiln.v1.Rig live = 4;
     */
    live?: Rig | undefined;
    /**
     * As BakeJob.losses would be. Empty with an error.
     *
     * @generated from field: repeated string losses = 5;
     */
    losses: string[];
    /**
     * Why the bake would fail. Absent if it would not.
     *
     * @generated from field: posekiln.v1.Error error = 6;
     */
    error?: Error$1 | undefined;
    /**
     * What BakeOptions.skins can name.
     *
     * @generated from field: repeated string skins = 7;
     */
    skins: string[];
    /**
     * What BakeOptions.animations can name.
     *
     * @generated from field: repeated string animations = 8;
     */
    animations: string[];
    /**
     * What BakeOptions.armature can name, starting with the planned one. Empty unless DragonBones.
     *
     * @generated from field: repeated string armatures = 9;
     */
    armatures: string[];
};
/**
 * Describes the message posekiln.v1.BakePlan.
 * Use `create(BakePlanSchema)` to create a new message.
 */
declare const BakePlanSchema: GenMessage$1<BakePlan>;
/**
 * One file to upload.
 *
 * @generated from message posekiln.v1.PlannedFile
 */
type PlannedFile = Message<"posekiln.v1.PlannedFile"> & {
    /**
     * Its name in PlanBakeRequest.files.
     *
     * @generated from field: string path = 1;
     */
    path: string;
    /**
     * The SourceFile.name to upload it under.
     *
     * @generated from field: string name = 2;
     */
    name: string;
    /**
     * False for the skeleton, a page or a loose image.
     *
     * @generated from field: bool is_atlas = 3;
     */
    isAtlas: boolean;
};
/**
 * Describes the message posekiln.v1.PlannedFile.
 * Use `create(PlannedFileSchema)` to create a new message.
 */
declare const PlannedFileSchema: GenMessage$1<PlannedFile>;
/**
 * How a variant, such as an outfit or a portrait's frame, differs from its rig. Servers queue it
 * for workers, and no call uses it. Fields that BakeOptions also has keep their numbers, as in
 * store format 1.
 *
 * @generated from message posekiln.v1.OutfitJob
 */
type OutfitJob = Message<"posekiln.v1.OutfitJob"> & {
    /**
     * In place of the rig's own.
     *
     * @generated from field: repeated string skins = 2;
     */
    skins: string[];
    /**
     * Adds vertices, if the rig has none.
     *
     * @generated from field: bool vertices = 4;
     */
    vertices: boolean;
    /**
     * Adds pieces, if the rig has none.
     *
     * @generated from field: bool pieces = 8;
     */
    pieces: boolean;
    /**
     * Absent keeps the rig's own.
     *
     * @generated from field: posekiln.v1.Shaping shaping = 11;
     */
    shaping?: Shaping | undefined;
    /**
     * Corrects the limbs that are worked out with the pieces.
     *
     * @generated from field: posekiln.v1.LimbOptions limbs = 12;
     */
    limbs?: LimbOptions | undefined;
    /**
     * Stores a pack and its pages, in place of frames and images.
     *
     * @generated from field: bool packed = 100;
     */
    packed: boolean;
    /**
     * Stores only one frame of this clip, as that clip's frame 0. Absent for all clips.
     *
     * @generated from field: optional string still_animation = 101;
     */
    stillAnimation?: string | undefined;
    /**
     * Which frame that is.
     *
     * @generated from field: uint32 still_frame = 102;
     */
    stillFrame: number;
    /**
     * With `packed`, the format that is wanted, so that a stored pack of an older one is not reused.
     *
     * @generated from field: uint32 pack_format = 103;
     */
    packFormat: number;
    /**
     * With `packed`, holds every skin, and `skins` are those worn at first.
     *
     * @generated from field: bool every_skin = 104;
     */
    everySkin: boolean;
    /**
     * With `every_skin`, an encoded Wardrobe with the bodies whose blend shapes the pack holds.
     *
     * @generated from field: bytes bodies = 105;
     */
    bodies: Uint8Array;
};
/**
 * Describes the message posekiln.v1.OutfitJob.
 * Use `create(OutfitJobSchema)` to create a new message.
 */
declare const OutfitJobSchema: GenMessage$1<OutfitJob>;
/**
 * The stages of a job.
 *
 * @generated from enum posekiln.v1.BakeState
 */
declare enum BakeState {
    /**
     * Never sent.
     *
     * @generated from enum value: BAKE_STATE_UNSPECIFIED = 0;
     */
    UNSPECIFIED = 0,
    /**
     * Waiting for a worker.
     *
     * @generated from enum value: BAKE_STATE_QUEUED = 1;
     */
    QUEUED = 1,
    /**
     * A worker has it. The rig's previous revision is still being served.
     *
     * @generated from enum value: BAKE_STATE_RUNNING = 2;
     */
    RUNNING = 2,
    /**
     * Published or staged. Final.
     *
     * @generated from enum value: BAKE_STATE_SUCCEEDED = 3;
     */
    SUCCEEDED = 3,
    /**
     * Nothing was published; see BakeJob.error. Final.
     *
     * @generated from enum value: BAKE_STATE_FAILED = 4;
     */
    FAILED = 4
}
/**
 * Describes the enum posekiln.v1.BakeState.
 */
declare const BakeStateSchema: GenEnum<BakeState>;
/**
 * Turns skeletal animations into rigs. Workers do the baking, so a bake is a job.
 *
 * @generated from service posekiln.v1.BakeService
 */
declare const BakeService: GenService<{
    /**
     * Queues a bake and returns at once.
     *
     * @generated from rpc posekiln.v1.BakeService.SubmitBake
     */
    submitBake: {
        methodKind: "unary";
        input: typeof SubmitBakeRequestSchema;
        output: typeof SubmitBakeResponseSchema;
    };
    /**
     * Returns a job as it is now. Finished jobs are kept for a day.
     *
     * @generated from rpc posekiln.v1.BakeService.GetBake
     */
    getBake: {
        methodKind: "unary";
        input: typeof GetBakeRequestSchema;
        output: typeof GetBakeResponseSchema;
    };
    /**
     * Sends a job now and whenever it changes, and ends when it has finished.
     *
     * @generated from rpc posekiln.v1.BakeService.WatchBake
     */
    watchBake: {
        methodKind: "server_streaming";
        input: typeof WatchBakeRequestSchema;
        output: typeof WatchBakeResponseSchema;
    };
    /**
     * Says what a bake would give and which files it needs, and changes no rig. It waits for a worker.
     *
     * @generated from rpc posekiln.v1.BakeService.PlanBake
     */
    planBake: {
        methodKind: "unary";
        input: typeof PlanBakeRequestSchema;
        output: typeof PlanBakeResponseSchema;
    };
}>;

/**
 * Describes the file posekiln/v1/character.proto.
 */
declare const file_posekiln_v1_character: GenFile;
/**
 * What a character creator saves. Encoded, it takes at most 256 KiB.
 *
 * @generated from message posekiln.v1.Character
 */
type Character = Message<"posekiln.v1.Character"> & {
    /**
     * The player: any text of 1 to 256 bytes. With auth on, the subject of their token.
     *
     * @generated from field: string owner = 1;
     */
    owner: string;
    /**
     * Which of the owner's characters: any text of 1 to 256 bytes.
     *
     * @generated from field: string id = 2;
     */
    id: string;
    /**
     * Required, unless there is a body.
     *
     * @generated from field: posekiln.v1.Gender gender = 3;
     */
    gender: Gender;
    /**
     * In the game's own unit; finite and not negative. Absent stays absent.
     *
     * @generated from field: optional float height = 4;
     */
    height?: number | undefined;
    /**
     * Required. Hexadecimal RRGGBB or RRGGBBAA, with no "#".
     *
     * @generated from field: string skin_color = 5;
     */
    skinColor: string;
    /**
     * What it wears, in the order given. At most 1,000.
     *
     * @generated from field: repeated posekiln.v1.CharacterItem items = 6;
     */
    items: CharacterItem[];
    /**
     * Its sliders, in the order given. At most 4,000.
     *
     * @generated from field: repeated posekiln.v1.Blendshape blendshapes = 7;
     */
    blendshapes: Blendshape[];
    /**
     * Names this one saved state, and no other, ever. Send it back to save over that state; leave it
     * empty to create.
     *
     * @generated from field: string etag = 8;
     */
    etag: string;
    /**
     * The name that players see. At most 256 characters.
     *
     * @generated from field: string display_name = 9;
     */
    displayName: string;
    /**
     * Lets other players load and list it. Its history stays private.
     *
     * @generated from field: bool public = 10;
     */
    public: boolean;
    /**
     * The game's own keys, as the text of one JSON object, or empty. It is never turned into
     * numbers, so 64-bit ids stay whole. It cannot repeat a key of legacy JSON, such as "height".
     *
     * @generated from field: string extra_json = 11;
     */
    extraJson: string;
    /**
     * 1 when created, and one more with each save. Set by the server.
     *
     * @generated from field: uint64 revision = 12;
     */
    revision: bigint;
    /**
     * When it was created. Set by the server.
     *
     * @generated from field: google.protobuf.Timestamp create_time = 13;
     */
    createTime?: Timestamp | undefined;
    /**
     * When this revision was saved. Set by the server.
     *
     * @generated from field: google.protobuf.Timestamp update_time = 14;
     */
    updateTime?: Timestamp | undefined;
    /**
     * When it was deleted. Set by the server: on a deleted character, and in a history on a
     * revision that was deleted.
     *
     * @generated from field: google.protobuf.Timestamp delete_time = 15;
     */
    deleteTime?: Timestamp | undefined;
    /**
     * Until when the delete can be undone. Set by the server, together with delete_time.
     *
     * @generated from field: google.protobuf.Timestamp expire_time = 16;
     */
    expireTime?: Timestamp | undefined;
    /**
     * Which of the wardrobe's bodies it has: at most 256 characters. Empty for the one that is named
     * after its gender. A key "body" in extra_json is the game's own, and has no effect.
     *
     * @generated from field: string body = 17;
     */
    body: string;
    /**
     * The revision that RestoreCharacter made this one from, else 0. Set by the server.
     *
     * @generated from field: uint64 restored_from = 18;
     */
    restoredFrom: bigint;
};
/**
 * Describes the message posekiln.v1.Character.
 * Use `create(CharacterSchema)` to create a new message.
 */
declare const CharacterSchema: GenMessage$1<Character>;
/**
 * One thing that a character wears.
 *
 * @generated from message posekiln.v1.CharacterItem
 */
type CharacterItem = Message<"posekiln.v1.CharacterItem"> & {
    /**
     * The game's name for it: 1 to 256 characters.
     *
     * @generated from field: string sku = 1;
     */
    sku: string;
    /**
     * Hexadecimal RRGGBB or RRGGBBAA, with no "#". Absent or empty for the item's own colours.
     * On an item with colour channels it sets the first, unless `colors` does.
     *
     * @generated from field: optional string color = 2;
     */
    color?: string | undefined;
    /**
     * The game's own keys on this item. See Character.extra_json.
     *
     * @generated from field: string extra_json = 3;
     */
    extraJson: string;
    /**
     * A colour like `color` for each of the item's channels, by name. At most 32.
     *
     * @generated from field: map<string, string> colors = 4;
     */
    colors: {
        [key: string]: string;
    };
};
/**
 * Describes the message posekiln.v1.CharacterItem.
 * Use `create(CharacterItemSchema)` to create a new message.
 */
declare const CharacterItemSchema: GenMessage$1<CharacterItem>;
/**
 * One slider of a character creator.
 *
 * @generated from message posekiln.v1.Blendshape
 */
type Blendshape = Message<"posekiln.v1.Blendshape"> & {
    /**
     * The game's name for it: 1 to 256 characters.
     *
     * @generated from field: string name = 1;
     */
    name: string;
    /**
     * Any finite number, unless the wardrobe gives the shape a range.
     *
     * @generated from field: float value = 2;
     */
    value: number;
    /**
     * The game's own keys on this blend shape. See Character.extra_json.
     *
     * @generated from field: string extra_json = 3;
     */
    extraJson: string;
};
/**
 * Describes the message posekiln.v1.Blendshape.
 * Use `create(BlendshapeSchema)` to create a new message.
 */
declare const BlendshapeSchema: GenMessage$1<Blendshape>;
/**
 * Which body a character has, unless it names one.
 *
 * @generated from enum posekiln.v1.Gender
 */
declare enum Gender {
    /**
     * Refused in a save, unless the character has a body.
     *
     * @generated from enum value: GENDER_UNSPECIFIED = 0;
     */
    UNSPECIFIED = 0,
    /**
     * "male" in legacy JSON.
     *
     * @generated from enum value: GENDER_MALE = 1;
     */
    MALE = 1,
    /**
     * "female" in legacy JSON.
     *
     * @generated from enum value: GENDER_FEMALE = 2;
     */
    FEMALE = 2
}
/**
 * Describes the enum posekiln.v1.Gender.
 */
declare const GenderSchema: GenEnum<Gender>;

/**
 * Describes the file posekiln/v1/frame.proto.
 */
declare const file_posekiln_v1_frame: GenFile;
/**
 * Where every part of a rig is on one frame of one clip.
 *
 * The space is the skeleton's: skeleton units, x right, y up, degrees counter-clockwise.
 * The fields from `parts` to `color` are columns of equal length. Row i of each describes the
 * same part, and rows run in draw order, back to front.
 *
 * @generated from message posekiln.v1.FramePose
 */
type FramePose = Message<"posekiln.v1.FramePose"> & {
    /**
     * The frame's place in its clip, from 0.
     *
     * @generated from field: uint32 index = 1;
     */
    index: number;
    /**
     * Seconds from the clip's start: index / fps.
     *
     * @generated from field: float time = 2;
     */
    time: number;
    /**
     * The sprite's name on a sheet, such as "run_07".
     *
     * @generated from field: string name = 3;
     */
    name: string;
    /**
     * Indexes into Rig.parts of the same revision.
     *
     * @generated from field: repeated uint32 parts = 4;
     */
    parts: number[];
    /**
     * The slot's place in this frame's draw order, from 0 at the back. Empty slots are counted.
     *
     * @generated from field: repeated uint32 draw_order = 5;
     */
    drawOrder: number[];
    /**
     * The part's origin. For a mesh, box or mask it is the mean of the vertices.
     *
     * @generated from field: repeated float x = 6;
     */
    x: number[];
    /**
     * See x.
     *
     * @generated from field: repeated float y = 7;
     */
    y: number[];
    /**
     * The direction of the part's x axis, in (-180, 180].
     *
     * @generated from field: repeated float rotation = 8;
     */
    rotation: number[];
    /**
     * The length of the part's x axis. Never negative.
     *
     * @generated from field: repeated float scale_x = 9;
     */
    scaleX: number[];
    /**
     * The length of the part's y axis. Negative for a mirrored part.
     *
     * @generated from field: repeated float scale_y = 10;
     */
    scaleY: number[];
    /**
     * The y axis points at rotation + 90 + shear. Within [-90, 90].
     *
     * @generated from field: repeated float shear = 11;
     */
    shear: number[];
    /**
     * Slot colour times attachment colour, as 0xRRGGBBAA. Alpha is not premultiplied.
     *
     * @generated from field: repeated fixed32 color = 12;
     */
    color: number[];
    /**
     * The dark half of a two-colour tint, as 0x00RRGGBB; black changes nothing.
     * One more column, or empty when the rig has no such tint.
     *
     * @generated from field: repeated fixed32 dark_color = 13;
     */
    darkColor: number[];
    /**
     * Which of Part.sequence is showing; 0 for a part without one.
     * One more column, or empty when the rig has no sequence.
     *
     * @generated from field: repeated uint32 sequence_index = 14;
     */
    sequenceIndex: number[];
    /**
     * x0, y0, x1, y1, ... of each row in turn. A row owns Part.vertex_count pairs, often none.
     *
     * @generated from field: repeated float vertices = 15;
     */
    vertices: number[];
    /**
     * The events after the previous frame's time, up to and including this frame's. A clip's last
     * frame also has those between its time and the clip's end.
     *
     * @generated from field: repeated posekiln.v1.Event events = 16;
     */
    events: Event[];
    /**
     * For each row that is a mask, in turn: the draw_order of the last slot that it covers. That is
     * the very front when its end slot is unset, or is not in front of it.
     *
     * @generated from field: repeated uint32 clip_ends = 17;
     */
    clipEnds: number[];
    /**
     * The rows of which a mask hides some or all, in order. Empty unless Rig.has_pieces.
     *
     * @generated from field: repeated posekiln.v1.Cut cuts = 18;
     */
    cuts: Cut[];
    /**
     * For each of Rig.bones, six numbers: the x and y of its x axis, of its y axis and of its origin.
     * Empty unless Rig.has_pieces.
     *
     * @generated from field: repeated float bones = 19;
     */
    bones: number[];
};
/**
 * Describes the message posekiln.v1.FramePose.
 * Use `create(FramePoseSchema)` to create a new message.
 */
declare const FramePoseSchema: GenMessage$1<FramePose>;
/**
 * What a clipping mask leaves of one region or mesh on one frame.
 *
 * A pin is three numbers, t, b and c, that fix a point to a part however it bends. With A, B and C
 * as the corners of the part's triangle t, it is A + (B - A) * b / 65536 + (C - A) * c / 65536,
 * for positions and for uvs alike.
 *
 * @generated from message posekiln.v1.Cut
 */
type Cut = Message<"posekiln.v1.Cut"> & {
    /**
     * Which of the frame's rows.
     *
     * @generated from field: uint32 row = 1;
     */
    row: number;
    /**
     * A pin for each new vertex. They are numbered after the part's own vertices.
     *
     * @generated from field: repeated sint32 pins = 2;
     */
    pins: number[];
    /**
     * Three vertex indexes each, in place of Part.triangles. Empty when nothing is left.
     *
     * @generated from field: repeated uint32 triangles = 3;
     */
    triangles: number[];
    /**
     * Pins round what is left of the opaque pixels, in place of Part.outline.
     *
     * @generated from field: repeated sint32 outline = 4;
     */
    outline: number[];
};
/**
 * Describes the message posekiln.v1.Cut.
 * Use `create(CutSchema)` to create a new message.
 */
declare const CutSchema: GenMessage$1<Cut>;
/**
 * A moment that the animator marked, such as a footstep.
 *
 * @generated from message posekiln.v1.Event
 */
type Event = Message<"posekiln.v1.Event"> & {
    /**
     * The event's name in the editor.
     *
     * @generated from field: string name = 1;
     */
    name: string;
    /**
     * Seconds from the clip's start. It can lie before its frame's time, or after a last frame's.
     *
     * @generated from field: float time = 2;
     */
    time: number;
    /**
     * The key's integer payload, else the event's default.
     *
     * @generated from field: sint32 int_value = 3;
     */
    intValue: number;
    /**
     * The key's number payload, else the event's default.
     *
     * @generated from field: float float_value = 4;
     */
    floatValue: number;
    /**
     * The key's text payload, else the event's default.
     *
     * @generated from field: string string_value = 5;
     */
    stringValue: string;
    /**
     * The sound's path in the editor's audio folder. Empty for a silent event.
     *
     * @generated from field: string audio = 6;
     */
    audio: string;
    /**
     * The sound's volume, 0 to 1. Without audio it means nothing.
     *
     * @generated from field: float volume = 7;
     */
    volume: number;
    /**
     * The sound's balance, -1 (left) to 1 (right).
     *
     * @generated from field: float balance = 8;
     */
    balance: number;
};
/**
 * Describes the message posekiln.v1.Event.
 * Use `create(EventSchema)` to create a new message.
 */
declare const EventSchema: GenMessage$1<Event>;

/**
 * Describes the file posekiln/v1/spawn.proto.
 */
declare const file_posekiln_v1_spawn: GenFile;
/**
 * Puts a frame into the game's world: flip, scale and rotate about the skeleton's origin, divide
 * positions by pixels_per_unit, apply y_down, then add x and y. Every number must be finite.
 *
 * @generated from message posekiln.v1.Placement
 */
type Placement = Message<"posekiln.v1.Placement"> & {
    /**
     * Where the skeleton's origin goes, in world units.
     *
     * @generated from field: float x = 1;
     */
    x: number;
    /**
     * See x.
     *
     * @generated from field: float y = 2;
     */
    y: number;
    /**
     * The depth of draw order 0.
     *
     * @generated from field: float z = 3;
     */
    z: number;
    /**
     * Degrees counter-clockwise as seen on screen, with or without y_down.
     *
     * @generated from field: float rotation = 4;
     */
    rotation: number;
    /**
     * Multiplies positions and the parts' scales. Above 0; 1 when absent. To mirror, use a flip.
     *
     * @generated from field: optional float scale = 5;
     */
    scale?: number | undefined;
    /**
     * Mirrors left and right, for a character that faces the other way.
     *
     * @generated from field: bool flip_x = 6;
     */
    flipX: boolean;
    /**
     * Mirrors top and bottom.
     *
     * @generated from field: bool flip_y = 7;
     */
    flipY: boolean;
    /**
     * Skeleton units in a world unit. It leaves the parts' scales alone. Above 0; 1 when absent.
     *
     * @generated from field: optional float pixels_per_unit = 8;
     */
    pixelsPerUnit?: number | undefined;
    /**
     * A part's z is z + draw_order * z_step. -0.1 when absent; 0 is valid.
     *
     * @generated from field: optional float z_step = 9;
     */
    zStep?: number | undefined;
    /**
     * For Godot and canvases: negates y, rotation and shear before x and y are added.
     *
     * @generated from field: bool y_down = 10;
     */
    yDown: boolean;
};
/**
 * Describes the message posekiln.v1.Placement.
 * Use `create(PlacementSchema)` to create a new message.
 */
declare const PlacementSchema: GenMessage$1<Placement>;
/**
 * What a spawn holds. By default: every region and mesh whose alpha is not 0.
 *
 * @generated from message posekiln.v1.SpawnOptions
 */
type SpawnOptions = Message<"posekiln.v1.SpawnOptions"> & {
    /**
     * Adds the bounding boxes, with their vertices.
     *
     * @generated from field: bool boxes = 1;
     */
    boxes: boolean;
    /**
     * Adds the points.
     *
     * @generated from field: bool points = 2;
     */
    points: boolean;
    /**
     * Gives each part the velocity that it has between the neighbouring frames.
     *
     * @generated from field: bool velocities = 3;
     */
    velocities: boolean;
    /**
     * Gives meshes their vertices. The rig must have been baked with them.
     *
     * @generated from field: bool vertices = 4;
     */
    vertices: boolean;
    /**
     * Keeps only the parts on this bone and its descendants. Empty keeps all. With pieces, it keeps
     * the share of each weighted mesh that those bones carry.
     *
     * @generated from field: string bone = 5;
     */
    bone: string;
    /**
     * Gives each region and mesh its piece, and leaves out those that a mask hides entirely.
     *
     * @generated from field: bool pieces = 6;
     */
    pieces: boolean;
    /**
     * Leaves out the regions and meshes, for a backend that wants only boxes or points.
     *
     * @generated from field: bool no_images = 7;
     */
    noImages: boolean;
    /**
     * Adds SpawnData.limbs and joints, and implies pieces. A mesh that spans several limbs is listed
     * once for each, with that limb's share as its piece.
     *
     * @generated from field: bool limbs = 8;
     */
    limbs: boolean;
    /**
     * Splits the pieces along this line, and implies pieces. SpawnData.limbs is then the two sides.
     *
     * @generated from field: posekiln.v1.Line cut = 9;
     */
    cut?: Line | undefined;
};
/**
 * Describes the message posekiln.v1.SpawnOptions.
 * Use `create(SpawnOptionsSchema)` to create a new message.
 */
declare const SpawnOptionsSchema: GenMessage$1<SpawnOptions>;
/**
 * The infinite line through two different points, in world units.
 *
 * @generated from message posekiln.v1.Line
 */
type Line = Message<"posekiln.v1.Line"> & {
    /**
     * One point.
     *
     * @generated from field: posekiln.v1.Vector from = 1;
     */
    from?: Vector | undefined;
    /**
     * The other.
     *
     * @generated from field: posekiln.v1.Vector to = 2;
     */
    to?: Vector | undefined;
};
/**
 * Describes the message posekiln.v1.Line.
 * Use `create(LineSchema)` to create a new message.
 */
declare const LineSchema: GenMessage$1<Line>;
/**
 * One frame, placed in the game's world and ready to instantiate.
 *
 * @generated from message posekiln.v1.SpawnData
 */
type SpawnData = Message<"posekiln.v1.SpawnData"> & {
    /**
     * The rig's revision, whose part table SpawnPart.part_index refers to.
     *
     * @generated from field: uint64 revision = 1;
     */
    revision: bigint;
    /**
     * The clip.
     *
     * @generated from field: string animation = 2;
     */
    animation: string;
    /**
     * The frame's index in the clip.
     *
     * @generated from field: uint32 frame = 3;
     */
    frame: number;
    /**
     * Back to front.
     *
     * @generated from field: repeated posekiln.v1.SpawnPart parts = 4;
     */
    parts: SpawnPart[];
    /**
     * The frame's events.
     *
     * @generated from field: repeated posekiln.v1.Event events = 5;
     */
    events: Event[];
    /**
     * What was left out and why, such as an item that the wardrobe no longer has.
     *
     * @generated from field: repeated string warnings = 6;
     */
    warnings: string[];
    /**
     * With SpawnOptions.limbs, a body for each limb that shows, parents first. With SpawnOptions.cut,
     * a body for each side of the line.
     *
     * @generated from field: repeated posekiln.v1.Body limbs = 7;
     */
    limbs: Body$1[];
    /**
     * With SpawnOptions.limbs and no cut, a joint for each of `limbs` but the first.
     *
     * @generated from field: repeated posekiln.v1.Joint joints = 8;
     */
    joints: Joint$1[];
    /**
     * Where the figure was cut: by SpawnOptions.cut, or by SpawnOptions.bone with limbs.
     *
     * @generated from field: posekiln.v1.CutSite cut = 9;
     */
    cut?: CutSite$1 | undefined;
};
/**
 * Describes the message posekiln.v1.SpawnData.
 * Use `create(SpawnDataSchema)` to create a new message.
 */
declare const SpawnDataSchema: GenMessage$1<SpawnData>;
/**
 * Pieces that move as one rigid body. It starts with an angle of 0.
 *
 * @generated from message posekiln.v1.Body
 */
type Body$1 = Message<"posekiln.v1.Body"> & {
    /**
     * The name of the limb's bone. For a side of a cut or a loose piece, the slot of its largest part.
     *
     * @generated from field: string name = 1;
     */
    name: string;
    /**
     * Indexes into SpawnData.parts, back to front.
     *
     * @generated from field: repeated uint32 parts = 2;
     */
    parts: number[];
    /**
     * The largest of those parts, as an index into SpawnData.parts.
     *
     * @generated from field: uint32 part = 3;
     */
    part: number;
    /**
     * The centre of mass, in world units.
     *
     * @generated from field: float x = 4;
     */
    x: number;
    /**
     * See x.
     *
     * @generated from field: float y = 5;
     */
    y: number;
    /**
     * x0, y0, x1, y1, ... measured from the centre: a convex polygon of 3 to 8 corners. It always
     * turns from +x towards +y.
     *
     * @generated from field: repeated float collider = 6;
     */
    collider: number[];
    /**
     * The collider's area in square world units, from which a game can give the body a mass.
     *
     * @generated from field: float area = 7;
     */
    area: number;
    /**
     * Of the centre, in world units a second. Present only with SpawnOptions.velocities.
     *
     * @generated from field: posekiln.v1.Vector velocity = 8;
     */
    velocity?: Vector | undefined;
    /**
     * Radians a second, from +x towards +y. 0 without SpawnOptions.velocities.
     *
     * @generated from field: float angular_velocity = 9;
     */
    angularVelocity: number;
    /**
     * Index into Rig.limbs. Absent for a side of a cut and for a loose piece.
     *
     * @generated from field: optional uint32 limb = 10;
     */
    limb?: number | undefined;
};
/**
 * Describes the message posekiln.v1.Body.
 * Use `create(BodySchema)` to create a new message.
 */
declare const BodySchema: GenMessage$1<Body$1>;
/**
 * A hinge between two bodies.
 *
 * @generated from message posekiln.v1.Joint
 */
type Joint$1 = Message<"posekiln.v1.Joint"> & {
    /**
     * Index into SpawnData.limbs.
     *
     * @generated from field: uint32 child = 1;
     */
    child: number;
    /**
     * Index into SpawnData.limbs, lower than child.
     *
     * @generated from field: uint32 parent = 2;
     */
    parent: number;
    /**
     * World units.
     *
     * @generated from field: float x = 3;
     */
    x: number;
    /**
     * World units.
     *
     * @generated from field: float y = 4;
     */
    y: number;
    /**
     * How far the child may turn against the parent from this pose, in radians from +x towards +y.
     * At most 0.
     *
     * @generated from field: float min_angle = 5;
     */
    minAngle: number;
    /**
     * At least 0.
     *
     * @generated from field: float max_angle = 6;
     */
    maxAngle: number;
};
/**
 * Describes the message posekiln.v1.Joint.
 * Use `create(JointSchema)` to create a new message.
 */
declare const JointSchema: GenMessage$1<Joint$1>;
/**
 * Where a figure was severed or sliced, for a stump or a spray.
 *
 * @generated from message posekiln.v1.CutSite
 */
type CutSite$1 = Message<"posekiln.v1.CutSite"> & {
    /**
     * The severed bone's joint, or the middle of the slice. World units.
     *
     * @generated from field: float x = 1;
     */
    x: number;
    /**
     * See x.
     *
     * @generated from field: float y = 2;
     */
    y: number;
    /**
     * A unit vector: towards what was severed, or at right angles to the slice, into its first side.
     *
     * @generated from field: posekiln.v1.Vector direction = 3;
     */
    direction?: Vector | undefined;
    /**
     * How far the slice runs through the figure, in world units. 0 for a severed bone.
     *
     * @generated from field: float length = 4;
     */
    length: number;
};
/**
 * Describes the message posekiln.v1.CutSite.
 * Use `create(CutSiteSchema)` to create a new message.
 */
declare const CutSiteSchema: GenMessage$1<CutSite$1>;
/**
 * One part of a placed frame. Apply Part.transform to its image, then this.
 *
 * @generated from message posekiln.v1.SpawnPart
 */
type SpawnPart = Message<"posekiln.v1.SpawnPart"> & {
    /**
     * The slot's name.
     *
     * @generated from field: string slot = 1;
     */
    slot: string;
    /**
     * The attachment's name.
     *
     * @generated from field: string name = 2;
     */
    name: string;
    /**
     * World units.
     *
     * @generated from field: float x = 3;
     */
    x: number;
    /**
     * World units.
     *
     * @generated from field: float y = 4;
     */
    y: number;
    /**
     * Placement.z + draw_order * Placement.z_step.
     *
     * @generated from field: float z = 5;
     */
    z: number;
    /**
     * Degrees from +x towards +y, in (-180, 180]. For a mirrored part, see scale_y.
     *
     * @generated from field: float rotation = 6;
     */
    rotation: number;
    /**
     * Never negative.
     *
     * @generated from field: float scale_x = 7;
     */
    scaleX: number;
    /**
     * Negative for a mirrored part, whether the animation or the placement mirrors it.
     *
     * @generated from field: float scale_y = 8;
     */
    scaleY: number;
    /**
     * The y axis points at rotation + 90 + shear. Within [-90, 90].
     *
     * @generated from field: float shear = 9;
     */
    shear: number;
    /**
     * The slot's place in the frame's draw order, from 0 at the back. Empty slots are counted.
     *
     * @generated from field: uint32 draw_order = 10;
     */
    drawOrder: number;
    /**
     * RRGGBBAA.
     *
     * @generated from field: string color = 11;
     */
    color: string;
    /**
     * The atlas region to show. Empty for boxes and points.
     *
     * @generated from field: string image = 12;
     */
    image: string;
    /**
     * Index into Rig.parts.
     *
     * @generated from field: uint32 part_index = 13;
     */
    partIndex: number;
    /**
     * What it is.
     *
     * @generated from field: posekiln.v1.PartKind kind = 14;
     */
    kind: PartKind;
    /**
     * RRGGBB, the dark half of a two-colour tint. Empty when it is black, which changes nothing.
     *
     * @generated from field: string dark_color = 15;
     */
    darkColor: string;
    /**
     * x0, y0, x1, y1, ... in world units: always for a box, on request for a mesh.
     *
     * @generated from field: repeated float vertices = 16;
     */
    vertices: number[];
    /**
     * World units a second. Present only on request.
     *
     * @generated from field: posekiln.v1.Vector velocity = 17;
     */
    velocity?: Vector | undefined;
    /**
     * Degrees a second, in rotation's direction. 0 unless velocities were requested.
     *
     * @generated from field: float angular_velocity = 18;
     */
    angularVelocity: number;
    /**
     * The part as the frame really shows it. Present only on request, for regions and meshes.
     *
     * @generated from field: posekiln.v1.Piece piece = 19;
     */
    piece?: Piece | undefined;
    /**
     * With SpawnOptions.limbs or cut: this piece is not solid, so it should fade out.
     *
     * @generated from field: bool effect = 20;
     */
    effect: boolean;
};
/**
 * Describes the message posekiln.v1.SpawnPart.
 * Use `create(SpawnPartSchema)` to create a new message.
 */
declare const SpawnPartSchema: GenMessage$1<SpawnPart>;
/**
 * A region or mesh as textured triangles: bent, and cut by any mask. Drawn in order with their
 * parts' colours, a frame's pieces give its sprite. To carry one as a rigid body, start the body at
 * its part's position and rotation.
 *
 * @generated from message posekiln.v1.Piece
 */
type Piece = Message<"posekiln.v1.Piece"> & {
    /**
     * x0, y0, x1, y1, ... in world units. Each is used by some triangle.
     *
     * @generated from field: repeated float vertices = 1;
     */
    vertices: number[];
    /**
     * u0, v0, u1, v1, ... in SpawnPart.image, untrimmed: 0 to 1 from its top left.
     *
     * @generated from field: repeated float uvs = 2;
     */
    uvs: number[];
    /**
     * Three vertex indexes each. They wind either way, so draw both faces.
     *
     * @generated from field: repeated uint32 triangles = 3;
     */
    triangles: number[];
    /**
     * How it is drawn over what is behind it.
     *
     * @generated from field: posekiln.v1.BlendMode blend_mode = 4;
     */
    blendMode: BlendMode;
    /**
     * x0, y0, x1, y1, ... in world units: a convex polygon of at most 8 corners round the opaque
     * pixels, or round the triangles of a rig with no images. It turns from +x towards +y unless the
     * placement mirrors it, as one flip or y_down does. Empty for a piece with no area.
     *
     * @generated from field: repeated float collider = 5;
     */
    collider: number[];
};
/**
 * Describes the message posekiln.v1.Piece.
 * Use `create(PieceSchema)` to create a new message.
 */
declare const PieceSchema: GenMessage$1<Piece>;
/**
 * Names a saved character.
 *
 * @generated from message posekiln.v1.CharacterRef
 */
type CharacterRef = Message<"posekiln.v1.CharacterRef"> & {
    /**
     * The player.
     *
     * @generated from field: string owner = 1;
     */
    owner: string;
    /**
     * Which of that player's characters.
     *
     * @generated from field: string id = 2;
     */
    id: string;
    /**
     * For pose calls and portraits: an unsaved character to dress in place of a stored one, as an
     * editor's preview needs. Owner and id are then ignored.
     *
     * @generated from field: posekiln.v1.Character draft = 3;
     */
    draft?: Character | undefined;
    /**
     * For pose calls: bakes the outfit with BakeOptions.vertices, even if its rig was not.
     *
     * @generated from field: bool vertices = 4;
     */
    vertices: boolean;
};
/**
 * Describes the message posekiln.v1.CharacterRef.
 * Use `create(CharacterRefSchema)` to create a new message.
 */
declare const CharacterRefSchema: GenMessage$1<CharacterRef>;

/**
 * Describes the file posekiln/v1/character_service.proto.
 */
declare const file_posekiln_v1_character_service: GenFile;
/**
 * Asks to save a whole character.
 *
 * @generated from message posekiln.v1.SaveCharacterRequest
 */
type SaveCharacterRequest = Message<"posekiln.v1.SaveCharacterRequest"> & {
    /**
     * With no etag, it is created. Its revision and times are ignored.
     *
     * @generated from field: posekiln.v1.Character character = 1;
     */
    character?: Character | undefined;
    /**
     * Makes a retry safe: any text of up to 256 bytes, such as a UUID, new for each change. For a
     * day, the same request gets its first answer; another one with this id is refused.
     *
     * @generated from field: string request_id = 2;
     */
    requestId: string;
    /**
     * Lets a save with no etag replace whatever is there. An etag that is given is still checked.
     *
     * @generated from field: bool overwrite = 3;
     */
    overwrite: boolean;
    /**
     * The character's looks as legacy JSON. With it, `character` can give only its owner, id, etag,
     * display_name and public.
     *
     * @generated from field: string legacy_json = 4;
     */
    legacyJson: string;
    /**
     * For legacy JSON that gives the gender as a number: the names of the game's enum from 0, such
     * as "male", "female".
     *
     * @generated from field: repeated string genders = 5;
     */
    genders: string[];
    /**
     * The revision that the character was edited or copied from. Whatever that revision has, such as
     * an item that the wardrobe has dropped, is allowed in this save too, as is whatever the stored
     * character has. Ignored if the revision has left the history.
     *
     * @generated from field: posekiln.v1.CharacterRevisionRef based_on = 6;
     */
    basedOn?: CharacterRevisionRef | undefined;
    /**
     * Makes a create fail with ALREADY_EXISTS if a deleted character has this id. Otherwise the
     * deleted character goes into the new one's history.
     *
     * @generated from field: bool keep_deleted = 7;
     */
    keepDeleted: boolean;
};
/**
 * Describes the message posekiln.v1.SaveCharacterRequest.
 * Use `create(SaveCharacterRequestSchema)` to create a new message.
 */
declare const SaveCharacterRequestSchema: GenMessage$1<SaveCharacterRequest>;
/**
 * A revision in the history of one of the same owner's characters, deleted or not.
 *
 * @generated from message posekiln.v1.CharacterRevisionRef
 */
type CharacterRevisionRef = Message<"posekiln.v1.CharacterRevisionRef"> & {
    /**
     * Character.id.
     *
     * @generated from field: string id = 1;
     */
    id: string;
    /**
     * Character.revision.
     *
     * @generated from field: uint64 revision = 2;
     */
    revision: bigint;
};
/**
 * Describes the message posekiln.v1.CharacterRevisionRef.
 * Use `create(CharacterRevisionRefSchema)` to create a new message.
 */
declare const CharacterRevisionRefSchema: GenMessage$1<CharacterRevisionRef>;
/**
 * A character that is safely stored.
 *
 * @generated from message posekiln.v1.SaveCharacterResponse
 */
type SaveCharacterResponse = Message<"posekiln.v1.SaveCharacterResponse"> & {
    /**
     * With its new etag, revision and times.
     *
     * @generated from field: posekiln.v1.Character character = 1;
     */
    character?: Character | undefined;
    /**
     * Problems in legacy_json that did not stop it from being read.
     *
     * @generated from field: repeated string warnings = 2;
     */
    warnings: string[];
};
/**
 * Describes the message posekiln.v1.SaveCharacterResponse.
 * Use `create(SaveCharacterResponseSchema)` to create a new message.
 */
declare const SaveCharacterResponseSchema: GenMessage$1<SaveCharacterResponse>;
/**
 * Asks for one character.
 *
 * @generated from message posekiln.v1.LoadCharacterRequest
 */
type LoadCharacterRequest = Message<"posekiln.v1.LoadCharacterRequest"> & {
    /**
     * Character.owner.
     *
     * @generated from field: string owner = 1;
     */
    owner: string;
    /**
     * Character.id.
     *
     * @generated from field: string id = 2;
     */
    id: string;
    /**
     * Asks for its looks as legacy JSON too.
     *
     * @generated from field: bool include_legacy_json = 3;
     */
    includeLegacyJson: boolean;
};
/**
 * Describes the message posekiln.v1.LoadCharacterRequest.
 * Use `create(LoadCharacterRequestSchema)` to create a new message.
 */
declare const LoadCharacterRequestSchema: GenMessage$1<LoadCharacterRequest>;
/**
 * One character.
 *
 * @generated from message posekiln.v1.LoadCharacterResponse
 */
type LoadCharacterResponse = Message<"posekiln.v1.LoadCharacterResponse"> & {
    /**
     * Its newest revision.
     *
     * @generated from field: posekiln.v1.Character character = 1;
     */
    character?: Character | undefined;
    /**
     * Empty unless asked for.
     *
     * @generated from field: string legacy_json = 2;
     */
    legacyJson: string;
};
/**
 * Describes the message posekiln.v1.LoadCharacterResponse.
 * Use `create(LoadCharacterResponseSchema)` to create a new message.
 */
declare const LoadCharacterResponseSchema: GenMessage$1<LoadCharacterResponse>;
/**
 * Asks for many characters.
 *
 * @generated from message posekiln.v1.BatchLoadCharactersRequest
 */
type BatchLoadCharactersRequest = Message<"posekiln.v1.BatchLoadCharactersRequest"> & {
    /**
     * At most 1,000, by default.
     *
     * @generated from field: repeated posekiln.v1.CharacterRef characters = 1;
     */
    characters: CharacterRef[];
};
/**
 * Describes the message posekiln.v1.BatchLoadCharactersRequest.
 * Use `create(BatchLoadCharactersRequestSchema)` to create a new message.
 */
declare const BatchLoadCharactersRequestSchema: GenMessage$1<BatchLoadCharactersRequest>;
/**
 * Many characters.
 *
 * @generated from message posekiln.v1.BatchLoadCharactersResponse
 */
type BatchLoadCharactersResponse = Message<"posekiln.v1.BatchLoadCharactersResponse"> & {
    /**
     * One for each character asked for, in order. Those that would take the reply past 3 MiB fail
     * with LIMIT_EXCEEDED: ask for them again.
     *
     * @generated from field: repeated posekiln.v1.CharacterResult results = 1;
     */
    results: CharacterResult[];
};
/**
 * Describes the message posekiln.v1.BatchLoadCharactersResponse.
 * Use `create(BatchLoadCharactersResponseSchema)` to create a new message.
 */
declare const BatchLoadCharactersResponseSchema: GenMessage$1<BatchLoadCharactersResponse>;
/**
 * The result of one load in a batch.
 *
 * @generated from message posekiln.v1.CharacterResult
 */
type CharacterResult = Message<"posekiln.v1.CharacterResult"> & {
    /**
     * Always one of the two.
     *
     * @generated from oneof posekiln.v1.CharacterResult.result
     */
    result: {
        /**
         * Its newest revision.
         *
         * @generated from field: posekiln.v1.Character character = 1;
         */
        value: Character;
        case: "character";
    } | {
        /**
         * What LoadCharacter would have failed with.
         *
         * @generated from field: posekiln.v1.Error error = 2;
         */
        value: Error$1;
        case: "error";
    } | {
        case: undefined;
        value?: undefined;
    };
};
/**
 * Describes the message posekiln.v1.CharacterResult.
 * Use `create(CharacterResultSchema)` to create a new message.
 */
declare const CharacterResultSchema: GenMessage$1<CharacterResult>;
/**
 * Asks for a page of an owner's characters.
 *
 * @generated from message posekiln.v1.ListCharactersRequest
 */
type ListCharactersRequest = Message<"posekiln.v1.ListCharactersRequest"> & {
    /**
     * Character.owner.
     *
     * @generated from field: string owner = 1;
     */
    owner: string;
    /**
     * The most to return, up to 1,000. 0 for 100. A page of large characters can hold fewer.
     *
     * @generated from field: int32 page_size = 2;
     */
    pageSize: number;
    /**
     * Empty for the first page, then the last reply's next_page_token.
     *
     * @generated from field: string page_token = 3;
     */
    pageToken: string;
    /**
     * Lists the deleted characters that can still be brought back, in place of the others.
     *
     * @generated from field: bool deleted = 4;
     */
    deleted: boolean;
};
/**
 * Describes the message posekiln.v1.ListCharactersRequest.
 * Use `create(ListCharactersRequestSchema)` to create a new message.
 */
declare const ListCharactersRequestSchema: GenMessage$1<ListCharactersRequest>;
/**
 * A page of characters.
 *
 * @generated from message posekiln.v1.ListCharactersResponse
 */
type ListCharactersResponse = Message<"posekiln.v1.ListCharactersResponse"> & {
    /**
     * In the order of their ids' bytes.
     *
     * @generated from field: repeated posekiln.v1.Character characters = 1;
     */
    characters: Character[];
    /**
     * Empty on the last page.
     *
     * @generated from field: string next_page_token = 2;
     */
    nextPageToken: string;
};
/**
 * Describes the message posekiln.v1.ListCharactersResponse.
 * Use `create(ListCharactersResponseSchema)` to create a new message.
 */
declare const ListCharactersResponseSchema: GenMessage$1<ListCharactersResponse>;
/**
 * Asks to delete a character.
 *
 * @generated from message posekiln.v1.DeleteCharacterRequest
 */
type DeleteCharacterRequest = Message<"posekiln.v1.DeleteCharacterRequest"> & {
    /**
     * Character.owner.
     *
     * @generated from field: string owner = 1;
     */
    owner: string;
    /**
     * Character.id.
     *
     * @generated from field: string id = 2;
     */
    id: string;
    /**
     * Deletes only this state, else fails with ABORTED. Empty deletes whatever is there.
     *
     * @generated from field: string etag = 3;
     */
    etag: string;
    /**
     * See SaveCharacterRequest.request_id.
     *
     * @generated from field: string request_id = 4;
     */
    requestId: string;
};
/**
 * Describes the message posekiln.v1.DeleteCharacterRequest.
 * Use `create(DeleteCharacterRequestSchema)` to create a new message.
 */
declare const DeleteCharacterRequestSchema: GenMessage$1<DeleteCharacterRequest>;
/**
 * A character that was deleted.
 *
 * @generated from message posekiln.v1.DeleteCharacterResponse
 */
type DeleteCharacterResponse = Message<"posekiln.v1.DeleteCharacterResponse"> & {
    /**
     * With its delete_time and expire_time.
     *
     * @generated from field: posekiln.v1.Character character = 1;
     */
    character?: Character | undefined;
};
/**
 * Describes the message posekiln.v1.DeleteCharacterResponse.
 * Use `create(DeleteCharacterResponseSchema)` to create a new message.
 */
declare const DeleteCharacterResponseSchema: GenMessage$1<DeleteCharacterResponse>;
/**
 * Asks to undo a delete.
 *
 * @generated from message posekiln.v1.UndeleteCharacterRequest
 */
type UndeleteCharacterRequest = Message<"posekiln.v1.UndeleteCharacterRequest"> & {
    /**
     * Character.owner.
     *
     * @generated from field: string owner = 1;
     */
    owner: string;
    /**
     * Character.id. If the id has been created again, this fails with ALREADY_EXISTS, and the
     * deleted character is among the new one's revisions.
     *
     * @generated from field: string id = 2;
     */
    id: string;
    /**
     * See SaveCharacterRequest.request_id.
     *
     * @generated from field: string request_id = 3;
     */
    requestId: string;
    /**
     * Brings back only the deleted state with this etag, else fails with ABORTED. Empty for any.
     *
     * @generated from field: string etag = 4;
     */
    etag: string;
};
/**
 * Describes the message posekiln.v1.UndeleteCharacterRequest.
 * Use `create(UndeleteCharacterRequestSchema)` to create a new message.
 */
declare const UndeleteCharacterRequestSchema: GenMessage$1<UndeleteCharacterRequest>;
/**
 * A character that is back.
 *
 * @generated from message posekiln.v1.UndeleteCharacterResponse
 */
type UndeleteCharacterResponse = Message<"posekiln.v1.UndeleteCharacterResponse"> & {
    /**
     * Under a new etag. It is a new revision, unless its owner has no room for one.
     *
     * @generated from field: posekiln.v1.Character character = 1;
     */
    character?: Character | undefined;
};
/**
 * Describes the message posekiln.v1.UndeleteCharacterResponse.
 * Use `create(UndeleteCharacterResponseSchema)` to create a new message.
 */
declare const UndeleteCharacterResponseSchema: GenMessage$1<UndeleteCharacterResponse>;
/**
 * Asks for a page of a character's history. A deleted character has one until it expires.
 *
 * @generated from message posekiln.v1.ListCharacterRevisionsRequest
 */
type ListCharacterRevisionsRequest = Message<"posekiln.v1.ListCharacterRevisionsRequest"> & {
    /**
     * Character.owner.
     *
     * @generated from field: string owner = 1;
     */
    owner: string;
    /**
     * Character.id.
     *
     * @generated from field: string id = 2;
     */
    id: string;
    /**
     * The most to return, up to 1,000. 0 for 100. A page of large characters can hold fewer.
     *
     * @generated from field: int32 page_size = 3;
     */
    pageSize: number;
    /**
     * Empty for the first page, then the last reply's next_page_token.
     *
     * @generated from field: string page_token = 4;
     */
    pageToken: string;
};
/**
 * Describes the message posekiln.v1.ListCharacterRevisionsRequest.
 * Use `create(ListCharacterRevisionsRequestSchema)` to create a new message.
 */
declare const ListCharacterRevisionsRequestSchema: GenMessage$1<ListCharacterRevisionsRequest>;
/**
 * A page of history.
 *
 * @generated from message posekiln.v1.ListCharacterRevisionsResponse
 */
type ListCharacterRevisionsResponse = Message<"posekiln.v1.ListCharacterRevisionsResponse"> & {
    /**
     * Each as it was saved, newest first. The first page begins with the present one.
     *
     * @generated from field: repeated posekiln.v1.Character characters = 1;
     */
    characters: Character[];
    /**
     * Empty on the last page.
     *
     * @generated from field: string next_page_token = 2;
     */
    nextPageToken: string;
};
/**
 * Describes the message posekiln.v1.ListCharacterRevisionsResponse.
 * Use `create(ListCharacterRevisionsResponseSchema)` to create a new message.
 */
declare const ListCharacterRevisionsResponseSchema: GenMessage$1<ListCharacterRevisionsResponse>;
/**
 * Asks to go back to an earlier revision.
 *
 * @generated from message posekiln.v1.RestoreCharacterRequest
 */
type RestoreCharacterRequest = Message<"posekiln.v1.RestoreCharacterRequest"> & {
    /**
     * Character.owner.
     *
     * @generated from field: string owner = 1;
     */
    owner: string;
    /**
     * Character.id.
     *
     * @generated from field: string id = 2;
     */
    id: string;
    /**
     * The Character.revision to go back to.
     *
     * @generated from field: uint64 revision = 3;
     */
    revision: bigint;
    /**
     * The etag of the present state, which is replaced; a stale one fails with ABORTED. Empty
     * replaces whatever is there.
     *
     * @generated from field: string etag = 4;
     */
    etag: string;
    /**
     * See SaveCharacterRequest.request_id.
     *
     * @generated from field: string request_id = 5;
     */
    requestId: string;
};
/**
 * Describes the message posekiln.v1.RestoreCharacterRequest.
 * Use `create(RestoreCharacterRequestSchema)` to create a new message.
 */
declare const RestoreCharacterRequestSchema: GenMessage$1<RestoreCharacterRequest>;
/**
 * A character as it once was.
 *
 * @generated from message posekiln.v1.RestoreCharacterResponse
 */
type RestoreCharacterResponse = Message<"posekiln.v1.RestoreCharacterResponse"> & {
    /**
     * As a new revision.
     *
     * @generated from field: posekiln.v1.Character character = 1;
     */
    character?: Character | undefined;
};
/**
 * Describes the message posekiln.v1.RestoreCharacterResponse.
 * Use `create(RestoreCharacterResponseSchema)` to create a new message.
 */
declare const RestoreCharacterResponseSchema: GenMessage$1<RestoreCharacterResponse>;
/**
 * Asks to create many characters.
 *
 * @generated from message posekiln.v1.ImportCharactersRequest
 */
type ImportCharactersRequest = Message<"posekiln.v1.ImportCharactersRequest"> & {
    /**
     * At most 1,000, by default.
     *
     * @generated from field: repeated posekiln.v1.ImportRecord records = 1;
     */
    records: ImportRecord[];
    /**
     * Says what would happen, and writes nothing.
     *
     * @generated from field: bool dry_run = 2;
     */
    dryRun: boolean;
    /**
     * Replaces a character that differs or was deleted. What it replaces stays in the history.
     *
     * @generated from field: bool overwrite = 3;
     */
    overwrite: boolean;
    /**
     * See SaveCharacterRequest.genders.
     *
     * @generated from field: repeated string genders = 4;
     */
    genders: string[];
};
/**
 * Describes the message posekiln.v1.ImportCharactersRequest.
 * Use `create(ImportCharactersRequestSchema)` to create a new message.
 */
declare const ImportCharactersRequestSchema: GenMessage$1<ImportCharactersRequest>;
/**
 * One character to import.
 *
 * @generated from message posekiln.v1.ImportRecord
 */
type ImportRecord = Message<"posekiln.v1.ImportRecord"> & {
    /**
     * Its etag, revision and times are ignored.
     *
     * @generated from field: posekiln.v1.Character character = 1;
     */
    character?: Character | undefined;
    /**
     * See SaveCharacterRequest.legacy_json.
     *
     * @generated from field: string legacy_json = 2;
     */
    legacyJson: string;
};
/**
 * Describes the message posekiln.v1.ImportRecord.
 * Use `create(ImportRecordSchema)` to create a new message.
 */
declare const ImportRecordSchema: GenMessage$1<ImportRecord>;
/**
 * The result of an import.
 *
 * @generated from message posekiln.v1.ImportCharactersResponse
 */
type ImportCharactersResponse = Message<"posekiln.v1.ImportCharactersResponse"> & {
    /**
     * One for each record, in order.
     *
     * @generated from field: repeated posekiln.v1.ImportResult results = 1;
     */
    results: ImportResult[];
};
/**
 * Describes the message posekiln.v1.ImportCharactersResponse.
 * Use `create(ImportCharactersResponseSchema)` to create a new message.
 */
declare const ImportCharactersResponseSchema: GenMessage$1<ImportCharactersResponse>;
/**
 * The result of one record.
 *
 * @generated from message posekiln.v1.ImportResult
 */
type ImportResult = Message<"posekiln.v1.ImportResult"> & {
    /**
     * What was done, or would be in a dry run.
     *
     * @generated from field: posekiln.v1.ImportOutcome outcome = 1;
     */
    outcome: ImportOutcome;
    /**
     * Present only with IMPORT_OUTCOME_FAILED.
     *
     * @generated from field: posekiln.v1.Error error = 2;
     */
    error?: Error$1 | undefined;
    /**
     * Problems in legacy_json that did not stop it from being read.
     *
     * @generated from field: repeated string warnings = 3;
     */
    warnings: string[];
};
/**
 * Describes the message posekiln.v1.ImportResult.
 * Use `create(ImportResultSchema)` to create a new message.
 */
declare const ImportResultSchema: GenMessage$1<ImportResult>;
/**
 * Asks to forget a player.
 *
 * @generated from message posekiln.v1.EraseOwnerRequest
 */
type EraseOwnerRequest = Message<"posekiln.v1.EraseOwnerRequest"> & {
    /**
     * Character.owner.
     *
     * @generated from field: string owner = 1;
     */
    owner: string;
};
/**
 * Describes the message posekiln.v1.EraseOwnerRequest.
 * Use `create(EraseOwnerRequestSchema)` to create a new message.
 */
declare const EraseOwnerRequestSchema: GenMessage$1<EraseOwnerRequest>;
/**
 * Nothing of the owner's is left.
 *
 * @generated from message posekiln.v1.EraseOwnerResponse
 */
type EraseOwnerResponse = Message<"posekiln.v1.EraseOwnerResponse"> & {};
/**
 * Describes the message posekiln.v1.EraseOwnerResponse.
 * Use `create(EraseOwnerResponseSchema)` to create a new message.
 */
declare const EraseOwnerResponseSchema: GenMessage$1<EraseOwnerResponse>;
/**
 * What can happen to a record.
 *
 * @generated from enum posekiln.v1.ImportOutcome
 */
declare enum ImportOutcome {
    /**
     * Never sent.
     *
     * @generated from enum value: IMPORT_OUTCOME_UNSPECIFIED = 0;
     */
    UNSPECIFIED = 0,
    /**
     * It was new.
     *
     * @generated from enum value: IMPORT_OUTCOME_CREATED = 1;
     */
    CREATED = 1,
    /**
     * The same character was already there.
     *
     * @generated from enum value: IMPORT_OUTCOME_UNCHANGED = 2;
     */
    UNCHANGED = 2,
    /**
     * A different or a deleted character has this id, and was left as it is.
     *
     * @generated from enum value: IMPORT_OUTCOME_KEPT = 3;
     */
    KEPT = 3,
    /**
     * A different or a deleted character had this id, and `overwrite` replaced it.
     *
     * @generated from enum value: IMPORT_OUTCOME_REPLACED = 4;
     */
    REPLACED = 4,
    /**
     * It was refused; see ImportResult.error.
     *
     * @generated from enum value: IMPORT_OUTCOME_FAILED = 5;
     */
    FAILED = 5
}
/**
 * Describes the enum posekiln.v1.ImportOutcome.
 */
declare const ImportOutcomeSchema: GenEnum<ImportOutcome>;
/**
 * Keeps players' characters. A player reaches their own, and can read those marked public.
 *
 * @generated from service posekiln.v1.CharacterService
 */
declare const CharacterService: GenService<{
    /**
     * Creates a character, or replaces the version that its etag names. Fails with ALREADY_EXISTS
     * when there is no etag and the id is taken, and with ABORTED when the etag is stale: load again,
     * then decide.
     *
     * @generated from rpc posekiln.v1.CharacterService.SaveCharacter
     */
    saveCharacter: {
        methodKind: "unary";
        input: typeof SaveCharacterRequestSchema;
        output: typeof SaveCharacterResponseSchema;
    };
    /**
     * Returns a character. Another player's private one is NOT_FOUND, as a missing one is.
     *
     * @generated from rpc posekiln.v1.CharacterService.LoadCharacter
     */
    loadCharacter: {
        methodKind: "unary";
        input: typeof LoadCharacterRequestSchema;
        output: typeof LoadCharacterResponseSchema;
    };
    /**
     * Returns characters of many owners at once, as a lobby needs. Each succeeds or fails alone.
     *
     * @generated from rpc posekiln.v1.CharacterService.BatchLoadCharacters
     */
    batchLoadCharacters: {
        methodKind: "unary";
        input: typeof BatchLoadCharactersRequestSchema;
        output: typeof BatchLoadCharactersResponseSchema;
    };
    /**
     * Lists an owner's characters by id. Other players get only the public ones.
     *
     * @generated from rpc posekiln.v1.CharacterService.ListCharacters
     */
    listCharacters: {
        methodKind: "unary";
        input: typeof ListCharactersRequestSchema;
        output: typeof ListCharactersResponseSchema;
    };
    /**
     * Deletes a character. That can be undone until its expire_time: for 30 days, by default.
     * An owner who runs out of room loses their oldest deleted characters sooner.
     *
     * @generated from rpc posekiln.v1.CharacterService.DeleteCharacter
     */
    deleteCharacter: {
        methodKind: "unary";
        input: typeof DeleteCharacterRequestSchema;
        output: typeof DeleteCharacterResponseSchema;
    };
    /**
     * Brings a deleted character back, with its history, under a new etag.
     *
     * @generated from rpc posekiln.v1.CharacterService.UndeleteCharacter
     */
    undeleteCharacter: {
        methodKind: "unary";
        input: typeof UndeleteCharacterRequestSchema;
        output: typeof UndeleteCharacterResponseSchema;
    };
    /**
     * Lists the revisions that a character keeps, newest first: its last 20, by default.
     *
     * @generated from rpc posekiln.v1.CharacterService.ListCharacterRevisions
     */
    listCharacterRevisions: {
        methodKind: "unary";
        input: typeof ListCharacterRevisionsRequestSchema;
        output: typeof ListCharacterRevisionsResponseSchema;
    };
    /**
     * Saves an earlier revision again as the newest. Character.public stays as it is now.
     *
     * @generated from rpc posekiln.v1.CharacterService.RestoreCharacter
     */
    restoreCharacter: {
        methodKind: "unary";
        input: typeof RestoreCharacterRequestSchema;
        output: typeof RestoreCharacterResponseSchema;
    };
    /**
     * Creates many characters. Each succeeds or fails alone, and sending them again is safe.
     *
     * @generated from rpc posekiln.v1.CharacterService.ImportCharacters
     */
    importCharacters: {
        methodKind: "unary";
        input: typeof ImportCharactersRequestSchema;
        output: typeof ImportCharactersResponseSchema;
    };
    /**
     * Removes an owner's characters, deleted ones too, with their history, and its grants and log.
     * Restoring a backup does not bring them back. It succeeds when there was nothing. It needs the
     * scope posekiln:any-owner; with --allow-self-erase, the owner's own token is enough.
     *
     * @generated from rpc posekiln.v1.CharacterService.EraseOwner
     */
    eraseOwner: {
        methodKind: "unary";
        input: typeof EraseOwnerRequestSchema;
        output: typeof EraseOwnerResponseSchema;
    };
}>;

/**
 * Describes the file posekiln/v1/guest_service.proto.
 */
declare const file_posekiln_v1_guest_service: GenFile;
/**
 * Which guest is calling.
 *
 * @generated from message posekiln.v1.SignInGuestRequest
 */
type SignInGuestRequest = Message<"posekiln.v1.SignInGuestRequest"> & {
    /**
     * Random text of 32 to 256 bytes, which the device makes once and keeps. Whoever has it is the guest.
     *
     * @generated from field: string secret = 1;
     */
    secret: string;
};
/**
 * Describes the message posekiln.v1.SignInGuestRequest.
 * Use `create(SignInGuestRequestSchema)` to create a new message.
 */
declare const SignInGuestRequestSchema: GenMessage$1<SignInGuestRequest>;
/**
 * A guest's login.
 *
 * @generated from message posekiln.v1.SignInGuestResponse
 */
type SignInGuestResponse = Message<"posekiln.v1.SignInGuestResponse"> & {
    /**
     * A bearer JWT with no scope.
     *
     * @generated from field: string token = 1;
     */
    token: string;
    /**
     * What to save characters under: "guest:" and a digest of the secret.
     *
     * @generated from field: string owner = 2;
     */
    owner: string;
    /**
     * Sign in again before this, or on INVALID_TOKEN.
     *
     * @generated from field: google.protobuf.Timestamp expire_time = 3;
     */
    expireTime?: Timestamp | undefined;
};
/**
 * Describes the message posekiln.v1.SignInGuestResponse.
 * Use `create(SignInGuestResponseSchema)` to create a new message.
 */
declare const SignInGuestResponseSchema: GenMessage$1<SignInGuestResponse>;
/**
 * Which guest has signed up, and as whom.
 *
 * @generated from message posekiln.v1.MoveGuestRequest
 */
type MoveGuestRequest = Message<"posekiln.v1.MoveGuestRequest"> & {
    /**
     * The one that the guest signed in with.
     *
     * @generated from field: string secret = 1;
     */
    secret: string;
    /**
     * The account; empty for the token's own. Another needs the scope posekiln:any-owner.
     *
     * @generated from field: string owner = 2;
     */
    owner: string;
};
/**
 * Describes the message posekiln.v1.MoveGuestRequest.
 * Use `create(MoveGuestRequestSchema)` to create a new message.
 */
declare const MoveGuestRequestSchema: GenMessage$1<MoveGuestRequest>;
/**
 * Where the guest's characters are now.
 *
 * @generated from message posekiln.v1.MoveGuestResponse
 */
type MoveGuestResponse = Message<"posekiln.v1.MoveGuestResponse"> & {
    /**
     * Each character's id in the account, by the id that the guest had for it. They differ where the
     * account had that id already: "main" becomes "main-guest". Deleted characters are among them.
     *
     * @generated from field: map<string, string> ids = 1;
     */
    ids: {
        [key: string]: string;
    };
};
/**
 * Describes the message posekiln.v1.MoveGuestResponse.
 * Use `create(MoveGuestResponseSchema)` to create a new message.
 */
declare const MoveGuestResponseSchema: GenMessage$1<MoveGuestResponse>;
/**
 * Lets players save before they have an account. Without --guests, calls fail with GUESTS_OFF.
 *
 * @generated from service posekiln.v1.GuestService
 */
declare const GuestService: GenService<{
    /**
     * Returns a player's token, and needs none. One secret is always the same owner.
     * Fails with GUEST_MOVED once the guest has signed up: log in to the account instead.
     * A new guest gets LIMIT_EXCEEDED while the server has no room for more guests.
     *
     * @generated from rpc posekiln.v1.GuestService.SignInGuest
     */
    signInGuest: {
        methodKind: "unary";
        input: typeof SignInGuestRequestSchema;
        output: typeof SignInGuestResponseSchema;
    };
    /**
     * Moves a guest's characters, with their history, and its grants to an account. Call it with the
     * account's token, and keep the secret until it has succeeded: a repeat finishes the same move,
     * and gives the same answer. Fails with GUEST_MOVED if another account came first.
     *
     * @generated from rpc posekiln.v1.GuestService.MoveGuest
     */
    moveGuest: {
        methodKind: "unary";
        input: typeof MoveGuestRequestSchema;
        output: typeof MoveGuestResponseSchema;
    };
}>;

/**
 * Describes the file posekiln/v1/owner_service.proto.
 */
declare const file_posekiln_v1_owner_service: GenFile;
/**
 * Asks for a page of owners.
 *
 * @generated from message posekiln.v1.ListOwnersRequest
 */
type ListOwnersRequest = Message<"posekiln.v1.ListOwnersRequest"> & {
    /**
     * Finds the owners whose id, or whose live character's display name, starts with this text, in
     * any letter case. Empty for all owners.
     *
     * @generated from field: string search = 1;
     */
    search: string;
    /**
     * The most to return, up to 1,000. 0 for 100.
     *
     * @generated from field: int32 page_size = 2;
     */
    pageSize: number;
    /**
     * Empty for the first page, then the last reply's next_page_token.
     *
     * @generated from field: string page_token = 3;
     */
    pageToken: string;
};
/**
 * Describes the message posekiln.v1.ListOwnersRequest.
 * Use `create(ListOwnersRequestSchema)` to create a new message.
 */
declare const ListOwnersRequestSchema: GenMessage$1<ListOwnersRequest>;
/**
 * A page of owners.
 *
 * @generated from message posekiln.v1.ListOwnersResponse
 */
type ListOwnersResponse = Message<"posekiln.v1.ListOwnersResponse"> & {
    /**
     * Each owner once, sorted by id or, in a search, by the text that matched.
     *
     * @generated from field: repeated posekiln.v1.Owner owners = 1;
     */
    owners: Owner[];
    /**
     * Empty on the last page.
     *
     * @generated from field: string next_page_token = 2;
     */
    nextPageToken: string;
};
/**
 * Describes the message posekiln.v1.ListOwnersResponse.
 * Use `create(ListOwnersResponseSchema)` to create a new message.
 */
declare const ListOwnersResponseSchema: GenMessage$1<ListOwnersResponse>;
/**
 * Asks for one owner.
 *
 * @generated from message posekiln.v1.GetOwnerRequest
 */
type GetOwnerRequest = Message<"posekiln.v1.GetOwnerRequest"> & {
    /**
     * Character.owner.
     *
     * @generated from field: string owner = 1;
     */
    owner: string;
};
/**
 * Describes the message posekiln.v1.GetOwnerRequest.
 * Use `create(GetOwnerRequestSchema)` to create a new message.
 */
declare const GetOwnerRequestSchema: GenMessage$1<GetOwnerRequest>;
/**
 * One owner.
 *
 * @generated from message posekiln.v1.GetOwnerResponse
 */
type GetOwnerResponse = Message<"posekiln.v1.GetOwnerResponse"> & {
    /**
     * Always present.
     *
     * @generated from field: posekiln.v1.Owner owner = 1;
     */
    owner?: Owner | undefined;
};
/**
 * Describes the message posekiln.v1.GetOwnerResponse.
 * Use `create(GetOwnerResponseSchema)` to create a new message.
 */
declare const GetOwnerResponseSchema: GenMessage$1<GetOwnerResponse>;
/**
 * What is stored for a player.
 *
 * @generated from message posekiln.v1.Owner
 */
type Owner = Message<"posekiln.v1.Owner"> & {
    /**
     * Character.owner.
     *
     * @generated from field: string id = 1;
     */
    id: string;
    /**
     * How many live characters it has.
     *
     * @generated from field: uint32 characters = 2;
     */
    characters: number;
    /**
     * How many deleted characters can still be brought back.
     *
     * @generated from field: uint32 deleted_characters = 3;
     */
    deletedCharacters: number;
    /**
     * How many items it has been granted.
     *
     * @generated from field: uint32 grants = 4;
     */
    grants: number;
    /**
     * Up to 10 of its characters' display names. Those that match the search come first.
     *
     * @generated from field: repeated string display_names = 5;
     */
    displayNames: string[];
    /**
     * For a guest that has signed up: the account that has its data.
     *
     * @generated from field: string moved_to = 6;
     */
    movedTo: string;
};
/**
 * Describes the message posekiln.v1.Owner.
 * Use `create(OwnerSchema)` to create a new message.
 */
declare const OwnerSchema: GenMessage$1<Owner>;
/**
 * Asks what happened to an owner's data.
 *
 * @generated from message posekiln.v1.GetOwnerLogRequest
 */
type GetOwnerLogRequest = Message<"posekiln.v1.GetOwnerLogRequest"> & {
    /**
     * Character.owner.
     *
     * @generated from field: string owner = 1;
     */
    owner: string;
};
/**
 * Describes the message posekiln.v1.GetOwnerLogRequest.
 * Use `create(GetOwnerLogRequestSchema)` to create a new message.
 */
declare const GetOwnerLogRequestSchema: GenMessage$1<GetOwnerLogRequest>;
/**
 * An owner's log.
 *
 * @generated from message posekiln.v1.GetOwnerLogResponse
 */
type GetOwnerLogResponse = Message<"posekiln.v1.GetOwnerLogResponse"> & {
    /**
     * Newest first.
     *
     * @generated from field: repeated posekiln.v1.OwnerLogEntry entries = 1;
     */
    entries: OwnerLogEntry[];
    /**
     * Whose log it is: the owner asked for, or the account that it moved to.
     *
     * @generated from field: string owner = 2;
     */
    owner: string;
};
/**
 * Describes the message posekiln.v1.GetOwnerLogResponse.
 * Use `create(GetOwnerLogResponseSchema)` to create a new message.
 */
declare const GetOwnerLogResponseSchema: GenMessage$1<GetOwnerLogResponse>;
/**
 * One change. A refused request and a repeated one leave no entry.
 *
 * @generated from message posekiln.v1.OwnerLogEntry
 */
type OwnerLogEntry = Message<"posekiln.v1.OwnerLogEntry"> & {
    /**
     * When it was made.
     *
     * @generated from field: google.protobuf.Timestamp time = 1;
     */
    time?: Timestamp | undefined;
    /**
     * Who made it: the subject of the caller's token. With no auth, "local" or an address.
     *
     * @generated from field: string actor = 2;
     */
    actor: string;
    /**
     * What was done.
     *
     * @generated from field: posekiln.v1.OwnerAction action = 3;
     */
    action: OwnerAction;
    /**
     * The character's id at that time, if the change was to one.
     *
     * @generated from field: string character_id = 4;
     */
    characterId: string;
    /**
     * The character's revision after the change.
     *
     * @generated from field: uint64 revision = 5;
     */
    revision: bigint;
    /**
     * The first 20 of the items that were granted, revoked or moved.
     *
     * @generated from field: repeated string skus = 6;
     */
    skus: string[];
    /**
     * How many more items the change named.
     *
     * @generated from field: uint32 more_skus = 7;
     */
    moreSkus: number;
    /**
     * The request_id of a grant or a revoke, such as a purchase's id.
     *
     * @generated from field: string request_id = 8;
     */
    requestId: string;
    /**
     * The guest that was moved, or that a grant or revoke was addressed to.
     *
     * @generated from field: string guest = 9;
     */
    guest: string;
};
/**
 * Describes the message posekiln.v1.OwnerLogEntry.
 * Use `create(OwnerLogEntrySchema)` to create a new message.
 */
declare const OwnerLogEntrySchema: GenMessage$1<OwnerLogEntry>;
/**
 * The kinds of change.
 *
 * @generated from enum posekiln.v1.OwnerAction
 */
declare enum OwnerAction {
    /**
     * Never sent.
     *
     * @generated from enum value: OWNER_ACTION_UNSPECIFIED = 0;
     */
    UNSPECIFIED = 0,
    /**
     * A character was saved or imported.
     *
     * @generated from enum value: OWNER_ACTION_SAVE = 1;
     */
    SAVE = 1,
    /**
     * A character was deleted.
     *
     * @generated from enum value: OWNER_ACTION_DELETE = 2;
     */
    DELETE = 2,
    /**
     * A deleted character was brought back.
     *
     * @generated from enum value: OWNER_ACTION_UNDELETE = 3;
     */
    UNDELETE = 3,
    /**
     * An earlier revision was saved again.
     *
     * @generated from enum value: OWNER_ACTION_RESTORE = 4;
     */
    RESTORE = 4,
    /**
     * Items were granted.
     *
     * @generated from enum value: OWNER_ACTION_GRANT = 5;
     */
    GRANT = 5,
    /**
     * Items were revoked.
     *
     * @generated from enum value: OWNER_ACTION_REVOKE = 6;
     */
    REVOKE = 6,
    /**
     * A guest's data arrived in this account.
     *
     * @generated from enum value: OWNER_ACTION_MOVE_GUEST = 7;
     */
    MOVE_GUEST = 7,
    /**
     * A backup changed a character or grants that were already stored.
     *
     * @generated from enum value: OWNER_ACTION_RESTORE_BACKUP = 8;
     */
    RESTORE_BACKUP = 8
}
/**
 * Describes the enum posekiln.v1.OwnerAction.
 */
declare const OwnerActionSchema: GenEnum<OwnerAction>;
/**
 * Lets support staff find a player and see what happened to their data. Every call needs the scope
 * posekiln:any-owner.
 *
 * @generated from service posekiln.v1.OwnerService
 */
declare const OwnerService: GenService<{
    /**
     * Lists the owners who have anything stored, or searches them.
     *
     * @generated from rpc posekiln.v1.OwnerService.ListOwners
     */
    listOwners: {
        methodKind: "unary";
        input: typeof ListOwnersRequestSchema;
        output: typeof ListOwnersResponseSchema;
    };
    /**
     * Returns one owner by its exact id. One who has nothing stored has counts of 0.
     *
     * @generated from rpc posekiln.v1.OwnerService.GetOwner
     */
    getOwner: {
        methodKind: "unary";
        input: typeof GetOwnerRequestSchema;
        output: typeof GetOwnerResponseSchema;
    };
    /**
     * Returns an owner's last 50 changes to characters (20 for a guest) and last 200 to grants. For a
     * guest that has signed up, it returns the account's log, which includes the guest's.
     *
     * @generated from rpc posekiln.v1.OwnerService.GetOwnerLog
     */
    getOwnerLog: {
        methodKind: "unary";
        input: typeof GetOwnerLogRequestSchema;
        output: typeof GetOwnerLogResponseSchema;
    };
}>;

/**
 * Describes the file posekiln/v1/pose_service.proto.
 */
declare const file_posekiln_v1_pose_service: GenFile;
/**
 * Asks for a rig's clips and part table.
 *
 * @generated from message posekiln.v1.GetRigRequest
 */
type GetRigRequest = Message<"posekiln.v1.GetRigRequest"> & {
    /**
     * The rig's name. Leave it empty when naming a character.
     *
     * @generated from field: string rig = 1;
     */
    rig: string;
    /**
     * 0 for the newest.
     *
     * @generated from field: uint64 revision = 2;
     */
    revision: bigint;
    /**
     * In place of rig: the rig in this character's outfit.
     *
     * @generated from field: posekiln.v1.CharacterRef character = 3;
     */
    character?: CharacterRef | undefined;
    /**
     * The part table as BakeOptions.pieces gives it, even if the rig was baked without.
     *
     * @generated from field: bool pieces = 4;
     */
    pieces: boolean;
};
/**
 * Describes the message posekiln.v1.GetRigRequest.
 * Use `create(GetRigRequestSchema)` to create a new message.
 */
declare const GetRigRequestSchema: GenMessage$1<GetRigRequest>;
/**
 * A rig's clips and part table.
 *
 * @generated from message posekiln.v1.GetRigResponse
 */
type GetRigResponse = Message<"posekiln.v1.GetRigResponse"> & {
    /**
     * The rig.
     *
     * @generated from field: posekiln.v1.Rig rig = 1;
     */
    rig?: Rig | undefined;
    /**
     * What was left out of a character's outfit, and why.
     *
     * @generated from field: repeated string warnings = 2;
     */
    warnings: string[];
    /**
     * What Spawn would add to the frames of StreamFrames. Present only for a character.
     *
     * @generated from field: posekiln.v1.Look look = 3;
     */
    look?: Look | undefined;
};
/**
 * Describes the message posekiln.v1.GetRigResponse.
 * Use `create(GetRigResponseSchema)` to create a new message.
 */
declare const GetRigResponseSchema: GenMessage$1<GetRigResponse>;
/**
 * A character's colours and height, which are applied on top of its outfit's shared frames.
 *
 * @generated from message posekiln.v1.Look
 */
type Look = Message<"posekiln.v1.Look"> & {
    /**
     * For each of Rig.parts, the 0xRRGGBBAA that multiplies its colour.
     *
     * @generated from field: repeated fixed32 tints = 1;
     */
    tints: number[];
    /**
     * Multiplies Placement.scale: the character's height over its body's.
     *
     * @generated from field: float scale = 2;
     */
    scale: number;
};
/**
 * Describes the message posekiln.v1.Look.
 * Use `create(LookSchema)` to create a new message.
 */
declare const LookSchema: GenMessage$1<Look>;
/**
 * Asks for one page of rigs.
 *
 * @generated from message posekiln.v1.ListRigsRequest
 */
type ListRigsRequest = Message<"posekiln.v1.ListRigsRequest"> & {
    /**
     * 0 for 100. More than 1000 counts as 1000.
     *
     * @generated from field: int32 page_size = 1;
     */
    pageSize: number;
    /**
     * Empty for the first page, then the last reply's next_page_token.
     *
     * @generated from field: string page_token = 2;
     */
    pageToken: string;
};
/**
 * Describes the message posekiln.v1.ListRigsRequest.
 * Use `create(ListRigsRequestSchema)` to create a new message.
 */
declare const ListRigsRequestSchema: GenMessage$1<ListRigsRequest>;
/**
 * One page of rigs.
 *
 * @generated from message posekiln.v1.ListRigsResponse
 */
type ListRigsResponse = Message<"posekiln.v1.ListRigsResponse"> & {
    /**
     * The newest revision of each, without parts and bones; GetRig has those.
     *
     * @generated from field: repeated posekiln.v1.Rig rigs = 1;
     */
    rigs: Rig[];
    /**
     * Empty on the last page.
     *
     * @generated from field: string next_page_token = 2;
     */
    nextPageToken: string;
};
/**
 * Describes the message posekiln.v1.ListRigsResponse.
 * Use `create(ListRigsResponseSchema)` to create a new message.
 */
declare const ListRigsResponseSchema: GenMessage$1<ListRigsResponse>;
/**
 * Asks to remove a rig.
 *
 * @generated from message posekiln.v1.DeleteRigRequest
 */
type DeleteRigRequest = Message<"posekiln.v1.DeleteRigRequest"> & {
    /**
     * The rig's name.
     *
     * @generated from field: string rig = 1;
     */
    rig: string;
};
/**
 * Describes the message posekiln.v1.DeleteRigRequest.
 * Use `create(DeleteRigRequestSchema)` to create a new message.
 */
declare const DeleteRigRequestSchema: GenMessage$1<DeleteRigRequest>;
/**
 * The rig is gone.
 *
 * @generated from message posekiln.v1.DeleteRigResponse
 */
type DeleteRigResponse = Message<"posekiln.v1.DeleteRigResponse"> & {
    /**
     * The wardrobe's bodies that use the rig. Their characters cannot spawn until it is baked again.
     *
     * @generated from field: repeated string bodies = 1;
     */
    bodies: string[];
};
/**
 * Describes the message posekiln.v1.DeleteRigResponse.
 * Use `create(DeleteRigResponseSchema)` to create a new message.
 */
declare const DeleteRigResponseSchema: GenMessage$1<DeleteRigResponse>;
/**
 * Asks for a clip's frames.
 *
 * @generated from message posekiln.v1.StreamFramesRequest
 */
type StreamFramesRequest = Message<"posekiln.v1.StreamFramesRequest"> & {
    /**
     * The rig's name. Leave it empty when naming a character.
     *
     * @generated from field: string rig = 1;
     */
    rig: string;
    /**
     * The clip.
     *
     * @generated from field: string animation = 2;
     */
    animation: string;
    /**
     * Where to begin. To resume a broken stream, give the next index and its revision.
     *
     * @generated from field: int32 first_frame = 3;
     */
    firstFrame: number;
    /**
     * Where to stop, included. Absent for the clip's last frame.
     *
     * @generated from field: optional int32 last_frame = 4;
     */
    lastFrame?: number | undefined;
    /**
     * 0 for the newest.
     *
     * @generated from field: uint64 revision = 5;
     */
    revision: bigint;
    /**
     * In place of rig: the frames of this character's outfit, without the character's colours.
     *
     * @generated from field: posekiln.v1.CharacterRef character = 6;
     */
    character?: CharacterRef | undefined;
    /**
     * The frames as BakeOptions.pieces gives them, to go with such a part table.
     *
     * @generated from field: bool pieces = 7;
     */
    pieces: boolean;
};
/**
 * Describes the message posekiln.v1.StreamFramesRequest.
 * Use `create(StreamFramesRequestSchema)` to create a new message.
 */
declare const StreamFramesRequestSchema: GenMessage$1<StreamFramesRequest>;
/**
 * The next frames of a stream.
 *
 * @generated from message posekiln.v1.StreamFramesResponse
 */
type StreamFramesResponse = Message<"posekiln.v1.StreamFramesResponse"> & {
    /**
     * The same in every message of a stream.
     *
     * @generated from field: uint64 revision = 1;
     */
    revision: bigint;
    /**
     * In order.
     *
     * @generated from field: repeated posekiln.v1.FramePose frames = 2;
     */
    frames: FramePose[];
};
/**
 * Describes the message posekiln.v1.StreamFramesResponse.
 * Use `create(StreamFramesResponseSchema)` to create a new message.
 */
declare const StreamFramesResponseSchema: GenMessage$1<StreamFramesResponse>;
/**
 * Asks for one placed frame.
 *
 * @generated from message posekiln.v1.SpawnRequest
 */
type SpawnRequest = Message<"posekiln.v1.SpawnRequest"> & {
    /**
     * The rig's name. Leave it empty when naming a character.
     *
     * @generated from field: string rig = 1;
     */
    rig: string;
    /**
     * The clip. It can be empty when sprite_name holds it.
     *
     * @generated from field: string animation = 2;
     */
    animation: string;
    /**
     * Absent leaves the frame in skeleton space.
     *
     * @generated from field: posekiln.v1.Placement placement = 3;
     */
    placement?: Placement | undefined;
    /**
     * Which frame. With none of these, frame 0.
     *
     * @generated from oneof posekiln.v1.SpawnRequest.moment
     */
    moment: {
        /**
         * The frame's index.
         *
         * @generated from field: int32 frame = 4;
         */
        value: number;
        case: "frame";
    } | {
        /**
         * Seconds from the clip's start: gives the frame then showing.
         *
         * @generated from field: double time = 5;
         */
        value: number;
        case: "time";
    } | {
        /**
         * The name of the sprite on screen, such as "hero/run_07.png".
         *
         * @generated from field: string sprite_name = 6;
         */
        value: string;
        case: "spriteName";
    } | {
        case: undefined;
        value?: undefined;
    };
    /**
     * The clip plays in a loop: a frame or time past its end wraps round instead of failing, and
     * velocities at either end also use the step at the clip's other end.
     *
     * @generated from field: bool loop = 7;
     */
    loop: boolean;
    /**
     * Which parts to include, and which of their fields.
     *
     * @generated from field: posekiln.v1.SpawnOptions options = 8;
     */
    options?: SpawnOptions | undefined;
    /**
     * 0 for the newest.
     *
     * @generated from field: uint64 revision = 9;
     */
    revision: bigint;
    /**
     * In place of rig: this character in its own outfit, colours and height.
     *
     * @generated from field: posekiln.v1.CharacterRef character = 10;
     */
    character?: CharacterRef | undefined;
};
/**
 * Describes the message posekiln.v1.SpawnRequest.
 * Use `create(SpawnRequestSchema)` to create a new message.
 */
declare const SpawnRequestSchema: GenMessage$1<SpawnRequest>;
/**
 * One placed frame.
 *
 * @generated from message posekiln.v1.SpawnResponse
 */
type SpawnResponse = Message<"posekiln.v1.SpawnResponse"> & {
    /**
     * The frame.
     *
     * @generated from field: posekiln.v1.SpawnData spawn = 1;
     */
    spawn?: SpawnData | undefined;
};
/**
 * Describes the message posekiln.v1.SpawnResponse.
 * Use `create(SpawnResponseSchema)` to create a new message.
 */
declare const SpawnResponseSchema: GenMessage$1<SpawnResponse>;
/**
 * Asks for many placed frames.
 *
 * @generated from message posekiln.v1.BatchSpawnRequest
 */
type BatchSpawnRequest = Message<"posekiln.v1.BatchSpawnRequest"> & {
    /**
     * Up to 1000, unless the server sets another limit. They can name different rigs.
     *
     * @generated from field: repeated posekiln.v1.SpawnRequest requests = 1;
     */
    requests: SpawnRequest[];
};
/**
 * Describes the message posekiln.v1.BatchSpawnRequest.
 * Use `create(BatchSpawnRequestSchema)` to create a new message.
 */
declare const BatchSpawnRequestSchema: GenMessage$1<BatchSpawnRequest>;
/**
 * Many placed frames.
 *
 * @generated from message posekiln.v1.BatchSpawnResponse
 */
type BatchSpawnResponse = Message<"posekiln.v1.BatchSpawnResponse"> & {
    /**
     * One for each request, in order.
     *
     * @generated from field: repeated posekiln.v1.SpawnResult results = 1;
     */
    results: SpawnResult[];
};
/**
 * Describes the message posekiln.v1.BatchSpawnResponse.
 * Use `create(BatchSpawnResponseSchema)` to create a new message.
 */
declare const BatchSpawnResponseSchema: GenMessage$1<BatchSpawnResponse>;
/**
 * The result of one request in a batch.
 *
 * @generated from message posekiln.v1.SpawnResult
 */
type SpawnResult = Message<"posekiln.v1.SpawnResult"> & {
    /**
     * Always one of the two.
     *
     * @generated from oneof posekiln.v1.SpawnResult.result
     */
    result: {
        /**
         * The placed frame.
         *
         * @generated from field: posekiln.v1.SpawnData spawn = 1;
         */
        value: SpawnData;
        case: "spawn";
    } | {
        /**
         * What Spawn would have failed with.
         *
         * @generated from field: posekiln.v1.Error error = 2;
         */
        value: Error$1;
        case: "error";
    } | {
        case: undefined;
        value?: undefined;
    };
};
/**
 * Describes the message posekiln.v1.SpawnResult.
 * Use `create(SpawnResultSchema)` to create a new message.
 */
declare const SpawnResultSchema: GenMessage$1<SpawnResult>;
/**
 * Asks for a run of placed frames. By default: the whole clip once, end frame included, as fast
 * as the client reads, in messages of at most 1 MB.
 *
 * @generated from message posekiln.v1.StreamSpawnDataRequest
 */
type StreamSpawnDataRequest = Message<"posekiln.v1.StreamSpawnDataRequest"> & {
    /**
     * The rig's name. Leave it empty when naming a character.
     *
     * @generated from field: string rig = 1;
     */
    rig: string;
    /**
     * The clip.
     *
     * @generated from field: string animation = 2;
     */
    animation: string;
    /**
     * The same for every frame.
     *
     * @generated from field: posekiln.v1.Placement placement = 3;
     */
    placement?: Placement | undefined;
    /**
     * Where the run begins.
     *
     * @generated from field: int32 first_frame = 4;
     */
    firstFrame: number;
    /**
     * Where the run ends, included. Absent for the clip's last frame; when looping, for the last
     * of Clip.loop_frame_count.
     *
     * @generated from field: optional int32 last_frame = 5;
     */
    lastFrame?: number | undefined;
    /**
     * Sends each frame when it is due at the rig's fps. None is dropped: frames that are overdue,
     * for a slow reader or on a busy server, can share a message.
     *
     * @generated from field: bool paced = 6;
     */
    paced: boolean;
    /**
     * Repeats the run until the client cancels.
     *
     * @generated from field: bool loop = 7;
     */
    loop: boolean;
    /**
     * Which parts to include, and which of their fields.
     *
     * @generated from field: posekiln.v1.SpawnOptions options = 8;
     */
    options?: SpawnOptions | undefined;
    /**
     * 0 for the newest.
     *
     * @generated from field: uint64 revision = 9;
     */
    revision: bigint;
    /**
     * In place of rig: this character in its own outfit, colours and height.
     *
     * @generated from field: posekiln.v1.CharacterRef character = 10;
     */
    character?: CharacterRef | undefined;
};
/**
 * Describes the message posekiln.v1.StreamSpawnDataRequest.
 * Use `create(StreamSpawnDataRequestSchema)` to create a new message.
 */
declare const StreamSpawnDataRequestSchema: GenMessage$1<StreamSpawnDataRequest>;
/**
 * The next placed frames of a stream.
 *
 * @generated from message posekiln.v1.StreamSpawnDataResponse
 */
type StreamSpawnDataResponse = Message<"posekiln.v1.StreamSpawnDataResponse"> & {
    /**
     * In order.
     *
     * @generated from field: repeated posekiln.v1.SpawnData spawns = 1;
     */
    spawns: SpawnData[];
};
/**
 * Describes the message posekiln.v1.StreamSpawnDataResponse.
 * Use `create(StreamSpawnDataResponseSchema)` to create a new message.
 */
declare const StreamSpawnDataResponseSchema: GenMessage$1<StreamSpawnDataResponse>;
/**
 * Asks for part images.
 *
 * @generated from message posekiln.v1.StreamPartImagesRequest
 */
type StreamPartImagesRequest = Message<"posekiln.v1.StreamPartImagesRequest"> & {
    /**
     * The rig's name. Leave it empty when naming a character.
     *
     * @generated from field: string rig = 1;
     */
    rig: string;
    /**
     * Names as in Part.image and Part.sequence. Empty for all.
     *
     * @generated from field: repeated string images = 2;
     */
    images: string[];
    /**
     * 0 for the newest.
     *
     * @generated from field: uint64 revision = 3;
     */
    revision: bigint;
    /**
     * In place of rig: the images of this character's outfit, untinted.
     *
     * @generated from field: posekiln.v1.CharacterRef character = 4;
     */
    character?: CharacterRef | undefined;
};
/**
 * Describes the message posekiln.v1.StreamPartImagesRequest.
 * Use `create(StreamPartImagesRequestSchema)` to create a new message.
 */
declare const StreamPartImagesRequestSchema: GenMessage$1<StreamPartImagesRequest>;
/**
 * One part image.
 *
 * @generated from message posekiln.v1.StreamPartImagesResponse
 */
type StreamPartImagesResponse = Message<"posekiln.v1.StreamPartImagesResponse"> & {
    /**
     * The same in every message of a stream.
     *
     * @generated from field: uint64 revision = 1;
     */
    revision: bigint;
    /**
     * The image's name.
     *
     * @generated from field: string image = 2;
     */
    image: string;
    /**
     * Upright and untrimmed, with alpha that is not premultiplied.
     *
     * @generated from field: bytes png = 3;
     */
    png: Uint8Array;
};
/**
 * Describes the message posekiln.v1.StreamPartImagesResponse.
 * Use `create(StreamPartImagesResponseSchema)` to create a new message.
 */
declare const StreamPartImagesResponseSchema: GenMessage$1<StreamPartImagesResponse>;
/**
 * Asks for a character's pack.
 *
 * @generated from message posekiln.v1.GetCharacterPackRequest
 */
type GetCharacterPackRequest = Message<"posekiln.v1.GetCharacterPackRequest"> & {
    /**
     * A saved character, or a draft.
     *
     * @generated from field: posekiln.v1.CharacterRef character = 1;
     */
    character?: CharacterRef | undefined;
    /**
     * Of its body's rig. 0 for the newest.
     *
     * @generated from field: uint64 revision = 2;
     */
    revision: bigint;
    /**
     * The files of the pages that the client holds, which are then not sent. At most 1000.
     *
     * @generated from field: repeated string known_pages = 3;
     */
    knownPages: string[];
    /**
     * Sends no page at all. GetCharacterPage has them.
     *
     * @generated from field: bool omit_pages = 4;
     */
    omitPages: boolean;
    /**
     * The etag of a pack that the client holds. If it is still right, the reply has no pack and no
     * pages.
     *
     * @generated from field: string known_etag = 5;
     */
    knownEtag: string;
    /**
     * In place of `character`: gives this rig with every skin and the wardrobe, for a game to dress.
     * To fetch its pages with GetCharacterPage, give any draft as the character.
     *
     * @generated from field: string rig = 6;
     */
    rig: string;
};
/**
 * Describes the message posekiln.v1.GetCharacterPackRequest.
 * Use `create(GetCharacterPackRequestSchema)` to create a new message.
 */
declare const GetCharacterPackRequestSchema: GenMessage$1<GetCharacterPackRequest>;
/**
 * A character as files. With its pages it has at most 32 MB, so raise a gRPC client's 4 MB limit
 * for large art.
 *
 * @generated from message posekiln.v1.GetCharacterPackResponse
 */
type GetCharacterPackResponse = Message<"posekiln.v1.GetCharacterPackResponse"> & {
    /**
     * A pack with pieces. The character's shapes, colours and height are in its frames,
     * so it is shown like any other pack.
     *
     * @generated from field: bytes pack = 1;
     */
    pack: Uint8Array;
    /**
     * The pages that the pack names, except known_pages. None for a rig without images.
     *
     * @generated from field: repeated posekiln.v1.PageFile pages = 2;
     */
    pages: PageFile[];
    /**
     * What was left out of the character's outfit, and why.
     *
     * @generated from field: repeated string warnings = 3;
     */
    warnings: string[];
    /**
     * Changes whenever the pack does.
     *
     * @generated from field: string etag = 4;
     */
    etag: string;
    /**
     * True for a saved character that any player may load.
     *
     * @generated from field: bool is_public = 5;
     */
    isPublic: boolean;
};
/**
 * Describes the message posekiln.v1.GetCharacterPackResponse.
 * Use `create(GetCharacterPackResponseSchema)` to create a new message.
 */
declare const GetCharacterPackResponseSchema: GenMessage$1<GetCharacterPackResponse>;
/**
 * One atlas page.
 *
 * @generated from message posekiln.v1.PageFile
 */
type PageFile = Message<"posekiln.v1.PageFile"> & {
    /**
     * As in Page.file. It is a hash of the content, so a page can be cached under it for ever.
     *
     * @generated from field: string file = 1;
     */
    file: string;
    /**
     * Its alpha is not premultiplied.
     *
     * @generated from field: bytes png = 2;
     */
    png: Uint8Array;
};
/**
 * Describes the message posekiln.v1.PageFile.
 * Use `create(PageFileSchema)` to create a new message.
 */
declare const PageFileSchema: GenMessage$1<PageFile>;
/**
 * Asks for one page of a character's pack.
 *
 * @generated from message posekiln.v1.GetCharacterPageRequest
 */
type GetCharacterPageRequest = Message<"posekiln.v1.GetCharacterPageRequest"> & {
    /**
     * A saved character, or a draft.
     *
     * @generated from field: posekiln.v1.CharacterRef character = 1;
     */
    character?: CharacterRef | undefined;
    /**
     * As in Page.file.
     *
     * @generated from field: string file = 2;
     */
    file: string;
};
/**
 * Describes the message posekiln.v1.GetCharacterPageRequest.
 * Use `create(GetCharacterPageRequestSchema)` to create a new message.
 */
declare const GetCharacterPageRequestSchema: GenMessage$1<GetCharacterPageRequest>;
/**
 * One page of a character's pack.
 *
 * @generated from message posekiln.v1.GetCharacterPageResponse
 */
type GetCharacterPageResponse = Message<"posekiln.v1.GetCharacterPageResponse"> & {
    /**
     * Its alpha is not premultiplied.
     *
     * @generated from field: bytes png = 1;
     */
    png: Uint8Array;
};
/**
 * Describes the message posekiln.v1.GetCharacterPageResponse.
 * Use `create(GetCharacterPageResponseSchema)` to create a new message.
 */
declare const GetCharacterPageResponseSchema: GenMessage$1<GetCharacterPageResponse>;
/**
 * Serves baked poses, raw or placed in the game's world.
 *
 * A request names a rig, or a saved character, whose outfit the wardrobe turns into a rig. Its
 * revision is 0 for the newest; name a revision to be sure that frames match a part table you hold.
 *
 * @generated from service posekiln.v1.PoseService
 */
declare const PoseService: GenService<{
    /**
     * Returns the clips and the part table.
     *
     * @generated from rpc posekiln.v1.PoseService.GetRig
     */
    getRig: {
        methodKind: "unary";
        input: typeof GetRigRequestSchema;
        output: typeof GetRigResponseSchema;
    };
    /**
     * Lists the rigs by name.
     *
     * @generated from rpc posekiln.v1.PoseService.ListRigs
     */
    listRigs: {
        methodKind: "unary";
        input: typeof ListRigsRequestSchema;
        output: typeof ListRigsResponseSchema;
    };
    /**
     * Removes a rig, with its history and its staged bake. Streams that have begun still finish.
     *
     * @generated from rpc posekiln.v1.PoseService.DeleteRig
     */
    deleteRig: {
        methodKind: "unary";
        input: typeof DeleteRigRequestSchema;
        output: typeof DeleteRigResponseSchema;
    };
    /**
     * Sends a clip's frames as they were baked, in messages of at most 1 MB.
     *
     * @generated from rpc posekiln.v1.PoseService.StreamFrames
     */
    streamFrames: {
        methodKind: "server_streaming";
        input: typeof StreamFramesRequestSchema;
        output: typeof StreamFramesResponseSchema;
    };
    /**
     * Places one frame.
     *
     * @generated from rpc posekiln.v1.PoseService.Spawn
     */
    spawn: {
        methodKind: "unary";
        input: typeof SpawnRequestSchema;
        output: typeof SpawnResponseSchema;
    };
    /**
     * Places many frames. A request that fails leaves the others alone.
     *
     * @generated from rpc posekiln.v1.PoseService.BatchSpawn
     */
    batchSpawn: {
        methodKind: "unary";
        input: typeof BatchSpawnRequestSchema;
        output: typeof BatchSpawnResponseSchema;
    };
    /**
     * Places a run of frames. It stays on the revision that it began with.
     *
     * @generated from rpc posekiln.v1.PoseService.StreamSpawnData
     */
    streamSpawnData: {
        methodKind: "server_streaming";
        input: typeof StreamSpawnDataRequestSchema;
        output: typeof StreamSpawnDataResponseSchema;
    };
    /**
     * Sends the part images of a rig that was baked with them, one a message.
     *
     * @generated from rpc posekiln.v1.PoseService.StreamPartImages
     */
    streamPartImages: {
        methodKind: "server_streaming";
        input: typeof StreamPartImagesRequestSchema;
        output: typeof StreamPartImagesResponseSchema;
    };
    /**
     * Returns all that a runtime needs to show and shatter a character: its pack and its pages.
     * Over HTTP, a saved one is also at GET /characters/OWNER/ID/character.pack.
     *
     * @generated from rpc posekiln.v1.PoseService.GetCharacterPack
     */
    getCharacterPack: {
        methodKind: "unary";
        input: typeof GetCharacterPackRequestSchema;
        output: typeof GetCharacterPackResponseSchema;
    };
    /**
     * Returns one page that a character's pack names. Over HTTP, it lies beside the pack.
     *
     * @generated from rpc posekiln.v1.PoseService.GetCharacterPage
     */
    getCharacterPage: {
        methodKind: "unary";
        input: typeof GetCharacterPageRequestSchema;
        output: typeof GetCharacterPageResponseSchema;
    };
}>;

/**
 * Describes the file posekiln/v1/revision_service.proto.
 */
declare const file_posekiln_v1_revision_service: GenFile;
/**
 * One line of a rig's history.
 *
 * @generated from message posekiln.v1.RigRevision
 */
type RigRevision = Message<"posekiln.v1.RigRevision"> & {
    /**
     * Name it in a pose request to read this revision.
     *
     * @generated from field: uint64 revision = 1;
     */
    revision: bigint;
    /**
     * How it came to be.
     *
     * @generated from field: posekiln.v1.RevisionCause cause = 2;
     */
    cause: RevisionCause;
    /**
     * The revision that its bake first had. Lower than `revision` after a rollback.
     *
     * @generated from field: uint64 origin = 3;
     */
    origin: bigint;
    /**
     * When it went live, or was staged. For a rig from store format 1, when it was baked.
     *
     * @generated from field: google.protobuf.Timestamp publish_time = 4;
     */
    publishTime?: Timestamp | undefined;
    /**
     * True for the one that a request with revision 0 gets.
     *
     * @generated from field: bool live = 5;
     */
    live: boolean;
    /**
     * 0 if Redis has lost the bake.
     *
     * @generated from field: uint32 clip_count = 6;
     */
    clipCount: number;
    /**
     * Of all clips together.
     *
     * @generated from field: uint32 frame_count = 7;
     */
    frameCount: number;
};
/**
 * Describes the message posekiln.v1.RigRevision.
 * Use `create(RigRevisionSchema)` to create a new message.
 */
declare const RigRevisionSchema: GenMessage$1<RigRevision>;
/**
 * Asks for a rig's history.
 *
 * @generated from message posekiln.v1.ListRigRevisionsRequest
 */
type ListRigRevisionsRequest = Message<"posekiln.v1.ListRigRevisionsRequest"> & {
    /**
     * The rig's name.
     *
     * @generated from field: string rig = 1;
     */
    rig: string;
};
/**
 * Describes the message posekiln.v1.ListRigRevisionsRequest.
 * Use `create(ListRigRevisionsRequestSchema)` to create a new message.
 */
declare const ListRigRevisionsRequestSchema: GenMessage$1<ListRigRevisionsRequest>;
/**
 * A rig's history.
 *
 * @generated from message posekiln.v1.ListRigRevisionsResponse
 */
type ListRigRevisionsResponse = Message<"posekiln.v1.ListRigRevisionsResponse"> & {
    /**
     * The staged one, if the caller may see it; then the live one, and the earlier ones from the
     * newest down. At most 101.
     *
     * @generated from field: repeated posekiln.v1.RigRevision revisions = 1;
     */
    revisions: RigRevision[];
};
/**
 * Describes the message posekiln.v1.ListRigRevisionsResponse.
 * Use `create(ListRigRevisionsResponseSchema)` to create a new message.
 */
declare const ListRigRevisionsResponseSchema: GenMessage$1<ListRigRevisionsResponse>;
/**
 * Asks to go back to an earlier bake.
 *
 * @generated from message posekiln.v1.RollBackRigRequest
 */
type RollBackRigRequest = Message<"posekiln.v1.RollBackRigRequest"> & {
    /**
     * The rig's name.
     *
     * @generated from field: string rig = 1;
     */
    rig: string;
    /**
     * One from its history; the call is then safe to repeat. 0 for the one before the live one, so a
     * second such call undoes the first.
     *
     * @generated from field: uint64 revision = 2;
     */
    revision: bigint;
    /**
     * If another revision is live, the call fails with BAKE_SUPERSEDED. 0 for none, and absent for any.
     *
     * @generated from field: optional uint64 expected_live_revision = 3;
     */
    expectedLiveRevision?: bigint | undefined;
    /**
     * Changes nothing, and answers with the losses. The answer's `revision` is then the one live now.
     *
     * @generated from field: bool validate_only = 4;
     */
    validateOnly: boolean;
};
/**
 * Describes the message posekiln.v1.RollBackRigRequest.
 * Use `create(RollBackRigRequestSchema)` to create a new message.
 */
declare const RollBackRigRequestSchema: GenMessage$1<RollBackRigRequest>;
/**
 * What a rollback did.
 *
 * @generated from message posekiln.v1.RollBackRigResponse
 */
type RollBackRigResponse = Message<"posekiln.v1.RollBackRigResponse"> & {
    /**
     * The live revision.
     *
     * @generated from field: uint64 revision = 1;
     */
    revision: bigint;
    /**
     * The revision that was gone back to.
     *
     * @generated from field: uint64 earlier_revision = 2;
     */
    earlierRevision: bigint;
    /**
     * True when that one's bake was live already, so that no revision was made.
     *
     * @generated from field: bool unchanged = 3;
     */
    unchanged: boolean;
    /**
     * What the revision that was live has and this one lacks, as in BakeJob.losses.
     *
     * @generated from field: repeated string losses = 4;
     */
    losses: string[];
};
/**
 * Describes the message posekiln.v1.RollBackRigResponse.
 * Use `create(RollBackRigResponseSchema)` to create a new message.
 */
declare const RollBackRigResponseSchema: GenMessage$1<RollBackRigResponse>;
/**
 * Asks to make the staged bake live.
 *
 * @generated from message posekiln.v1.PromoteRigRequest
 */
type PromoteRigRequest = Message<"posekiln.v1.PromoteRigRequest"> & {
    /**
     * The rig's name.
     *
     * @generated from field: string rig = 1;
     */
    rig: string;
    /**
     * The staged revision that you tried out: if another has replaced it, the call fails with
     * REVISION_NOT_FOUND. 0 for whichever is staged.
     *
     * @generated from field: uint64 revision = 2;
     */
    revision: bigint;
    /**
     * Fails with BAKE_HAS_LOSSES if it takes anything away from what is live by now.
     *
     * @generated from field: bool refuse_losses = 3;
     */
    refuseLosses: boolean;
    /**
     * If another revision is live, the call fails with BAKE_SUPERSEDED. 0 for none, and absent for any.
     *
     * @generated from field: optional uint64 expected_live_revision = 4;
     */
    expectedLiveRevision?: bigint | undefined;
    /**
     * Changes nothing, and answers with the losses. The answer's `revision` is then the one live now.
     *
     * @generated from field: bool validate_only = 5;
     */
    validateOnly: boolean;
};
/**
 * Describes the message posekiln.v1.PromoteRigRequest.
 * Use `create(PromoteRigRequestSchema)` to create a new message.
 */
declare const PromoteRigRequestSchema: GenMessage$1<PromoteRigRequest>;
/**
 * What a promotion did.
 *
 * @generated from message posekiln.v1.PromoteRigResponse
 */
type PromoteRigResponse = Message<"posekiln.v1.PromoteRigResponse"> & {
    /**
     * The live revision: the staged one, or a new one if a higher number has been live meanwhile.
     *
     * @generated from field: uint64 revision = 1;
     */
    revision: bigint;
    /**
     * What the revision that was live has and this one lacks, as in BakeJob.losses.
     *
     * @generated from field: repeated string losses = 2;
     */
    losses: string[];
};
/**
 * Describes the message posekiln.v1.PromoteRigResponse.
 * Use `create(PromoteRigResponseSchema)` to create a new message.
 */
declare const PromoteRigResponseSchema: GenMessage$1<PromoteRigResponse>;
/**
 * Asks to throw the staged bake away.
 *
 * @generated from message posekiln.v1.UnstageRigRequest
 */
type UnstageRigRequest = Message<"posekiln.v1.UnstageRigRequest"> & {
    /**
     * The rig's name.
     *
     * @generated from field: string rig = 1;
     */
    rig: string;
    /**
     * As in PromoteRigRequest.
     *
     * @generated from field: uint64 revision = 2;
     */
    revision: bigint;
};
/**
 * Describes the message posekiln.v1.UnstageRigRequest.
 * Use `create(UnstageRigRequestSchema)` to create a new message.
 */
declare const UnstageRigRequestSchema: GenMessage$1<UnstageRigRequest>;
/**
 * Nothing is staged any more.
 *
 * @generated from message posekiln.v1.UnstageRigResponse
 */
type UnstageRigResponse = Message<"posekiln.v1.UnstageRigResponse"> & {};
/**
 * Describes the message posekiln.v1.UnstageRigResponse.
 * Use `create(UnstageRigResponseSchema)` to create a new message.
 */
declare const UnstageRigResponseSchema: GenMessage$1<UnstageRigResponse>;
/**
 * Asks to follow the rigs and the wardrobe.
 *
 * @generated from message posekiln.v1.WatchChangesRequest
 */
type WatchChangesRequest = Message<"posekiln.v1.WatchChangesRequest"> & {
    /**
     * At most 1000 names, which need not exist yet. Empty for all rigs.
     *
     * @generated from field: repeated string rigs = 1;
     */
    rigs: string[];
};
/**
 * Describes the message posekiln.v1.WatchChangesRequest.
 * Use `create(WatchChangesRequestSchema)` to create a new message.
 */
declare const WatchChangesRequestSchema: GenMessage$1<WatchChangesRequest>;
/**
 * What differs from the stream's earlier messages. Every server gives this state, or a newer one,
 * by the time that it is sent. A quiet stream gets a message with no change every 20 seconds.
 *
 * @generated from message posekiln.v1.WatchChangesResponse
 */
type WatchChangesResponse = Message<"posekiln.v1.WatchChangesResponse"> & {
    /**
     * Live revisions by the rig's name, at most 1000 a message. 0 for a rig that has been deleted.
     *
     * @generated from field: map<string, uint64> rigs = 1;
     */
    rigs: {
        [key: string]: bigint;
    };
    /**
     * Differs whenever the wardrobe does, and is empty while there is none. Absent for no change.
     *
     * @generated from field: optional string wardrobe_etag = 2;
     */
    wardrobeEtag?: string | undefined;
    /**
     * False while more messages of the same state follow. Once the first true has arrived, any rig
     * that the stream has not named does not exist.
     *
     * @generated from field: bool complete = 3;
     */
    complete: boolean;
};
/**
 * Describes the message posekiln.v1.WatchChangesResponse.
 * Use `create(WatchChangesResponseSchema)` to create a new message.
 */
declare const WatchChangesResponseSchema: GenMessage$1<WatchChangesResponse>;
/**
 * What made a revision.
 *
 * @generated from enum posekiln.v1.RevisionCause
 */
declare enum RevisionCause {
    /**
     * Never sent.
     *
     * @generated from enum value: REVISION_CAUSE_UNSPECIFIED = 0;
     */
    UNSPECIFIED = 0,
    /**
     * SubmitBake.
     *
     * @generated from enum value: REVISION_CAUSE_BAKE = 1;
     */
    BAKE = 1,
    /**
     * SubmitBake with `stage`. It has not been live.
     *
     * @generated from enum value: REVISION_CAUSE_STAGED = 2;
     */
    STAGED = 2,
    /**
     * PromoteRig.
     *
     * @generated from enum value: REVISION_CAUSE_PROMOTION = 3;
     */
    PROMOTION = 3,
    /**
     * RollBackRig.
     *
     * @generated from enum value: REVISION_CAUSE_ROLLBACK = 4;
     */
    ROLLBACK = 4,
    /**
     * RestoreBackup.
     *
     * @generated from enum value: REVISION_CAUSE_RESTORE = 5;
     */
    RESTORE = 5
}
/**
 * Describes the enum posekiln.v1.RevisionCause.
 */
declare const RevisionCauseSchema: GenEnum<RevisionCause>;
/**
 * Decides which of a rig's bakes is live, and reports each change.
 *
 * @generated from service posekiln.v1.RevisionService
 */
declare const RevisionService: GenService<{
    /**
     * Returns the revisions that a rig keeps.
     *
     * @generated from rpc posekiln.v1.RevisionService.ListRigRevisions
     */
    listRigRevisions: {
        methodKind: "unary";
        input: typeof ListRigRevisionsRequestSchema;
        output: typeof ListRigRevisionsResponseSchema;
    };
    /**
     * Publishes an earlier revision's bake under a new, higher revision. It needs no worker. Bakes of
     * the rig that are waiting or running fail with BAKE_SUPERSEDED.
     *
     * @generated from rpc posekiln.v1.RevisionService.RollBackRig
     */
    rollBackRig: {
        methodKind: "unary";
        input: typeof RollBackRigRequestSchema;
        output: typeof RollBackRigResponseSchema;
    };
    /**
     * Makes the staged bake live. Bakes that are waiting or running fail as after a rollback.
     *
     * @generated from rpc posekiln.v1.RevisionService.PromoteRig
     */
    promoteRig: {
        methodKind: "unary";
        input: typeof PromoteRigRequestSchema;
        output: typeof PromoteRigResponseSchema;
    };
    /**
     * Throws the staged bake away.
     *
     * @generated from rpc posekiln.v1.RevisionService.UnstageRig
     */
    unstageRig: {
        methodKind: "unary";
        input: typeof UnstageRigRequestSchema;
        output: typeof UnstageRigResponseSchema;
    };
    /**
     * Sends what is live now, and then what changes. After a disconnection, open it again and
     * compare.
     *
     * @generated from rpc posekiln.v1.RevisionService.WatchChanges
     */
    watchChanges: {
        methodKind: "server_streaming";
        input: typeof WatchChangesRequestSchema;
        output: typeof WatchChangesResponseSchema;
    };
}>;

/**
 * Describes the file posekiln/v1/upload_service.proto.
 */
declare const file_posekiln_v1_upload_service: GenFile;
/**
 * Identifies a file by its content.
 *
 * @generated from message posekiln.v1.FileDigest
 */
type FileDigest = Message<"posekiln.v1.FileDigest"> & {
    /**
     * The SHA-256 of the whole file, as 64 lower-case hexadecimal digits.
     *
     * @generated from field: string digest = 1;
     */
    digest: string;
    /**
     * Its length in bytes.
     *
     * @generated from field: uint32 size = 2;
     */
    size: number;
};
/**
 * Describes the message posekiln.v1.FileDigest.
 * Use `create(FileDigestSchema)` to create a new message.
 */
declare const FileDigestSchema: GenMessage$1<FileDigest>;
/**
 * Lists the files of one bake, plan or restore call.
 *
 * @generated from message posekiln.v1.FindMissingFilesRequest
 */
type FindMissingFilesRequest = Message<"posekiln.v1.FindMissingFilesRequest"> & {
    /**
     * At most 20,000, and at most the server's --max-upload-mb together.
     *
     * @generated from field: repeated posekiln.v1.FileDigest files = 1;
     */
    files: FileDigest[];
};
/**
 * Describes the message posekiln.v1.FindMissingFilesRequest.
 * Use `create(FindMissingFilesRequestSchema)` to create a new message.
 */
declare const FindMissingFilesRequestSchema: GenMessage$1<FindMissingFilesRequest>;
/**
 * What to upload, and how.
 *
 * @generated from message posekiln.v1.FindMissingFilesResponse
 */
type FindMissingFilesResponse = Message<"posekiln.v1.FindMissingFilesResponse"> & {
    /**
     * The files that the server lacks, each once.
     *
     * @generated from field: repeated string digests = 1;
     */
    digests: string[];
    /**
     * How many bytes each chunk must have. A file's last chunk has the remainder.
     *
     * @generated from field: uint32 chunk_size = 2;
     */
    chunkSize: number;
};
/**
 * Describes the message posekiln.v1.FindMissingFilesResponse.
 * Use `create(FindMissingFilesResponseSchema)` to create a new message.
 */
declare const FindMissingFilesResponseSchema: GenMessage$1<FindMissingFilesResponse>;
/**
 * One part of a file.
 *
 * @generated from message posekiln.v1.FileChunk
 */
type FileChunk = Message<"posekiln.v1.FileChunk"> & {
    /**
     * The whole file.
     *
     * @generated from field: posekiln.v1.FileDigest file = 1;
     */
    file?: FileDigest | undefined;
    /**
     * Where this chunk starts: a multiple of the chunk size.
     *
     * @generated from field: uint32 offset = 2;
     */
    offset: number;
    /**
     * Its content.
     *
     * @generated from field: bytes data = 3;
     */
    data: Uint8Array;
};
/**
 * Describes the message posekiln.v1.FileChunk.
 * Use `create(FileChunkSchema)` to create a new message.
 */
declare const FileChunkSchema: GenMessage$1<FileChunk>;
/**
 * Sends one large chunk, or those of several small files.
 *
 * @generated from message posekiln.v1.UploadChunksRequest
 */
type UploadChunksRequest = Message<"posekiln.v1.UploadChunksRequest"> & {
    /**
     * At most 20,000.
     *
     * @generated from field: repeated posekiln.v1.FileChunk chunks = 1;
     */
    chunks: FileChunk[];
};
/**
 * Describes the message posekiln.v1.UploadChunksRequest.
 * Use `create(UploadChunksRequestSchema)` to create a new message.
 */
declare const UploadChunksRequestSchema: GenMessage$1<UploadChunksRequest>;
/**
 * All the chunks are stored.
 *
 * @generated from message posekiln.v1.UploadChunksResponse
 */
type UploadChunksResponse = Message<"posekiln.v1.UploadChunksResponse"> & {};
/**
 * Describes the message posekiln.v1.UploadChunksResponse.
 * Use `create(UploadChunksResponseSchema)` to create a new message.
 */
declare const UploadChunksResponseSchema: GenMessage$1<UploadChunksResponse>;
/**
 * Takes files that are too large for one request. A bake or a restore then names them by digest.
 * It needs the scope posekiln:bake or posekiln:backup.
 *
 * @generated from service posekiln.v1.UploadService
 */
declare const UploadService: GenService<{
    /**
     * Says which files must be uploaded, and refuses files that are too large together.
     *
     * @generated from rpc posekiln.v1.UploadService.FindMissingFiles
     */
    findMissingFiles: {
        methodKind: "unary";
        input: typeof FindMissingFilesRequestSchema;
        output: typeof FindMissingFilesResponseSchema;
    };
    /**
     * Stores chunks, in any order. A file's digest is checked when its last chunk arrives. A file that
     * nothing uses is removed an hour after its last chunk.
     *
     * @generated from rpc posekiln.v1.UploadService.UploadChunks
     */
    uploadChunks: {
        methodKind: "unary";
        input: typeof UploadChunksRequestSchema;
        output: typeof UploadChunksResponseSchema;
    };
}>;

/**
 * Describes the file posekiln/v1/wardrobe_service.proto.
 */
declare const file_posekiln_v1_wardrobe_service: GenFile;
/**
 * What characters can be and wear, and the rules for it. All that a creator screen shows is here.
 *
 * @generated from message posekiln.v1.Wardrobe
 */
type Wardrobe = Message<"posekiln.v1.Wardrobe"> & {
    /**
     * By name. At least one. A character with no body has the one named "female" or "male".
     *
     * @generated from field: map<string, posekiln.v1.WardrobeBody> bodies = 1;
     */
    bodies: {
        [key: string]: WardrobeBody;
    };
    /**
     * By sku.
     *
     * @generated from field: map<string, posekiln.v1.WardrobeItem> items = 2;
     */
    items: {
        [key: string]: WardrobeItem;
    };
    /**
     * By name.
     *
     * @generated from field: map<string, posekiln.v1.WardrobeCategory> categories = 3;
     */
    categories: {
        [key: string]: WardrobeCategory;
    };
    /**
     * The game's own data, as the text of one JSON object, or empty. "metadata" in a wardrobe file.
     *
     * @generated from field: string metadata_json = 4;
     */
    metadataJson: string;
};
/**
 * Describes the message posekiln.v1.Wardrobe.
 * Use `create(WardrobeSchema)` to create a new message.
 */
declare const WardrobeSchema: GenMessage$1<Wardrobe>;
/**
 * What a character is before it wears anything.
 *
 * @generated from message posekiln.v1.WardrobeBody
 */
type WardrobeBody = Message<"posekiln.v1.WardrobeBody"> & {
    /**
     * A baked rig. Outfits are baked from its files, with its options but not its skins.
     *
     * @generated from field: string rig = 1;
     */
    rig: string;
    /**
     * Worn first, over the default skin.
     *
     * @generated from field: repeated string skins = 2;
     */
    skins: string[];
    /**
     * The slots that a character's skin colour tints: names, or patterns with * and ?.
     *
     * @generated from field: repeated string skin_slots = 3;
     */
    skinSlots: string[];
    /**
     * The character height at which the rig has its own size. Absent: height changes nothing.
     *
     * @generated from field: optional float height = 4;
     */
    height?: number | undefined;
    /**
     * The least and the most height that a character may have. Empty for any.
     *
     * @generated from field: repeated float height_range = 5;
     */
    heightRange: number[];
    /**
     * By name. A character's other blend shapes are kept, and change nothing.
     *
     * @generated from field: map<string, posekiln.v1.WardrobeShape> blendshapes = 6;
     */
    blendshapes: {
        [key: string]: WardrobeShape;
    };
    /**
     * The name that players see.
     *
     * @generated from field: string label = 7;
     */
    label: string;
    /**
     * The game's own data, as the text of one JSON object, or empty. "metadata" in a wardrobe file.
     *
     * @generated from field: string metadata_json = 8;
     */
    metadataJson: string;
    /**
     * Where a creator screen lists it: by this number, then by name.
     *
     * @generated from field: sint32 order = 9;
     */
    order: number;
};
/**
 * Describes the message posekiln.v1.WardrobeBody.
 * Use `create(WardrobeBodySchema)` to create a new message.
 */
declare const WardrobeBodySchema: GenMessage$1<WardrobeBody>;
/**
 * What a blend shape does to a body. Its value is rounded to one of 101 steps across its range.
 *
 * @generated from message posekiln.v1.WardrobeShape
 */
type WardrobeShape = Message<"posekiln.v1.WardrobeShape"> & {
    /**
     * The least and the most value. Empty for 0 to 100.
     *
     * @generated from field: repeated float range = 1;
     */
    range: number[];
    /**
     * The value of a character that gives none. Absent: the shape then changes nothing.
     *
     * @generated from field: optional float default = 2;
     */
    default?: number | undefined;
    /**
     * How it changes the setup pose, by bone.
     *
     * @generated from field: map<string, posekiln.v1.BoneRanges> bones = 3;
     */
    bones: {
        [key: string]: BoneRanges;
    };
    /**
     * The value sets the time in this animation, whose pose is added to every clip. The animation
     * cannot be played as a clip.
     *
     * @generated from field: string animation = 4;
     */
    animation: string;
    /**
     * The value sets this Spine 4.3 slider.
     *
     * @generated from field: string slider = 5;
     */
    slider: string;
    /**
     * The name that players see.
     *
     * @generated from field: string label = 6;
     */
    label: string;
    /**
     * The game's own data, as the text of one JSON object, or empty. "metadata" in a wardrobe file.
     *
     * @generated from field: string metadata_json = 7;
     */
    metadataJson: string;
    /**
     * Where a creator screen lists it: by this number, then by name.
     *
     * @generated from field: sint32 order = 8;
     */
    order: number;
};
/**
 * Describes the message posekiln.v1.WardrobeShape.
 * Use `create(WardrobeShapeSchema)` to create a new message.
 */
declare const WardrobeShapeSchema: GenMessage$1<WardrobeShape>;
/**
 * Each is empty, or a pair: the amounts at the two ends of a shape's range, with a straight line
 * between them.
 *
 * @generated from message posekiln.v1.BoneRanges
 */
type BoneRanges = Message<"posekiln.v1.BoneRanges"> & {
    /**
     * Added, in the units of the bone's parent.
     *
     * @generated from field: repeated double x = 1;
     */
    x: number[];
    /**
     * See x.
     *
     * @generated from field: repeated double y = 2;
     */
    y: number[];
    /**
     * Added, in degrees counter-clockwise.
     *
     * @generated from field: repeated double rotation = 3;
     */
    rotation: number[];
    /**
     * Multiplies the bone's scale.
     *
     * @generated from field: repeated double scale_x = 4;
     */
    scaleX: number[];
    /**
     * See scale_x.
     *
     * @generated from field: repeated double scale_y = 5;
     */
    scaleY: number[];
};
/**
 * Describes the message posekiln.v1.BoneRanges.
 * Use `create(BoneRangesSchema)` to create a new message.
 */
declare const BoneRangesSchema: GenMessage$1<BoneRanges>;
/**
 * A kind of item, and how many of that kind a character wears.
 *
 * @generated from message posekiln.v1.WardrobeCategory
 */
type WardrobeCategory = Message<"posekiln.v1.WardrobeCategory"> & {
    /**
     * The fewest. It does not apply to a body that can wear no item of the category.
     *
     * @generated from field: uint32 min = 1;
     */
    min: number;
    /**
     * The most. Absent for any number.
     *
     * @generated from field: optional uint32 max = 2;
     */
    max?: number | undefined;
    /**
     * The sku that a character is shown in when it wears nothing of the kind. It counts towards
     * `min`, and is not written into the character.
     *
     * @generated from field: string default = 3;
     */
    default: string;
    /**
     * The name that players see.
     *
     * @generated from field: string label = 4;
     */
    label: string;
    /**
     * The game's own data, as the text of one JSON object, or empty. "metadata" in a wardrobe file.
     *
     * @generated from field: string metadata_json = 5;
     */
    metadataJson: string;
    /**
     * Where a creator screen lists it: by this number, then by name.
     *
     * @generated from field: sint32 order = 6;
     */
    order: number;
};
/**
 * Describes the message posekiln.v1.WardrobeCategory.
 * Use `create(WardrobeCategorySchema)` to create a new message.
 */
declare const WardrobeCategorySchema: GenMessage$1<WardrobeCategory>;
/**
 * Something that a character can wear.
 *
 * @generated from message posekiln.v1.WardrobeItem
 */
type WardrobeItem = Message<"posekiln.v1.WardrobeItem"> & {
    /**
     * Worn in order, over the body's skins and those of the character's earlier items.
     *
     * @generated from field: repeated string skins = 1;
     */
    skins: string[];
    /**
     * Who can wear it: "female" or "male". With this and `bodies` empty, everyone can.
     *
     * @generated from field: repeated string genders = 2;
     */
    genders: string[];
    /**
     * The bodies that can wear it, whatever the gender.
     *
     * @generated from field: repeated string bodies = 3;
     */
    bodies: string[];
    /**
     * Its kind. One that Wardrobe.categories lacks has no rules.
     *
     * @generated from field: string category = 4;
     */
    category: string;
    /**
     * The skus and categories that cannot be worn with it. That holds both ways.
     *
     * @generated from field: repeated string excludes = 5;
     */
    excludes: string[];
    /**
     * Only an owner with a grant can save it. Anyone can preview it in a draft.
     *
     * @generated from field: bool locked = 6;
     */
    locked: boolean;
    /**
     * Its colours. With none, CharacterItem.color tints all that its skins bring.
     *
     * @generated from field: repeated posekiln.v1.ColorChannel channels = 7;
     */
    channels: ColorChannel[];
    /**
     * The name that players see.
     *
     * @generated from field: string label = 8;
     */
    label: string;
    /**
     * The game's own data, as the text of one JSON object, or empty. "metadata" in a wardrobe file.
     *
     * @generated from field: string metadata_json = 9;
     */
    metadataJson: string;
    /**
     * Where a creator screen lists it: by this number, then by name.
     *
     * @generated from field: sint32 order = 10;
     */
    order: number;
};
/**
 * Describes the message posekiln.v1.WardrobeItem.
 * Use `create(WardrobeItemSchema)` to create a new message.
 */
declare const WardrobeItemSchema: GenMessage$1<WardrobeItem>;
/**
 * One of an item's colours.
 *
 * @generated from message posekiln.v1.ColorChannel
 */
type ColorChannel = Message<"posekiln.v1.ColorChannel"> & {
    /**
     * Its key in CharacterItem.colors.
     *
     * @generated from field: string name = 1;
     */
    name: string;
    /**
     * The slots in which it tints the item's parts: names, or patterns with * and ?.
     *
     * @generated from field: repeated string slots = 2;
     */
    slots: string[];
    /**
     * RRGGBB or RRGGBBAA, for a character that gives none. Empty for the art's own colours.
     *
     * @generated from field: string default = 3;
     */
    default: string;
    /**
     * The name that players see.
     *
     * @generated from field: string label = 4;
     */
    label: string;
};
/**
 * Describes the message posekiln.v1.ColorChannel.
 * Use `create(ColorChannelSchema)` to create a new message.
 */
declare const ColorChannelSchema: GenMessage$1<ColorChannel>;
/**
 * Asks to replace the wardrobe.
 *
 * @generated from message posekiln.v1.SetWardrobeRequest
 */
type SetWardrobeRequest = Message<"posekiln.v1.SetWardrobeRequest"> & {
    /**
     * The whole of it.
     *
     * @generated from field: posekiln.v1.Wardrobe wardrobe = 1;
     */
    wardrobe?: Wardrobe | undefined;
};
/**
 * Describes the message posekiln.v1.SetWardrobeRequest.
 * Use `create(SetWardrobeRequestSchema)` to create a new message.
 */
declare const SetWardrobeRequestSchema: GenMessage$1<SetWardrobeRequest>;
/**
 * The wardrobe is set. Every server uses it within a second.
 *
 * @generated from message posekiln.v1.SetWardrobeResponse
 */
type SetWardrobeResponse = Message<"posekiln.v1.SetWardrobeResponse"> & {};
/**
 * Describes the message posekiln.v1.SetWardrobeResponse.
 * Use `create(SetWardrobeResponseSchema)` to create a new message.
 */
declare const SetWardrobeResponseSchema: GenMessage$1<SetWardrobeResponse>;
/**
 * Asks for the wardrobe.
 *
 * @generated from message posekiln.v1.GetWardrobeRequest
 */
type GetWardrobeRequest = Message<"posekiln.v1.GetWardrobeRequest"> & {};
/**
 * Describes the message posekiln.v1.GetWardrobeRequest.
 * Use `create(GetWardrobeRequestSchema)` to create a new message.
 */
declare const GetWardrobeRequestSchema: GenMessage$1<GetWardrobeRequest>;
/**
 * The wardrobe as it was set.
 *
 * @generated from message posekiln.v1.GetWardrobeResponse
 */
type GetWardrobeResponse = Message<"posekiln.v1.GetWardrobeResponse"> & {
    /**
     * The wardrobe.
     *
     * @generated from field: posekiln.v1.Wardrobe wardrobe = 1;
     */
    wardrobe?: Wardrobe | undefined;
};
/**
 * Describes the message posekiln.v1.GetWardrobeResponse.
 * Use `create(GetWardrobeResponseSchema)` to create a new message.
 */
declare const GetWardrobeResponseSchema: GenMessage$1<GetWardrobeResponse>;
/**
 * Asks to remove the wardrobe.
 *
 * @generated from message posekiln.v1.DeleteWardrobeRequest
 */
type DeleteWardrobeRequest = Message<"posekiln.v1.DeleteWardrobeRequest"> & {};
/**
 * Describes the message posekiln.v1.DeleteWardrobeRequest.
 * Use `create(DeleteWardrobeRequestSchema)` to create a new message.
 */
declare const DeleteWardrobeRequestSchema: GenMessage$1<DeleteWardrobeRequest>;
/**
 * There is no wardrobe now, whether or not there was one.
 *
 * @generated from message posekiln.v1.DeleteWardrobeResponse
 */
type DeleteWardrobeResponse = Message<"posekiln.v1.DeleteWardrobeResponse"> & {};
/**
 * Describes the message posekiln.v1.DeleteWardrobeResponse.
 * Use `create(DeleteWardrobeResponseSchema)` to create a new message.
 */
declare const DeleteWardrobeResponseSchema: GenMessage$1<DeleteWardrobeResponse>;
/**
 * Asks for a picture of a character.
 *
 * @generated from message posekiln.v1.GetPortraitRequest
 */
type GetPortraitRequest = Message<"posekiln.v1.GetPortraitRequest"> & {
    /**
     * Whom to draw.
     *
     * @generated from field: posekiln.v1.CharacterRef character = 1;
     */
    character?: CharacterRef | undefined;
    /**
     * The clip to take the pose from. Empty for "idle" if the rig has it, else for its first clip.
     *
     * @generated from field: string animation = 2;
     */
    animation: string;
    /**
     * The frame's index in that clip.
     *
     * @generated from field: int32 frame = 3;
     */
    frame: number;
    /**
     * The square picture's side in pixels, 16 to 1024. 0 for 256.
     *
     * @generated from field: int32 size = 4;
     */
    size: number;
    /**
     * Of its body's rig. 0 for the newest.
     *
     * @generated from field: uint64 revision = 5;
     */
    revision: bigint;
};
/**
 * Describes the message posekiln.v1.GetPortraitRequest.
 * Use `create(GetPortraitRequestSchema)` to create a new message.
 */
declare const GetPortraitRequestSchema: GenMessage$1<GetPortraitRequest>;
/**
 * A picture of a character.
 *
 * @generated from message posekiln.v1.GetPortraitResponse
 */
type GetPortraitResponse = Message<"posekiln.v1.GetPortraitResponse"> & {
    /**
     * The whole figure, as large as it fits, on a transparent background.
     *
     * @generated from field: bytes png = 1;
     */
    png: Uint8Array;
    /**
     * What was left out of the outfit, and why.
     *
     * @generated from field: repeated string warnings = 2;
     */
    warnings: string[];
};
/**
 * Describes the message posekiln.v1.GetPortraitResponse.
 * Use `create(GetPortraitResponseSchema)` to create a new message.
 */
declare const GetPortraitResponseSchema: GenMessage$1<GetPortraitResponse>;
/**
 * Asks for a picture of an item.
 *
 * @generated from message posekiln.v1.GetThumbnailRequest
 */
type GetThumbnailRequest = Message<"posekiln.v1.GetThumbnailRequest"> & {
    /**
     * The item, locked or not.
     *
     * @generated from field: string sku = 1;
     */
    sku: string;
    /**
     * The body to fit it to. Empty for the first, by name, that can wear it.
     *
     * @generated from field: string body = 2;
     */
    body: string;
    /**
     * The square picture's side in pixels, 16 to 1024. 0 for 128.
     *
     * @generated from field: int32 size = 3;
     */
    size: number;
    /**
     * Of the body's rig. 0 for the newest.
     *
     * @generated from field: uint64 revision = 4;
     */
    revision: bigint;
};
/**
 * Describes the message posekiln.v1.GetThumbnailRequest.
 * Use `create(GetThumbnailRequestSchema)` to create a new message.
 */
declare const GetThumbnailRequestSchema: GenMessage$1<GetThumbnailRequest>;
/**
 * A picture of an item.
 *
 * @generated from message posekiln.v1.GetThumbnailResponse
 */
type GetThumbnailResponse = Message<"posekiln.v1.GetThumbnailResponse"> & {
    /**
     * The item alone in its default colours, as large as it fits, on a transparent background.
     *
     * @generated from field: bytes png = 1;
     */
    png: Uint8Array;
};
/**
 * Describes the message posekiln.v1.GetThumbnailResponse.
 * Use `create(GetThumbnailResponseSchema)` to create a new message.
 */
declare const GetThumbnailResponseSchema: GenMessage$1<GetThumbnailResponse>;
/**
 * Asks which rules a character breaks.
 *
 * @generated from message posekiln.v1.CheckCharacterRequest
 */
type CheckCharacterRequest = Message<"posekiln.v1.CheckCharacterRequest"> & {
    /**
     * Its owner decides which locked items it may wear. With no owner, it may wear none.
     *
     * @generated from field: posekiln.v1.Character character = 1;
     */
    character?: Character | undefined;
};
/**
 * Describes the message posekiln.v1.CheckCharacterRequest.
 * Use `create(CheckCharacterRequestSchema)` to create a new message.
 */
declare const CheckCharacterRequestSchema: GenMessage$1<CheckCharacterRequest>;
/**
 * What a save of the character as a new one would be refused for.
 *
 * @generated from message posekiln.v1.CheckCharacterResponse
 */
type CheckCharacterResponse = Message<"posekiln.v1.CheckCharacterResponse"> & {
    /**
     * Empty when all is well. At most 100.
     *
     * @generated from field: repeated posekiln.v1.BrokenRule broken = 1;
     */
    broken: BrokenRule[];
};
/**
 * Describes the message posekiln.v1.CheckCharacterResponse.
 * Use `create(CheckCharacterResponseSchema)` to create a new message.
 */
declare const CheckCharacterResponseSchema: GenMessage$1<CheckCharacterResponse>;
/**
 * A rule of the wardrobe that a character breaks.
 *
 * @generated from message posekiln.v1.BrokenRule
 */
type BrokenRule = Message<"posekiln.v1.BrokenRule"> & {
    /**
     * "body", "height_range", "range", "items", "wearers", "locked", "channels", "excludes", "max"
     * or "min". Branch on this.
     *
     * @generated from field: string rule = 1;
     */
    rule: string;
    /**
     * The body, blend shape, channel or category that the rule is about, if any.
     *
     * @generated from field: string subject = 2;
     */
    subject: string;
    /**
     * The character's items that break it.
     *
     * @generated from field: repeated string skus = 3;
     */
    skus: string[];
    /**
     * The same for people. Its wording can change.
     *
     * @generated from field: string message = 4;
     */
    message: string;
};
/**
 * Describes the message posekiln.v1.BrokenRule.
 * Use `create(BrokenRuleSchema)` to create a new message.
 */
declare const BrokenRuleSchema: GenMessage$1<BrokenRule>;
/**
 * Asks to let an owner wear some locked items.
 *
 * @generated from message posekiln.v1.GrantItemsRequest
 */
type GrantItemsRequest = Message<"posekiln.v1.GrantItemsRequest"> & {
    /**
     * The player. For a guest that has signed up, the call goes to its account.
     *
     * @generated from field: string owner = 1;
     */
    owner: string;
    /**
     * 1 to 1,000 of the wardrobe's items. An owner holds at most 10,000.
     *
     * @generated from field: repeated string skus = 2;
     */
    skus: string[];
    /**
     * Any text of up to 256 bytes, such as the purchase's id. A repeat gets the first reply and
     * changes nothing, however late it comes, so a retry cannot undo a revoke.
     *
     * @generated from field: string request_id = 3;
     */
    requestId: string;
};
/**
 * Describes the message posekiln.v1.GrantItemsRequest.
 * Use `create(GrantItemsRequestSchema)` to create a new message.
 */
declare const GrantItemsRequestSchema: GenMessage$1<GrantItemsRequest>;
/**
 * The owner has the items.
 *
 * @generated from message posekiln.v1.GrantItemsResponse
 */
type GrantItemsResponse = Message<"posekiln.v1.GrantItemsResponse"> & {
    /**
     * How many of them it did not have before.
     *
     * @generated from field: uint32 granted = 1;
     */
    granted: number;
    /**
     * True if the owner had no characters and no grants before this call, so its id may be mistyped.
     *
     * @generated from field: bool owner_was_empty = 2;
     */
    ownerWasEmpty: boolean;
};
/**
 * Describes the message posekiln.v1.GrantItemsResponse.
 * Use `create(GrantItemsResponseSchema)` to create a new message.
 */
declare const GrantItemsResponseSchema: GenMessage$1<GrantItemsResponse>;
/**
 * Asks to take some grants back.
 *
 * @generated from message posekiln.v1.RevokeItemsRequest
 */
type RevokeItemsRequest = Message<"posekiln.v1.RevokeItemsRequest"> & {
    /**
     * The player.
     *
     * @generated from field: string owner = 1;
     */
    owner: string;
    /**
     * 1 to 1,000 skus, in the wardrobe or not.
     *
     * @generated from field: repeated string skus = 2;
     */
    skus: string[];
    /**
     * As in GrantItemsRequest.
     *
     * @generated from field: string request_id = 3;
     */
    requestId: string;
};
/**
 * Describes the message posekiln.v1.RevokeItemsRequest.
 * Use `create(RevokeItemsRequestSchema)` to create a new message.
 */
declare const RevokeItemsRequestSchema: GenMessage$1<RevokeItemsRequest>;
/**
 * The owner lacks the items. Its characters keep them, and are shown without them.
 *
 * @generated from message posekiln.v1.RevokeItemsResponse
 */
type RevokeItemsResponse = Message<"posekiln.v1.RevokeItemsResponse"> & {
    /**
     * How many of them it had.
     *
     * @generated from field: uint32 revoked = 1;
     */
    revoked: number;
};
/**
 * Describes the message posekiln.v1.RevokeItemsResponse.
 * Use `create(RevokeItemsResponseSchema)` to create a new message.
 */
declare const RevokeItemsResponseSchema: GenMessage$1<RevokeItemsResponse>;
/**
 * Asks what an owner has been granted.
 *
 * @generated from message posekiln.v1.ListGrantsRequest
 */
type ListGrantsRequest = Message<"posekiln.v1.ListGrantsRequest"> & {
    /**
     * The player. Another player's needs the scope posekiln:grant or posekiln:any-owner.
     *
     * @generated from field: string owner = 1;
     */
    owner: string;
};
/**
 * Describes the message posekiln.v1.ListGrantsRequest.
 * Use `create(ListGrantsRequestSchema)` to create a new message.
 */
declare const ListGrantsRequestSchema: GenMessage$1<ListGrantsRequest>;
/**
 * All of an owner's grants.
 *
 * @generated from message posekiln.v1.ListGrantsResponse
 */
type ListGrantsResponse = Message<"posekiln.v1.ListGrantsResponse"> & {
    /**
     * Sorted.
     *
     * @generated from field: repeated string skus = 1;
     */
    skus: string[];
};
/**
 * Describes the message posekiln.v1.ListGrantsResponse.
 * Use `create(ListGrantsResponseSchema)` to create a new message.
 */
declare const ListGrantsResponseSchema: GenMessage$1<ListGrantsResponse>;
/**
 * Keeps the wardrobe, which ties saved characters to rigs, and the grants of its locked items. It
 * also draws characters and items.
 *
 * @generated from service posekiln.v1.WardrobeService
 */
declare const WardrobeService: GenService<{
    /**
     * Replaces the wardrobe, once every rig, skin and slot pattern in it has been found.
     *
     * @generated from rpc posekiln.v1.WardrobeService.SetWardrobe
     */
    setWardrobe: {
        methodKind: "unary";
        input: typeof SetWardrobeRequestSchema;
        output: typeof SetWardrobeResponseSchema;
    };
    /**
     * Returns the wardrobe, or fails with NO_WARDROBE.
     *
     * @generated from rpc posekiln.v1.WardrobeService.GetWardrobe
     */
    getWardrobe: {
        methodKind: "unary";
        input: typeof GetWardrobeRequestSchema;
        output: typeof GetWardrobeResponseSchema;
    };
    /**
     * Removes the wardrobe. Characters stay as they are, and saves take any sku again.
     *
     * @generated from rpc posekiln.v1.WardrobeService.DeleteWardrobe
     */
    deleteWardrobe: {
        methodKind: "unary";
        input: typeof DeleteWardrobeRequestSchema;
        output: typeof DeleteWardrobeResponseSchema;
    };
    /**
     * Draws a character in its outfit and colours. Its rig must have been baked with images.
     *
     * @generated from rpc posekiln.v1.WardrobeService.GetPortrait
     */
    getPortrait: {
        methodKind: "unary";
        input: typeof GetPortraitRequestSchema;
        output: typeof GetPortraitResponseSchema;
    };
    /**
     * Draws an item. Its body's rig must have been baked with images.
     *
     * @generated from rpc posekiln.v1.WardrobeService.GetThumbnail
     */
    getThumbnail: {
        methodKind: "unary";
        input: typeof GetThumbnailRequestSchema;
        output: typeof GetThumbnailResponseSchema;
    };
    /**
     * Says which rules a character breaks, and saves nothing.
     *
     * @generated from rpc posekiln.v1.WardrobeService.CheckCharacter
     */
    checkCharacter: {
        methodKind: "unary";
        input: typeof CheckCharacterRequestSchema;
        output: typeof CheckCharacterResponseSchema;
    };
    /**
     * Lets an owner wear locked items. Needs the scope posekiln:grant.
     *
     * @generated from rpc posekiln.v1.WardrobeService.GrantItems
     */
    grantItems: {
        methodKind: "unary";
        input: typeof GrantItemsRequestSchema;
        output: typeof GrantItemsResponseSchema;
    };
    /**
     * Takes grants back. Needs the scope posekiln:grant.
     *
     * @generated from rpc posekiln.v1.WardrobeService.RevokeItems
     */
    revokeItems: {
        methodKind: "unary";
        input: typeof RevokeItemsRequestSchema;
        output: typeof RevokeItemsResponseSchema;
    };
    /**
     * Returns the skus that an owner has been granted.
     *
     * @generated from rpc posekiln.v1.WardrobeService.ListGrants
     */
    listGrants: {
        methodKind: "unary";
        input: typeof ListGrantsRequestSchema;
        output: typeof ListGrantsResponseSchema;
    };
}>;

/**
 * All of a pack but its clips.
 *
 * @generated from message posekiln.v1.PackIndex
 */
type PackIndex = Message<"posekiln.v1.PackIndex"> & {
    /**
     * The clips and the part table. In format 3 the table has the parts of every skin in the pack,
     * and Rig.skins names those that a figure wears at first.
     *
     * @generated from field: posekiln.v1.Rig rig = 1;
     */
    rig?: Rig | undefined;
    /**
     * The pages that hold this rig's images. Other packs may name them too.
     *
     * @generated from field: repeated posekiln.v1.Page pages = 2;
     */
    pages: Page[];
    /**
     * Where each image of Part.image and Part.sequence lies.
     *
     * @generated from field: repeated posekiln.v1.PageImage images = 3;
     */
    images: PageImage[];
    /**
     * The farthest that rounding has moved any point of any part, in skeleton units.
     *
     * @generated from field: float worst_error = 4;
     */
    worstError: number;
    /**
     * Format 3: the bones, weights and skins.
     *
     * @generated from field: posekiln.v1.PackSkeleton skeleton = 5;
     */
    skeleton?: PackSkeleton | undefined;
    /**
     * How the game's own sprite sheets show this rig. Empty unless the build was given one.
     *
     * @generated from field: repeated posekiln.v1.SheetLayout sheets = 6;
     */
    sheets: SheetLayout[];
    /**
     * An encoded Wardrobe, which a reader parses on first use. Empty unless the build was given one.
     *
     * @generated from field: bytes wardrobe = 7;
     */
    wardrobe: Uint8Array;
    /**
     * What the wardrobe's blend shapes do to this rig.
     *
     * @generated from field: repeated posekiln.v1.PackShape shapes = 8;
     */
    shapes: PackShape[];
    /**
     * A picture of each item that this rig can wear.
     *
     * @generated from field: repeated posekiln.v1.Thumbnail thumbnails = 9;
     */
    thumbnails: Thumbnail[];
};
/**
 * What one blend shape of one body does to the channels. docs/dressing.md has the steps.
 *
 * @generated from message posekiln.v1.PackShape
 */
type PackShape = Message<"posekiln.v1.PackShape"> & {
    /**
     * A key of Wardrobe.bodies.
     *
     * @generated from field: string body = 1;
     */
    body: string;
    /**
     * A key of WardrobeBody.blendshapes.
     *
     * @generated from field: string name = 2;
     */
    name: string;
    /**
     * The channels that it changes.
     *
     * @generated from field: repeated uint32 channels = 3;
     */
    channels: number[];
    /**
     * Rows with a number to add to each channel. The first row is for a character that has no value.
     * The others, at least two, lie at even steps across the shape's range.
     *
     * @generated from field: repeated float offsets = 4;
     */
    offsets: number[];
    /**
     * Likewise, what then multiplies each channel.
     *
     * @generated from field: repeated float factors = 5;
     */
    factors: number[];
    /**
     * At the ends of the range, the farthest that a point dressed on the device lies from the
     * server's bake of it, in skeleton units.
     *
     * @generated from field: float worst_error = 6;
     */
    worstError: number;
};
/**
 * A picture of an item, 128 pixels square.
 *
 * @generated from message posekiln.v1.Thumbnail
 */
type Thumbnail = Message<"posekiln.v1.Thumbnail"> & {
    /**
     * A key of Wardrobe.items.
     *
     * @generated from field: string sku = 1;
     */
    sku: string;
    /**
     * The name of a file in the pack's own folder.
     *
     * @generated from field: string file = 2;
     */
    file: string;
};
/**
 * A picture with many images on it. Its alpha is not premultiplied.
 *
 * @generated from message posekiln.v1.Page
 */
type Page = Message<"posekiln.v1.Page"> & {
    /**
     * The name of a file in the pack's own folder. A reader refuses one that holds "/", "\" or ":".
     *
     * @generated from field: string file = 1;
     */
    file: string;
    /**
     * In pixels.
     *
     * @generated from field: uint32 width = 2;
     */
    width: number;
    /**
     * In pixels.
     *
     * @generated from field: uint32 height = 3;
     */
    height: number;
    /**
     * Sample the nearest pixel, as pixel art needs. Otherwise sample bilinearly.
     *
     * @generated from field: bool nearest = 4;
     */
    nearest: boolean;
    /**
     * Make mipmaps, and sample them when the page is drawn smaller than it is.
     *
     * @generated from field: bool mipmaps = 5;
     */
    mipmaps: boolean;
};
/**
 * How a sprite sheet that another tool drew lines up with the rig.
 *
 * @generated from message posekiln.v1.SheetLayout
 */
type SheetLayout = Message<"posekiln.v1.SheetLayout"> & {
    /**
     * The clip that this describes. Empty: every clip that has no entry of its own.
     *
     * @generated from field: string animation = 1;
     */
    animation: string;
    /**
     * The sheet's frames a second: its frame i shows the clip at i / fps seconds.
     *
     * @generated from field: double fps = 2;
     */
    fps: number;
    /**
     * The skeleton's origin, in pixels from the left of an untrimmed frame.
     *
     * @generated from field: float origin_x = 3;
     */
    originX: number;
    /**
     * The skeleton's origin, in pixels from the top of an untrimmed frame.
     *
     * @generated from field: float origin_y = 4;
     */
    originY: number;
    /**
     * Pixels for each skeleton unit.
     *
     * @generated from field: float scale = 5;
     */
    scale: number;
    /**
     * An untrimmed frame's width in pixels.
     *
     * @generated from field: uint32 frame_width = 6;
     */
    frameWidth: number;
    /**
     * An untrimmed frame's height in pixels.
     *
     * @generated from field: uint32 frame_height = 7;
     */
    frameHeight: number;
    /**
     * How many frames the sheet has of this clip. 0 when `animation` is empty.
     *
     * @generated from field: uint32 frame_count = 8;
     */
    frameCount: number;
    /**
     * The number in the name of the sheet's frame 0 of this clip.
     *
     * @generated from field: uint32 first_number = 9;
     */
    firstNumber: number;
};
/**
 * An upright image's place: its u, v is the page's pixel (x + u * width, y + v * height), from the
 * top left. Only what triangles cover is stored, so the rectangle can overlap others or the edge.
 *
 * @generated from message posekiln.v1.PageImage
 */
type PageImage = Message<"posekiln.v1.PageImage"> & {
    /**
     * As in Part.image.
     *
     * @generated from field: string name = 1;
     */
    name: string;
    /**
     * Index into PackIndex.pages.
     *
     * @generated from field: uint32 page = 2;
     */
    page: number;
    /**
     * The untrimmed image's left edge.
     *
     * @generated from field: sint32 x = 3;
     */
    x: number;
    /**
     * The untrimmed image's top edge.
     *
     * @generated from field: sint32 y = 4;
     */
    y: number;
    /**
     * The untrimmed image's width in pixels.
     *
     * @generated from field: uint32 width = 5;
     */
    width: number;
    /**
     * The untrimmed image's height in pixels.
     *
     * @generated from field: uint32 height = 6;
     */
    height: number;
};
/**
 * Format 3: what turns a pose into parts. A pose is a list of numbers, called channels, whose order
 * docs/packs.md gives.
 *
 * @generated from message posekiln.v1.PackSkeleton
 */
type PackSkeleton = Message<"posekiln.v1.PackSkeleton"> & {
    /**
     * For each of Rig.bones, the bone in whose space its position is given, or -1 for the skeleton's.
     * It can differ from Bone.parent, as for a bone that follows another through a constraint.
     *
     * @generated from field: repeated sint32 parents = 1;
     */
    parents: number[];
    /**
     * For each bone, the bone whose axes its own are relative to, or -1. Usually as in `parents`.
     *
     * @generated from field: repeated sint32 axis_parents = 2;
     */
    axisParents: number[];
    /**
     * Every bone once, each after its parent and its axis parent.
     *
     * @generated from field: repeated uint32 bone_order = 3;
     */
    boneOrder: number[];
    /**
     * Each channel's value in a clip that has no track for it.
     *
     * @generated from field: repeated float setup = 4;
     */
    setup: number[];
    /**
     * The names under which skins hold attachments, and by which clips show them.
     *
     * @generated from field: repeated posekiln.v1.AttachmentKey keys = 5;
     */
    keys: AttachmentKey[];
    /**
     * The default skin, which is always worn, and then the others.
     *
     * @generated from field: repeated posekiln.v1.PackSkin skins = 6;
     */
    skins: PackSkin[];
    /**
     * One for each of Rig.parts.
     *
     * @generated from field: repeated posekiln.v1.PartBinding bindings = 7;
     */
    bindings: PartBinding[];
    /**
     * The vertices of meshes, boxes and masks. Linked meshes share an entry.
     *
     * @generated from field: repeated posekiln.v1.MeshWeights meshes = 8;
     */
    meshes: MeshWeights[];
    /**
     * The deform keys of all clips. Each has a channel, which says how much of it applies.
     *
     * @generated from field: repeated posekiln.v1.Morph morphs = 9;
     */
    morphs: Morph[];
    /**
     * How many channels choose an image of a sequence.
     *
     * @generated from field: uint32 sequence_count = 10;
     */
    sequenceCount: number;
    /**
     * Conditions for the tracks that apply only while certain skins are worn.
     *
     * @generated from field: repeated posekiln.v1.SkinCondition conditions = 11;
     */
    conditions: SkinCondition[];
    /**
     * Scales the whole skeleton about its origin: a character's height, and otherwise 1.
     *
     * @generated from field: float scale = 12;
     */
    scale: number;
    /**
     * True when some clip shows a bounding box. Otherwise hit tests use the pieces.
     *
     * @generated from field: bool shows_boxes = 13;
     */
    showsBoxes: boolean;
};
/**
 * A name that a slot can be told to show. The worn skins say which part that is.
 *
 * @generated from message posekiln.v1.AttachmentKey
 */
type AttachmentKey = Message<"posekiln.v1.AttachmentKey"> & {
    /**
     * Index into Rig.slots.
     *
     * @generated from field: uint32 slot = 1;
     */
    slot: number;
    /**
     * The placeholder's name in the editor.
     *
     * @generated from field: string name = 2;
     */
    name: string;
};
/**
 * A set of attachments, with the bones that only they need.
 *
 * @generated from message posekiln.v1.PackSkin
 */
type PackSkin = Message<"posekiln.v1.PackSkin"> & {
    /**
     * The skin's name in the editor.
     *
     * @generated from field: string name = 1;
     */
    name: string;
    /**
     * Indexes into PackSkeleton.keys.
     *
     * @generated from field: repeated uint32 keys = 2;
     */
    keys: number[];
    /**
     * The part for each of `keys`, as an index into Rig.parts.
     *
     * @generated from field: repeated uint32 parts = 3;
     */
    parts: number[];
    /**
     * The bones that are active while it is worn. The default skin lists those that always are.
     *
     * @generated from field: repeated uint32 bones = 4;
     */
    bones: number[];
    /**
     * The slots that lose all that earlier skins gave them, as indexes into Rig.slots.
     *
     * @generated from field: repeated uint32 cleared_slots = 5;
     */
    clearedSlots: number[];
};
/**
 * True while at least one skin of every group is worn.
 *
 * @generated from message posekiln.v1.SkinCondition
 */
type SkinCondition = Message<"posekiln.v1.SkinCondition"> & {
    /**
     * Never empty.
     *
     * @generated from field: repeated posekiln.v1.SkinGroup groups = 1;
     */
    groups: SkinGroup[];
};
/**
 * Skins of which any one will do.
 *
 * @generated from message posekiln.v1.SkinGroup
 */
type SkinGroup = Message<"posekiln.v1.SkinGroup"> & {
    /**
     * Indexes into PackSkeleton.skins.
     *
     * @generated from field: repeated uint32 skins = 1;
     */
    skins: number[];
};
/**
 * How one part follows a pose.
 *
 * @generated from message posekiln.v1.PartBinding
 */
type PartBinding = Message<"posekiln.v1.PartBinding"> & {
    /**
     * 1 + an index into PackSkeleton.meshes. 0 for a region or a point, which follows Part.bone.
     *
     * @generated from field: uint32 mesh = 1;
     */
    mesh: number;
    /**
     * The attachment's own colour, as 0xRRGGBBAA. It multiplies the slot's.
     *
     * @generated from field: fixed32 color = 2;
     */
    color: number;
    /**
     * The first of the morphs that deform it, as an index into PackSkeleton.morphs.
     *
     * @generated from field: uint32 first_morph = 3;
     */
    firstMorph: number;
    /**
     * How many morphs deform it. They follow one another.
     *
     * @generated from field: uint32 morph_count = 4;
     */
    morphCount: number;
    /**
     * 1 + the number of the sequence channel that chooses among Part.sequence. 0 without a sequence.
     *
     * @generated from field: uint32 sequence = 5;
     */
    sequence: number;
};
/**
 * Vertices as sums of weights. A weight is a point in one bone's space, and its share of a vertex.
 *
 * @generated from message posekiln.v1.MeshWeights
 */
type MeshWeights = Message<"posekiln.v1.MeshWeights"> & {
    /**
     * How many weights each vertex has. There is no upper limit.
     *
     * @generated from field: repeated uint32 counts = 1;
     */
    counts: number[];
    /**
     * Each weight's bone, as an index into Rig.bones.
     *
     * @generated from field: repeated uint32 bones = 2;
     */
    bones: number[];
    /**
     * x0, y0, x1, y1, ... of each weight in its bone's space, in multiples of `offset_step`.
     *
     * @generated from field: repeated sint32 offsets = 3;
     */
    offsets: number[];
    /**
     * Each weight's share, in multiples of `share_step`.
     *
     * @generated from field: repeated sint32 shares = 4;
     */
    shares: number[];
    /**
     * The quantisation step of `offsets`.
     *
     * @generated from field: float offset_step = 5;
     */
    offsetStep: number;
    /**
     * The quantisation step of `shares`.
     *
     * @generated from field: float share_step = 6;
     */
    shareStep: number;
    /**
     * A box's or mask's rest shape: x0, y0, x1, y1, ... in part space. Empty for a mesh, whose rest
     * shape is its uvs on its flat image.
     *
     * @generated from field: repeated float rest = 7;
     */
    rest: number[];
};
/**
 * A deform key: numbers to add to a run of MeshWeights.offsets.
 *
 * @generated from message posekiln.v1.Morph
 */
type Morph = Message<"posekiln.v1.Morph"> & {
    /**
     * Where the run starts in MeshWeights.offsets. It can be odd.
     *
     * @generated from field: uint32 start = 1;
     */
    start: number;
    /**
     * In multiples of `step`.
     *
     * @generated from field: repeated sint32 offsets = 2;
     */
    offsets: number[];
    /**
     * The quantisation step of `offsets`.
     *
     * @generated from field: float step = 3;
     */
    step: number;
};
/**
 * The cuts of one frame.
 *
 * @generated from message posekiln.v1.FrameCuts
 */
type FrameCuts = Message<"posekiln.v1.FrameCuts"> & {
    /**
     * As FramePose.cuts.
     *
     * @generated from field: repeated posekiln.v1.Cut cuts = 1;
     */
    cuts: Cut[];
};

interface Point {
    x: number;
    y: number;
}
/** Takes (x, y) to (a x + c y + tx, b x + d y + ty), as PixiJS's and Phaser's matrices do. */
interface Matrix {
    a: number;
    b: number;
    c: number;
    d: number;
    tx: number;
    ty: number;
}
/** Where a bone is. A mirrored one has a negative `scaleY`. */
interface BonePose extends Point {
    rotation: number;
    scaleX: number;
    scaleY: number;
}
interface Transform extends Partial<Point> {
    rotation: number;
    scaleX: number;
    scaleY: number;
    shear: number;
}
/** The matrix of a spawned part, or of an image's transform. */
declare function matrixOf({ x, y, rotation, scaleX, scaleY, shear }: Transform): Matrix;
/** Takes a position through a matrix. */
declare function carried({ a, b, c, d, tx, ty }: Matrix, { x, y }: Point): Point;
/** From x0, y0, x1, y1, ... */
declare function paired(numbers: ArrayLike<number>): Point[];

/** As in `SpawnOptions`. */
interface PartOptions {
    boxes?: boolean;
    points?: boolean;
    velocities?: boolean;
    vertices?: boolean;
    pieces?: boolean;
    noImages?: boolean;
    /** Leaves each piece's collider empty, for a caller that only draws. */
    noColliders?: boolean;
}
declare const isDrawn: ({ kind }: {
    kind: PartKind;
}) => boolean;

/** It starts with an angle of 0, and with its centre of mass at `x`, `y`. */
interface Body extends Point {
    /** The name of its limb's bone, or else the slot of `part`. */
    name: string;
    /** Index into `rig.limbs`. A loose piece and a side of a slice have none. */
    limb?: number;
    /** The parts that it carries, from back to front, in skeleton space. */
    readonly parts: SpawnPart[];
    /** The largest of them. */
    readonly part: SpawnPart;
    /** A convex polygon of 3 to 8 corners round `x`, `y`. It turns from +x towards +y. */
    collider: Point[];
    /** The collider's, and above 0. */
    area: number;
    /** Of the centre, in units a second. */
    velocity: Point;
    /** Radians a second, from +x towards +y. */
    angularVelocity: number;
}

/** Hangs one body from another, at `x`, `y`. A ragdoll's joints form a tree. */
interface Joint extends Point {
    child: Body;
    parent: Body;
    /** How far the child may turn against the parent from where both start: radians, at most 0. */
    minAngle: number;
    /** At least 0. Angles run from +x towards +y. */
    maxAngle: number;
    /** Two loose pieces share a bone, as a face and its head do, so they should not turn apart. */
    isWeld: boolean;
}

/** Where a figure was severed or sliced, for a stump or a spray. */
interface CutSite extends Point {
    /** A unit vector: towards what was severed, or at right angles to the slice, into its first side. */
    direction: Point;
    /** How far the slice runs through the figure. 0 for a severed bone. */
    length: number;
}

interface Breakup {
    bodies: Body[];
    /** Those that would make a ragdoll of the bodies. */
    joints: Joint[];
    /** The pieces that are in no body, in skeleton space. They should fade where they are. */
    effects: SpawnPart[];
    /** Where a bone was severed, or where the line cut. */
    cut?: CutSite;
}

interface Hitbox {
    name: string;
    slot: string;
    /** The name of its bone, which `shatter` takes as a limb. */
    bone: string;
    /** A polygon, which can be concave. */
    corners: Point[];
}
interface Socket extends Point {
    name: string;
    slot: string;
    /** Where it points: radians from +x towards +y. */
    rotation: number;
}
/** Where a segment first touches a hitbox. */
interface Hit extends Point {
    hitbox: Hitbox;
    /** From 0 at the segment's start to 1 at its end. */
    fraction: number;
}
/** The frontmost hitbox that holds a point. */
declare function hitAt(hitboxes: Hitbox[], point: Point): Hitbox | undefined;
/** The first touch along a segment, such as a bullet's flight in one tick. It can start inside. */
declare function hitAlong(hitboxes: Hitbox[], from: Point, to: Point): Hit | undefined;

type PlacementInit = Partial<Omit<Placement, "$typeName" | "$unknown">>;

/** Names a frame by at most one of `frame`, `time` and `spriteName`. With none, it is frame 0. */
interface Moment {
    /** The clip. It can be left out when `spriteName` holds it. */
    animation?: string;
    /** The frame's index. */
    frame?: number;
    /** Seconds from the clip's start. */
    time?: number;
    /** The name of the sprite on screen, such as "hero/run_07.png". */
    spriteName?: string;
    /** A frame or time past the end wraps round, and velocities come from the clip's other end. */
    loop?: boolean;
}

/** A character, or a plain object with some of its fields. */
type CharacterFields = MessageInitShape<typeof CharacterSchema>;
/** Whether the wardrobe has the item, locked or not, for the body that the character is shown in. */
declare function canWear(wardrobe: Wardrobe, fields: CharacterFields, sku: string): boolean;
/** The items of a category that a character can wear, locked or not, each after its sku. */
declare function itemsFor(wardrobe: Wardrobe, fields: CharacterFields, category: string): [string, WardrobeItem][];
/**
 * Gives a character another body, in place. Items that the new body cannot wear come off, and its
 * height and shapes are brought into range. An item that the wardrobe no longer has stays.
 */
declare function changeBody(wardrobe: Wardrobe, character: CharacterFields, name: string): void;
/**
 * A copy of the character that wears the item, without items that conflict with it or exceed its
 * category's `max`.
 */
declare function putOn(wardrobe: Wardrobe, fields: CharacterFields, sku: string): Character;

/** A rig, and its clips on request: as frames, or in format 3 as tracks. */
interface PackContents extends Partial<Pick<PackIndex, "pages" | "images" | "sheets" | "wardrobe" | "shapes" | "thumbnails">> {
    rig: Rig;
    format?: number;
    framesOf?(clip: Clip): FramePose[];
}

/** As in `SpawnOptions`. */
interface ShotOptions extends PartOptions {
    bone?: string;
    limbs?: boolean;
    cut?: {
        from?: Partial<Point>;
        to?: Partial<Point>;
    };
}
/** A frame, its placement, and spawn options. docs/spawning.md explains each field. */
interface Shot extends Moment {
    placement?: PlacementInit;
    options?: ShotOptions;
    /** For `bodies`: a body for each piece, in place of each limb. */
    loose?: boolean;
}
/** A baked rig in memory. It gives the server's spawns, with no server and no renderer. */
declare class Pack {
    #private;
    readonly rig: Rig;
    /** 1, 2 or 3. Only 3 has bones, which blending, layers and skins need. */
    readonly format: number;
    /** The atlas pages, which lie in the pack's own folder. Format 1 has none. */
    readonly pages: Page[];
    /** Where each image lies on the pages, by its name. */
    readonly images: ReadonlyMap<string, PageImage>;
    /** How the sprite sheets that the build was given show this rig. */
    readonly sheets: SheetLayout[];
    /** `look` is what GetRig gives for a character: its colours and height. */
    constructor(contents: PackContents, look?: Look);
    /** Reads any format. It keeps the bytes, and decodes each clip at its first use. */
    static fromBytes(bytes: Uint8Array | ArrayBuffer, name?: string): Pack;
    static load(url: string | URL): Promise<Pack>;
    /** The names of the skins that a figure can wear. */
    get skins(): string[];
    /** The catalogue of a pack that was built with one. */
    get wardrobe(): Wardrobe | undefined;
    /** Each item's picture by its sku, as the name of a file in the pack's own folder. */
    get thumbnails(): ReadonlyMap<string, string>;
    /**
     * A copy that is dressed as that character, and shares these pages. `rig.warnings` says what was
     * left out.
     */
    dressed(character: CharacterFields): Pack;
    clip(animation: string): Clip;
    /** A bone's index in `rig.bones`. */
    bone(name: string): number;
    /** A slot's index in `rig.slots`. */
    slot(name: string): number;
    /** A clip's frames as they were baked. They are shared, so do not modify them. */
    frames(animation: string): FramePose[];
    locate(moment: Moment): [clip: Clip, index: number];
    /** Works out a clip's debris ahead of time, in the skins that a figure starts in or in others. */
    prepare(animation: string, skins?: readonly string[]): void;
    /** What the server's Spawn gives. */
    spawn(shot: Shot): SpawnData;
    /** A frame's hitboxes from back to front, for `hitAt` and `hitAlong`. With no boxes, its pieces. */
    hitboxes(shot: Shot): Hitbox[];
    sockets(shot: Shot): Socket[];
    /** A frame's limbs as rigid bodies, and the joints that would make a ragdoll of them. */
    bodies(shot: Shot): Breakup;
}

/** The number 0xRRGGBB, or the text "RRGGBB" or "RRGGBBAA", with or without a "#". */
type Color = number | string;

/** A clip's tracks, with a value at every sample. */
interface Tracks {
    /** Each track's channel. */
    channels: Uint32Array;
    /** 1 + the index of each track's skin condition, or 0. */
    conditions: Uint32Array;
    /** Those of sample 0 for each track, then those of sample 1, and so on. */
    values: Float64Array;
    /** Laid out as `values`: the change until the next sample, or 0 at a jump. */
    deltas: Float64Array;
    /** The channels that the clip changes when it plays on a layer. */
    changed: Uint32Array;
    /** Those to which it adds its difference from the setup pose instead. */
    added: Uint32Array;
    events: Event[];
    /** Empty, or what the bake's masks cut on each frame, in the skins that a figure starts in. */
    frameCuts: FrameCuts[];
}

/** A moment of a clip: one of its samples, and a fraction of the way to the next, from 0 to 1. */
interface SamplePoint {
    index: number;
    share: number;
}

/** A clip's length and events, with positions counted in frames. */
declare class Timeline {
    readonly clip: Clip;
    readonly events: Event[];
    readonly tracks?: Tracks | undefined;
    readonly length: number;
    /** Each event's position. */
    readonly marks: number[];
    /** The same for a player that steps: the frame that carries each. */
    readonly steppedMarks: number[];
    /** A pack of format 1 or 2 has no `tracks`. */
    constructor({ fps }: Rig, clip: Clip, events: Event[], tracks?: Tracks | undefined);
    frameAt(position: number, loop: boolean): number;
    pointAt(position: number, loop: boolean, steps: boolean): SamplePoint;
    /** The frames from a sample to the next: 1, or less before an end that lies between frames. */
    spanAfter(index: number): number;
}

/** A clip that is playing on a layer. */
declare class Entry {
    timeline?: Timeline | undefined;
    readonly fade: number;
    /** In frames. */
    position: number;
    loop: boolean;
    /** Multiplies the player's speed. */
    rate: number;
    hasHalted: boolean;
    /** True until its first `advance`. */
    isNew: boolean;
    /** Seconds of its fade that have passed. */
    faded: number;
    /** For `blend`. */
    turns?: Float64Array;
    /** Channels that it shows in place of its clip's, as for a ragdoll that gets up. */
    fixed?: Float64Array;
    /** With no timeline, it shows the layers below. `fade` is in seconds. */
    constructor(timeline?: Timeline | undefined, fade?: number);
    get weight(): number;
}
interface ClockListener {
    event(event: Event): void;
    loop(animation: string, layer: number): void;
    complete(animation: string, layer: number): void;
    /** Time has carried an entry of layer 0 from `from` to its position. */
    moved(entry: Entry, from: number): void;
    /** The pose has changed. */
    changed(): void;
}
declare class Clock {
    #private;
    private readonly listener;
    speed: number;
    isPaused: boolean;
    /** Each layer's entries, the oldest first. Layer 0 always has one. */
    layers: Entry[][];
    constructor(first: Entry, listener: ClockListener);
    newest(layer: number): Entry | undefined;
    /** Adds an entry, which replaces the layer's others at once or when its fade is over. */
    start(entry: Entry, layer: number): void;
    /** Keeps an `advance` that is under way from moving this layer any further. */
    interrupt(layer: number): void;
    advance(seconds: number, fps: number, steps: boolean): void;
}

interface StopOptions {
    /** From 0, the default, to 31. A layer above 0 changes only what its clip changes. */
    layer?: number;
    /** Seconds over which the current pose fades out. 0 by default. */
    fade?: number;
}
interface PlayOptions extends StopOptions {
    /** True by default. Otherwise the clip halts at its end. */
    loop?: boolean;
    /** Where to begin. By default that is the start, or the end at a negative speed. */
    frame?: number;
    /** On layer 0 it sets the player's `speed`. On another, it multiplies that. */
    speed?: number;
    /** True by default. With false, a clip that is playing already goes on. */
    restart?: boolean;
}
declare abstract class Playhead {
    #private;
    onEvent?: (event: Event) => void;
    /** Called each time that a looping clip starts again. */
    onLoop?: (animation: string, layer: number) => void;
    /** Called when a clip that does not loop has reached its end. */
    onComplete?: (animation: string, layer: number) => void;
    /** Grows whenever the pose may have changed. */
    revision: number;
    protected readonly clock: Clock;
    constructor(pack: Pack);
    get pack(): Pack;
    /**
     * Setting another pack continues from the same time, and keeps the clips, slots and bones that it
     * also has.
     */
    set pack(pack: Pack);
    /** On by default: the pose is blended between frames. Off, it steps as a sprite sheet does. */
    get smooth(): boolean;
    set smooth(smooth: boolean);
    /** 1 is the baked rate. Below 0 it plays backwards. */
    get speed(): number;
    set speed(speed: number);
    /** The newest clip of layer 0, which `time`, `frame` and `loop` are about too. */
    get animation(): string;
    /** In seconds. */
    get time(): number;
    get frame(): number;
    get loop(): boolean;
    get isPlaying(): boolean;
    animationOf(layer: number): string | null;
    /** Starts a clip. The events at its start come with the next `advance`. */
    play(animation: string, options?: PlayOptions): void;
    /** Ends a layer above 0. On layer 0, the clip halts where it is. */
    stop(options?: StopOptions): void;
    /** Ends all layers and fades, and halts on one frame. */
    showFrame(animation: string, frame?: number): void;
    /** Moves layer 0's clip to a time, with no events. */
    seek(seconds: number): void;
    /** Stops all clips and fades. */
    pause(): void;
    resume(): void;
    /** However many frames pass, each event comes once, and a listener sees the event's own moment. */
    advance(seconds: number): void;
    protected get current(): Entry;
    protected get timeline(): Timeline;
    protected get steps(): boolean;
    /** `action` completes "it cannot ...". */
    protected needsBones(action: string): Error;
    protected abstract moved(entry: Entry, from: number): void;
    protected abstract packChanged(old: Pack): void;
}

/**
 * ContextValues is a collection of context values.
 */
interface ContextValues {
    /**
     * get returns a context value.
     */
    get<T>(key: ContextKey<T>): T;
    /**
     * set sets a context value. It returns the ContextValues to allow chaining.
     */
    set<T>(key: ContextKey<T>, value: T): this;
    /**
     * delete deletes a context value. It returns the ContextValues to allow chaining.
     */
    delete(key: ContextKey<unknown>): this;
}
/**
 * ContextKey is a unique identifier for a context value.
 */
type ContextKey<T> = {
    id: symbol;
    defaultValue: T;
};

/**
 * Options for a call. Every client should accept CallOptions as optional
 * argument in its RPC methods.
 */
interface CallOptions {
    /**
     * Timeout in milliseconds.
     *
     * Set to <= 0 to disable the default timeout.
     */
    timeoutMs?: number;
    /**
     * Custom headers to send with the request.
     */
    headers?: HeadersInit;
    /**
     * An optional AbortSignal to cancel the call.
     * If cancelled, an error with Code.Canceled is raised.
     */
    signal?: AbortSignal;
    /**
     * Called when response headers are received.
     */
    onHeader?(headers: Headers): void;
    /**
     * Called when response trailers are received.
     */
    onTrailer?(trailers: Headers): void;
    /**
     * ContextValues to pass to the interceptors.
     */
    contextValues?: ContextValues;
}

/**
 * Client is a simple client that supports unary and server-streaming
 * methods. Methods will produce a promise for the response message,
 * or an asynchronous iterable of response messages.
 */
type Client$1<Desc extends DescService> = {
    [P in keyof Desc["method"]]: Desc["method"][P] extends DescMethodUnary<infer I, infer O> ? (request: MessageInitShape<I>, options?: CallOptions) => Promise<MessageShape<O>> : Desc["method"][P] extends DescMethodServerStreaming<infer I, infer O> ? (request: MessageInitShape<I>, options?: CallOptions) => AsyncIterable<MessageShape<O>> : Desc["method"][P] extends DescMethodClientStreaming<infer I, infer O> ? (request: AsyncIterable<MessageInitShape<I>>, options?: CallOptions) => Promise<MessageShape<O>> : Desc["method"][P] extends DescMethodBiDiStreaming<infer I, infer O> ? (request: AsyncIterable<MessageInitShape<I>>, options?: CallOptions) => AsyncIterable<MessageShape<O>> : never;
};

interface Settings {
    /** A bearer JWT. */
    token?: string;
    /** A unary call's deadline in seconds, retries included. */
    timeout: number;
    /** How many more times a call that is safe to repeat is tried while it is unavailable. */
    retries: number;
}

interface UploadOptions extends CallOptions {
    /** Called after each chunk of a large upload, with the bytes sent and the bytes to send. */
    onUpload?: (sent: number, total: number) => void;
}

type CharacterInit = MessageInitShape<typeof CharacterSchema>;
/** A saved character; one that is not saved; or a rig with every skin and the wardrobe, for `wear`. */
type Who = {
    owner: string;
    id: string;
} | {
    draft: CharacterInit;
} | {
    rig: string;
};
interface CharacterPack {
    pack: Pack;
    /** PNGs, by their files' names. */
    pages: Map<string, Blob>;
    /** What was left out of the outfit, and why. */
    warnings: string[];
}
interface ChangeOptions extends CallOptions {
    /** Give your own to make the same change safe to repeat after an error or a restart. */
    requestId?: string;
}
interface SaveOptions extends ChangeOptions {
    overwrite?: boolean;
    /** The stored revision that it was copied from, whose retired items it may keep. */
    basedOn?: {
        id: string;
        revision: bigint;
    };
}
/**
 * Calls a server's HTTP port. Each change to a character gets a request id, so that it is retried
 * safely and happens once. Every failure is a `PosekilnError`.
 */
declare class Client implements Settings {
    #private;
    /** A bearer JWT. Assign to it to refresh it. */
    token?: string;
    timeout: number;
    retries: number;
    /** Each of these has its service's calls, as the .proto files give them. */
    readonly poses: Client$1<typeof PoseService>;
    readonly characters: Client$1<typeof CharacterService>;
    readonly guests: Client$1<typeof GuestService>;
    readonly owners: Client$1<typeof OwnerService>;
    readonly wardrobe: Client$1<typeof WardrobeService>;
    readonly bakes: Client$1<typeof BakeService>;
    readonly uploads: Client$1<typeof UploadService>;
    readonly revisions: Client$1<typeof RevisionService>;
    readonly access: Client$1<typeof AccessService>;
    constructor(url?: string, { token, timeout, retries }?: Partial<Settings>);
    /** Signs in for a day as the guest with this `secret`, and gives its owner. */
    signInGuest(secret: string, options?: CallOptions): Promise<string>;
    /**
     * Moves a guest's data to the token's account, and maps each character's old id to its new one.
     * Safe to repeat.
     */
    moveGuest(secret: string, options?: CallOptions): Promise<Record<string, string>>;
    loadCharacter(owner: string, id: string, options?: CallOptions): Promise<Character>;
    /**
     * Creates a character, or replaces the state that its etag names, and returns it as saved. When
     * another writer came first, it fails with STALE_ETAG or CHARACTER_EXISTS and changes nothing.
     */
    saveCharacter(character: CharacterInit, { overwrite, basedOn, requestId, ...options }?: SaveOptions): Promise<Character>;
    /** Loads, lets `change` edit, and saves. When another writer came first, it does all three again. */
    updateCharacter(owner: string, id: string, change: (character: Character) => unknown, { timeoutMs, ...options }?: CallOptions): Promise<Character>;
    /** A character's pack, with its shapes, colours and height in the frames. A backend can `omitPages`. */
    getPack(who: Who, { knownPages, omitPages, ...options }?: CallOptions & {
        knownPages?: string[];
        omitPages?: boolean;
    }): Promise<CharacterPack>;
    /** An owner's characters, by id. */
    listCharacters(owner: string, options?: CallOptions): Promise<Character[]>;
    /**
     * With an etag, it deletes only that version. The delete can be undone until the character's
     * `expireTime`.
     */
    deleteCharacter(owner: string, id: string, { etag, requestId, ...options }?: ChangeOptions & {
        etag?: string;
    }): Promise<Character>;
    /** Uploads files of any size, and gives the queued job. `timeoutMs` is for each request. */
    submitBake(request: MessageInitShape<typeof SubmitBakeRequestSchema>, options?: UploadOptions): Promise<BakeJob>;
    /** Says what a bake would give and which files it needs. It uploads as `submitBake` does. */
    planBake(request: MessageInitShape<typeof PlanBakeRequestSchema>, options?: UploadOptions): Promise<BakePlan>;
    /** The catalogue and its rules. Later drafts are dressed from it. */
    getWardrobe(options?: CallOptions): Promise<Wardrobe>;
    /** A PNG of one item, `size` pixels square. */
    getThumbnail(sku: string, { body, size, ...options }?: CallOptions & {
        body?: string;
        size?: number;
    }): Promise<Blob>;
    /** The skus of the locked items that an owner may wear. */
    listGrants(owner: string, options?: CallOptions): Promise<string[]>;
    /** For a backend. It gives how many of them are new to the owner. */
    grantItems(owner: string, skus: string[], { requestId, ...options }?: ChangeOptions): Promise<number>;
    /** For a backend. It gives how many of them the owner had. */
    revokeItems(owner: string, skus: string[], { requestId, ...options }?: ChangeOptions): Promise<number>;
}
/** Creates a guest's secret. Call it once, and keep the result on the device. */
declare const newGuestSecret: () => string;

export { BoneWeldSchema as $, AccessService as A, Entry as E, BatchSpawnRequestSchema as F, BatchSpawnResponseSchema as I, BlendMode as K, BlendModeSchema as L, BlendshapeSchema as O, Playhead as P, BodySchema as R, BoneChangeSchema as W, BoneRangesSchema as Y, BoneSchema as Z, BrokenRuleSchema as a2, CharacterItemSchema as a5, CharacterRefSchema as a8, DeleteWardrobeRequestSchema as aA, DeleteWardrobeResponseSchema as aC, EraseOwnerRequestSchema as aE, EraseOwnerResponseSchema as aG, EventSchema as aI, FileChunkSchema as aK, FileDigestSchema as aM, FindMissingFilesRequestSchema as aO, FindMissingFilesResponseSchema as aQ, FlatErrorSchema as aS, FramePoseSchema as aU, Gender as aV, GenderSchema as aW, GetBakeRequestSchema as aY, GetBakeResponseSchema as a_, CharacterResultSchema as aa, CharacterRevisionRefSchema as ac, CharacterSchema as ad, CharacterService as ae, CheckCharacterRequestSchema as ag, CheckCharacterResponseSchema as ai, ClipSchema as ak, ColorChannelSchema as am, CutSchema as ao, CutSiteSchema as aq, DeleteCharacterRequestSchema as as, DeleteCharacterResponseSchema as au, DeleteRigRequestSchema as aw, DeleteRigResponseSchema as ay, GetCallerRequestSchema as b0, GetCallerResponseSchema as b2, GetCharacterPackRequestSchema as b4, GetCharacterPackResponseSchema as b6, GetCharacterPageRequestSchema as b8, GrantItemsRequestSchema as bA, GrantItemsResponseSchema as bC, GuestService as bD, ImageTransformSchema as bG, ImportCharactersRequestSchema as bI, ImportCharactersResponseSchema as bK, ImportOutcome as bL, ImportOutcomeSchema as bM, ImportRecordSchema as bO, ImportResultSchema as bQ, JointLimitSchema as bT, JointSchema as bU, LimbOptionsSchema as bX, LimbSchema as bY, LineSchema as b_, GetCharacterPageResponseSchema as ba, GetOwnerLogRequestSchema as bc, GetOwnerLogResponseSchema as be, GetOwnerRequestSchema as bg, GetOwnerResponseSchema as bi, GetPortraitRequestSchema as bk, GetPortraitResponseSchema as bm, GetRigRequestSchema as bo, GetRigResponseSchema as bq, GetThumbnailRequestSchema as bs, GetThumbnailResponseSchema as bu, GetWardrobeRequestSchema as bw, GetWardrobeResponseSchema as by, PromoteRigRequestSchema as c$, ListCharacterRevisionsRequestSchema as c0, ListCharacterRevisionsResponseSchema as c2, ListCharactersRequestSchema as c4, ListCharactersResponseSchema as c6, ListGrantsRequestSchema as c8, OwnerAction as cA, OwnerActionSchema as cB, OwnerLogEntrySchema as cD, OwnerSchema as cE, OwnerService as cF, PageFileSchema as cH, PartKind as cJ, PartKindSchema as cK, PartRole as cL, PartRoleSchema as cM, PartSchema as cN, PieceSchema as cP, PlacementSchema as cR, PlanBakeRequestSchema as cT, PlanBakeResponseSchema as cV, PlannedFileSchema as cX, PoseService as cZ, ListGrantsResponseSchema as ca, ListOwnersRequestSchema as cc, ListOwnersResponseSchema as ce, ListRigRevisionsRequestSchema as cg, ListRigRevisionsResponseSchema as ci, ListRigsRequestSchema as ck, ListRigsResponseSchema as cm, LoadCharacterRequestSchema as co, LoadCharacterResponseSchema as cq, LookSchema as cs, MoveGuestRequestSchema as cu, MoveGuestResponseSchema as cw, OutfitJobSchema as cy, StreamPartImagesResponseSchema as d$, PromoteRigResponseSchema as d1, RestoreCharacterRequestSchema as d3, RestoreCharacterResponseSchema as d5, RevisionCause as d6, RevisionCauseSchema as d7, RevisionService as d8, ShareSchema as dA, SignInGuestRequestSchema as dD, SignInGuestResponseSchema as dF, SourceFileSchema as dH, SpawnDataSchema as dJ, SpawnOptionsSchema as dL, SpawnPartSchema as dM, SpawnRequestSchema as dO, SpawnResponseSchema as dQ, SpawnResultSchema as dS, StreamFramesRequestSchema as dV, StreamFramesResponseSchema as dX, StreamPartImagesRequestSchema as dZ, RevokeItemsRequestSchema as da, RevokeItemsResponseSchema as dc, RigRevisionSchema as df, RigSchema as dg, RollBackRigRequestSchema as di, RollBackRigResponseSchema as dk, SaveCharacterRequestSchema as dm, SaveCharacterResponseSchema as dp, SetWardrobeRequestSchema as ds, SetWardrobeResponseSchema as du, ShapeSettingSchema as dw, ShapingSchema as dy, hitAt as e$, StreamSpawnDataRequestSchema as e1, StreamSpawnDataResponseSchema as e3, SubmitBakeRequestSchema as e5, SubmitBakeResponseSchema as e7, TextureFilter as e8, TextureFilterSchema as e9, WardrobeShapeSchema as eA, WatchBakeRequestSchema as eC, WatchBakeResponseSchema as eE, WatchChangesRequestSchema as eG, WatchChangesResponseSchema as eI, canWear as eK, carried as eL, changeBody as eM, file_posekiln_v1_access_service as eN, file_posekiln_v1_bake_service as eO, file_posekiln_v1_character as eP, file_posekiln_v1_character_service as eQ, file_posekiln_v1_frame as eR, file_posekiln_v1_guest_service as eS, file_posekiln_v1_owner_service as eT, file_posekiln_v1_pose_service as eU, file_posekiln_v1_revision_service as eV, file_posekiln_v1_rig as eW, file_posekiln_v1_spawn as eX, file_posekiln_v1_upload_service as eY, file_posekiln_v1_wardrobe_service as eZ, hitAlong as e_, UndeleteCharacterRequestSchema as eb, UndeleteCharacterResponseSchema as ed, UnstageRigRequestSchema as ef, UnstageRigResponseSchema as eh, UploadChunksRequestSchema as ej, UploadChunksResponseSchema as el, UploadService as en, VectorSchema as ep, WardrobeBodySchema as es, WardrobeCategorySchema as eu, WardrobeItemSchema as ew, WardrobeSchema as ex, WardrobeService as ey, Pack as f, isDrawn as f0, itemsFor as f1, matrixOf as f2, newGuestSecret as f3, paired as f4, putOn as f5, Client as l, BakeJobSchema as n, BakeOptionsSchema as p, BakePlanSchema as r, BakeService as s, BakeState as t, BakeStateSchema as u, BatchLoadCharactersRequestSchema as w, BatchLoadCharactersResponseSchema as y };
export type { BonePose as B, CharacterFields as C, DescMessage as D, BatchSpawnResponse as G, Hitbox as H, JsonValue as J, MessageInitShape as M, Blendshape as N, Body as Q, SpawnPart as S, Timestamp as T, Bone as U, BoneChange as V, BoneRanges as X, BoneWeld as _, DescEnum as a, GetCallerRequest as a$, Breakup as a0, BrokenRule as a1, ChangeOptions as a3, CharacterItem as a4, CharacterPack as a6, CharacterRef as a7, CharacterResult as a9, DeleteWardrobeResponse as aB, EraseOwnerRequest as aD, EraseOwnerResponse as aF, Event as aH, FileChunk as aJ, FileDigest as aL, FindMissingFilesRequest as aN, FindMissingFilesResponse as aP, FlatError as aR, FramePose as aT, GetBakeRequest as aX, GetBakeResponse as aZ, CharacterRevisionRef as ab, CheckCharacterRequest as af, CheckCharacterResponse as ah, Clip as aj, ColorChannel as al, Cut as an, CutSite as ap, DeleteCharacterRequest as ar, DeleteCharacterResponse as at, DeleteRigRequest as av, DeleteRigResponse as ax, DeleteWardrobeRequest as az, DescExtension as b, ListCharacterRevisionsRequest as b$, GetCallerResponse as b1, GetCharacterPackRequest as b3, GetCharacterPackResponse as b5, GetCharacterPageRequest as b7, GetCharacterPageResponse as b9, GrantItemsResponse as bB, Hit as bE, ImageTransform as bF, ImportCharactersRequest as bH, ImportCharactersResponse as bJ, ImportRecord as bN, ImportResult as bP, Joint as bR, JointLimit as bS, Limb as bV, LimbOptions as bW, Line as bZ, GetOwnerLogRequest as bb, GetOwnerLogResponse as bd, GetOwnerRequest as bf, GetOwnerResponse as bh, GetPortraitRequest as bj, GetPortraitResponse as bl, GetRigRequest as bn, GetRigResponse as bp, GetThumbnailRequest as br, GetThumbnailResponse as bt, GetWardrobeRequest as bv, GetWardrobeResponse as bx, GrantItemsRequest as bz, DescService as c, ListCharacterRevisionsResponse as c1, ListCharactersRequest as c3, ListCharactersResponse as c5, ListGrantsRequest as c7, ListGrantsResponse as c9, OwnerLogEntry as cC, PageFile as cG, Part as cI, Piece as cO, Placement as cQ, PlanBakeRequest as cS, PlanBakeResponse as cU, PlannedFile as cW, PlayOptions as cY, PromoteRigRequest as c_, ListOwnersRequest as cb, ListOwnersResponse as cd, ListRigRevisionsRequest as cf, ListRigRevisionsResponse as ch, ListRigsRequest as cj, ListRigsResponse as cl, LoadCharacterRequest as cn, LoadCharacterResponse as cp, Look as cr, MoveGuestRequest as ct, MoveGuestResponse as cv, OutfitJob as cx, Owner as cz, MessageShape as d, PromoteRigResponse as d0, RestoreCharacterRequest as d2, RestoreCharacterResponse as d4, RevokeItemsRequest as d9, Shot as dB, SignInGuestRequest as dC, SignInGuestResponse as dE, SourceFile as dG, SpawnData as dI, SpawnOptions as dK, SpawnRequest as dN, SpawnResponse as dP, SpawnResult as dR, StopOptions as dT, StreamFramesRequest as dU, StreamFramesResponse as dW, StreamPartImagesRequest as dY, StreamPartImagesResponse as d_, RevokeItemsResponse as db, Rig as dd, RigRevision as de, RollBackRigRequest as dh, RollBackRigResponse as dj, SaveCharacterRequest as dl, SaveCharacterResponse as dn, SaveOptions as dq, SetWardrobeRequest as dr, SetWardrobeResponse as dt, ShapeSetting as dv, Shaping as dx, Share as dz, MessageJsonType as e, StreamSpawnDataRequest as e0, StreamSpawnDataResponse as e2, SubmitBakeRequest as e4, SubmitBakeResponse as e6, WatchBakeRequest as eB, WatchBakeResponse as eD, WatchChangesRequest as eF, WatchChangesResponse as eH, Who as eJ, UndeleteCharacterRequest as ea, UndeleteCharacterResponse as ec, UnstageRigRequest as ee, UnstageRigResponse as eg, UploadChunksRequest as ei, UploadChunksResponse as ek, UploadOptions as em, Vector as eo, Wardrobe as eq, WardrobeBody as er, WardrobeCategory as et, WardrobeItem as ev, WardrobeShape as ez, PackSkeleton as f6, Page as f7, Color as g, Matrix as h, Point as i, Socket as j, Character as k, BakeJob as m, BakeOptions as o, BakePlan as q, BatchLoadCharactersRequest as v, BatchLoadCharactersResponse as x, BatchSpawnRequest as z };
