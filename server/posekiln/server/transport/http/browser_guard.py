"""Refuses requests from other sites' web pages, and adds security headers to responses."""

import ipaddress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from posekiln.core.errors import Reason, quoted
from posekiln.server.settings import ServerSettings

_RESPONSE_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
}


def allowed_origins(settings: ServerSettings) -> list[str]:
    """Return the listed origins as browsers write them."""
    origins = [origin.lower().removesuffix("/") for origin in settings.allowed_origins]
    for origin in origins:
        if origin == "*" and not settings.has_auth:
            raise Reason.INVALID_SETTINGS.error(
                "--allow-origin '*' needs auth: without it, any page could erase every character."
            )
        if origin != "*" and (origin.count("/") != 2 or not _hostname(origin)):
            raise Reason.INVALID_SETTINGS.error(
                f"--allow-origin {quoted(origin)} must look like https://game.example:8443."
            )
    return origins


class BrowserGuard:
    """Refuses a foreign origin. CORS alone would run its request, and only hide the reply."""

    def __init__(self, app: ASGIApp, settings: ServerSettings) -> None:
        self._app = app
        self._origins = allowed_origins(settings)
        self._is_loopback = settings.is_loopback
        self._checks_host = settings.is_loopback or not settings.has_auth
        self._names = {"localhost", *map(_hostname, self._origins)} - {""}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_RESPONSE_HEADERS)
                headers.setdefault("cache-control", "private, no-cache")
                headers.add_vary_header("Authorization")
            await send(message)

        app = self._app
        if refusal := self._refusal(Headers(scope=scope)):
            app = JSONResponse({"code": "permission_denied", "message": refusal}, 403)
        await app(scope, receive, send_with_headers)

    def _refusal(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin", "").lower()
        # DNS rebinding: a site can point its own name at 127.0.0.1, and so be same-origin.
        if self._checks_host and not self._is_ours(_hostname(f"//{host}")):
            return f"The host {quoted(host)} is not this machine. List it with --allow-origin."
        is_listed = origin in self._origins or "*" in self._origins
        if origin and not is_listed and origin not in (f"http://{host}", f"https://{host}"):
            return f"The origin {quoted(origin)} is not allowed. List it with --allow-origin."
        return None

    def _is_ours(self, name: str) -> bool:
        try:
            return ipaddress.ip_address(name).is_loopback or not self._is_loopback
        except ValueError:
            return name in self._names


def _hostname(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""
