"""The miner: a post's text in, its arguments out."""

from typing import Literal, Protocol

from argraft_core.arguments import Argument, Span
from argraft_core.posts import Markup
from argraft_core.record import Record


class Document(Record):
    text: str
    topic: str
    markup: Markup = "auto"
    earlier_texts: list[str] = []
    """Earlier posts of the thread. What was pasted from them is a quote, marked or not."""
    sensitivity: float = 0.5
    """From 0 to 1: the higher, the more is kept."""


class MineRequest(Record):
    documents: list[Document]
    scope: Literal["claims", "points", "all"] = "claims"
    """Claims about the topic, points about anything, or every sentence past every filter and cap."""


class MinedDocument(Record):
    arguments: list[Argument] = []
    """In the order of the text."""
    quotes: list[Span] = []
    skipped: str | None = None
    """Why the document was not mined."""
    left_out: int = 0
    """The arguments that the cap on a post left out."""


class MineResponse(Record):
    documents: list[MinedDocument]
    """One for each document, in order."""
    models: dict[str, str] = {}


class Miner(Protocol):
    def mine(self, request: MineRequest, /) -> MineResponse:
        """Find the arguments in each document."""
