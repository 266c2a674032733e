"""The pages. Each is the same frame, filled by its module in static/pages."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse

from argraft_console.access import SESSION_COOKIE, Caller, csrf_token, visible_maps
from argraft_console.backend import Services
from argraft_console.rendering import render
from argraft_console.roles import PERMISSIONS, Permission, check_permission, may, role_on
from argraft_core.api.accounts import Role, User
from argraft_core.errors import NotFound, missing


@dataclass(frozen=True)
class Page:
    path: str
    title: str
    module: str
    permission: Permission
    of_map: bool = True
    """It shows the map in ?map=, and stands in the bar. The others stand in the menu."""
    styles: tuple[str, ...] = ()
    seldom: bool = False
    """It stands in the menu, though it is a map's."""


PAGES = (
    Page("/points", "Points", "points", "inspect", styles=("queue", "point")),
    Page("/posts", "Posts", "posts", "inspect"),
    Page("/map", "Map", "map", "browse", styles=("picture",)),
    Page("/sample", "Sample", "sample", "moderate", styles=("plots", "sample")),
    Page("/report", "Report", "report", "inspect", styles=("report",)),
    Page("/contribute", "Contribute", "contribute", "browse"),
    Page("/your-arguments", "Your arguments", "own_arguments", "contribute", seldom=True),
    Page("/overview", "Overview", "overview", "inspect", styles=("plots",)),
    Page("/automatic", "Automatic", "automatic", "inspect"),
    Page("/audit", "Audit trail", "audit", "inspect"),
    Page("/settings", "Settings", "settings", "moderate"),
    Page("/maps", "All maps", "maps", "browse", of_map=False),
    Page("/new-map", "New map", "new_map", "administer", of_map=False),
    Page("/draft", "First draft", "draft", "moderate", styles=("first_draft",), seldom=True),
    Page("/files", "Import and export", "files", "browse", of_map=False),
    Page("/connectors", "Connectors", "connectors", "administer", of_map=False, styles=("connectors",)),
    Page("/dead-letters", "Dead letters", "dead_letters", "administer", of_map=False),
    Page("/models", "Models", "models", "administer", of_map=False),
    Page("/users", "Users", "users", "administer", of_map=False),
    Page("/account", "Your account", "account", "browse", of_map=False),
    Page("/api/v1/docs", "REST API", "api", "browse", of_map=False),
)

MapId = Annotated[str, Query(alias="map")]

router = APIRouter(include_in_schema=False)


@router.get("/")
def home(services: Services, caller: Caller, map_id: MapId = "") -> Response:
    maps = visible_maps(caller, services)
    if not maps and "administer" in PERMISSIONS[caller.role]:
        return RedirectResponse("/new-map", 303)
    if not map_id and len(maps) != 1:
        return RedirectResponse("/maps", 303)
    first_page = "/points" if may(caller, "inspect", map_id or maps[0].id) else "/contribute"
    return RedirectResponse(first_page + _map_query(map_id), 303)


@router.get("/queue")
def old_queue(request: Request, _caller: Caller) -> Response:
    """People have bookmarks to this address, with its search and its filters."""
    return RedirectResponse(f"/points?{request.url.query}", 303)


def _map_query(map_id: str) -> str:
    return f"?{urlencode({'map': map_id})}" if map_id else ""


def _role_for(page: Page, caller: User, map_id: str) -> Role:
    """Of the site's pages, an admin of one map gets only those that everyone does."""
    if page.of_map:
        return role_on(caller, map_id)
    return "read-only" if page.permission == "browse" else caller.role


def _shower(page: Page) -> Callable[..., Response]:
    def show(request: Request, services: Services, caller: Caller, map_id: MapId = "") -> Response:
        maps = visible_maps(caller, services)
        if map_id and all(known.id != map_id for known in maps):
            raise NotFound(missing("map", map_id))
        if page.of_map and not maps:
            return RedirectResponse("/maps", 303)
        map_id = map_id or (maps[0].id if maps else "")
        check_permission(_role_for(page, caller, map_id), page.permission)
        role = role_on(caller, map_id)
        return render(
            "page.html",
            page=page,
            pages=[
                other for other in PAGES if other.permission in PERMISSIONS[_role_for(other, caller, map_id)]
            ],
            maps=maps,
            map_id=map_id,
            map_query=_map_query(map_id),
            user=caller,
            role=role,
            permissions=PERMISSIONS[role],
            csrf=csrf_token(request.cookies.get(SESSION_COOKIE, "")),
        )

    return show


for _page in PAGES:
    router.add_api_route(_page.path, _shower(_page))
