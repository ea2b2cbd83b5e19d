"""Reads a shape's vertices, plain or weighted."""

import numpy as np

from posekiln.baking import limits
from posekiln.baking.model.arrays import Reals
from posekiln.baking.model.attachments import Vertices, unweighted
from posekiln.baking.readers.node import Node


def read_vertices(node: Node, count: int) -> Vertices:
    limits.VERTICES.check(count)
    numbers = node.numbers("vertices")
    if len(numbers) == 2 * count:
        return unweighted(numbers.view(complex))

    headers = _headers(node, numbers, count)
    bone, x, y, weight = np.delete(numbers, headers).reshape(-1, 4).T
    vertex = np.repeat(np.arange(count), numbers[headers].astype(int))
    return Vertices(count, vertex, bone.clip(-(2**31), 2**31).astype(int), x + 1j * y, weight)


def _headers(node: Node, numbers: Reals, count: int) -> list[int]:
    """Find where each weighted vertex starts: a count, then that many of bone, x, y, weight."""
    values = numbers.tolist()
    headers: list[int] = []
    at = 0
    while at < len(values) and len(headers) < count and values[at] >= 0:
        headers.append(at)
        at += 1 + 4 * int(values[at])
    if at != len(values) or len(headers) != count:
        raise node.invalid(f"its list of vertices does not hold {count} of them")
    return headers
