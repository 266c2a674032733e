"""Building a model's tuned form, and checking it against the original before it may serve."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from argraft_core.progress import warn
from argraft_models.checkpoint import Checkpoint, Floats
from argraft_models.graph import Graph
from argraft_models.onnx_backend import OnnxBackend, open_session
from argraft_models.quantising import quantise

# On x86 without VNNI, sums of full 8-bit products saturate. The check finds that, and 7 bits avoid it.
_WEIGHT_LEVELS = {"onnx-int8": 127, "onnx-int7": 63, "onnx-fp32": None}


@dataclass(frozen=True)
class Converted:
    name: str
    graph: bytes
    words: NDArray[np.float16]


def _linear_inputs(checkpoint: Checkpoint, rows: Sequence[list[int]]) -> dict[str, list[Floats]]:
    graph = Graph(checkpoint, {})
    session = open_session(graph.serialise(*graph.linear_inputs.values()))
    runs = [session.run(None, {"words": checkpoint.tensors["words.weight"][row]}) for row in rows]
    return {name: [run[place] for run in runs] for place, name in enumerate(graph.linear_inputs, 1)}


def convert(
    checkpoint: Checkpoint, tuning: Sequence[list[int]], agrees: Callable[[OnnxBackend], bool]
) -> Converted | None:
    """Return the fastest form that `agrees` with the original on this processor, if any does."""
    words = checkpoint.tensors["words.weight"].astype(np.float16)
    samples = _linear_inputs(checkpoint, tuning)
    for name, levels in _WEIGHT_LEVELS.items():
        layers = {
            layer: quantised
            for layer, inputs in samples.items()
            if levels and (quantised := quantise(checkpoint.tensors[f"{layer}.weight"], inputs, levels))
        }
        graph = Graph(checkpoint, layers).serialise()
        if agrees(OnnxBackend(name, graph, words, threads=1)):
            return Converted(name, graph, words)
        warn(f"As {name}, the model strays from its original on this processor. Trying a slower form.")
    return None
