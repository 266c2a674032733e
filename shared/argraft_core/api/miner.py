"""The miner: a post's text in, its arguments out."""

from typing import Literal, Protocol

from argraft_core.arguments import Argument
from argraft_core.posts import Markup
from argraft_core.record import Record

Scope = Literal["claims", "points", "all"]


class Stretch(Record):
    start: int
    end: int


class Document(Record):
    text: str
    topic: str
    markup: Markup = "auto"
    earlier_texts: list[str] = []
    """Earlier posts of the thread. What was pasted from them is a quote, marked or not."""
    sensitivity: float = 0.5
    """From 0 to 1: the higher, the more is kept."""
    reply_text: str = ""
    """The post that it replies to."""
    first_sentence: int = 0
    """Where this slice begins: the `next_sentence` of the slice before."""
    open: bool = False
    """The topic is a question with no sides: a short wish counts, and nothing is against it."""
    answer: bool = False
    """It answers a question that was put to its author, so it counts however short it is."""
    added: list[Stretch] = []
    """If it is a copy of a letter, what its signer added, in order. Nothing else is read."""
    language: str | None = None
    """An ISO 639 code. Unset, it is detected."""


class MineRequest(Record):
    documents: list[Document]
    scope: Scope = "claims"
    """Claims about the topic, points about anything, or every sentence past every filter and cap."""
    most_sentences: int | None = None
    """Read a slice of each document, no longer than this."""
    most_arguments: int | None = None
    """Keep the best so many of each document."""
    most_of_an_answer: int | None = None
    """The same for an answer, which is often a list."""

    def cap_on(self, document: Document) -> int | None:
        if self.scope == "all":
            return None
        return (document.answer and self.most_of_an_answer) or self.most_arguments


class MinedDocument(Record):
    arguments: list[Argument] = []
    """In the order of the text."""
    contexts: list[str] = []
    """For each argument, what it answers: the quote before it, else a part of `reply_text`, else nothing."""
    skipped: str | None = None
    """Why the document was not mined."""
    waits: bool = False
    """It was skipped only because its language's model is not here yet. Send it again later."""
    left_out: int = 0
    """The arguments that the cap on a post left out."""
    refused: str | None = None
    """The limit that the document is past."""
    no_answer: bool = False
    """It is an answer that says nothing, such as "n/a"."""
    next_sentence: int | None = None
    """Where the next slice begins, if one is left."""
    language: str | None = None
    """The one that it was read in."""


class MineResponse(Record):
    documents: list[MinedDocument]
    """One for each document, in order."""
    models: dict[str, str] = {}


class Miner(Protocol):
    def mine(self, request: MineRequest, /) -> MineResponse:
        """Find the arguments in each document."""
