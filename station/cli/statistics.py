"""`quality`: yield, faults, capability and drift."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from station.cli.desk import records
from station.cli.options import AsJson, RecipeName, chosen_recipe
from station.cli.output import print_rows, tell
from station.cli.searching import Lot, Since, Until, own_source

if TYPE_CHECKING:
    from config.recipe import Recipe
    from station.quality.scope import Records, Scope
    from station.quality.yields import Yields
    from station.records.database import Database

quality = typer.Typer(
    name="quality", help="Statistics of each motor's first test.", no_args_is_help=True
)

WholePlant = Annotated[bool, typer.Option("--plant", help="From the plant's database.")]
StationName = Annotated[str | None, typer.Option("--station", help="Only this station.")]


@dataclass(frozen=True)
class Question:
    database: "Database"
    records: "Records"
    scope: "Scope"
    recipe: "Recipe"

    def yields(self) -> "Yields":
        from config.settings import load_settings, station_home
        from station.quality.yields import first_pass_yields

        shifts = load_settings(station_home()).shift_starts
        return first_pass_yields(self.records, self.scope, shifts)


@contextmanager
def _asking(
    recipe: str | None,
    lot: str | None,
    since: str | None,
    until: str | None,
    plant: bool,
    station: str | None,
) -> Iterator[Question]:
    from config.settings import load_settings, station_home
    from station.order import checked_text
    from station.quality.scope import Scope
    from station.records.history import local_time

    chosen, source = chosen_recipe(recipe), own_source()
    period = (local_time(since), local_time(until))
    scope = Scope(source, chosen.name, checked_text(station), checked_text(lot), *period)
    if source != "measured":
        tell("These figures are of simulated motors.")
    with records() as database:
        if not plant:
            yield Question(database, database, scope, chosen)
            return
        from station.plant.connection import Plant

        with closing(Plant(home := station_home(), load_settings(home))) as whole:
            yield Question(database, whole, scope, chosen)


@quality.command("yield")
def first_pass_yield(
    by: Literal["shift", "lot", "nest", "station"] = "shift",
    recipe: RecipeName = None,
    lot: Lot = None,
    since: Since = None,
    until: Until = None,
    plant: WholePlant = False,
    station: StationName = None,
    as_json: AsJson = False,
) -> None:
    """First-pass yield. Retests do not change it."""
    with _asking(recipe, lot, since, until, plant, station) as question:
        groups = question.yields().by(by)
    rows = [
        {by: key.isoformat() if as_json and isinstance(key, datetime) else key}
        | {"tested": counts.tested, "passed": counts.passed, "yield": counts.share}
        for key, counts in groups.items()
    ]
    print_rows(rows, as_json)


@quality.command()
def faults(
    recipe: RecipeName = None,
    lot: Lot = None,
    since: Since = None,
    until: Until = None,
    plant: WholePlant = False,
    station: StationName = None,
    as_json: AsJson = False,
) -> None:
    """The Pareto of faults, the commonest first."""
    with _asking(recipe, lot, since, until, plant, station) as question:
        print_rows([vars(count) for count in question.yields().pareto()], as_json)


@quality.command()
def capability(
    recipe: RecipeName = None,
    lot: Lot = None,
    since: Since = None,
    until: Until = None,
    plant: WholePlant = False,
    station: StationName = None,
    as_json: AsJson = False,
) -> None:
    """Cpk and Ppk of each measurement, over the latest motors. --json adds histograms."""
    from station.quality.capability import capabilities, judging_model

    with _asking(recipe, lot, since, until, plant, station) as question:
        chosen, scope = question.recipe, question.scope
        model = judging_model(question.database, chosen, scope.source)
        found = capabilities(question.records, scope, chosen, model)
    rows = []
    for name, each in found.items():
        if len(each.values):
            row: dict[str, Any] = {"measurement": name, "motors": len(each.values)}
            row |= {"mean": each.mean, "sigma": each.sigma, **dict(each.limit)}
            row |= {"learned": each.learned, "cpk": each.cpk, "ppk": each.ppk}
            counts, edges = each.histogram()
            rows.append(row | ({"counts": counts, "edges": edges} if as_json else {}))
    print_rows(rows, as_json)


@quality.command()
def drift(
    recipe: RecipeName = None,
    lot: Lot = None,
    since: Since = None,
    until: Until = None,
    plant: WholePlant = False,
    station: StationName = None,
    as_json: AsJson = False,
) -> None:
    """Each measurement's control chart, and which have drifted."""
    from station.quality.drift import drift_in

    with _asking(recipe, lot, since, until, plant, station) as question:
        found = drift_in(question.records, question.scope)
    rows = [
        {"measurement": name, "now": chart.now, "centre": chart.centre}
        | {"low": chart.low, "high": chart.high, "alarm": chart.alarm is not None}
        for name, chart in found.charts.items()
    ]
    if rows:
        print_rows(rows, as_json)
    for each in found.remarks:
        tell(each)
