"""Reaching the plant's database. Only this module ever holds its password."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, create_engine, event, make_url
from sqlalchemy.exc import DBAPIError

from config.reasons import error
from config.settings import PLANT_PASSWORD_FILE, Settings
from station.plant.layout import require_layout

# Defaults, which the address may override. Without them a pulled cable is waited on for hours.
CONNECTION_OPTIONS = {
    "application_name": "motor-station",
    "client_encoding": "UTF8",
    "connect_timeout": "3",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "20000",
}
# A mark moves on once a commit returns, so the commit must be on the server's disk by then.
WRITING = ("SET LOCAL synchronous_commit = on", "SET LOCAL statement_timeout = '60s'")


class Plant:
    """It connects at first use, and again after any loss. The first use ever makes the tables."""

    def __init__(self, home: Path, settings: Settings) -> None:
        if settings.plant.address is None:
            raise error("plant_not_set")
        self.address = settings.plant.address
        self._password_file = home / PLANT_PASSWORD_FILE
        url = make_url(self.address).set(drivername="postgresql+psycopg")
        self._engine = create_engine(
            url.set(query=CONNECTION_OPTIONS | dict(url.query)),
            pool_pre_ping=True,
            hide_parameters=True,
            json_serializer=_strict_json,
        )
        event.listen(self._engine, "do_connect", self._add_password)

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A station's queries of `tests`, `outcomes`, `holds` and `labels` work on it."""
        with self._connected() as connection:
            require_layout(connection)
            connection.commit()
            connection.execution_options(postgresql_readonly=True)
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction."""
        with self._connected() as connection:
            for setting in WRITING:
                connection.exec_driver_sql(setting)
            require_layout(connection)
            yield connection
            connection.commit()

    @contextmanager
    def _connected(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except DBAPIError as cause:
            detail = str(cause.orig).strip().partition("\n")[0].rstrip(".?") + "."
            raise error("plant_failed", address=self.address, detail=detail) from None

    def _add_password(self, _: object, __: object, ___: object, options: dict[str, Any]) -> None:
        """Read anew for each connection, so a changed one needs no restart."""
        try:
            options["password"] = self._password_file.read_text("utf-8-sig").rstrip("\r\n")
        except FileNotFoundError:
            return  # libpq has its own means: PGPASSWORD, a password file, a certificate
        except (OSError, UnicodeError):
            raise error("plant_password_unreadable", file=str(self._password_file)) from None


def _strict_json(content: object) -> str:
    """PostgreSQL refuses NaN and NUL in JSON, and one such record would hold up all after it."""
    text = json.dumps(content)
    if "NaN" in text or "Infinity" in text or "\\u" in text:
        text = json.dumps(_mended(json.loads(text, parse_constant=lambda _: None)))
    return text


def _mended(content: Any) -> Any:
    if isinstance(content, dict):
        return {storable(key): _mended(value) for key, value in content.items()}
    if isinstance(content, list):
        return [_mended(each) for each in content]
    return storable(content) if isinstance(content, str) else content


def storable(text: str) -> str:
    return text.encode(errors="replace").decode().replace("\0", "\N{REPLACEMENT CHARACTER}")
