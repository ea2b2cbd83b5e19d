"""Reads the owner and the scopes from the claims of a token whose signature has been verified."""

from typing import Any

from jwt import InvalidTokenError

from posekiln.core.errors import quoted
from posekiln.core.formats.scopes import Scope
from posekiln.core.process import defaults
from posekiln.server.settings import ServerSettings

Claims = dict[str, Any]

_OWN_PREFIX = "posekiln:"


def holder_of(
    claims: Claims, settings: ServerSettings, *, by_secret: bool
) -> tuple[str, frozenset[Scope]]:
    """Return the owner that a token acts for, and its scopes."""
    if by_secret and settings.jwks is not None:
        return _studio_token_holder(claims, settings)
    _check_issuer(claims, settings.jwt_issuer)
    if by_secret and _has_audience(claims, settings.jwt_audience):
        # The studio made this token itself. A login service that shares the secret, such as
        # Nakama, gives its tokens neither our audience nor a scope.
        name = settings.jwt_owner_claim if settings.jwt_owner_claim in claims else "sub"
        if scopes := _scopes_in(claims, _OWN_PREFIX):
            return _owner_in(claims, name), scopes
    _check_recipient(claims, settings)
    prefix = settings.jwt_scope_prefix  # many services give a player any scope that is asked for
    scopes = _scopes_in(claims, prefix) if prefix else frozenset()
    return _owner_in(claims, settings.jwt_owner_claim), scopes


def _studio_token_holder(claims: Claims, settings: ServerSettings) -> tuple[str, frozenset[Scope]]:
    """With --jwks set, only the studio has the secret, so its tokens need no issuer."""
    if "iss" in claims:
        _check_issuer(claims, settings.jwt_issuer)
    audiences = settings.jwt_audience, defaults.JWT_AUDIENCE
    if not any(_has_audience(claims, audience) for audience in audiences):
        raise InvalidTokenError("its audience is not this server's")
    return _owner_in(claims, "sub"), _scopes_in(claims, _OWN_PREFIX)


def _check_issuer(claims: Claims, issuer: str | None) -> None:
    if issuer is not None and claims.get("iss") != issuer:
        found = quoted(str(claims["iss"])) if "iss" in claims else "missing"
        raise InvalidTokenError(f"its issuer is {found}, not the one that --jwt-issuer names")


def _check_recipient(claims: Claims, settings: ServerSettings) -> None:
    if settings.jwt_client_ids and claims.get("client_id") not in settings.jwt_client_ids:
        raise InvalidTokenError("its client_id is none that --jwt-client-id names")
    if "aud" in claims:
        if not _has_audience(claims, settings.jwt_audience):
            raise InvalidTokenError("its audience is not the one that --jwt-audience names")
    elif not (settings.jwt_no_audience or settings.jwt_client_ids):
        raise InvalidTokenError('it has no "aud", and the server has no --jwt-no-audience')


def _has_audience(claims: Claims, audience: str) -> bool:
    named = claims.get("aud")
    return audience in named if isinstance(named, list) else audience == named


def _owner_in(claims: Claims, name: str) -> str:
    owner = claims.get(name)
    if type(owner) is int:
        return str(owner)
    if not (owner and isinstance(owner, str)):
        raise InvalidTokenError(f'it has no owner in "{name}"; see --jwt-owner-claim')
    return owner


def _scopes_in(claims: Claims, prefix: str) -> frozenset[Scope]:
    granted = claims.get("scope", claims.get("scp"))  # Entra and Okta call it scp
    words = granted.split() if isinstance(granted, str) else granted
    if not isinstance(words, list):
        return frozenset()
    return frozenset(scope for scope in Scope if prefix + scope.removeprefix(_OWN_PREFIX) in words)
