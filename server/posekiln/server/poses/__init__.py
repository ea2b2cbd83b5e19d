"""Serves baked poses: finds a rig, caches its frames, and places them."""
