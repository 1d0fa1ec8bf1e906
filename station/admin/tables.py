"""The engineers' tables. All but `users` are append-only, and their last row is what holds."""

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Index, Integer, String, Table
from sqlalchemy.schema import SchemaItem

from station.records.schema import UtcTime, metadata


def _log(name: str, *columns: SchemaItem) -> Table:
    return Table(
        name,
        metadata,
        Column("number", Integer, primary_key=True),
        Column("at", UtcTime, nullable=False),
        Column("engineer", String, nullable=False),
        *columns,
    )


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
    Column("topic", String, nullable=False),
    Column("subject", String, nullable=False),
    Column("before", JSON),
    Column("after", JSON),
    Column("reason", String, nullable=False),
)

recipe_versions = _log(
    "recipe_versions",
    Column("motor_type", String, nullable=False),
    Column("digest", ForeignKey("recipes.digest"), nullable=False),
    Column("reason", String, nullable=False),
    Column("provisional", Boolean, nullable=False),
)

labels = _log(
    "labels",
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
    Column("motor_type", String, nullable=False),
    Column("model_checksum", ForeignKey("models.checksum"), nullable=False, unique=True),
    Column("summary", JSON, nullable=False),
)

releases = _log(
    "releases",
    Column("motor_type", String, nullable=False),
    Column("model_checksum", ForeignKey("models.checksum")),  # None: rolled back to no model
    Column("name", String, nullable=False),
    Column("reason", String, nullable=False),
    Column("provisional", Boolean, nullable=False),
    Column("falls_back_to", ForeignKey("releases.number")),
)

shadows = _log(
    "shadows",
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
