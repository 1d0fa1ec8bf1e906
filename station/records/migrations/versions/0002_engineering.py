"""Users, the audit log, recipe versions, labels, candidates, releases and shadows."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.schema import SchemaItem

from station.records.migrations.append_only import create_append_only

revision = "0002"
down_revision = "0001"


def _create_log(name: str, *columns: SchemaItem) -> None:
    create_append_only(
        name,
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("engineer", sa.String, nullable=False),
        *columns,
    )


def _text(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.String, nullable=False)


def upgrade() -> None:
    op.create_table(
        "users",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("role", sa.String),
        _text("password_hash"),
        sa.Column("recovery_hash", sa.String),
        sa.Column("wrong_tries", sa.Integer, nullable=False),
        sa.Column("last_wrong_at", sa.DateTime),
    )
    _create_log(
        "audit",
        _text("topic"),
        _text("subject"),
        sa.Column("before", sa.JSON),
        sa.Column("after", sa.JSON),
        _text("reason"),
    )
    _create_log(
        "recipe_versions",
        _text("motor_type"),
        sa.Column("digest", sa.String, sa.ForeignKey("recipes.digest"), nullable=False),
        _text("reason"),
        sa.Column("provisional", sa.Boolean, nullable=False),
    )
    _create_log(
        "labels",
        sa.Column("test_id", sa.String, sa.ForeignKey("tests.id"), nullable=False),
        sa.Column("label", sa.String),
        sa.Column("excluded", sa.Boolean, nullable=False),
        sa.Column("change", sa.Integer, nullable=False),
        sa.Column("undoes", sa.Integer),
    )
    op.create_index("labels_by_test", "labels", ["test_id", "number"])
    op.create_index("labels_by_change", "labels", ["change"])
    _create_log(
        "candidates",
        _text("motor_type"),
        sa.Column(
            "model_checksum",
            sa.String,
            sa.ForeignKey("models.checksum"),
            nullable=False,
            unique=True,
        ),
        sa.Column("summary", sa.JSON, nullable=False),
    )
    _create_log(
        "releases",
        _text("motor_type"),
        sa.Column("model_checksum", sa.String, sa.ForeignKey("models.checksum")),
        _text("name"),
        _text("reason"),
        sa.Column("provisional", sa.Boolean, nullable=False),
        sa.Column("falls_back_to", sa.Integer, sa.ForeignKey("releases.number")),
    )
    _create_log(
        "shadows",
        _text("motor_type"),
        sa.Column("model_checksum", sa.String, sa.ForeignKey("models.checksum")),
    )
    create_append_only(
        "shadow_outcomes",
        sa.Column("model_checksum", sa.String, sa.ForeignKey("models.checksum"), primary_key=True),
        sa.Column("test_id", sa.String, sa.ForeignKey("tests.id"), primary_key=True),
        _text("verdict"),
        sa.Column("fault", sa.String),
    )
