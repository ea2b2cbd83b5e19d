"""`posekiln health`."""

from posekiln.cli.remote import Remote
from posekiln.core.errors import Reason


def health(remote: Remote) -> None:
    """Exit with 0 if the server and its store are ready."""
    with remote.client() as client:
        if not client.is_serving():
            raise Reason.STORE_UNAVAILABLE.error(
                f"{remote.server} is not serving: it cannot reach Redis, or it is stopping."
            )
    print("SERVING")
