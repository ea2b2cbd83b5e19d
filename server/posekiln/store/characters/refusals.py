"""Turns the status codes of the Lua scripts into errors for the caller."""

from posekiln.core.errors import PosekilnError, Reason, quoted

_REFUSALS = {
    "MISSING": (Reason.CHARACTER_NOT_FOUND, "Owner {owner} has no character {id}."),
    "EXISTS": (
        Reason.CHARACTER_EXISTS,
        "Owner {owner} already has a character {id}. Load it and save with its etag, or overwrite.",
    ),
    "IS_DELETED": (
        Reason.CHARACTER_EXISTS,
        "Owner {owner} has a deleted character {id}. Undelete it, or choose another id.",
    ),
    "STALE": (
        Reason.STALE_ETAG,
        "Character {id} has changed since that etag was given. Load it again, then decide.",
    ),
    "GONE": (
        Reason.STALE_ETAG,
        "Owner {owner} has no character {id} for the etag to match: it may have been deleted. "
        "Undelete it, or save with no etag to create it.",
    ),
    "NOT_DELETED": (
        Reason.CHARACTER_EXISTS,
        "Character {id} is not deleted. If it was created again, the old one is in its history.",
    ),
    "NO_UNDO": (
        Reason.CHARACTER_NOT_FOUND,
        "Owner {owner} has no deleted character {id} that can still be brought back.",
    ),
    "NO_REVISION": (
        Reason.REVISION_NOT_FOUND,
        "Character {id} has no such revision; it keeps {detail}.",
    ),
    "TOO_MANY": (
        Reason.LIMIT_EXCEEDED,
        "Owner {owner} has as many characters as an owner may: {detail}. Delete one first.",
    ),
    "TOO_LARGE": (
        Reason.LIMIT_EXCEEDED,
        "The characters of {owner} would take over {detail} with their history. Delete one first.",
    ),
    "TOO_MANY_GRANTS": (
        Reason.LIMIT_EXCEEDED,
        "Nothing was granted: owner {owner} would have over {detail} grants.",
    ),
    "BODY_GONE": (
        Reason.STALE_ETAG,
        "This change to character {id} has been made, and later ones have pushed it out of the "
        "history. Load the character again.",
    ),
    "MOVED": (
        Reason.GUEST_MOVED,
        "Guest {owner} has signed up. Log in to its account; if the move was cut short, move the "
        "guest again from there.",
    ),
    "MOVED_ELSEWHERE": (Reason.GUEST_MOVED, "Guest {owner} has moved to another account."),
    "CLOSED": (Reason.GUEST_MOVED, "Guest {owner} moved to an account that has been erased."),
    "GUESTS_FULL": (
        Reason.LIMIT_EXCEEDED,
        "This server has no more room for guests (--guests-mb). Sign up, or log in to an account.",
    ),
    "NO_ROOM_TO_MOVE": (
        Reason.LIMIT_EXCEEDED,
        "Owner {owner} is over its limits already. Delete some characters, then move the guest "
        "again; it keeps everything until then.",
    ),
    "REUSED": (
        Reason.REQUEST_ID_REUSED,
        "This request_id was used for a different change. Give each its own.",
    ),
}


def refusal(status: str, owner: str, id: str = "", detail: str = "") -> PosekilnError:
    reason, message = _REFUSALS[status]
    return reason.error(message.format(owner=quoted(owner), id=quoted(id), detail=detail))


def not_found(owner: str, id: str) -> PosekilnError:
    return refusal("MISSING", owner, id)
