"""Whole maps and their settings."""

from fastapi import Response
from pydantic import ValidationError

from argraft_console.access import Caller, needs, visible_maps
from argraft_console.backend import Services
from argraft_console.ids import MAP
from argraft_console.translation import RawBody, Router, documented_body
from argraft_core.api.maps import ImportReport, ImportRequest, MapRequest, Maps, MapSummaries
from argraft_core.errors import BadInput
from argraft_core.maps import ArgumentMap
from argraft_core.posts import decode_json
from argraft_core.record import explain
from argraft_core.tree import check_map

router = Router(tags=["Maps"])


@router.get("/maps")
def list_maps(caller: Caller, services: Services) -> MapSummaries:
    """Every map on which the caller has a role, with its sizes and settings."""
    return MapSummaries(maps=visible_maps(caller, services))


@router.get(MAP, dependencies=needs("browse"))
def get_map(map_id: str, services: Services) -> ArgumentMap:
    """The whole map."""
    return services.maps.get_map(MapRequest(map_id=map_id)).map


@router.put(
    MAP,
    dependencies=needs("administer"),
    openapi_extra=documented_body({"$ref": "#/components/schemas/ArgumentMap"}),
)
def put_map(
    map_id: str, body: RawBody, caller: Caller, services: Services, response: Response, preview: bool = False
) -> ImportReport:
    """Add a map (201), or bring a known one up to this export. The path's id wins over the body's."""
    fields = decode_json(body)
    if not isinstance(fields, dict):
        raise BadInput("a map must be a JSON object")
    try:
        argument_map = ArgumentMap.model_validate({**fields, "id": map_id})
    except ValidationError as error:
        raise BadInput(explain(error)) from None
    check_map(argument_map, services.limits)
    report = services.maps.import_map(ImportRequest(map=argument_map, actor=caller.name, preview=preview))
    if report.created and not preview:
        response.status_code = 201
    return report


router.forward("DELETE", MAP, "administer", Maps.delete_map)
router.forward("GET", f"{MAP}/tree", "browse", Maps.get_map, name="get_tree")
router.forward("GET", f"{MAP}/settings", "browse", Maps.get_map_summary, name="get_settings")
router.forward("PATCH", f"{MAP}/settings", "moderate", Maps.change_settings)
router.forward("POST", f"{MAP}/questions", "administer", Maps.add_questions)
router.forward("POST", f"{MAP}/reprocess", "moderate", Maps.reprocess, status_code=202)
