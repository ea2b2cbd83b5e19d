"""Works out how a rig breaks: its limbs, effects and joint limits. docs/limbs.md has the method.

Start at finder.py. Every animation and skin of the source is read, so the result does not depend on
which of them were baked. The names of bones and slots are never used.

Terms: "art" is a bone's images, a "patch" is one of them approximated as an ellipse, a "bare" bone
has no art, and to "weld" a joint is to merge the two groups of bones that it connects.
"""
