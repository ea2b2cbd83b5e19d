"""Drives a running server at a fixed rate, checks its replies, and counts what happens."""
