import pytest

from tests.support import rigs


@pytest.fixture(scope="session")
def swing(client):
    """The name of the small test rig, baked into the shared service."""
    rigs.bake(client, "swing")
    return "swing"
