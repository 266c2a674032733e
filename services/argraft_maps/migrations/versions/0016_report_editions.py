"""What an editor wrote and chose for a map's report."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("maps", sa.Column("summary", sa.Text(), nullable=False, server_default=""))
    op.add_column("maps", sa.Column("edition", sa.JSON(), nullable=False, server_default="{}"))
