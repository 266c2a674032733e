"""Our pipeline, through the code that `argraft suggest` and the stream run."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from argraft_core.api.placer import PlaceRequest, Query
from argraft_miner.service import open_miner
from argraft_placer.service import open_file_placer
from argraft_stream.discussion import suggest_jobs
from argraft_trainer.bench.timing import Timing, time_rounds
from argraft_trainer.bench.workload import Workload

Claims = list[list[tuple[int, str]]]
"""For each post, where each claim starts, and the text that is placed."""


def time_ours(workload: Workload, rounds: int, runtime: str | None = None) -> tuple[Timing, Claims]:
    """Call it in a process of its own: it sets the runtime for the whole process."""
    if runtime:
        os.environ["ARGRAFT_RUNTIME"] = runtime
    claims: Claims = []

    @contextmanager
    def start_round() -> Iterator[Callable[[], None]]:
        # A new placer remembers no argument's vector. Indexing the maps is not timed.
        with open_miner() as miner, open_file_placer(workload.maps) as placer:
            for argument_map in workload.maps:
                placer.place(
                    PlaceRequest(map_id=argument_map.id, queries=[Query(text=argument_map.root.text)])
                )

            def work() -> None:
                claims[:] = [
                    [(each.argument.start, each.argument.node_text) for each in result.suggestions]
                    for result in suggest_jobs(workload.jobs, miner, placer)
                ]

            yield work

    return time_rounds(start_round, len(workload.jobs), rounds), claims
