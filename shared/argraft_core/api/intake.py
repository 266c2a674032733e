"""The store's side of a post's way: the inbox, a post's context, and its outcome."""

from typing import Literal, Protocol

from argraft_core.posts import Post
from argraft_core.record import Empty, Record, Time
from argraft_core.suggestions import Suggestion


class Posts(Record):
    posts: list[Post]


class InboxRequest(Record):
    most_posts: int = 64
    wait_seconds: float = 1.0
    """How long to wait while the inbox is empty."""


class InboxEntry(Record):
    id: int
    post: Post
    received_at: Time | None = None


class InboxEntries(Record):
    entries: list[InboxEntry]
    waiting: int = 0
    """All that the inbox holds, these too."""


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


class PostContexts(Record):
    contexts: list[PostContext]
    """One for each post, in order."""


class PostResult(Record):
    post: Post
    suggestions: list[Suggestion] = []
    skipped: str | None = None
    """Why the post was not mined."""
    left_out: int = 0
    """The arguments that a cap left out."""
    refused: str | None = None
    """The limit that the post is past. The stream makes it a dead letter."""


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
    """The inbox entries that this batch finishes."""


class Intake(Protocol):
    def enqueue_posts(self, request: Posts, /) -> Empty:
        """Put posts in the inbox. They are durable once this returns."""

    def read_inbox(self, request: InboxRequest, /) -> InboxEntries:
        """The oldest entries. They stay until `record_results` names them."""

    def get_contexts(self, request: Posts, /) -> PostContexts:
        """Say what to do with each post. Changes nothing: `record_results` checks the versions again."""

    def record_results(self, request: BatchResults, /) -> Empty:
        """Store posts, suggestions, dead letters and their events in one transaction. Safe to repeat."""
