"""Derives a guest's owner name from its device secret, and signs its tokens. Nothing is stored."""

import hashlib
import hmac

import jwt

from posekiln.core.errors import Reason
from posekiln.store.characters.keys import GUEST_PREFIX

KEY_ID = "posekiln-guest"
ALGORITHM = "HS256"

_MIN_SECRET, _MAX_SECRET = 32, 256


def is_guest(owner: str) -> bool:
    return owner.startswith(GUEST_PREFIX)


def owner_for(device_secret: str) -> str:
    """The owner depends on no setting, so guests keep their data when the JWT secret changes."""
    encoded = device_secret.encode()
    if not _MIN_SECRET <= len(encoded) <= _MAX_SECRET:
        raise Reason.INVALID_REQUEST.error(
            f"secret must be random text of {_MIN_SECRET} to {_MAX_SECRET} bytes."
        )
    return GUEST_PREFIX + hashlib.sha256(b"posekiln guest:" + encoded).hexdigest()[:32]


def signing_key(jwt_secret: str) -> bytes:
    """Guests' tokens have a derived key, so that other services with the secret refuse them."""
    return hmac.digest(jwt_secret.encode(), KEY_ID.encode(), "sha256")


def token_for(owner: str, expiry: int, jwt_secret: str) -> str:
    claims = {"sub": owner, "exp": expiry}
    return jwt.encode(claims, signing_key(jwt_secret), ALGORITHM, {"kid": KEY_ID})
