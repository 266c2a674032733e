"""A first map, proposed from a discussion's pending voices: what it is made from, and its outline."""

from argraft_core.arguments import Side
from argraft_core.record import Record

MOST_NODES = 200


class SampledVoice(Record):
    suggestion_id: str
    post_id: str
    wording: str
    speaker: int
    """The same for all of one author's voices."""
    pro: float
    merit: float
    worth: float
    agreement: float = 0.0
    """Where its post was voted on, the least share of voters who can be trusted to agree."""
    vector: bytes
    matched_in: str = ""
    """The point of the queue whose wording it was found to say."""


class GivenTheme(Record):
    """One that the map has, or that a moderator has settled on."""

    id: str
    name: str
    vectors: list[bytes] = []
    """Of some voices that are under it."""


class Basis(Record):
    """How things stood when the material was read."""

    version: int = 0
    """Of the draft that this one replaces."""
    arrivals: int = 0
    kept_ids: list[str] = []
    """That draft's nodes which stay."""


class DraftMaterial(Record):
    question: str
    open: bool = False
    voices: list[SampledVoice] = []
    """Of a large discussion, a sample."""
    themes: list[GivenTheme] = []
    pending: int = 0
    """All the voices that the sample stands for."""
    most_nodes: int
    basis: Basis


class OutlineNode(Record):
    """A point holds no words: it names the voices that have them."""

    id: str
    parent_id: str | None = None
    """An earlier node, or a given theme. Unset right under the question."""
    stance: Side | None = None
    """To the question, so that it holds wherever the node is moved. Unset for a theme."""
    name: str = ""
    """A theme's."""
    wording_ids: list[str] = []
    """The voices that word it, the best first. For a theme, those that use its name."""
    suggestion_ids: list[str] = []
    """A point's voices, the nearest first."""


class Outline(Record):
    nodes: list[OutlineNode] = []
    notes: list[str] = []
    """What a reader should know of it, in plain sentences."""
    basis: Basis
