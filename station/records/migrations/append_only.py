"""Tables whose rows the database itself refuses to change."""

from alembic import op
from sqlalchemy.schema import SchemaItem


def create_append_only(table: str, *columns: SchemaItem) -> None:
    op.create_table(table, *columns)
    for change in ("UPDATE", "DELETE"):
        op.execute(
            f"CREATE TRIGGER {table}_no_{change.lower()} BEFORE {change} ON {table} "
            "BEGIN SELECT RAISE(ABORT, 'records are append-only'); END"
        )
