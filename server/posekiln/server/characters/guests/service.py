"""GuestService: signs guests in, and moves their data to an account when they sign up."""

import time
from functools import partial

from google.protobuf.timestamp_pb2 import Timestamp

from posekiln.core.errors import Reason
from posekiln.server.access import guests, prices
from posekiln.server.access.callers import Caller
from posekiln.server.access.limits import TokenBucket
from posekiln.server.characters.access import check_keys
from posekiln.server.context import Context
from posekiln.server.transport.methods import costs, needs_no_token
from posekiln.v1 import guest_service_pb2 as api

_TOKEN_SECONDS = 24 * 3600


class GuestService:
    DESCRIPTOR = api.DESCRIPTOR.services_by_name["GuestService"]

    def __init__(self, context: Context) -> None:
        settings = context.settings
        self._jwt_secret = settings.jwt_secret if settings.guests else None
        self._store = context.characters
        self._bucket = TokenBucket(settings.guests_per_hour, 0, seconds=3600, burst=1)

    @costs(2)
    @needs_no_token
    async def SignInGuest(
        self, request: api.SignInGuestRequest, caller: Caller
    ) -> api.SignInGuestResponse:
        jwt_secret = self._admit(caller, "An address may sign in")
        owner, expiry = guests.owner_for(request.secret), int(time.time()) + _TOKEN_SECONDS
        await self._store.admit_guest(owner)
        return api.SignInGuestResponse(
            token=guests.token_for(owner, expiry, jwt_secret),
            owner=owner,
            expire_time=Timestamp(seconds=expiry),
        )

    @costs(30)
    async def MoveGuest(
        self, request: api.MoveGuestRequest, caller: Caller
    ) -> api.MoveGuestResponse:
        self._admit(caller, "An account may move")
        guest, account = guests.owner_for(request.secret), request.owner or caller.name
        check_keys(owner=account)
        caller.require_owner(account)
        if guests.is_guest(account):
            raise Reason.INVALID_REQUEST.error(
                "A guest moves to an account. Call with the account's token, not a guest's."
            )
        ids = await self._store.moves.move(guest, account, caller.name, partial(_pay_for, caller))
        return api.MoveGuestResponse(ids=ids)

    def _admit(self, caller: Caller, what: str) -> str:
        """Apply the hourly limit on guests, and return the server's JWT secret."""
        if self._jwt_secret is None:
            raise Reason.GUESTS_OFF.error("This server has no guests. Start it with --guests.")
        if not self._bucket.spend(caller):
            raise Reason.RATE_LIMITED.error(
                f"{what} {self._bucket.of(caller):g} guests an hour. Try again later."
            )
        return self._jwt_secret


async def _pay_for(caller: Caller, history: list[bytes]) -> None:
    size = sum(map(len, history))
    await caller.spend(size * prices.MOVED_BYTE + len(history) * prices.MOVED_REVISION)
