"""What an admin has published. The key in the address is the only credential."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.responses import HTMLResponse

from argraft_console.backend import Services
from argraft_console.headers import document_policy
from argraft_console.public_pages import PublicPages
from argraft_core.api.publishing import KeyRequest, Published
from argraft_core.api.reports import ReportRequest
from argraft_formats.reports.page import map_page_of, page_of


def _published(key: str, services: Services) -> Published:
    return services.publishing.find_publication(KeyRequest(key=key))


AtAddress = Annotated[Published, Depends(_published)]

router = APIRouter(prefix="/public/{key}", include_in_schema=False)


@router.get("")
async def public_report(request: Request, published: AtAddress, services: Services) -> HTMLResponse:
    def make() -> str:
        asked = ReportRequest(map_id=published.map_id, authors=published.authors, public=True, comments=True)
        return page_of([services.reports.get_report(asked)], map_address=f"{published.key}/map")

    return await _served(request, published, "report", make)


@router.get("/map")
async def public_map(request: Request, published: AtAddress, services: Services) -> HTMLResponse:
    def make() -> str:
        outgoing = services.reports.get_outgoing_map(ReportRequest(map_id=published.map_id, public=True))
        return map_page_of(outgoing, f"../{published.key}")

    return await _served(request, published, "map", make)


async def _served(request: Request, published: Published, name: str, make: Callable[[], str]) -> HTMLResponse:
    pages: PublicPages = request.app.state.public_pages
    page = await pages.get((published.key, name), published.stamp, lambda: make().encode())
    return HTMLResponse(page, headers=document_policy(published.sites))
