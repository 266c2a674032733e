"""Suggestions become voices, which the upkeep then scores and gathers into points."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def _columns(kind: Any, names: str, nullable: bool = False) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=nullable) for name in names.split()]


def _table(name: str, key: str, *columns: sa.Column[Any], **indexes: str) -> None:
    op.create_table(
        name,
        *_columns(sa.Text(), f"map_id {key}"),
        *columns,
        sa.PrimaryKeyConstraint("map_id", key, name=f"{name}_key"),
        sa.ForeignKeyConstraint(["map_id"], ["maps.id"], name=f"{name}_map_id"),
    )
    for index, names in indexes.items():
        op.create_index(f"{name}_{index}", name, ["map_id", *names.split()])


def upgrade() -> None:
    op.add_column("maps", sa.Column("author_sides", sa.Boolean(), nullable=False, server_default=sa.true()))
    op.add_column("maps", sa.Column("taught", sa.BigInteger(), nullable=False, server_default="0"))
    op.add_column("maps", sa.Column("newcomers", sa.BigInteger(), nullable=False, server_default="0"))
    op.add_column("events", sa.Column("point_id", sa.Text()))
    _table(
        "voices",
        "suggestion_id",
        *_columns(sa.Text(), "post_id speaker status text_key"),
        *_columns(sa.BigInteger(), "version start end scored"),
        *_columns(sa.Double(), "merit worth nearness"),
        *_columns(sa.Boolean(), "likely pinned"),
        *_columns(sa.JSON(), "declined"),
        *_columns(sa.Text(), "answers node_id node_1 node_2 node_3 point_id", nullable=True),
        *_columns(sa.BigInteger(), "lesson_version declined_version", nullable=True),
        *_columns(sa.Double(), "lean pro score_1 score_2 score_3", nullable=True),
        sa.Column("vector", sa.LargeBinary()),
        by_point="point_id status likely nearness speaker",
        by_score="scored",
        by_speaker="speaker version",
        by_post="post_id",
        by_answer="answers",
        by_repeat="node_1 score_1",
        by_lesson="lesson_version",
        by_decline="declined_version",
    )
    _table(
        "points",
        "id",
        *_columns(sa.Double(), "rank pro"),
        *_columns(sa.BigInteger(), "size changes newcomers version scored"),
        *_columns(sa.Boolean(), "due announced"),
        *_columns(sa.JSON(), "wordings repeats"),
        sa.Column("lane", sa.Text()),
        sa.Column("placement", sa.JSON()),
        sa.Column("placed_pro", sa.Double()),
        sa.Column("placed_version", sa.BigInteger()),
        sa.Column("centre", sa.LargeBinary()),
        by_lane="lane rank id",
        by_size="size version",
        by_due="due",
        by_announcement="announced",
        by_score="scored rank",
    )
    # What comes from a suggestion's words is filled in when it is first scored.
    op.execute(
        """
        INSERT INTO voices (
            map_id, suggestion_id, post_id, speaker, answers, status, node_id, lesson_version, version,
            text_key, start, "end", merit, worth, scored, likely, nearness, pinned, declined
        )
        SELECT
            s.map_id, s.id, s.post_id, coalesce('author ' || s.author, 'post ' || s.post_id), p.reply_to,
            s.status, s.node_id,
            CASE WHEN s.node_id IS NOT NULL AND s.decision_version <> coalesce(s.auto_version, 0)
                THEN s.decision_version END,
            s.version, '', 0, 0, 0, 0, -1, false, 0, false, '[]'
        FROM suggestions AS s JOIN posts AS p ON p.map_id = s.map_id AND p.id = s.post_id
        WHERE NOT s.stale AND s.status <> 'withdrawn'
        """
    )
