"""`study gvfs` and `study mic`: the two papers' experiments on the user's recordings."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from station.cli.options import (
    Channel,
    RateHz,
    RecipeName,
    Scale,
    Source,
    chosen_recipe,
    examples_in,
)
from station.cli.output import progress_bars, tell

if TYPE_CHECKING:
    from config.recipe import Recipe
    from config.recording import Example
    from models.studies.run import Outcome

study = typer.Typer(
    name="study", help="Run a paper's experiments on labelled recordings.", no_args_is_help=True
)

Out = Annotated[Path, typer.Option(metavar="DIR", help="The folder for the tables and report.")]
Seed = Annotated[
    int | None, typer.Option(min=0, max=2**32 - 1, help="Fixes the splits; default: the recipe's.")
]
Remark = Annotated[str, typer.Option(help="A line for the report, such as the data's origin.")]


@study.command()
def gvfs(
    source: Source,
    out: Out,
    recipe: RecipeName = None,
    seed: Seed = None,
    rounds: Annotated[int | None, typer.Option(min=1, help="Splits for k-NN; default: 20.")] = None,
    remark: Remark = "",
    channel: Channel = None,
    rate_hz: RateHz = None,
    scale: Scale = None,
) -> None:
    """GVFS beside five other filters, with naive Bayes, k-NN and an SVM."""
    chosen = chosen_recipe(recipe)
    examples = examples_in(source, chosen, channel, rate_hz, scale)
    from models.studies.run import study_gvfs

    run = partial(study_gvfs, out=out, seed=seed, rounds=rounds, remark=remark)
    _carry_out(run, examples, chosen, recipe_assumed=recipe is None)


@study.command()
def mic(
    source: Source,
    out: Out,
    recipe: Annotated[
        str | None, typer.Option(help="A recipe's name or file; default: bearing.")
    ] = None,
    seed: Seed = None,
    rounds: Annotated[
        int | None, typer.Option(min=1, help="Splits; default: 10, or 3 for start-ups.")
    ] = None,
    all_frames: Annotated[
        bool, typer.Option("--all-frames", help="Use every frame, not the paper's 150 a class.")
    ] = False,
    remark: Remark = "",
    channel: Channel = None,
    rate_hz: RateHz = None,
    scale: Scale = None,
) -> None:
    """FF-FC-MIC beside variance, RFE and GBDT, with an SVM and k-NN."""
    chosen = chosen_recipe(recipe or "bearing")
    examples = examples_in(source, chosen, channel, rate_hz, scale)
    from models.studies.run import study_mic

    run = partial(study_mic, out=out, seed=seed, rounds=rounds, remark=remark)
    if all_frames:
        run = partial(run, frames_a_class=None)
    _carry_out(run, examples, chosen, recipe_assumed=recipe is None)


def _carry_out(
    run: "Callable[..., Outcome]", examples: "list[Example]", recipe: "Recipe", recipe_assumed: bool
) -> None:
    from config.reasons import StationError, reason

    try:
        with progress_bars() as progress:
            outcome = run(examples, recipe, progress=progress)
    except StationError as failure:
        unusable = sum(cause.code == "unusable_example" for cause in failure.reasons)
        if recipe_assumed and unusable > len(examples) / 2:
            hint = reason("study_recipe_assumed", name=recipe.name)
            raise StationError(*failure.reasons, hint) from failure
        raise
    _show(outcome)


def _show(outcome: "Outcome") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    for note in outcome.notes:
        tell(note)
    first, *others = outcome.summary.header
    table = Table(first, *(Column(name, justify="right") for name in others), box=box.SIMPLE_HEAD)
    for row in outcome.summary.rows:
        table.add_row(*map(str, row))
    Console().print(table)
    print(f"Report: {outcome.report}")
