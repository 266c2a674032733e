"""Signing in and out."""

from fastapi import APIRouter, Request, Response

from argraft_console.access import SESSION_COOKIE, check_csrf
from argraft_console.backend import Services
from argraft_console.translation import Fields
from argraft_core.api.accounts import Accounts, Credential, Secret, SignInRequest, User
from argraft_core.errors import Forbidden, Unauthenticated
from argraft_core.text import Text

router = APIRouter(tags=["Accounts"])


class SignIn(Fields):
    """A name and password, or a token."""

    name: Text = ""
    password: Text = ""
    token: Text = ""
    """A sign-in link's secret, or an API token."""


@router.post("/session")
def sign_in(given: SignIn, request: Request, response: Response, services: Services) -> User:
    """Start a browser's session. Too many failed attempts get a 429."""
    if request.headers.get("sec-fetch-site", "same-origin") != "same-origin":
        raise Forbidden("another site can't sign you in")
    if given.token:
        session = _use_token(services.accounts, given.token)
    else:
        session = use_password(services.accounts, request, given.name, given.password)
    keep_session(session, request, response)
    return session.user


@router.delete("/session", status_code=204)
def sign_out(request: Request, response: Response, services: Services) -> None:
    """End this browser's session."""
    if session := request.cookies.get(SESSION_COOKIE):
        check_csrf(request, session)
        services.accounts.sign_out(Secret(secret=session))
        response.delete_cookie(SESSION_COOKIE)


def use_password(accounts: Accounts, request: Request, name: str, password: str) -> Credential:
    address = request.client.host if request.client else ""
    return accounts.sign_in(SignInRequest(name=name, password=password, address=address))


def keep_session(session: Credential, request: Request, response: Response, secure: bool = False) -> None:
    # Behind a proxy the scheme is plain HTTP, but the browser's Origin tells what it sees.
    secure |= request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    response.set_cookie(
        SESSION_COOKIE,
        session.secret,
        expires=session.expires_at,
        secure=secure,
        httponly=True,
        samesite="lax",
    )


def _use_token(accounts: Accounts, token: str) -> Credential:
    try:
        return accounts.use_token(Secret(secret=token))
    except Unauthenticated:
        return accounts.use_sign_in_link(Secret(secret=token))
