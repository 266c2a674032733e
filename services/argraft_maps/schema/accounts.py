"""Users and their credentials."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Table,
    Text,
)

from argraft_maps.schema.columns import Utc, map_key, metadata, required

users = Table(
    "users",
    metadata,
    Column("key", Text, primary_key=True),
    required("name", Text),
    required("role", Text),
    Column("password_hash", Text),
    required("disabled", Boolean),
    required("created_at", Utc),
    Column("issuer", Text),
    Column("subject", Text),
    Column("vouched_at", Utc),
    Column("role_claims", JSON(none_as_null=True)),
    Index("users_by_identity", "issuer", "subject", unique=True),
)

map_roles = Table(
    "map_roles",
    metadata,
    Column("user_key", Text, ForeignKey("users.key"), primary_key=True),
    map_key(),
    required("role", Text),
)

credentials = Table(
    "credentials",
    metadata,
    Column("id", Text, primary_key=True),
    required("kind", Text),
    required("secret_hash", Text),
    Column("user_key", Text, ForeignKey("users.key"), nullable=False),
    required("label", Text),
    required("created_at", Utc),
    Column("expires_at", Utc),
    Column("sends_to", JSON(none_as_null=True)),
    Column("made_with", Text),
    Index("credentials_by_secret", "secret_hash", unique=True),
)

# The fields of accounts.changes.AccessChange.
access_changes = Table(
    "access_changes",
    metadata,
    Column("subject", Text, primary_key=True),
    Column("aspect", Text, primary_key=True),
    required("value", Text),
    required("at", Utc),
)

sign_in_attempts = Table(
    "sign_in_attempts",
    metadata,
    Column("id", Text, primary_key=True),
    required("name_hash", Text),
    required("address", Text),
    required("at", Utc),
)
