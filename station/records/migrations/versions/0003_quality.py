"""Attempts, holds, stops, reference motors, gauge studies and retention."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.schema import SchemaItem

from station.records.migrations.append_only import create_append_only

revision = "0003"
down_revision = "0002"


def _create_log(name: str, *columns: SchemaItem) -> None:
    create_append_only(
        name,
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("motor_type", sa.String, nullable=False),
        *columns,
    )


def _required(name: str, kind: type[sa.String | sa.Integer | sa.Boolean | sa.JSON]) -> SchemaItem:
    return sa.Column(name, kind(), nullable=False)


def upgrade() -> None:
    op.add_column("tests", sa.Column("attempt", sa.Integer, nullable=False, server_default="1"))
    for name in ("powered", "held", "first_pass"):
        op.add_column(
            "outcomes", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
        )
    op.create_index("tests_by_lot", "tests", ["lot", "source"])
    op.create_index("tests_by_model", "tests", ["model_checksum", "started_at"])
    op.create_index("outcomes_by_fault", "outcomes", ["fault"])
    rare = sa.text("verdict != 'PASS'")
    op.create_index("outcomes_by_verdict", "outcomes", ["verdict"], sqlite_where=rare)
    brief = ["test_id", "first_pass", "verdict", "fault", "held"]
    op.create_index("outcomes_in_brief", "outcomes", brief)
    _create_log(
        "holds",
        _required("source", sa.String),
        _required("serial", sa.String),
        _required("held", sa.Boolean),
        _required("after_test", sa.Integer),
        sa.Column("engineer", sa.String),
        sa.Column("reason", sa.String),
    )
    op.create_index("holds_by_motor", "holds", ["serial", "motor_type", "source"])
    _create_log(
        "stops",
        _required("source", sa.String),
        _required("cause", sa.JSON),
        _required("after_test", sa.Integer),
        sa.Column("doubts_after", sa.Integer),
    )
    create_append_only(
        "lifted_stops",
        sa.Column("stop", sa.Integer, sa.ForeignKey("stops.number"), primary_key=True),
        sa.Column("at", sa.DateTime, nullable=False),
        _required("engineer", sa.String),
        _required("reason", sa.String),
    )
    _create_log(
        "reference_motors",
        _required("serial", sa.String),
        sa.Column("label", sa.String),
        _required("engineer", sa.String),
    )
    _create_log(
        "reference_checks",
        _required("source", sa.String),
        _required("serial", sa.String),
        _required("test", sa.Integer),
        _required("correct", sa.Boolean),
    )
    op.create_index("checks_by_motor", "reference_checks", ["serial", "motor_type", "source"])
    _create_log(
        "gauge_studies",
        _required("source", sa.String),
        _required("lot", sa.String),
        _required("parts", sa.JSON),
        _required("operators", sa.JSON),
        _required("trials", sa.Integer),
    )
    _allow_retention()


def _allow_retention() -> None:
    """A waveform can go only once its removal is on record, and never a failed or labelled one."""
    create_append_only(
        "removed_waveforms",
        sa.Column("test_id", sa.String, sa.ForeignKey("tests.id"), primary_key=True),
        sa.Column("at", sa.DateTime, nullable=False),
    )
    for table in ("waveforms", "evidence"):
        op.execute(f"DROP TRIGGER {table}_no_delete")
        op.execute(
            f"CREATE TRIGGER {table}_no_delete BEFORE DELETE ON {table} "
            "WHEN NOT EXISTS (SELECT 1 FROM removed_waveforms WHERE test_id = OLD.test_id) "
            "OR EXISTS (SELECT 1 FROM labels WHERE test_id = OLD.test_id) "
            "OR EXISTS (SELECT 1 FROM outcomes WHERE test_id = OLD.test_id AND verdict != 'PASS') "
            "BEGIN SELECT RAISE(ABORT, 'records are append-only'); END"
        )
