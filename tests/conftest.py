"""Fixtures for every test. Each runs real parts: a real store, and the real command."""

import os
import secrets

import pytest
from hypothesis import HealthCheck, settings

from posekiln.bake_worker.demo import SKELETON
from posekiln.store.connection import Connection
from tests.support.processes import Redis, Service

# Tests start hundreds of processes, and each would compile the sources again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile(
    "seeded", deadline=None, derandomize=True, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture
def redis(tmp_path):
    """An empty store of the test's own."""
    with Redis(tmp_path / "redis") as store:
        yield store


@pytest.fixture
async def connection(redis):
    opened = Connection(redis.url)
    yield opened
    await opened.close()


@pytest.fixture(scope="session")
def service(tmp_path_factory):
    """One `posekiln up` that tests share. Use `unique` for the names that you store in it."""
    with Service("up", "--data-dir", tmp_path_factory.mktemp("data")) as running:
        yield running
        assert "Traceback" not in running.log, running.log


@pytest.fixture(scope="session")
def client(service):
    with service.client() as connected:
        yield connected


@pytest.fixture(scope="session")
def hero(client):
    """The name of the demo rig, baked with its images into the shared service."""
    client.bake("hero", SKELETON)
    return "hero"


@pytest.fixture
def unique():
    return secrets.token_hex(6)
