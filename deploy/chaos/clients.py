"""The people outside the cluster: a forum that sends posts, and moderators who decide."""

import random
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

import httpx
from kafka import KafkaProducer
from kafka.errors import KafkaError

from argraft_core.api.review import DecideRequest, Decision, QueueRequest, Review
from argraft_core.errors import Conflict, NotFound, Outage
from argraft_core.posts import Post
from argraft_stream.kafka.settings import KafkaSettings
from deploy.local.cluster import Cluster

Answer = TypeVar("Answer")

_RECORDS_A_SEND = 20


def persist(call: Callable[[], Answer], seconds: float = 300) -> Answer:
    """Try until the cluster answers."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            return call()
        except (Outage, KafkaError, httpx.TransportError):
            if time.monotonic() > deadline:
                raise
            time.sleep(0.5)


class Forum:
    """Sends each record until it is acknowledged: some through REST, some to Kafka under any key."""

    def __init__(self, cluster: Cluster, seed: int) -> None:
        self._rest, self._chance = cluster.rest_client(), random.Random(seed)
        self._producer = KafkaProducer(bootstrap_servers=cluster.kafka_address, reconnect_backoff_max_ms=1000)
        self._topic = KafkaSettings.model_fields["kafka_posts_topics"].default

    def send(self, records: Sequence[Post | bytes]) -> None:
        for first in range(0, len(records), _RECORDS_A_SEND):
            self._send_some(records[first : first + _RECORDS_A_SEND])

    def close(self) -> None:
        self._producer.close(timeout=5)
        self._rest.close()

    def _send_some(self, records: Sequence[Post | bytes]) -> None:
        posts = [record for record in records if isinstance(record, Post)]
        if len(posts) == len(records) and self._chance.random() < 0.5:
            persist(lambda: self._post(posts))
        else:
            persist(lambda: self._produce(records))

    def _post(self, posts: Sequence[Post]) -> None:
        answer = self._rest.post("/posts", json=[post.model_dump(mode="json") for post in posts])
        if answer.is_server_error:
            raise Outage(answer.text)
        if answer.status_code != 202 or answer.json()["refused"]:
            raise AssertionError(f"the console refused good posts: {answer.text}")

    def _produce(self, records: Sequence[Post | bytes]) -> None:
        values = [r.model_dump_json().encode() if isinstance(r, Post) else r for r in records]
        for sent in [self._producer.send(self._topic, value, self._chance.randbytes(4)) for value in values]:
            sent.get(timeout=150)


class Moderator:
    """Decides the head of the queue. Two of them race for the same suggestions."""

    def __init__(self, name: str, review: Review, map_ids: Sequence[str], seed: int) -> None:
        self.name = name
        self.acknowledged: dict[tuple[str, str], str] = {}
        """The kind of each decision that the cluster confirmed, by map and suggestion."""
        self._review, self._map_ids, self._chance = review, map_ids, random.Random(f"{name}{seed}")

    def work(self, stop: threading.Event, doomed: set[tuple[str, str]]) -> None:
        """The posts that will be deleted go first, so that their text reaches the map and the index."""
        while not stop.wait(2):
            map_id = self._chance.choice(self._map_ids)
            with suppress(Outage, Conflict, NotFound):
                entries = self._review.list_queue(QueueRequest(map_id=map_id, limit=20)).entries
                pending = [entry.suggestion for entry in entries]
                for suggestion in sorted(pending, key=lambda s: (map_id, s.post_id) not in doomed)[:2]:
                    self._decide(map_id, suggestion.id)

    def _decide(self, map_id: str, suggestion_id: str) -> None:
        decision = Decision(
            suggestion_id=suggestion_id, kind="accept" if self._chance.random() < 0.7 else "reject"
        )
        self._review.decide(DecideRequest(map_id=map_id, actor=self.name, decisions=[decision]))
        self.acknowledged[map_id, suggestion_id] = decision.kind
