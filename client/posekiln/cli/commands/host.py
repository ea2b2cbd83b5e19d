"""`posekiln up`, `serve` and `worker`."""

import socket
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from posekiln.cli.flag_groups import with_flag_groups
from posekiln.cli.hosting.flags import ProcessFlags, ServerFlags, WorkerFlags
from posekiln.cli.hosting.logs import configure_logs
from posekiln.core.errors import Reason
from posekiln.core.process import defaults

Announce = Annotated[
    bool, typer.Option("--json", help="Once serving, print the addresses as JSON.")
]


def register(app: typer.Typer) -> None:
    for command in (up, serve, worker):
        app.command()(with_flag_groups(command))


def up(
    server: ServerFlags,
    process: ProcessFlags,
    bakes: WorkerFlags,
    data_dir: Annotated[
        Path | None,
        typer.Option(help="The embedded store's data.", show_default="your user data folder"),
    ] = None,
    as_json: Announce = False,
) -> None:
    """Run the store, a worker and the server, in the foreground."""
    import platformdirs

    from posekiln.cli.hosting.lifetime import run_until_stopped
    from posekiln.cli.hosting.roles import keep_alive, run_server
    from posekiln.store.characters.scrubbing import scrub_after_erasures
    from posekiln.store.embedded.server import EmbeddedStore

    configure_logs(process.log_format, process.log_level)
    if server.http_port is None:
        server = replace(server, http_port=_port_if_free(defaults.HTTP_PORT))
    settings = server.settings(process), bakes.settings(process)
    with ExitStack() as stack:
        folder = data_dir or platformdirs.user_data_path("posekiln")
        store = None if process.redis else stack.enter_context(EmbeddedStore(folder))
        url = store.url if store else _redis_url(process)
        connection = process.connection(url)
        background = []
        if store:
            connection.diagnose = store.diagnose
            background = [keep_alive(store), scrub_after_erasures(connection)]
        run_until_stopped(run_server(connection, *settings, as_json=as_json), *background)


def serve(
    server: ServerFlags,
    process: ProcessFlags,
    processes: Annotated[int, typer.Option(min=1, help="Use more cores, on Linux.")] = 1,
    as_json: Announce = False,
) -> None:
    """Run the server on a Redis of yours."""
    from posekiln.cli.hosting.lifetime import run_until_stopped
    from posekiln.cli.hosting.processes import serve_in_processes
    from posekiln.cli.hosting.roles import run_server

    configure_logs(process.log_format, process.log_level)
    settings, url = server.settings(process), _redis_url(process)
    connection = process.connection(url)
    if processes > 1:
        serve_in_processes(processes, url, process, settings, as_json=as_json)
    else:
        run_until_stopped(run_server(connection, settings, as_json=as_json))


def worker(process: ProcessFlags, bakes: WorkerFlags) -> None:
    """Run a bake worker on a Redis of yours."""
    from posekiln.cli.hosting.lifetime import run_until_stopped
    from posekiln.cli.hosting.roles import run_worker

    configure_logs(process.log_format, process.log_level)
    connection = process.connection(_redis_url(process))
    settings = bakes.settings(process)
    run_until_stopped(run_worker(connection, settings, process.host, process.metrics_port))


def _redis_url(process: ProcessFlags) -> str:
    if not process.redis:
        raise Reason.INVALID_SETTINGS.error(
            "Give --redis URL, or run `posekiln up`, which brings its own store."
        )
    return process.redis


def _port_if_free(port: int) -> int:
    """Return 0 if the port is taken, which lets the system choose another."""
    try:
        socket.create_server((defaults.HOST, port)).close()
    except OSError:
        return 0
    return port
