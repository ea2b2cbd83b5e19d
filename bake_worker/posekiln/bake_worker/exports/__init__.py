"""Writes a bake to a binary stream, in each of the formats of `posekiln export`."""

from posekiln.bake_worker.exports.baked import Baked
from posekiln.bake_worker.exports.json_export import write_json
from posekiln.bake_worker.exports.pack import write_pack
from posekiln.bake_worker.exports.pose_text import write_text

__all__ = ["Baked", "write_json", "write_pack", "write_text"]
