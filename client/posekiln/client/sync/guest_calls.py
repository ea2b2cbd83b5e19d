# Generated from aio/guest_calls.py. Do not edit.
"""Calls for players who have no account yet."""

from posekiln.client.sync.channel import Channel
from posekiln.v1 import guest_service_pb2 as api


class GuestCalls(Channel):
    def sign_in_guest(self, secret: str, *, timeout: float | None = None) -> str:
        """Sign in for a day as the guest that `secret` identifies, and return its owner id.

        Make the secret once, with `secrets.token_hex(32)`, and keep it on the device.
        """
        request = api.SignInGuestRequest(secret=secret)
        response = self._call(request, api.SignInGuestResponse, timeout, repeatable=True)
        self.token = response.token
        return response.owner

    def move_guest(
        self, secret: str, *, owner: str = "", timeout: float | None = None
    ) -> dict[str, str]:
        """Move a guest's characters and grants to the token's account, or as a backend to `owner`.

        Returns each character's new id by its old one. Repeat it until it has succeeded.
        """
        request = api.MoveGuestRequest(secret=secret, owner=owner)
        response = self._call(request, api.MoveGuestResponse, timeout, repeatable=True)
        return dict(response.ids)
