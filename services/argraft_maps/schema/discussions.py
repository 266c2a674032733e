"""A map's posts and suggestions, and what was done with them."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    LargeBinary,
    Table,
    Text,
)

from argraft_core.posts import VOTE_FIELDS
from argraft_maps.schema.columns import Clipped, Utc, map_key, metadata, required

posts = Table(
    "posts",
    metadata,
    map_key(),
    Column("id", Text, primary_key=True),
    required("text", Text),
    Column("author", Clipped),
    Column("thread_id", Text),
    Column("reply_to", Text),
    Column("url", Clipped),
    Column("created_at", Utc),
    Column("updated_at", Utc),
    Column("restored_at", Utc),
    required("deleted", Boolean),
    required("markup", Text),
    required("digest", Text),
    Column("version_at", Utc),
    Column("undated_deletion_at", Utc),
    required("outcome", Text),
    required("reason", Text),
    required("left_out", BigInteger),
    required("contributed", Boolean),
    required("arrival", BigInteger),
    required("received_at", Utc),
    Column("version_arrived_at", Utc),
    *(Column(name, BigInteger) for name in VOTE_FIELDS),
    Column("respondent", Text),
    Column("stance", Text),
    Column("attributes", JSON(none_as_null=True)),
    Column("language", Text),
    # The code of the language that it was mined in, given or detected.
    Column("read_in", Text),
    # For a copy of a letter, the post that holds the letter's suggestions. That one names itself.
    Column("campaign", Text),
    Index("posts_by_arrival", "map_id", "arrival"),
    Index("posts_by_campaign", "map_id", "campaign", "arrival"),
    Index("posts_by_outcome", "map_id", "outcome", "arrival"),
    Index("posts_by_thread", "map_id", "thread_id", "arrival"),
    Index("posts_by_thread_time", "map_id", "thread_id", "created_at", "arrival"),
)

# The phrases that each replaced version of a post was its first to have, 8 bytes each.
replaced_phrases = Table(
    "replaced_phrases",
    metadata,
    map_key(),
    Column("post_id", Text, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    required("written_at", Utc),
    required("hashes", LargeBinary),
)

# The `node_id` of a phrase that is in an event itself.
NO_NODE = ""

map_phrases = Table(
    "map_phrases",
    metadata,
    map_key(),
    Column("phrase", BigInteger, primary_key=True),
    Column("node_id", Text, primary_key=True),
    Column("version", BigInteger, primary_key=True),
)

suggestions = Table(
    "suggestions",
    metadata,
    map_key(),
    Column("id", Text, primary_key=True),
    required("post_id", Text),
    required("status", Text),
    required("priority", Double),
    Column("author", Text),
    required("stance", Text),
    required("passage", Text),
    required("fit", Text),
    Column("duplicate_of", Text),
    required("by_hand", Boolean),
    required("stale", Boolean),
    Column("node_id", Text),
    Column("decision_version", BigInteger),
    required("version", BigInteger),
    required("edited_version", BigInteger),
    required("map_version", BigInteger),
    required("created_at", Utc),
    Column("settled_at", Utc),
    required("argument", JSON),
    required("candidates", JSON),
    required("models", JSON),
    required("held", Boolean),
    Column("auto_version", BigInteger),
    Column("auto_at", Utc),
    Index("suggestions_by_priority", "map_id", "status", "priority", "id"),
    Index("suggestions_by_fit", "map_id", "status", "fit", "duplicate_of"),
    Index("suggestions_by_version", "map_id", "version"),
    Index("suggestions_by_age", "map_id", "created_at", "id"),
    Index("suggestions_by_auto", "map_id", "auto_at"),
    Index("suggestions_by_author", "map_id", "author", "status"),
    Index("suggestions_by_post", "map_id", "post_id"),
    Index("suggestions_by_node", "map_id", "node_id"),
)

events = Table(
    "events",
    metadata,
    map_key(),
    Column("version", BigInteger, primary_key=True),
    # Random, as versions are used again after a restore.
    required("id", Text),
    required("action_id", BigInteger),
    required("kind", Text),
    required("actor", Text),
    required("at", Utc),
    required("reason", Text),
    Column("node_id", Text),
    Column("suggestion_id", Text),
    Column("post_id", Text),
    Column("point_id", Text),
    required("undoable", Boolean),
    Column("undoes", BigInteger),
    # Decisions and settings before and after, for an undo. Never a post's words.
    required("transitions", JSON),
    Index("events_by_id", "id", unique=True),
    Index("events_by_action", "map_id", "action_id"),
    Index("events_by_post", "map_id", "post_id"),
    Index("events_by_undone", "map_id", "undoes"),
)

model_switches = Table(
    "model_switches",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    required("name", Text),
    required("previous", Text),
    required("rollback", Boolean),
    required("actor", Text),
    required("at", Utc),
)
