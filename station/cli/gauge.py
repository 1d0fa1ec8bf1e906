"""`gauge`: a repeatability and reproducibility study, one run at a time."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from station.cli.desk import records
from station.cli.options import AsJson, RecipeName, chosen_recipe
from station.cli.output import EXIT_ERROR, print_json, print_result, print_rows, tell
from station.cli.searching import own_source

if TYPE_CHECKING:
    from station.quality.gauge import Study
    from station.records.database import Database

gauge = typer.Typer(name="gauge", help="A gauge R&R study by ANOVA.", no_args_is_help=True)


def _study(database: "Database", motor_type: str, number: int | None = None) -> "Study":
    from config.reasons import error
    from station.quality.gauge import find_study

    if (study := find_study(database, motor_type, own_source(), number)) is None:
        raise error("gauge_missing", recipe=motor_type)
    return study


def _prompt(study: "Study") -> None:
    if remaining := study.remaining:
        step, number = remaining[0], study.steps - len(remaining) + 1
        text = (
            f"Run {number} of {study.steps}: {step.operator} loads {step.part}; then `gauge next`."
        )
    else:
        text = "The study is complete: see `gauge report`."
    tell(text)


@gauge.command()
def begin(
    serial: Annotated[list[str], typer.Option(help="Once for each motor; ten are usual.")],
    operator: Annotated[list[str], typer.Option(help="Once for each; three are usual.")],
    trials: Annotated[int, typer.Option(help="Runs of each motor by each operator.")] = 3,
    recipe: RecipeName = None,
) -> None:
    """Plan a study, and say which motor to load first."""
    from station.quality.gauge import begin_study

    with records() as database:
        _prompt(
            begin_study(database, chosen_recipe(recipe), own_source(), serial, operator, trials)
        )


@gauge.command("next")
def next_run(nest: int = 1, recipe: RecipeName = None, as_json: AsJson = False) -> None:
    """Test the motor that was asked for, and say which is next."""
    from station.cli.session import open_session

    with open_session(None, recipe) as session:
        station = session.station
        job = station.prepare(_study(station.database, station.recipe.name).next_order(nest))
        (result,) = session.attend(job.run, partial(job.stop, "interrupted"))
        print_result(result, as_json)
        _prompt(_study(station.database, station.recipe.name))
    if not result.judgement.measurements:
        raise typer.Exit(EXIT_ERROR)


@gauge.command()
def report(
    study: Annotated[int | None, typer.Option(min=1, help="Default: the latest.")] = None,
    recipe: RecipeName = None,
    as_json: AsJson = False,
) -> None:
    """The station's share of each measurement's spread. --json adds the ANOVA."""
    chosen = chosen_recipe(recipe)
    with records() as database:
        analyses = _study(database, chosen.name, study).analyses()
    rows = []
    for name, analysis in analyses.items():
        tolerance = {"tolerance_share": analysis.tolerance_share(chosen.limits.get(name))}
        if as_json:
            print_json({"measurement": name, **analysis.to_json(), **tolerance})
            continue
        parts = ("gauge", "repeatability", "reproducibility")
        rows.append(
            {"measurement": name, **{f"{p}_share": analysis.study_share(p) for p in parts}}
            | {**tolerance, "categories": analysis.distinct_categories, "rating": analysis.rating}
        )
    if not as_json:
        print_rows(rows, as_json)
