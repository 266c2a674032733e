"""The store's side of a post's way: the inbox, a post's context, and its outcome."""

from typing import Literal, Protocol

from argraft_core.api.miner import Stretch
from argraft_core.api.placer import MapStamp, Neighbours, ScoredVoice
from argraft_core.posts import Post
from argraft_core.record import Empty, Record, Time
from argraft_core.suggestions import Suggestion
from argraft_core.troubles import Trouble


class Posts(Record):
    posts: list[Post]


class Arrival(Record):
    """A record that was read from Kafka."""

    value: bytes
    origin: str
    """Its topic/partition/offset."""
    post: Post | None = None
    """Unset if it is none."""
    map_id: str | None = None
    post_id: str | None = None
    """With `map_id`, where even a faulty record names them."""


class Arrivals(Record):
    arrivals: list[Arrival]


class Admitted(Record):
    strays: int = 0
    """Those that name no known map."""


class Line(Record):
    """A part of the inbox that is worked off in order, apart from the others."""

    map_id: str = ""
    """Empty for the records that named no known map."""
    source: str = ""
    """The topic/partition that they came from, if any. Its reader works on them."""
    deletions: bool = False
    aside: bool = False
    """Its posts wait for the multilingual model, or did."""


class LinesRequest(Record):
    known: list[Line] = []
    wait_seconds: float = 0.0
    """How long to wait while there is no other line."""


class Lines(Record):
    lines: list[Line]


class LineTrouble(Record):
    line: Line
    reason: str


class WaitingEntries(Record):
    inbox_ids: list[int]
    reason: str


class Troubles(Record):
    troubles: list[Trouble]


class Copy(Record):
    """How a post copies a campaign's letter."""

    letter_id: str
    """The post that holds the letter."""
    digest: str
    """Its version."""
    kept: list[Stretch]
    """Of the letter's text, what the copy says too."""
    added: list[Stretch]
    """Of the copy's text, what the letter doesn't say. Only that is mined."""


class PostContext(Record):
    """What the store knows that bears on one post."""

    action: Literal["mine", "record", "ignore", "unknown_map"]
    """Mine it, record it unmined (a deletion, or its map is off), or ignore it (a repeat, or older)."""
    topic: str = ""
    sensitivity: float = 0.5
    earlier_texts: list[str] = []
    """The last posts of its thread that came before it, the oldest first."""
    reply_text: str = ""
    """The post that it replies to, if that is stored and not deleted."""
    reply_node_ids: list[str] = []
    """The nodes made from that post."""
    open: bool = False
    """The topic is a question with no sides."""
    neighbours: Neighbours = Neighbours()
    stamp: MapStamp | None = None
    copies: Copy | None = None


class PostContexts(Record):
    contexts: list[PostContext]
    """One for each post, in order."""


class CopiesRequest(Record):
    posts: list[Post]
    earlier: list[Post] = []
    """They will be stored before these are."""


class Copies(Record):
    copies: dict[str, Copy]
    """By the post's place in the request, from "0"."""


class InboxRequest(Record):
    most_posts: int = 64


class InboxEntry(Record):
    id: int
    post: Post | None = None
    """Unset for a record that is no post. Only a batch has those."""
    received_at: Time | None = None
    value: bytes = b""
    """The original bytes, where they differ from the post's JSON."""
    origin: str = ""
    context: PostContext | None = None
    """In a batch, for each post."""

    @property
    def characters(self) -> int:
        return len(self.post.text) if self.post else 0


class InboxEntries(Record):
    entries: list[InboxEntry]
    waiting: int = 0
    """All that the inbox holds, these too."""


class BatchRequest(Record):
    line: Line
    most_posts: int
    most_characters: int
    in_hand: list[int] = []
    """The entries that the caller is working on."""
    longest: int
    """A post of more characters is a batch of its own."""
    short_only: bool = False


class Batch(Record):
    entries: list[InboxEntry]
    more: bool = False
    """Other entries wait in the line."""


class PostResult(Record):
    post: Post
    suggestions: list[Suggestion] = []
    skipped: str | None = None
    """Why the post was not mined."""
    waits: bool = False
    """It was skipped for want of a model. The stream sets it aside instead."""
    language: str | None = None
    """The one that it was read in."""
    left_out: int = 0
    """The arguments that a cap left out."""
    no_answer: bool = False
    copies: Copy | None = None
    refused: str | None = None
    """The limit that the post is past. The stream makes it a dead letter."""
    voices: list[ScoredVoice] = []
    """For each suggestion, its side and repeats with what was learned, of which its own fields are free."""
    neighbours: Neighbours = Neighbours()
    taught: int | None = None
    """With `neighbours`, what its voices were scored by. If both still hold, they need no other scoring."""


class Failure(Record):
    """A record that will never pass as it is. It becomes a dead letter."""

    value: bytes
    """The original bytes."""
    reason: str
    origin: str
    """Where it was read, such as topic/partition/offset. The same origin and bytes make one dead letter."""
    map_id: str | None = None
    post_id: str | None = None
    """With `map_id`, lets a deletion find and erase it."""


class BatchResults(Record):
    results: list[PostResult] = []
    failures: list[Failure] = []
    inbox_ids: list[int] = []
    """The inbox entries that this batch finishes. If one is gone, finished by a deletion or by another
    replica, nothing is stored, and the others are read again."""


class Intake(Protocol):
    def enqueue_posts(self, request: Posts, /) -> Empty:
        """Put posts in the inbox. They are durable once this returns."""

    def admit_records(self, request: Arrivals, /) -> Admitted:
        """Put records from Kafka in the inbox, the faulty ones too. They are durable once this returns."""

    def list_lines(self, request: LinesRequest, /) -> Lines:
        """Every line that has entries."""

    def read_inbox(self, request: InboxRequest, /) -> InboxEntries:
        """The oldest entries of any line, a few megabytes at most."""

    def read_batch(self, request: BatchRequest, /) -> Batch:
        """A line's next entries, less the versions of a post that must wait for an earlier one.

        They stay until `record_results` names them.
        """

    def note_trouble(self, request: LineTrouble, /) -> Empty:
        """Say why a line doesn't move. It is forgotten once the line does."""

    def set_aside(self, request: WaitingEntries, /) -> Empty:
        """Move entries to a line of their own, so that they hold up no other post."""

    def list_troubles(self, request: Empty, /) -> Troubles:
        """Where the work has stopped or lags, and why."""

    def get_contexts(self, request: Posts, /) -> PostContexts:
        """As a batch gives them. Changes nothing: `record_results` checks the versions again."""

    def find_copies(self, request: CopiesRequest, /) -> Copies:
        """For a caller that makes its own contexts."""

    def record_results(self, request: BatchResults, /) -> Empty:
        """Store posts, suggestions, dead letters and their events in one transaction. Safe to repeat."""
