"""The placer: an argument's text in, its likely parents out."""

from collections.abc import Sequence
from typing import Protocol, Self

from pydantic import Field

from argraft_core.arguments import Argument
from argraft_core.record import Empty, Record
from argraft_core.suggestions import Candidate, Fit


class Mined(Record):
    claim: str
    """The passage's main sentence, which may repeat a node by itself."""
    pro_thesis: float = Field(default=0.5, ge=0, le=1)
    """The probability that it is for the thesis."""


class Query(Record):
    text: str
    context: str = ""
    """What the argument quotes or replies to: a second query for its parent."""
    context_node_ids: list[str] = []
    """Nodes made from the post that it replies to: strong candidates."""
    mined: Mined | None = None
    """Set for a passage from a post, which is looser than a finished argument and gets broader parents."""

    @classmethod
    def of(cls, argument: Argument, context_node_ids: Sequence[str], context: str = "") -> Self:
        sure = argument.stance_score
        # A claim is a slice of the post as it was sent. Where it holds markup, the clean passage stands in.
        claim = argument.text if argument.text in argument.node_text else argument.node_text
        return cls(
            text=argument.node_text,
            context=context,
            context_node_ids=list(context_node_ids),
            mined=Mined(claim=claim, pro_thesis=sure if argument.stance == "pro" else 1 - sure),
        )


class PlaceRequest(Record):
    map_id: str
    queries: list[Query]
    top: int = 5


class Placement(Record):
    candidates: list[Candidate]
    """The best first. Never empty."""
    fit: Fit
    fit_score: float
    """The probability that this map has a place for the argument."""
    duplicate_of: str | None = None
    nearest_node_id: str | None = None
    """The node most likely to say the same, whether or not it is sure enough for `duplicate_of`."""
    duplicate_score: float = 0.0
    """The probability that the nearest node says the same."""


class PlaceResponse(Record):
    placements: list[Placement]
    """One for each query, in order."""
    map_version: int = 0
    models: dict[str, str] = {}


class ExploreRequest(Record):
    map_id: str
    keywords: str
    top: int = 10


class Match(Record):
    node_id: str
    text: str
    similarity: float


class ExploreResponse(Record):
    matches: list[Match]


class GroupRequest(Record):
    texts: list[str]
    known_texts: list[str] = []
    """Points that have their groups already. They are not compared with each other."""


class GroupResponse(Record):
    leaders: list[int]
    """For each text, the position in known_texts + texts of an earlier twin, else its own."""


class IndexStatus(Record):
    models: dict[str, str] = {}
    """The versions that answer now."""
    building: bool = False
    """An index is being built, for a reindex or a new model. The old one answers meanwhile."""
    maps_built: int = 0
    maps_total: int = 0
    fault: str = ""
    """Why the last build failed or the last model was refused, if it did or was."""


class Placer(Protocol):
    def place(self, request: PlaceRequest, /) -> PlaceResponse:
        """Rank the parents of finished arguments."""

    def explore(self, request: ExploreRequest, /) -> ExploreResponse:
        """Find the nodes that a few keywords are about."""

    def group(self, request: GroupRequest, /) -> GroupResponse:
        """Tell which texts make the same point."""

    def reindex(self, request: Empty, /) -> IndexStatus:
        """Start to rebuild the vector index from the maps, and return at once."""

    def get_index_status(self, request: Empty, /) -> IndexStatus:
        """Which models answer, and how far a rebuild is. Raises Outage while Milvus is out of reach."""
