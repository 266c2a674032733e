"""Where posts are sent: the inbox when embedded, and in a cluster Kafka, which the stream empties into it."""

from collections.abc import Sequence
from typing import Protocol

from argraft_core.posts import Post
from argraft_core.troubles import Trouble


class PostQueue(Protocol):
    def send(self, posts: Sequence[Post]) -> None:
        """Return only once every post is durable, or raise Outage."""

    def waiting(self) -> int:
        """The posts that have no outcome yet, those in flight too."""

    def troubles(self) -> list[Trouble]:
        """Where the work on them has stopped or lags, and why."""
