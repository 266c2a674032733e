"""Creates the topics, and asks how far the stream is behind."""

import logging
import threading
import time
from functools import lru_cache
from typing import Any

from kafka import KafkaAdminClient, KafkaConsumer, TopicPartition
from kafka.admin import OffsetSpec
from kafka.errors import (
    BrokerResponseError,
    CoordinatorLoadInProgressError,
    CoordinatorNotAvailableError,
    NotCoordinatorError,
    TopicAlreadyExistsError,
)
from tenacity import retry, retry_if_exception_type, stop_after_delay, wait_fixed

from argraft_core.errors import Outage
from argraft_stream.kafka.clients import LazyClient
from argraft_stream.kafka.settings import KafkaSettings

log = logging.getLogger(__name__)

_HOUR_MS = 3_600_000
_MOST_MARKERS = 8
_MOST_PARTITIONS = 1_000
_NO_COORDINATOR = (CoordinatorLoadInProgressError, CoordinatorNotAvailableError, NotCoordinatorError)


class Topics:
    def __init__(self, settings: KafkaSettings) -> None:
        self._settings = settings
        options = settings.client_options()
        self._admin = LazyClient(
            lambda: KafkaAdminClient(**options), KafkaAdminClient.close, ",".join(settings.brokers)
        )
        self._reader = LazyClient(
            lambda: KafkaConsumer(
                **options, enable_auto_commit=False, fetch_max_wait_ms=50, auto_offset_reset="earliest"
            ),
            KafkaConsumer.close,
            ",".join(settings.brokers),
        )
        self._peeking = threading.Lock()
        self._only_markers = lru_cache(_MOST_PARTITIONS)(self._peek_for_markers)

    def missing(self) -> list[str]:
        with self._admin.using() as admin:
            known = set(admin.list_topics())
        return [topic for topic in dict.fromkeys(self._settings.topics) if topic not in known]

    def create_missing(self) -> list[str]:
        """An operator's own topics are left as they are. Returns those that the stream must do without."""
        settings, refused = self._settings, []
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
                except BrokerResponseError as error:
                    if error.retriable:
                        raise
                    # The first release had no such topic, and an upgrade must not need a new right.
                    if topic != settings.kafka_points_topic:
                        raise Outage(
                            f"Kafka shows no topic {topic}, and won't create it ({error.message}):"
                            " create it, and give Argraft's user its permissions on it"
                        ) from None
                    log.warning("points are not published: create %s and restart (%s)", topic, error.message)
                    refused.append(topic)
        return refused

    def lag(self) -> dict[tuple[str, int], int]:
        """For each partition of the posts' topics, the records that the group has not committed."""
        return {(each.topic, each.partition): len(offsets) for each, offsets in self._unread().items()}

    def why_unread(self, patience_seconds: float) -> str | None:
        """None while nothing waits, or the stream keeps up."""
        unread = {partition: offsets for partition, offsets in self._unread().items() if offsets}
        if not unread:
            return None
        if not self.count_readers():
            return "posts wait in Kafka, and no stream reads them"
        since = int((time.time() - patience_seconds) * 1000)
        with self._admin.using() as admin:
            recent = admin.list_partition_offsets(dict.fromkeys(unread, since))
        # The offset is -1 where no record is recent.
        if any(not 0 <= recent[partition].offset <= offsets.start for partition, offsets in unread.items()):
            return f"posts have waited in Kafka for more than {patience_seconds:.0f} seconds"
        return None

    def _unread(self) -> dict[Any, range]:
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
        unread = {}
        for partition in partitions:
            done = max(first[partition].offset, committed[partition].offset if partition in committed else 0)
            offsets = range(done, last[partition].offset)
            only_markers = 0 < len(offsets) <= _MOST_MARKERS and self._only_markers(partition, offsets)
            unread[partition] = range(0) if only_markers else offsets
        return unread

    def _peek_for_markers(self, partition: Any, offsets: range) -> bool:
        """A transaction ends in a marker, which has an offset, and is never read or committed."""
        with self._peeking, self._reader.using() as reader:
            reader.assign([partition])
            reader.seek(partition, offsets.start)
            deadline = time.monotonic() + self._settings.kafka_timeout_seconds
            while reader.position(partition) < offsets.stop:
                if found := reader.poll(timeout_ms=50, max_records=1):
                    return bool(found[partition][0].offset >= offsets.stop)
                if time.monotonic() > deadline:
                    raise Outage(f"Kafka gives no records of {partition.topic}")
        return True

    def count_readers(self) -> int:
        group = self._settings.kafka_group
        with self._admin.using() as admin:
            return len(admin.describe_groups([group])[group]["members"])

    def close(self) -> None:
        self._admin.close()
        self._reader.close()


@retry(
    retry=retry_if_exception_type(_NO_COORDINATOR),
    wait=wait_fixed(0.25),
    stop=stop_after_delay(5),
    reraise=True,
)
def _committed(admin: Any, group: str, partitions: list[Any]) -> Any:
    """A new broker makes its table of offsets when first asked, which takes it a moment."""
    return admin.list_group_offsets({group: partitions})[group]
