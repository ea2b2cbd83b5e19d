"""Adds conditional tracks for the channels that differ from one outfit to another."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cache, partial
from itertools import combinations
from typing import NamedTuple, TypeAlias

import numpy as np

from posekiln.baking.encoding.skeletal.channels import Channels
from posekiln.baking.encoding.skeletal.parts import KeyedOutfit, has_sequence
from posekiln.baking.encoding.skeletal.sampling import Sampled, Sampler
from posekiln.baking.evaluator.schedule import ClipPlan
from posekiln.baking.model.arrays import Indexes, Mask, Reals
from posekiln.baking.model.attachments import Path
from posekiln.core.poses.playback.channels import BONE_CHANNELS

Condition: TypeAlias = frozenset[frozenset[str]]
"""Groups of skins. It holds while a skin of each group is worn."""
ALWAYS: Condition = frozenset()

_SAME = 1e-5
_MAX_PAIRS = 100


class ClipRows(NamedTuple):
    """A clip's tracks before rounding: one row for each channel, then the conditional rows."""

    values: Reals
    jumps: Mask
    channels: Indexes
    conditions: list[Condition]
    outfits: Indexes
    """(outfits, channels): the row that each distinct outfit uses for each channel."""


class _Row(NamedTuple):
    channel: int
    condition: Condition
    source: Sampled


class Outfits:
    def __init__(self, channels: Channels, sampler: Sampler, start: Sequence[str]) -> None:
        self._channels, self._sampler, self._start = channels, sampler, tuple(start)
        self._skeleton = skeleton = channels.table.skeleton
        table, keyed = channels.table, cache(partial(KeyedOutfit, channels.table))
        # One character's pack has a single outfit, so all its tracks are that outfit's.
        self.outfit = (lambda _: keyed(self._start)) if table.only_worn else keyed
        self.inexact: set[tuple[str, ...]] = set()
        """Combinations of skins for which the tracks are not exact."""
        self._names = tuple(skin.name for skin in table.skins[1:])
        sources = {constraint.source for constraint in skeleton.constraints}
        alike: dict[Hashable, list[str]] = defaultdict(list)
        for skin in () if table.only_worn else table.skins[1:]:
            worn = self.outfit((skin.name,))
            enabled = frozenset(sources & worn.worn_bones), frozenset(skin.constraints)
            alike[worn.motion, enabled, frozenset(skin.replaces)].append(skin.name)
        self._groups = list(alike.values())
        """Groups of skins that have the same effect on bones, whatever else is worn."""
        self._sequence_parts = {part for part in table.parts if has_sequence(part)}

    @property
    def count(self) -> int:
        """About how many outfits `rows` holds in memory at once."""
        return 1 + 3 * len(self._groups)

    def rows(self, clips: Sequence[ClipPlan]) -> Iterator[ClipRows]:
        known: dict[Hashable, list[Sampled]] = {}

        def sampled(*skins: str) -> list[Sampled]:
            outfit = self.outfit(skins)
            if outfit.motion not in known:
                known[outfit.motion] = self._sampler.clips(outfit, clips)
            return known[outfit.motion]

        for group in [[], *self._groups]:
            sampled(*group[:1])
        self._share_sequences(known)
        shared = [Sampled(each.values.copy(), each.jumps.copy()) for each in sampled()]
        singles = [sampled(group[0]) for group in self._groups]
        pairs = list(self._interacting(sampled(), singles))
        self.inexact.update((first[0], second[0]) for first, second in pairs[_MAX_PAIRS:])
        corrected: list[tuple[Condition, tuple[str, ...]]] = [
            (_condition(pair), (pair[0][0], pair[1][0])) for pair in pairs[:_MAX_PAIRS]
        ]
        checked = [skins[::-1] for _, skins in corrected] + [self._names]
        corrected.append((_condition([[name] for name in self._start]), self._start))
        for index, base in enumerate(shared):
            rows = self._single_rows(base, [each[index] for each in singles])
            for condition, skins in corrected:
                exact = sampled(*skins)[index]
                wrong = self._wrong_channels(base, rows, skins, exact)
                rows += [_Row(channel, condition, exact) for channel in wrong]
            for skins in checked:
                if self._wrong_channels(base, rows, skins, sampled(*skins)[index]):
                    plain = self.outfit(()).motion
                    moving = tuple(name for name in skins if self.outfit((name,)).motion != plain)
                    self.inexact.add(moving if len(moving) > 1 else skins)
            outfits = [(), *((group[0],) for group in self._groups), *(s for _, s in corrected)]
            yield _table(base, rows, outfits)

    def _share_sequences(self, known: dict[Hashable, list[Sampled]]) -> None:
        """Copy each sequence's tracks from the first outfit that has it to those that lack it."""
        outfits = [self.outfit(tuple(group[:1])) for group in [[], *self._groups]]
        for part in self._sequence_parts:
            own = self._channels.own_channels(part)
            wearer = next((each for each in outfits if part in each.worn_parts), outfits[0])
            for other in (each for each in outfits if part not in each.worn_parts):
                for clip, source in zip(known[other.motion], known[wearer.motion], strict=True):
                    clip.values[own], clip.jumps[own] = source.values[own], source.jumps[own]

    def _single_rows(self, base: Sampled, singles: list[Sampled]) -> list[_Row]:
        """Return each skin's conditional rows. Those of bones that only it enables go in `base`."""
        changes: dict[int, list[tuple[set[str], Sampled]]] = defaultdict(list)
        for group, own in zip(self._groups, singles, strict=True):
            for channel in _differing(base.values, own.values):
                for skins, other in changes[channel]:
                    if abs(other.values[channel] - own.values[channel]).max() <= _SAME:
                        skins.update(group)
                        break
                else:
                    changes[channel].append((set(group), own))
        rows = []
        for channel, versions in changes.items():
            skins, own = versions[0]
            others = [(), *((name,) for name in self._names if name not in skins)]
            if any(self._shows(self.outfit(outfit), channel) for outfit in others):
                rows += [_Row(channel, _condition([names]), each) for names, each in versions]
            else:
                base.values[channel], base.jumps[channel] = own.values[channel], own.jumps[channel]
        return rows

    def _shows(self, outfit: KeyedOutfit, channel: int) -> bool:
        is_bone = channel < self._channels.layout.colors
        return not is_bone or channel // BONE_CHANNELS in outfit.worn_bones

    def _wrong_channels(
        self, base: Sampled, rows: list[_Row], skins: tuple[str, ...], exact: Sampled
    ) -> list[int]:
        values = base.values.copy()
        for channel, condition, source in rows:
            if _holds(condition, skins):
                values[channel] = source.values[channel]
        outfit = self.outfit(skins)
        unworn = self._sequence_parts - outfit.worn_parts
        idle = {channel for part in unworn for channel in self._channels.own_channels(part)}
        wrong = (c for c in _differing(values, exact.values) if c not in idle)
        return [channel for channel in wrong if self._shows(outfit, channel)]

    def _interacting(
        self, base: list[Sampled], singles: list[list[Sampled]]
    ) -> Iterator[tuple[list[str], list[str]]]:
        """Yield the pairs of skin groups whose effects may not be independent."""

        def differing(first: list[Sampled], second: list[Sampled], among: set[int]) -> set[int]:
            rows = sorted(among)
            gaps = (
                abs(a.values[rows] - b.values[rows]) for a, b in zip(first, second, strict=True)
            )
            return {rows[row] for gap in gaps for row in np.flatnonzero(gap.max(axis=1) > _SAME)}

        every = set(range(self._channels.layout.count))
        changed = [set() if own is base else differing(base, own, every) for own in singles]
        for a, b in combinations(range(len(singles)), 2):
            apart = differing(singles[a], singles[b], changed[a] | changed[b])
            first, second = (self._groups[each][0] for each in (a, b))
            if (
                apart & changed[a] & changed[b]
                or self._affects(first, second, apart & changed[a])
                or self._affects(second, first, apart & changed[b])
            ):
                yield self._groups[a], self._groups[b]

    def _affects(self, name: str, other_name: str, channels: set[int]) -> bool:
        """Whether skin `name`, which changes `channels`, affects the other skin's constraints."""
        one, other = self.outfit((name,)), self.outfit((other_name,))
        skin = next(each for each in self._channels.table.skins if each.name == other_name)
        read, waiting = set[int](), set(skin.constraints) - one.constraint_indexes
        for each in self._skeleton.constraints:
            if each.index in other.constraint_indexes - one.constraint_indexes:
                read.update(each.bones, [] if each.source is None else [each.source])
            elif each.index in waiting and each.source in one.worn_bones:
                return True
        for path in other.entries.values() if channels else ():
            if isinstance(path, Path) and path not in one.entries.values():
                read.update(path.vertices.bone.tolist())
        moved = {c // BONE_CHANNELS for c in channels if c < self._channels.layout.colors}
        return bool(moved and moved & self._skeleton.with_ancestors(read))


def _differing(first: Reals, second: Reals) -> list[int]:
    channels: list[int] = np.flatnonzero(abs(first - second).max(axis=1) > _SAME).tolist()
    return channels


def _condition(groups: Sequence[Sequence[str] | set[str]]) -> Condition:
    return frozenset(map(frozenset, groups))


def _holds(condition: Condition, skins: Sequence[str]) -> bool:
    return all(group.intersection(skins) for group in condition)


def _table(base: Sampled, rows: list[_Row], outfits: list[tuple[str, ...]]) -> ClipRows:
    count = len(base.values)
    applying = np.tile(np.arange(count), (len(outfits), 1))
    for own, skins in zip(applying, outfits, strict=True):
        for place, row in enumerate(rows, count):
            if _holds(row.condition, skins):
                own[row.channel] = place
    return ClipRows(
        np.vstack([base.values, *(row.source.values[row.channel] for row in rows)]),
        np.vstack([base.jumps, *(row.source.jumps[row.channel] for row in rows)]),
        np.array([*range(count), *(row.channel for row in rows)], int),
        [ALWAYS] * count + [row.condition for row in rows],
        np.array(list({own.tobytes(): own for own in applying}.values())),
    )
