"""Repeats a pipeline's round, and sums the rounds up."""

import resource
import statistics
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from time import perf_counter

from argraft_core.metrics import STAGE_SECONDS
from argraft_core.record import Record

Round = Callable[[], AbstractContextManager[Callable[[], object]]]
"""Sets a round up with nothing remembered from the last, and gives the work to time."""

# A pipeline that has run this long starts no further round, so the whole ends in time on a slow machine.
_ENOUGH_SECONDS = 200


class Timing(Record):
    posts_per_second: float
    """The median of the rounds."""
    slowest: float
    fastest: float
    rounds: int
    peak_memory_mb: int
    stage_milliseconds_a_post: dict[str, float] = {}


def time_rounds(start_round: Round, posts: int, rounds: int) -> Timing:
    seconds: list[float] = []
    stages: dict[str, float] = {}
    while len(seconds) < rounds and sum(seconds) < _ENOUGH_SECONDS:
        with start_round() as work:
            before, started = dict(_stage_seconds()), perf_counter()
            work()
            seconds.append(perf_counter() - started)
            for stage, total in _stage_seconds():
                stages[stage] = stages.get(stage, 0) + total - before.get(stage, 0)
    return Timing(
        posts_per_second=round(posts / statistics.median(seconds), 3),
        slowest=round(posts / max(seconds), 3),
        fastest=round(posts / min(seconds), 3),
        rounds=len(seconds),
        peak_memory_mb=_peak_memory_mb(),
        stage_milliseconds_a_post={
            stage: round(1000 * total / len(seconds) / posts, 2) for stage, total in stages.items() if total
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
