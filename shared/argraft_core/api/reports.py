"""A map's report. It is made on reading, and never stored."""

from collections.abc import Iterator
from typing import Literal, Protocol

from argraft_core.api.counts import Figures, MatchChecks, SampleState, Share
from argraft_core.api.maps import MapRequest
from argraft_core.api.publishing import ReportLanguage
from argraft_core.api.reading_turns import ReadingProgress
from argraft_core.api.screening import ScreenedTexts
from argraft_core.api.wordings import Translations, TranslationsRequest
from argraft_core.arguments import Side
from argraft_core.maps import ArgumentMap
from argraft_core.record import Record, Time

Standing = Literal[
    "confirmed",
    "placed",
    "matched",
    "unticked",
    "unplaced",
    "rejected",
    "no argument",
    "no answer",
    "skipped",
    "no comment",
]
"""The first three count for a node: by a person, as Argraft's own source, or while pending.

The last four are of posts with no voice. With "no comment", its author only ticked a box.
"""


class ReportRequest(MapRequest):
    authors: bool = False
    """Name the authors, and link to their posts."""
    public: bool = False
    """Count and quote only what a person confirmed."""
    unchecked: bool = False
    """A program made this store's decisions, so no voice is confirmed."""
    comments: bool = False
    """List the comments behind each count."""
    language: ReportLanguage | None = None
    """Of the report's own words, in place of the edition's."""


class Votes(Record):
    """Of one post. They are never added to another's."""

    agrees: int = 0
    disagrees: int = 0
    likes: int = 0


class Quote(Record):
    id: str = ""
    """Its voice's. A whole comment has none."""
    text: str
    confirmed: bool
    url: str | None = None
    author: str | None = None
    votes: Votes = Votes()
    sampled: bool = False
    """A person ticked it for this point in the random sample."""
    counted: bool = True
    """Its comment is counted for some point."""
    language: str = "en"
    translation: str = ""
    """By a language model, into the report's language. Nobody has checked it."""


class Count(Figures):
    without_campaigns: Figures | None = None
    """Unset unless a campaign adds to it."""
    listed: list[Quote] = []
    """One for each comment, if they were asked for. A large report has only the first."""
    held: int = 0
    """Those that would be listed, but for a personal detail."""


class ReportPoint(Record):
    id: str
    """A node's, or for what the map lacks a point's."""
    text: str
    depth: int = 0
    """0 for a section's main points. A deeper one is under the last that is less deep."""
    relation: Side | None = None
    """To the point above it. None for a main point."""
    count: Count
    with_children: Count | None = None
    """With the points under it that support it. Unset if those add nothing."""
    quotes: list[Quote] = []
    generated: bool = False
    """A language model wrote its text, and a person accepted that."""


class Section(Record):
    """One side of a thesis, one theme, or with neither the proposals that are under no theme."""

    key: str
    side: Side | None = None
    node_id: str | None = None
    """The theme, or the thesis if the map has several."""
    text: str = ""
    """That node's."""
    count: Count
    """The comments that make any point on that side, or under that theme."""
    points: list[ReportPoint] = []
    """In reading order, the most said first."""
    quotes: list[Quote] = []
    """A theme's own voices, which are in none of its proposals."""
    generated: bool = False
    """A language model wrote its text, and a person accepted that."""


class ReportGroup(Record):
    values: list[str]
    """Several where small groups were merged. An empty one stands for no value."""
    posts: int
    sections: dict[str, Figures]
    """By key."""
    points: dict[str, Figures]
    """The main points, with what supports them."""


class Breakdown(Record):
    attribute: str
    groups: list[ReportGroup]
    """The largest first. None has fewer than ten."""


class Voting(Record):
    least: int = 0
    """The votes that a statement needs to be listed."""
    statements: int = 0
    """Those that have so many."""
    agreed: list[Quote] = []
    divided: list[Quote] = []
    held: int = 0
    """Those that would be listed, but for a personal detail."""


class Report(Record):
    map_id: str
    title: str
    question: str
    open: bool
    made_at: Time
    public: bool = False
    language: ReportLanguage = "en"
    """Of its own words."""
    main_language: str = "en"
    """That of most comments."""
    summary: str = ""
    """The editor's own words."""
    respondents: int = 0
    """Those of the whole survey."""
    posts: int
    people: int
    """Distinct authors. A post with none counts as one."""
    unsigned: int
    """The posts with no author."""
    most_by_one: int
    """The most posts that one author wrote."""
    standings: dict[str, int]
    """How many voices, and posts with none, have each standing."""
    skipped: dict[str, int]
    """Posts, by the reason."""
    limited_posts: int = 0
    limited_passages: int = 0
    """What a limit left out of those posts."""
    declared: dict[str, int] = {}
    """The people who declared themselves "pro" or "con", whether or not they wrote anything."""
    campaigns: list[int] = []
    """The copies of each letter, the most first."""
    placed: Figures = Figures()
    """The comments that make any point of the map."""
    read: int = 0
    """The comments that a person read whole."""
    sample: SampleState = SampleState()
    checks: MatchChecks = MatchChecks()
    second_reading: ReadingProgress = ReadingProgress()
    sections: list[Section]
    omitted: list[Section] = []
    """Those that the editor left out, without their points."""
    sides: list[ReportGroup] = []
    """What those who declared each side say."""
    breakdowns: list[Breakdown] = []
    voting: Voting = Voting()
    lacking_share: Share | None = None
    """The comments that make a point, and none of the map's."""
    lacking: list[ReportPoint] = []
    """The points of the queue that most people make."""
    cut: bool
    """The map has more points that people make than a report shows."""
    incomplete: bool
    """Some posts still wait, or could not be read."""
    withheld: int = 0
    """The points that people make which a public report leaves out, until a moderator has seen to them."""


class VoiceRow(Record):
    """A voice, a point that was ticked for a whole comment, or a post with neither. See docs/reports.md."""

    standing: Standing
    point: str = ""
    text: str = ""
    person: int | None
    author: str | None = None
    votes: Votes
    url: str | None = None
    post_id: str
    suggestion_id: str = ""
    signed: bool
    group: str = ""
    reason: str = ""
    node_id: str = ""
    counts_for: list[str] = []
    section: str = ""
    point_generated: bool = False
    map_id: str
    respondent: str = ""
    stance: str = ""
    campaign: int = 0
    copied: bool = False
    compared: bool | None = None
    left_out: int = 0
    read: str = ""
    ticked: bool = False
    sampled_for: list[str] = []
    checks: MatchChecks | None = None
    attributes: dict[str, str] = {}


class VoiceRows(Record):
    rows: list[VoiceRow]


class SurveyMaps(Record):
    map_ids: list[str]


class OutgoingMap(Record):
    map: ArgumentMap
    losses: list[str] = []
    """What was kept back."""
    counts: dict[str, Figures] = {}
    """For a public page, by node id."""
    language: ReportLanguage = "en"
    """Of a public page's own words."""


class Reports(Protocol):
    def get_report(self, request: ReportRequest, /) -> Report:
        """The main points, with their figures and quotes."""

    def list_survey_maps(self, request: ReportRequest, /) -> SurveyMaps:
        """The maps of a survey's questions, in order. Publishing one must not publish another."""

    def list_voice_rows(self, request: ReportRequest, /) -> Iterator[VoiceRows]:
        """All that the report counts, as of one moment. A public report has none."""

    def get_outgoing_map(self, request: ReportRequest, /) -> OutgoingMap:
        """The whole map, for an export or a public page."""

    def translate_voices(self, request: TranslationsRequest, /) -> Translations:
        """By the site's language model, with personal details masked. Call again while any is waiting."""

    def list_outgoing_texts(self, request: ReportRequest, /) -> ScreenedTexts:
        """The report's quotes and the nodes that no file gave, after those that are held back."""
