"""The placer: an argument's text in, its likely parents out."""

from collections.abc import Sequence
from typing import Protocol, Self

from pydantic import Field

from argraft_core.api.wordings import Verdict, WordingCheck
from argraft_core.arguments import Argument
from argraft_core.drafts import DraftMaterial, Outline
from argraft_core.record import Empty, Record
from argraft_core.suggestions import Candidate, Fit, Repeat, Suggestion


class MapStamp(Record):
    """A map as the caller read it from the store. A placer that is as far need not ask the store."""

    incarnation: str
    taught: int
    """Grows with each change to its tree or its lessons."""
    version: int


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
    voices: list[str] = []
    """Set for a point, whose wording is `text`: its voices' passages, from which it is placed as a whole."""

    @classmethod
    def of(cls, argument: Argument, context_node_ids: Sequence[str], context: str = "") -> Self:
        return cls(
            text=argument.node_text,
            context=context,
            context_node_ids=list(context_node_ids),
            mined=Mined(claim=argument.claim_text, pro_thesis=argument.pro_thesis),
        )


class PlaceRequest(Record):
    map_id: str
    queries: list[Query]
    top: int = 5
    stamp: MapStamp | None = None
    """For Argraft's own services."""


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


class Neighbours(Record):
    """What other posts say of one post's side."""

    author_leans: list[float] = []
    """Of its author's other posts in this map, one for each."""
    answered_leans: list[float] = []
    """Of the passages of the post that it replies to, if another wrote that."""


class StatementReading(Record):
    statement: str
    """A digest of its text."""
    says: float
    denies: float


class VoiceQuery(Record):
    """A suggestion to score. The first time it comes as text, and after that as the vector that this gave."""

    suggestion_id: str
    text: str = ""
    claim: str = ""
    post: str = ""
    """The text of the post that it is from, where the caller has that."""
    vector: bytes = b""
    """With `text` too, it is embedded again, and keeps its `lean`."""
    lean: float = 0.0
    """The log odds that it is for the thesis: the miner's, or the `lean` that came with its vector."""
    neighbours: Neighbours = Neighbours()
    declined_node_ids: list[str] = []
    """A person said that it restates none of these."""
    read_lean: float | None = None
    """The log odds that it is for the thesis, by the second reading."""
    readings: list[StatementReading] = []
    answered: int = 0
    """Given back with its scores, to tell which readings they are from."""


class ScoreRequest(Record):
    map_id: str
    voices: list[VoiceQuery]
    stamp: MapStamp | None = None


class ScoredVoice(Record):
    suggestion_id: str
    vector: bytes = b""
    """Only for one that came as text."""
    encoder: str = ""
    """The version that gave `vector`."""
    lean: float
    """The log odds that it is for the thesis, by its own post and the map's nodes alone."""
    pro: float
    """The probability of that, by all that is known and learned."""
    repeats: list[Repeat] = []
    says: float | None = None
    """The second reading's probability that it says the first of `repeats`."""
    matched: bool = False
    unread_node_ids: list[str] = []
    """The near nodes that it should still be read against."""
    answered: int | None = None


class ScoreResponse(Record):
    voices: list[ScoredVoice]
    """One for each query, in order."""
    taught: int = 0
    """How many of the map's teaching changes these scores have seen."""


class MinedPost(Record):
    id: str
    text: str
    arguments: list[Argument]
    contexts: list[str]
    """For each argument, what it answers."""
    reply_node_ids: list[str] = []
    neighbours: Neighbours = Neighbours()


class SuggestRequest(Record):
    map_id: str
    posts: list[MinedPost]
    models: dict[str, str] = {}
    """The miner's."""
    stamp: MapStamp | None = None


class PlacedPost(Record):
    suggestions: list[Suggestion] = []
    voices: list[ScoredVoice] = []
    """One for each suggestion."""


class SuggestResponse(Record):
    posts: list[PlacedPost]
    """One for each post, in order."""
    taught: int = 0


class IndexStatus(Record):
    models: dict[str, str] = {}
    """The versions that answer now."""
    voice_encoder: str = ""
    """The version that embeds voices, whichever finds parents."""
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

    def suggest(self, request: SuggestRequest, /) -> SuggestResponse:
        """Score and place each post's arguments. Of those of one post that say the same, keep the best."""

    def score_voices(self, request: ScoreRequest, /) -> ScoreResponse:
        """Give stored suggestions their sides and repeats, by what this map's decisions have taught."""

    def draft_map(self, request: DraftMaterial, /) -> Outline:
        """Gather voices into a first map, by sides or by themes."""

    def check_wording(self, request: WordingCheck, /) -> Verdict:
        """Whether its voices bear out what a language model wrote."""

    def reindex(self, request: Empty, /) -> IndexStatus:
        """Start to rebuild the vector index from the maps, and return at once."""

    def get_index_status(self, request: Empty, /) -> IndexStatus:
        """Which models answer, and how far a rebuild is. It fails while Milvus is out of reach."""
