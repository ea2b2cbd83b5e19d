"""The wardrobe's rules: which of its items a character is shown in, and which rules it breaks."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from posekiln.core.errors import Reason, listed, quoted
from posekiln.core.wardrobe.bodies import Wearer, body_violations, wearer_of
from posekiln.core.wardrobe.violations import Rule, Violation
from posekiln.v1.character_pb2 import Character, CharacterItem
from posekiln.v1.wardrobe_service_pb2 import Wardrobe, WardrobeItem

_EVERYONE = "*"
_MAX_NAMED = 6


class Evaluation(NamedTuple):
    shown: list[CharacterItem]
    """In the order worn: the categories' defaults, then the character's valid items."""
    violations: list[Violation]


def wearers_of(item: WardrobeItem) -> list[str]:
    """Return the genders and bodies that can wear it, or none if everyone can."""
    return [*item.genders, *item.bodies]


def can_wear(wearer: Wearer, item: WardrobeItem) -> bool:
    if not (item.genders or item.bodies):
        return True
    return wearer.body in wearers_of(item) or wearer.gender in item.genders


class Rulebook:
    def __init__(self, wardrobe: Wardrobe) -> None:
        self._wardrobe = wardrobe
        self._wearers: dict[str, set[str]] = defaultdict(set)
        """For each category, who can wear any of its items."""
        self._max_excluded = 0
        for item in wardrobe.items.values():
            self._wearers[item.category].update(wearers_of(item) or [_EVERYONE])
            self._max_excluded = max(self._max_excluded, len(item.excludes))

    def work_of(self, character: Character) -> float:
        """Estimate the cost of `evaluate`, in entries. Any item can exclude up to 250 others."""
        entries = len(character.items) + len(self._wardrobe.categories)
        return entries * (1 + self._max_excluded / 20) + len(character.blendshapes) / 10

    def locked_in(self, character: Character) -> frozenset[str]:
        items = self._wardrobe.items
        return frozenset(i.sku for i in character.items if i.sku in items and items[i.sku].locked)

    def evaluate(self, character: Character, ungranted: Collection[str] = ()) -> Evaluation:
        """Apply the rules. Of two items that conflict, the later one is shown."""
        wearer = wearer_of(character, self._wardrobe)
        violations = list(body_violations(character, self._wardrobe))
        wearable: dict[str, CharacterItem] = {}
        for worn in character.items:
            if violation := self._unwearable(worn.sku, wearer, ungranted):
                violations.append(violation)
            else:
                violations += self._unknown_channels(worn)
                wearable.pop(worn.sku, None)  # if an item is worn twice, its last position counts
                wearable[worn.sku] = worn
        violations += self._too_many(wearable)
        worn_items = _WornItems(self._wardrobe)
        for sku in reversed(wearable):
            if conflict := worn_items.conflict_with(sku):
                violations.append(conflict)
            elif worn_items.has_room_for(sku):
                worn_items.add(sku)
        own = [worn for sku, worn in wearable.items() if sku in worn_items.skus]
        defaults = [CharacterItem(sku=sku) for sku in self._add_defaults(worn_items, wearer)]
        violations += self._too_few(worn_items, wearer)
        return Evaluation(defaults + own, list(dict.fromkeys(violations)))

    def put_on(self, character: Character, sku: str) -> Character:
        """Return a copy that wears the item, without the items that it excludes or displaces."""
        wardrobe, dressed = self._wardrobe, Character()
        if violation := self._unwearable(sku, wearer_of(character, wardrobe), ()):
            raise Reason.ITEM_NOT_ALLOWED.error(f"It cannot be put on: {violation.cause}.")
        dressed.CopyFrom(character)
        if any(worn.sku == sku for worn in character.items):
            return dressed
        new, category = _WornItems(wardrobe), wardrobe.items[sku].category
        new.add(sku)
        remaining = _max_of(wardrobe, category) - 1
        for place, worn in reversed(list(enumerate(character.items))):
            if worn.sku not in wardrobe.items:
                continue  # a retired item stays in the save
            is_alike = wardrobe.items[worn.sku].category == category
            if new.conflict_with(worn.sku) or (is_alike and remaining < 1):
                del dressed.items[place]
            else:
                remaining -= is_alike
        dressed.items.add(sku=sku)
        return dressed

    def _unwearable(self, sku: str, wearer: Wearer, ungranted: Collection[str]) -> Violation | None:
        if (item := self._wardrobe.items.get(sku)) is None:
            return Violation(Rule.ITEMS, f"the wardrobe has no item {quoted(sku)}", skus=(sku,))
        if not can_wear(wearer, item):
            wearers = " or ".join(wearers_of(item)[:_MAX_NAMED])
            cause = f"the item {quoted(sku)} is for {wearers} characters, not {wearer.body}"
            return Violation(Rule.WEARERS, cause, skus=(sku,))
        if sku in ungranted:
            cause = f"the item {quoted(sku)} is locked, and the owner has no grant for it"
            return Violation(Rule.LOCKED, cause, skus=(sku,))
        return None

    def _unknown_channels(self, worn: CharacterItem) -> Iterator[Violation]:
        if not worn.colors:
            return
        known = [channel.name for channel in self._wardrobe.items[worn.sku].channels]
        for name in sorted(set(worn.colors).difference(known)):
            cause = (
                f"the item {quoted(worn.sku)} has no colour channel {quoted(name)} "
                f"(it has {listed(known, _MAX_NAMED)})"
            )
            yield Violation(Rule.CHANNELS, cause, "A colour was left out", name, (worn.sku,))

    def _too_many(self, skus: Collection[str]) -> Iterator[Violation]:
        by_category = defaultdict(list)
        for sku in skus:
            by_category[self._wardrobe.items[sku].category].append(sku)
        for name, worn in by_category.items():
            if len(worn) > (limit := _max_of(self._wardrobe, name)):
                cause = (
                    f"the category {quoted(name)} takes at most {limit} (max), "
                    f"and it wears {listed(worn, _MAX_NAMED)}"
                )
                remedy = f"{listed(worn[: len(worn) - int(limit)], _MAX_NAMED)} left out"
                yield Violation(Rule.MAX, cause, remedy, name, tuple(worn))

    def _add_defaults(self, worn_items: "_WornItems", wearer: Wearer) -> Iterator[str]:
        for name, category in sorted(self._wardrobe.categories.items()):
            sku = category.default
            is_wanted = (
                sku and not worn_items.by_category[name] and not self._unwearable(sku, wearer, ())
            )
            if is_wanted and not worn_items.conflict_with(sku):
                worn_items.add(sku)
                yield sku

    def _too_few(self, worn_items: "_WornItems", wearer: Wearer) -> Iterator[Violation]:
        """An excluded category needs no item: a dress that excludes trousers replaces them."""
        for name, category in sorted(self._wardrobe.categories.items()):
            worn = worn_items.by_category[name]
            if len(worn) >= category.min or name in worn_items.excluded:
                continue
            if self._wearers[name].intersection((_EVERYONE, *wearer)):
                cause = (
                    f"the category {quoted(name)} needs at least {category.min} (min), "
                    f"and it wears {listed(worn, _MAX_NAMED)}"
                )
                lacking = category.min - len(worn)
                yield Violation(Rule.MIN, cause, "Shown as it is", name, extent=lacking)


class _WornItems:
    """The items that have been put on so far."""

    def __init__(self, wardrobe: Wardrobe) -> None:
        self._wardrobe = wardrobe
        self.skus: set[str] = set()
        self.by_category: dict[str, list[str]] = defaultdict(list)
        self.excluded: dict[str, str] = {}
        """Each sku or category that a worn item excludes, with that item's sku."""

    def add(self, sku: str) -> None:
        item = self._wardrobe.items[sku]
        self.skus.add(sku)
        self.by_category[item.category].append(sku)
        self.excluded |= dict.fromkeys(item.excludes, sku)

    def has_room_for(self, sku: str) -> bool:
        category = self._wardrobe.items[sku].category
        return len(self.by_category[category]) < _max_of(self._wardrobe, category)

    def conflict_with(self, sku: str) -> Violation | None:
        item = self._wardrobe.items[sku]
        if other := self.excluded.get(sku) or self.excluded.get(item.category):
            return _conflict(other, sku, left_out=sku)
        for name in item.excludes:
            if others := [name] if name in self.skus else self.by_category.get(name):
                return _conflict(sku, others[0], left_out=sku)
        return None


def _conflict(one: str, other: str, left_out: str) -> Violation:
    cause = f"the item {quoted(one)} excludes {quoted(other)}"
    return Violation(Rule.EXCLUDES, cause, f"{quoted(left_out)} left out", skus=(one, other))


def _max_of(wardrobe: Wardrobe, name: str) -> float:
    category = wardrobe.categories.get(name)
    return category.max if category is not None and category.HasField("max") else float("inf")
