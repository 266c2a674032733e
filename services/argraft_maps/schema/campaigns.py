"""Who signed a letter, and what finds its copies. Neither holds words."""

from sqlalchemy import BigInteger, Column, Index, Table, Text

from argraft_maps.schema.columns import map_key, metadata, required

# A copy has no suggestions for the letter's passages. It signs those of the post that holds the letter.
signatures = Table(
    "signatures",
    metadata,
    map_key(),
    Column("suggestion_id", Text, primary_key=True),
    Column("post_id", Text, primary_key=True),
    # As a voice's.
    required("speaker", Text),
    Index("signatures_by_post", "map_id", "post_id"),
)

# A few hashes of each post that a later one might copy.
letter_keys = Table(
    "letter_keys",
    metadata,
    map_key(),
    Column("key", BigInteger, primary_key=True),
    Column("post_id", Text, primary_key=True),
    Index("letter_keys_by_post", "map_id", "post_id"),
)
