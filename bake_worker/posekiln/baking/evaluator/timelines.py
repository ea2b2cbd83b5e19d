"""Applies one animation's keys to a pose."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from posekiln.baking.evaluator.curves import CurveBank
from posekiln.baking.evaluator.pose import SETUP_IMAGE, Morph, Pose, select_frames
from posekiln.baking.evaluator.sequences import image_indexes
from posekiln.baking.evaluator.skinned_skeleton import EMPTY, SkinnedSkeleton
from posekiln.baking.model.angles import wrapped
from posekiln.baking.model.animation import (
    Animation,
    DeformTrack,
    OrderTrack,
    SequenceTrack,
)
from posekiln.baking.model.arrays import Indexes, Mask, Reals
from posekiln.baking.model.properties import LOCAL_POSE


@dataclass(frozen=True)
class Moments:
    """When, and how strongly, an animation plays on a span of a pose's frames."""

    span: slice
    times: Reals
    weights: Reals
    additive: bool = False

    def keys(self, key_times: Reals) -> tuple[Indexes, Mask]:
        """Return the key that is in force on each frame, and the frames that have one."""
        keys = key_times.searchsorted(self.times, side="right") - 1
        return keys, (keys >= 0) & (self.weights != 0)


class Timelines:
    def __init__(self, animation: Animation, skinned: SkinnedSkeleton) -> None:
        self.animation = animation
        self.curves = [
            (address, curve)
            for address, curve in animation.curves
            if address[0] not in LOCAL_POSE or address[1] in skinned.active_bones
        ]
        setup = [skinned.skeleton.setup[address] for address, _ in self.curves]
        self._bank = CurveBank([curve for _, curve in self.curves], setup)
        self._wrapped = [
            (row, setup[row], animation.wrapped_until[address])
            for row, (address, _) in enumerate(self.curves)
            if address in animation.wrapped_until
        ]
        self._attachments = [
            (track, np.array([skinned.find(track.slot, name) for name in track.names], np.int32))
            for track in animation.attachments
        ]
        self._deforms = [
            (track, CurveBank([track.progress], [0.0]))
            for track in animation.deforms
            if skinned.following(track.shape)
        ]

    @property
    def track_count(self) -> int:
        stepped = [*self._attachments, *self.animation.sequences, *self.animation.orders]
        deforms = sum(len(track.deforms) for track, _ in self._deforms)
        return len(self.curves) + len(stepped) + deforms

    def sample(self, times: Reals) -> list[Reals]:
        """Return the values of `curves`. Before its first key, each has its setup value."""
        rows = self._bank.sample(times)
        for row, setup, until in self._wrapped:
            rows[row] = np.where(times < until, setup + wrapped(rows[row] - setup), rows[row])
        return rows

    def play(
        self, pose: Pose, span: slice, times: Reals, layers: Sequence[tuple["Timelines", Reals]]
    ) -> None:
        """Apply the animation to a span of frames that is still in the setup pose.

        Each layer comes with its own times, which are negative where it does not play.
        """
        played = [
            (timelines, Moments(span, own, np.ones(1)))
            for timelines, own in [(self, times), *layers]
        ]
        for timelines, moments in played:
            timelines._set_values(pose, moments)
            timelines._set_attachments(pose, moments, over_setup=True)
        for timelines, moments in played:  # deforms depend on the slot's final attachment
            timelines._apply_other_tracks(pose, moments, over_setup=timelines is self)

    def play_tracks(self, pose: Pose, moments: Moments) -> None:
        """Apply every track except the curves, on top of the current pose."""
        self._set_attachments(pose, moments, over_setup=False)
        self._apply_other_tracks(pose, moments, over_setup=False)

    def _set_values(self, pose: Pose, moments: Moments) -> None:
        playing = moments.times >= 0
        always = playing.all()
        for (address, _), values in zip(self.curves, self.sample(moments.times), strict=True):
            if not always:
                before = select_frames(pose.values[address], moments.span)
                values = np.where(playing, values, before)
            pose.write(pose.values, address, moments.span, values)

    def _set_attachments(self, pose: Pose, moments: Moments, *, over_setup: bool) -> None:
        for track, attachments in self._attachments:
            keys, frames = moments.keys(track.times)
            before = select_frames(pose.shown[track.slot], moments.span)
            shown = np.where(frames, attachments[keys], before)
            if not over_setup:
                _forget_replaced(pose, track.slot, before, shown)
            pose.write(pose.shown, track.slot, moments.span, shown)

    def _apply_other_tracks(self, pose: Pose, moments: Moments, *, over_setup: bool) -> None:
        for deforms, progress in self._deforms:
            _deform(pose, moments, deforms, progress)
        for sequence in self.animation.sequences:
            _run_sequence(pose, moments, sequence)
        for order in self.animation.orders:
            keys, frames = moments.keys(order.times)
            _reorder(pose.order[moments.span], order, keys, frames | over_setup)


def _forget_replaced(pose: Pose, slot: int, before: Indexes, shown: Indexes) -> None:
    """A slot that changes its attachment loses the image and deforms keyed for the old one."""
    pose.images[slot] = np.where(shown == before, pose.images[slot], SETUP_IMAGE)
    for attachment in set(before.tolist()) - {EMPTY}:
        source = pose.skinned.attachments[attachment].key_source
        kept = np.isin(shown, pose.skinned.following(source))
        for morph in pose.morphs.get((slot, source), ()):
            morph.amounts = morph.amounts * select_frames(kept, morph.frames)


def _deform(pose: Pose, moments: Moments, track: DeformTrack, progress_curve: CurveBank) -> None:
    keys, started = moments.keys(track.times)
    progress = progress_curve.sample(moments.times)[0]
    followers = pose.skinned.following(track.shape)
    for slot in {pose.skinned.attachments[index].slot for index in followers}:
        shows_it = np.isin(select_frames(pose.shown[slot], moments.span), followers)
        weights = moments.weights * (started & shows_it)
        morphs = pose.morphs.setdefault((slot, track.shape), [])
        if not moments.additive and moments.span == slice(0, pose.size):
            for morph in morphs:
                morph.amounts = morph.amounts * (1 - weights[morph.frames])
        for key in range(max(keys.min(), 0), min(keys.max() + 2, len(track.deforms))):
            amounts = weights * ((keys == key) * (1 - progress) + (keys == key - 1) * progress)
            frames = np.flatnonzero(amounts)
            if len(frames) and len(track.deforms[key].values):
                morph = Morph(track.deforms[key], frames + moments.span.start, amounts[frames])
                morphs.append(morph)


def _run_sequence(pose: Pose, moments: Moments, track: SequenceTrack) -> None:
    keys, started = moments.keys(track.times)
    for index in pose.skinned.following(track.attachment):
        follower = pose.skinned.attachments[index]
        counted = follower if pose.quirks.linked_sequences_use_own_length else track.attachment
        images = image_indexes(track, keys, moments.times, len(counted.picture.names))
        frames = started & select_frames(pose.showing(index), moments.span)
        before = select_frames(pose.images[follower.slot], moments.span)
        pose.write(pose.images, follower.slot, moments.span, np.where(frames, images, before))


def _reorder(order: Indexes, track: OrderTrack, keys: Indexes, frames: Mask) -> None:
    """Before its first key, a track has the setup order."""
    slots = np.array(track.slots)
    in_track = np.zeros(order.shape[1], bool)
    in_track[slots] = True
    for key in set(keys[frames].tolist()):
        arranged = slots[_arrangement(track.moves[key] if key >= 0 else {}, len(slots))]
        rows = np.flatnonzero(frames & (keys == key))
        if in_track.all():
            order[rows] = arranged
        else:
            changed = order[rows]
            changed[in_track[changed]] = np.tile(arranged, len(rows))
            order[rows] = changed


def _arrangement(moves: dict[int, int], count: int) -> Indexes:
    """Return, for each new position in the draw order, the old position of its slot."""
    arrangement = np.full(count, -1)
    arrangement[list(moves)] = list(moves.values())
    arrangement[arrangement < 0] = np.delete(np.arange(count), list(moves.values()))
    return arrangement
