"""Posts say who answered and how, and a map may be one of a survey's questions."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.add_column("posts", sa.Column("respondent", sa.Text()))
    op.add_column("posts", sa.Column("stance", sa.Text()))
    op.add_column("posts", sa.Column("attributes", sa.JSON()))
    op.add_column("posts", sa.Column("language", sa.Text()))
    op.add_column("maps", sa.Column("survey", sa.Text()))
    op.add_column("maps", sa.Column("survey_place", sa.BigInteger(), nullable=False, server_default="0"))
