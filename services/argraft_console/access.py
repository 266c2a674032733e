"""Who is calling. Every path needs a credential unless it is listed here, so a new route is closed."""

import hmac
from typing import Annotated, Any

from fastapi import Depends, Request
from starlette.concurrency import run_in_threadpool
from starlette.types import ASGIApp, Receive, Scope, Send

from argraft_console.refusals import refusal
from argraft_console.roles import Permission, check_permission
from argraft_core.api.accounts import Accounts, CredentialCheck, User
from argraft_core.errors import ArgraftError, Forbidden, Unauthenticated

SESSION_COOKIE = "argraft_session"

_OPEN_PATHS = {"/health", "/sign-in", "/api/v1/session"}
# A hook's credential is its signature, which its route checks.
_OPEN_FOLDERS = ("/static/open/", "/api/v1/hooks/")
_READING = {"GET", "HEAD"}


def csrf_token(session: str) -> str:
    """Derived from the session, so that any replica can check it and none stores it."""
    return hmac.new(session.encode(), b"csrf", "sha256").hexdigest()


def authenticate(request: Request, accounts: Accounts) -> User:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return accounts.authenticate(CredentialCheck(kind="token", secret=token.strip()))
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
        raise Forbidden("the CSRF token is missing, or is an earlier session's: load the page again")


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
    return user


Caller = Annotated[User, Depends(_caller)]


def needs(permission: Permission) -> list[Any]:
    """A route's `dependencies`, which refuse the roles that lack this permission."""

    async def check(caller: Caller) -> None:
        check_permission(caller.role, permission)

    return [Depends(check)]
