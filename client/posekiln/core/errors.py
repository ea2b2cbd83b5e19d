"""All of posekiln's errors. Each class is a gRPC status code, and a `Reason` is one cause."""

import json
from collections.abc import Iterable
from enum import StrEnum
from typing import ClassVar, Self

DOMAIN = "posekiln"


class PosekilnError(Exception):
    """Every failure that posekiln reports. Branch on the class or `reason`, never on the text."""

    code: ClassVar[int] = 13
    """The canonical gRPC code; INTERNAL unless a subclass has its own."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(reason, message)
        self.reason = reason
        self.message = message

    def __str__(self) -> str:
        return self.message


class InvalidArgumentError(PosekilnError):
    """The request or file is wrong, whatever the service holds."""

    code = 3


class DeadlineExceededError(PosekilnError):
    """Time ran out. A write may or may not have happened."""

    code = 4


class NotFoundError(PosekilnError):
    """Something that the request names does not exist."""

    code = 5


class AlreadyExistsError(PosekilnError):
    """The thing to create already exists."""

    code = 6


class PermissionDeniedError(PosekilnError):
    """The caller is known, and may not do this."""

    code = 7


class ResourceExhaustedError(PosekilnError):
    """A limit was reached."""

    code = 8


class FailedPreconditionError(PosekilnError):
    """Something must change before the same request can work."""

    code = 9


class AbortedError(PosekilnError):
    """Another writer came first. Load again, then decide."""

    code = 10


class OutOfRangeError(PosekilnError):
    """A frame or time lies outside its clip."""

    code = 11


class UnavailableError(PosekilnError):
    """The server or its store cannot be reached just now. Try again."""

    code = 14


class UnauthenticatedError(PosekilnError):
    """The call has no valid token."""

    code = 16


class Reason(StrEnum):
    """What `ErrorInfo.reason` can hold. docs/api.md says what to do about each."""

    error_class: type[PosekilnError]

    def __new__(cls, name: str, error_class: type[PosekilnError]) -> Self:
        reason = str.__new__(cls, name)
        reason._value_ = name
        reason.error_class = error_class
        return reason

    def error(self, message: str) -> PosekilnError:
        """Return the exception to raise: `raise Reason.RIG_NOT_FOUND.error("...")`."""
        return self.error_class(self.value, message)

    INVALID_REQUEST = "INVALID_REQUEST", InvalidArgumentError
    INVALID_PLACEMENT = "INVALID_PLACEMENT", InvalidArgumentError
    INVALID_SPRITE_NAME = "INVALID_SPRITE_NAME", InvalidArgumentError
    INVALID_SKELETON = "INVALID_SKELETON", InvalidArgumentError
    INVALID_IMAGES = "INVALID_IMAGES", InvalidArgumentError
    INVALID_PACK = "INVALID_PACK", InvalidArgumentError
    INVALID_CHARACTER = "INVALID_CHARACTER", InvalidArgumentError
    INVALID_BACKUP = "INVALID_BACKUP", InvalidArgumentError
    INVALID_WARDROBE = "INVALID_WARDROBE", InvalidArgumentError
    INVALID_SETTINGS = "INVALID_SETTINGS", InvalidArgumentError
    UNSUPPORTED_VERSION = "UNSUPPORTED_VERSION", InvalidArgumentError
    ITEM_NOT_ALLOWED = "ITEM_NOT_ALLOWED", InvalidArgumentError
    REQUEST_ID_REUSED = "REQUEST_ID_REUSED", InvalidArgumentError

    RIG_NOT_FOUND = "RIG_NOT_FOUND", NotFoundError
    REVISION_NOT_FOUND = "REVISION_NOT_FOUND", NotFoundError
    ANIMATION_NOT_FOUND = "ANIMATION_NOT_FOUND", NotFoundError
    SKIN_NOT_FOUND = "SKIN_NOT_FOUND", NotFoundError
    BONE_NOT_FOUND = "BONE_NOT_FOUND", NotFoundError
    IMAGE_NOT_FOUND = "IMAGE_NOT_FOUND", NotFoundError
    FILE_NOT_FOUND = "FILE_NOT_FOUND", NotFoundError
    JOB_NOT_FOUND = "JOB_NOT_FOUND", NotFoundError
    CHARACTER_NOT_FOUND = "CHARACTER_NOT_FOUND", NotFoundError
    FRAME_OUT_OF_RANGE = "FRAME_OUT_OF_RANGE", OutOfRangeError

    CHARACTER_EXISTS = "CHARACTER_EXISTS", AlreadyExistsError
    STALE_ETAG = "STALE_ETAG", AbortedError
    BAKE_SUPERSEDED = "BAKE_SUPERSEDED", AbortedError

    NOT_BAKED = "NOT_BAKED", FailedPreconditionError
    BAKE_HAS_LOSSES = "BAKE_HAS_LOSSES", FailedPreconditionError
    NO_WARDROBE = "NO_WARDROBE", FailedPreconditionError
    GUESTS_OFF = "GUESTS_OFF", FailedPreconditionError
    GUEST_MOVED = "GUEST_MOVED", FailedPreconditionError
    NEWER_FORMAT = "NEWER_FORMAT", FailedPreconditionError

    LIMIT_EXCEEDED = "LIMIT_EXCEEDED", ResourceExhaustedError
    RATE_LIMITED = "RATE_LIMITED", ResourceExhaustedError
    STORE_FULL = "STORE_FULL", ResourceExhaustedError

    INVALID_TOKEN = "INVALID_TOKEN", UnauthenticatedError
    ACCESS_DENIED = "ACCESS_DENIED", PermissionDeniedError

    STORE_UNAVAILABLE = "STORE_UNAVAILABLE", UnavailableError
    SERVER_UNAVAILABLE = "SERVER_UNAVAILABLE", UnavailableError
    OUTFIT_NOT_READY = "OUTFIT_NOT_READY", UnavailableError
    DEADLINE_EXCEEDED = "DEADLINE_EXCEEDED", DeadlineExceededError

    BAKE_CRASHED = "BAKE_CRASHED", PosekilnError
    INTERNAL = "INTERNAL", PosekilnError


def error_for(code: int, reason: str, message: str) -> PosekilnError:
    """Rebuild an error from a server, even one whose reason this version does not know."""
    classes = {known.error_class.code: known.error_class for known in Reason}
    return classes.get(code, PosekilnError)(reason, message)


def quoted(text: str, limit: int = 80) -> str:
    """Quote a user's text for a message: shortened, with its spaces and controls visible."""
    shown = text if len(text) <= limit else text[:limit] + "..."
    return json.dumps(shown, ensure_ascii=False).encode(errors="backslashreplace").decode()


def listed(names: Iterable[str], limit: int = 20) -> str:
    """Quote and list names for a message, briefly enough for a gRPC status."""
    names = list(names)
    shown = ", ".join(quoted(name, 60) for name in names[:limit]) or "none"
    return shown if len(names) <= limit else f"{shown} and {len(names) - limit} more"
