"""How far the records have been forwarded to the plant, and which of its releases were seen."""

import sqlalchemy as sa
from alembic import op

from station.records.migrations.append_only import create_append_only

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    marks = ("tests", "waveforms", "holds", "labels")
    op.create_table(
        "outbox",
        sa.Column("number", sa.Integer, primary_key=True),
        *(sa.Column(name, sa.Integer, nullable=False) for name in marks),
        sa.Column("delivery", sa.String),
    )
    create_append_only(
        "seen_publications",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("at", sa.DateTime, nullable=False),
    )
