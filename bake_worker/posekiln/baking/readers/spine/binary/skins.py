"""The layouts of skins and attachments."""

from posekiln.baking.readers.spine.binary.constraints import listed_kinds
from posekiln.baking.readers.spine.binary.cursor import Cursor, Record
from posekiln.baking.readers.spine.binary.layout import (
    Step,
    before,
    booleans,
    color,
    editor_only,
    fields,
    flag_bits,
    flags,
    group,
    only_if,
    optional_reals,
    packed_word,
    read,
    reals,
    since,
    switches,
    when,
    word,
)
from posekiln.baking.readers.spine.binary.setup import name_of_skin_or_event
from posekiln.baking.readers.spine.document.state import CONSTRAINT_KINDS
from posekiln.baking.readers.spine.versions import Version

_TYPES = ["region", "boundingbox", "mesh", "linkedmesh", "path", "point", "clipping"]


def _coordinates(cursor: Cursor, count: int, weighted: bool) -> list[float]:
    if not weighted:
        return cursor.reals(2 * count)
    if cursor.version >= Version.V4_3:
        cursor.varint()  # the size of the list
    numbers: list[float] = []
    for _ in range(cursor.values(count)):
        weight_count = cursor.values(cursor.varint())
        numbers.append(weight_count)
        for _ in range(weight_count):
            numbers += (cursor.varint(), *cursor.reals(3))
    return numbers


def _old_vertices(cursor: Cursor, record: Record) -> None:
    record["vertices"] = _coordinates(cursor, record["vertexCount"], cursor.boolean())


def _vertices(weighted_bit: int) -> Step:
    def run(cursor: Cursor, record: Record) -> None:
        count = record["vertexCount"] = cursor.varint()
        record["vertices"] = _coordinates(cursor, count, bool(flag_bits(record, weighted_bit)))

    return run


def _uvs(cursor: Cursor, record: Record) -> None:
    record["uvs"] = cursor.reals(2 * record["vertexCount"])


def _triangles(cursor: Cursor, record: Record) -> None:
    # Euler's formula gives how many triangles fill a polygon with points inside it.
    record["triangles"] = cursor.varints(3 * (2 * record["vertexCount"] - record["hull"] - 2))


def _lengths(cursor: Cursor, record: Record) -> None:
    record["lengths"] = cursor.reals(record["vertexCount"] // 3)


_IMAGE = fields("path", Cursor.shared_string)
_COUNT = fields("vertexCount", Cursor.varint)
_HULL = fields("hull", Cursor.varint)
_END_SLOT = fields("end", Cursor.index)
_SEQUENCE_FIELDS = fields("count start digits setup", Cursor.varint)
_SEQUENCE = fields("sequence", lambda cursor: read(cursor, _SEQUENCE_FIELDS))
_OLD_SEQUENCE = since(Version.V4_1, only_if(lambda cursor, record: cursor.boolean(), _SEQUENCE))
_PICTURE = group(when(4, _IMAGE), when(5, color("color")), when(6, _SEQUENCE))
_EDITOR_COLOR = editor_only(color("color"))
_EDITOR_SIZE = editor_only(reals("width height"))
_POINT = group(reals("rotation x y"), _EDITOR_COLOR)

_BEFORE_4_2 = {
    "region": group(
        _IMAGE, reals("rotation x y scaleX scaleY width height"), color("color"), _OLD_SEQUENCE
    ),
    "boundingbox": group(_COUNT, _old_vertices, _EDITOR_COLOR),
    "mesh": group(
        _IMAGE,
        color("color"),
        _COUNT,
        _uvs,
        fields("triangles", Cursor.shorts),
        _old_vertices,
        _HULL,
        _OLD_SEQUENCE,
        editor_only(fields("edges", Cursor.shorts)),
        _EDITOR_SIZE,
    ),
    "linkedmesh": group(
        _IMAGE,
        color("color"),
        fields("skin parent", Cursor.shared_string),
        before(Version.V4_1, booleans("deform")),
        since(Version.V4_1, booleans("timelines")),
        _OLD_SEQUENCE,
        _EDITOR_SIZE,
    ),
    "path": group(booleans("closed constantSpeed"), _COUNT, _old_vertices, _lengths, _EDITOR_COLOR),
    "point": _POINT,
    "clipping": group(_END_SLOT, _COUNT, _old_vertices, _EDITOR_COLOR),
}
_SINCE_4_2 = {
    "region": group(
        _PICTURE, optional_reals(7, "rotation"), reals("x y scaleX scaleY width height")
    ),
    "boundingbox": group(_vertices(4), _EDITOR_COLOR),
    "mesh": group(
        _PICTURE,
        _HULL,
        _vertices(7),
        _uvs,
        _triangles,
        since(Version.V4_3, fields("slotsOfLinks", Cursor.indexes)),
        editor_only(fields("edges", Cursor.indexes)),
        _EDITOR_SIZE,
    ),
    "linkedmesh": group(
        _PICTURE,
        switches(7, "timelines"),
        since(Version.V4_3, fields("slot", Cursor.index)),
        fields("skin", Cursor.index),
        before(Version.V4_3, fields("parent", Cursor.shared_string)),
        since(Version.V4_3, fields("source", Cursor.shared_string)),
        _EDITOR_SIZE,
    ),
    "path": group(switches(4, "closed constantSpeed"), _vertices(6), _lengths, _EDITOR_COLOR),
    "point": _POINT,
    "clipping": group(
        _END_SLOT, since(Version.V4_3, switches(5, "convex inverse")), _vertices(4), _EDITOR_COLOR
    ),
}
_NAME = fields("name", Cursor.shared_string)
_OLD_START = group(_NAME, word("type", _TYPES))
_START = group(flags, packed_word("type", _TYPES, 0, 3), when(3, _NAME))


def skins(cursor: Cursor) -> list[Record]:
    cursor.section = "the skins"
    default = _attachments(cursor)
    first = [{"name": "default", "attachments": default}] if default else []
    return first + cursor.many(_named_skin)


def _named_skin(cursor: Cursor) -> Record:
    skin: Record = {"name": name_of_skin_or_event(cursor)}
    since(Version.V4_2, _EDITOR_COLOR)(cursor, skin)
    if cursor.version >= Version.V3_8:
        skin["bones"] = cursor.indexes()
    if cursor.version >= Version.V4_3:
        skin |= dict.fromkeys(CONSTRAINT_KINDS, cursor.indexes())  # one list for every kind
    elif cursor.version >= Version.V3_8:
        skin |= {kind: cursor.indexes() for kind in listed_kinds(cursor.version)}
    return skin | {"attachments": _attachments(cursor)}


def _attachments(cursor: Cursor) -> Record:
    return {
        cursor.index(): {
            cursor.shared_string() or "": _attachment(cursor) for _ in range(cursor.count())
        }
        for _ in range(cursor.count())
    }


def _attachment(cursor: Cursor) -> Record:
    is_old = cursor.version < Version.V4_2
    record = read(cursor, _OLD_START if is_old else _START)
    (_BEFORE_4_2 if is_old else _SINCE_4_2)[record["type"]](cursor, record)
    return record
