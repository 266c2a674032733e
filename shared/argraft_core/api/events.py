"""A map's event log: the audit trail, the live stream, and undo."""

from collections.abc import Iterator
from typing import Literal, Protocol

from argraft_core.api.maps import ResendableRequest
from argraft_core.record import Record, Time
from argraft_core.suggestions import Lane
from argraft_core.text import Text

EventKind = Literal[
    "map_imported",
    "settings_changed",
    "node_added",
    "node_reworded",
    "node_moved",
    "node_merged",
    "node_removed",
    "node_flagged",
    "node_erased",
    "suggestion_added",
    "suggestion_updated",
    "suggestion_withdrawn",
    "suggestion_accepted",
    "suggestion_merged",
    "suggestion_rejected",
    "suggestion_reopened",
    "post_deleted",
    "deletion_ignored",
    "author_erased",
    "retention_changed",
    "undone",
    "auto_started",
    "auto_stopped",
    "point_changed",
    "point_split",
    "points_joined",
    "voices_unticked",
    "sample_read",
    "sample_unread",
    "map_published",
    "map_unpublished",
    "quoting_changed",
    "wording_turned_on",
    "wording_turned_off",
]


class Event(Record):
    id: str
    map_id: str
    version: int
    """Each event takes its map's next version."""
    action_id: int
    """Shared by the events of one action."""
    kind: EventKind
    actor: str
    at: Time
    reason: str = ""
    node_id: str | None = None
    suggestion_id: str | None = None
    post_id: str | None = None
    text: str = ""
    """The suggestion's passage, or the node's wording after the event. Empty once erased."""
    lane: Lane | None = None
    undoes: int | None = None
    """The action that this one took back."""
    undoable: bool = False
    """A person's action that was not taken back yet. Its undo may still be refused."""
    summary: str = ""
    """What it did, naming other nodes as they are worded today. Only the audit trail gives this."""
    point_id: str | None = None
    statement: str = ""
    """What it did, in the wordings of its time. Only an erasure changes it. Trail only, as are the next."""
    old_text: str = ""
    """The node's wording before the event, if that changed it."""
    action_nodes: int = 0
    """How many nodes its whole action changed, if that is of a kind that can be undone."""
    action_suggestions: int = 0


class EventsRequest(Record):
    map_id: Text
    before_version: int = 0
    """Only older events. 0 starts from the newest."""
    limit: int = 100
    actor: Text = ""
    kinds: list[EventKind] = []
    decisions_only: bool = False
    """Leave out what merely followed from posts, erasures aside."""


class EventPage(Record):
    events: list[Event]
    """The newest first."""
    next_before_version: int = 0
    """0 on the last page."""


class WatchRequest(Record):
    map_id: Text
    after_version: int | None = None
    """The last version seen. Unset starts from now."""
    heartbeat_seconds: float = 10.0


class EventBatch(Record):
    events: list[Event] = []
    """The oldest first. None in a heartbeat."""
    version: int
    """Resume after this."""


class HeadsRequest(Record):
    known: dict[str, int] = {}
    wait_seconds: float = 1.0


class Heads(Record):
    versions: dict[str, int]
    """Each map's latest."""


class UndoRequest(ResendableRequest):
    action_id: int
    reason: Text = ""


class Action(Record):
    """What one write did."""

    action_id: int
    """Undoes all of it. 0 if nothing changed."""
    version: int
    node_ids: list[str] = []
    """The nodes that it added or changed."""
    suggestion_ids: list[str] = []


class Events(Protocol):
    def list_events(self, request: EventsRequest, /) -> EventPage:
        """A page of the audit trail, the newest first."""

    def wait_for_events(self, request: WatchRequest, /) -> EventBatch:
        """The next events past a version as soon as there are any, or a heartbeat."""

    def wait_for_heads(self, request: HeadsRequest, /) -> Heads:
        """As soon as they differ from those known, or the time is up. One call watches every map."""

    def watch_events(self, request: WatchRequest, /) -> Iterator[EventBatch]:
        """Every event past a version, without a gap and without end. The first batch comes at once."""

    def undo(self, request: UndoRequest, /) -> Action:
        """Take back a whole action of any kind. If that no longer fits, the refusal says why."""
