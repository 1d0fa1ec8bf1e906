"""The `motor-station` command."""

import io
import logging
import os
import sys
from typing import Annotated

import typer

from config.reasons import StationError
from station.cli.doctor import accept_rig, doctor, support
from station.cli.exporting import certificate, export
from station.cli.gauge import gauge
from station.cli.history import history
from station.cli.inspect import inspect
from station.cli.judge import features, judge
from station.cli.library import library
from station.cli.lockouts import hold, reference, stops
from station.cli.models import model
from station.cli.output import EXIT_ERROR, print_json, tell
from station.cli.plant import plant
from station.cli.recipes import recipe
from station.cli.run import run
from station.cli.serve import serve
from station.cli.simulate import simulate
from station.cli.statistics import quality
from station.cli.storage import backup, restore, storage
from station.cli.study import study
from station.cli.train import train
from station.cli.users import audit, user
from station.program import WORKER_VARIABLE

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
COMMANDS = (
    *(run, serve, doctor, accept_rig),
    *(inspect, features, judge, train, simulate),
    *(history, export, certificate, audit),
    *(storage, backup, restore, support),
)
GROUPS = (study, recipe, library, model, user, quality, hold, stops, reference, gauge, plant)
for command in COMMANDS:
    app.command()(command)
for group in GROUPS:
    app.add_typer(group)


@app.callback(invoke_without_command=True)
def window(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
    kiosk: Annotated[
        bool, typer.Option("--kiosk", help="Full screen; closing it then needs a sign-in.")
    ] = False,
) -> None:
    """An end-of-line test station for small DC motors. With no command, it opens the window."""
    if show_version:
        from importlib.metadata import version

        print(version("motor-station"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        from station.gui.application import run_window

        raise typer.Exit(run_window(kiosk))


def main() -> None:
    """Exit status 1 means a failed motor, so nothing else may end with it."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a console may lack a serial's letters
    try:
        app(prog_name="motor-station")
    except StationError as failure:
        if os.environ.get(WORKER_VARIABLE):
            print_json({"refusal": [each.to_json() for each in failure.reasons]})
        tell(failure)
        sys.exit(EXIT_ERROR)
    except Exception:
        logging.getLogger(__name__).exception("Unexpected error")  # on standard error, too
        sys.exit(EXIT_ERROR)
    except SystemExit as leaving:
        # Typer ends with 1 for a closed pipe and for a prompt that is broken off.
        interrupted = leaving.code == 130 or isinstance(leaving.__context__, OSError | typer.Abort)
        sys.exit(EXIT_ERROR if interrupted else leaving.code)
