import pytest

from tests.support.processes import Service


@pytest.fixture
def server(redis):
    """A server with no worker, on the test's own store."""
    with Service("serve", "--redis", redis.url, "--metrics-port", 0) as running:
        yield running
        assert "Traceback" not in running.log, running.log


@pytest.fixture
def api(server):
    with server.client() as connected:
        yield connected
