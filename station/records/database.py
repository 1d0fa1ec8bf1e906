"""Opening the database: durable commits, and migrations up to this release."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, text
from sqlalchemy.exc import DBAPIError

from config.reasons import error
from config.settings import DATABASE_FILE

MIGRATIONS = Path(__file__).parent / "migrations"
BUSY_WAIT_S = 5


def revisions() -> list[str]:
    return sorted(path.name[:4] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


class Database:
    def __init__(self, home: Path) -> None:
        self.path = home / DATABASE_FILE
        url = URL.create("sqlite", database=str(self.path))
        self._engine: Engine = create_engine(url, connect_args={"timeout": BUSY_WAIT_S})
        event.listen(self._engine, "connect", _configure)

    def open(self) -> None:
        """One from a newer release is refused before anything is written to it."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as cause:
            raise error("records_failed", file=str(self.path), detail=cause.strerror) from cause
        with self.reading() as connection:
            found = _revision(connection)
            if found is not None and found not in revisions():
                raise error("records_too_new", file=str(self.path), found=found)
        if found != revisions()[-1]:
            self._migrate()

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except DBAPIError as cause:
            raise error("records_failed", file=str(self.path), detail=str(cause.orig)) from cause

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, on the disk when the block ends."""
        with self.reading() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()

    def _migrate(self) -> None:
        from alembic import command  # slow to import, and needed only once a release
        from alembic.config import Config

        with self.reading() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        with self.writing() as connection:
            settings = Config(attributes={"connection": connection})
            settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(settings, "head")


def _configure(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # we begin transactions, so that they cover migrations too
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.scalar(text("SELECT version_num FROM alembic_version"))
