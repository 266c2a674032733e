"""Voices and points. Both are derived from suggestions, and hold no words."""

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
    false,
    text,
)

from argraft_maps.schema.columns import map_key, metadata, required

# `scored` for what must be scored whatever the map has been taught.
UNSCORED = -1


def _where_set(name: str, flag: str, *columns: str) -> Index:
    """Partial, or SQLite would read through it for the many rows that lack the flag."""
    return Index(
        name, "map_id", flag, *columns, sqlite_where=text(f"{flag} = 1"), postgresql_where=text(flag)
    )


# A row for each suggestion that its post still offers.
voices = Table(
    "voices",
    metadata,
    map_key(),
    Column("suggestion_id", Text, primary_key=True),
    required("post_id", Text),
    # Its author, or its post where that has none.
    required("speaker", Text),
    Column("answers", Text),
    required("status", Text),
    Column("node_id", Text),
    # The decision by which a person made it a source.
    Column("lesson_version", BigInteger),
    # The map's version when what it is scored from last changed.
    required("version", BigInteger),
    required("text_key", Text),
    required("start", BigInteger),
    required("end", BigInteger),
    required("merit", Double),
    required("worth", Double),
    required("scored", BigInteger),
    Column("lean", Double),
    Column("pro", Double),
    *(Column(f"node_{place}", Text) for place in (1, 2, 3)),
    *(Column(f"score_{place}", Double) for place in (1, 2, 3)),
    required("likely", Boolean),
    # A person added it in the console, so it is never hidden in a larger point, or as a likely voice.
    required("contributed", Boolean),
    # Automatic mode asks for a decision on it, so it is not hidden either.
    required("spot_check", Boolean),
    Column("point_id", Text),
    required("nearness", Double),
    # A person put it in its point.
    required("pinned", Boolean),
    # The nodes that a person said it doesn't restate, and when they last did.
    required("declined", JSON),
    Column("declined_version", BigInteger),
    Column("vector", LargeBinary),
    # The version that gave it. Every version's vectors are in one space.
    Column("encoder", Text),
    Column("language", Text, nullable=False, server_default="en"),
    # By the second reading: the log odds of pro, and the chances that it says its point and `node_1`.
    Column("read_lean", Double),
    Column("says", Double),
    Column("node_says", Double),
    # `node_1`, where it is matched to that.
    Column("matched_node", Text),
    # To its point's wording.
    Column("matched", Boolean, nullable=False, server_default=false()),
    # Its side is read, and no node is left in `unread_nodes`.
    Column("read", Boolean, nullable=False, server_default=false()),
    Column("unread_nodes", JSON, nullable=False, server_default="[]"),
    # The points whose wordings it was found not to say.
    Column("left_points", JSON, nullable=False, server_default="[]"),
    # Grows whenever the answers that it is scored from change.
    Column("answered", BigInteger, nullable=False, server_default="0"),
    Index("voices_by_point", "map_id", "point_id", "status", "likely", "nearness", "speaker"),
    Index("voices_by_score", "map_id", "scored"),
    Index("voices_by_speaker", "map_id", "speaker", "version"),
    Index("voices_by_post", "map_id", "post_id"),
    Index("voices_by_answer", "map_id", "answers"),
    Index("voices_by_repeat", "map_id", "node_1", "score_1"),
    Index("voices_by_lesson", "map_id", "lesson_version"),
    Index("voices_by_decline", "map_id", "declined_version"),
    Index("voices_by_reading", "map_id", "status", "read", "suggestion_id"),
    Index("voices_by_encoder", "map_id", "encoder"),
    Index("voices_by_match", "map_id", "matched_node"),
    _where_set("voices_likely", "likely", "status", "suggestion_id"),
    _where_set("voices_checked", "spot_check"),
)

points = Table(
    "points",
    metadata,
    map_key(),
    Column("id", Text, primary_key=True),
    # "shared" or "single" by its authors. None while all its voices are likely voices of nodes, or gone.
    Column("kind", Text),
    # Automatic mode asks for a decision on it.
    required("spot_check", Boolean),
    required("contributed", Boolean),
    required("rank", Double),
    # Its pending voices, the likely ones too.
    required("size", BigInteger),
    required("pro", Double),
    # The suggestions whose words it offers.
    required("wordings", JSON),
    required("repeats", JSON),
    # Voices that came, went or changed since it was summed up, and that came since it was grouped anew.
    required("changes", BigInteger),
    required("newcomers", BigInteger),
    required("due", Boolean),
    required("announced", Boolean),
    required("version", BigInteger),
    # The least of its voices'.
    required("scored", BigInteger),
    # A Placement of the whole point, the side that this was given, and the map's version then.
    Column("placement", JSON(none_as_null=True)),
    Column("placed_pro", Double),
    Column("placed_version", BigInteger),
    # Automatic mode has "left" it as it is, or wants it placed again as it is "unplaced".
    Column("steered", Text),
    Column("centre", LargeBinary),
    # Its rank by the first reading alone, which says what the second reads first.
    Column("promise", Double, nullable=False, server_default="0"),
    # Its near voices are "due" to be read, only "far" ones are unread, or it is "done".
    Column("reading", Text, nullable=False, server_default="due"),
    # The digest of its wording, once the second reading has chosen that, and its voices then.
    Column("statement", Text),
    Column("chosen_among", BigInteger, nullable=False, server_default="0"),
    # The nearness at which its voices stopped matching. Unset until it has been read that far.
    Column("read_to", Double),
    # Of its matched voices.
    Column("authors", BigInteger, nullable=False, server_default="1"),
    Index("points_by_rank", "map_id", "kind", "spot_check", "contributed", "rank", "id"),
    Index("points_by_steering", "map_id", "steered", "rank", "id"),
    Index("points_by_size", "map_id", "size", "version"),
    Index("points_by_due", "map_id", "due"),
    Index("points_by_announcement", "map_id", "announced"),
    Index("points_by_score", "map_id", "scored", "rank"),
    Index("points_by_promise", "map_id", "promise"),
    Index("points_by_reading", "map_id", "reading", "promise"),
)
