"""The public keys of a login service (JWKS), read again regularly because they rotate."""

import asyncio
import json
import logging
import math
import time
import urllib.error
import urllib.request
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import jwt

from posekiln.core.errors import Reason

_RSA_ALGORITHMS = ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512"]
_FRESH_SECONDS = 300
_PAUSE_SECONDS = 5  # tokens that name unknown keys must not make us flood the login service
_MAX_BYTES = 2**20
_MAX_WAITING_CALLS = 250
# Cloudflare blocks Python's default User-Agent.
_HEADERS = {"User-Agent": "posekiln", "Accept": "application/jwk-set+json, application/json"}

log = logging.getLogger(__name__)


class KeySet:
    """`location` is an https URL or a file. If a refresh fails, the previous keys stay in use."""

    def __init__(self, location: str) -> None:
        url = urlsplit(location)
        if url.scheme == "http" and url.hostname not in ("localhost", "127.0.0.1", "::1"):
            raise Reason.INVALID_SETTINGS.error(
                "--jwks must be an https URL or a file: over http, anyone could swap the keys."
            )
        self._location = location
        self._is_url = url.scheme in ("http", "https")
        self._keys: list[tuple[jwt.PyJWK, list[str]]] = []
        self._read_at = -math.inf
        self._reading: asyncio.Task[None] | None = None
        self._waiting = asyncio.Semaphore(_MAX_WAITING_CALLS)
        if not self._is_url:
            try:
                self._keys = self._read()
            except (OSError, ValueError, jwt.PyJWTError) as error:
                raise Reason.INVALID_SETTINGS.error(f"--jwks holds no keys: {error}") from error

    async def key_for(self, header: dict[str, Any]) -> tuple[Any, list[str]]:
        """Return the key that a token names, and the algorithms that this key is for."""
        age = time.monotonic() - self._read_at
        if age > (_FRESH_SECONDS if self._find(header) else _PAUSE_SECONDS):
            self._read_at = time.monotonic()
            self._reading = asyncio.create_task(self._refresh())
        if self._reading and not self._find(header):
            await self._wait_for(self._reading)
        if not self._keys:
            raise Reason.SERVER_UNAVAILABLE.error("The login service's keys cannot be read.")
        if found := self._find(header):
            return found
        raise jwt.InvalidTokenError("it is not signed with one of the login service's keys")

    async def _wait_for(self, reading: asyncio.Task[None]) -> None:
        """Anyone can name an unknown key, so only so many calls may wait in memory."""
        if self._waiting.locked():
            raise Reason.SERVER_UNAVAILABLE.error("The login service's keys are being read.")
        async with self._waiting:
            await asyncio.shield(reading)

    def _find(self, header: dict[str, Any]) -> tuple[Any, list[str]] | None:
        for key, algorithms in self._keys:
            if key.key_id == header.get("kid") or (len(self._keys) == 1 and "kid" not in header):
                return key.key, algorithms
        return None

    async def _refresh(self) -> None:
        try:
            self._keys = await asyncio.to_thread(self._read)
        except Exception as error:
            log.warning("Could not read the JWKS: %s", _cause_of(error))

    def _read(self) -> list[tuple[jwt.PyJWK, list[str]]]:
        if self._is_url:
            request = urllib.request.Request(self._location, headers=_HEADERS)
            with urllib.request.urlopen(request, timeout=5) as reply:
                text = reply.read(_MAX_BYTES)
        else:
            text = Path(self._location).read_bytes()
        document = json.loads(text)
        entries = document.get("keys", []) if isinstance(document, dict) else []
        keys = []
        for entry in entries:
            # A shared secret in a public set would let anyone sign.
            if entry.get("kty") != "oct" and entry.get("use", "sig") == "sig":
                with suppress(jwt.PyJWTError):
                    key = jwt.PyJWK(entry)
                    is_any_rsa = key.key_type == "RSA" and "alg" not in entry
                    keys.append((key, _RSA_ALGORITHMS if is_any_rsa else [key.algorithm_name]))
        if not keys:
            raise ValueError("it has no public signing key")
        return keys


def _cause_of(error: Exception) -> str:
    """Describe an error without its own text, which can quote a URL that holds a secret."""
    if isinstance(error, urllib.error.HTTPError):
        error.close()
        return f"HTTP {error.code}"
    cause = error.reason if isinstance(error, urllib.error.URLError) else error
    if isinstance(cause, ValueError) and not isinstance(cause, OSError):
        return "it is not JSON with a public signing key"
    return getattr(cause, "strerror", None) or type(cause).__name__
