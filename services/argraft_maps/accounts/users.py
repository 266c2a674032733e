"""Users, and the secrets that stand for them."""

import hashlib
import secrets
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Literal
from uuid import uuid4

from sqlalchemy import ColumnElement, Connection, RowMapping, delete, insert, select

from argraft_core.api.accounts import Credential, Role, User
from argraft_core.errors import NotFound, Unauthenticated
from argraft_maps.accounts.changes import note_ended_tokens, note_user
from argraft_maps.accounts.names import user_key
from argraft_maps.schema import credentials, map_roles, users
from argraft_maps.store.maps import get_map
from argraft_maps.store.statements import chunks

Kind = Literal["session", "link", "token"]


def as_user(connection: Connection, row: RowMapping) -> User:
    held = select(map_roles.c.map_id, map_roles.c.role).where(map_roles.c.user_key == row["key"])
    derived = {
        "has_password": row["password_hash"] is not None,
        "issuer": row["issuer"] or "",
        "map_roles": dict(connection.execute(held.order_by(map_roles.c.map_id)).all()),
    }
    return User.model_validate({**row, **derived})


def find_user(connection: Connection, name: str) -> RowMapping | None:
    return connection.execute(select(users).where(users.c.key == user_key(name))).mappings().first()


def get_user(connection: Connection, name: str) -> User:
    row = find_user(connection, name)
    if row is None:
        raise NotFound(f"there is no user {name!r}")
    return as_user(connection, row)


def insert_user(connection: Connection, name: str, role: Role, password_hash: str | None) -> User:
    row = {"key": user_key(name), "name": name, "role": role, "password_hash": password_hash}
    connection.execute(insert(users).values(**row, disabled=False, created_at=datetime.now(UTC)))
    return get_user(connection, name)


def set_map_roles(connection: Connection, name: str, roles: Mapping[str, Role]) -> None:
    key = user_key(name)
    note_user(connection, key, {f"role in {map_id}": role for map_id, role in roles.items()})
    for map_id, role in sorted(roles.items()):
        connection.execute(delete(map_roles).where(map_roles.c.user_key == key, map_roles.c.map_id == map_id))
        if role != "none":
            # Locked, or a map that is being deleted could be left with a role.
            get_map(connection, map_id, lock=True)
            connection.execute(insert(map_roles).values(user_key=key, map_id=map_id, role=role))


def hashed(secret: str) -> str:
    """A quick hash is enough for a long random secret, and lets it be looked up."""
    return hashlib.sha256(secret.encode()).hexdigest()


def issue(
    connection: Connection,
    user: User,
    kind: Kind,
    *,
    hours: float | None = None,
    expires_at: datetime | None = None,
    sends_to: Sequence[str] = (),
    label: str = "",
    secret: str | None = None,
    credential_id: str | None = None,
    made_with: str = "",
) -> Credential:
    now = datetime.now(UTC)
    ends = [now + timedelta(hours=hours) if hours else expires_at]
    if made_with:
        token = connection.execute(select(credentials).where(credentials.c.id == made_with)).first()
        if token is None:
            raise Unauthenticated(_REFUSALS["token"])
        ends.append(token.expires_at)
    credential = Credential(
        id=credential_id or uuid4().hex[:12],
        secret=secret or f"argraft_{secrets.token_urlsafe(32)}",
        user=user,
        expires_at=min(filter(None, ends), default=None),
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
            sends_to=list(sends_to) or None,
            made_with=made_with or None,
        )
    )
    return credential


def holder(connection: Connection, kind: Kind, secret: str, oidc_token_days: float) -> User:
    credential = _standing(connection, kind, hashed(secret))
    if credential and kind == "session" and credential["label"]:
        # One that was begun with an API token has that token's hash for a label, and ends with it.
        credential = _standing(connection, "token", credential["label"])
    if credential is None:
        raise Unauthenticated(_REFUSALS[kind])
    user = as_user(connection, credential)
    if credential["kind"] != "token":
        return user.model_copy(update={"token_id": credential["made_with"] or ""})
    # A provider doesn't tell us when somebody leaves.
    if user.issuer and (datetime.now(UTC) - credential["vouched_at"]) / timedelta(days=1) > oidc_token_days:
        raise Unauthenticated(
            f"{user.name} has not signed in through their organisation for {oidc_token_days:g} days: "
            "their tokens work again when they do"
        )
    bounds = {"token_expires_at": credential["expires_at"], "sends_to": credential["only"] or []}
    return user.model_copy(update={**bounds, "token_id": credential["id"]})


def _standing(connection: Connection, kind: Kind, secret_hash: str) -> RowMapping | None:
    own = credentials.c
    query = (
        select(users, own.id, own.made_with, own.kind, own.label, own.expires_at, own.sends_to.label("only"))
        .join(credentials)
        .where(own.secret_hash == secret_hash, own.kind == kind, ~users.c.disabled)
        .where(own.expires_at.is_(None) | (own.expires_at > datetime.now(UTC)))
    )
    return connection.execute(query).mappings().first()


_REFUSALS = {
    "session": "the session has ended: sign in again",
    "link": "this sign-in link was used already, or has expired",
    "token": "the token is wrong, has expired or was revoked",
}


def revoke(connection: Connection, kind: Kind, secret: str) -> None:
    connection.execute(
        delete(credentials).where(credentials.c.secret_hash == hashed(secret), credentials.c.kind == kind)
    )


def end_credentials(connection: Connection, *which: ColumnElement[bool]) -> int:
    """Ends all that was made with them too. Returns how many there were themselves."""

    def end(*these: ColumnElement[bool]) -> Sequence[str]:
        rows = connection.execute(delete(credentials).where(*these).returning(credentials)).all()
        note_ended_tokens(connection, (row.secret_hash for row in rows if row.kind == "token"))
        return [row.id for row in rows]

    first = ended = end(*which)
    while ended:
        ended = [each for chunk in chunks(ended) for each in end(credentials.c.made_with.in_(chunk))]
    return len(first)
