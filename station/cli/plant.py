"""`plant`: the link to the plant's database."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from station.cli.desk import User, Why, records, signed_in
from station.cli.options import AsJson, RecipeName
from station.cli.output import print_json, progress_bars

if TYPE_CHECKING:
    from config.settings import Settings
    from station.plant.connection import Plant
    from station.records.database import Database

plant = typer.Typer(name="plant", help="The plant's PostgreSQL database.", no_args_is_help=True)


@contextmanager
def _linked() -> "Iterator[tuple[Path, Settings, Plant, Database]]":
    from config.settings import load_settings, station_home
    from station.plant.connection import Plant
    from station.plant.outbox import keep_outbox

    home = station_home()
    settings = load_settings(home)
    with closing(Plant(home, settings)) as server, records() as database:
        keep_outbox(database, wanted=True)
        yield home, settings, server, database


@plant.command()
def status(as_json: AsJson = False) -> None:
    """Show what waits to be forwarded, and try the server. The first try makes its tables."""
    from station.plant.outbox import waiting_tests, waiting_waveforms

    with _linked() as (_, _, server, database):
        waiting = {"tests": waiting_tests(database), "waveforms": waiting_waveforms(database)}
        if as_json:
            print_json({"address": server.address, "waiting": waiting})
        else:
            print("{tests} tests and {waveforms} waveforms wait here.".format_map(waiting))
        with server.writing():
            typer.echo(f"{server.address} is in reach.", err=as_json)


@plant.command()
def forward() -> None:
    """Send everything that waits, now."""
    from station.plant.delivery import deliver
    from station.plant.outbox import waiting_tests

    with _linked() as (_, settings, server, database), progress_bars() as progress:
        total = waiting_tests(database)
        while deliver(server, database, settings.name):
            progress("Forwarding", max(total - waiting_tests(database), 0), total)
    print("The plant has all of this station's records.")


@plant.command()
def publish(why: Why, recipe: RecipeName = None, user: User = None) -> None:
    """Publish a motor type's recipe and live model. Do it after a release or a rollback."""
    from station.plant import releases

    with _linked() as (home, settings, server, database):
        motor_type, session = recipe or settings.recipe, signed_in(database, user)
        name = releases.publish(session, home, settings, server, motor_type, why)
    print(f"Published {motor_type} with {name or 'no model'}.")


@plant.command()
def fetch() -> None:
    """Take up what the plant has published, now."""
    from config.reasons import StationError
    from station.plant.releases import Follower

    with _linked() as (home, settings, server, database):
        follower = Follower(home, settings, server, database)
        fetched = follower.fetch()
    for each in fetched:
        if not each.refusal:
            print(f"Took up {each.motor_type} with {each.name or 'no model'}.")
    if follower.refusals:
        raise StationError(*follower.refusals)
    if not fetched:
        print("The plant has published nothing new.")
