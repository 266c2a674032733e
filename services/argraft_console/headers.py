"""Headers on every answer, so that a browser runs only our own files and keeps nothing private."""

import re
from collections.abc import Sequence
from urllib.parse import quote

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from argraft_formats.reports.page import POLICY as DOCUMENT_POLICY

_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "frame-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
    # The browser itself then refuses innerHTML and its like.
    "require-trusted-types-for 'script'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def document_policy(framers: Sequence[str]) -> dict[str, str]:
    """For a page of users' words that holds its own styles and runs no script."""
    ancestors = " ".join(framers) or "'none'"
    return {"Content-Security-Policy": f"{DOCUMENT_POLICY}; frame-ancestors {ancestors}"}


def disposition(stem: str, extension: str, inline: bool = False) -> dict[str, str]:
    name = quote((re.sub(r"[^\w-]+", "-", stem)[:100].strip("-") or "map") + extension)
    return {"Content-Disposition": f"{'inline' if inline else 'attachment'}; filename*=UTF-8''{name}"}


class SafeHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        await self._app(scope, receive, send_with_headers)
