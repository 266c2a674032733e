"""Posts gain their votes, and a map may be published."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    for name in ("agrees", "disagrees", "likes"):
        op.add_column("posts", sa.Column(name, sa.BigInteger()))
    op.add_column("connector_posts", sa.Column("likes", sa.BigInteger()))
    op.create_table(
        "publications",
        sa.Column("map_id", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("sites", sa.JSON(), nullable=False),
        sa.Column("authors", sa.Boolean(), nullable=False),
        sa.Column("published_by", sa.Text(), nullable=False),
        sa.Column("published_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("map_id", name="publications_key"),
        sa.ForeignKeyConstraint(["map_id"], ["maps.id"], name="publications_map_id"),
    )
    op.create_index("publications_by_key", "publications", ["key"], unique=True)
