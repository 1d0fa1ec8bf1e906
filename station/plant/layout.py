"""The plant's tables. The records keep a station's columns, so one query serves both."""

from datetime import datetime

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Connection,
    Identity,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    func,
    inspect,
    select,
    text,
)
from sqlalchemy.dialects.postgresql import JSONB
from sqlalchemy.schema import SchemaItem

from config.reasons import error
from station.records import logbooks, schema

# A new column in a station's table that is copied here needs a new layout, and steps to reach it.
LAYOUT = 1
LAYOUT_LOCK = 0x4D6F746F72  # an advisory lock, for stations that meet an empty database together

metadata = MetaData()


def _arrival() -> Column[int]:
    return Column("number", BigInteger, Identity(), primary_key=True)


def _required(*names: str) -> list[Column[str]]:
    return [Column(name, String, nullable=False) for name in names]


def _now() -> Column[datetime]:
    by_server = text("(now() AT TIME ZONE 'UTC')")
    return Column("at", schema.UtcTime, nullable=False, server_default=by_server)


def _like(local: Table, *more: SchemaItem, name: str = "", without: tuple[str, ...] = ()) -> Table:
    """A station's own numbers mean nothing here: `number` becomes the order of arrival."""
    columns = [
        _arrival()
        if each.name == "number"
        else Column(
            each.name,
            JSONB if isinstance(each.type, JSON) and local is schema.outcomes else each.type,
            primary_key=each.primary_key,
            nullable=each.nullable,
            unique=each.unique,
        )
        for each in local.columns
        if each.name not in without
    ]
    indexes = [
        Index(index.name, *index.columns.keys())
        for index in local.indexes
        if index is not schema.BY_SPELLING and not set(without) & set(index.columns.keys())
    ]
    return Table(name or local.name, metadata, *columns, *more, *indexes)


def _origin() -> list[Column[str]]:
    return [*_required("station"), Column("id", String, nullable=False, unique=True)]


recipes = _like(schema.recipes)
models = _like(schema.models)
tests = _like(schema.tests)
outcomes = _like(schema.outcomes)
waveforms = _like(schema.waveforms)
labels = _like(logbooks.labels, *_origin(), without=("change", "undoes"))
hold_changes = _like(
    logbooks.holds,
    *_origin(),
    *_required("after_test_id", "placed_by_test_id"),
    Index("holds_by_test", "placed_by_test_id"),
    name="hold_changes",
    without=("after_test",),
)

Index("holds_by_spelling", func.lower(hold_changes.c.serial))

deliveries = Table(
    "deliveries",
    metadata,
    Column("id", String, primary_key=True),
    _now(),
    *_required("station"),
    Column("tests", Integer, nullable=False),
)

publications = Table(
    "publications",
    metadata,
    _arrival(),
    _now(),
    *_origin(),
    *_required("engineer", "reason", "motor_type", "recipe", "recipe_digest", "name"),
    Column("model_checksum", String),  # None: rolled back to no model
    Column("provisional", Boolean, nullable=False),
    Column("simulated", Boolean, nullable=False),
)

layouts = Table("layouts", metadata, Column("layout", Integer, primary_key=True))

# As on a station, a motor's last row is what holds. Holds that stand are numbered after all else,
# so that clearing a motor at one station does not hide its hold at another.
HOLDS_VIEW = """
CREATE VIEW holds AS
SELECT h.number + CASE WHEN h.held AND NOT EXISTS (
           SELECT FROM hold_changes c
           WHERE c.placed_by_test_id = h.placed_by_test_id AND NOT c.held AND c.number > h.number
       ) THEN 1::bigint << 48 ELSE 0 END AS number,
       h.at, h.station, h.motor_type, h.source, h.serial, h.held, h.engineer, h.reason,
       (SELECT t.number FROM tests t WHERE t.id = h.after_test_id) AS after_test
FROM hold_changes h
"""

PRODUCTION_VIEW = """
CREATE VIEW production AS
SELECT id, station, nest, serial, motor_type, lot, operator, attempt,
       started_at AT TIME ZONE 'UTC' AS started_at, verdict, fault, first_pass, measurements,
       held_now, verdict = 'PASS' AND NOT held_now AS cleared
FROM tests t JOIN outcomes ON test_id = id,
LATERAL (SELECT coalesce((
    SELECT h.held FROM holds h
    WHERE (h.serial, h.motor_type, h.source) = (t.serial, t.motor_type, t.source)
    ORDER BY h.number DESC LIMIT 1
), false) AS held_now) AS standing
WHERE purpose = 'production' AND source = 'measured'
"""

REFUSAL = """
CREATE OR REPLACE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql
AS 'BEGIN RAISE EXCEPTION ''records are append-only''; END'
"""


def require_layout(connection: Connection) -> None:
    if not inspect(connection).has_table(layouts.name):
        connection.execute(select(func.pg_advisory_xact_lock(LAYOUT_LOCK)))
        if not inspect(connection).has_table(layouts.name):
            _create(connection)
    found = connection.scalar(select(func.max(layouts.c.layout)))
    if found != LAYOUT:
        raise error("plant_too_new", found=found, known=LAYOUT)


def _create(connection: Connection) -> None:
    if (encoding := connection.scalar(text("SHOW server_encoding"))) != "UTF8":
        raise error("plant_not_unicode", encoding=encoding)
    # Unchecked, so that another program's table of the same name is an error and is left alone.
    metadata.create_all(connection, checkfirst=False)
    for statement in (HOLDS_VIEW, PRODUCTION_VIEW, REFUSAL):
        connection.exec_driver_sql(statement)
    for table in metadata.tables:
        connection.exec_driver_sql(
            f"CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON {table} "
            "EXECUTE FUNCTION refuse_change()"
        )
    connection.execute(layouts.insert(), {"layout": LAYOUT})
