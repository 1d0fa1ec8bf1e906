"""Tests with their outcomes, waveforms, recipes and models; the rig's state."""

import sqlalchemy as sa
from alembic import op

from station.records.migrations.append_only import create_append_only

revision = "0001"
down_revision = None


def upgrade() -> None:
    create_append_only(
        "recipes",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("content", sa.JSON, nullable=False),
    )
    create_append_only(
        "models",
        sa.Column("checksum", sa.String, primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    create_append_only(
        "tests",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("id", sa.String, nullable=False, unique=True),
        sa.Column("station", sa.String, nullable=False),
        sa.Column("nest", sa.Integer, nullable=False),
        sa.Column("serial", sa.String, nullable=False),
        sa.Column("serial_made_up", sa.Boolean, nullable=False),
        sa.Column("motor_type", sa.String, nullable=False),
        sa.Column("lot", sa.String),
        sa.Column("operator", sa.String),
        sa.Column("purpose", sa.String, nullable=False),
        sa.Column("known_label", sa.String),
        sa.Column("source", sa.String, nullable=False),
        sa.Column("rig", sa.String, nullable=False),
        sa.Column("recipe_digest", sa.String, sa.ForeignKey("recipes.digest"), nullable=False),
        sa.Column("model_checksum", sa.String, sa.ForeignKey("models.checksum")),
        sa.Column("demonstration", sa.Boolean, nullable=False),
        sa.Column("software", sa.String, nullable=False),
        sa.Column("started_at", sa.DateTime, nullable=False),
    )
    op.create_index("tests_by_serial", "tests", ["serial"])
    op.create_index("tests_by_time", "tests", ["started_at"])
    create_append_only(
        "outcomes",
        sa.Column("test_id", sa.String, sa.ForeignKey("tests.id"), primary_key=True),
        sa.Column("finished_at", sa.DateTime, nullable=False),
        sa.Column("verdict", sa.String, nullable=False),
        sa.Column("fault", sa.String),
        sa.Column("reasons", sa.JSON, nullable=False),
        sa.Column("origin_s", sa.Float),
        sa.Column("measurements", sa.JSON, nullable=False),
        sa.Column("severity", sa.Float),
    )
    create_append_only(
        "evidence",
        sa.Column("test_id", sa.String, sa.ForeignKey("tests.id"), primary_key=True),
        sa.Column("basis", sa.String, nullable=False),
        sa.Column("features", sa.LargeBinary, nullable=False),
        sa.Column("measurements", sa.LargeBinary, nullable=False),
    )
    create_append_only(
        "waveforms",
        sa.Column("test_id", sa.String, sa.ForeignKey("tests.id"), primary_key=True),
        sa.Column("rate_hz", sa.Float, nullable=False),
        sa.Column("step_a", sa.Float),
        sa.Column("capture", sa.JSON),
        sa.Column("samples", sa.LargeBinary, nullable=False),
    )
    create_append_only(
        "nest_locks",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("nest", sa.Integer, nullable=False),
        sa.Column("locked", sa.Boolean, nullable=False),
    )
    create_append_only(
        "rig_acceptances",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("model_checksum", sa.String, sa.ForeignKey("models.checksum"), nullable=False),
        sa.Column("rig", sa.String, nullable=False),
        sa.Column("engineer", sa.String, nullable=False),
    )
