"""Automatic mode: what it promises, what it did, and taking that back."""

from typing import Literal, Protocol

from argraft_core.api.maps import ActorRequest, MapRequest
from argraft_core.api.nodes import PlacedNode
from argraft_core.api.review import QueueEntry, Refusal
from argraft_core.record import Record, Time
from argraft_core.text import Text

NO_READER = "none"
"""Stands among the models for the version of a second reader, where there is none."""

ProposalKind = Literal["accept", "merge"]
AutoState = Literal["holds", "too_few", "out_of_reach", "stopped", "new_model"]


class AutoStatusRequest(MapRequest):
    target: float | None = None
    """Unset means the map's own."""
    models: dict[str, str] = {}
    """The versions that answer now. What is left out is taken from the newest suggestion."""


class Promise(Record):
    """Where the promise stands for new nodes, or for repeats."""

    state: AutoState
    message: str
    threshold: float | None = None
    """Set while the promise holds."""
    bound: float | None = None
    coverage: float | None = None
    """The share of the proposals that reach the threshold."""
    decisions: int = 0
    """People's decisions that count: from the threshold up, if there is one."""
    right: int = 0
    needed: int = 0
    """So many more decisions are enough, if every one of them is right."""
    likely_needed: int | None = None
    best_target: float | None = None
    """The highest that could be promised now, if the target can't."""


class AutoStatus(Record):
    active: bool
    """The map is in auto mode."""
    target: float
    confidence: float
    accept: Promise
    merge: Promise
    models: dict[str, str] = {}
    checks_waiting: int = 0
    placed_last_hour: int = 0
    hourly_limit: int
    sample_share: float
    held_up: str = ""
    """Why nothing is placed for now, although a promise holds."""


class AutomaticRequest(MapRequest):
    before_action_id: int = 0
    """0 starts from the newest."""
    limit: int = 50


class AutomaticAction(Record):
    action_id: int
    """Undoes it."""
    kind: ProposalKind
    entry: QueueEntry
    """Its first voice."""
    voices: int = 1
    node: PlacedNode | None = None
    """The node that it made or gave sources, where that is now."""


class AutomaticPage(Record):
    actions: list[AutomaticAction]
    next_before_action_id: int = 0
    """0 on the last page."""


class UndoAutomaticRequest(ActorRequest):
    since: Time
    reason: Text = ""
    before_action_id: int = 0
    """The answer before's `next_before_action_id`."""


class UndoneAutomatic(Record):
    undone: int
    refusals: list[Refusal] = []
    """By node: those that people have since built on or changed. They stay."""
    next_before_action_id: int = 0
    """Unless it is 0, more are left: call again with it."""


class PlaceFromRequest(MapRequest):
    accept: float | None = None
    """The score from which a point becomes a node. Unset, none does."""
    merge: float | None = None
    model: Text = ""


class PlacedFrom(Record):
    more: bool = False
    """Call again after a turn of the upkeep."""
    scores: dict[str, float] = {}
    """At the end, by point: those that stayed below the threshold."""
    reasons: dict[str, str] = {}
    """At the end, by point: why the others wait for a person."""


class Automatic(Protocol):
    def get_auto_status(self, request: AutoStatusRequest, /) -> AutoStatus:
        """What the map's decisions can promise, in any mode, and what they lack."""

    def list_automatic(self, request: AutomaticRequest, /) -> AutomaticPage:
        """The automatic placements that stand, the newest first. Undo one by its `action_id`."""

    def undo_automatic(self, request: UndoAutomaticRequest, /) -> UndoneAutomatic:
        """Take back the automatic placements since a time. Those that people have built on stay."""

    def place_from(self, request: PlaceFromRequest, /) -> PlacedFrom:
        """One step of placing from given scores, with no spot checks and no hourly limit. For files."""
