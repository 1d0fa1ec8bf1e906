"""`train`: a model and its report from a labelled source."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from station.cli.common import (
    AsJson,
    Channel,
    RateHz,
    RecipeName,
    Scale,
    Source,
    chosen_recipe,
    examples_in,
    print_json,
    progress_bars,
)


class MethodName(StrEnum):
    GUARDED = "guarded"
    PAPER = "paper"


def train(
    source: Source,
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="The model; its report goes beside it, as .html.")
    ],
    recipe: RecipeName = None,
    method: MethodName = MethodName.GUARDED,
    test_seconds: Annotated[
        float | None, typer.Option(help="Train for a shorter power-on time than the recipe's.")
    ] = None,
    distinct_motors: Annotated[
        bool,
        typer.Option("--distinct-motors", help="Each recording with no motor id is another motor."),
    ] = False,
    channel: Channel = None,
    rate_hz: RateHz = None,
    scale: Scale = None,
    as_json: AsJson = False,
) -> None:
    """Train and validate a model. It is written even where it is unfit for release."""
    from config.recipe import with_test_seconds
    from drivers.sources import require_labels

    rules = chosen_recipe(recipe)
    if test_seconds is not None:
        rules = with_test_seconds(rules, test_seconds)
    examples = examples_in(source, rules, channel, rate_hz, scale)
    require_labels(examples)

    from models.training import summary
    from models.training.outputs import report_path, require_writable, write_outputs
    from models.training.train import train as train_model

    require_writable(out)
    with progress_bars() as progress:
        model = train_model(
            examples, rules, method.value, distinct_motors=distinct_motors, progress=progress
        )
    write_outputs(model, out)
    print(
        summary.headline(model),
        *summary.figures_in_words(model),
        *summary.reasons_in_words(model, "shortfalls"),
        *summary.reasons_in_words(model, "findings"),
        f"Model: {out}\nReport: {report_path(out)}",
        sep="\n",
        file=sys.stderr if as_json else sys.stdout,
    )
    if as_json:
        files = {"model": str(out), "report": str(report_path(out))}
        print_json({**files, "simulated": model.simulated, **model.validation})
