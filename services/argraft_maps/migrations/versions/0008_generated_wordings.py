"""A site's language model may word points."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def _table_by_map(name: str, keys: list[str], *columns: sa.schema.SchemaItem) -> None:
    op.create_table(
        name,
        *(sa.Column(key, sa.Text(), nullable=False) for key in ("map_id", *keys)),
        *columns,
        sa.PrimaryKeyConstraint("map_id", *keys, name=f"{name}_key"),
        sa.ForeignKeyConstraint(["map_id"], ["maps.id"], name=f"{name}_map_id"),
    )


def upgrade() -> None:
    op.create_table(
        "wording_server",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("daily_calls", sa.BigInteger(), nullable=False),
        sa.Column("points", sa.BigInteger(), nullable=False),
        sa.Column("day", sa.Text(), nullable=False),
        sa.Column("calls", sa.BigInteger(), nullable=False),
        sa.Column("trouble", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="wording_server_key"),
    )
    _table_by_map(
        "worded_maps",
        [],
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("served_at", sa.DateTime(), nullable=False),
    )
    _table_by_map(
        "wordings",
        ["key"],
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("suggestion_ids", sa.JSON(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("bearers", sa.JSON(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
    )
    op.create_index("wordings_by_state", "wordings", ["map_id", "state", "at"])
    _table_by_map("wording_voices", ["suggestion_id", "key"])
    op.create_index("wording_voices_by_key", "wording_voices", ["map_id", "key"])
    _table_by_map("generated_nodes", ["node_id"])
