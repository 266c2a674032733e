"""The process that builds a model's tuned form, and checks it against the original before it may serve."""

import pickle
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path

import numpy as np
from filelock import FileLock

from argraft_core.errors import ArgraftError
from argraft_core.progress import warn
from argraft_models import converted
from argraft_models.checkpoint import Checkpoint, Floats
from argraft_models.graph import Graph
from argraft_models.onnx_backend import OnnxBackend, open_session
from argraft_models.original import Original
from argraft_models.quantising import quantise
from argraft_models.torch_backend import TorchBackend

# On x86 without VNNI, sums of full 8-bit products saturate. The check finds that, and 7 bits avoid it.
_WEIGHT_LEVELS = {"onnx-int8": 127, "onnx-int7": 63, "onnx-fp32": None}


def linear_inputs(checkpoint: Checkpoint, rows: Sequence[list[int]]) -> dict[str, list[Floats]]:
    graph = Graph(checkpoint, {}, watched=True)
    words = [checkpoint.tensors["words.weight"][row] for row in rows]
    _, *inputs = open_session(graph.serialise()).run(None, {"words": words})
    return dict(zip(graph.linear_inputs, inputs, strict=True))


def _convert(original: Original, folder: Path, threads: int) -> None:
    """Write the fastest form that agrees with the original on this processor, if any does."""
    assert original.checkpoint
    warn(f"Converting {original.key} for this processor. This happens once.")
    expected = TorchBackend(original.network(), "cpu", half=False, threads=threads).run(original.checking)
    checkpoint = original.checkpoint()
    words = checkpoint.tensors["words.weight"].astype(np.float16)
    samples = linear_inputs(checkpoint, original.tuning)
    for name, levels in _WEIGHT_LEVELS.items():
        layers = {
            layer: quantised
            for layer, inputs in samples.items()
            if levels and (quantised := quantise(checkpoint.tensors[f"{layer}.weight"], inputs, levels))
        }
        graph = Graph(checkpoint, layers).serialise()
        if original.agree(expected, OnnxBackend(name, graph, words, threads=1).run(original.checking)):
            converted.write(folder, name, graph, words)
            return
        warn(f"As {name}, the model strays from its original on this processor. Trying a slower form.")


def main() -> None:
    """The job comes on standard input. A fault that the caller can explain goes to standard output."""
    original, folder, threads = pickle.load(sys.stdin.buffer)
    try:
        with redirect_stdout(sys.stderr), FileLock(f"{folder}.lock"):
            if not converted.read(folder, threads):
                _convert(original, folder, threads)
    except (ArgraftError, OSError) as error:
        pickle.dump(error, sys.stdout.buffer)


if __name__ == "__main__":
    main()
