"""A site's placer models, and the decisions that they learn from."""

from typing import Annotated

from fastapi import APIRouter

from argraft_console.access import Caller, needs
from argraft_console.backend import Services
from argraft_console.ids import MAP
from argraft_console.translation import from_body, from_query
from argraft_core.api.learning import Lessons, LessonsRequest, PromoteRequest, RollbackRequest, SiteModels
from argraft_core.record import Empty

router = APIRouter(tags=["Models"], dependencies=needs("administer"))


@router.get("/models")
def list_models(services: Services) -> SiteModels:
    """The shipped model and the site's own, with who changed them when."""
    return services.learning.list_models(Empty())


@router.post("/models/promote", status_code=202)
def promote_model(
    request: Annotated[PromoteRequest, from_body(PromoteRequest)], services: Services
) -> SiteModels:
    """Start to change to a model. `GET /index` says when it serves. A worse one needs `force`."""
    return services.learning.promote_model(request)


@router.post("/models/rollback", status_code=202)
def roll_back_model(caller: Caller, services: Services) -> SiteModels:
    """Start to change back to the model that served before the last promotion."""
    return services.learning.roll_back_model(RollbackRequest(actor=caller.name))


@router.get(f"{MAP}/lessons")
def list_lessons(
    request: Annotated[LessonsRequest, from_query(LessonsRequest, "map_id")], services: Services
) -> Lessons:
    """People's decisions, to train on. Never an automatic placement, and never erased text."""
    return services.learning.list_lessons(request)
