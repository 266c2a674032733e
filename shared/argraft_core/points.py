"""A point: the pending suggestions that argue the same thing, on one side."""

from argraft_core.arguments import Side
from argraft_core.record import Record
from argraft_core.suggestions import Candidate, Fit, Repeat


class Voice(Record):
    suggestion_id: str
    post_id: str
    start: int
    """Of its passage."""
    end: int
    score: float
    """From 0 to 1: how near it is to the point. For a node's likely voice, the chance that it restates it."""
    stance: Side = "pro"
    """Its own side to the thesis."""
    says: float | None = None
    """The probability that it says the point's wording, or the node. Unset until its second reading."""
    matched: bool = False
    """It was found to say that, or the wording is its own. Only these come ticked and are counted."""
    language: str = "en"
    """The ISO 639 code of its passage's."""


class GeneratedWording(Record):
    """By the site's language model, and so nobody's own words."""

    text: str
    model: str
    suggestion_ids: list[str]
    """The voices that bear it out."""


class Point(Record):
    id: str
    map_id: str
    wording: str
    """One voice's own words."""
    stance: Side
    authors: int
    """The distinct authors of its matched voices. A post with none counts as one."""
    read: bool = False
    """It has had its second reading. Until then, only its wording's own voice is sure to be matched."""
    repeats: list[Repeat] = []
    """The three nodes that it likeliest restates, each with the share of its nearest voices that do."""
    candidates: list[Candidate]
    """The best first. Never empty: where no parent is good, the thesis comes first."""
    fit: Fit = "good"
    """Anything but "good" says that no parent is."""
    voices: list[Voice] = []
    """The wording's own, the other matched ones, and then the rest. Of each, the nearest first."""
    voice_count: int = 0
    """All its voices, which may be more than are listed."""
    other_wordings: list[str] = []
    """Up to two more to choose from."""
    generated: GeneratedWording | None = None
    """Offered beside `wording`, where an admin has turned that on."""
    check: bool = False
    """Automatic mode asks for a decision on it, to measure itself by."""
    contributed: bool = False
    """A person wrote it in the console, or selected it in a post."""
