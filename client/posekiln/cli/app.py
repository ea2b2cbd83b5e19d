"""Assembles the commands, and prints expected errors as one line with no traceback."""

import atexit
import gc
import importlib
import io
import os
import pkgutil
import sys
from typing import Annotated, Any

import typer

from posekiln.cli import commands
from posekiln.cli.flag_groups import with_flag_groups
from posekiln.core.errors import PosekilnError, quoted

_HELP_ORDER = (
    *("demo", "init", "build", "up", "bake", "spawn", "rig", "watch"),
    *("export", "inspect", "parts", "sheet", "verify"),
    *("character", "wardrobe", "portrait", "serve", "worker"),
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"posekiln {version('posekiln')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Print the version.")
    ] = False,
) -> None:
    """Bake skeletal animations into part poses, serve them, and keep players' characters.

    Every flag has a variable: --data-dir is POSEKILN_DATA_DIR.
    """


def _add_summaries_and_variables(group: Any) -> None:
    """Give each command an untruncated summary, and each flag its environment variable."""
    for command in getattr(group, "commands", {}).values():
        command.short_help = (command.help or "").partition("\n")[0]
        for parameter in command.params:
            flags = [flag for flag in parameter.opts if flag.startswith("--")]
            if flags:
                parameter.envvar = "POSEKILN_" + flags[0][2:].replace("-", "_").upper()
                parameter.show_envvar = False
        _add_summaries_and_variables(command)


def build_command(wanted: str = "") -> Any:
    """Build the CLI. If a module is named `wanted`, load only that one, which starts faster."""
    app = typer.Typer(no_args_is_help=True, add_completion=False, rich_markup_mode=None)
    app.callback()(_root)
    modules = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for name in [wanted] if wanted in modules else modules:
        module = importlib.import_module(f"{commands.__name__}.{name}")
        if hasattr(module, "register"):
            module.register(app)
        else:
            app.command()(with_flag_groups(getattr(module, name)))
    command: Any = typer.main.get_command(app)
    _add_summaries_and_variables(command)
    # The help lists the commands in the order in which a newcomer needs them.
    built = command.commands
    command.commands = {name: built[name] for name in _HELP_ORDER if name in built} | built
    return command


def main() -> None:
    # gRPC's own log only repeats our error messages, less clearly.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    # Our matrices are small: starting BLAS threads costs more than they save.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    atexit.register(gc.freeze)  # skips a slow garbage collection at exit
    if isinstance(sys.stdout, io.TextIOWrapper):  # some consoles cannot encode every name
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        build_command(*sys.argv[1:2])(prog_name="posekiln")
    except PosekilnError as error:
        sys.exit(f"error: {error}")
    except UnicodeEncodeError as error:  # an argument whose bytes are not in the locale's encoding
        sys.exit(f"error: {quoted(error.object)} is not valid text in {error.encoding}.")
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"error: {place}{error.strerror or error}")
