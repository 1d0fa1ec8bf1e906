"""Sending one batch. The plant ignores a row that it has, so a batch may be sent any time again."""

import logging
import uuid
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, Table, select
from sqlalchemy.dialects.postgresql import insert

from station.plant import layout
from station.plant.batches import Batch, next_batch
from station.plant.connection import Plant, storable
from station.plant.outbox import Marks, marks_in, note_marks
from station.records import schema
from station.records.database import Database

log = logging.getLogger(__name__)

LONGEST_KEY = 200  # letters in an indexed column; PostgreSQL refuses an entry over 2.7 kB


def deliver(plant: Plant, database: Database, station: str, with_waveforms: bool = True) -> bool:
    """Gives whether anything was due, so that more may be."""
    with database.reading() as local:
        sent = marks_in(local)
    with plant.writing() as connection:
        if sent.delivery and _lacking(connection, layout.deliveries, [sent.delivery]):
            log.warning("The plant database is new, or was restored. Everything is sent again.")
            note_marks(database, sent := Marks())
        batch = next_batch(database, sent, with_waveforms)
        if batch.marks == sent:
            return False
        _add_batch(connection, database, batch)
        delivery = {"id": str(uuid.uuid4()), "station": station, "tests": len(batch.tests)}
        add_rows(connection, layout.deliveries, [delivery])
    note_marks(database, replace(batch.marks, delivery=str(delivery["id"])))
    return True


def add_rows(connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]]) -> None:
    """Of each row, the columns that the table has and does not fill by itself."""
    if not rows:
        return
    indexed = {name for index in table.indexes for name in index.columns.keys()}  # noqa: SIM118
    longest = {
        column.name: LONGEST_KEY if column.name in indexed else None
        for column in table.columns
        if column.server_default is None
    }
    values = [
        {
            name: storable(value[:length]) if isinstance(value := row[name], str) else value
            for name, length in longest.items()
        }
        for row in rows
    ]
    connection.execute(insert(table).on_conflict_do_nothing(), values)


def copy_lacking(
    connection: Connection, database: Database, table: Table, keys: Collection[str | None]
) -> None:
    """For large rows, which are worth asking about first."""
    if lacking := _lacking(connection, table, keys):
        own = schema.metadata.tables[table.name]
        (key,) = own.primary_key
        with database.reading() as local:
            # In one order at every station, so that two of them cannot deadlock.
            rows = local.execute(select(own).where(key.in_(lacking)).order_by(key)).mappings()
            found = [dict(row) for row in rows]
        add_rows(connection, table, found)


def _lacking(connection: Connection, table: Table, keys: Collection[str | None]) -> set[str]:
    wanted = set(filter(None, keys))
    (key,) = table.primary_key
    return wanted and wanted - set(connection.scalars(select(key).where(key.in_(wanted))))


def _add_batch(connection: Connection, database: Database, batch: Batch) -> None:
    for table, key in ((layout.recipes, "recipe_digest"), (layout.models, "model_checksum")):
        copy_lacking(connection, database, table, {row[key] for row in batch.tests})
    add_rows(connection, layout.tests, batch.tests)
    add_rows(connection, layout.outcomes, batch.tests)
    add_rows(connection, layout.hold_changes, batch.holds)
    add_rows(connection, layout.labels, batch.labels)
    copy_lacking(connection, database, layout.waveforms, batch.waveform_ids)
