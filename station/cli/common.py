"""Options, output and progress bars that the commands share.

Command modules import their services inside the command, so that --help stays quick.
"""

import json
import os
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from station.program import WORKER_VARIABLE

if TYPE_CHECKING:
    from config.reasons import Verdict
    from config.recipe import Recipe
    from config.recording import Example
    from models.judging import Judgement
    from station.records.entries import Result

EXIT_FAILED = 1
EXIT_ERROR = 2
COLOURS = {"PASS": "green", "FAIL": "red", "ERROR": "yellow", "ABORTED": "yellow"}

Source = Annotated[
    list[Path], typer.Argument(metavar="SOURCE", help="Recording files, a manifest or a folder.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
RecipeName = Annotated[
    str | None, typer.Option("--recipe", help="A recipe's name or file; default: the station's.")
]
ModelFile = Annotated[
    Path | None, typer.Option("--model", metavar="FILE", help="Default: the station's own model.")
]
Channel = Annotated[str | None, typer.Option(help="The channel, where a file has several.")]
RateHz = Annotated[float | None, typer.Option(help="The sample rate, where a file states none.")]
Scale = Annotated[
    float | None, typer.Option(help="Recipe units for each unit in the file, such as A per V.")
]


def chosen_recipe(name: str | None) -> "Recipe":
    from config.recipe import load_recipe
    from config.settings import load_settings, station_home

    home = station_home()
    return load_recipe(name or load_settings(home).recipe, home)


def examples_in(
    source: list[Path],
    recipe: "Recipe",
    channel: str | None = None,
    rate_hz: float | None = None,
    scale: float | None = None,
) -> "list[Example]":
    from drivers.sources import list_source

    return list_source(source, recipe, channel=channel, rate_hz=rate_hz, scale=scale)


def print_json(content: dict[str, Any]) -> None:
    print(json.dumps(content, allow_nan=False), flush=True)


@contextmanager
def progress_bars() -> Iterator[Callable[[str, int, int], None]]:
    """A bar for each step on a terminal; elsewhere a line as each step begins."""
    if os.environ.get(WORKER_VARIABLE):
        yield lambda *state: print_json({"progress": state})
        return
    if not sys.stderr.isatty():
        begun: set[str] = set()

        def announce(step: str, done: int, total: int) -> None:
            if step not in begun and total > 1:
                begun.add(step)
                print(f"{step} ({total})", file=sys.stderr, flush=True)

        yield announce
        return

    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress, TaskID

    tasks: dict[str, TaskID] = {}
    # Redirecting a piped standard output would move results to standard error.
    with Progress(
        console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()
    ) as bars:

        def advance(step: str, done: int, total: int) -> None:
            if step not in tasks:
                tasks[step] = bars.add_task(escape(step))
            bars.update(tasks[step], completed=done, total=total)

        yield advance


def exit_status(verdicts: "Collection[Verdict]") -> int:
    if "ERROR" in verdicts or "ABORTED" in verdicts:
        return EXIT_ERROR
    return EXIT_FAILED if "FAIL" in verdicts else 0


def print_judgement(subject: str, judgement: "Judgement", remark: str = "") -> None:
    verdict = typer.style(f"{judgement.verdict:<8}", COLOURS.get(judgement.verdict), bold=True)
    parts = (verdict, subject, judgement.fault, remark and f"({remark})")
    typer.echo("  ".join(filter(None, parts)))
    for each in judgement.reasons:
        typer.echo(f"{'':10}{each}")


def print_result(result: "Result", as_json: bool) -> None:
    if as_json:
        print_json(result.to_json())
        return
    start = result.start
    remarks = (
        start.source != "measured" and start.source,
        start.demonstration and "demonstration model",
        start.purpose != "production" and f"{start.purpose}: clears no motor",
    )
    subject = (
        f"{start.started_at.astimezone():%Y-%m-%d %H:%M:%S}  nest {start.nest}  {start.serial}"
    )
    print_judgement(subject, result.judgement, ", ".join(each for each in remarks if each))
