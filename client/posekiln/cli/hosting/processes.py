"""Runs one `serve` as several processes that share their ports."""

import asyncio
import multiprocessing
import os
import signal
import socket
import sys
from contextlib import ExitStack
from dataclasses import replace
from multiprocessing.connection import wait

from posekiln.cli.hosting.flags import ProcessFlags
from posekiln.cli.hosting.lifetime import run_until_stopped
from posekiln.cli.hosting.logs import configure_logs
from posekiln.cli.hosting.roles import run_server
from posekiln.core.errors import PosekilnError, Reason
from posekiln.server.settings import ServerSettings


def serve_in_processes(
    count: int, url: str, process: ProcessFlags, settings: ServerSettings, *, as_json: bool
) -> None:
    """If one process exits, stop them all, so that the server's supervisor restarts it."""
    if sys.platform != "linux":
        raise Reason.INVALID_SETTINGS.error(
            "--processes needs Linux, whose kernel shares a port's connections out."
        )
    with ExitStack() as held:
        port = _reserve_port(held, settings, settings.port)
        shared = replace(settings, share_ports=True, port=port)
        if settings.http_port is not None:
            shared = replace(shared, http_port=_reserve_port(held, settings, settings.http_port))
        children = []
        for i in range(count):
            # Each process has its own metrics, so each needs its own metrics port.
            own = replace(shared, metrics_port=shared.metrics_port and shared.metrics_port + i)
            child = multiprocessing.get_context("spawn").Process(
                target=_serve, args=(url, process, own, as_json and i == 0)
            )
            child.start()
            children.append(child)

        def stop_all(*_: object) -> None:
            for child in children:
                child.terminate()

        signal.signal(signal.SIGINT, stop_all)
        signal.signal(signal.SIGTERM, stop_all)
        wait([child.sentinel for child in children])
        stop_all()
        for child in children:
            child.join()
    if any(child.exitcode not in (0, -signal.SIGTERM) for child in children):
        raise Reason.SERVER_UNAVAILABLE.error("A server process ended, so all were stopped.")


def _reserve_port(held: ExitStack, settings: ServerSettings, port: int) -> int:
    """Check that a port is free, and keep it bound for the child processes to share."""
    try:
        family, *_, address = socket.getaddrinfo(settings.host.strip("[]"), port)[0]
        holder = held.enter_context(socket.socket(family))
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(address)
    except OSError as error:
        raise Reason.INVALID_SETTINGS.error(
            f"Cannot listen on {settings.address(port)}: {error.strerror}. Give another port."
        ) from None
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
    return int(holder.getsockname()[1])


def _serve(url: str, process: ProcessFlags, settings: ServerSettings, as_json: bool) -> None:
    configure_logs(process.log_format, process.log_level)
    try:
        connection = process.connection(url)
        run_until_stopped(run_server(connection, settings, as_json=as_json), _stop_with_parent())
    except (PosekilnError, OSError) as error:
        sys.exit(f"error: {error}")


async def _stop_with_parent() -> None:
    parent = multiprocessing.parent_process()
    while parent and parent.is_alive():
        await asyncio.sleep(0.25)
    os.kill(os.getpid(), signal.SIGTERM)
