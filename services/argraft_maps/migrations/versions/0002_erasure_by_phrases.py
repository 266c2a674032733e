"""An erasure finds a post's words by their phrases, and a map is deleted in steps."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for table in ("nodes", "node_revisions"):
        op.drop_index(f"{table}_by_words", table)
        op.drop_column(table, "words_of")
    op.add_column("maps", sa.Column("phrases_version", sa.BigInteger(), nullable=False, server_default="1"))
    op.add_column("maps", sa.Column("deleting", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("posts", sa.Column("version_arrived_at", sa.DateTime()))
    op.create_index("posts_by_thread_time", "posts", ["map_id", "thread_id", "created_at", "arrival"])
    op.create_table(
        "map_phrases",
        sa.Column("map_id", sa.Text(), nullable=False),
        sa.Column("phrase", sa.BigInteger(), nullable=False),
        sa.Column("node_id", sa.Text(), nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["map_id"], ["maps.id"], name=op.f("map_phrases_map_id")),
        sa.PrimaryKeyConstraint("map_id", "phrase", "node_id", "version", name=op.f("map_phrases_key")),
    )
    op.create_table(
        "replaced_phrases",
        sa.Column("map_id", sa.Text(), nullable=False),
        sa.Column("post_id", sa.Text(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("written_at", sa.DateTime(), nullable=False),
        sa.Column("hashes", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["map_id"], ["maps.id"], name=op.f("replaced_phrases_map_id")),
        sa.PrimaryKeyConstraint("map_id", "post_id", "number", name=op.f("replaced_phrases_key")),
    )
