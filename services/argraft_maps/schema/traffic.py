"""What waits to come in or go out."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
)

from argraft_maps.schema.columns import Utc, metadata, required

# The `map_id` of a cursor in the dead letters, which may belong to no map.
NO_MAP = ""

outbox_cursors = Table(
    "outbox_cursors",
    metadata,
    Column("reader", Text, primary_key=True),
    Column("map_id", Text, primary_key=True),
    required("version", BigInteger),
)

inbox = Table(
    "inbox",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    required("map_id", Text),
    required("post_id", Text),
    # Null for a stored post that is to be mined again, whose digest stands in for it. Empty for no post.
    Column("body", Text),
    Column("reprocess_digest", Text),
    required("received_at", Utc),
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
    required("event_id", Text),
    required("digest", Text),
    required("reason", Text),
    required("origin", Text),
    Column("map_id", Text),
    Column("post_id", Text),
    required("at", Utc),
    required("erased", Boolean),
    required("size", BigInteger),
    required("value", LargeBinary),
    Index("dead_letters_by_digest", "digest", unique=True),
    Index("dead_letters_by_event", "event_id", unique=True),
    Index("dead_letters_by_post", "map_id", "post_id"),
)

# Rows to lock for what belongs to no map. Unlike a sequence, they give numbers in the order of commits.
counters = Table("counters", metadata, Column("name", Text, primary_key=True), required("value", BigInteger))
