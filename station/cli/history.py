"""`history`: stored tests."""

import sys
from typing import Annotated

import typer

from station.cli.common import AsJson, print_result


def history(
    serial: Annotated[str | None, typer.Option(help="Only this motor's tests.")] = None,
    last: Annotated[int | None, typer.Option(min=1, help="Only this many of the latest.")] = None,
    as_json: AsJson = False,
) -> None:
    """List stored tests, oldest first."""
    from config.settings import station_home
    from drivers.barcodes import serial_from_scan
    from station.records.history import Search, results
    from station.records.ownership import opened_records

    search = Search(serial=None if serial is None else serial_from_scan(serial))
    found = False
    with opened_records(station_home()) as database:
        for result in results(database, search, last):
            found = True
            print_result(result, as_json)
    if not found:
        print(f"{search.serial} was never tested." if serial else "No tests yet.", file=sys.stderr)
