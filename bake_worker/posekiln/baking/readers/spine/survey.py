"""Lists the fields and notations that a JSON export uses, as evidence of its Spine version."""

from typing import NamedTuple

from posekiln.baking.readers.node import Node
from posekiln.baking.readers.spine import fields

_TWO_VALUES = "translate", "scale", "shear", "ik"


class Usage(NamedTuple):
    """A kind of record, written with one set of fields."""

    kind: str
    is_key: bool
    written: tuple[str, ...]

    @property
    def known(self) -> fields.Fields:
        return fields.KEYS[self.kind] | fields.TIMING if self.is_key else fields.RECORDS[self.kind]


class Survey:
    def __init__(self, root: Node) -> None:
        self.usages: dict[Usage, Node] = {}
        """The first node with each usage."""
        self.signs: dict[str, Node] = {}
        self._records("document", [root])
        self._records("bone", root.items("bones"))
        self._records("slot", root.items("slots"))
        for kind in ("ik", "transform", "path", "physics"):
            self._records(kind, root.items(kind))
        for constraint in root.items("constraints"):
            self._records(constraint.text("type", ""), [constraint])
        self._skins(root)
        self._records("event", root.child("events").members())
        for animation in root.child("animations").members():
            self._animation(animation)

    def _records(self, kind: str, nodes: list[Node]) -> None:
        for node in nodes if kind in fields.RECORDS else ():
            written = tuple(
                field for field, value in node.record.items() if _has_information(field, value)
            )
            self.usages.setdefault(Usage(kind, False, written), node)
            if kind == "physics":
                self.signs.setdefault(kind, node)

    def _skins(self, root: Node) -> None:
        skins = root.child("skins")
        if isinstance(skins.value, dict):
            sign, contents = "skins-by-name", skins.members()
        else:
            self._records("skin", skins.elements())
            sign, contents = "skins-in-a-list", [s.child("attachments") for s in skins.elements()]
        for slots in contents:
            self.signs[sign] = skins
            for slot in slots.members():
                attachments = slot.members()
                self._records("attachment", attachments)
                self._records("sequence", [each.child("sequence") for each in attachments])

    def _animation(self, node: Node) -> None:
        self._records("animation", [node])
        for section in ("bones", "slots", "path", "paths"):
            for timeline in _below(node.child(section), 2):
                self.signs.setdefault(timeline.name, timeline)
                self._keys(timeline.name, timeline)
        for section, depth in (("ik", 1), ("transform", 1), ("physics", 2), ("slider", 2)):
            for timeline in _below(node.child(section), depth):
                self._keys(section, timeline)
        for timeline in _below(node.child("deform"), 3) + _below(node.child("ffd"), 3):
            self._keys("deform", timeline)
        self._records("tracks", _below(node.child("attachments"), 3))
        for timeline in _below(node.child("attachments"), 4):
            self._keys(timeline.name, timeline)
        for section in ("drawOrder", "draworder", "events"):
            self._keys(section, node.child(section))

    def _keys(self, kind: str, timeline: Node) -> None:
        for key in timeline.elements() if kind in fields.KEYS else ():
            self.usages.setdefault(Usage(kind, True, tuple(key.record)), key)
            if kind.lower() == "draworder":
                self._records("move", key.items("offsets"))
            curve = key.get("curve", "linear")
            if not isinstance(curve, list):
                if curve not in ("linear", "stepped"):
                    self.signs.setdefault("bezier-in-fields", key)
            elif kind in _TWO_VALUES and len(curve) in (4, 8):
                sign = "one-bezier-for-two-values" if len(curve) == 4 else "bezier-for-each-value"
                self.signs.setdefault(sign, key)


def _has_information(field: str, value: object) -> bool:
    """Ignore empty sections and defaults, which other tools write for any version they know."""
    return value not in (None, [], {}) and not (value is True and field.startswith("inherit"))


def _below(node: Node, depth: int) -> list[Node]:
    nodes = [node]
    for _ in range(depth):
        nodes = [member for each in nodes for member in each.members()]
    return nodes
