"""A map's report, and its publishing."""

from typing import Annotated, Literal

from fastapi import APIRouter, Response

from argraft_console.access import Caller, needs
from argraft_console.backend import Services
from argraft_console.headers import disposition, document_policy
from argraft_console.ids import MAP
from argraft_console.translation import from_body
from argraft_core.api.maps import MapRequest
from argraft_core.api.publishing import Publication, PublishRequest, RevokeRequest
from argraft_core.api.reports import Report, ReportRequest
from argraft_formats.reports import REPORT_FORMATS, write_report

router = APIRouter(tags=["Reports"])


@router.get(f"{MAP}/report", dependencies=needs("inspect"), response_model=Report)
def get_report(
    map_id: str,
    services: Services,
    format: Literal["json", "html", "markdown", "csv"] = "json",
    authors: bool = False,
) -> Report | Response:
    """The main points, with their people, votes and quotes. The CSV has a row for each voice."""
    request = ReportRequest(map_id=map_id, authors=authors)
    if format == "json":
        return services.reports.get_report(request)
    media_type, (extension, *_) = REPORT_FORMATS[format]
    headers = disposition(f"{map_id}-report", extension, inline=format == "html") | document_policy(
        ["'self'"]
    )
    return Response(write_report(services.reports, request, format), media_type=media_type, headers=headers)


@router.get(f"{MAP}/publication", dependencies=needs("inspect"))
def get_publication(map_id: str, services: Services) -> Publication:
    """While `key` is not empty, anyone can read the report at /public/KEY, and the map at /public/KEY/map."""
    return services.publishing.get_publication(MapRequest(map_id=map_id))


@router.put(f"{MAP}/publication", dependencies=needs("administer"))
def publish(
    request: Annotated[PublishRequest, from_body(PublishRequest, "map_id")], services: Services
) -> Publication:
    """Give the map and its report a public address, or change the terms of the one that they have."""
    return services.publishing.publish(request)


@router.delete(f"{MAP}/publication", dependencies=needs("administer"), status_code=204)
def revoke(map_id: str, services: Services, caller: Caller) -> None:
    """End the public address for good. Publishing again gives another."""
    services.publishing.revoke(RevokeRequest(map_id=map_id, actor=caller.name))
