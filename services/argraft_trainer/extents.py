"""When a passage that was found counts as one that was labelled."""

from typing import NamedTuple, Protocol


class Extent(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


class Stretch(NamedTuple):
    start: int
    end: int


def overlap(one: Extent, other: Extent) -> int:
    """The characters that they share, if those are half of the shorter. Else 0."""
    shared = min(one.end, other.end) - max(one.start, other.start)
    return shared if 2 * shared >= min(one.end - one.start, other.end - other.start) else 0
