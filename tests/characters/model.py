"""What the store should hold, kept in plain Python for test_model.py.

Every save has a height that no other has, so a character is known by its list of heights.
"""

from collections import defaultdict
from dataclasses import dataclass, field


@dataclass
class Saved:
    heights: list
    deleted: bool = False


@dataclass
class Player:
    characters: list = field(default_factory=list)
    grants: set = field(default_factory=set)


class Model:
    def __init__(self):
        self.players = defaultdict(Player)
        self.account_of = {}
        """Each guest whose move has begun."""
        self.arrived = set()
        self.closed = set()

    def is_active(self, owner):
        return owner not in self.account_of and owner not in self.closed

    def on_the_way(self):
        return sorted(self.account_of.keys() - self.arrived)

    def arrive(self, guest):
        if guest not in self.arrived:
            self.arrived.add(guest)
            brought, account = (
                self.players.pop(guest, Player()),
                self.players[self.account_of[guest]],
            )
            account.characters += brought.characters
            account.grants |= brought.grants

    def set_grants(self, verb, owner, skus):
        """Return how many skus change."""
        if owner in self.account_of:
            self.arrive(owner)
        player = self.players[self.account_of.get(owner, owner)]
        before = player.grants
        player.grants = before | set(skus) if verb == "grant" else before - set(skus)
        return len(before ^ player.grants)

    def erase(self, owner):
        if owner in self.account_of:
            self.arrive(owner)
        self.players.pop(owner, None)
        for guest in [guest for guest, account in self.account_of.items() if account == owner]:
            self.players.pop(guest, None)
            self.closed.add(guest)
            del self.account_of[guest]

    def character(self, owner, height):
        [found] = [it for it in self.players[owner].characters if it.heights[-1] == height]
        return found

    def first_heights(self):
        return {it.heights[0] for player in self.players.values() for it in player.characters}
