"""The bundled character. `python -m tools.demo_rig` draws it."""

from pathlib import Path

SKELETON = Path(__file__).with_name("hero.json")
"""A Spine 4.2 export, with its atlas beside it."""

WARDROBE = SKELETON.with_name("wardrobe.json")
"""A catalogue of its outfits, for a rig baked under the name "hero"."""

CHARACTER = SKELETON.with_name("character.json")
"""A player's character in the legacy format, dressed from that catalogue."""
