"""Finding a serial whatever its case."""

from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.execute("CREATE INDEX tests_by_spelling ON tests (serial COLLATE NOCASE)")
