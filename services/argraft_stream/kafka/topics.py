"""Creates the topics, and asks how far the stream is behind."""

import time
from contextlib import suppress
from typing import Any

from kafka import KafkaAdminClient, TopicPartition
from kafka.admin import OffsetSpec
from kafka.errors import (
    CoordinatorLoadInProgressError,
    CoordinatorNotAvailableError,
    NotCoordinatorError,
    TopicAlreadyExistsError,
)

from argraft_core.errors import Outage
from argraft_stream.kafka.clients import LazyClient
from argraft_stream.kafka.settings import KafkaSettings

_HOUR_MS = 3_600_000


class Topics:
    def __init__(self, settings: KafkaSettings) -> None:
        self._settings = settings
        options = settings.client_options()
        self._admin = LazyClient(
            lambda: KafkaAdminClient(**options), KafkaAdminClient.close, ",".join(settings.brokers)
        )

    def missing(self) -> list[str]:
        with self._admin.using() as admin:
            known = set(admin.list_topics())
        return [topic for topic in dict.fromkeys(self._settings.topics) if topic not in known]

    def create_missing(self) -> None:
        """An operator's own topics are left as they are, and need no right to create."""
        settings = self._settings
        shape = {
            "num_partitions": settings.kafka_partitions,
            "replication_factor": settings.kafka_replication or -1,
            "configs": {
                "retention.ms": str(settings.kafka_retention_hours * _HOUR_MS),
                # Kafka drops whole segments, so a quiet topic's text would outlive the retention.
                "segment.ms": str(min(24, settings.kafka_retention_hours) * _HOUR_MS),
            },
        }
        for topic in self.missing():
            with self._admin.using() as admin:
                try:
                    admin.create_topics({topic: shape}, wait_for_metadata=True)
                except TopicAlreadyExistsError:  # Another replica was quicker.
                    admin.wait_for_topics([topic])

    def lag(self) -> dict[tuple[str, int], int]:
        """For each partition of the posts' topics, the records that the group has not committed."""
        with self._admin.using() as admin:
            existing = sorted(set(self._settings.posts_topics) & set(admin.list_topics()))
            if not existing:
                return {}
            described = admin.describe_topics(existing)
            if not all(topic["partitions"] for topic in described):
                raise Outage("Kafka doesn't know the posts' partitions yet")
            partitions = [
                TopicPartition(topic["name"], partition["partition_index"])
                for topic in described
                for partition in topic["partitions"]
            ]
            committed = _committed(admin, self._settings.kafka_group, partitions)
            first = admin.list_partition_offsets(dict.fromkeys(partitions, OffsetSpec.EARLIEST))
            last = admin.list_partition_offsets(dict.fromkeys(partitions, OffsetSpec.LATEST))
        lags = {}
        for partition in partitions:
            done = max(first[partition].offset, committed[partition].offset if partition in committed else 0)
            lags[partition.topic, partition.partition] = max(0, last[partition].offset - done)
        return lags

    def count_readers(self) -> int:
        group = self._settings.kafka_group
        with self._admin.using() as admin:
            return len(admin.describe_groups([group])[group]["members"])

    def close(self) -> None:
        self._admin.close()


def _committed(admin: Any, group: str, partitions: list[Any]) -> Any:
    """A new broker makes its table of offsets when first asked, which takes it a moment."""
    for _ in range(20):
        with suppress(CoordinatorLoadInProgressError, CoordinatorNotAvailableError, NotCoordinatorError):
            return admin.list_group_offsets({group: partitions})[group]
        time.sleep(0.25)
    raise Outage(f"no broker coordinates the consumer group {group}")
