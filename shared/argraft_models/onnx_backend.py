"""The tuned CPU path. Serving a converted model needs ONNX Runtime and nothing of PyTorch."""

import os
import sys
from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from argraft_models.checkpoint import Floats

# A longer run gains nothing more from the cache, and keeps other callers waiting.
_TOKENS_A_RUN = 256


@cache
def _workers(threads: int, priority: int) -> ThreadPoolExecutor:
    """All models share these, one run on each. A caller of low priority has its own, which inherit it."""
    return ThreadPoolExecutor(threads, "argraft-model")


def open_session(graph: Path | bytes) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # it would plan anew for each length of text
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


class OnnxBackend:
    def __init__(self, name: str, graph: Path | bytes, words: NDArray[Any], threads: int) -> None:
        self.name = name
        self._session, self._words, self._threads = open_session(graph), np.asarray(words), threads

    def run(self, rows: Sequence[list[int]]) -> Floats:
        """A caller has only one run in hand for each core, so that callers take turns."""
        count = min(len(rows), max(self._threads, sum(map(len, rows)) // _TOKENS_A_RUN))
        workers = _workers(self._threads, os.nice(0) if sys.platform == "linux" else 0)
        runs: list[Future[Floats]] = []
        in_hand: set[Future[Floats]] = set()
        for first, end in pairwise(len(rows) * number // count for number in range(count + 1)):
            if len(in_hand) == self._threads:
                in_hand = wait(in_hand, return_when=FIRST_COMPLETED).not_done
            runs.append(workers.submit(self._run_together, rows[first:end]))
            in_hand.add(runs[-1])
        return np.concatenate([each.result() for each in runs])

    def _run_together(self, rows: Sequence[list[int]]) -> Floats:
        words = [self._words[row].astype(np.float32) for row in rows]
        return np.concatenate(self._session.run(None, {"words": words})[0])
