"""The store's side of the second reading: what to read next, the answers, and how far it is."""

from typing import Literal

from argraft_core.record import Record


class ReadingProgress(Record):
    """How far the second reading is through a map. Until it is done, matched counts are not comparable."""

    state: Literal["off", "reading", "stopped", "done"] = "off"
    reason: str = ""
    """Why it is off or has stopped."""
    passages: int = 0
    """The pending ones."""
    read: int = 0
    """Those that were read for their side, and against their nearest nodes."""
