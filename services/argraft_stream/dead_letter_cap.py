"""Keeps a bad deploy from diverting a whole topic into dead letters."""

from collections import deque
from collections.abc import Sequence


class DeadLetterCap:
    """Allows `most` dead letters among twice as many records in a row."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._recent: deque[bool] = deque(maxlen=2 * most)

    def allows(self, dead: Sequence[bool]) -> bool:
        return sum([*self._recent, *dead][-2 * self._most :]) <= self._most

    def count(self, dead: Sequence[bool]) -> None:
        self._recent.extend(dead)
