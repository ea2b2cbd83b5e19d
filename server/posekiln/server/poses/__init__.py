"""Serves baked poses: finds a rig, keeps its frames warm, and places them."""
