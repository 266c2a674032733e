"""Runs the three pipelines one after another, each in a process of its own, for its own peak memory."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

from argraft_core.progress import warn
from argraft_models.settings import ModelSettings
from argraft_trainer.bench.ours import Claims, time_ours
from argraft_trainer.bench.timing import Timing
from argraft_trainer.bench.workload import Workload

PIPELINES = ("argraft", "plain_torch", "papers")


def compare(workload: Workload, rounds: int, sorted_baselines: bool) -> dict[str, Any]:
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as alone:
        warn("Timing argraft")
        ours, claims = alone.submit(time_ours, workload, rounds).result()
        warn("Timing plain_torch")
        plain, _ = alone.submit(
            time_ours, workload, rounds, "torch" if sorted_baselines else "plain"
        ).result()
        warn("Timing papers")
        papers = alone.submit(_time_papers, workload, rounds, claims, sorted_baselines).result()
    timings = dict(zip(PIPELINES, (ours, plain, papers), strict=True))
    settings = ModelSettings()
    return {
        "posts_per_second": {name: timing.posts_per_second for name, timing in timings.items()},
        "times_faster_than": {
            name: round(ours.posts_per_second / timings[name].posts_per_second, 1) for name in PIPELINES[1:]
        },
        **{name: timing.model_dump() for name, timing in timings.items()},
        "posts": len(workload.jobs),
        "claims": sum(map(len, claims)),
        "threads": settings.threads,
        "device": settings.chosen_device(),
        "profile": settings.chosen_profile(),
        "sorted_baselines": sorted_baselines,
    }


def _time_papers(workload: Workload, rounds: int, claims: Claims, by_length: bool) -> Timing:
    # Imported here, so that torch stays out of the other pipelines' memory.
    from argraft_trainer.bench.papers import time_papers

    return time_papers(workload, rounds, claims, by_length)
