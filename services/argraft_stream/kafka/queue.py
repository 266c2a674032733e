"""A cluster's PostQueue."""

import json
from collections.abc import Sequence

from argraft_core.api.intake import Intake
from argraft_core.posts import Post
from argraft_stream.inbox import InboxQueue
from argraft_stream.kafka.producer import Message, Producer
from argraft_stream.kafka.settings import KafkaSettings
from argraft_stream.kafka.topics import Topics


class KafkaQueue:
    def __init__(self, settings: KafkaSettings, intake: Intake | None = None) -> None:
        """With `intake`, the posts in the inbox count as waiting too."""
        self._topic = settings.posts_topics[0]
        self._topics, self._producer = Topics(settings), Producer(settings)
        self._inbox = InboxQueue(intake) if intake else None
        self._topics_exist = False

    def send(self, posts: Sequence[Post]) -> None:
        if not self._topics_exist:
            self._topics.create_missing()
            self._topics_exist = True
        self._producer.send(
            [Message(self._topic, _key(post), post.model_dump_json(exclude_none=True)) for post in posts]
        )

    def waiting(self) -> int:
        return sum(self._topics.lag().values()) + (self._inbox.waiting() if self._inbox else 0)

    def close(self) -> None:
        self._producer.close()
        self._topics.close()


def _key(post: Post) -> str:
    """A thread stays in one partition, so that a post is mined after those that it quotes."""
    return json.dumps([post.map_id, post.thread_id or post.id])
