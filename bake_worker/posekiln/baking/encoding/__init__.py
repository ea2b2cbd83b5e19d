"""Encodes the evaluator's poses as protobuf messages: frames, part tables and packs."""
