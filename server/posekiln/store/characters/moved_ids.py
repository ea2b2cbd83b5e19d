"""Chooses the id that each of a guest's characters gets in an account."""

from collections.abc import Collection, Iterator
from itertools import count, takewhile

from posekiln.core.characters.rules import MAX_KEY_BYTES
from posekiln.store.characters.merging import History, is_same_character
from posekiln.store.characters.owner_data import Arrival, OwnerData


class MovedIds:
    """After a restore, the account may already have a guest's character. That keeps its id."""

    def __init__(self, guest_ids: Collection[str], account_ids: set[str], arrival: Arrival) -> None:
        self.chosen = dict(arrival.ids)
        self._arrival = arrival
        self._guest_ids = set(guest_ids)
        self._account_ids = account_ids
        self._used: set[str] = set()

    def to_compare(self) -> list[str]:
        """Return the account's characters that `choose` needs to see."""
        return sorted({each for id in self._guest_ids for each in self._candidates(id)})

    def choose(self, history: History, account: OwnerData) -> str:
        id = history[-1].id
        self.chosen[id] = self._known_id(history, account) or self._free_id(id)
        self._used.add(self.chosen[id])
        return self.chosen[id]

    def _known_id(self, history: History, account: OwnerData) -> str | None:
        id = history[-1].id
        for candidate in self._candidates(id):
            stored = account.history(candidate)
            if stored and candidate not in self._used and is_same_character(stored, history):
                return candidate
        # The account may have replaced every revision that the guest had.
        existed = history[-1].create_time.ToMicroseconds() <= self._arrival.time
        recorded = self._arrival.ids.get(id)
        return recorded if existed and recorded not in self._used else None

    def _free_id(self, id: str) -> str:
        taken = self._account_ids | self._used | set(self._arrival.ids.values())
        if id not in taken:
            return id
        taken |= self._guest_ids
        return next(each for each in suffixed(id) if each not in taken)

    def _candidates(self, id: str) -> list[str]:
        skipped = self._account_ids | self._guest_ids
        ids = self._arrival.ids.get(id, id), id, *takewhile(skipped.__contains__, suffixed(id))
        return [each for each in ids if each in self._account_ids]


def suffixed(id: str) -> Iterator[str]:
    for number in count(1):
        suffix = "-guest" if number == 1 else f"-guest-{number}"
        yield id.encode()[: MAX_KEY_BYTES - len(suffix)].decode(errors="ignore") + suffix
