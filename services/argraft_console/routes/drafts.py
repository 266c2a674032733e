"""From a question to a first map."""

import io
from typing import Annotated

from argraft_console.access import Caller, needs
from argraft_console.backend import Services
from argraft_console.ids import MAP
from argraft_console.translation import Fields, RawBody, Router, from_body
from argraft_core.api.drafts import DraftOutline, Drafts, MapDraft, NewDraftRequest
from argraft_core.api.maps import ImportRequest, MapRequest, MapSummary
from argraft_core.api.outcomes import StatusCounts, StatusRequest
from argraft_core.maps import question_map
from argraft_core.text import Id, Text
from argraft_formats.codebooks import read_codebook

router = Router(tags=["Drafts"])


class NewMap(Fields):
    id: Id
    question: Text
    """A thesis, a question with two sides, or an open one."""
    open: bool = False
    """The question has no sides."""


class MapProgress(StatusCounts):
    """The counts of `/status`, for one map."""


class ThemeList(Fields):
    themes: list[str]


@router.post("/maps", status_code=201, dependencies=needs("administer"))
def create_map(new: NewMap, caller: Caller, services: Services) -> MapSummary:
    """Start a map of one node, its question. An id that is in use gets 409."""
    started = question_map(new.id, new.question, new.open)
    services.maps.import_map(ImportRequest(map=started, actor=caller.name, only_new=True))
    return services.maps.get_map_summary(MapRequest(map_id=new.id))


@router.get(f"{MAP}/status", dependencies=needs("inspect"))
def get_progress(map_id: str, services: Services) -> MapProgress:
    """How many of this map's posts are waiting, done and failed."""
    services.maps.get_map_summary(MapRequest(map_id=map_id))
    return MapProgress(**dict(services.outcomes.get_status(StatusRequest(map_id=map_id))))


@router.put(f"{MAP}/draft", dependencies=needs("moderate"))
def make_draft(
    request: Annotated[NewDraftRequest, from_body(NewDraftRequest, "map_id")], services: Services
) -> MapDraft:
    """Propose nodes from the pending voices, and store them as the draft. The map stays as it is."""
    outline = services.placer.draft_map(services.drafts.get_draft_material(request))
    return services.drafts.save_draft(DraftOutline(map_id=request.map_id, outline=outline))


@router.post(f"{MAP}/codebook/preview", dependencies=needs("moderate"))
def preview_codebook(map_id: str, body: RawBody, name: str = "") -> ThemeList:
    """The themes in a list, or in a CSV or Excel file called `name`. This changes nothing."""
    return ThemeList(themes=read_codebook(io.BytesIO(body), name))


router.forward("GET", f"{MAP}/draft", "inspect", Drafts.get_draft)
router.forward("PATCH", f"{MAP}/draft", "moderate", Drafts.correct_draft)
router.forward("POST", f"{MAP}/draft/themes", "moderate", Drafts.add_draft_theme)
router.forward("POST", f"{MAP}/draft", "moderate", Drafts.take_draft)
router.forward("GET", f"{MAP}/codebook", "inspect", Drafts.get_codebook)
router.forward("POST", f"{MAP}/codebook", "moderate", Drafts.add_to_codebook)
