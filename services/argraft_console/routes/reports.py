"""A map's report, and its publishing."""

from functools import partial
from typing import Literal

from fastapi import Request, Response
from fastapi.responses import HTMLResponse

from argraft_console.access import Caller, needs
from argraft_console.backend import Services
from argraft_console.headers import disposition, document_policy
from argraft_console.ids import MAP
from argraft_console.roles import may
from argraft_console.translation import Router
from argraft_core.api.publishing import Publishing, ReportLanguage, RevokeRequest
from argraft_core.api.reports import Report, ReportRequest
from argraft_core.api.screening import ScreenedTexts, Screening
from argraft_formats.reports import REPORT_FORMATS, write_report
from argraft_formats.reports.page import map_page_of

router = Router(tags=["Reports"])


@router.get(f"{MAP}/report", dependencies=needs("inspect"), response_model=Report)
def get_report(
    map_id: str,
    services: Services,
    incoming: Request,
    format: Literal["json", "html", "markdown", "docx", "xlsx", "csv"] = "json",
    authors: bool = False,
    public: bool = False,
    comments: bool = False,
    language: ReportLanguage | None = None,
) -> Report | Response:
    """The main points, with their figures and quotes. The CSV has a row for each voice.

    With `public`, it is the report as publishing would show it. With `comments`, the JSON lists those
    behind each count. For a survey, every format but JSON takes in its questions.
    """
    request = ReportRequest(
        map_id=map_id, authors=authors, public=public, comments=comments, language=language
    )
    if format == "json":
        return services.reports.get_report(request)
    media_type, (extension, *_) = REPORT_FORMATS[format]
    headers = disposition(f"{map_id}-report", extension, inline=format == "html") | document_policy(
        ["'self'"]
    )
    content = write_report(services.reports, request, format, partial(may, incoming.user, "inspect"))
    return Response(content, media_type=media_type, headers=headers)


@router.get(f"{MAP}/public-map", dependencies=needs("inspect"), response_class=HTMLResponse)
def get_public_map(map_id: str, services: Services) -> HTMLResponse:
    """The map's page, as publishing would show it."""
    outgoing = services.reports.get_outgoing_map(ReportRequest(map_id=map_id, public=True))
    return HTMLResponse(
        map_page_of(outgoing, "report?format=html&public=true"), headers=document_policy(["'self'"])
    )


@router.get(f"{MAP}/texts", dependencies=needs("inspect"))
def list_texts(map_id: str, services: Services, public: bool = False) -> ScreenedTexts:
    """The report's quotes and the nodes that no file gave, each with its personal details.

    What is held back comes first. With `public`, they are those of the public pages.
    """
    return services.reports.list_outgoing_texts(ReportRequest(map_id=map_id, public=public))


router.forward("GET", f"{MAP}/quoting", "inspect", Screening.get_text)
router.forward("PATCH", f"{MAP}/quoting", "moderate", Screening.choose_quoting)
router.forward("GET", f"{MAP}/edition", "inspect", Publishing.get_edition)
router.forward("PUT", f"{MAP}/edition", "moderate", Publishing.change_edition)
router.forward("GET", f"{MAP}/publication", "inspect", Publishing.get_publication)
router.forward("PUT", f"{MAP}/publication", "administer", Publishing.publish)


@router.delete(f"{MAP}/publication", dependencies=needs("administer"), status_code=204)
def revoke(map_id: str, services: Services, caller: Caller) -> None:
    """End the public address for good. Publishing again gives another."""
    services.publishing.revoke(RevokeRequest(map_id=map_id, actor=caller.name))
