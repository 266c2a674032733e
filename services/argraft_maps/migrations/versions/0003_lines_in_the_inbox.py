"""The inbox gains lines, so that maps take turns, and holds Kafka's records too."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("inbox", sa.Column("line", sa.Text()))
    op.add_column("inbox", sa.Column("size", sa.BigInteger()))
    op.add_column("inbox", sa.Column("moved_at", sa.DateTime()))
    op.add_column("inbox", sa.Column("trouble", sa.Text()))
    op.add_column("inbox", sa.Column("origin", sa.Text()))
    op.add_column("inbox", sa.Column("value", sa.LargeBinary()))
    # JSON escapes the quotes of a post's text, so the pattern can match nothing but the field.
    op.get_bind().execute(
        sa.text(
            "UPDATE inbox SET"
            " line = CASE WHEN body LIKE :deletion THEN 'deletions  ' ELSE 'posts  ' END || map_id,"
            " size = coalesce(length(body), (SELECT length(text) FROM posts"
            " WHERE posts.map_id = inbox.map_id AND posts.id = inbox.post_id), 0)"
        ),
        {"deletion": '%"deleted":true%'},
    )
    op.create_index("inbox_by_line", "inbox", ["line", "id", "size"])
