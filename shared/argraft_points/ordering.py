"""The queue's order: what many say, with a few strong single voices mixed in."""

from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")

_SINGLE_EVERY = 10


def singles_before(position: int, shared: int, singles: int) -> int:
    """How many single voices come before a position of the queue, which holds so many of each kind."""
    return min(singles, max(position // _SINGLE_EVERY, position - shared))


def mixed(start: int, shared: Sequence[Item], singles: Sequence[Item], counts: tuple[int, int]) -> list[Item]:
    """The queue from `start` on, given what each kind has there. `counts` has all of each."""
    kinds = iter(shared), iter(singles)
    return [
        next(kinds[singles_before(position + 1, *counts) - singles_before(position, *counts)])
        for position in range(start, start + len(shared) + len(singles))
    ]
