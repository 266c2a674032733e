"""Wordings from the site's own language model."""

from typing import Annotated

from fastapi import APIRouter

from argraft_console.access import needs
from argraft_console.backend import Services
from argraft_console.ids import MAP
from argraft_console.translation import from_body
from argraft_core.api.maps import MapRequest
from argraft_core.api.wordings import ThemeNames, ThemesRequest, WordingStatus, WordingSwitch

router = APIRouter(tags=["Wordings"])


@router.get(f"{MAP}/wording", dependencies=needs("inspect"))
def get_wording_status(map_id: str, services: Services) -> WordingStatus:
    """Whether a language model words this map's points, on which server, and how that goes."""
    return services.wordings.get_wording_status(MapRequest(map_id=map_id))


@router.put(f"{MAP}/wording", dependencies=needs("administer"))
def switch_wording(
    request: Annotated[WordingSwitch, from_body(WordingSwitch, "map_id")], services: Services
) -> WordingStatus:
    """While it is on, passages of this map's posts are sent to the server. Off erases the cached answers."""
    return services.wordings.switch_wording(request)


@router.post(f"{MAP}/theme-names", dependencies=needs("moderate"))
def name_themes(
    request: Annotated[ThemesRequest, from_body(ThemesRequest, "map_id")], services: Services
) -> ThemeNames:
    """The language model's names for a draft's themes. Call again while any is waiting."""
    return services.wordings.name_themes(request)
