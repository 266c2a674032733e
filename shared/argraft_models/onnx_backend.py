"""The tuned CPU path. Serving a converted model needs ONNX Runtime and nothing of PyTorch."""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from argraft_models.checkpoint import Floats

# A caller queues only this many texts a core, so that callers take turns, and no core waits for the next.
_QUEUED = 2


@cache
def _workers(threads: int) -> ThreadPoolExecutor:
    """All models share these, one text on each, so a process never runs more threads than it was given."""
    return ThreadPoolExecutor(threads, "argraft-model")


def open_session(graph: Path | bytes) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


class OnnxBackend:
    def __init__(self, name: str, graph: Path | bytes, words: NDArray[Any], threads: int) -> None:
        self.name = name
        self._session, self._words, self._threads = open_session(graph), words, threads

    def run(self, rows: Sequence[list[int]]) -> Floats:
        outputs: list[Floats] = []
        queued: deque[Future[Floats]] = deque()
        for row in rows:
            if len(queued) == _QUEUED * self._threads:
                outputs.append(queued.popleft().result())
            queued.append(_workers(self._threads).submit(self._run_one, row))
        return np.concatenate([*outputs, *(each.result() for each in queued)])

    def _run_one(self, row: list[int]) -> Floats:
        output: Floats = self._session.run(None, {"words": self._words[row].astype(np.float32)})[0]
        return output
