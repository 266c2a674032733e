"""Shares from a random sample, with their intervals.

Each comment has a fixed random draw, and comments are read in the order of their draws. So any unbroken run
of that order is a random sample, however many comments have come or gone.
"""

from bisect import bisect_left
from collections.abc import Iterable
from math import ceil, floor, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Flags = NDArray[np.bool_]
Integers = NDArray[np.int64]

LEAST_BASE = 20
"""Fewer readings give no share, unless they are all the comments."""

LEAST_GROUP = 10
"""Fewer comments give no share at all, and are never published as a group."""

_Z = 1.96
# The Poisson bounds for a count of 1, 2 and 3, where Wilson's is too high (Brown, Cai and DasGupta, 2001).
_FEW = {1: 0.0513, 2: 0.3554, 3: 0.8177}
# A run goes on past an unread comment if three read ones follow for each.
_GAP_COST = 3.0
# Readings further apart than this were not drawn, but picked.
_FAR_GAP_COST = 0.1
_MOST_FRAMES = 12
# A share of more of the comments is preferred, while it has this much of the best run's worth.
_WORTH_KEPT = 0.5


def draws_of(seed: int, arrivals: Integers) -> NDArray[np.uint64]:
    """SplitMix64, so that a comment's draw is the same in every release and on every machine."""
    mixed = arrivals.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15) + np.uint64(seed)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        mixed = (mixed ^ (mixed >> np.uint64(shift))) * np.uint64(factor)
    return np.asarray(mixed ^ (mixed >> np.uint64(31)))


class Run(NamedTuple):
    """The comments from `start` to `end` in the order of draws, among those that had arrived by `frame`."""

    start: int
    end: int
    frame: int


def best_run(arrivals: Integers, read: Integers, frames: Iterable[int]) -> Run:
    """It depends on which comments were read, and never on what they say.

    `arrivals` is in the order of draws, and `read` has positions in it, ascending. `frames` are how far the
    discussion had come at each reading.
    """
    if not len(read):
        return Run(0, 0, 0)
    known = sorted(set(frames))
    tried = {*known[:: -ceil(len(known) / _MOST_FRAMES)], known[0], int(arrivals.max())}
    runs = [_run_in(arrivals, read, frame) for frame in sorted(tried, reverse=True)]
    most = max(worth for worth, _ in runs)
    least = max(most * _WORTH_KEPT, min(most, LEAST_BASE))
    return next(run for worth, run in runs if worth >= least)


def _run_in(arrivals: Integers, read: Integers, frame: int) -> tuple[float, Run]:
    read = read[arrivals[read] <= frame]
    if not len(read):
        return 0, Run(0, 0, frame)
    totals = _totals(arrivals, read, frame, _GAP_COST)
    worths = totals - np.minimum.accumulate(totals) + 1
    last = int(worths.argmax())
    first = int(totals[: last + 1].argmin())
    return float(worths[last]), Run(int(read[first]), int(read[last]) + 1, frame)


def _totals(arrivals: Integers, read: Integers, frame: int, cost: float) -> NDArray[np.float64]:
    """At each read comment: those read so far, less `cost` for each that was not."""
    counted = np.arange(1.0, len(read) + 1)
    return counted - cost * (np.cumsum(arrivals[: read[-1] + 1] <= frame)[read] - counted)


def passed_over(arrivals: Integers, read: Integers, frame: int) -> int:
    """How many comments that had arrived by `frame` were left unread for ones that were drawn later."""
    read = read[arrivals[read] <= frame]
    if not len(read):
        return 0
    last = int(_totals(arrivals, read, frame, _FAR_GAP_COST).argmax())
    return int((arrivals[: read[last] + 1] <= frame).sum()) - last - 1


def interval(said: int, base: int, skipped: int, of: int) -> tuple[float, float]:
    """95%. A comment that was drawn and skipped may or may not say it, so each end takes the worse."""
    drawn = base + skipped
    return _least(said, drawn, of) / of, (of - _least(base - said, drawn, of)) / of


def _least(said: int, drawn: int, of: int) -> int:
    """Wilson's lower bound, for drawing without replacement, in whole comments."""
    if drawn >= of or not said:
        return said
    share, worth = said / drawn, drawn * (of - 1) / (of - drawn)
    spread = _Z * sqrt(share * (1 - share) / worth + (_Z / worth / 2) ** 2)
    low = (share + _Z**2 / worth / 2 - spread) / (1 + _Z**2 / worth)
    return max(said, floor(of * min(low, _FEW.get(said, said) / drawn)))


def more_for(margin: float, share: float, base: int, of: int) -> int:
    """How many more readings bring half the interval of such a share down to `margin`."""

    def is_enough(read: int) -> bool:
        low, high = interval(round(share * read), read, 0, of)
        return high - low <= 2 * margin

    start = max(base, min(LEAST_BASE, of))
    return start - base + bisect_left(range(start, of), True, key=is_enough)
