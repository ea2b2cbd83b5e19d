"""The settings of a server or worker, as flags."""

import math
from dataclasses import asdict, dataclass
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from posekiln.core.errors import Reason
from posekiln.core.process import defaults

if TYPE_CHECKING:
    from posekiln.bake_worker.worker import WorkerSettings
    from posekiln.server.settings import ServerSettings
    from posekiln.store.connection import Connection

_LAST_PORT = 65535

JwtSecret = Annotated[str | None, Option(help="Accept tokens signed with this shared secret.")]
JwtAudience = Annotated[str, Option(help="The audience that a token must name.")]
JwtIssuer = Annotated[str | None, Option(help="The issuer that a token must name.")]
JwtOwnerClaim = Annotated[str, Option(metavar="NAME", help="The claim that names the player.")]


class LogFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


class LogLevel(StrEnum):
    DEBUG = "debug"
    INFO = "info"
    WARNING = "warning"


class _Flags:
    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if isinstance(value, float) and not math.isfinite(value):  # ranges allow NaN and inf
                flag = "--" + name.replace("_", "-")
                raise Reason.INVALID_SETTINGS.error(f"{flag} must be a finite number.")


@dataclass(frozen=True)
class ProcessFlags(_Flags):
    redis: Annotated[
        str | None, Option(metavar="URL", help="Redis, Valkey, Sentinel or Cluster.")
    ] = None
    wait_for_replicas: Annotated[
        int | None,
        Option(
            min=0,
            help="Replicas that must have a write before it is acknowledged.",
            show_default="1 if Redis has a replica",
        ),
    ] = None
    allow_volatile_store: Annotated[
        bool,
        Option("--allow-volatile-store", help="Start on a Redis that can evict or forget saves."),
    ] = False
    keep_revisions: Annotated[
        int, Option(min=1, max=100, help="Revisions kept of a rig, with the live one.")
    ] = defaults.KEEP_REVISIONS
    keep_revision_seconds: Annotated[
        float, Option(min=1, help="How long an old revision stays after its last use.")
    ] = defaults.KEEP_REVISION_SECONDS
    host: Annotated[str, Option(help="The address to listen on.")] = defaults.HOST
    metrics_port: Annotated[
        int | None, Option(min=0, max=_LAST_PORT, help="Serve Prometheus metrics here.")
    ] = None
    log_format: Annotated[LogFormat, Option(help="For people or for programs.")] = LogFormat.TEXT
    log_level: Annotated[LogLevel, Option(help="The least that is logged.")] = LogLevel.INFO

    def connection(self, url: str) -> "Connection":
        from posekiln.store.connection import Connection

        # Without --redis, the store is the embedded one, which has no replicas.
        replicas = self.wait_for_replicas if self.redis else self.wait_for_replicas or 0
        return Connection(
            url, wait_for_replicas=replicas, refuse_volatile=not self.allow_volatile_store
        )


@dataclass(frozen=True)
class ServerFlags(_Flags):
    port: Annotated[int, Option(min=0, max=_LAST_PORT, help="For gRPC; 0 picks a free one.")] = (
        defaults.PORT
    )
    http_port: Annotated[
        int | None, Option(min=0, max=_LAST_PORT, help="For Connect, gRPC-Web and the viewer.")
    ] = None
    http_idle_seconds: Annotated[
        int, Option(min=1, help="How long an idle HTTP connection stays open.")
    ] = defaults.HTTP_IDLE_SECONDS
    allow_origin: Annotated[
        list[str] | None, Option(help="A web origin that may call the HTTP port. Repeatable.")
    ] = None
    tls_cert: Annotated[Path | None, Option(help="Serve TLS with this PEM chain.")] = None
    tls_key: Annotated[Path | None, Option(help="The certificate's PEM key.")] = None
    jwt_secret: JwtSecret = None
    jwks: Annotated[
        str | None,
        Option(
            metavar="URL|FILE", help="Accept tokens signed with these keys. Needs --jwt-issuer."
        ),
    ] = None
    jwt_audience: JwtAudience = defaults.JWT_AUDIENCE
    jwt_issuer: JwtIssuer = None
    jwt_owner_claim: JwtOwnerClaim = "sub"
    jwt_no_audience: Annotated[
        bool, Option("--jwt-no-audience", help="Accept a login that names no audience.")
    ] = False
    jwt_client_id: Annotated[
        list[str] | None, Option(help="Accept only logins with this client_id. Repeatable.")
    ] = None
    jwt_scope_prefix: Annotated[
        str | None, Option(help="Let logins grant scopes, which begin so: posekiln: or posekiln/.")
    ] = None
    guests: Annotated[
        bool, Option("--guests", help="Give a player's token for a secret that a device made.")
    ] = False
    guests_per_hour: Annotated[
        float, Option(min=0, help="Guest sign-ins from one address; 0 for no limit.")
    ] = defaults.GUESTS_PER_HOUR
    max_guest_kb: Annotated[
        int, Option(min=1, help="One guest's characters, with history and deleted ones.")
    ] = defaults.MAX_GUEST_KB
    guests_mb: Annotated[int, Option(min=1, help="The most that all guests may take of Redis.")] = (
        defaults.GUESTS_MB
    )
    allow_self_erase: Annotated[
        bool, Option("--allow-self-erase", help="Let a player's own token call EraseOwner.")
    ] = False
    proxies: Annotated[
        int, Option(min=0, help="Proxies in front that each append to X-Forwarded-For.")
    ] = 0
    allow_unauthenticated: Annotated[
        bool, Option("--allow-unauthenticated", help="Listen beyond loopback with no auth.")
    ] = False
    rate_limit: Annotated[
        float | None,
        Option(
            min=0,
            help="A player's calls a second; 0 for no limit.",
            show_default=f"{defaults.RATE_LIMIT:g}; 0 on loopback with no auth",
        ),
    ] = None
    backend_rate_limit: Annotated[
        float, Option(min=0, help="The same for a token that has a scope.")
    ] = defaults.BACKEND_RATE_LIMIT
    max_waiting_calls: Annotated[
        int, Option(min=1, help="gRPC calls that may wait for a busy process.")
    ] = defaults.MAX_WAITING_CALLS
    max_connections: Annotated[int, Option(min=1, help="Open gRPC connections to a process.")] = (
        defaults.MAX_CONNECTIONS
    )
    max_streams: Annotated[int, Option(min=1, help="Open streams in a process.")] = (
        defaults.MAX_STREAMS
    )
    max_player_streams: Annotated[int, Option(min=1, help="Open streams for one player.")] = (
        defaults.MAX_PLAYER_STREAMS
    )
    max_batch: Annotated[int, Option(min=1, help="Spawns in a batch.")] = defaults.MAX_BATCH
    max_upload_mb: Annotated[int, Option(min=1, max=500, help="A bake's files together.")] = (
        defaults.MAX_UPLOAD_MB
    )
    cache_mb: Annotated[int, Option(min=1, help="Each process's pose cache.")] = defaults.CACHE_MB
    drain_seconds: Annotated[float, Option(min=0, help="How long a stop waits for calls.")] = (
        defaults.DRAIN_SECONDS
    )
    history_revisions: Annotated[int, Option(min=1, help="Revisions kept of a character.")] = (
        defaults.HISTORY_REVISIONS
    )
    undo_days: Annotated[float, Option(min=0, help="How long a delete can be undone.")] = (
        defaults.UNDO_DAYS
    )
    max_characters: Annotated[int, Option(min=1, help="Characters for one owner.")] = (
        defaults.MAX_CHARACTERS
    )
    max_owner_mb: Annotated[
        int, Option(min=1, help="One owner's characters, with history and deleted ones.")
    ] = defaults.MAX_OWNER_MB
    keep_outfit_seconds: Annotated[
        float, Option(min=1, help="How long an outfit's bake stays after its last use.")
    ] = defaults.KEEP_OUTFIT_SECONDS
    outfit_mb: Annotated[int, Option(min=1, help="The most that outfits may take of Redis.")] = (
        defaults.OUTFIT_MB
    )
    new_outfits_per_minute: Annotated[
        float | None,
        Option(
            min=0,
            help="Outfit bakes that a player may cause; 0 for no limit.",
            show_default=f"{defaults.NEW_OUTFITS_PER_MINUTE:g}; 0 on loopback with no auth",
        ),
    ] = None

    def settings(self, process: ProcessFlags) -> "ServerSettings":
        from posekiln.server.settings import ServerSettings

        values = asdict(self)
        return ServerSettings(
            host=process.host,
            metrics_port=process.metrics_port,
            keep_revisions=process.keep_revisions,
            keep_revision_seconds=process.keep_revision_seconds,
            allowed_origins=tuple(values.pop("allow_origin") or ()),
            jwt_client_ids=tuple(values.pop("jwt_client_id") or ()),
            **values,
        )


@dataclass(frozen=True)
class WorkerFlags(_Flags):
    bake_timeout_seconds: Annotated[float, Option(min=0, help="The longest a bake may take.")] = (
        defaults.BAKE_TIMEOUT_SECONDS
    )
    bake_memory_mb: Annotated[int, Option(min=1, help="The most a bake may use, on Linux.")] = (
        defaults.BAKE_MEMORY_MB
    )
    takeover_seconds: Annotated[
        float, Option(min=1, help="Take over a job whose worker has been silent this long.")
    ] = defaults.TAKEOVER_SECONDS

    def settings(self, process: ProcessFlags) -> "WorkerSettings":
        from posekiln.bake_worker.worker import WorkerSettings

        return WorkerSettings(
            keep_revisions=process.keep_revisions,
            keep_revision_seconds=process.keep_revision_seconds,
            **asdict(self),
        )
