"""A model's frozen lower layers, run in 8 bits as they are served. Their outputs are kept on disk."""

import hashlib
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from argraft_models import probes
from argraft_models.checkpoint import SUMMARY, Checkpoint, Floats
from argraft_models.converting import linear_inputs
from argraft_models.graph import Graph
from argraft_models.onnx_backend import open_session
from argraft_models.quantising import quantise
from argraft_models.tokens import MAX_PAIR_TOKENS, encode_pairs, load_tokenizer

# Seven bits are safe on every processor.
_WEIGHT_LEVELS = 63


class FrozenLayers:
    def __init__(self, base: Path, checkpoint: Callable[[], Checkpoint], layers: int, folder: Path) -> None:
        self._base, self._checkpoint, self._layers, self._folder = base, checkpoint, layers, folder
        folder.mkdir(parents=True, exist_ok=True)

    def path(self, row: list[int]) -> Path:
        return self._folder / f"{hashlib.blake2b(repr(row).encode(), digest_size=16).hexdigest()}.npy"

    def __call__(self, rows: Sequence[list[int]]) -> list[NDArray[np.float16]]:
        """The state of each row's tokens, above these layers."""
        if new := {self.path(row): row for row in rows if not self.path(row).exists()}:
            session, words = self._session
            with ThreadPoolExecutor(torch.get_num_threads()) as pool:
                results = pool.map(lambda row: session.run(None, {"words": [words[row]]}), new.values())
                for path, [[states]] in zip(new, results, strict=True):
                    partial = path.with_suffix(".partial.npy")
                    np.save(partial, states.astype(np.float16))
                    partial.replace(path)
        return [np.load(self.path(row)) for row in rows]

    @cached_property
    def _session(self) -> tuple[Any, Floats]:
        whole = self._checkpoint()
        # A graph runs its last layer for one token only, so this one has a layer more than is used.
        lower = Checkpoint(replace(whole.shape, layers=self._layers + 1), whole.tensors)
        lower.tensors.pop(f"{SUMMARY}.layer", None)
        tuning = encode_pairs(load_tokenizer(self._base, MAX_PAIR_TOKENS), probes.TUNING)
        layers = {
            name: quantised
            for name, inputs in linear_inputs(lower, tuning).items()
            if (quantised := quantise(lower.tensors[f"{name}.weight"], inputs, _WEIGHT_LEVELS))
        }
        return open_session(Graph(lower, layers).serialise(self._layers)), whole.tensors["words.weight"]
