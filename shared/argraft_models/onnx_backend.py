"""The tuned CPU path. Serving a converted model needs ONNX Runtime and nothing of PyTorch."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from argraft_models.checkpoint import Floats

# Callers take turns of this many texts a core, so that a long post doesn't hold up a short one.
_TURN = 16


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
        turn = _TURN * self._threads
        for start in range(0, len(rows), turn):
            outputs += _workers(self._threads).map(self._run_one, rows[start : start + turn])
        return np.concatenate(outputs)

    def _run_one(self, row: list[int]) -> Floats:
        output: Floats = self._session.run(None, {"words": self._words[row].astype(np.float32)})[0]
        return output
