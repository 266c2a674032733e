"""How long each map keeps its posts. A map with no row keeps them for good."""

from sqlalchemy import BigInteger, Table

from argraft_maps.schema.columns import map_key, metadata, required

retention = Table("retention", metadata, map_key(), required("days", BigInteger))
