"""The second reading's answers, and what they make of voices and points."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def _required(name: str, kind: Any, default: Any = None) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, server_default=default)


def upgrade() -> None:
    key = ("map_id", "suggestion_id", "statement", "reader")
    op.create_table(
        "readings",
        *(_required(name, sa.Text()) for name in (*key, "kind", "source")),
        sa.Column("says", sa.Double()),
        sa.Column("denies", sa.Double()),
        _required("lease", sa.Text()),
        _required("leased_until", sa.DateTime()),
        sa.Column("number", sa.BigInteger()),
        sa.PrimaryKeyConstraint(*key, name="readings_key"),
        sa.ForeignKeyConstraint(["map_id"], ["maps.id"], name="readings_map_id"),
    )
    for column in ("source", "number"):
        op.create_index(f"readings_by_{column}", "readings", ["map_id", column])
    op.create_table(
        "map_readers",
        *(_required(name, sa.Text()) for name in ("map_id", "reader", "thesis")),
        *(_required(name, sa.BigInteger()) for name in ("answers", "teaching")),
        _required("served_at", sa.DateTime()),
        _required("trouble", sa.Text()),
        sa.PrimaryKeyConstraint("map_id", name="map_readers_key"),
        sa.ForeignKeyConstraint(["map_id"], ["maps.id"], name="map_readers_map_id"),
    )

    for added in (
        *(sa.Column(name, sa.Double()) for name in ("read_lean", "says", "node_says")),
        sa.Column("matched_node", sa.Text()),
        *(_required(name, sa.Boolean(), sa.false()) for name in ("matched", "read")),
        *(_required(name, sa.JSON(), "[]") for name in ("unread_nodes", "left_points")),
        _required("answered", sa.BigInteger(), "0"),
    ):
        op.add_column("voices", added)
    op.create_index("voices_by_reading", "voices", ["map_id", "status", "read", "suggestion_id"])
    op.create_index("voices_by_match", "voices", ["map_id", "matched_node"])

    for added in (
        _required("promise", sa.Double(), "0"),
        _required("reading", sa.Text(), "due"),
        sa.Column("statement", sa.Text()),
        _required("chosen_among", sa.BigInteger(), "0"),
        sa.Column("read_to", sa.Double()),
        _required("authors", sa.BigInteger(), "1"),
    ):
        op.add_column("points", added)
    op.create_index("points_by_promise", "points", ["map_id", "promise"])
    op.create_index("points_by_reading", "points", ["map_id", "reading", "promise"])
    # Summed up again, each has its wording's voice matched.
    op.execute("UPDATE points SET promise = rank, due = TRUE")
