"""`train`: a model and its report from a labelled source."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from station.cli.options import (
    AsJson,
    Channel,
    RateHz,
    RecipeName,
    Scale,
    Source,
    chosen_recipe,
    examples_in,
)
from station.cli.output import print_json, progress_bars

if TYPE_CHECKING:
    from models.model import Model

Method = Literal["guarded", "paper"]
TestSeconds = Annotated[
    float | None, typer.Option(help="Train for a shorter power-on time than the recipe's.")
]
DistinctMotors = Annotated[
    bool,
    typer.Option("--distinct-motors", help="Each recording with no motor id is another motor."),
]


def train(
    source: Source,
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="The model; its report goes beside it, as .html.")
    ],
    recipe: RecipeName = None,
    method: Method = "guarded",
    test_seconds: TestSeconds = None,
    distinct_motors: DistinctMotors = False,
    channel: Channel = None,
    rate_hz: RateHz = None,
    scale: Scale = None,
    as_json: AsJson = False,
) -> None:
    """Train and validate a model. It is written even where it is unfit for release."""
    from config.recipe import with_test_seconds
    from drivers.labels import require_labels
    from drivers.sources import MANIFESTS

    rules = chosen_recipe(recipe)
    if test_seconds is not None:
        rules = with_test_seconds(rules, test_seconds)
    examples = examples_in(source, rules, channel, rate_hz, scale)
    require_labels(examples)

    from models.training.outputs import report_path, require_writable, write_outputs
    from models.training.train import train as train_model

    manifests = [path / name for path in source for name in MANIFESTS]
    require_writable(out, [*source, *manifests, *(Path(example.name) for example in examples)])
    with progress_bars() as progress:
        model = train_model(
            examples, rules, method, distinct_motors=distinct_motors, progress=progress
        )
    write_outputs(model, out)
    print_training(model, {"model": str(out), "report": str(report_path(out))}, as_json)


def print_training(model: "Model", made: dict[str, object], as_json: bool) -> None:
    from models.training import summary

    print(
        summary.headline(model),
        *summary.figures_in_words(model),
        *summary.reasons_in_words(model, "shortfalls"),
        *summary.reasons_in_words(model, "findings"),
        *(f"{name.capitalize()}: {where}" for name, where in made.items()),
        sep="\n",
        file=sys.stderr if as_json else sys.stdout,
    )
    if as_json:
        print_json({**made, "simulated": model.simulated, **model.validation})
