"""`doctor`, `accept-rig` and `support`: looking after a station from a terminal."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from station.cli.desk import User, signed_in
from station.cli.options import AsJson, ModelFile, RecipeName
from station.cli.output import EXIT_ERROR, print_json, tell

if TYPE_CHECKING:
    from station.doctor import Check

MARKS = {"ok": ("ok", "green"), "note": ("", None), "bad": ("PROBLEM", "red")}


def doctor(
    click: Annotated[
        bool, typer.Option("--click", help="Power each nest for 0.3 s. Motors will turn.")
    ] = False,
    unlock: Annotated[
        bool, typer.Option("--unlock", help="Unlock repaired nests that draw no current.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Check the settings and the rig. It lists devices and ports, and measures each nest."""
    status = 0
    for check in _checks(click, unlock):
        if as_json:
            print_json({"state": check.state, **check.reason.to_json_with_message()})
        else:
            mark, colour = MARKS[check.state]
            typer.echo(f"{typer.style(f'{mark:<8}', colour)}{check.reason}")
        status = EXIT_ERROR if check.state == "bad" else status
    raise typer.Exit(status)


def _checks(click: bool, unlock: bool) -> "Iterator[Check]":
    from functools import partial

    from config.reasons import StationError, reason
    from config.settings import station_home
    from station import doctor
    from station.cli.session import open_session

    desk = list(doctor.check_desk(station_home()))
    yield from desk
    if any(check.reason.code.startswith("settings_") and check.state == "bad" for check in desk):
        return
    try:
        with open_session() as session:
            station = session.station
            if unlock:
                station.nest_locks.unlock_repaired(station.recipe)
            yield from doctor.check_rig(station)
            for nest in station.rig.nests if click else ():
                if not session.quitting.is_set():
                    cycle = doctor.click_cycle(station, nest)
                    stop = partial(cycle.stop, reason("interrupted"))
                    yield from session.attend(partial(doctor.click, station, cycle), stop)
    except StationError as failure:
        yield from doctor.failed(failure)


def accept_rig(model: ModelFile = None, recipe: RecipeName = None, user: User = None) -> None:
    """Accept a model on this rig. First try known motors on each nest, with `run --reference`."""
    from config.reasons import error, reason
    from station import acceptance
    from station.cli.session import open_session

    with open_session(model, recipe) as session:
        station, rig = session.station, session.station.rig
        if station.active is None:
            raise error("model_missing", recipe=station.recipe.name)
        engineer = signed_in(station.database, user)
        acceptance.accept_rig(engineer, station.active, rig.description, rig.nests)
        print(reason("rig_accepted", model=station.active.name))


def support(file: Annotated[Path, typer.Argument(help="The zip file to write.")]) -> None:
    """Zip the logs, settings and latest tests for support. No password goes in."""
    from config.settings import station_home
    from station.support import write_bundle

    write_bundle(station_home(), file)
    tell(f"Wrote {file}.")
