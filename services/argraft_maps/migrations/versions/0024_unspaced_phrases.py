"""Texts with no spaces have phrases too, so every map's are indexed again, in the background."""

from alembic import op

revision = "0024"
down_revision = "0021"


def upgrade() -> None:
    op.execute("DELETE FROM map_phrases")
    op.execute("UPDATE maps SET phrases_version = 0, phrases_node_id = ''")
