"""Where posts wait for the stream: the inbox when embedded, Kafka in a cluster."""

from collections.abc import Sequence
from typing import Protocol

from argraft_core.posts import Post


class PostQueue(Protocol):
    def send(self, posts: Sequence[Post]) -> None:
        """Return only once every post is durable, or raise Outage."""

    def waiting(self) -> int:
        """The posts that have no outcome yet, those in flight too."""
