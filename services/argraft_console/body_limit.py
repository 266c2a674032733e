"""Gives a request's body its limit, and a refusal that names the setting."""

from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from argraft_core.limits import Limits


def limit_bodies(app: ASGIApp, limits: Limits) -> ASGIApp:
    async def limited(scope: Scope, receive: Receive, send: Send) -> None:
        is_map = scope.get("method") == "PUT" and scope["path"].startswith("/api/v1/maps/")
        name = "max_map_bytes" if is_map else "max_request_bytes"
        most = getattr(limits, name)

        async def answer(scope: Scope, receive: Receive, _: Send) -> None:
            async def named() -> Message:
                try:
                    return await receive()
                except HTTPException:
                    cause = f"the body is past the limit of {most:,} bytes (ARGRAFT_{name.upper()})"
                    raise HTTPException(413, cause) from None

            await app(scope, named, send)

        await RequestBodyLimitMiddleware(answer, most)(scope, receive, send)

    return limited
