"""The last change to each user's access, and what a restored store takes from it."""

import hashlib
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime

from sqlalchemy import Connection, RowMapping, delete, select, update

from argraft_core.api.accounts import WEAKEST_FIRST
from argraft_core.record import Record, Time
from argraft_core.text import Text
from argraft_maps.schema import access_changes, credentials, map_roles, users
from argraft_maps.store.counters import lock_counter
from argraft_maps.store.statements import upsert

_RANKS: dict[str, int] = {role: rank for rank, role in enumerate(WEAKEST_FIRST)}


class AccessChange(Record):
    subject: Text
    """A hash that stands for a user or a token."""
    aspect: Text
    """`token`, `password`, `disabled`, `role`, or `role in MAP`."""
    value: Text = ""
    at: Time


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _subject(user: RowMapping) -> str:
    """Another store's user of that name is somebody else."""
    return _digest(f"{user['key']} {user['created_at'].isoformat()}")


def note_user(connection: Connection, key: str, aspects: Mapping[str, str]) -> None:
    user = connection.execute(select(users).where(users.c.key == key)).mappings().one()
    row = {"subject": _subject(user), "at": datetime.now(UTC)}
    upsert(
        connection, access_changes, [row | {"aspect": name, "value": each} for name, each in aspects.items()]
    )


def note_ended_tokens(connection: Connection, secret_hashes: Iterable[str]) -> None:
    row = {"aspect": "token", "value": "", "at": datetime.now(UTC)}
    upsert(connection, access_changes, [row | {"subject": _digest(each)} for each in secret_hashes])


def load_changes(connection: Connection) -> list[AccessChange]:
    return [AccessChange(**row) for row in connection.execute(select(access_changes)).mappings()]


def latest(changes: Iterable[AccessChange]) -> dict[tuple[str, str], AccessChange]:
    return {(each.subject, each.aspect): each for each in sorted(changes, key=lambda each: each.at)}


def take_back(connection: Connection, changes: Iterable[AccessChange]) -> int:
    """Of the changes that the store has not seen, repeat those that took something away. Counts them."""
    lock_counter(connection, "accounts")
    seen = latest(load_changes(connection))
    missed = [each for key, each in latest(changes).items() if key not in seen or seen[key].at < each.at]
    upsert(connection, access_changes, [dict(each) for each in missed])
    tokens = {_digest(row.secret_hash): row for row in connection.execute(select(credentials))}
    ended = [
        token.id for each in missed if (token := tokens.get(each.subject)) and token.created_at < each.at
    ]
    for token_id in ended:
        connection.execute(delete(credentials).where(credentials.c.id == token_id))
    known = {_subject(row): row for row in connection.execute(select(users)).mappings()}
    return len(ended) + sum(
        _narrow(connection, known[each.subject], each) for each in missed if each.subject in known
    )


def _narrow(connection: Connection, user: RowMapping, change: AccessChange) -> bool:
    itself = update(users).where(users.c.key == user["key"])
    if change.aspect == "password":
        # The list has no hash of the new one, so they come in by a link.
        statement = itself.values(password_hash=None)
    elif change.aspect == "disabled":
        return bool(change.value and connection.execute(itself.values(disabled=True)).rowcount)
    else:
        stronger = WEAKEST_FIRST[_RANKS.get(change.value, 0) + 1 :]
        if change.aspect == "role":
            statement = itself.where(users.c.role.in_(stronger)).values(role=change.value)
        else:
            own = map_roles.c
            held = (
                own.user_key == user["key"],
                own.map_id == change.aspect.removeprefix("role in "),
                own.role.in_(stronger),
            )
            if change.value == "none":
                return bool(connection.execute(delete(map_roles).where(*held)).rowcount)
            statement = update(map_roles).where(*held).values(role=change.value)
    return bool(connection.execute(statement).rowcount)
