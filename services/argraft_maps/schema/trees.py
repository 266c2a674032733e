"""A map, and its nodes with their history."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Table,
    Text,
    false,
    text,
    true,
)

from argraft_maps.schema.columns import Utc, map_key, metadata, required


def _node_state() -> list[Column[Any]]:
    """The fields of rules.tree.NodeState."""
    return [
        required("text", Text),
        Column("parent_id", Text),
        Column("relation", Text),
        required("citations", JSON),
        required("links", JSON),
        required("position", BigInteger),
        Column("flag", Text),
        required("removed", Boolean),
        Column("merged_into", Text),
        Column("file_wording", Text),
        Column("file_place", Text),
    ]


maps = Table(
    "maps",
    metadata,
    Column("id", Text, primary_key=True),
    required("title", Text),
    required("root_id", Text),
    required("version", BigInteger),
    required("incarnation", Text),
    required("arrivals", BigInteger),
    required("topic", Text),
    required("sensitivity", Double),
    required("mode", Text),
    required("target_precision", Double),
    required("author_cap", BigInteger),
    required("created_at", Utc),
    # Up to here, its events are in map_phrases. The first, its import, can't have copied a post.
    Column("phrases_version", BigInteger, nullable=False, server_default="1"),
    # And so are the next version's nodes up to this id: one import may bring 100,000.
    Column("phrases_node_id", Text, nullable=False, server_default=""),
    Column("author_sides", Boolean, nullable=False, server_default=true()),
    Column("taught", BigInteger, nullable=False, server_default="0"),
    Column("newcomers", BigInteger, nullable=False, server_default="0"),
    Column("open", Boolean, nullable=False, server_default=false()),
    Column("deleting", Boolean, nullable=False, server_default=false()),
    # The editor's own words for the report, and the other fields of api.publishing.Edition.
    Column("summary", Text, nullable=False, server_default=""),
    Column("edition", JSON, nullable=False, server_default="{}"),
    Column("survey", Text),
    Column("survey_place", BigInteger, nullable=False, server_default="0"),
)

nodes = Table(
    "nodes",
    metadata,
    map_key(),
    Column("id", Text, primary_key=True),
    *_node_state(),
    required("version", BigInteger),
    required("first_version", BigInteger),
    Index("nodes_by_version", "map_id", "version"),
    Index(
        "nodes_removed",
        "map_id",
        "merged_into",
        sqlite_where=text("removed = 1"),
        postgresql_where=text("removed"),
    ),
    Index("nodes_by_parent", "map_id", "parent_id"),
)

# A node as each event left it: its history, and what an undo goes back to.
node_revisions = Table(
    "node_revisions",
    metadata,
    map_key(),
    Column("id", Text, primary_key=True),
    Column("version", BigInteger, primary_key=True),
    *_node_state(),
    Index("node_revisions_by_version", "map_id", "version", "id"),
)
