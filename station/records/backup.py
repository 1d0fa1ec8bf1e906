"""One zip file with the station's database, settings and recipes, and the way back from it."""

import re
import sqlite3
import zlib
from collections.abc import Callable
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from pathlib import Path
from zipfile import ZIP_STORED, BadZipFile, ZipFile

from sqlalchemy import select

from config.reasons import StationError, error
from config.recipe import RECIPES_FOLDER
from config.settings import DATABASE_FILE, SETTINGS_FILE
from config.whole_file import scratch_in, unwritable, writing_whole
from station.admin import audit
from station.admin.accounts import Role, Session, accounts
from station.records.database import Database
from station.records.ownership import owning
from station.records.schema import tests

# All that a backup may hold. The plant's password is not among it.
MEMBER = re.compile(r"station\.db|station\.toml|recipes/[^/\\:]+\.toml")
STATE = (
    f"{DATABASE_FILE}-wal",
    f"{DATABASE_FILE}-shm",
    DATABASE_FILE,
    SETTINGS_FILE,
    RECIPES_FOLDER,
)
NEW_MACHINE = "(new machine)"  # stands for the engineer where there was no account to sign in to


def backup_name() -> str:
    return f"motor-station-{datetime.now():%Y%m%d-%H%M%S}.zip"


def back_up(database: Database, destination: Path) -> Path:
    """To a zip file, or into a folder. Tests go on meanwhile; the copy is of one moment."""
    path = destination if destination.suffix.lower() == ".zip" else destination / backup_name()
    home = database.path.parent
    with writing_whole(path) as partial:
        snapshot = partial.with_name(DATABASE_FILE)
        try:
            with (
                closing(sqlite3.connect(database.path)) as live,
                closing(sqlite3.connect(snapshot)) as copy,
            ):
                live.backup(copy)
            _require_sound(snapshot)
        except sqlite3.Error as cause:
            raise unwritable(path, str(cause)) from cause
        # Waveforms are most of it, and are compressed already.
        with ZipFile(partial, "w", ZIP_STORED, strict_timestamps=False) as archive:
            archive.write(snapshot, DATABASE_FILE)
            for file in (*home.glob(SETTINGS_FILE), *home.glob(f"{RECIPES_FOLDER}/*.toml")):
                archive.write(file, file.relative_to(home).as_posix())
    return path


def restore(
    archive: Path, home: Path, why: str, sign_in: Callable[[Database], Session]
) -> Path | None:
    """Gives the folder that the former state was moved to, if there was any.

    `sign_in` is called only where the station has something to lose.
    """
    try:
        home.mkdir(parents=True, exist_ok=True)
        with owning(home), scratch_in(home) as staged:
            engineer = _authorised(home, why, sign_in)
            _unpack(archive, staged)
            with closing(Database(staged)) as database:
                database.open()
                with database.writing() as connection:
                    audit.note(connection, engineer, "restore", archive.name, None, "restored", why)
            aside = home / f"before-restore-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
            with ExitStack() as undoing:  # half a swap would open as a station with no past
                _move_state(home, aside, undoing)
                _move_state(staged, home, undoing)
                undoing.pop_all()
    except OSError as cause:
        raise error("restore_failed", folder=str(home), detail=str(cause)) from cause
    return aside if aside.exists() else None


def _authorised(home: Path, why: str, sign_in: Callable[[Database], Session]) -> str:
    if not (home / DATABASE_FILE).exists():
        return NEW_MACHINE
    with closing(Database(home)) as database:
        try:
            database.open()
            with database.reading() as connection:
                in_use = connection.scalar(select(tests.c.id).limit(1)) or accounts(database)
        except StationError as failure:
            if failure.reasons[0].code != "records_failed":
                raise
            return NEW_MACHINE  # nobody can sign in to a ruined database
        if not in_use:
            return NEW_MACHINE
        audit.require_reason(why)
        return sign_in(database).require(Role.ADMINISTRATOR)


def _unpack(archive: Path, folder: Path) -> None:
    try:
        with ZipFile(archive) as opened:
            opened.getinfo(DATABASE_FILE)
            opened.extractall(folder, [n for n in opened.namelist() if MEMBER.fullmatch(n)])
        _require_sound(folder / DATABASE_FILE)
    except (BadZipFile, KeyError, EOFError, RuntimeError, zlib.error, sqlite3.Error) as cause:
        raise error("backup_damaged", file=str(archive), detail=str(cause)) from cause


def _require_sound(path: Path) -> None:
    with closing(sqlite3.connect(path)) as connection:
        (found,) = connection.execute("PRAGMA quick_check(1)").fetchone()
        connection.execute("SELECT version_num FROM alembic_version")
    if found != "ok":
        raise sqlite3.DatabaseError(found)


def _move_state(origin: Path, target: Path, undoing: ExitStack) -> None:
    for name in STATE:
        if (origin / name).exists():
            target.mkdir(exist_ok=True)
            (origin / name).rename(target / name)
            undoing.callback((target / name).rename, origin / name)
