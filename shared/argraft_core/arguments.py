"""What the miner finds in a post. Offsets count code points in the post's text as it was sent."""

from typing import Literal

from argraft_core.record import Record

Side = Literal["pro", "con"]


class Span(Record):
    text: str
    start: int
    end: int


class Evidence(Record):
    text: str
    start: int
    end: int
    score: float


class Argument(Record):
    text: str
    """One sentence: the claim."""
    start: int
    end: int
    score: float
    stance: Side
    """To the thesis."""
    passage: Span
    """The claim with up to two neighbours that it needs to stand alone. This is what is placed."""
    evidence: list[Evidence] = []
    stance_score: float = 0.5
    """The probability that `stance` is right."""
    quality: float = 0.5
    flags: list[str] = []
    """Why its side is uncertain: "sarcasm" or "reported"."""
    wording: str = ""
    """The passage free of markup and with what its list's lead-in adds, where that differs from its text."""
    language: str = "en"
    """The ISO 639 code of its passage's."""

    @property
    def node_text(self) -> str:
        """What is placed, and a new node's wording."""
        return self.wording or self.passage.text

    @property
    def claim_text(self) -> str:
        """A claim is a slice of the post as sent. Where it holds markup, the clean passage stands in."""
        # An item of a list may mean the opposite without its lead-in, which only the wording has.
        if self.text == self.passage.text:
            return self.node_text
        return self.text if self.text in self.node_text else self.node_text

    @property
    def pro_thesis(self) -> float:
        return self.stance_score if self.stance == "pro" else 1 - self.stance_score
