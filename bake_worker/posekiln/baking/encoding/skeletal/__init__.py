"""Writes pack format 3: bone tracks, weights and skins. docs/packs.md describes it.

A pose is a list of numbers, its *channels* (see `core/poses/playback/channels.py`). A *sample* is
the pose at one frame, and a *track* is one channel's values over a clip. A *morph* is one deform
key, whose channel says how much of it applies. A vertex's *shares* are its bone weights. Numbers
are stored as whole *counts* of a *step*, chosen so that no point moves by more than the tolerance.
"""
