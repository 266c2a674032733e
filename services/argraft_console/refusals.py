"""Errors as HTTP answers: JSON for a program, and a page for a person."""

from http import HTTPStatus
from urllib.parse import urlencode

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse
from starlette.exceptions import HTTPException

from argraft_console.rendering import render
from argraft_core import errors
from argraft_core.errors import Advice
from argraft_core.text import storable

# A subclass stands before its base.
_STATUSES: dict[type[Exception], int] = {
    errors.PastLimit: 413,
    errors.BadInput: 422,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.Unauthenticated: 401,
    errors.Forbidden: 403,
    errors.Overloaded: 429,
    errors.Outage: 503,
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "5"}, 503: {"Retry-After": "5"}}
_FAULTS_NAMED = 5


def status_of(error: Exception) -> int:
    if isinstance(error, HTTPException):
        return error.status_code
    if isinstance(error, RequestValidationError):
        return 422
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 500)


def body_of(error: Exception) -> dict[str, str]:
    """`detail` is the whole message, and the others are its parts."""
    advice = Advice.of(_detail(error))
    return {name: storable(part) for name, part in ({"detail": advice} | advice.parts()).items()}


def refusal(request: Request, error: Exception) -> Response:
    status, body = status_of(error), body_of(error)
    if request.method != "GET" or "text/html" not in request.headers.get("accept", ""):
        return JSONResponse(body, status, _HEADERS.get(status))
    if status == 401:
        wanted = f"{request.url.path}?{request.url.query}".removesuffix("?")
        return RedirectResponse(f"/sign-in?{urlencode({'next': wanted})}", 303)
    is_public = request.url.path.startswith("/public/")
    return render(
        "refusal.html", status, title=HTTPStatus(status).phrase, detail=body["cause"], is_public=is_public
    )


def _detail(error: Exception) -> str:
    if isinstance(error, HTTPException):
        return error.detail
    if isinstance(error, RequestValidationError):
        faults = error.errors()[:_FAULTS_NAMED]
        return "; ".join(_fault(fault["type"], fault["loc"], fault["msg"]) for fault in faults)
    if isinstance(error, errors.ArgraftError):
        return Advice.of(error)
    return Advice("the console failed", "see its log", "server_fault")


def _fault(kind: str, place: tuple[str | int, ...], message: str) -> str:
    if kind == "json_invalid":
        return "the body is not valid JSON"
    if place == ("body",):
        return "the body must be a JSON object, sent as Content-Type: application/json"
    cause = "is required" if kind == "missing" else message.removeprefix("Value error, ")
    return f"`{'.'.join(map(str, place[1:]))}`: {cause}"
