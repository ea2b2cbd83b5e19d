"""Names a frame's sprite, and finds the frame that a sprite's name means."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from posekiln.core.errors import Reason, listed, quoted

_MAX_NAME = 1024

# What engines and packers put after the frame number.
_DECORATION = re.compile(
    r"\s*(\((clone|instance)\)|@\d+(\.\d+)?x|\.(a?png|jpe?g|webp|gif|bmp|tga|tiff?|psd|svg|ase"
    r"|aseprite|tres|sprite|asset))\s*$",
    re.IGNORECASE,
)
_SEPARATORS = re.compile(r"[\W_]+")
_DIGITS = "0123456789"


class NamedFrame(NamedTuple):
    animation: str
    number: int


def frame_name(animation: str, number: int) -> str:
    """`number` is the frame's index plus the rig's `first_frame_number`."""
    return f"{animation}_{number:02d}"


class SpriteNames:
    """Finds the frame that a sprite shows. `numbers` holds each clip's frame numbers."""

    def __init__(self, numbers: Mapping[str, range]) -> None:
        self._numbers = numbers
        self._plain = {animation: _plain(animation) for animation in numbers}

    def find(self, sprite: str, animation: str = "") -> NamedFrame:
        """Return the frame meant, which may lie outside its clip. `animation` must exist."""
        if len(sprite) > _MAX_NAME:
            raise Reason.INVALID_SPRITE_NAME.error(
                f"sprite_name is longer than {_MAX_NAME} characters."
            )
        if baked := self._baked(sprite):
            return baked
        bare, stripped = sprite, 1
        while stripped:
            bare, stripped = _DECORATION.subn("", bare)
        text = _plain(bare)
        if animation:
            return self._in_clip(sprite, text, animation)
        return self._baked(bare) or self._in_any_clip(sprite, text)

    def _baked(self, sprite: str) -> NamedFrame | None:
        animation, _, digits = sprite.rpartition("_")
        if digits.isdecimal() and int(digits) in self._numbers.get(animation, ()):
            found = NamedFrame(animation, int(digits))
            return found if frame_name(*found) == sprite else None
        return None

    def _in_clip(self, sprite: str, text: str, animation: str) -> NamedFrame:
        name = self._plain[animation]
        for before, number in _readings(text):
            if before.endswith(name):
                return NamedFrame(animation, number)
        # In "attack2", the 2 is part of the clip's name, so there is no frame number.
        if not _ends_with(text, name) or name.isdecimal():
            for _, number in _readings(text):
                return NamedFrame(animation, number)
        raise _no_number(sprite, animation)

    def _in_any_clip(self, sprite: str, text: str) -> NamedFrame:
        readings = list(_readings(text))
        whole = self._longest(name for name in self._plain.values() if _ends_with(text, name))
        if not readings or (whole and not self._plain[whole[0]].isdecimal()):
            raise _no_number(sprite, whole[0] if whole else "run")
        found = [
            NamedFrame(animation, number)
            for before, number in readings
            for animation in self._longest(n for n in self._plain.values() if _ends_with(before, n))
        ]
        if not found:  # such as "hero/run/frame_07"
            before, number = readings[0]
            held = (name for name in self._plain.values() if f" {name} " in f" {before} ")
            found = [NamedFrame(animation, number) for animation in self._longest(held)]
        found = [f for f in found if f.number in self._numbers[f.animation]] or found[-1:]
        if len(found) == 1:
            return found[0]
        if found:
            raise Reason.INVALID_SPRITE_NAME.error(
                f"The sprite name {quoted(sprite)} fits more than one animation: "
                f"{listed(frame.animation for frame in found)}. Name the animation too."
            )
        raise Reason.ANIMATION_NOT_FOUND.error(
            f"The sprite name {quoted(sprite)} holds no animation's name. Name the animation too: "
            f"the rig has {listed(self._numbers)}."
        )

    def _longest(self, plain_names: Iterator[str]) -> list[str]:
        """Return the animations with these names, except those whose name is part of another."""
        names = set(plain_names)
        kept = {name for name in names if not any(name in other for other in names - {name})}
        return [animation for animation, name in self._plain.items() if name in kept]


def _plain(name: str) -> str:
    """Keep only the words, since exporters change case, slashes and dashes."""
    return _SEPARATORS.sub(" ", unicodedata.normalize("NFKC", name).casefold()).strip()


def _readings(text: str) -> Iterator[tuple[str, int]]:
    """Yield each way to split off a final number, the longest first: "a12" is a 12 or a1 2."""
    for cut in range(len(text.rstrip(_DIGITS)), len(text)):
        yield text[:cut].rstrip(), int(text[cut:])


def _ends_with(text: str, name: str) -> bool:
    return text == name or text.endswith(f" {name}")


def _no_number(sprite: str, animation: str) -> Exception:
    return Reason.INVALID_SPRITE_NAME.error(
        f"The sprite name {quoted(sprite)} has no frame number at its end, "
        f"as {quoted(frame_name(animation, 7))} has."
    )
