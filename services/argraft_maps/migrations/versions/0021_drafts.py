"""Drafts are stored, and a map may have a codebook."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.create_table(
        "drafts",
        sa.Column("map_id", sa.Text(), sa.ForeignKey("maps.id"), primary_key=True),
        sa.Column("number", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.Column("arrivals", sa.BigInteger(), nullable=False),
        sa.Column("nodes", sa.JSON(), nullable=False),
        sa.Column("notes", sa.JSON(), nullable=False),
        sa.Column("action_id", sa.BigInteger()),
    )
    op.create_table(
        "codes",
        sa.Column("map_id", sa.Text(), sa.ForeignKey("maps.id"), primary_key=True),
        sa.Column("node_id", sa.Text(), primary_key=True),
    )
