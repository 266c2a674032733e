"""The sample's readings, and the comments that moderators have on their screens."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    tables: dict[str, dict[str, Any]] = {
        "sample_readings": {
            "digest": sa.Text(),
            "offer": sa.JSON(),
            "ticked": sa.JSON(),
            "no_point": sa.Boolean(),
            "matched": sa.JSON(),
            "frame": sa.BigInteger(),
            "version": sa.BigInteger(),
        },
        "sample_holds": {"actor": sa.Text(), "until": sa.DateTime()},
    }
    key = ("map_id", "post_id")
    for table, own in tables.items():
        op.create_table(
            table,
            *(sa.Column(name, sa.Text(), nullable=False) for name in key),
            *(sa.Column(name, kind, nullable=name == "matched") for name, kind in own.items()),
            sa.PrimaryKeyConstraint(*key, name=f"{table}_key"),
            sa.ForeignKeyConstraint(["map_id"], ["maps.id"], name=f"{table}_map_id"),
        )
