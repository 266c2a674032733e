"""The pages. Each is the same frame, filled by its module in static/pages."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse

from argraft_console.access import SESSION_COOKIE, Caller, csrf_token, needs
from argraft_console.backend import Services
from argraft_console.rendering import render
from argraft_console.roles import PERMISSIONS, Permission
from argraft_core.errors import NotFound
from argraft_core.record import Empty


@dataclass(frozen=True)
class Page:
    path: str
    title: str
    module: str
    permission: Permission
    of_map: bool = True
    """It shows the map in ?map=, and stands in the bar. The others stand in the menu."""
    styles: tuple[str, ...] = ()


PAGES = (
    Page("/queue", "Queue", "queue", "inspect", styles=("desk", "queue")),
    Page("/posts", "Posts", "posts", "inspect"),
    Page("/map", "Map", "map", "browse", styles=("picture",)),
    Page("/contribute", "Contribute", "contribute", "browse"),
    Page("/your-arguments", "Your arguments", "own_arguments", "contribute"),
    Page("/overview", "Overview", "overview", "inspect", styles=("plots",)),
    Page("/automatic", "Automatic", "automatic", "inspect"),
    Page("/audit", "Audit trail", "audit", "inspect"),
    Page("/settings", "Settings", "settings", "moderate"),
    Page("/maps", "All maps", "maps", "browse", of_map=False),
    Page("/files", "Import and export", "files", "browse", of_map=False),
    Page("/connectors", "Connectors", "connectors", "administer", of_map=False, styles=("connectors",)),
    Page("/dead-letters", "Dead letters", "dead_letters", "administer", of_map=False),
    Page("/models", "Models", "models", "administer", of_map=False),
    Page("/users", "Users", "users", "administer", of_map=False),
    Page("/account", "Your account", "account", "browse", of_map=False),
    Page("/api/v1/docs", "REST API", "api", "browse", of_map=False),
)

router = APIRouter(include_in_schema=False)


@router.get("/sign-in")
def sign_in() -> Response:
    return render("sign_in.html")


@router.get("/")
def home(services: Services, caller: Caller) -> Response:
    if len(services.maps.list_maps(Empty()).maps) != 1:
        return RedirectResponse("/maps", 303)
    return RedirectResponse("/queue" if "inspect" in PERMISSIONS[caller.role] else "/contribute", 303)


def _shower(page: Page) -> Callable[..., Response]:
    def show(
        request: Request, services: Services, caller: Caller, map_id: Annotated[str, Query(alias="map")] = ""
    ) -> Response:
        maps = services.maps.list_maps(Empty()).maps
        if map_id and all(known.id != map_id for known in maps):
            raise NotFound(f"there is no map {map_id!r}")
        if page.of_map and not maps:
            return RedirectResponse("/maps", 303)
        map_id = map_id or (maps[0].id if maps else "")
        permissions = PERMISSIONS[caller.role]
        return render(
            "page.html",
            page=page,
            pages=[other for other in PAGES if other.permission in permissions],
            maps=maps,
            map_id=map_id,
            map_query=f"?{urlencode({'map': map_id})}" if map_id else "",
            user=caller,
            permissions=permissions,
            csrf=csrf_token(request.cookies.get(SESSION_COOKIE, "")),
        )

    return show


for _page in PAGES:
    router.add_api_route(_page.path, _shower(_page), dependencies=needs(_page.permission))
