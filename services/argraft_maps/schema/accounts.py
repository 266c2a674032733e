"""Users and their credentials."""

from sqlalchemy import (
    Boolean,
    Column,
    ForeignKey,
    Index,
    Table,
    Text,
)

from argraft_maps.schema.columns import Utc, metadata, required

users = Table(
    "users",
    metadata,
    Column("key", Text, primary_key=True),
    required("name", Text),
    required("role", Text),
    Column("password_hash", Text),
    required("disabled", Boolean),
    required("created_at", Utc),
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
    Index("credentials_by_secret", "secret_hash", unique=True),
)

sign_in_attempts = Table(
    "sign_in_attempts",
    metadata,
    Column("id", Text, primary_key=True),
    required("name_hash", Text),
    required("address", Text),
    required("at", Utc),
)
