"""Tells from their names which sprites of a sheet show a clip."""

import re
from collections import defaultdict
from collections.abc import Sequence

from posekiln.baking.verify.listings import Entry, Listing
from posekiln.core.errors import Reason, listed, quoted

_EXTENSION = re.compile(r"\.(png|webp|jpe?g|aseprite|ase|psd|gif|tga|bmp)$", re.IGNORECASE)
_SEPARATORS = " _-./\\#("
_CELLS = re.compile(r"([0-9]{1,9})-([0-9]{1,9})")


def _split(name: str, animation: str) -> tuple[str, int | None]:
    """Return a sprite's group and number. Knowing the animation, "attack207" is attack2's 7."""
    name = _EXTENSION.sub("", name)
    for ending in "(?<![0-9])" if animation.isdigit() else re.escape(animation), "(?<![0-9])":
        if match := re.fullmatch(rf"(.*{ending})([0-9]{{1,9}})\)?", name, re.DOTALL):
            return match[1].rstrip(_SEPARATORS), int(match[2])
    return name, None


def number_in(name: str, animation: str) -> int:
    """Return the frame number that a sprite's name ends with, or 0."""
    return _split(name, animation)[1] or 0


def _words(name: str) -> str:
    return " " + " ".join(re.findall(r"[^\W_]+", name.casefold())) + " "


def groups_by_clip(
    listing: Listing, clips: Sequence[str]
) -> tuple[dict[str, list[list[Entry]]], dict[str, list[Entry]]]:
    """Return the groups of sprites that are named after each clip, and then every group by name.

    "hero-run-fast" belongs to the clip "run-fast" if there is one, and else to "run".
    """
    found = defaultdict(list)
    for clip in clips:
        for name, entries in (listing.tags or _groups(listing.entries, clip)).items():
            mentioned = [each for each in clips if _words(each) in _words(name)]
            if mentioned and clip == max(mentioned, key=lambda each: (each == name, len(each))):
                found[clip].append(entries)
    return found, listing.tags or _groups(listing.entries, "")


def chosen_entries(listing: Listing, wanted: str, insist: bool) -> list[Entry]:
    """Return the sprites called `wanted`. Without `insist`, fall back to a sheet's only group."""
    if listing.is_grid and insist and (cells := _CELLS.fullmatch(wanted)):
        first, last = map(int, cells.groups())
        if not first <= last < len(listing.entries):
            raise Reason.IMAGE_NOT_FOUND.error(
                f"{quoted(listing.name)} has the frames 0-{len(listing.entries) - 1}, not {wanted}."
            )
        return [e._replace(number=n) for n, e in enumerate(listing.entries[first : last + 1])]
    groups = listing.tags or _groups(listing.entries, wanted)
    if wanted in groups:
        return groups[wanted]
    words = _words(wanted)
    for matches in str.__eq__, str.endswith, str.__contains__:
        found = {name: set(_words(name).split()) for name in groups if matches(_words(name), words)}
        # "hero-run" beats "hero-shoot-run", but "elf-run" and "orc-run" are ambiguous.
        for name, own in found.items():
            if all(own < other or other is own for other in found.values()):
                return groups[name]
    if len(groups) == 1 and not insist:
        return next(iter(groups.values()))
    if not groups:
        raise Reason.IMAGE_NOT_FOUND.error(f"{quoted(listing.name)} holds no sprites.")
    raise Reason.IMAGE_NOT_FOUND.error(
        f"It is not clear which sprites of {quoted(listing.name)} show {quoted(wanted)}. "
        f"Choose with --sprites: {listed(groups)}."
    )


def _groups(entries: list[Entry], animation: str) -> dict[str, list[Entry]]:
    numbered, lone = defaultdict(list), {}
    for entry in entries:
        group, number = entry.name, entry.number
        if number is None:
            group, number = _split(entry.name, animation)
        if number is None:
            lone[group] = [entry]
        else:
            numbered[group].append(entry._replace(number=number))
    # If there are numbered frames, an unnumbered image counts only when asked for by name.
    asked = {name: one for name, one in lone.items() if not numbered or name == animation}
    return asked | numbered
