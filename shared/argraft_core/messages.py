"""The JSON that leaves the system, in Kafka's topics and in webhooks."""

from typing import Literal

from argraft_core.api.events import EventKind
from argraft_core.api.nodes import NodeFlag
from argraft_core.arguments import Side
from argraft_core.points import Point
from argraft_core.record import Record, Time
from argraft_core.suggestions import Suggestion


class MapMessage(Record):
    event: EventKind
    event_id: str
    """The same on a repeat."""
    map_id: str
    version: int
    action_id: int
    actor: str
    at: Time
    reason: str
    node_id: str | None
    undoes: int | None


class SuggestionMessage(MapMessage, Suggestion):
    """The suggestion as it is when the message is read, beside the event."""


class PointMessage(MapMessage):
    point_id: str | None
    point: Point | None = None
    """As it is when the message is read, with its nearest voices. Unset once it has left the queue."""


class ChangedNode(Record):
    id: str
    text: str
    parent_id: str | None
    relation: Side | None
    flag: NodeFlag | None


class MapChangeMessage(MapMessage):
    suggestion_id: str | None
    post_id: str | None
    nodes: list[ChangedNode] = []
    removed_node_ids: list[str] = []
    truncated: bool = False
    """Too many nodes changed to list: fetch the map."""


class DeadLetterMessage(Record):
    event: Literal["dead_letter"] = "dead_letter"
    event_id: str
    id: int
    at: Time
    reason: str
    origin: str
    map_id: str | None
    post_id: str | None
    size: int
    erased: bool
    value_base64: str
    truncated: bool


class TooLargeMessage(Record):
    """Stands for a message that its Kafka topic refused."""

    event_id: str
    map_id: str
    version: int
    too_large: Literal[True] = True
