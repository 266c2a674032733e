"""A map's question may be open."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("maps", sa.Column("open", sa.Boolean(), nullable=False, server_default=sa.false()))
