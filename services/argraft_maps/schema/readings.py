"""What the second reading was asked, and what it answered. Statements are named by digests."""

from sqlalchemy import BigInteger, Column, Double, Index, Table, Text

from argraft_maps.schema.columns import Utc, map_key, metadata, required

readings = Table(
    "readings",
    metadata,
    map_key(),
    Column("suggestion_id", Text, primary_key=True),
    Column("statement", Text, primary_key=True),
    Column("reader", Text, primary_key=True),
    # "side" of the thesis, or whether it says a "node" or a "wording".
    required("kind", Text),
    # The node or the suggestion whose words the statement is. The reading goes with them.
    required("source", Text),
    # Unset while it is being read. For a side, the chance that it is pro.
    Column("says", Double),
    Column("denies", Double),
    # The turn that asked. Only that may answer, and after `leased_until` another may ask.
    required("lease", Text),
    required("leased_until", Utc),
    # Its place among the map's answers.
    Column("number", BigInteger),
    Index("readings_by_source", "map_id", "source"),
    Index("readings_by_number", "map_id", "number"),
)

# A row for each map that a second reader has come to.
map_readers = Table(
    "map_readers",
    metadata,
    map_key(),
    # The version whose answers count.
    required("reader", Text),
    # The statement that sides were read against.
    required("thesis", Text),
    required("answers", BigInteger),
    # The answers up to this number teach the first reading.
    required("teaching", BigInteger),
    required("served_at", Utc),
    required("trouble", Text),
)
