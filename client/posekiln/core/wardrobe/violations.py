"""A rule of the wardrobe that a character breaks."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from posekiln.core.errors import PosekilnError, Reason
from posekiln.v1.character_pb2 import Character
from posekiln.v1.wardrobe_service_pb2 import BrokenRule

_MAX_LINES = 10
_MAX_REFUSAL = 1500  # it must fit in a gRPC status


class Rule(StrEnum):
    """Each is named after its key in the wardrobe file, where it has one."""

    BODY = "body"
    HEIGHT_RANGE = "height_range"
    RANGE = "range"
    ITEMS = "items"
    WEARERS = "wearers"
    LOCKED = "locked"
    CHANNELS = "channels"
    EXCLUDES = "excludes"
    MAX = "max"
    MIN = "min"


_OF_THE_BODY = (Rule.BODY, Rule.HEIGHT_RANGE, Rule.RANGE)
_OF_SEVERAL_ITEMS = (Rule.EXCLUDES, Rule.MAX)


class Violation(NamedTuple):
    rule: Rule
    cause: str
    remedy: str = "Left out"
    """What a spawn does about the violation."""
    subject: str = ""
    skus: tuple[str, ...] = ()
    extent: float = 0
    """By how much it is broken, for a range or a minimum."""

    @property
    def warning(self) -> str:
        return f"{self.remedy}, because {self.cause}."

    def to_message(self) -> BrokenRule:
        return BrokenRule(rule=self.rule, subject=self.subject, skus=self.skus, message=self.cause)


def new_among(
    violations: Iterable[Violation], previous: Character, old: list[Violation]
) -> list[Violation]:
    """Return the violations that a save would add or make worse. Existing ones are allowed."""
    worn = {item.sku for item in previous.items}
    extents = {(each.rule, each.subject, each.skus): each.extent for each in old}

    def is_old(violation: Violation) -> bool:
        if violation.rule in _OF_SEVERAL_ITEMS:
            return worn.issuperset(violation.skus)
        key = violation.rule, violation.subject, violation.skus
        return violation.extent <= extents.get(key, -1)

    return [violation for violation in violations if not is_old(violation)]


def refusal(violations: Sequence[Violation]) -> PosekilnError:
    is_the_body = all(violation.rule in _OF_THE_BODY for violation in violations)
    reason = Reason.INVALID_CHARACTER if is_the_body else Reason.ITEM_NOT_ALLOWED
    causes = [violation.cause for violation in violations[:_MAX_LINES]]
    while len(causes) > 1 and sum(map(len, causes)) > _MAX_REFUSAL:
        causes.pop()
    if more := len(violations) - len(causes):
        causes.append(f"and {more} more")
    return reason.error(f"The character was not saved: {'; '.join(causes)}.")


def shortened(warnings: Iterable[str]) -> list[str]:
    lines = list(dict.fromkeys(warnings))
    if len(lines) > _MAX_LINES:
        lines[_MAX_LINES:] = [f"{len(lines) - _MAX_LINES} more were left out."]
    return lines
