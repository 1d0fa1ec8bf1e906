"""`hold`, `stops` and `reference`: what keeps a motor or the station back."""

from typing import Annotated

import typer

from config.wording import local_minute
from station.cli.desk import User, Why, records, signed_in
from station.cli.options import AsJson, RecipeName, chosen_recipe
from station.cli.output import print_json, print_result, tell
from station.cli.searching import own_source

hold = typer.Typer(name="hold", help="Motors that are held after a failure.", no_args_is_help=True)
stops = typer.Typer(name="stops", help="Stops and lock-outs of the station.", no_args_is_help=True)
reference = typer.Typer(
    name="reference", help="Known good and bad motors that check it.", no_args_is_help=True
)


@hold.command("list")
def list_held(as_json: AsJson = False) -> None:
    """List the tests of every motor that is held."""
    from station.records.history import Search, results

    found = False
    with records() as database:
        for result in results(database, Search(source=own_source(), held=True)):
            found = True
            print_result(result, as_json)
    if not found:
        tell("No motor is held.")


@hold.command()
def clear(serial: str, why: Why, recipe: RecipeName = None, user: User = None) -> None:
    """End a motor's hold, and allow it its attempts again."""
    from drivers.barcodes import serial_from_scan
    from station.quality.retests import clear_motor
    from station.quality.standing import standings_of_serial
    from station.records.motors import Motor

    motor = Motor(serial_from_scan(serial), chosen_recipe(recipe).name, own_source())
    with records() as database:
        clear_motor(signed_in(database, user), motor, why)
        for standing in standings_of_serial(database, motor.serial):
            if standing.motor == motor:
                tell(standing.summary)


@stops.command("list")
def list_stops(as_json: AsJson = False) -> None:
    """List all stops, those that were lifted too."""
    from station.quality.stops import all_stops

    with records() as database, database.reading() as connection:
        found = all_stops(connection, own_source())
    for stop in found:
        if as_json:
            about = {"number": stop.number, "time": stop.at.isoformat(), "lifted": stop.lifted}
            print_json(about | {"cause": stop.cause.to_json_with_message()})
        else:
            state, at = "lifted" if stop.lifted else "IN FORCE", local_minute(stop.at)
            print(f"{stop.number:<4}{at}  {state:<10}{stop.cause.describe().what}")
    if not found:
        tell("There has been no stop.")


@stops.command()
def motors(
    number: Annotated[int, typer.Argument(help="The stop's, from `stops list`.")],
    as_json: AsJson = False,
) -> None:
    """List the motors that a failed reference check puts in doubt."""
    from config.reasons import error
    from station.quality.stops import all_stops
    from station.records.history import results

    with records() as database:
        with database.reading() as connection:
            searches = {s.number: s.passes_in_doubt for s in all_stops(connection, own_source())}
        if (search := searches.get(number)) is None:
            raise error("stop_lists_no_motors", number=number)
        for result in results(database, search):
            print_result(result, as_json)


@stops.command()
def lift(why: Why, user: User = None) -> None:
    """Let production go on. After a failed check, the reference motors are due first."""
    from station.quality.stops import lift_stops

    with records() as database:
        lift_stops(signed_in(database, user), own_source(), why)
    tell("Lifted.")


@reference.command("list")
def list_references(recipe: RecipeName = None, as_json: AsJson = False) -> None:
    """List the reference motors. To check one, test it like any other."""
    from station.quality.references import schedule

    with records() as database, database.reading() as connection:
        found = schedule(connection, chosen_recipe(recipe), own_source())
    for motor in found:
        at = motor.checked_at
        if as_json:
            print_json(vars(motor) | {"checked_at": at and at.isoformat()})
        else:
            checked = f"checked {local_minute(at)}" if at else "never checked"
            print(f"{motor.serial}  {motor.label}  {checked}{'  DUE' * motor.due}")
    if not found:
        tell("There are no reference motors.")


@reference.command()
def add(
    serial: str,
    label: Annotated[str, typer.Argument(help="healthy, or its fault.")],
    why: Why,
    recipe: RecipeName = None,
    user: User = None,
) -> None:
    """Make a motor a reference motor."""
    from config.recording import GOOD_LABEL
    from drivers.labels import Labels
    from station.quality.references import set_reference

    chosen = chosen_recipe(recipe)
    with records() as database:
        set_reference(signed_in(database, user), chosen, serial, label, why)
    # A mistyped `healthy` is a fault like any other, so say how it was understood.
    good = Labels(chosen.files.good_labels).normalised(label) == GOOD_LABEL
    tell(f"{serial} is a reference motor that must {'pass' if good else 'fail'}.")


@reference.command()
def retire(serial: str, why: Why, recipe: RecipeName = None, user: User = None) -> None:
    """Stop using a motor as a reference."""
    from station.quality.references import set_reference

    with records() as database:
        set_reference(signed_in(database, user), chosen_recipe(recipe), serial, None, why)
    tell(f"{serial} is no longer a reference motor.")
