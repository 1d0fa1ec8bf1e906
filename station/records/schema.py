"""The tables. Rows are only ever added; a change to them needs a migration."""

from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    DateTime,
    Dialect,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    TypeDecorator,
    column,
    false,
    table,
    text,
)

metadata = MetaData()


class UtcTime(TypeDecorator[datetime]):
    """SQLite keeps no time zone, so times go in as UTC and come out marked so."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


recipes = Table(
    "recipes",
    metadata,
    Column("digest", String, primary_key=True),
    Column("content", JSON, nullable=False),
)

models = Table(
    "models",
    metadata,
    Column("checksum", String, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

tests = Table(
    "tests",
    metadata,
    Column("number", Integer, primary_key=True),  # this station's order, whatever its clock does
    Column("id", String, nullable=False, unique=True),
    Column("station", String, nullable=False),
    Column("nest", Integer, nullable=False),
    Column("serial", String, nullable=False),
    Column("serial_made_up", Boolean, nullable=False),
    Column("motor_type", String, nullable=False),
    Column("lot", String),
    Column("operator", String),
    Column("purpose", String, nullable=False),
    Column("known_label", String),
    Column("source", String, nullable=False),
    Column("rig", String, nullable=False),
    Column("recipe_digest", ForeignKey("recipes.digest"), nullable=False),
    Column("model_checksum", ForeignKey("models.checksum")),
    Column("demonstration", Boolean, nullable=False),
    Column("software", String, nullable=False),
    Column("started_at", UtcTime, nullable=False),
    Column("attempt", Integer, nullable=False, server_default="1"),
    Index("tests_by_lot", "lot", "source"),
    Index("tests_by_model", "model_checksum", "started_at"),
    Index("tests_by_serial", "serial"),
    Index("tests_by_time", "started_at"),
)
BY_SPELLING = Index("tests_by_spelling", tests.c.serial.collate("NOCASE"))

outcomes = Table(
    "outcomes",
    metadata,
    Column("test_id", ForeignKey("tests.id"), primary_key=True),
    Column("finished_at", UtcTime, nullable=False),
    Column("verdict", String, nullable=False),
    Column("fault", String),
    Column("reasons", JSON, nullable=False),
    Column("origin_s", Float),
    Column("measurements", JSON, nullable=False),
    Column("severity", Float),
    Column("powered", Boolean, nullable=False, server_default=false()),
    Column("held", Boolean, nullable=False, server_default=false()),  # as this test ended
    Column("first_pass", Boolean, nullable=False, server_default=false()),
    Index("outcomes_by_fault", "fault"),
    Index("outcomes_by_verdict", "verdict", sqlite_where=text("verdict != 'PASS'")),
    # Counting then never reads the rows themselves, which the measurements make wide.
    Index("outcomes_in_brief", "test_id", "first_pass", "verdict", "fault", "held"),
)

# The order in which tests finished. No outcome is ever deleted, so a VACUUM cannot renumber these.
finished = table("outcomes", column("rowid", Integer), column("test_id")).alias("finished")

# Saves measuring a waveform again when a test is replayed under a like model.
evidence = Table(
    "evidence",
    metadata,
    Column("test_id", ForeignKey("tests.id"), primary_key=True),
    Column("basis", String, nullable=False),
    Column("features", LargeBinary, nullable=False),  # little-endian doubles
    Column("measurements", LargeBinary, nullable=False),
)

waveforms = Table(
    "waveforms",
    metadata,
    Column("test_id", ForeignKey("tests.id"), primary_key=True),
    Column("rate_hz", Float, nullable=False),
    Column("step_a", Float),
    Column("capture", JSON),
    Column("samples", LargeBinary, nullable=False),
)

nest_locks = Table(
    "nest_locks",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("at", UtcTime, nullable=False),
    Column("nest", Integer, nullable=False),
    Column("locked", Boolean, nullable=False),
)

rig_acceptances = Table(
    "rig_acceptances",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("at", UtcTime, nullable=False),
    Column("model_checksum", ForeignKey("models.checksum"), nullable=False),
    Column("rig", String, nullable=False),
    Column("engineer", String, nullable=False),
)
