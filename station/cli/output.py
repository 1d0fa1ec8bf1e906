"""What commands print, and the status that they end with."""

import json
import os
import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, Any

import typer

from config.wording import local_minute, local_second, share_of_whole
from station.program import WORKER_VARIABLE

if TYPE_CHECKING:
    from config.reasons import Verdict
    from models.judging import Judgement
    from station.records.entries import Result

EXIT_FAILED = 1
EXIT_ERROR = 2
COLOURS = {"PASS": "green", "FAIL": "red", "ERROR": "yellow", "ABORTED": "yellow"}


def tell(message: object) -> None:
    """For the user, on standard error, so that a script reads only results."""
    print(message, file=sys.stderr, flush=True)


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
                tell(f"{step} ({total})")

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
    subject = f"{local_second(start.started_at)}  nest {start.nest}  {start.serial}"
    print_judgement(subject, result.judgement, ", ".join(each for each in remarks if each))
    if result.held:
        held = f"Attempt {start.attempt}. The motor is HELD until an engineer clears it."
        typer.secho(f"{'':10}{held}", fg="red", bold=True)


def print_rows(rows: Sequence[dict[str, Any]], as_json: bool) -> None:
    if not rows:
        tell("No motors match.")
    elif as_json:
        for row in rows:
            print_json(row)
    else:
        lines = [[*rows[0]], *([_shown(*cell) for cell in row.items()] for row in rows)]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        for line in lines:
            print("  ".join(map(str.ljust, line, widths)).rstrip())


def _shown(name: str, cell: object) -> str:
    if isinstance(cell, datetime):
        return local_minute(cell)
    if isinstance(cell, float):
        return share_of_whole(cell) if name.endswith(("share", "yield")) else f"{cell:.4g}"
    return "-" if cell is None else str(cell)
