"""Copies of one letter sign its suggestions."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.add_column("posts", sa.Column("campaign", sa.Text()))
    op.create_index("posts_by_campaign", "posts", ["map_id", "campaign", "arrival"])
    for table, key, rest in (
        ("signatures", {"suggestion_id": sa.Text()}, ["speaker"]),
        ("letter_keys", {"key": sa.BigInteger()}, []),
    ):
        op.create_table(
            table,
            sa.Column("map_id", sa.Text(), nullable=False),
            *(sa.Column(name, kind, nullable=False) for name, kind in key.items()),
            *(sa.Column(name, sa.Text(), nullable=False) for name in ("post_id", *rest)),
            sa.PrimaryKeyConstraint("map_id", *key, "post_id", name=f"{table}_key"),
            sa.ForeignKeyConstraint(["map_id"], ["maps.id"], name=f"{table}_map_id"),
        )
        op.create_index(f"{table}_by_post", table, ["map_id", "post_id"])
