from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import uuid4

from sqlalchemy import Connection, delete, insert, select, update

from argraft_core.api.accounts import (
    Credential,
    CredentialCheck,
    NewToken,
    NewUser,
    Secret,
    SignInRequest,
    Token,
    TokenRequest,
    Tokens,
    User,
    UserChange,
    UserRequest,
    Users,
)
from argraft_core.errors import BadInput, Conflict, NotFound, Overloaded, Unauthenticated
from argraft_core.record import Empty
from argraft_maps.database import Database
from argraft_maps.rules.accounts import checked_name, hash_password, is_password, user_key
from argraft_maps.schema import credentials, sign_in_attempts, users
from argraft_maps.settings import MapsSettings
from argraft_maps.store.accounts import (
    as_user,
    find_user,
    get_user,
    hashed,
    holder,
    insert_user,
    issue,
    revoke,
)
from argraft_maps.store.counters import lock_counter
from argraft_maps.store.statements import count

_ADMIN = "admin"
_ADMIN_TOKEN_ID = "first-admin"
_LONGEST_LABEL = 200
# Several people may share an address.
_NAMES_PER_ADDRESS = 5


class AccountsCalls:
    def __init__(self, database: Database, settings: MapsSettings) -> None:
        self._database = database
        self._settings = settings

    def ensure_admin_token(self, request: Secret, /) -> User:
        if not request.secret.strip():
            raise BadInput("the admin token is empty")
        with self._writing() as connection:
            if find_user(connection, _ADMIN) is None:
                insert_user(connection, _ADMIN, "admin", None)
            # Whoever starts the server can always get back in.
            connection.execute(
                update(users).where(users.c.key == _ADMIN).values(role="admin", disabled=False)
            )
            replaced = (credentials.c.id == _ADMIN_TOKEN_ID) | (
                credentials.c.secret_hash == hashed(request.secret)
            )
            connection.execute(delete(credentials).where(replaced))
            admin = get_user(connection, _ADMIN)
            label = "given when the server started"
            issue(
                connection, admin, "token", label=label, secret=request.secret, credential_id=_ADMIN_TOKEN_ID
            )
        return admin

    def add_user(self, request: NewUser, /) -> User:
        name = checked_name(request.name)
        password_hash = None if request.password is None else hash_password(request.password)
        with self._writing() as connection:
            if find_user(connection, name):
                raise Conflict(f"there is a user {name!r} already")
            return insert_user(connection, name, request.role, password_hash)

    def change_user(self, request: UserChange, /) -> User:
        changes: dict[str, Any] = request.model_dump(include={"role", "disabled"}, exclude_none=True)
        if request.password is not None:
            changes["password_hash"] = hash_password(request.password)
        with self._writing() as connection:
            before = get_user(connection, request.name)
            key = user_key(before.name)
            if changes:
                connection.execute(update(users).where(users.c.key == key).values(changes))
            if before.role == "admin" and not count(
                connection, users, users.c.role == "admin", ~users.c.disabled
            ):
                raise Conflict(f"{before.name} is the last admin: make another one first")
            if request.password is not None or request.disabled:
                connection.execute(
                    delete(credentials).where(credentials.c.user_key == key, credentials.c.kind != "token")
                )
            return get_user(connection, request.name)

    def list_users(self, request: Empty, /) -> Users:
        with self._database.reading() as connection:
            rows = connection.execute(select(users).order_by(users.c.key)).mappings()
            return Users(users=[as_user(row) for row in rows])

    def sign_in(self, request: SignInRequest, /) -> Credential:
        # People type their password as their name.
        name_hash = hashed(user_key(request.name))
        with self._writing() as connection:
            self._count_attempt(connection, name_hash, request.address[:_LONGEST_LABEL])
            row = find_user(connection, request.name)
        refusal = Unauthenticated("the name or password is wrong")
        if (
            not is_password(request.password, row["password_hash"] if row else None)
            or not row
            or row["disabled"]
        ):
            raise refusal
        with self._writing() as connection:
            # The password may have been changed while it was checked.
            if find_user(connection, request.name) != row:
                raise refusal
            connection.execute(delete(sign_in_attempts).where(sign_in_attempts.c.name_hash == name_hash))
            return issue(connection, as_user(row), "session", hours=self._settings.session_hours)

    def make_sign_in_link(self, request: UserRequest, /) -> Credential:
        with self._writing() as connection:
            user = get_user(connection, request.name)
            return issue(connection, user, "link", hours=self._settings.sign_in_link_hours)

    def use_sign_in_link(self, request: Secret, /) -> Credential:
        with self._writing() as connection:
            user = holder(connection, "link", request.secret)
            revoke(connection, "link", request.secret)
            return issue(connection, user, "session", hours=self._settings.session_hours)

    def use_token(self, request: Secret, /) -> Credential:
        with self._writing() as connection:
            user, hours = holder(connection, "token", request.secret), self._settings.session_hours
            return issue(connection, user, "session", hours=hours, label=hashed(request.secret))

    def sign_out(self, request: Secret, /) -> Empty:
        with self._writing() as connection:
            revoke(connection, "session", request.secret)
        return Empty()

    def authenticate(self, request: CredentialCheck, /) -> User:
        with self._database.reading() as connection:
            return holder(connection, request.kind, request.secret)

    def add_token(self, request: NewToken, /) -> Credential:
        if len(request.label) > _LONGEST_LABEL:
            raise BadInput(f"a token's label takes {_LONGEST_LABEL} characters at most")
        with self._writing() as connection:
            return issue(connection, get_user(connection, request.name), "token", label=request.label)

    def list_tokens(self, request: UserRequest, /) -> Tokens:
        query = select(credentials, users.c.name).join(users).where(credentials.c.kind == "token")
        if request.name:
            query = query.where(users.c.key == user_key(request.name))
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(credentials.c.created_at)).mappings()
            return Tokens(tokens=[Token.model_validate(row) for row in rows])

    def revoke_token(self, request: TokenRequest, /) -> Empty:
        statement = delete(credentials).where(credentials.c.id == request.id, credentials.c.kind == "token")
        if request.name:
            statement = statement.where(credentials.c.user_key == user_key(request.name))
        with self._writing() as connection:
            if not connection.execute(statement).rowcount:
                raise NotFound(f"there is no token {request.id!r}")
        return Empty()

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        with self._database.writing() as connection:
            lock_counter(connection, "accounts")
            yield connection

    def _count_attempt(self, connection: Connection, name_hash: str, address: str) -> None:
        """Counted before the password is checked, so that attempts made at once can't pass the limit."""
        now, minutes = datetime.now(UTC), self._settings.sign_in_window_minutes
        attempts, most = sign_in_attempts, self._settings.sign_in_attempts
        connection.execute(delete(attempts).where(attempts.c.at < now - timedelta(minutes=minutes)))
        if count(connection, attempts, attempts.c.name_hash == name_hash) >= most or (
            address
            and count(connection, attempts, attempts.c.address == address) >= most * _NAMES_PER_ADDRESS
        ):
            raise Overloaded(f"too many failed sign-ins: try again in {minutes:g} minutes")
        connection.execute(
            insert(attempts).values(id=uuid4().hex, name_hash=name_hash, address=address, at=now)
        )
