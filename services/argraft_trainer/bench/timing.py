"""Times a pipeline's turn, and sums its turns up."""

import resource
import statistics
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from time import perf_counter

from argraft_core.metrics import STAGE_SECONDS
from argraft_core.record import Record

Pass = Callable[[], AbstractContextManager[Callable[[], object]]]
"""Sets up one pass over the posts, with nothing remembered from the last, and gives the work to time."""


@dataclass(frozen=True)
class Turn:
    posts: int
    seconds: float
    stage_seconds: dict[str, float]
    peak_memory_mb: int


class Timing(Record):
    posts_per_second: float
    """The median of the rounds."""
    slowest: float
    fastest: float
    rounds: int
    peak_memory_mb: int
    stage_milliseconds_a_post: dict[str, float] = {}


def time_turn(start_pass: Pass, posts: int, least_seconds: float) -> Turn:
    passes, seconds = 0, 0.0
    stages: defaultdict[str, float] = defaultdict(float)
    while not passes or seconds < least_seconds:
        with start_pass() as work:
            before, started = dict(_stage_seconds()), perf_counter()
            work()
            passes, seconds = passes + 1, seconds + perf_counter() - started
            for stage, total in _stage_seconds():
                stages[stage] += total - before.get(stage, 0)
    return Turn(passes * posts, seconds, dict(stages), _peak_memory_mb())


def sum_up(turns: Sequence[Turn]) -> Timing:
    rates = [round(turn.posts / turn.seconds, 3) for turn in turns]
    posts = sum(turn.posts for turn in turns)
    return Timing(
        posts_per_second=round(statistics.median(rates), 3),
        slowest=min(rates),
        fastest=max(rates),
        rounds=len(turns),
        peak_memory_mb=turns[-1].peak_memory_mb,
        stage_milliseconds_a_post={
            stage: round(1000 * sum(turn.stage_seconds.get(stage, 0) for turn in turns) / posts, 2)
            for stage, seconds in turns[-1].stage_seconds.items()
            if seconds
        },
    )


def _stage_seconds() -> Iterator[tuple[str, float]]:
    for metric in STAGE_SECONDS.collect():
        yield from (
            (each.labels["stage"], each.value) for each in metric.samples if each.name.endswith("_sum")
        )


def _peak_memory_mb() -> int:
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // unit
