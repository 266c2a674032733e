from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import uuid4

from sqlalchemy import Connection, delete, insert, select, update

from argraft_core.api.accounts import (
    Credential,
    CredentialCheck,
    Identity,
    NewSignInLink,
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
from argraft_core.errors import BadInput, Conflict, Forbidden, NotFound, Overloaded, Unauthenticated, missing
from argraft_core.record import Empty
from argraft_maps.accounts.changes import note_ended_tokens, note_user
from argraft_maps.accounts.identities import take_identity
from argraft_maps.accounts.names import ADMIN, checked_name, hash_password, is_password, user_key
from argraft_maps.accounts.users import (
    Kind,
    as_user,
    end_credentials,
    find_user,
    get_user,
    hashed,
    holder,
    insert_user,
    issue,
    revoke,
    set_map_roles,
)
from argraft_maps.schema import credentials, sign_in_attempts, users
from argraft_maps.store.calls import StoreCalls
from argraft_maps.store.counters import lock_counter
from argraft_maps.store.maps import get_map
from argraft_maps.store.statements import count

_ADMIN_TOKEN_ID = "first-admin"
_LONGEST_LABEL = 200
# Several people may share an address.
_NAMES_PER_ADDRESS = 5


def _aspects(change: UserChange) -> dict[str, str]:
    aspects = {
        "role": change.role,
        "disabled": None if change.disabled is None else "yes" * change.disabled,
        "password": None if change.password is None else "",
    }
    return {name: value for name, value in aspects.items() if value is not None}


class AccountsCalls(StoreCalls):
    def ensure_admin_token(self, request: Secret, /) -> User:
        if not request.secret.strip():
            raise BadInput("the admin token is empty")
        with self._writing() as connection:
            if find_user(connection, ADMIN) is None:
                insert_user(connection, ADMIN, "admin", None)
            # Whoever starts the server can always get back in.
            connection.execute(update(users).where(users.c.key == ADMIN).values(role="admin", disabled=False))
            # A restore into a new folder replaces it too, so what the last one made stays.
            replaced = (credentials.c.id == _ADMIN_TOKEN_ID) | (
                credentials.c.secret_hash == hashed(request.secret)
            )
            gone = connection.scalars(
                delete(credentials).where(replaced).returning(credentials.c.secret_hash)
            )
            note_ended_tokens(connection, set(gone) - {hashed(request.secret)})
            admin = get_user(connection, ADMIN)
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
            insert_user(connection, name, request.role, password_hash)
            set_map_roles(connection, name, request.map_roles)
            return get_user(connection, name)

    def change_user(self, request: UserChange, /) -> User:
        changes: dict[str, Any] = request.model_dump(include={"role", "disabled"}, exclude_none=True)
        if request.password is not None:
            changes["password_hash"] = hash_password(request.password)
        with self._writing() as connection:
            before = get_user(connection, request.name)
            key = user_key(before.name)
            if before.issuer and (request.map_roles or changes.keys() - {"disabled"}):
                raise Conflict(
                    f"{before.name} signs in at {before.issuer}, and has the roles of their groups"
                )
            set_map_roles(connection, key, request.map_roles)
            note_user(connection, key, _aspects(request))
            if request.disabled:
                # Their next sign-in is then like a first.
                changes["role_claims"] = None
            if changes:
                connection.execute(update(users).where(users.c.key == key).values(changes))
            if before.role == "admin" and not count(
                connection, users, users.c.role == "admin", ~users.c.disabled
            ):
                raise Conflict(f"{before.name} is the last admin: make another one first")
            theirs = credentials.c.user_key == key
            if request.disabled:
                end_credentials(connection, theirs)
            if request.password is not None:
                end_credentials(connection, theirs, credentials.c.kind != "token")
                connection.execute(
                    delete(sign_in_attempts).where(sign_in_attempts.c.name_hash == hashed(key))
                )
            return get_user(connection, request.name)

    def list_users(self, request: Empty, /) -> Users:
        with self._database.reading() as connection:
            rows = connection.execute(select(users).order_by(users.c.key)).mappings().all()
            return Users(users=[as_user(connection, row) for row in rows])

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
            return issue(connection, as_user(connection, row), "session", hours=self._settings.session_hours)

    def sign_in_identity(self, request: Identity, /) -> Credential:
        with self._writing() as connection:
            user = take_identity(connection, request)
            if user and not user.disabled:
                return issue(connection, user, "session", hours=self._settings.oidc_session_hours)
        # After the commit, so that the sessions and tokens of someone who left their groups lose the roles.
        raise Forbidden("your account is disabled" if user else "none of your groups has a role here")

    def make_sign_in_link(self, request: NewSignInLink, /) -> Credential:
        with self._writing() as connection:
            user, hours = get_user(connection, request.name), self._settings.sign_in_link_hours
            return issue(connection, user, "link", hours=hours, made_with=request.made_with)

    def use_sign_in_link(self, request: Secret, /) -> Credential:
        with self._writing() as connection:
            user, hours = self._holder(connection, "link", request.secret), self._settings.session_hours
            revoke(connection, "link", request.secret)
            return issue(connection, user, "session", hours=hours, made_with=user.token_id)

    def use_token(self, request: Secret, /) -> Credential:
        with self._writing() as connection:
            user, hours = self._holder(connection, "token", request.secret), self._settings.session_hours
            if user.sends_to:
                raise Forbidden("this token can only send posts")
            return issue(connection, user, "session", hours=hours, label=hashed(request.secret))

    def sign_out(self, request: Secret, /) -> Empty:
        with self._writing() as connection:
            revoke(connection, "session", request.secret)
        return Empty()

    def authenticate(self, request: CredentialCheck, /) -> User:
        with self._database.reading() as connection:
            return self._holder(connection, request.kind, request.secret)

    def add_token(self, request: NewToken, /) -> Credential:
        if len(request.label) > _LONGEST_LABEL:
            raise BadInput(f"a token's label takes {_LONGEST_LABEL} characters at most")
        if request.expires_at and request.expires_at <= datetime.now(UTC):
            raise BadInput("the token would have expired already: give a time in the future")
        with self._writing() as connection:
            user = get_user(connection, request.name)
            if user.disabled:
                raise Conflict(f"{user.name} is disabled: enable them first")
            for map_id in request.sends_to:
                get_map(connection, map_id)
            return issue(connection, user, "token", **request.model_dump(exclude={"name"}))

    def list_tokens(self, request: UserRequest, /) -> Tokens:
        query = select(credentials, users.c.name).join(users).where(credentials.c.kind == "token")
        query = query.where(
            credentials.c.expires_at.is_(None) | (credentials.c.expires_at > datetime.now(UTC))
        )
        if request.name:
            query = query.where(users.c.key == user_key(request.name))
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(credentials.c.created_at)).mappings()
            given = ({name: value for name, value in row.items() if value is not None} for row in rows)
            return Tokens(tokens=[Token.model_validate(each) for each in given])

    def revoke_token(self, request: TokenRequest, /) -> Empty:
        which = [credentials.c.id == request.id, credentials.c.kind == "token"]
        if request.name:
            which.append(credentials.c.user_key == user_key(request.name))
        with self._writing() as connection:
            if not end_credentials(connection, *which):
                raise NotFound(missing("token", request.id))
        return Empty()

    def _holder(self, connection: Connection, kind: Kind, secret: str) -> User:
        return holder(connection, kind, secret, self._settings.oidc_token_days)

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
