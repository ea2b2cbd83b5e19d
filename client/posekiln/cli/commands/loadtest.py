"""`posekiln loadtest`."""

import math
from dataclasses import asdict
from enum import StrEnum
from typing import Annotated

import typer

from posekiln.cli import flags, output
from posekiln.cli.remote import Remote


class Scenario(StrEnum):
    SPAWN = "spawn"
    STREAM = "stream"
    SAVE = "save"
    MIXED = "mixed"


def _positive(value: float) -> float:
    if not 0 < value < math.inf:
        raise typer.BadParameter("it must be a number above 0")
    return value


def loadtest(
    *,
    scenario: Annotated[Scenario, typer.Option(help="Which calls to make.")] = Scenario.MIXED,
    rate: Annotated[float, typer.Option(callback=_positive, help="Calls a second.")] = 100,
    duration: Annotated[
        float, typer.Option(callback=_positive, metavar="SECONDS", help="How long to go on.")
    ] = 10,
    rig: Annotated[
        str | None, typer.Option(help="A rig to call for.", show_default="the demo character")
    ] = None,
    max_in_flight: Annotated[
        int, typer.Option(min=1, help="Beyond this many waiting, a call is dropped and counted.")
    ] = 1000,
    as_json: flags.Json = False,
    remote: Remote,
) -> None:
    """Call a running server at a fixed rate, check its replies, and report latency and errors.

    It removes what it made on the server, and exits with 1 if any call failed.
    """
    from posekiln.cli.hosting.lifetime import run_until_stopped
    from posekiln.cli.loadtest import report
    from posekiln.cli.loadtest.driver import Outcome, drive
    from posekiln.cli.loadtest.scenarios import prepared
    from posekiln.client import AsyncClient

    async def run() -> Outcome:
        async with (
            AsyncClient(**asdict(remote)) as client,
            prepared(client, scenario, rig) as calls,
        ):
            with output.progress_bar(f"{rate:g} calls a second") as show:
                return await drive(
                    calls,
                    rate=rate,
                    seconds=duration,
                    max_in_flight=max_in_flight,
                    on_progress=show,
                )

    if not (outcome := run_until_stopped(run())):
        raise typer.Exit(130)
    summary = report.summary(outcome)
    if as_json:
        output.print_json({"scenario": scenario, "rate": rate, **summary})
    else:
        report.print_tables(outcome)
    report.warn_of_lag(outcome)
    if summary["failed"]:
        raise typer.Exit(1)
