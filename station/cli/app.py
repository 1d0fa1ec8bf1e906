"""The `motor-station` command."""

import io
import sys
from typing import Annotated

import typer

from config.reasons import StationError
from station.cli.common import EXIT_ERROR
from station.cli.doctor import accept_rig, doctor
from station.cli.history import history
from station.cli.inspect import inspect
from station.cli.judge import features, judge
from station.cli.run import run
from station.cli.study import study
from station.cli.train import train

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (run, judge, train, features, inspect, history, doctor, accept_rig):
    app.command()(command)
app.add_typer(study, name="study")


@app.callback(invoke_without_command=True)
def window(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """An end-of-line test station for small DC motors. With no command, it opens the window."""
    if show_version:
        from importlib.metadata import version

        print(version("motor-station"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        from station.gui.application import run_window

        raise typer.Exit(run_window())


def main() -> None:
    """Exit status 1 means a failed motor, so nothing else may end with it."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a console may lack a serial's letters
    try:
        app(prog_name="motor-station")
    except StationError as failure:
        print(failure, file=sys.stderr)
        sys.exit(EXIT_ERROR)
    except Exception:
        sys.excepthook(*sys.exc_info())
        sys.exit(EXIT_ERROR)
    except SystemExit as leaving:
        interrupted = leaving.code == 130 or isinstance(leaving.__context__, OSError)
        sys.exit(EXIT_ERROR if interrupted else leaving.code)
