"""The maps service's metrics. The gauges are read from the store, so every replica gives the same."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any, get_args

from prometheus_client import REGISTRY, Counter
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector
from sqlalchemy import ColumnElement, Connection, func, select

from argraft_core.api.outbox import KAFKA_READER
from argraft_core.errors import Outage
from argraft_core.suggestions import Lane
from argraft_core.troubles import TroubleSettings
from argraft_maps.intake.lines import find_troubles
from argraft_maps.schema import (
    NO_MAP,
    UNSCORED,
    auto_runs,
    dead_letters,
    inbox,
    map_readers,
    maps,
    outbox_cursors,
    points,
    suggestions,
    voices,
)
from argraft_maps.store.database import Database
from argraft_maps.store.statements import count, count_by
from argraft_maps.suggestions.lanes import LANE

DECISIONS = Counter("argraft_decisions", "Moderators' decisions, by kind.", ["kind"])
for _kind in ("accept", "merge", "reject", "undo"):
    DECISIONS.labels(_kind)
POINT_DECISIONS = Counter(
    "argraft_point_decisions", "Decisions on points and likely voices, by kind.", ["kind"]
)
for _kind in ("accept", "merge", "reject"):
    POINT_DECISIONS.labels(_kind)
AUTOMATIC = Counter("argraft_automatic_decisions", "Suggestions decided without a moderator.", ["kind"])
for _kind in ("accept", "merge"):
    AUTOMATIC.labels(_kind)

# Each gauge's help and labels.
_GAUGES = {
    "argraft_store_up": ("Whether the database answers.", []),
    "argraft_inbox_posts": ("Posts in the inbox, those in flight too.", []),
    "argraft_inbox_oldest_seconds": ("How long the oldest post in the inbox has waited.", []),
    "argraft_troubles": (
        "Places where the work on posts has stopped or lags, as the status lists them.",
        ["state"],
    ),
    "argraft_outbox_lag_events": (
        "Events that Kafka's relay, or the slowest other reader, lacks.",
        ["reader"],
    ),
    "argraft_queue_suggestions": ("Pending suggestions, by lane.", ["lane"]),
    "argraft_queue_points": ("Points in the queue: those that authors share, and single voices.", ["lane"]),
    "argraft_voices_waiting": (
        "Suggestions that wait to be scored for the first time, or after a change.",
        [],
    ),
    "argraft_voices_unread": ("Pending suggestions that have not had their second reading.", []),
    "argraft_reading_stopped": ("Maps whose second reader is missing, down or not allowed.", []),
    "argraft_queue_oldest_seconds": ("How long the oldest pending suggestion has waited.", []),
    "argraft_dead_letters_stored": ("Dead letters that were neither replayed nor discarded.", []),
    "argraft_auto_stopped": ("Maps whose automatic mode has stopped itself, and not yet started again.", []),
}

Sample = tuple[str, list[str], float]


class StoreGauges(Collector):
    def __init__(self) -> None:
        self.store: tuple[Database, TroubleSettings] | None = None

    def describe(self) -> list[GaugeMetricFamily]:
        return [GaugeMetricFamily(name, text, labels=labels) for name, (text, labels) in _GAUGES.items()]

    def collect(self) -> list[GaugeMetricFamily]:
        families = {family.name: family for family in self.describe()}
        if self.store is not None:
            database, patience = self.store
            try:
                with database.reading() as connection:
                    samples = list(_samples(connection))
                states = [trouble.state for trouble in find_troubles(database, patience)]
                samples += [
                    ("argraft_troubles", [each], states.count(each)) for each in ("lagging", "stopped")
                ]
            except Outage:
                samples = [("argraft_store_up", [], 0)]
            for name, labels, value in samples:
                families[name].add_metric(labels, value)
        return list(families.values())


STORE_GAUGES = StoreGauges()
REGISTRY.register(STORE_GAUGES)


def _samples(connection: Connection) -> Iterator[Sample]:
    pending = suggestions.c.status == "pending"
    lanes = count_by(connection, LANE, pending)
    yield "argraft_store_up", [], 1
    yield "argraft_inbox_posts", [], count(connection, inbox)
    yield "argraft_inbox_oldest_seconds", [], _age(connection, inbox.c.received_at)
    yield "argraft_queue_oldest_seconds", [], _age(connection, suggestions.c.created_at, pending)
    yield "argraft_dead_letters_stored", [], count(connection, dead_letters)
    stopped = select(func.count(auto_runs.c.map_id.distinct())).select_from(auto_runs.join(maps))
    stopped = stopped.where(maps.c.mode == "auto", auto_runs.c.ended_by == "stopped")
    yield "argraft_auto_stopped", [], connection.execute(stopped).scalar_one()
    yield "argraft_voices_waiting", [], count(connection, voices, voices.c.scored == UNSCORED)
    yield "argraft_voices_unread", [], count(connection, voices, voices.c.status == "pending", ~voices.c.read)
    yield "argraft_reading_stopped", [], count(connection, map_readers, map_readers.c.trouble != "")
    by_kind = count_by(connection, points.c.kind)
    for kind in ("shared", "single"):
        yield "argraft_queue_points", [kind], by_kind.get(kind, 0)
    for lane in get_args(Lane):
        yield "argraft_queue_suggestions", [lane], lanes.get(lane, 0)
    for reader, lag in _outbox_lags(connection).items():
        yield "argraft_outbox_lag_events", [reader], lag


def _age(connection: Connection, time: ColumnElement[Any], *conditions: ColumnElement[bool]) -> float:
    oldest: datetime | None = connection.scalar(select(func.min(time)).where(*conditions))
    return (datetime.now(UTC) - oldest).total_seconds() if oldest else 0


def _outbox_lags(connection: Connection) -> dict[str, int]:
    """A reader is known from its first delivery."""
    stored = int(connection.scalar(select(func.sum(maps.c.version))) or 0)
    cursors = outbox_cursors.c
    delivered = select(cursors.reader, func.sum(cursors.version)).where(cursors.map_id != NO_MAP)
    lags: dict[str, int] = {}
    for reader, versions in connection.execute(delivered.group_by(cursors.reader)):
        label = KAFKA_READER if reader == KAFKA_READER else "other"
        lags[label] = max(lags.get(label, 0), stored - int(versions))
    return lags
