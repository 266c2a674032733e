"""How events leave the store for Kafka and webhooks."""

from typing import Literal, Protocol

from argraft_core.record import Empty, Record

Channel = Literal["suggestions", "map-changes", "dead-letters", "points"]

KAFKA_READER = "kafka"


class OutboxRequest(Record):
    reader: str
    """Each reader has its own cursor for each map."""
    most_events: int = 200
    wait_seconds: float = 1.0
    """How long to wait while there is nothing new."""


class OutboxEvent(Record):
    id: str
    """The same each time that the event is repeated."""
    channel: Channel
    map_id: str
    version: int
    value: str
    """The message as JSON."""


class OutboxEvents(Record):
    events: list[OutboxEvent]
    """In the order of each map's versions."""


class OutboxCursor(Record):
    reader: str
    event_ids: list[str]
    """Every event of one `read_outbox` answer, or the first ones of it."""


class Outbox(Protocol):
    def read_outbox(self, request: OutboxRequest, /) -> OutboxEvents:
        """The events past the reader's cursors."""

    def advance_outbox(self, request: OutboxCursor, /) -> Empty:
        """Move the reader's cursors past events that it has delivered."""
