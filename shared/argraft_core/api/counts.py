"""How many comments say what a node says. Every page and report shows these figures, and no others."""

from typing import Literal, Protocol

from argraft_core.api.maps import MapRequest
from argraft_core.api.reading_turns import ReadingProgress
from argraft_core.arguments import Side
from argraft_core.record import Record
from argraft_core.text import Text

Grade = Literal["confirmed", "matched"]


class Share(Record):
    """Of comments, never of people. It comes from the random sample alone."""

    value: float
    low: float
    """With `high`, a 95% interval. Both are `value` once every comment is read."""
    high: float
    base: int
    """The comments that were read for it."""
    said: int
    """Those of them that say it."""
    of: int
    """The comments that it is a share of. Fewer than all, if more came than the sample has kept up with."""
    skipped: int = 0
    """Drawn and not read. The interval allows for their all saying it, and for none."""


class Figures(Record):
    confirmed: int = 0
    """The comments that a person found to say it."""
    matched: int = 0
    """The other comments that the software found to say it."""
    confirmed_people: int = 0
    """The authors of the confirmed comments. A comment with no author counts as one."""
    matched_people: int = 0
    """The other authors of the matched ones."""
    share: Share | None = None
    """Unset until enough of the sample is read."""

    @property
    def comments(self) -> int:
        return self.confirmed + self.matched

    @property
    def people(self) -> int:
        return self.confirmed_people + self.matched_people


class NodeCount(Figures):
    """The node's own figures."""

    node_id: str
    with_children: Figures | None = None
    """With all that supports it, or for a theme all that is under it. Unset if nothing is."""


class MatchChecks(Record):
    """The software's matches, as they stood when a person read the same comments for the sample."""

    comments: int = 0
    """Those that both had read."""
    right: int = 0
    wrong: int = 0
    missed: int = 0
    """Points that the person ticked, and the software had not matched."""


class Precision(Record):
    margin: float
    """Half the width of an interval. 0 is an exact count."""
    more: int
    """About how many more comments it takes to have every node's share within that."""


class SampleState(Record):
    of: int = 0
    """The comments that it is drawn from. Those whose words have expired are not."""
    base: int = 0
    """The readings that are a random sample."""
    skipped: int = 0
    """Comments that were drawn, and passed over for later ones."""
    outgrown: int = 0
    """Comments that came later, and that no share speaks for yet."""
    margin: float | None = None
    """Half of the widest interval of a node's share."""
    plan: list[Precision] = []
    """The margins that are still to be reached."""


class Group(Record):
    """The comments that have one value of an attribute."""

    value: str
    """Empty for those that have none."""
    comments: int
    people: int
    read: int
    nodes: list[NodeCount]


class Counts(Record):
    comments: int
    people: int
    """Distinct authors. A comment with none counts as one."""
    read: int
    """The comments that a person has read for the sample."""
    nodes: list[NodeCount]
    """Each that the sample counts or a comment says, the most said first."""
    sides: dict[str, Figures] = {}
    """The comments that make a point "pro" or "con" the thesis. One may do both, so it is no headcount."""
    placed: Figures = Figures()
    """The comments that make any point of the map."""
    lacking: Share | None = None
    """The comments that make a point, and none that the map had when they were read."""
    checks: MatchChecks = MatchChecks()
    sample: SampleState = SampleState()
    second_reading: ReadingProgress = ReadingProgress()
    """Until it is done, `matched` is of the passages that it has read."""
    attributes: list[str] = []
    """What `by` may be."""
    groups: list[Group] = []
    """With `by`, the largest first."""
    revision: int = 0


class CountsRequest(MapRequest):
    by: Text = ""
    """An attribute to break the figures down by."""


class CommentsRequest(CountsRequest):
    node_id: Text = ""
    """Unset means any node, or with `side` any on that side of the thesis."""
    with_children: bool = False
    side: Side | None = None
    grade: Literal["confirmed", "matched", "sampled", "lacking"] | None = None
    """Unset means confirmed and matched. "sampled" are those behind the share, and "lacking" behind that."""
    value: Text = ""
    """With `by`: only this group."""
    offset: int = 0
    limit: int = 50


class CountedComment(Record):
    post_id: str
    grade: Grade
    text: str
    """Its author's own words, free of markup. Empty once it has expired."""
    passages: list[str] = []
    """Those that say it. There may be none where a person read the whole comment."""
    author: str | None = None
    url: str | None = None
    votes: dict[str, int] = {}
    """Its own agrees, disagrees and likes. Those of different comments are never added."""
    language: str = "en"


class CountedComments(Record):
    comments: list[CountedComment]
    """The confirmed ones first, then in the order of arrival."""
    total: int


class Counting(Protocol):
    def get_counts(self, request: CountsRequest, /) -> Counts:
        """How many comments say each node: confirmed by a person, matched by the software, and as a share."""

    def list_counted_comments(self, request: CommentsRequest, /) -> CountedComments:
        """The comments behind a count."""
