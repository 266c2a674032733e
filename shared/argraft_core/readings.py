"""The second reading's two questions: which side a passage takes, and whether it says a statement."""

from collections.abc import Sequence
from typing import Protocol

from argraft_core.arguments import Side
from argraft_core.record import Record

MATCHED = 0.5
"""From this probability of saying a wording, a voice is matched to it."""


class Question(Record):
    id: str
    text: str
    topic: str = ""
    """The thesis. Without one, no side is read."""
    statements: list[str] = []
    post: str = ""
    """The post that holds the text, where the text is only a passage of it."""


class Reading(Record):
    id: str
    stance: Side | None = None
    score: float | None = None
    """The probability that `stance` is right."""
    says: list[float] = []
    """For each statement, the probability that the text says it."""
    denies: list[float] = []
    """For each statement, the probability that the text says its opposite."""


class SecondReader(Protocol):
    @property
    def version(self) -> str:
        """Changes whenever its answers may."""

    def read(self, questions: Sequence[Question]) -> list[Reading]:
        """One for each question, in order. No question changes another's answer."""
