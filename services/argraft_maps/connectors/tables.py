"""The connectors' tables. A change here needs a migration."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, ForeignKey, Index, Table, Text

from argraft_maps.schema import Utc, metadata


def _connector_key() -> Column[str]:
    return Column("connector_id", Text, ForeignKey("connectors.id"), primary_key=True)


connectors = Table(
    "connectors",
    metadata,
    Column("id", Text, primary_key=True),
    Column("setup", JSON, nullable=False),
    # Not hashed, as they are needed to sign and to sign in.
    Column("secret", Text, nullable=False),
    Column("api_key", Text, nullable=False),
    Column("changed_by", Text, nullable=False),
    Column("created_at", Utc, nullable=False),
    Column("cursor", Text, nullable=False),
    Column("closed_categories", JSON, nullable=False),
    Column("lease", Text, nullable=False),
    Column("lease_seconds", Double, nullable=False),
    Column("leased_until", Utc),
    Column("next_run_at", Utc),
    Column("throttled_until", Utc),
    Column("failures", BigInteger, nullable=False),
    Column("handled", BigInteger, nullable=False),
    Column("last_hook_at", Utc),
    Column("last_success_at", Utc),
    Column("last_error", Text, nullable=False),
    Column("last_error_at", Utc),
)

# The fields of rules.Topic.
topics = Table(
    "connector_topics",
    metadata,
    _connector_key(),
    Column("id", Text, primary_key=True),
    Column("category_id", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("event_id", BigInteger, nullable=False),
    Column("hooked_at", Utc),
    Column("changed_at", Utc),
    Column("read_at", Utc),
    Column("tried_at", Utc),
)

# The fields of rules.Followed. It holds no text.
followed_posts = Table(
    "connector_posts",
    metadata,
    _connector_key(),
    Column("id", Text, primary_key=True),
    Column("map_id", Text, primary_key=True),
    Column("topic_id", Text, nullable=False),
    Column("number", Text, nullable=False),
    Column("gone", Boolean, nullable=False),
    Column("digest", Text, nullable=False),
    Column("edited_at", Utc),
    Column("version_at", Utc),
    Column("event_id", BigInteger, nullable=False),
    Column("hooked_at", Utc),
    Column("read_at", Utc),
    Index("connector_posts_by_topic", "connector_id", "topic_id", "number"),
    Index("connector_posts_by_map", "map_id"),
)

# Posts whose webhooks came before their topic's, which alone says where they go.
held_posts = Table(
    "connector_held_posts",
    metadata,
    _connector_key(),
    Column("topic_id", Text, primary_key=True),
    Column("position", BigInteger, primary_key=True),
    Column("post_id", Text, nullable=False),
    Column("sighting", Text, nullable=False),
    Column("at", Utc, nullable=False),
)
