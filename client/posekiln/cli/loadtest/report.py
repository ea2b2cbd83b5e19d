"""Reports a load test's outcome, as JSON or as tables."""

from typing import Any

from posekiln.cli import output
from posekiln.cli.loadtest.driver import Outcome

_NOTABLE_LAG_SECONDS = 0.01


def summary(outcome: Outcome) -> dict[str, Any]:
    calls = {
        name: {
            "ok": tally.latency.count,
            "failed": tally.failed,
            "ok_per_second": round(tally.latency.count / outcome.seconds, 2),
            "latency_ms": tally.latency.milliseconds(),
            "errors": {reason: failures.count for reason, failures in tally.failures.items()},
        }
        for name, tally in sorted(outcome.tallies.items())
    }
    return {
        "seconds": round(outcome.seconds, 3),
        "ok": sum(call["ok"] for call in calls.values()),
        "failed": sum(call["failed"] for call in calls.values()),
        "calls": calls,
        "generator_lag_ms": outcome.lag.milliseconds(),
    }


def print_tables(outcome: Outcome) -> None:
    percentiles = [f"{name} ms" for name in outcome.lag.milliseconds()]
    rows = [
        [name, call["ok"], call["failed"], call["ok_per_second"]]
        + ["-" if value is None else value for value in call["latency_ms"].values()]
        for name, call in summary(outcome)["calls"].items()
    ]
    output.print_table(["call", "ok", "failed", "ok/s", *percentiles], rows)
    errors = [
        (name, reason, failures.count, failures.first_message)
        for name, tally in sorted(outcome.tallies.items())
        for reason, failures in tally.failures.items()
    ]
    if errors:
        print()
        output.print_table(["call", "error", "count", "first message"], errors)


def warn_of_lag(outcome: Outcome) -> None:
    if (lag := outcome.lag.seconds_at(0.9)) > _NOTABLE_LAG_SECONDS:
        output.warn(
            f"A tenth of the calls started {lag * 1000:.0f} ms late or more, so the latencies "
            "include this machine's own delay. Lower --rate, or run several generators."
        )
