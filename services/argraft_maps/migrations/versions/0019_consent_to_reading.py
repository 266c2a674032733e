"""Whether the site's language model reads, and whether a map's admin agreed. Nobody has yet."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    for table in ("wording_server", "worded_maps"):
        op.add_column(table, sa.Column("reads", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column(
        "wording_server", sa.Column("posts_a_call", sa.BigInteger(), nullable=False, server_default="0")
    )
