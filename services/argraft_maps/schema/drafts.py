"""Drafts, and the themes that make up a codebook."""

from sqlalchemy import JSON, BigInteger, Column, Table, Text

from argraft_maps.schema.columns import map_key, metadata, required

# One that is taken stays, since an undo brings it back.
drafts = Table(
    "drafts",
    metadata,
    map_key(),
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    required("version", BigInteger),
    required("arrivals", BigInteger),
    # Their only words are themes' names, and what moderators typed.
    required("nodes", JSON),
    required("notes", JSON),
    # The action that last took it.
    Column("action_id", BigInteger),
)

codes = Table("codes", metadata, map_key(), Column("node_id", Text, primary_key=True))
