"""Posts and voices have a language and vectors an encoder, and what was skipped for its language is read."""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0025"
down_revision = "0024"


def upgrade() -> None:
    op.add_column("posts", sa.Column("read_in", sa.Text()))
    op.add_column("voices", sa.Column("language", sa.Text(), nullable=False, server_default="en"))
    op.add_column("voices", sa.Column("encoder", sa.Text()))
    op.execute("UPDATE voices SET encoder = 'all-MiniLM-L6-v2-1110a24-none' WHERE vector IS NOT NULL")
    op.create_index("voices_by_encoder", "voices", ["map_id", "encoder"])
    # In the line of those that are set aside, so that new posts pass them.
    queued = sa.text(
        """
        INSERT INTO inbox (map_id, post_id, reprocess_digest, received_at, line, size)
        SELECT map_id, id, digest, :now, 'aside  ' || map_id, length(text) FROM posts
        WHERE outcome = 'skipped' AND reason LIKE 'it isn''t English%' AND text <> '' AND NOT EXISTS (
            SELECT 1 FROM inbox WHERE inbox.map_id = posts.map_id AND post_id = posts.id AND body IS NULL
        )
        ORDER BY map_id, arrival
        """
    )
    op.execute(queued.bindparams(sa.bindparam("now", datetime.now(UTC).replace(tzinfo=None), sa.DateTime())))
