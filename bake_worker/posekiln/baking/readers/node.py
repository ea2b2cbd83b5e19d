"""Typed access to a parsed document. Errors give the path to the bad value."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Self, TypeVar

import numpy as np

from posekiln.baking import limits
from posekiln.baking.model.arrays import Reals
from posekiln.core.errors import PosekilnError, Reason, listed, quoted
from posekiln.core.formats.text import well_formed

T = TypeVar("T")

_LARGEST = 3e38  # what a float32 can hold
_COLOR = re.compile(r"#?([0-9a-f]{6}(?:[0-9a-f]{2})?)", re.IGNORECASE)


class Index(int):
    """A binary export's reference, used where JSON has a name."""


class Node:
    """One value of a document. A field that is null counts as absent."""

    __slots__ = ("_parent", "label", "value")

    def __init__(self, value: Any, parent: "Node | None" = None, label: str | int = "") -> None:
        self.value = value
        self.label = label
        """Its key or position in its parent."""
        self._parent = parent

    @property
    def record(self) -> dict[Any, Any]:
        """Its fields. Tools in Lua or PHP write an empty object as an empty list."""
        if self.value == []:
            self.value = {}
        if not isinstance(self.value, dict):
            raise self.invalid("expected an object")
        return self.value

    def get(self, field: str, default: Any = None) -> Any:
        try:
            value = self.value.get(field)
        except AttributeError:
            value = self.record.get(field)
        return default if value is None else value

    def has(self, field: str) -> bool:
        return self.get(field) is not None

    def number(self, field: str, default: float | None = None) -> float:
        value = self.get(field, default)
        try:
            number = float(value)
            if -_LARGEST < number < _LARGEST:
                return number
        except (TypeError, ValueError, OverflowError):
            pass
        raise self._wrong(field, "a finite number")

    def integer(self, field: str, default: int | None = None, lowest: int = 0) -> int:
        number = self.number(field, default)
        if not (number.is_integer() and lowest <= number < 2**31):
            raise self._wrong(field, f"a whole number from {lowest} to {2**31 - 1}")
        return int(number)

    def numbers(self, field: str) -> Reals:
        try:
            numbers = np.array(self.get(field, ()), dtype=float)
            if numbers.ndim == 1 and (abs(numbers) < _LARGEST).all():
                return numbers
        except (TypeError, ValueError, OverflowError):
            pass
        raise self._wrong(field, "a list of finite numbers")

    def flag(self, field: str, default: bool = False) -> bool:
        value = self.get(field, default)
        if value not in (True, False):
            raise self._wrong(field, "true or false")
        return bool(value)

    def text(self, field: str, default: str | None = None) -> str:
        text = _as_text(self.get(field, default))
        if text is None:
            raise self._wrong(field, "text")
        return text

    @property
    def name(self) -> str:
        """Its key in its parent."""
        return _as_text(self.label) or ""

    def color(self, field: str, default: str | None = None) -> tuple[float, ...]:
        """Return red, green, blue and alpha, 0 to 1."""
        digits = _COLOR.fullmatch(self.text(field, default))
        if not digits:
            raise self._wrong(field, "a colour as RRGGBB or RRGGBBAA")
        return tuple(byte / 255 for byte in bytes.fromhex(digits[1].ljust(8, "f")))

    def choice(self, field: str, options: Mapping[str, T], default: T | None = None) -> T:
        if default is not None and not self.has(field):
            return default
        word = self.text(field).lower()
        for option, meaning in options.items():
            if option.lower() == word:
                return meaning
        raise self._wrong(field, f"one of {listed(options)}")

    def child(self, field: str) -> Self:
        return type(self)(self.get(field, {}), self, field)

    def members(self) -> list[Self]:
        """Return the values of an object."""
        node = type(self)
        return [node(value, self, key) for key, value in self.record.items() if value is not None]

    def elements(self) -> list[Self]:
        """Return the values of a list."""
        if not isinstance(self.value, list) and self.value != {}:
            raise self.invalid("expected a list")
        node = type(self)
        return [node(value, self, position) for position, value in enumerate(self.value)]

    def items(self, field: str, limit: limits.Limit = limits.VALUES) -> list[Self]:
        """Return the values of the list in a field."""
        nodes = type(self)(self.get(field, []), self, field).elements()
        limit.check(len(nodes))
        return nodes

    @property
    def place(self) -> str:
        if self._parent is None:
            return ""
        if isinstance(self.label, str):
            step = self.label if re.fullmatch(r"[\w-]{1,60}", self.label) else quoted(self.label)
        else:
            name = self.value.get("name") if isinstance(self.value, dict) else None
            step = quoted(name) if isinstance(name, str) else f"#{self.label}"
        return f"{self._parent.place} > {step}".removeprefix(" > ")

    def invalid(self, cause: str) -> PosekilnError:
        return Reason.INVALID_SKELETON.error(
            f"{self.place}: {cause}. Export it again.".removeprefix(": ")
        )

    def _wrong(self, field: str, wanted: str) -> PosekilnError:
        value = self.get(field)
        if value is None:
            return self.invalid(f"{field} is missing")
        found = "" if isinstance(value, list | dict) else f", not {quoted(str(value), 40)}"
        return self.invalid(f"{field} must be {wanted}{found}")


def _as_text(value: object) -> str | None:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return None
    text = str(value)
    limits.TEXT_LENGTH.check(len(text))
    return well_formed(text)


class Names:
    """Resolves names or indexes of one kind, such as bones. The first of two equal names wins."""

    def __init__(self, kind: str) -> None:
        self._kind = kind
        self._by_name: dict[str, int] = {}
        self._in_file_order: list[int] = []

    def add(self, name: str, index: int) -> None:
        self._by_name.setdefault(name, index)
        self._in_file_order.append(index)

    def extend(self, names: Iterable[str]) -> None:
        for name in names:
            self.add(name, len(self._in_file_order))

    def resolve(self, reference: object, where: Node) -> int:
        if isinstance(reference, Index):
            if 0 <= reference < len(self._in_file_order):
                return self._in_file_order[reference]
            raise where.invalid(f"it names {self._kind} #{reference}, which the skeleton lacks")
        name = _as_text(reference)
        if name is None:
            raise where.invalid(f"it does not name its {self._kind}")
        if name not in self._by_name:
            raise where.invalid(f"it names {self._kind} {quoted(name)}, which the skeleton lacks")
        return self._by_name[name]

    def find(self, node: Node, field: str) -> int:
        return self.resolve(node.get(field), node)

    def find_optional(self, node: Node, field: str) -> int | None:
        return None if node.get(field, "") == "" else self.find(node, field)

    def find_all(self, node: Node, field: str) -> list[int]:
        return [self.resolve(item.value, node) for item in node.items(field)]

    def owner_of(self, node: Node) -> int:
        """Resolve a node's key in its parent."""
        return self.resolve(node.label, node)
