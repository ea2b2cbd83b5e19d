"""Results go to standard output; progress and warnings go to standard error."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from google.protobuf.message import Message
    from google.protobuf.timestamp_pb2 import Timestamp


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def warn(*texts: str) -> None:
    for text in texts:
        note(f"warning: {text}")


def _message_as_dict(message: "Message") -> dict[str, Any]:
    """Return a message in protobuf's JSON form, with .proto field names and default values."""
    from google.protobuf.json_format import MessageToDict

    return MessageToDict(
        message,
        preserving_proto_field_name=True,
        always_print_fields_with_no_presence=True,
        unquote_int64_if_possible=True,
    )


def print_json(value: object) -> None:
    """`value` may be a protobuf message, or contain some."""
    indent = 2 if sys.stdout.isatty() else None
    print(json.dumps(value, indent=indent, default=_message_as_dict), flush=True)


def print_result(value: object, text: str, as_json: bool) -> None:
    """Print `value` for a command that was given --json, and `text` otherwise."""
    if as_json:
        print_json(value)
    else:
        print(text)


def utc(moment: "Timestamp") -> str:
    return f"{moment.ToDatetime():%Y-%m-%d %H:%M:%S} UTC"


def print_table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print aligned columns, numbers to the right. Cells are text, never markup or escapes."""
    from rich.cells import cell_len

    body = list(rows)
    numeric = [all(isinstance(row[i], int | float) for row in body) for i in range(len(headers))]
    lines = [[_cell(value) for value in row] for row in [headers, *body]]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = []
        for cell, width, right in zip(line, widths, numeric, strict=True):
            padding = " " * (width - cell_len(cell))
            cells.append(padding + cell if right else cell + padding)
        print("  ".join(cells).rstrip())


def _cell(value: object) -> str:
    text = f"{value:z.2f}" if isinstance(value, float) else str(value)
    return text if text.isprintable() else repr(text)


class Progress(Protocol):
    def __call__(self, share: float, label: str | None = None, /) -> None: ...


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """Yield a function that takes the fraction done, 0 to 1. It draws only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda share, label=None: None
        return
    from rich import progress
    from rich.console import Console

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
    )
    console = Console(stderr=True)
    with progress.Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=1)
        yield lambda share, label=None: bar.update(task, completed=share, description=label)
