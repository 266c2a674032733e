"""The store's side of the second reading: what to read next, the answers, and how far it is."""

from typing import Literal, Protocol

from argraft_core.readings import Question, Reading
from argraft_core.record import Empty, Record

Scope = Literal["points", "nodes", "report", "voices", "all"]
"""The queue's first 30 points; each node's nearest voices; those, and a small map's others; every voice,
but no point; or everything."""


class ReadingProgress(Record):
    """How far the second reading is through a map. Until it is done, matched counts are not comparable."""

    state: Literal["off", "reading", "stopped", "done"] = "off"
    reason: str = ""
    """Why it is off, has stopped or waits."""
    passages: int = 0
    """The pending ones."""
    read: int = 0
    """Those that were read for their side, and against their nearest nodes."""


class UnreadMaps(Record):
    versions: dict[str, int]
    """Of each map, a number that grows with whatever may give it more to read."""
    posts_wait: bool = False
    """In any map. No post waits for the second reading."""


class TurnRequest(Record):
    map_id: str
    reader: str
    """Its version. Only the answers of a map's latest reader count."""
    pairs: int = 8
    """Of a passage and a statement, about so many. A side counts as two."""
    seconds: float = 60
    """After so long without an answer, they are given to another."""
    scope: Scope = "all"


class QuestionLease(Record):
    id: str
    questions: list[Question] = []
    """By suggestion id. None while there is nothing to read, or what is left is with others."""


class LeaseAnswers(Record):
    map_id: str
    lease_id: str = ""
    questions: list[Question] = []
    """As the lease gave them. Their texts and posts may be left out."""
    readings: list[Reading] = []
    """One for each question, in order."""
    trouble: str = ""
    """Why there are none."""


class ReadingTurns(Protocol):
    def list_unread_maps(self, request: Empty, /) -> UnreadMaps:
        """Tells which maps have changed, and whether posts wait."""

    def lease_questions(self, request: TurnRequest, /) -> QuestionLease:
        """What will be seen soonest and is unread. Nobody else is given it meanwhile."""

    def record_answers(self, request: LeaseAnswers, /) -> Empty:
        """Store them, but for any about words that changed since, and free the rest. Safe to repeat."""
