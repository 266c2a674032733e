"""The tables. A change here needs a migration, and a test compares the two."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    DateTime,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    false,
    func,
    text,
)

from argraft_core.limits import LONGEST_FIELD


class Utc(TypeDecorator[datetime]):
    """Stored without a zone, so that neither database applies its own."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Clipped(TypeDecorator[str]):
    """The first release stored it at any length. Only a backup reads past the longest limit."""

    impl = Text
    cache_ok = True

    def column_expression(self, column: ColumnElement[str]) -> ColumnElement[str]:
        return func.substr(column, 1, LONGEST_FIELD, type_=Text)


metadata = MetaData(naming_convention={"pk": "%(table_name)s_key", "fk": "%(table_name)s_%(column_0_name)s"})


def _required(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _map_key() -> Column[str]:
    return Column("map_id", Text, ForeignKey("maps.id"), primary_key=True)


def _connector_key() -> Column[str]:
    return Column("connector_id", Text, ForeignKey("connectors.id"), primary_key=True)


def _node_state() -> list[Column[Any]]:
    """The fields of rules.tree.NodeState."""
    return [
        _required("text", Text),
        Column("parent_id", Text),
        Column("relation", Text),
        _required("citations", JSON),
        _required("links", JSON),
        _required("position", BigInteger),
        Column("flag", Text),
        _required("removed", Boolean),
        Column("merged_into", Text),
        Column("file_wording", Text),
        Column("file_place", Text),
    ]


maps = Table(
    "maps",
    metadata,
    Column("id", Text, primary_key=True),
    _required("title", Text),
    _required("root_id", Text),
    _required("version", BigInteger),
    _required("incarnation", Text),
    _required("arrivals", BigInteger),
    _required("reranked_version", BigInteger),
    _required("topic", Text),
    _required("sensitivity", Double),
    _required("mode", Text),
    _required("target_precision", Double),
    _required("author_cap", BigInteger),
    _required("created_at", Utc),
    # Up to here, its events are in map_phrases. The first, its import, can't have copied a post.
    Column("phrases_version", BigInteger, nullable=False, server_default="1"),
    Column("deleting", Boolean, nullable=False, server_default=false()),
)

nodes = Table(
    "nodes",
    metadata,
    _map_key(),
    Column("id", Text, primary_key=True),
    *_node_state(),
    _required("version", BigInteger),
    _required("first_version", BigInteger),
    Index("nodes_by_version", "map_id", "version"),
    Index("nodes_by_parent", "map_id", "parent_id"),
)

# A node as each event left it: its history, and what an undo goes back to.
node_revisions = Table(
    "node_revisions",
    metadata,
    _map_key(),
    Column("id", Text, primary_key=True),
    Column("version", BigInteger, primary_key=True),
    *_node_state(),
    Index("node_revisions_by_version", "map_id", "version"),
)

posts = Table(
    "posts",
    metadata,
    _map_key(),
    Column("id", Text, primary_key=True),
    _required("text", Text),
    Column("author", Clipped),
    Column("thread_id", Text),
    Column("reply_to", Text),
    Column("url", Clipped),
    Column("created_at", Utc),
    Column("updated_at", Utc),
    Column("restored_at", Utc),
    _required("deleted", Boolean),
    _required("markup", Text),
    _required("digest", Text),
    Column("version_at", Utc),
    Column("undated_deletion_at", Utc),
    _required("outcome", Text),
    _required("reason", Text),
    _required("left_out", BigInteger),
    _required("contributed", Boolean),
    _required("arrival", BigInteger),
    _required("received_at", Utc),
    Column("version_arrived_at", Utc),
    Index("posts_by_arrival", "map_id", "arrival"),
    Index("posts_by_outcome", "map_id", "outcome", "arrival"),
    Index("posts_by_thread", "map_id", "thread_id", "arrival"),
    Index("posts_by_thread_time", "map_id", "thread_id", "created_at", "arrival"),
)

# The phrases that each replaced version of a post was its first to have, 8 bytes each.
replaced_phrases = Table(
    "replaced_phrases",
    metadata,
    _map_key(),
    Column("post_id", Text, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    _required("written_at", Utc),
    _required("hashes", LargeBinary),
)

# The `node_id` of a phrase that is in an event itself.
NO_NODE = ""

map_phrases = Table(
    "map_phrases",
    metadata,
    _map_key(),
    Column("phrase", BigInteger, primary_key=True),
    Column("node_id", Text, primary_key=True),
    Column("version", BigInteger, primary_key=True),
)

suggestions = Table(
    "suggestions",
    metadata,
    _map_key(),
    Column("id", Text, primary_key=True),
    _required("post_id", Text),
    _required("status", Text),
    _required("lane", Text),
    _required("priority", Double),
    Column("author", Text),
    _required("stance", Text),
    _required("passage", Text),
    _required("fit", Text),
    Column("duplicate_of", Text),
    _required("by_hand", Boolean),
    _required("stale", Boolean),
    Column("node_id", Text),
    Column("decision_version", BigInteger),
    _required("version", BigInteger),
    _required("map_version", BigInteger),
    _required("created_at", Utc),
    Column("settled_at", Utc),
    _required("argument", JSON),
    _required("candidates", JSON),
    _required("models", JSON),
    Column("leader_id", Text),
    Column("grouped_version", BigInteger),
    _required("held", Boolean),
    Column("auto_version", BigInteger),
    Column("auto_at", Utc),
    # What could be done with it automatically, by which models, and its ticket for the random sample.
    Column("proposed_kind", Text),
    Column("proposed_node_id", Text),
    Column("proposed_relation", Text),
    Column("proposed_score", Double),
    _required("models_key", Text),
    _required("lot", Double),
    Index("suggestions_by_priority", "map_id", "status", "priority", "id"),
    Index("suggestions_by_lane", "map_id", "status", "lane", "priority", "id", "stance", "leader_id"),
    # Followers only: most rows have no leader, and SQLite would read them all through this for each page.
    Index(
        "suggestions_by_group",
        "map_id",
        "leader_id",
        sqlite_where=text("leader_id IS NOT NULL"),
        postgresql_where=text("leader_id IS NOT NULL"),
    ),
    Index("suggestions_by_grouping", "map_id", "status", "grouped_version", "created_at"),
    Index("suggestions_by_version", "map_id", "version"),
    Index("suggestions_by_age", "map_id", "created_at", "id"),
    Index("suggestions_by_auto", "map_id", "auto_at"),
    Index("suggestions_by_author", "map_id", "author", "status"),
    Index("suggestions_by_post", "map_id", "post_id"),
    Index("suggestions_by_node", "map_id", "node_id"),
    Index("suggestions_by_duplicate", "map_id", "duplicate_of"),
)

events = Table(
    "events",
    metadata,
    _map_key(),
    Column("version", BigInteger, primary_key=True),
    # Random, as versions are used again after a restore.
    _required("id", Text),
    _required("action_id", BigInteger),
    _required("kind", Text),
    _required("actor", Text),
    _required("at", Utc),
    _required("reason", Text),
    Column("node_id", Text),
    Column("suggestion_id", Text),
    Column("post_id", Text),
    _required("undoable", Boolean),
    Column("undoes", BigInteger),
    # Decisions and settings before and after, for an undo. Never a post's words.
    _required("transitions", JSON),
    Index("events_by_id", "id", unique=True),
    Index("events_by_action", "map_id", "action_id"),
    Index("events_by_post", "map_id", "post_id"),
    Index("events_by_undone", "map_id", "undoes"),
)

# The fields of rules.automatic.Run.
auto_runs = Table(
    "auto_runs",
    metadata,
    _map_key(),
    Column("kind", Text, primary_key=True),
    _required("models_key", Text),
    _required("target", Double),
    _required("since_version", BigInteger),
    Column("threshold", Double),
    Column("ended_by", Text),
)

model_switches = Table(
    "model_switches",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    _required("name", Text),
    _required("previous", Text),
    _required("rollback", Boolean),
    _required("actor", Text),
    _required("at", Utc),
)

# The `map_id` of a cursor in the dead letters, which may belong to no map.
NO_MAP = ""

outbox_cursors = Table(
    "outbox_cursors",
    metadata,
    Column("reader", Text, primary_key=True),
    Column("map_id", Text, primary_key=True),
    _required("version", BigInteger),
)

inbox = Table(
    "inbox",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    _required("map_id", Text),
    _required("post_id", Text),
    # Null for a stored post that is to be mined again, whose digest stands in for it. Empty for no post.
    Column("body", Text),
    Column("reprocess_digest", Text),
    _required("received_at", Utc),
    # The fields of api.intake.Line, as store.lines names them.
    Column("line", Text),
    # About how many bytes reading it gives.
    Column("size", BigInteger),
    # A line's first entry keeps when the line last moved, and why it doesn't.
    Column("moved_at", Utc),
    Column("trouble", Text),
    # Of a record from Kafka, for its dead letter.
    Column("origin", Text),
    Column("value", LargeBinary),
    Index("inbox_by_post", "map_id", "post_id"),
    Index("inbox_by_line", "line", "id", "size"),
    # A batch that is recorded twice must not finish a newer entry with the same id.
    sqlite_autoincrement=True,
)

dead_letters = Table(
    "dead_letters",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    _required("event_id", Text),
    _required("digest", Text),
    _required("reason", Text),
    _required("origin", Text),
    Column("map_id", Text),
    Column("post_id", Text),
    _required("at", Utc),
    _required("erased", Boolean),
    _required("size", BigInteger),
    _required("value", LargeBinary),
    Index("dead_letters_by_digest", "digest", unique=True),
    Index("dead_letters_by_event", "event_id", unique=True),
    Index("dead_letters_by_post", "map_id", "post_id"),
)

# Rows to lock for what belongs to no map. Unlike a sequence, they give numbers in the order of commits.
counters = Table("counters", metadata, Column("name", Text, primary_key=True), _required("value", BigInteger))

users = Table(
    "users",
    metadata,
    Column("key", Text, primary_key=True),
    _required("name", Text),
    _required("role", Text),
    Column("password_hash", Text),
    _required("disabled", Boolean),
    _required("created_at", Utc),
)

credentials = Table(
    "credentials",
    metadata,
    Column("id", Text, primary_key=True),
    _required("kind", Text),
    _required("secret_hash", Text),
    Column("user_key", Text, ForeignKey("users.key"), nullable=False),
    _required("label", Text),
    _required("created_at", Utc),
    Column("expires_at", Utc),
    Index("credentials_by_secret", "secret_hash", unique=True),
)

sign_in_attempts = Table(
    "sign_in_attempts",
    metadata,
    Column("id", Text, primary_key=True),
    _required("name_hash", Text),
    _required("address", Text),
    _required("at", Utc),
)

connectors = Table(
    "connectors",
    metadata,
    Column("id", Text, primary_key=True),
    _required("setup", JSON),
    # Neither can be hashed: one is the key of an HMAC, and the other is sent to the forum.
    _required("secret", Text),
    _required("api_key", Text),
    _required("changed_by", Text),
    _required("created_at", Utc),
    _required("cursor", Text),
    _required("closed_categories", JSON),
    _required("lease", Text),
    _required("lease_seconds", Double),
    Column("leased_until", Utc),
    Column("next_run_at", Utc),
    Column("throttled_until", Utc),
    _required("failures", BigInteger),
    _required("handled", BigInteger),
    Column("last_hook_at", Utc),
    Column("last_success_at", Utc),
    _required("last_error", Text),
    Column("last_error_at", Utc),
)

# The fields of connectors.rules.Topic.
topics = Table(
    "connector_topics",
    metadata,
    _connector_key(),
    Column("id", Text, primary_key=True),
    _required("category_id", Text),
    _required("state", Text),
    _required("event_id", BigInteger),
    Column("hooked_at", Utc),
    Column("changed_at", Utc),
    Column("read_at", Utc),
    Column("tried_at", Utc),
)

# The fields of connectors.rules.Followed. It holds no text.
followed_posts = Table(
    "connector_posts",
    metadata,
    _connector_key(),
    Column("id", Text, primary_key=True),
    Column("map_id", Text, primary_key=True),
    _required("topic_id", Text),
    _required("number", Text),
    _required("gone", Boolean),
    _required("digest", Text),
    Column("edited_at", Utc),
    Column("version_at", Utc),
    _required("event_id", BigInteger),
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
    _required("post_id", Text),
    _required("sighting", Text),
    _required("at", Utc),
)
