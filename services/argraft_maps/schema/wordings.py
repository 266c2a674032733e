"""What the site's language model is asked, and what it answered."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Index, Table, Text, false

from argraft_maps.schema.columns import Utc, map_key, metadata, required

# One row at most. The key is never stored.
wording_server = Table(
    "wording_server",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    required("address", Text),
    required("model", Text),
    required("daily_calls", BigInteger),
    required("points", BigInteger),
    required("day", Text),
    required("calls", BigInteger),
    required("trouble", Text),
    Column("reads", Boolean, nullable=False, server_default=false()),
    Column("posts_a_call", BigInteger, nullable=False, server_default="0"),
)

# The maps that an admin turned on, each with the address and the use that they were shown.
worded_maps = Table(
    "worded_maps",
    metadata,
    map_key(),
    required("address", Text),
    required("served_at", Utc),
    Column("reads", Boolean, nullable=False, server_default=false()),
)

wordings = Table(
    "wordings",
    metadata,
    map_key(),
    Column("key", Text, primary_key=True),
    required("kind", Text),
    required("model", Text),
    # "asked", "failed", "refused" or "offered". Only the last has a text and bearers,
    # but a translation that is asked for has the words to translate.
    required("state", Text),
    required("suggestion_ids", JSON),
    required("text", Text),
    required("bearers", JSON),
    required("at", Utc),
    Index("wordings_by_state", "map_id", "state", "at"),
)

wording_voices = Table(
    "wording_voices",
    metadata,
    map_key(),
    Column("suggestion_id", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Index("wording_voices_by_key", "map_id", "key"),
)

# The nodes whose first text was generated.
generated_nodes = Table("generated_nodes", metadata, map_key(), Column("node_id", Text, primary_key=True))
