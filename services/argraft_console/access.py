"""Who is calling. Every path needs a credential unless it is listed here, so a new route is closed.

Under a path that names a map, the caller has their role on that map. Anywhere else they have their role on
the whole site, so a user of single maps gets only the routes that filter by `may`.
"""

import hmac
from typing import Annotated, Any

from fastapi import Depends, Request
from starlette.concurrency import run_in_threadpool
from starlette.types import ASGIApp, Receive, Scope, Send

from argraft_console.backend import Backend
from argraft_console.refusals import refusal
from argraft_console.roles import PERMISSIONS, Permission, check_permission, may, on_map
from argraft_core.api.accounts import Accounts, CredentialCheck, User
from argraft_core.api.maps import MapSummary
from argraft_core.errors import Advice, ArgraftError, Forbidden, Unauthenticated
from argraft_core.record import Empty

SESSION_COOKIE = "argraft_session"

_OPEN_PATHS = {"/health", "/sign-in", "/sign-in/provider", "/sign-in/callback", "/api/v1/session"}
# A hook's credential is its signature, which its route checks. A public page's is the key in its path.
_OPEN_FOLDERS = ("/static/open/", "/api/v1/hooks/", "/public/")
_READING = {"GET", "HEAD"}


def csrf_token(session: str) -> str:
    """Derived from the session, so that any replica can check it and none stores it."""
    return hmac.new(session.encode(), b"csrf", "sha256").hexdigest()


def authenticate(request: Request, accounts: Accounts) -> User:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        user = accounts.authenticate(CredentialCheck(kind="token", secret=token.strip()))
        if user.sends_to and (request.method, request.scope["path"]) != ("POST", "/api/v1/posts"):
            raise Forbidden("this token can only send posts, by POST /api/v1/posts")
        return user
    session = request.cookies.get(SESSION_COOKIE)
    if not session:
        raise Unauthenticated("sign in, or send an API token as `Authorization: Bearer TOKEN`")
    user = accounts.authenticate(CredentialCheck(kind="session", secret=session))
    if request.method not in _READING:
        check_csrf(request, session)
    return user


def check_csrf(request: Request, session: str) -> None:
    if not hmac.compare_digest(
        request.headers.get("x-csrf-token", "").encode(), csrf_token(session).encode()
    ):
        raise Forbidden(
            Advice("the CSRF token is missing, or is an earlier session's", "load the page again", "csrf")
        )


class RequireCredential:
    """Runs before the body is read, so that a stranger can't have one parsed."""

    def __init__(self, app: ASGIApp, accounts: Accounts) -> None:
        self._app = app
        self._accounts = accounts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and not _is_open(scope["path"]):
            request = Request(scope)
            try:
                scope["user"] = await run_in_threadpool(authenticate, request, self._accounts)
            except ArgraftError as error:
                await refusal(request, error)(scope, receive, send)
                return
        await self._app(scope, receive, send)


def _is_open(path: str) -> bool:
    return path in _OPEN_PATHS or (path.startswith(_OPEN_FOLDERS) and ".." not in path)


async def _caller(request: Request) -> User:
    user: User = request.user
    map_id = request.path_params.get("map_id")
    return user if map_id is None else on_map(user, map_id)


Caller = Annotated[User, Depends(_caller)]


async def hide_other_maps(request: Request) -> None:
    """Every route has this, whether or not it names a permission."""
    if "user" in request.scope:
        await _caller(request)


def needs(permission: Permission) -> list[Any]:
    """A route's `dependencies`, which refuse the roles that lack this permission."""

    async def check(caller: Caller) -> None:
        check_permission(caller.role, permission)

    return [Depends(check)]


def needs_on_some_map(permission: Permission) -> list[Any]:
    """For a route that spans maps. It must leave out those where the caller lacks the permission."""

    async def check(caller: Caller) -> None:
        if not any(permission in PERMISSIONS[role] for role in caller.map_roles.values()):
            check_permission(caller.role, permission)

    return [Depends(check)]


def visible_maps(caller: User, services: Backend) -> list[MapSummary]:
    return [each for each in services.maps.list_maps(Empty()).maps if may(caller, "browse", each.id)]
