"""From a Redis URL to a client for one server, for Sentinel or for Cluster."""

from typing import Any, TypeAlias
from urllib.parse import urlsplit, urlunsplit

from redis.asyncio import Redis, RedisCluster, Sentinel
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from posekiln.core.errors import Reason

Client: TypeAlias = Redis | RedisCluster

MAX_CONNECTIONS = 64
_TIMEOUT = 5.0
_FORMS = (
    "redis://HOST:PORT, rediss://HOST:PORT, unix:///PATH, redis+cluster://HOST:PORT,HOST:PORT "
    "or redis+sentinel://HOST:PORT,HOST:PORT/SERVICE, with any password percent-encoded"
)


def without_secrets(url: str) -> str:
    """Return a URL fit for a log: no user, password or query."""
    scheme, _, rest = url.partition("://")
    return f"{scheme}://{rest.rpartition('@')[2].partition('?')[0]}"


def open_client(url: str, *, cluster: bool = False) -> Client:
    """Return a client that has not connected yet. `cluster` reads a plain URL as a seed node."""
    try:
        return _open_client(url, cluster)
    except (ValueError, TypeError):
        # The cause may quote a piece of the password, so it is left out.
        raise Reason.INVALID_SETTINGS.error(f"The Redis URL must look like {_FORMS}.") from None


def _open_client(url: str, cluster: bool) -> Client:
    parts = urlsplit(url)
    scheme, _, topology = parts.scheme.partition("+")
    if "@" in parts.path + parts.query + parts.fragment and scheme != "unix":
        raise ValueError("a password holds an unencoded delimiter")
    options: dict[str, Any] = {
        "protocol": 2,
        "socket_timeout": None,  # CircuitBreaker times commands, which costs less
        "socket_connect_timeout": _TIMEOUT,
        "max_connections": MAX_CONNECTIONS,
        # The library would retry any command. Only Connection knows which are safe to repeat.
        "retry": Retry(NoBackoff(), 0),
    }
    if not topology and not cluster:
        client: Redis = Redis.from_url(url, **options)
        pool: Any = client.connection_pool
        pool.make_connection()  # refuses an unknown query option now
        return client

    login, at, hosts = parts.netloc.rpartition("@")
    default_port = 26379 if topology == "sentinel" else 6379
    nodes = [_node(host, default_port) for host in hosts.split(",")]
    options |= parse_url(urlunsplit(("redis", f"{login}{at}host", "", parts.query, "")))
    del options["host"]
    if scheme not in ("redis", "rediss") or topology not in ("", "cluster", "sentinel"):
        raise ValueError("unknown scheme")
    if scheme == "rediss":
        options["ssl"] = True
    if topology == "sentinel":
        return _sentinel_client(nodes, parts.path, options)
    # The Cluster client looks for a new primary only after its own socket timeout.
    options["socket_timeout"] = options["socket_timeout"] or _TIMEOUT
    return RedisCluster(startup_nodes=[ClusterNode(*node) for node in nodes], **options)


def _node(address: str, default_port: int) -> tuple[str, int]:
    parts = urlsplit(f"//{address}")
    if not parts.hostname:
        raise ValueError("no host")
    return parts.hostname, parts.port or default_port


def _sentinel_client(nodes: list[tuple[str, int]], path: str, options: dict[str, Any]) -> Redis:
    service, _, database = path.strip("/").partition("/")
    if not service:
        raise ValueError("no service name")
    for_sentinels = {name: value for name, value in options.items() if name.startswith("ssl")}
    for_sentinels |= {"socket_timeout": 1, "socket_connect_timeout": 1, "protocol": 2}
    for_sentinels["password"] = options.pop("sentinel_password", None)
    sentinel = Sentinel(nodes, sentinel_kwargs=for_sentinels)
    client: Redis = sentinel.master_for(service, db=int(database or 0), **options)
    return client
