"""Choosing how a model runs, and keeping its converted form."""

import ctypes
import gc
import hashlib
import platform
import re
import shutil
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeVar

import numpy as np
from filelock import FileLock

from argraft_core.progress import warn
from argraft_models.checkpoint import Checkpoint, Floats
from argraft_models.settings import ModelSettings

if TYPE_CHECKING:
    import torch

    from argraft_models.converting import Converted

T = TypeVar("T")

_FORMAT = 2  # raise it when the graph or its quantising changes
_CHUNK = 2048


class Backend(Protocol):
    name: str

    def run(self, rows: Sequence[list[int]]) -> Floats: ...


@dataclass(frozen=True)
class Original:
    """A model as it was trained. Nothing here is called once its converted form is cached."""

    key: str
    """Changes whenever the weights do."""
    network: Callable[[], "torch.nn.Module"]
    checkpoint: Callable[[], Checkpoint] | None
    """None for an architecture that we can't convert."""
    tuning: Sequence[list[int]]
    checking: Sequence[list[int]]
    agree: Callable[[Floats, Floats], bool]


def open_backend(original: Original, settings: ModelSettings) -> Backend:
    device = settings.chosen_device()
    if (
        device == "cpu"
        and settings.runtime in {"auto", "onnx"}
        and (tuned := _open_tuned(original, settings))
    ):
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


def _processor() -> str:
    """A check holds only for the integer instructions that it ran on, and a cache may be shared."""
    flags: set[str] = set()
    with suppress(OSError):
        flags = set(re.findall(r"\b(?:avx\w*|amx\w*|asimddp|i8mm)\b", Path("/proc/cpuinfo").read_text()))
    return hashlib.sha256(" ".join([platform.machine(), *sorted(flags)]).encode()).hexdigest()[:6]


def _open_tuned(original: Original, settings: ModelSettings) -> Backend | None:
    from argraft_models.onnx_backend import OnnxBackend

    folder = settings.cache_dir / f"{original.key}-{_processor()}-{_FORMAT}"
    if original.checkpoint is None:
        return None
    if cached := _open_cached(folder, settings.threads):
        return cached
    converted = None
    try:
        settings.cache_dir.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if cached := _open_cached(folder, settings.threads):
                return cached
            if not (converted := _convert(original, original.checkpoint, settings.threads)):
                return None
            _store(converted, folder)
    except OSError as error:
        warn(f"Can't write to {settings.cache_dir} ({error.strerror}), so every start converts again.")
        converted = converted or _convert(original, original.checkpoint, settings.threads)
    if converted is None:
        return None
    return OnnxBackend(converted.name, converted.graph, converted.words, settings.threads)


def _open_cached(folder: Path, threads: int) -> Backend | None:
    from argraft_models.onnx_backend import OnnxBackend

    for graph in folder.glob("*.onnx"):
        try:
            return OnnxBackend(graph.stem, graph, np.load(folder / "words.npy", mmap_mode="r"), threads)
        except Exception:  # ONNX Runtime's errors have no common base
            warn(f"The converted model in {folder} is damaged.")
    return None


def _convert(original: Original, checkpoint: Callable[[], Checkpoint], threads: int) -> "Converted | None":
    warn(f"Converting {original.key} for this processor. This happens once.")
    from argraft_models.converting import convert
    from argraft_models.torch_backend import TorchBackend

    expected = TorchBackend(original.network(), "cpu", half=False, threads=threads).run(original.checking)
    _give_memory_back()
    converted = convert(
        checkpoint(), original.tuning, lambda tuned: original.agree(expected, tuned.run(original.checking))
    )
    _give_memory_back()
    return converted


def _give_memory_back() -> None:
    """glibc would keep the original's hundreds of megabytes for as long as the server runs."""
    gc.collect()
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)


def _store(converted: "Converted", folder: Path) -> None:
    """The folder appears whole or not at all."""
    partial = Path(f"{folder}.partial")
    for stale in (partial, folder):
        shutil.rmtree(stale, ignore_errors=True)
    partial.mkdir()
    (partial / f"{converted.name}.onnx").write_bytes(converted.graph)
    np.save(partial / "words.npy", converted.words)
    partial.rename(folder)
