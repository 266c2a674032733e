"""An author's records and their erasure, and a map's retention."""

import time
from typing import Annotated

from pydantic import Field

from argraft_console.access import Caller, needs, needs_on_some_map, visible_maps
from argraft_console.backend import Services
from argraft_console.ids import MAP
from argraft_console.roles import check_permission, may, on_map
from argraft_console.translation import Fields, Router, from_body, from_query
from argraft_core.api.privacy import ErasedAuthor, Erasure, ErasureRequest, Erasures, ErasuresRequest, Privacy
from argraft_core.errors import NotFound, Outage, missing
from argraft_core.text import Text

router = Router(tags=["Privacy"])

_POLL_SECONDS = 0.1


class EraseAuthorFields(Fields):
    author: Text = Field(min_length=1)
    """Exactly as their posts have it."""


router.forward("GET", f"{MAP}/author", "administer", Privacy.export_author)


@router.post("/erasures", status_code=202, dependencies=needs_on_some_map("administer"))
def start_erasure(
    request: Annotated[ErasureRequest, from_body(ErasureRequest)], caller: Caller, services: Services
) -> Erasure:
    """Store a job that deletes an author's posts, and blanks the quotes of them. This can't be undone."""
    map_ids = request.map_ids or [each.id for each in visible_maps(caller, services)]
    for map_id in map_ids:
        check_permission(on_map(caller, map_id).role, "administer")
    if not map_ids:
        raise NotFound("there is no map")
    return services.privacy.start_erasure(request.model_copy(update={"map_ids": map_ids}))


@router.get("/erasures", dependencies=needs_on_some_map("administer"))
def list_erasures(
    request: Annotated[ErasuresRequest, from_query(ErasuresRequest)], caller: Caller, services: Services
) -> Erasures:
    """How far one job has got, or each that is not done."""
    jobs = [
        job.model_copy(update={"maps": [each for each in job.maps if may(caller, "administer", each.map_id)]})
        for job in services.privacy.list_erasures(request).erasures
    ]
    return Erasures(erasures=[job for job in jobs if job.maps])


@router.post(f"{MAP}/author/erase", dependencies=needs("administer"))
def erase_author(map_id: str, body: EraseAuthorFields, caller: Caller, services: Services) -> ErasedAuthor:
    """Start such a job for this map alone, and answer once it is done."""
    job = services.privacy.start_erasure(
        ErasureRequest(actor=caller.name, author=body.author, map_ids=[map_id])
    )
    while jobs := services.privacy.list_erasures(ErasuresRequest(id=job.id)).erasures:
        (erased,) = jobs[0].maps
        if erased.trouble:
            raise Outage(f"the erasure fails, and is tried again: {erased.trouble}")
        if erased.progress == 1:
            return erased
        time.sleep(_POLL_SECONDS)
    raise NotFound(missing("map", map_id))


router.forward("GET", f"{MAP}/retention", "browse", Privacy.get_retention)
router.forward("PUT", f"{MAP}/retention", "administer", Privacy.set_retention)
