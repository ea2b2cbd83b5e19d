"""Assigns channels to a pack's deform keys and image sequences."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from posekiln.baking.encoding.skeletal.parts import PackParts
from posekiln.baking.model.animation import Animation, Deform
from posekiln.baking.model.attachments import Attachment
from posekiln.baking.model.constraints import Slider
from posekiln.core.poses.playback.channels import Layout


class Channels:
    def __init__(self, table: PackParts, animations: Sequence[Animation]) -> None:
        self.table, skeleton = table, table.skeleton
        sliders = (each for each in skeleton.constraints if isinstance(each, Slider))
        played = [*animations, *(skeleton.animations[each.animation] for each in sliders)]
        deforms: dict[Attachment, list[Deform]] = defaultdict(list)
        for keys in dict.fromkeys(keys for each in played for keys in each.with_layers()):
            for track in keys.deforms:
                deforms[track.shape] += track.deforms
        self.morphs: list[Deform] = []
        """The distinct deform keys, without the zeros at their ends."""
        self.morph_ranges: dict[tuple[int, Attachment], range] = {}
        """By slot, and by the shape that has the keys."""
        self.morph_of: dict[tuple[int, Attachment, Deform], int] = {}
        for slot, source in dict.fromkeys((part.slot, part.key_source) for part in table.parts):
            self._add_morphs(slot, source, deforms.get(source, ()))
        sequences = [part for part in table.parts if part.picture.is_sequence]
        self.sequences = {part: number for number, part in enumerate(sequences)}
        counts = len(skeleton.bones), len(skeleton.slots), len(self.morphs), len(sequences)
        self.layout = Layout(*counts)

    def morphs_of(self, part: Attachment) -> range:
        return self.morph_ranges[part.slot, part.key_source]

    def own_channels(self, part: Attachment) -> list[int]:
        """Return the channels of a part's morphs and sequence."""
        channels = [self.layout.morphs + morph for morph in self.morphs_of(part)]
        if part in self.sequences:
            channels.append(self.layout.sequences + self.sequences[part])
        return channels

    def _add_morphs(self, slot: int, source: Attachment, deforms: Iterable[Deform]) -> None:
        first, known = len(self.morphs), dict[tuple[int, bytes], int]()
        for deform in deforms:
            if not len(used := np.flatnonzero(deform.values)):
                continue
            trimmed = Deform(deform.start + int(used[0]), deform.values[used[0] : used[-1] + 1])
            number = known.setdefault((trimmed.start, trimmed.values.tobytes()), len(self.morphs))
            if number == len(self.morphs):
                self.morphs.append(trimmed)
            self.morph_of[slot, source, deform] = number
        self.morph_ranges[slot, source] = range(first, len(self.morphs))
