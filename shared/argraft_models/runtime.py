"""Choosing how a model runs."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol, TypeVar

import numpy as np

from argraft_core.progress import warn
from argraft_models.checkpoint import Floats
from argraft_models.original import Original
from argraft_models.settings import ModelSettings

T = TypeVar("T")

_CHUNK = 2048


class Backend(Protocol):
    name: str

    def run(self, rows: Sequence[list[int]]) -> Floats: ...


def open_backend(original: Original, settings: ModelSettings) -> Backend:
    device = settings.chosen_device()
    if device == "cpu" and settings.runtime in {"auto", "onnx"} and original.checkpoint:
        from argraft_models.converted import open_converted

        if tuned := open_converted(original, settings):
            return tuned

    from argraft_models.torch_backend import TorchBackend, UnsortedBackend

    network = original.network()
    if settings.runtime == "plain":
        return UnsortedBackend(network, device, settings.threads)
    plain = TorchBackend(network, device, half=False, threads=settings.threads)
    if device == "cuda" and settings.runtime == "auto":
        half = TorchBackend(network, device, half=True, threads=settings.threads)
        if original.agree(plain.run(original.checking), half.run(original.checking)):
            return half
        warn("In half precision, the model strays from its original on this GPU. Using fp32.")
    return plain


def run_in_chunks(
    backend: Backend, encode: Callable[[Sequence[T]], list[list[int]]], texts: Sequence[T]
) -> Floats:
    """Tokenise the next chunk while the backend works on this one."""
    rows = encode(texts[:_CHUNK])
    outputs = []
    with ThreadPoolExecutor(1) as tokeniser:
        for start in range(_CHUNK, len(texts), _CHUNK):
            following = tokeniser.submit(encode, texts[start : start + _CHUNK])
            outputs.append(backend.run(rows))
            rows = following.result()
    return np.concatenate([*outputs, backend.run(rows)])
