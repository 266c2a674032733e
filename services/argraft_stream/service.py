"""The stream of a cluster: the consumer, the inbox, the relay, the queue's upkeep and the watch on lag."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from argraft_core.api.intake import Intake
from argraft_core.api.miner import Miner
from argraft_core.api.outbox import Outbox
from argraft_core.api.placer import Placer
from argraft_core.api.reader import Reader
from argraft_core.api.upkeep import Upkeep
from argraft_core.api.wordings import Wordings
from argraft_core.errors import Outage
from argraft_core.limits import Limits
from argraft_core.readers import ReaderSettings
from argraft_core.rpc.client import Connection
from argraft_models.chat.settings import WordingSettings
from argraft_stream import metrics
from argraft_stream.handler import BatchHandler
from argraft_stream.inbox import run_inbox
from argraft_stream.kafka.consumer import PostConsumer
from argraft_stream.kafka.relay import run_relay
from argraft_stream.kafka.settings import KafkaSettings
from argraft_stream.kafka.topics import Topics
from argraft_stream.readers import run_second_reading
from argraft_stream.retries import Stopped, until_done
from argraft_stream.settings import StreamSettings
from argraft_stream.upkeep import run_upkeep
from argraft_stream.wording import run_wording

log = logging.getLogger(__name__)

_LAG_SECONDS = 5
_STALL_SECONDS = 120


def run_stream(
    miner: Miner,
    placer: Placer,
    reader: Reader,
    maps: Connection,
    stop: threading.Event,
    drain_seconds: float,
) -> None:
    """Run until `stop` is set. Faust may leave threads behind, so end the process afterwards."""
    settings, intake = KafkaSettings(), maps.client(Intake)
    wording, reading, limits = WordingSettings(), ReaderSettings(), Limits()
    handler = BatchHandler(miner, placer, intake, StreamSettings(), limits)
    with closing(Topics(settings)) as topics, TemporaryDirectory() as scratch, suppress(Stopped):
        refused = until_done("creating the topics", topics.create_missing, stop, _LAG_SECONDS)
        consumer = PostConsumer(handler, settings, Path(scratch))
        faults: list[Exception] = []

        def beside(task: Callable[[], None]) -> None:
            try:
                task()
            except Exception as error:
                faults.append(error)
                stop.set()

        tasks = (
            lambda: run_inbox(handler, intake, stop, consumer.works_on, settings.kafka_fields),
            lambda: run_relay(maps.client(Outbox), settings, limits, stop, consumer.is_leader, refused),
            lambda: run_upkeep(maps.client(Upkeep), placer, stop, consumer.is_leader),
            lambda: run_wording(maps.client(Wordings), placer, wording, reading, stop, consumer.is_leader),
            lambda: run_second_reading(maps, reader, wording, reading, stop),
            lambda: _watch_lag(topics, consumer, stop),
        )
        mining, *others = (threading.Thread(target=beside, args=[task], daemon=True) for task in tasks)
        for thread in (mining, *others):
            thread.start()
        # Not asyncio.run, which would wait for tasks that Faust never ends.
        asyncio.new_event_loop().run_until_complete(consumer.run(stop, drain_seconds, mining.is_alive))
        if faults:
            raise faults[0]


def _watch_lag(topics: Topics, consumer: PostConsumer, stop: threading.Event) -> None:
    """Faust can stall without crashing, so liveness rests on progress."""
    starved_since = time.monotonic()
    while not stop.wait(_LAG_SECONDS):
        try:
            lags = topics.lag()
            readable = topics.lag(readable=True) if any(lags.values()) else lags
        except Exception as error:
            log.warning("can't read the consumer lag: %s", error)
            metrics.KAFKA_UP.set(0)
            starved_since = time.monotonic()
            continue
        metrics.KAFKA_UP.set(1)
        metrics.CONSUMER_LAG.set(sum(lags.values()))
        idle_since = consumer.idle_since
        if idle_since is None or not any(readable.get(partition) for partition in consumer.partitions):
            starved_since = time.monotonic()
        elif time.monotonic() - max(starved_since, idle_since) > _STALL_SECONDS:
            raise Outage(f"posts wait in Kafka, but the consumer got none in {_STALL_SECONDS} seconds")
