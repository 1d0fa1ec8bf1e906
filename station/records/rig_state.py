"""What is remembered about the rig between launches: locked nests and accepted models."""

from datetime import UTC, datetime

from sqlalchemy import Connection, exists, select

from station.records.database import Database
from station.records.schema import nest_locks, rig_acceptances


def locked_nests(database: Database) -> set[int]:
    query = select(nest_locks.c.nest, nest_locks.c.locked).order_by(nest_locks.c.number)
    with database.reading() as connection:
        latest = {row.nest: row.locked for row in connection.execute(query)}
    return {nest for nest, locked in latest.items() if locked}


def note_lock(database: Database, nest: int, locked: bool) -> None:
    with database.writing() as connection:
        row = {"at": datetime.now(UTC), "nest": nest, "locked": locked}
        connection.execute(nest_locks.insert(), row)


def is_accepted(database: Database, model_checksum: str, rig: str) -> bool:
    columns = rig_acceptances.c
    found = exists().where(columns.model_checksum == model_checksum, columns.rig == rig)
    with database.reading() as connection:
        return bool(connection.scalar(select(found)))


def note_accepted(connection: Connection, model_checksum: str, rig: str, engineer: str) -> None:
    row = {"model_checksum": model_checksum, "rig": rig, "engineer": engineer}
    connection.execute(rig_acceptances.insert(), row | {"at": datetime.now(UTC)})
