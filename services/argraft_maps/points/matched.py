"""A point's voices as the second reading found them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import RowMapping

from argraft_maps.readings.stored import load_answers
from argraft_maps.store.maps import MapWrite
from argraft_points.matching import ReadVoice
from argraft_points.summary import WITHHELD


class Choice(NamedTuple):
    """A wording that the second reading chose."""

    suggestion_id: str
    statement: str
    among: int

    @classmethod
    def of(cls, point: RowMapping | None) -> "Choice | None":
        if point is None or point["statement"] is None:
            return None
        return cls(point["wordings"][0], point["statement"], point["chosen_among"])


@dataclass(frozen=True)
class Found:
    choice: Choice
    voices: dict[str, ReadVoice]
    """The listed ones, by suggestion id."""
    read_to: float | None


def find_matches(
    write: MapWrite, own: Sequence[RowMapping], choice: Choice, old: RowMapping | None
) -> Found | None:
    """None if the chosen words have left the point, or are no longer to be shown."""
    listed = {row["suggestion_id"]: row for row in own if not row["likely"]}
    worded = listed.get(choice.suggestion_id)
    if worded is None or worded["merit"] < -WITHHELD / 2 < max(row["merit"] for row in listed.values()):
        return None
    answers = load_answers(write.connection, write.map.id, listed)
    read = read_voices(list(listed.values()), choice.suggestion_id, choice.statement, answers, write.map.open)
    read_to = old["read_to"] if old and old["statement"] == choice.statement else None
    return Found(choice, dict(zip(listed, read, strict=True)), read_to)


def is_outgrown(voices: int, chosen_among: int) -> bool:
    """A wording is chosen anew each time that its point has doubled."""
    return voices >= 2 * chosen_among


def read_voices(
    listed: Sequence[RowMapping],
    wording_id: str,
    statement: str,
    answers: Iterable[RowMapping],
    is_open: bool,
) -> list[ReadVoice]:
    """The wording's own voice says it, and so does a copy of that. An open question has no sides to read."""
    found = {
        row["suggestion_id"]: (row["says"], row["denies"]) for row in answers if row["statement"] == statement
    }
    words = next(row["text_key"] for row in listed if row["suggestion_id"] == wording_id)
    return [
        ReadVoice(
            row["pro"],
            is_open or row["read_lean"] is not None,
            *((1.0, 0.0) if row["text_key"] == words else found.get(row["suggestion_id"], (None, 0.0))),
        )
        for row in listed
    ]
