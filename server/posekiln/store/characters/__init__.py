"""Players' characters, with their history. `keys` maps what is stored."""

from posekiln.store.characters.store import CharacterStore, Retention

__all__ = ["CharacterStore", "Retention"]
