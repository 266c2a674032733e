"""The queue of points, the likely voices of nodes, and decisions on voices."""

from typing import Literal, Protocol

from argraft_core.api.events import Action
from argraft_core.api.maps import MapRequest, ResendableRequest
from argraft_core.api.nodes import PlacedNode
from argraft_core.api.reading_turns import ReadingProgress
from argraft_core.api.reports import Votes
from argraft_core.api.review import Decided, NewParent
from argraft_core.arguments import Side
from argraft_core.points import Point, Voice
from argraft_core.record import Record
from argraft_core.text import Text


class PointsRequest(MapRequest):
    cursor: Text = ""
    """The page before's `next_cursor`."""
    limit: int = 20
    voices: int = 100
    """The most voices to list for each point."""
    words: Text = ""
    """With `author`: one of a point's voices must have each word, in any letter case, and be by them."""
    author: Text = ""
    stance: Side | None = None
    only: Literal["checks", "contributed", "shared", "single", "no_parent"] | None = None


class PointPage(Record):
    points: list[Point]
    """Spot checks, contributions, then what many say and the map lacks. Every tenth is a single voice."""
    next_cursor: str = ""
    """Empty on the last page."""
    total: int = 0
    """All that pass the filters. The other counts are of the whole queue."""
    shared: int = 0
    """The points that two authors or more make."""
    waiting: int = 0
    """The pending suggestions that are in no point yet."""
    checks: int = 0
    """The points that automatic mode asks a decision on."""
    contributed: int = 0
    reading: ReadingProgress = ReadingProgress()
    revision: int
    """The map's version: watch events from here, and pass it with a decision."""


class PointRequest(MapRequest):
    point_id: Text
    voices: int = 7
    """How many of the nearest voices to quote."""
    first: list[Text] = []
    """Voices to quote before the nearest."""
    words: Text = ""
    """With `author`: the voices that match come next."""
    author: Text = ""


class QuotedVoice(Voice):
    text: str
    """Its passage, free of markup."""
    claim: str = ""
    """The sentence of that which argues."""
    flags: list[str] = []
    author: str | None = None
    url: str | None = None
    votes: Votes = Votes()
    """Its post's."""
    edited: int = 0
    """The map's version when its post was last edited, or 0."""


class PointDetails(Record):
    """All that a moderator needs to decide one point."""

    point: Point
    voices: list[QuotedVoice]
    parents: list[PlacedNode]
    """One for each candidate, in order."""
    repeated: list[PlacedNode]
    """One for each of `repeats`, in order."""
    revision: int


class ListSeen(Record):
    """Where the point stood for its moderator, whose list keeps its order while the queue's changes."""

    above: list[Text] = []
    """The undecided points above it. Automatic mode counts them as passed over."""
    sought: bool = False
    """It was found by a search, a filter or a link, so it says nothing of the queue as a whole."""


class PointDecision(Record):
    """It names the voices that its moderator saw, so it holds however the point has grown since."""

    point_id: Text | None = None
    """The point that was shown. Unset for a node's likely voices."""
    list_seen: ListSeen | None = None
    """Unset means the queue's order as it is now."""
    kind: Literal["accept", "merge", "reject"]
    suggestion_ids: list[Text]
    """The ticked voices. They become the node's sources, or are rejected."""
    unticked_ids: list[Text] = []
    """Seen, and found to say something else. They stay pending, and are never offered for this node again."""
    revision: int = 0
    """As the point or page gave it. An edit of a post or a node since then refuses it. 0 skips that."""
    text: Text | None = None
    """To accept: the node's wording. Unset means the first ticked voice's."""
    parent_id: Text | None = None
    """Needed to accept, unless `new_parent` is given."""
    new_parent: NewParent | None = None
    """Made in the same action, and once for all its decisions that name it."""
    relation: Side | None = None
    """Needed to accept."""
    into_id: Text | None = None
    """Needed to merge."""
    reason: Text = ""
    generated: bool = False
    """`text` is the machine wording that was offered. It is refused if that has been erased since."""


class VoicesDecision(PointDecision, ResendableRequest):
    """One decision as a request of its own."""


class PointDecisions(ResendableRequest):
    decisions: list[PointDecision]


class SplitPointRequest(ResendableRequest):
    point_id: Text
    suggestion_ids: list[Text]
    """The voices that leave, to make a point of their own."""
    revision: int = 0
    """It is refused if another person has decided, split or joined the point since. 0 skips the check."""
    list_seen: ListSeen | None = None


class JoinPointsRequest(ResendableRequest):
    point_id: Text
    into_id: Text
    """The point that takes the other's voices."""
    revision: int = 0
    """As for a split, and of both points."""
    list_seen: ListSeen | None = None


class LikelyVoicesRequest(MapRequest):
    node_id: Text
    limit: int = 7


class LikelyVoices(Record):
    node_id: str
    """The node that was asked for, or the one that it was merged into."""
    voices: list[QuotedVoice]
    """The pending suggestions that restate this node sooner than any other, the likeliest first."""
    total: int = 0
    """All of those."""
    revision: int


class FirstOffers(Record):
    """How often what was offered first was right, over one stretch of decided suggestions."""

    decided: int
    """The suggestions accepted or merged by a person, up to the stretch's end."""
    side: float
    repeat: float | None = None
    """Of those merged into a node that was there: it was the first of their `repeats`."""


class FirstOfferHistory(Record):
    stretches: list[FirstOffers]
    """The oldest first."""


class Points(Protocol):
    def list_points(self, request: PointsRequest, /) -> PointPage:
        """A page of the queue: first what many people say and the map lacks."""

    def get_point(self, request: PointRequest, /) -> PointDetails:
        """One point, with its nearest voices' words and its nodes' paths."""

    def decide_voices(self, request: VoicesDecision, /) -> Decided:
        """Accept, merge or reject the voices that were seen and ticked, as one action, or none."""

    def decide_points(self, request: PointDecisions, /) -> Decided:
        """Decide many points as one action, or none."""

    def split_point(self, request: SplitPointRequest, /) -> Action:
        """Make a point of some of another's voices. They stay together."""

    def join_points(self, request: JoinPointsRequest, /) -> Action:
        """Make one point of two. Their voices stay together."""

    def list_likely_voices(self, request: LikelyVoicesRequest, /) -> LikelyVoices:
        """A screenful of the pending suggestions that may restate a node."""

    def list_first_offers(self, request: MapRequest, /) -> FirstOfferHistory:
        """How often Argraft's first offer was right."""
