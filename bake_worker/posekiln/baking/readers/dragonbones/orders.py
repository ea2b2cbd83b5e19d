"""An armature's draw order: by z index, and then by z order.

When a slot moves in the draw order, its nested armature's slots move with it.
"""

import numpy as np

from posekiln.baking import limits
from posekiln.baking.model.animation import OrderTrack
from posekiln.baking.readers.dragonbones.armature import Channel, Clip, Timeline
from posekiln.baking.readers.dragonbones.easing import HOLD
from posekiln.baking.readers.dragonbones.instance import Instance
from posekiln.baking.readers.dragonbones.keys import Keys

ORDER_CHANNELS = Channel.Z_ORDER, Channel.Z_INDEX
_VALUES_PER_MOVE = 10


def order_track(
    instance: Instance, clip: Clip, timelines: list[Timeline], loops: bool, tally: limits.Tally
) -> OrderTrack:
    """Build the draw order track. A tweened z index is interpolated linearly on every frame."""
    slots, blocks = instance.armature.slots, instance.slots.values()
    span = range(min(block.start for block in blocks), max(block.stop for block in blocks))
    tweens = any(t.channel is Channel.Z_INDEX and set(t.eases) != {HOLD} for t in timelines)
    frames = range(clip.frames + 1) if tweens else sorted({f for t in timelines for f in t.frames})
    tally.add(_VALUES_PER_MOVE * len(frames) * len(span))
    times = np.array(frames) * clip.frame_seconds
    z_indexes = np.tile([float(slot.z_index) for slot in slots], (len(times), 1))
    z_orders = np.tile(np.arange(len(slots)), (len(times), 1))
    for timeline in timelines:
        keys = Keys(timeline, clip, loops and timeline.channel is Channel.Z_INDEX)
        current = (keys.times.searchsorted(times, side="right") - 1).clip(0)
        if timeline.channel is Channel.Z_ORDER:
            z_orders = keys.values[current].argsort()
            continue
        holds = np.array([ease == HOLD for ease in (*timeline.eases, HOLD)])[current]
        between = np.interp(times, keys.times, keys.values[:, 0])
        z_indexes[:, timeline.owner] = np.where(holds, keys.values[current, 0], between)
    moves = []
    for order in np.lexsort((z_orders, z_indexes)).tolist():
        arranged = (slot - span.start for index in order for slot in instance.slots[index])
        moves.append({new: old for new, old in enumerate(arranged) if new != old})
    return OrderTrack(list(span), times, moves)
