"""The three pipelines take turns, each in a process of its own, for its own peak memory."""

import platform
import re
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, suppress
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from argraft_core.progress import warn
from argraft_models.settings import ModelSettings
from argraft_trainer.bench.matrix_rate import measure_inference
from argraft_trainer.bench.ours import Claims, time_ours
from argraft_trainer.bench.timing import Turn, sum_up
from argraft_trainer.bench.workload import Workload

PIPELINES = ("argraft", "plain_torch", "papers")
# A shared machine's speed drifts from second to second.
TURN_SECONDS = 20


def compare(
    workload: Workload, rounds: int, sorted_baselines: bool = True, turn_seconds: float = TURN_SECONDS
) -> dict[str, Any]:
    turns: dict[str, list[Turn]] = {name: [] for name in PIPELINES}
    with ExitStack() as stack:
        ours, plain, papers = (
            stack.enter_context(ProcessPoolExecutor(1, get_context("spawn"))) for _ in PIPELINES
        )
        runtime = "torch" if sorted_baselines else "plain"
        for number in range(1, rounds + 1):
            warn(f"Round {number} of {rounds}")
            turn, claims = ours.submit(time_ours, workload, turn_seconds).result()
            turns["argraft"].append(turn)
            turns["plain_torch"].append(plain.submit(time_ours, workload, turn_seconds, runtime).result()[0])
            turns["papers"].append(
                papers.submit(_time_papers, workload, turn_seconds, claims, sorted_baselines).result()
            )
        inference = ours.submit(measure_inference, workload, turn_seconds / 4).result()
    timings = {name: sum_up(own) for name, own in turns.items()}
    rates = {name: timing.posts_per_second for name, timing in timings.items()}
    settings = ModelSettings()
    return {
        "posts_per_second": rates,
        "times_faster_than": {name: round(rates["argraft"] / rates[name], 1) for name in PIPELINES[1:]},
        **{name: timing.model_dump() for name, timing in timings.items()},
        "inference": inference and inference.model_dump(),
        "posts": len(workload.jobs),
        "claims": sum(map(len, claims)),
        "processor": _processor(),
        "threads": settings.threads,
        "device": settings.chosen_device(),
        "profile": settings.chosen_profile(),
        "sorted_baselines": sorted_baselines,
    }


def _time_papers(workload: Workload, seconds: float, claims: Claims, by_length: bool) -> Turn:
    # Imported here, so that torch stays out of the other pipelines' memory.
    from argraft_trainer.bench.papers import time_papers

    return time_papers(workload, seconds, claims, by_length)


def _processor() -> str:
    with suppress(OSError, IndexError):
        return str(re.findall(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())[0])
    return platform.processor() or platform.machine()
