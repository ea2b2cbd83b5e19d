"""Removes the wrappers in which Unity's serialisers keep a value's type name or id."""

from functools import cached_property

from posekiln.core.characters.raw_json import Number, Object, Value
from posekiln.core.errors import Reason

# Where Json.NET, Full Serializer and Odin keep a list that has a type or an id.
_LIST_KEYS = ("$values", "$content", "$rcontent")
_OPENERS = {"$id", "$type", "$ref", "$rlength", "__type", "value", *_LIST_KEYS}
_MAX_FOLLOWED = 25_000  # values, since small references can expand to a huge document
_LETTERS_IN_A_VALUE = 16


def is_metadata(key: str) -> bool:
    return key.startswith("$") or key in ("__type", "serializedVersion")


def untyped(value: Value) -> Value:
    """Take a value out of Easy Save's `{"__type": ..., "value": ...}`."""
    match value:
        case Object([("__type", str()), ("value", inner)] | [("value", inner), ("__type", str())]):
            return inner
    return value


def typed_members(document: Value) -> dict[str, Value]:
    """Return the values of an Easy Save file by key. Other JSON has none."""
    members = document.members if isinstance(document, Object) else []
    return {key: inner for key, each in members if (inner := untyped(each)) is not each}


class Unwrapper:
    """Resolves the wrappers and references of one document."""

    def __init__(self, document: Value) -> None:
        self._document = document
        self._followed = 0

    def unwrapped(self, value: Value) -> Value:
        """Return what a wrapper holds or a reference names, and anything else as it is."""
        if not (isinstance(value, Object) and value.members and value.members[0][0] in _OPENERS):
            return value
        match value.members:
            case [("$ref", str(id))] if id in self._targets:
                value, size = self._targets[id]
                self._followed += size
                if self._followed > _MAX_FOLLOWED:
                    raise Reason.INVALID_CHARACTER.error(
                        f"Its references stand for more than {_MAX_FOLLOWED} values."
                    )
        lists = (each for key, each in value.members if key in _LIST_KEYS)
        return next(lists, untyped(value))

    @cached_property
    def _targets(self) -> dict[str, tuple[Object, int]]:
        """By Json.NET id: the object without its "$id", and its size in values."""
        targets: dict[str, tuple[Object, int]] = {}

        def size_of(value: Value) -> int:
            if isinstance(value, list):
                return 1 + sum(map(size_of, value))
            if not isinstance(value, Object):
                text = value.text if isinstance(value, Number) else str(value)
                return 1 + len(text) // _LETTERS_IN_A_VALUE
            size = 1 + sum(size_of(key) + size_of(each) for key, each in value.members)
            match value.members:
                case [("$id", str(id)), *rest]:
                    targets[id] = Object(rest), size
            return size

        try:
            size_of(self._document)
        except RecursionError:
            return {}  # a later check reports the nesting
        return targets
