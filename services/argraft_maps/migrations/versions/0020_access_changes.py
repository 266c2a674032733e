"""The last change to each user's access, so that a restore need not take it back."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.create_table(
        "access_changes",
        sa.Column("subject", sa.Text(), primary_key=True),
        sa.Column("aspect", sa.Text(), primary_key=True),
        sa.Column("value", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
    )
