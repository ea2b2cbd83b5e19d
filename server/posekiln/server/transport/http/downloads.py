"""Serves some replies as plain files, which a browser or an engine can GET and cache."""

import hashlib
import re
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple, TypeVar
from urllib.parse import unquote

from connectrpc._protocol import ConnectWireError
from google.protobuf.message import Message
from starlette.datastructures import QueryParams
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from posekiln.core.errors import PosekilnError, Reason
from posekiln.server.transport.gate import Gate
from posekiln.server.transport.http.exchange import Exchange, for_connect
from posekiln.server.transport.methods import Method
from posekiln.v1 import pose_service_pb2 as poses
from posekiln.v1 import wardrobe_service_pb2 as wardrobe
from posekiln.v1.spawn_pb2 import CharacterRef

Reply = TypeVar("Reply", bound=Message)

# With no-cache, even a shared cache must ask us each time, with the new caller's token.
_REVALIDATE, _PUBLIC_REVALIDATE = "private, no-cache", "public, no-cache"
_IMMUTABLE = "private, max-age=31536000, immutable"
_ONE_MINUTE = "private, max-age=60"
_ETAG = re.compile(r'"([^"]*)"')


class File(NamedTuple):
    content: bytes
    media_type: str
    etag: str
    cache_control: str


class Get:
    """One request for a file. It is authorised and charged as the RPC that it makes."""

    def __init__(
        self, scope: Scope, exchange: Exchange, gate: Gate, methods: Sequence[Method]
    ) -> None:
        self._exchange, self._gate, self._methods = exchange, gate, methods
        self.query = QueryParams(scope["query_string"])
        self.known_etags: list[str] = _ETAG.findall(exchange.header("if-none-match"))

    async def call(self, request: Message, reply_class: type[Reply]) -> Reply:
        method = next(each for each in self._methods if each.request_class is type(request))
        try:
            call = await self._exchange.admit(self._gate, method, max_bytes=0)
            return reply_class.FromString(await call.answer(request.SerializeToString()))
        except Exception as error:
            raise self._exchange.failure(error) from None


async def _pack(get: Get, owner: str, id: str) -> File:
    request = poses.GetCharacterPackRequest(
        character=CharacterRef(owner=owner, id=id),
        omit_pages=True,
        known_etag=next(iter(get.known_etags), ""),
    )
    reply = await get.call(request, poses.GetCharacterPackResponse)
    sharing = _PUBLIC_REVALIDATE if reply.is_public else _REVALIDATE
    return File(reply.pack, "application/octet-stream", reply.etag, sharing)


async def _page(get: Get, owner: str, id: str, file: str) -> File:
    request = poses.GetCharacterPageRequest(character=CharacterRef(owner=owner, id=id), file=file)
    reply = await get.call(request, poses.GetCharacterPageResponse)
    return File(reply.png, "image/png", file, _IMMUTABLE)


async def _thumbnail(get: Get, sku: str) -> File:
    size = get.query.get("size") or "0"
    if not re.fullmatch("[0-9]{1,9}", size):
        raise Reason.INVALID_REQUEST.error("size must be a whole number of pixels.")
    request = wardrobe.GetThumbnailRequest(sku=sku, body=get.query.get("body"), size=int(size))
    png = (await get.call(request, wardrobe.GetThumbnailResponse)).png
    return File(png, "image/png", hashlib.sha256(png).hexdigest()[:32], _ONE_MINUTE)


# Matched before percent-decoding, so that a name can hold a slash.
_ROUTES: dict[re.Pattern[bytes], Callable[..., Awaitable[File]]] = {
    re.compile(rb"/characters/([^/]+)/([^/]+)/character\.pack"): _pack,
    re.compile(rb"/characters/([^/]+)/([^/]+)/([^/]+\.png)"): _page,
    re.compile(rb"/thumbnails/([^/]+)\.png"): _thumbnail,
}


class Downloads:
    def __init__(self, methods: Sequence[Method], gate: Gate) -> None:
        self._methods, self._gate = methods, gate

    @staticmethod
    def has(scope: Scope) -> bool:
        is_read = scope["method"] in ("GET", "HEAD")
        return is_read and any(route.fullmatch(scope["raw_path"]) for route in _ROUTES)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with Exchange(scope, receive, send) as exchange:
            response = await self._response(scope, exchange)
            await response(scope, exchange.receive, exchange.send)

    async def _response(self, scope: Scope, exchange: Exchange) -> Response:
        get = Get(scope, exchange, self._gate, self._methods)
        found = next(filter(None, (route.fullmatch(scope["raw_path"]) for route in _ROUTES)))
        try:
            file = await _ROUTES[found.re](get, *map(_text, found.groups()))
        except PosekilnError as error:
            return _refusal(error)
        headers = {"etag": f'"{file.etag}"', "cache-control": file.cache_control, "vary": "Origin"}
        if file.etag in get.known_etags or exchange.header("if-none-match") == "*":
            return Response(status_code=304, headers=headers)
        return Response(file.content, headers=headers, media_type=file.media_type)


def _refusal(error: PosekilnError) -> Response:
    """Return the same error response that the RPC would give over Connect."""
    wire = ConnectWireError.from_exception(for_connect(error))
    headers = {"cache-control": "no-store"}
    return Response(wire.to_json_bytes(), wire.to_http_status().code, headers, "application/json")


def _text(segment: bytes) -> str:
    try:
        return unquote(segment, errors="strict")
    except UnicodeDecodeError:
        raise Reason.INVALID_REQUEST.error("The path is not percent-encoded UTF-8.") from None
