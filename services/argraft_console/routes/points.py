"""The queue of points, and nodes' likely voices."""

from argraft_console.access import Caller, needs
from argraft_console.backend import Services
from argraft_console.ids import MAP
from argraft_console.translation import Fields, Router
from argraft_core.api.points import PointDecision, PointDecisions, Points
from argraft_core.api.review import Decided
from argraft_core.text import Text

router = Router(tags=["Points"])

_POINT = f"{MAP}/points/{{point_id:id}}"

router.forward("GET", f"{MAP}/points", "inspect", Points.list_points)
router.forward("GET", _POINT, "inspect", Points.get_point)
router.forward("POST", f"{MAP}/voice-decisions", "moderate", Points.decide_voices)


class GivenPointDecision(PointDecision, Fields):
    """Ignoring a misspelt `unticked_ids` would lose what the moderator found."""


class GivenPointDecisions(Fields):
    decisions: list[GivenPointDecision]
    request_id: Text = ""


@router.post(f"{MAP}/point-decisions", dependencies=needs("moderate"))
def decide_points(map_id: str, given: GivenPointDecisions, caller: Caller, services: Services) -> Decided:
    """Decide many points as one action. If anything in one has changed, none is decided."""
    return services.points.decide_points(PointDecisions(map_id=map_id, actor=caller.name, **dict(given)))


router.forward("POST", f"{_POINT}/split", "moderate", Points.split_point)
router.forward("POST", f"{_POINT}/join", "moderate", Points.join_points)
router.forward("GET", f"{MAP}/nodes/{{node_id:id}}/likely-voices", "inspect", Points.list_likely_voices)
router.forward("GET", f"{MAP}/first-offers", "inspect", Points.list_first_offers)
