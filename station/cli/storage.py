"""`storage`, `backup` and `restore`."""

from pathlib import Path
from typing import Annotated

import typer

from station.cli.desk import User, Why, records, signed_in
from station.cli.options import AsJson
from station.cli.output import print_json, tell


def storage(as_json: AsJson = False) -> None:
    """Show the disk space and the days of testing that it leaves."""
    from config.settings import load_settings, station_home
    from station.records.disk import disk_use

    settings = load_settings(station_home()).storage
    with records() as database:
        use = disk_use(database, settings)
    if as_json:
        print_json(vars(use) | {"keep_waveforms_days": settings.keep_waveforms_days})
        return
    print(f"Records: {use.database_mb:,.0f} MB")
    print(f"Free: {use.free_mb:,.0f} MB, of which {use.reserve_mb:,} MB are the reserve")
    print("Days left:", "no recent tests" if use.days_left is None else f"{use.days_left:,.0f}")
    days = settings.keep_waveforms_days
    print("Waveforms of plain passes are kept", f"for {days} days" if days else "for good")


def backup(
    destination: Annotated[Path, typer.Argument(help="A .zip file, or a folder for one.")],
    as_json: AsJson = False,
) -> None:
    """Copy the records, settings and recipes. The station may be running."""
    from station.records.backup import back_up

    with records() as database:
        path = back_up(database, destination)
    if as_json:
        print_json({"file": str(path)})
    else:
        print(path)


def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A backup.")],
    why: Why = "",
    user: User = None,
) -> None:
    """Put a backup in place. Over a station in use, that takes an administrator and a reason."""
    from config.settings import station_home
    from station.records import backup

    aside = backup.restore(file, station_home(), why, lambda database: signed_in(database, user))
    tell(f"Restored {file}.")
    if aside:
        tell(f"What was here before is in {aside}.")
        tell("Tests since the backup are only there: a motor that failed since is not held here.")
