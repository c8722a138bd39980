"""Keep a table as entries that are appended, and index each device's games by when they ended.

A table's one document becomes its first entry as it stands, unread, so even a damaged one is kept.
The tables are made anew, since SQLite before 3.35 cannot drop a column.
"""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, String, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.drop_index("tables_by_code")
    op.drop_index("keepers_by_device")
    op.rename_table("tables", "old_tables")
    op.rename_table("keepers", "old_keepers")
    _create()
    _copy()
    op.drop_table("old_keepers")
    op.drop_table("old_tables")


def _create() -> None:
    op.create_table(
        "tables",
        Column("id", String, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("status", String, nullable=False),
        Column("code", String),
        Column("updated", Double, nullable=False),
        Column("summary", Text, nullable=False),
    )
    op.create_index("tables_by_code", "tables", ["code"], unique=True)
    op.create_table(
        "entries",
        Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("version", Integer, primary_key=True, autoincrement=False),
        Column("document", Text, nullable=False),
    )
    op.create_table(
        "keepers",
        Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("device", String, primary_key=True),
        Column("lesson", Boolean, nullable=False),
        Column("ended", Double),
    )
    op.create_index("keepers_by_device", "keepers", ["device", "lesson", "ended", "table_id"])


def _copy() -> None:
    op.execute(
        "INSERT INTO tables (id, version, status, code, updated, summary) "
        "SELECT id, version, status, code, updated, summary FROM old_tables"
    )
    op.execute(
        "INSERT INTO entries (table_id, version, document) "
        "SELECT id, version, document FROM old_tables"
    )
    # Whether it is a lesson is the last thing that a summary says.
    op.execute(
        "INSERT INTO keepers (table_id, device, lesson, ended) "
        """SELECT id, device, summary LIKE '%"lesson"_true}', """
        "CASE WHEN status IN ('lobby', 'playing') THEN NULL ELSE updated END "
        "FROM old_keepers JOIN old_tables ON table_id = id"
    )
