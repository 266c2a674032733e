"""The HTTP face of Argraft. It holds no state, so any replica can answer any request."""

from importlib.metadata import version
from typing import Any

from fastapi import Depends, FastAPI, Response
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware

from argraft_console import pages, sign_in
from argraft_console.access import RequireCredential, hide_other_maps
from argraft_console.backend import Backend
from argraft_console.body_limit import limit_bodies
from argraft_console.headers import SafeHeaders
from argraft_console.ids import MatchEncodedPaths
from argraft_console.live import LiveEvents
from argraft_console.provider import ProviderSettings
from argraft_console.public_pages import PublicPages
from argraft_console.refusals import refusal
from argraft_console.routes import ROUTERS, public, session
from argraft_core.errors import ArgraftError
from argraft_core.limits import Limits
from argraft_core.post_queue import PostQueue
from argraft_core.record import Record
from argraft_core.rpc.client import Connection

API = "/api/v1"


class Fault(Record):
    detail: str
    """The cause, fit to show as it is."""


class _Assets(StaticFiles):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        # Kept, but checked on each use, so that an upgrade never mixes old and new modules.
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "private, no-cache"
        return response


def create_app(maps: Connection, placer: Connection, posts: PostQueue) -> FastAPI:
    backend = Backend(maps, placer, posts, Limits())
    app = FastAPI(
        title="Argraft",
        version=version("argraft"),
        description="Send an API token as a bearer token, and percent-encode the ids in a path.",
        openapi_url=f"{API}/openapi.json",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        dependencies=[Depends(hide_other_maps)],
        responses={"4XX": {"model": Fault}},
        middleware=[
            Middleware(SafeHeaders),
            Middleware(MatchEncodedPaths),
            Middleware(RequireCredential, backend.accounts),
            Middleware(limit_bodies, backend.limits),
        ],
    )
    for kind in (ArgraftError, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, refusal)
    app.state.backend = backend
    app.state.provider = ProviderSettings()
    app.state.public_pages = PublicPages()
    app.state.live = LiveEvents(backend.events)

    # RequireCredential checks the token. This names it in the OpenAPI document.
    bearer = Depends(HTTPBearer(auto_error=False))
    for router in ROUTERS:
        app.include_router(router, prefix=API, dependencies=[bearer])
    app.include_router(session.router, prefix=API)
    app.include_router(sign_in.router)
    app.include_router(pages.router)
    app.include_router(public.router)
    app.mount("/static", _Assets(packages=[("argraft_console", "static")]))

    @app.get("/health", tags=["Operations"])
    async def health() -> dict[str, str]:
        """Whether this console answers. It needs no credential."""
        return {"status": "ok"}

    return app
