"""The tables beside those of the tests, in `schema`: engineers' work, quality and the plant link.

All but `users` and `outbox` are append-only, and the last row about a thing is what holds. Order is
told by numbers, never by times, so setting the clock changes nothing.
"""

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Index, Integer, String, Table
from sqlalchemy.schema import SchemaItem

from station.records.schema import UtcTime, metadata


def _log(name: str, *columns: SchemaItem) -> Table:
    number = Column("number", Integer, primary_key=True)
    return Table(name, metadata, number, Column("at", UtcTime, nullable=False), *columns)


# Engineers' work

users = Table(
    "users",
    metadata,
    Column("name", String, primary_key=True),
    Column("role", String),  # None: may no longer sign in
    Column("password_hash", String, nullable=False),
    Column("recovery_hash", String),
    Column("wrong_tries", Integer, nullable=False),
    Column("last_wrong_at", UtcTime),
)

audit = _log(
    "audit",
    Column("engineer", String, nullable=False),
    Column("topic", String, nullable=False),
    Column("subject", String, nullable=False),
    Column("before", JSON),
    Column("after", JSON),
    Column("reason", String, nullable=False),
)

recipe_versions = _log(
    "recipe_versions",
    Column("engineer", String, nullable=False),
    Column("motor_type", String, nullable=False),
    Column("digest", ForeignKey("recipes.digest"), nullable=False),
    Column("reason", String, nullable=False),
    Column("provisional", Boolean, nullable=False),
)

labels = _log(
    "labels",
    Column("engineer", String, nullable=False),
    Column("test_id", ForeignKey("tests.id"), nullable=False),
    Column("label", String),
    Column("excluded", Boolean, nullable=False),
    Column("change", Integer, nullable=False),  # its audit entry; one change labels many
    Column("undoes", Integer),
    Index("labels_by_test", "test_id", "number"),
    Index("labels_by_change", "change"),
)

candidates = _log(
    "candidates",
    Column("engineer", String, nullable=False),
    Column("motor_type", String, nullable=False),
    Column("model_checksum", ForeignKey("models.checksum"), nullable=False, unique=True),
    Column("summary", JSON, nullable=False),
)

releases = _log(
    "releases",
    Column("engineer", String, nullable=False),
    Column("motor_type", String, nullable=False),
    Column("model_checksum", ForeignKey("models.checksum")),  # None: rolled back to no model
    Column("name", String, nullable=False),
    Column("reason", String, nullable=False),
    Column("provisional", Boolean, nullable=False),
    Column("falls_back_to", ForeignKey("releases.number")),
)

shadows = _log(
    "shadows",
    Column("engineer", String, nullable=False),
    Column("motor_type", String, nullable=False),
    Column("model_checksum", ForeignKey("models.checksum")),  # None: ended
)

shadow_outcomes = Table(
    "shadow_outcomes",
    metadata,
    Column("model_checksum", ForeignKey("models.checksum"), primary_key=True),
    Column("test_id", ForeignKey("tests.id"), primary_key=True),
    Column("verdict", String, nullable=False),
    Column("fault", String),
)


# Quality

holds = _log(
    "holds",
    Column("motor_type", String, nullable=False),
    Column("source", String, nullable=False),
    Column("serial", String, nullable=False),
    Column("held", Boolean, nullable=False),  # False: an engineer cleared it
    Column("after_test", Integer, nullable=False),
    # Of a hold taken over from other stations, these are their names and their tests' ids.
    Column("engineer", String),
    Column("reason", String),
    Index("holds_by_motor", "serial", "motor_type", "source"),
)

stops = _log(
    "stops",
    Column("motor_type", String, nullable=False),
    Column("source", String, nullable=False),
    Column("cause", JSON, nullable=False),
    Column("after_test", Integer, nullable=False),
    Column("doubts_after", Integer),  # passes between this test and `after_test` are in doubt
)

lifted_stops = Table(
    "lifted_stops",
    metadata,
    Column("stop", ForeignKey("stops.number"), primary_key=True),
    Column("at", UtcTime, nullable=False),
    Column("engineer", String, nullable=False),
    Column("reason", String, nullable=False),
)

reference_motors = _log(
    "reference_motors",
    Column("motor_type", String, nullable=False),
    Column("serial", String, nullable=False),
    Column("label", String),  # None: retired
    Column("engineer", String, nullable=False),
)

reference_checks = _log(
    "reference_checks",
    Column("motor_type", String, nullable=False),
    Column("source", String, nullable=False),
    Column("serial", String, nullable=False),
    Column("test", Integer, nullable=False),
    Column("correct", Boolean, nullable=False),
    Index("checks_by_motor", "serial", "motor_type", "source"),
)

gauge_studies = _log(
    "gauge_studies",
    Column("motor_type", String, nullable=False),
    Column("source", String, nullable=False),
    Column("lot", String, nullable=False),  # its tests carry this
    Column("parts", JSON, nullable=False),
    Column("operators", JSON, nullable=False),
    Column("trials", Integer, nullable=False),
)

removed_waveforms = Table(
    "removed_waveforms",
    metadata,
    Column("test_id", ForeignKey("tests.id"), primary_key=True),
    Column("at", UtcTime, nullable=False),
)


# The plant link

# It has one row on a station with a plant, and none otherwise.
outbox = Table(
    "outbox",
    metadata,
    Column("number", Integer, primary_key=True),
    *(Column(name, Integer, nullable=False) for name in ("tests", "waveforms", "holds", "labels")),
    Column("delivery", String),
)

seen_publications = Table(
    "seen_publications",
    metadata,
    Column("id", String, primary_key=True),
    Column("at", UtcTime, nullable=False),
)
