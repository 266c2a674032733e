"""An author's records and their erasure, and a map's retention."""

from typing import Annotated

from fastapi import APIRouter

from argraft_console.access import needs
from argraft_console.backend import Services
from argraft_console.ids import MAP
from argraft_console.translation import from_body, from_query
from argraft_core.api.maps import MapRequest
from argraft_core.api.privacy import (
    AuthorRecords,
    AuthorRequest,
    EraseAuthorRequest,
    ErasedAuthor,
    Retention,
    RetentionChange,
)

router = APIRouter(tags=["Privacy"])


@router.get(f"{MAP}/author", dependencies=needs("administer"))
def export_author(
    request: Annotated[AuthorRequest, from_query(AuthorRequest, "map_id")], services: Services
) -> AuthorRecords:
    """A page of what the map holds of one author."""
    return services.privacy.export_author(request)


@router.post(f"{MAP}/author/erase", dependencies=needs("administer"))
def erase_author(
    request: Annotated[EraseAuthorRequest, from_body(EraseAuthorRequest, "map_id")], services: Services
) -> ErasedAuthor:
    """Delete all of an author's posts in the map, and blank the quotes of them. This can't be undone."""
    return services.privacy.erase_author(request)


@router.get(f"{MAP}/retention", dependencies=needs("browse"))
def get_retention(map_id: str, services: Services) -> Retention:
    """How long the map keeps its posts."""
    return services.privacy.get_retention(MapRequest(map_id=map_id))


@router.put(f"{MAP}/retention", dependencies=needs("administer"))
def set_retention(
    request: Annotated[RetentionChange, from_body(RetentionChange, "map_id")], services: Services
) -> Retention:
    """Past it, posts' text, author and undecided suggestions go. Nodes, confirmed quotes and counts stay."""
    return services.privacy.set_retention(request)
