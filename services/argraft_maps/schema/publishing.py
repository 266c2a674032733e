"""The maps that anyone may read."""

from sqlalchemy import JSON, Boolean, Index, Table, Text

from argraft_maps.schema.columns import Utc, map_key, metadata, required

# The fields of api.publishing.Publication. Revoking deletes the row.
publications = Table(
    "publications",
    metadata,
    map_key(),
    required("key", Text),
    required("sites", JSON),
    required("authors", Boolean),
    required("published_by", Text),
    required("published_at", Utc),
    Index("publications_by_key", "key", unique=True),
)
