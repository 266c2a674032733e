"""What people found on reading whole comments. It holds no words, and goes with its post's."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Table, Text

from argraft_maps.schema.columns import Utc, map_key, metadata, required

sample_readings = Table(
    "sample_readings",
    metadata,
    map_key(),
    Column("post_id", Text, primary_key=True),
    # The post's, as it was read. An edit leaves the post unread.
    required("digest", Text),
    # The nodes that were on offer, and those that were ticked.
    required("offer", JSON),
    required("ticked", JSON),
    required("no_point", Boolean),
    # The nodes that the software had matched it to. Unset if that had not read all of it.
    Column("matched", JSON(none_as_null=True)),
    # The map's `arrivals` then, which says what the comment was drawn from.
    required("frame", BigInteger),
    required("version", BigInteger),
)

# The comments on each moderator's screen, so that no two read the same.
sample_holds = Table(
    "sample_holds",
    metadata,
    map_key(),
    Column("post_id", Text, primary_key=True),
    required("actor", Text),
    required("until", Utc),
)
