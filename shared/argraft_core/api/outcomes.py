"""What became of posts, one by one and in sum."""

from typing import Literal, Protocol

from argraft_core.api.maps import MapRequest
from argraft_core.api.review import QueueEntry
from argraft_core.posts import Post
from argraft_core.record import Record, Time
from argraft_core.text import Text

Outcome = Literal["suggested", "no_argument", "no_answer", "skipped", "deleted"]


class PostsRequest(MapRequest):
    outcome: Outcome | None = None
    words: Text = ""
    author: Text = ""
    cursor: Text = ""
    limit: int = 50


class PostOutcome(Record):
    post: Post
    outcome: Outcome
    reason: str = ""
    """Why it was skipped, or what a cap left out."""
    left_out: int = 0
    read_in: str | None = None
    """The code of the language that it was mined in: the post's own, else the one detected."""
    received_at: Time
    suggestions: list[QueueEntry] = []


class PostPage(Record):
    posts: list[PostOutcome]
    """The last to arrive first."""
    next_cursor: str = ""
    outcome_counts: dict[str, int]


class PostRequest(MapRequest):
    post_id: Text


class StatusRequest(Record):
    map_id: Text = ""
    """Empty means every map."""


class StatusCounts(Record):
    posts_waiting: int
    """In the inbox, those in flight too. Posts in Kafka are not counted here."""
    posts_done: int
    posts_failed: int
    suggestions: int
    """Of every status."""
    suggestions_by_status: dict[str, int] = {}
    suggestions_unread: int = 0
    """Pending, and without their second reading. A map's page of points says whether that has stopped."""


class OverviewRequest(MapRequest):
    step: Literal["hour", "day"] = "day"
    steps: int = 30


class OverviewPoint(Record):
    start: Time
    suggested: int
    accepted: int
    merged: int
    rejected: int
    backlog: int
    """Pending at the step's end."""
    acceptance: float | None = None
    """The share of the step's decisions that accepted or merged."""
    median_seconds_to_decide: float | None = None


class Overview(Record):
    points: list[OverviewPoint]
    """The oldest first. The last holds the present."""


class Outcomes(Protocol):
    def list_posts(self, request: PostsRequest, /) -> PostPage:
        """A page of a map's posts, with what became of each and why."""

    def get_post(self, request: PostRequest, /) -> PostOutcome:
        """One post, with its suggestions."""

    def get_status(self, request: StatusRequest, /) -> StatusCounts:
        """How many posts and suggestions there are."""

    def get_overview(self, request: OverviewRequest, /) -> Overview:
        """Backlog, acceptance and time to decide, by the hour or the day."""
