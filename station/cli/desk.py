"""What the engineers' commands share: the records, a motor type, and signing in."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from station.cli.options import chosen_recipe

if TYPE_CHECKING:
    from config.recipe import Recipe
    from station.admin.accounts import Session
    from station.admin.library import Library
    from station.records.database import Database

PASSWORD_VARIABLE = "MOTOR_STATION_PASSWORD"

User = Annotated[
    str | None,
    typer.Option(
        envvar="MOTOR_STATION_USER",
        help=f"Who signs in. The password is asked for, or taken from {PASSWORD_VARIABLE}.",
    ),
]
Why = Annotated[str, typer.Option("--reason", help="For the audit log.")]
Override = Annotated[
    bool, typer.Option("--override", help="As an administrator, go ahead despite objections.")
]


@dataclass(frozen=True)
class Desk:
    home: Path
    database: "Database"
    recipe: "Recipe"
    library: "Library"


@contextmanager
def records() -> "Iterator[Database]":
    from config.settings import station_home
    from station.records.ownership import opened_records

    with opened_records(station_home()) as database:
        yield database


@contextmanager
def desk_for(recipe: "Recipe | str | None") -> Iterator[Desk]:
    from config.settings import load_settings, station_home
    from station.admin.library import Library

    home = station_home()
    chosen = chosen_recipe(recipe) if recipe is None or isinstance(recipe, str) else recipe
    with records() as database:
        real_daq = load_settings(home).daq.is_real
        yield Desk(home, database, chosen, Library(database, chosen.name, real_daq))


def signed_in(database: "Database", user: str | None) -> "Session":
    from config.reasons import error
    from station.admin import accounts

    if not accounts.accounts(database):
        raise error("no_accounts")
    name = user or typer.prompt("User", err=True)
    password = os.environ.get(PASSWORD_VARIABLE) or typer.prompt(
        "Password", hide_input=True, err=True
    )
    return accounts.sign_in(database, name, password)
