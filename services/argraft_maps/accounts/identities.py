"""Users whom an OpenID provider signs in, and whose roles it gives."""

from datetime import UTC, datetime

from sqlalchemy import Connection, select, update

from argraft_core.api.accounts import WEAKEST_FIRST, Identity, Role, User
from argraft_core.errors import Forbidden
from argraft_maps.accounts.changes import note_user
from argraft_maps.accounts.names import ADMIN, names_like, user_key
from argraft_maps.accounts.users import as_user, find_user, get_user, insert_user, set_map_roles
from argraft_maps.schema import users
from argraft_maps.store.maps import find_maps


def take_identity(connection: Connection, identity: Identity) -> User | None:
    """The user, who now has the identity's roles. None if those are none."""
    known = find_maps(connection, identity.map_roles)
    roles = {map_id: role for map_id, role in identity.map_roles.items() if map_id in known}
    has_access = bool({identity.role, *roles.values()} - {"none"})
    theirs = (users.c.issuer == identity.issuer, users.c.subject == identity.subject)
    row = connection.execute(select(users).where(*theirs)).mappings().first()
    if row is None and not has_access:
        return None
    user = as_user(connection, row) if row else _add(connection, identity)
    # Some providers leave a claim out when it is empty, and some when it is long, so it proves nothing.
    if row and set(row["role_claims"] or ()) - set(identity.claims) and _loses_a_role(user, identity):
        raise Forbidden("your organisation's sign-in did not say which groups you are in: ask an admin")
    changes = {"role": identity.role, "role_claims": identity.role_claims, "vouched_at": datetime.now(UTC)}
    connection.execute(update(users).where(*theirs).values(changes))
    note_user(connection, user_key(user.name), {"role": identity.role})
    lost: dict[str, Role] = dict.fromkeys(user.map_roles, "none")
    set_map_roles(connection, user.name, lost | roles)
    return get_user(connection, user.name) if has_access else None


def _loses_a_role(user: User, identity: Identity) -> bool:
    rank = WEAKEST_FIRST.index
    return rank(user.role) > rank(identity.role) or any(
        rank(role) > max(rank(identity.role), rank(identity.map_roles.get(map_id, "none")))
        for map_id, role in user.map_roles.items()
    )


def _add(connection: Connection, identity: Identity) -> User:
    """Under a name that nobody has: a matching name is never the same person."""
    names = (name for name in names_like(identity.name) if user_key(name) != ADMIN)
    name = next(name for name in names if find_user(connection, name) is None)
    user = insert_user(connection, name, identity.role, None)
    itself = update(users).where(users.c.key == user_key(name))
    connection.execute(itself.values(issuer=identity.issuer, subject=identity.subject))
    return user
