"""`history`: stored tests."""

from typing import Annotated

import typer

from station.cli import searching
from station.cli.desk import records
from station.cli.options import AsJson
from station.cli.output import print_result, tell


def history(
    serial: searching.Serial = None,
    lot: searching.Lot = None,
    recipe: searching.MotorType = None,
    since: searching.Since = None,
    until: searching.Until = None,
    verdict: searching.OnlyVerdict = None,
    fault: searching.Fault = None,
    held: searching.Held = False,
    last: Annotated[int | None, typer.Option(min=1, help="Only this many of the latest.")] = None,
    as_json: AsJson = False,
) -> None:
    """List stored tests, oldest first."""
    from config.reasons import reason
    from station.quality.standing import standings_of_serial
    from station.records.history import Search, results

    search = searching.search_for(serial, lot, recipe, since, until, verdict, fault, held)
    found = False
    with records() as database:
        for result in results(database, search, last):
            found = True
            print_result(result, as_json)
        standings = standings_of_serial(database, search.serial) if search.serial else []
    if search.serial and not standings:
        tell(reason("never_tested", serial=search.serial))
    elif not found:
        tell("No tests yet." if search == Search() else "No test matches.")
    for standing in standings:
        tell(f"{standing.motor.source.capitalize()}: {standing.summary}")
