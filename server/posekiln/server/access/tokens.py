"""Checks bearer JWTs from the studio's own login, and makes them for development."""

import time
from collections.abc import Callable, Iterable
from typing import Any

import jwt
from cachetools import FIFOCache

from posekiln.core.errors import PosekilnError, Reason
from posekiln.core.formats.scopes import Scope
from posekiln.server.access import guests
from posekiln.server.access.budgets import CallerBudget
from posekiln.server.access.callers import Caller
from posekiln.server.access.claims import Claims, holder_of
from posekiln.server.access.key_set import KeySet
from posekiln.server.settings import ServerSettings

_SECRET_ALGORITHMS = ["HS256", "HS384", "HS512"]
_MIN_SECRET = 32
_CLOCK_SLACK_SECONDS = 30
# A verified token is cached only briefly, so that tokens of a withdrawn key soon stop working.
_REMEMBER_SECONDS = 60
_MAX_REMEMBERED_BYTES = 16 * 2**20


def make_token(
    secret: str,
    subject: str,
    scopes: Iterable[str],
    *,
    seconds: float,
    audience: str,
    issuer: str | None = None,
    owner_claim: str = "sub",
) -> str:
    expiry = int(time.time() + seconds)
    claims = {"sub": subject, owner_claim: subject, "aud": audience, "exp": expiry}
    claims |= {"scope": " ".join(scopes)} | ({"iss": issuer} if issuer else {})
    return jwt.encode(claims, _checked_secret(secret), "HS256")


class TokenChecker:
    def __init__(
        self, settings: ServerSettings, budget_of: Callable[[str, bool], CallerBudget]
    ) -> None:
        self._budget_of = budget_of
        self._settings = settings
        self._keys = None if settings.jwks is None else KeySet(settings.jwks)
        self._secret = None if settings.jwt_secret is None else _checked_secret(settings.jwt_secret)
        self._checked: FIFOCache[str, tuple[Caller, float, int]] = FIFOCache(
            _MAX_REMEMBERED_BYTES, getsizeof=lambda entry: entry[2]
        )

    async def caller_for(self, authorization: str) -> Caller:
        try:
            caller, until, _ = self._checked[authorization]
            if time.time() < until:
                return caller
        except KeyError:
            pass
        scheme, _, token = authorization.partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise Reason.INVALID_TOKEN.error(
                'This server needs a token, as the header "authorization: Bearer TOKEN".'
            )
        try:
            name, scopes, expiry = await self._read(token.strip())
        except jwt.InvalidSignatureError:
            raise _refused("it was signed with a key that is not this server's") from None
        except jwt.DecodeError:
            raise _refused("it is not a well-formed JWT, and may have been cut short") from None
        except (jwt.PyJWTError, ValueError, TypeError, OverflowError) as error:
            raise _refused(str(error)) from None
        budget = self._budget_of(name, bool(scopes))
        caller = Caller(name, scopes, bool(scopes), budget, expiry=expiry)
        until = min(caller.expiry, time.time() + _REMEMBER_SECONDS)
        self._checked[authorization] = caller, until, len(authorization) + 600
        return caller

    async def _read(self, token: str) -> tuple[str, frozenset[Scope], float]:
        """The unverified header only selects the key. Each key accepts only its own algorithms."""
        header = jwt.get_unverified_header(token)
        if self._secret and self._settings.guests and header.get("kid") == guests.KEY_ID:
            claims = _verified(token, guests.signing_key(self._secret), [guests.ALGORITHM])
            return claims["sub"], frozenset(), float(claims["exp"])
        if self._keys and not (self._secret and header.get("alg") in _SECRET_ALGORITHMS):
            claims = _verified(token, *await self._keys.key_for(header))
            name, scopes = holder_of(claims, self._settings, by_secret=False)
        else:
            claims = _verified(token, self._secret, _SECRET_ALGORITHMS)
            name, scopes = holder_of(claims, self._settings, by_secret=True)
        if self._settings.guests and guests.is_guest(name):
            raise jwt.InvalidTokenError("only a guest's own token may name a guest")
        return name, scopes, float(claims["exp"])


def _verified(token: str, key: Any, algorithms: list[str]) -> Claims:
    claims = jwt.decode(
        token,
        key,
        algorithms,
        leeway=_CLOCK_SLACK_SECONDS,
        # holder_of checks the audience and the owner. PyJWT would refuse ids that are numbers.
        options={"require": ["exp"], "verify_aud": False, "verify_sub": False, "verify_jti": False},
    )
    # The slack is for a login server whose clock runs ahead; it never extends a token.
    if float(claims["exp"]) <= time.time():
        raise jwt.InvalidTokenError("it has expired")
    return claims


def _checked_secret(secret: str) -> str:
    if len(secret.encode()) < _MIN_SECRET:
        raise Reason.INVALID_SETTINGS.error(
            f"The JWT secret must have at least {_MIN_SECRET} bytes. Make one with: "
            "python3 -c 'import secrets; print(secrets.token_hex(32))'"
        )
    return secret


def _refused(cause: str) -> PosekilnError:
    return Reason.INVALID_TOKEN.error(f"The token was refused: {cause.rstrip('.')}.")
