"""Refuses a body past its limit: by its declared length, or else as soon as too much of it has come."""

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from argraft_console.refusals import status_of
from argraft_core.errors import PastLimit
from argraft_core.limits import Limits


class LimitBodies:
    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app = app
        self._limits = limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            self._check(scope, int(Headers(scope=scope).get("content-length", 0)))
            message = await receive()
            received += len(message.get("body", b""))
            self._check(scope, received)
            return message

        await self._app(scope, receive_within_limit if scope["type"] == "http" else receive, send)

    def _check(self, scope: Scope, size: int) -> None:
        is_map = scope["method"] == "PUT" and scope["path"].startswith("/api/v1/maps/")
        try:
            self._limits.check(
                "max_map_bytes" if is_map else "max_request_bytes", size, "the body's size in bytes"
            )
        except PastLimit as error:
            # FastAPI turns any other error in reading a body into a 400 without its message.
            raise HTTPException(status_of(error), str(error)) from None
