"""A file's armatures. Only the chosen one and those nested in it are read."""

from collections.abc import Iterator

from posekiln.baking import limits
from posekiln.baking.model.attachments import Kind
from posekiln.baking.model.skeleton import DEFAULT_SKIN
from posekiln.baking.readers.dragonbones.armature import Armature, Clip, Display, Play
from posekiln.baking.readers.dragonbones.fields import Fields
from posekiln.baking.readers.dragonbones.meshes import box_geometry, named_geometry
from posekiln.baking.readers.dragonbones.packed import PackedData, read_actions
from posekiln.baking.readers.dragonbones.setup import read_setup
from posekiln.core.errors import Reason, listed, quoted

_IMAGE, _ARMATURE, _MESH, _BOX, _PATH = range(5)
_DISPLAY_KINDS = {"armature": _ARMATURE, "mesh": _MESH, "boundingbox": _BOX, "path": _PATH}
_DEFAULT_RATE = 24


class Library:
    def __init__(self, root: Fields, data: PackedData) -> None:
        self.warnings: list[str] = []
        self._root, self._data = root, data
        self._nodes = _armature_nodes(root)
        self._read: dict[str, Armature] = {}
        self._open: list[str] = []

    @property
    def names(self) -> list[str]:
        return list(self._nodes)

    def chosen(self, name: str) -> Armature:
        if not self._nodes:
            raise self._root.invalid("it has no armature")
        if name and name not in self._nodes:
            raise Reason.INVALID_REQUEST.error(
                f"it has no armature {quoted(name)}, only {listed(self._nodes)}."
            )
        return self._armature(name or outermost_armatures(self._root)[0])

    def _armature(self, name: str) -> Armature:
        node = self._nodes[name]
        if name in self._open:
            cycle = " holds ".join(map(quoted, [*self._open[self._open.index(name) :], name]))
            raise node.invalid(f"it contains itself: {cycle}")
        if name not in self._read:
            self._open.append(name)
            limits.ARMATURE_DEPTH.check(len(self._open))
            rate = node.number("frameRate", self._root.number("frameRate", 0)) or _DEFAULT_RATE
            if not 1e-3 < rate <= 1e4:
                raise node.invalid(f"its frameRate is {rate:g}")
            self._read[name] = armature = Armature(name, rate)
            read_setup(node, armature, self.warnings)
            self._read_skins(node, armature)
            self._read_clips(node, armature)
            self._open.pop()
        return self._read[name]

    def _read_skins(self, owner: Fields, armature: Armature) -> None:
        skins, linked_meshes = armature.skins, []
        for skin in owner.items("skin"):
            name = skin.text("name", "") or DEFAULT_SKIN
            if name in skins:
                continue
            skins[name] = {}
            for slot_name, node in _displays(skin):
                if (slot := armature.slot_index.get(slot_name)) is not None:
                    display = self._display(node, armature) if node else None
                    skins[name].setdefault(slot, []).append(display)
                    if node and display and display.kind is Kind.MESH and not display.geometry:
                        linked_meshes.append((node, display))
        skins.setdefault(DEFAULT_SKIN, next(iter(skins.values()), {}))
        for node, mesh in linked_meshes:
            source_skin = skins.get(node.text("skin", "") or DEFAULT_SKIN, {})
            displays = (source_skin[slot] for slot in sorted(source_skin))
            mesh.geometry = named_geometry(displays, node.text("share"))
            if not mesh.geometry:
                raise node.invalid(f"it shares mesh {quoted(node.text('share'))}, which is missing")
        _copy_slot_actions_to_displays(owner, armature)

    def _display(self, node: Fields, armature: Armature) -> Display | None:
        display = Display(node.text("name", ""), _path(node), node.transform(), Kind.REGION)
        kind = node.kind("type", _DISPLAY_KINDS)
        if kind == _PATH:
            raise node.unsupported("paths", "Key the bones that follow it, and remove it.")
        if kind == _MESH:
            display.kind, display.deforms = Kind.MESH, node.flag("inheritDeform", True)
            if not node.text("share", ""):
                display.geometry = self._data.geometry(node, armature)
        elif kind == _BOX:
            display.kind, display.geometry = Kind.BOX, box_geometry(node)
        elif kind == _ARMATURE and display.path in self._nodes:
            display.kind, display.armature = None, self._armature(display.path)
            display.actions = read_actions(node, "actions", armature)
        elif kind == _ARMATURE:
            self.warnings.append(f"The file lacks the nested armature {quoted(display.path)}.")
            return None
        elif kind != _IMAGE:
            return None
        elif node.has("pivot"):
            display.pivot = complex(*(node.child("pivot").number(axis, 0) for axis in "xy"))
        return display

    def _read_clips(self, owner: Fields, armature: Armature) -> None:
        for node in owner.items("animation", limits.ANIMATIONS):
            if node.text("blendType", "none").lower() not in ("none", "0", ""):
                raise node.unsupported("blend trees", "Export without this animation.")
            scale = node.number("scale", 1) or 1
            if scale < 1e-3:
                raise node.invalid(f"its scale is {scale:g}")
            clip = Clip(node.text("name", "") or "default", int(max(node.number("duration", 0), 0)))
            clip.frame_seconds = scale / armature.frame_rate
            clip.play_times = max(int(node.number("playTimes", 1)), 0) if clip.frames else 1
            limits.DURATION.check(clip.duration)
            if clip.name not in armature.clips:
                armature.clips[clip.name] = clip
                self._data.fill(clip, node, armature, owner)
        armature.default_clip = next(iter(armature.clips), "")
        for action in read_actions(owner, "defaultActions", armature):
            if isinstance(action, Play) and action.animation in armature.clips:
                armature.default_clip = action.animation


def outermost_armatures(root: Fields) -> list[str]:
    """Return the armatures that no other contains, the one with the most animations first."""
    nodes = _armature_nodes(root)
    nested = {
        _path(display)
        for node in nodes.values()
        for skin in node.items("skin")
        for _, display in _displays(skin)
        if display and display.kind("type", _DISPLAY_KINDS) == _ARMATURE
    }
    outermost = [name for name in nodes if name not in nested] or list(nodes)
    return sorted(outermost, key=lambda name: -len(nodes[name].items("animation")))


def _armature_nodes(root: Fields) -> dict[str, Fields]:
    nodes: dict[str, Fields] = {}
    for node in root.items("armature"):
        nodes.setdefault(node.text("name", ""), node)
    return nodes


def _displays(skin: Fields) -> Iterator[tuple[str, Fields | None]]:
    """Yield each of a skin's displays with its slot's name."""
    for slot in skin.items("slot"):
        for display in slot.items("display"):
            yield slot.text("name", ""), display if display.value is not None else None


def _path(display: Fields) -> str:
    return display.text("path", "") or display.text("name", "")


def _copy_slot_actions_to_displays(owner: Fields, armature: Armature) -> None:
    """Version 4.5 stores a child armature's initial actions on the slot, not on the display."""
    for node in owner.items("slot"):
        if node.has("actions"):
            slot = armature.slot_index[node.text("name", "")]
            index = armature.slots[slot].display
            lists = (skin.get(slot, []) for skin in armature.skins.values())
            shown = (displays[index] for displays in lists if 0 <= index < len(displays))
            if child := next((d for d in shown if d and d.armature and not d.actions), None):
                child.actions = read_actions(node, "actions", armature)
