"""Poses a skeleton on a block of frames at once, with NumPy.

An array here has one entry for each frame, or a single entry if the value is the same on all
frames. Broadcasting combines the two, so properties that are not animated cost almost nothing.
`a.on(frames, b)` takes `a` on the frames of a boolean mask, and `b` on the others.

"World" means skeleton space, and "the runtimes" are the editors' official ones.
"""
