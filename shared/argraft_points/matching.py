"""Which of a point's voices say its wording, which are still worth reading, and which must leave."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from argraft_points.tuning import TUNING


def statement_key(text: str) -> str:
    """Answers are kept by it, so a wording that becomes a node is not read again, and a rewording is."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def side_key(thesis: str) -> str:
    """To be on a thesis's side is not to say it."""
    return statement_key(f"\0{thesis}")


@dataclass(frozen=True)
class ReadVoice:
    """A voice beside its point's wording."""

    pro: float
    side_read: bool
    says: float | None
    denies: float = 0.0

    @property
    def says_it(self) -> bool:
        return self.says is not None and self.says >= TUNING.matched and self.says > self.denies

    @property
    def denies_it(self) -> bool:
        return self.denies >= TUNING.denied and not self.says_it

    @property
    def says_another_thing(self) -> bool:
        return self.says is not None and self.says < TUNING.leaves_below

    def is_on(self, pro: float) -> bool:
        return (self.pro >= 0.5) == (pro >= 0.5)

    def is_matched(self, pro: float) -> bool:
        return self.says_it and self.is_on(pro)


def side_of_point(voices: Sequence[ReadVoice]) -> float:
    """By those that say its wording, of which the wording's own is one."""
    weighed = [(each.pro, 1 if each.side_read else TUNING.unread_side) for each in voices if each.says_it]
    return sum(pro * weight for pro, weight in weighed) / sum(weight for _, weight in weighed)


@dataclass(frozen=True)
class Wanted:
    """Positions of voices."""

    says: list[int]
    sides: list[int]
    read_to: float | None
    """The nearness below which voices are left for later. Unset until those above it have been read."""


def wanted_of(voices: Sequence[ReadVoice], nearness: Sequence[float], read_to: float | None) -> Wanted:
    """Its nearest voices until they stop matching, and the sides that can change what is shown."""
    in_order = sorted(range(len(voices)), key=lambda position: -nearness[position])
    if read_to is None:
        near = _until_they_stop_matching(in_order, voices)
        # A small point has not shown where its voices end.
        reach = nearness[near[-1]] if len(near) < len(voices) or len(near) > 2 * TUNING.patience else 0.0
    else:
        near, reach = [position for position in in_order if nearness[position] >= read_to], read_to
    says = [position for position in near if voices[position].says is None]

    pro = side_of_point(voices)
    saying = [position for position in in_order if voices[position].says_it]
    doubted = [position for position in saying if not voices[position].is_on(pro)]
    doubted += [
        position for position in in_order if voices[position].denies_it and voices[position].is_on(pro)
    ]
    lacking = TUNING.sides_of_a_point - sum(voices[position].side_read for position in saying)
    sides = [position for position in saying if not voices[position].side_read][: max(0, lacking)]
    # These may turn the point, and with that the doubts.
    sides = sides or [position for position in doubted if not voices[position].side_read]
    return Wanted(says, sides, read_to if says or sides else reach)


def _until_they_stop_matching(in_order: Sequence[int], voices: Sequence[ReadVoice]) -> Sequence[int]:
    """An unread voice is taken to fail, so that none is asked for in vain."""
    misses = 0
    for count, position in enumerate(in_order[: TUNING.most_read], 1):
        misses = 0 if voices[position].says_it else misses + 1
        if misses >= TUNING.patience:
            return in_order[:count]
    return in_order[: TUNING.most_read]


def most_said(said: Sequence[Sequence[float]]) -> int:
    """`said` has, for each candidate wording, the chances that other voices say it."""
    means = [sum(own) / (len(own) or 1) - TUNING.handicap * place for place, own in enumerate(said)]
    return means.index(max(means))
