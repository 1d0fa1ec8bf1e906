"""`simulate`: a labelled lot to try training on."""

from pathlib import Path
from typing import Annotated

import typer

from station.cli.output import progress_bars


def simulate(
    folder: Annotated[Path, typer.Argument(help="A new one, for the files and their manifest.")],
    good: Annotated[int, typer.Option(min=0, max=100_000, help="Good motors.")] = 250,
    bad: Annotated[int, typer.Option(min=0, max=20_000, help="Motors of each of 5 faults.")] = 12,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Write a labelled lot of simulated start-ups."""
    from collections.abc import Iterator

    from drivers.export import ExportItem, write_source
    from drivers.simulator.lots import practice_lot

    examples = practice_lot(good, bad, seed)
    with progress_bars() as progress:

        def items() -> Iterator[ExportItem]:
            for done, each in enumerate(examples, start=1):
                yield ExportItem(each.load(), "A", each.motor or "", each.label, each.motor, True)
                progress("Simulating", done, len(examples))

        print(write_source(folder, items(), "wav"))
