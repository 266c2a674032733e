"""Who may use the system. Secrets are shown once, and stored only as hashes."""

from typing import Literal, Protocol

from argraft_core.record import Empty, Record, Time
from argraft_core.text import Text

Role = Literal["admin", "moderator", "contributor", "read-only"]


class User(Record):
    name: str
    role: Role
    disabled: bool = False
    has_password: bool = False
    created_at: Time


class Users(Record):
    users: list[User]


class UserRequest(Record):
    name: Text


class NewUser(Record):
    name: Text
    role: Role
    password: Text | None = None
    """At least 10 characters. Without one, the user signs in by a link."""


class UserChange(Record):
    """What is unset stays as it is."""

    name: Text
    role: Role | None = None
    password: Text | None = None
    """Ends the user's sessions and sign-in links."""
    disabled: bool | None = None


class SignInRequest(Record):
    name: Text
    password: Text
    address: Text = ""
    """The caller's network address, which has a limit on attempts of its own."""


class Secret(Record):
    secret: Text


class Credential(Record):
    """A new session, sign-in link or token."""

    id: str
    secret: str
    user: User
    expires_at: Time | None = None


class CredentialCheck(Record):
    kind: Literal["session", "token"]
    secret: Text


class NewToken(Record):
    name: Text
    """The user whose role it carries."""
    label: Text = ""


class Token(Record):
    id: str
    name: str
    label: str
    created_at: Time


class Tokens(Record):
    tokens: list[Token]


class TokenRequest(Record):
    id: Text
    name: Text = ""
    """If set, the token must be this user's."""


class Accounts(Protocol):
    def ensure_admin_token(self, request: Secret, /) -> User:
        """Make this secret a token of the user "admin", in place of the one given at an earlier start."""

    def add_user(self, request: NewUser, /) -> User:
        """Names are unique, in any letter case."""

    def change_user(self, request: UserChange, /) -> User:
        """The last admin can't be demoted or disabled. Users are never deleted: events name them."""

    def list_users(self, request: Empty, /) -> Users:
        """Every user, by name."""

    def sign_in(self, request: SignInRequest, /) -> Credential:
        """Start a session, or raise Unauthenticated, or Overloaded after too many failed attempts."""

    def make_sign_in_link(self, request: UserRequest, /) -> Credential:
        """A secret that starts one session."""

    def use_sign_in_link(self, request: Secret, /) -> Credential:
        """Spend a link's secret on a session."""

    def use_token(self, request: Secret, /) -> Credential:
        """Start a session with an API token. It ends when that token does."""

    def sign_out(self, request: Secret, /) -> Empty:
        """End a session."""

    def authenticate(self, request: CredentialCheck, /) -> User:
        """Whose session or token this is, or raise Unauthenticated."""

    def add_token(self, request: NewToken, /) -> Credential:
        """An API token, good until revoked."""

    def list_tokens(self, request: UserRequest, /) -> Tokens:
        """A user's tokens, or everyone's for an empty name."""

    def revoke_token(self, request: TokenRequest, /) -> Empty:
        """The token stops working at once."""
