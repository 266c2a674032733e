"""Roles on single maps, identities at a provider, tokens that only send, and retention."""

import hashlib

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("users", sa.Column("issuer", sa.Text()))
    op.add_column("users", sa.Column("subject", sa.Text()))
    op.create_index("users_by_identity", "users", ["issuer", "subject"], unique=True)
    op.add_column("credentials", sa.Column("sends_to", sa.JSON()))
    op.create_table(
        "map_roles",
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("user_key", "map_id", "role")),
        sa.PrimaryKeyConstraint("user_key", "map_id", name="map_roles_key"),
        sa.ForeignKeyConstraint(["user_key"], ["users.key"], name="map_roles_user_key"),
        sa.ForeignKeyConstraint(["map_id"], ["maps.id"], name="map_roles_map_id"),
    )
    # Disabling now ends a user's tokens for good.
    op.execute("DELETE FROM credentials WHERE user_key IN (SELECT key FROM users WHERE disabled)")
    op.create_table(
        "retention",
        sa.Column("map_id", sa.Text(), nullable=False),
        sa.Column("days", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("map_id", name="retention_key"),
        sa.ForeignKeyConstraint(["map_id"], ["maps.id"], name="retention_map_id"),
    )
    _give_speakers_pseudonyms()


def _give_speakers_pseudonyms() -> None:
    connection = op.get_bind()
    named = sa.text("SELECT DISTINCT map_id, speaker FROM voices WHERE speaker LIKE 'author %'")
    rename = sa.text("UPDATE voices SET speaker = :new WHERE map_id = :map_id AND speaker = :old")
    for map_id, speaker in connection.execute(named).all():
        digest = hashlib.sha256(f"{map_id}\0{speaker.removeprefix('author ')}".encode()).hexdigest()
        connection.execute(rename, {"map_id": map_id, "old": speaker, "new": f"author ~{digest[:24]}"})
