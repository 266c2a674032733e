"""Users, and the secrets that stand for them."""

import hashlib
import secrets
from datetime import UTC, datetime, timedelta
from typing import Literal
from uuid import uuid4

from sqlalchemy import Connection, RowMapping, delete, exists, insert, select

from argraft_core.api.accounts import Credential, Role, User
from argraft_core.errors import NotFound, Unauthenticated
from argraft_maps.rules.accounts import user_key
from argraft_maps.schema import credentials, users

Kind = Literal["session", "link", "token"]


def as_user(row: RowMapping) -> User:
    return User.model_validate({**row, "has_password": row["password_hash"] is not None})


def find_user(connection: Connection, name: str) -> RowMapping | None:
    return connection.execute(select(users).where(users.c.key == user_key(name))).mappings().first()


def get_user(connection: Connection, name: str) -> User:
    row = find_user(connection, name)
    if row is None:
        raise NotFound(f"there is no user {name!r}")
    return as_user(row)


def insert_user(connection: Connection, name: str, role: Role, password_hash: str | None) -> User:
    row = {"key": user_key(name), "name": name, "role": role, "password_hash": password_hash}
    connection.execute(insert(users).values(**row, disabled=False, created_at=datetime.now(UTC)))
    return get_user(connection, name)


def hashed(secret: str) -> str:
    """A quick hash is enough for a long random secret, and lets it be looked up."""
    return hashlib.sha256(secret.encode()).hexdigest()


def issue(
    connection: Connection,
    user: User,
    kind: Kind,
    *,
    hours: float | None = None,
    label: str = "",
    secret: str | None = None,
    credential_id: str | None = None,
) -> Credential:
    now = datetime.now(UTC)
    credential = Credential(
        id=credential_id or uuid4().hex[:12],
        secret=secret or f"argraft_{secrets.token_urlsafe(32)}",
        user=user,
        expires_at=now + timedelta(hours=hours) if hours else None,
    )
    connection.execute(delete(credentials).where(credentials.c.expires_at < now))
    connection.execute(
        insert(credentials).values(
            id=credential.id,
            kind=kind,
            secret_hash=hashed(credential.secret),
            user_key=user_key(user.name),
            label=label,
            created_at=now,
            expires_at=credential.expires_at,
        )
    )
    return credential


def holder(connection: Connection, kind: Kind, secret: str) -> User:
    query = (
        select(users)
        .join(credentials)
        .where(credentials.c.secret_hash == hashed(secret), credentials.c.kind == kind, ~users.c.disabled)
        .where(credentials.c.expires_at.is_(None) | (credentials.c.expires_at > datetime.now(UTC)))
    )
    if kind == "session":
        # One that was begun with an API token has that token's hash for a label.
        token = credentials.alias("token")
        token_stands = exists().where(token.c.secret_hash == credentials.c.label)
        query = query.where((credentials.c.label == "") | token_stands)
    row = connection.execute(query).mappings().first()
    if row is None:
        raise Unauthenticated(_REFUSALS[kind])
    return as_user(row)


_REFUSALS = {
    "session": "the session has ended: sign in again",
    "link": "this sign-in link was used already, or has expired",
    "token": "the token is wrong, or was revoked",
}


def revoke(connection: Connection, kind: Kind, secret: str) -> None:
    connection.execute(
        delete(credentials).where(credentials.c.secret_hash == hashed(secret), credentials.c.kind == kind)
    )
