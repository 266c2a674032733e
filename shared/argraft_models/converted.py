"""A model's converted form, in a cache."""

import hashlib
import pickle
import platform
import re
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray

from argraft_core.errors import Outage
from argraft_core.progress import warn
from argraft_models.onnx_backend import OnnxBackend
from argraft_models.original import Original
from argraft_models.settings import ModelSettings

_FORMAT = 5  # raise it when the graph or its quantising changes
# Another site or release may share the cache, so only time shows that nothing uses a model.
_UNUSED_SECONDS = 30 * 24 * 3600


def open_converted(original: Original, settings: ModelSettings) -> OnnxBackend | None:
    """Convert it first if need be. None if no form agrees with the original."""
    name, threads = f"{original.key}-{_processor()}-{_FORMAT}", settings.threads
    folder = settings.cache_dir / name
    try:
        if backend := read(folder, threads):
            with suppress(OSError):  # a cache may be read-only
                folder.touch()
            return backend
        backend = _convert_apart(original, folder, threads)
        _delete_unused(settings.cache_dir)
        return backend
    except OSError as error:
        warn(f"Can't write to {settings.cache_dir} ({error.strerror}), so every start converts again.")
    with TemporaryDirectory(prefix="argraft-", ignore_cleanup_errors=True) as scratch:
        return _convert_apart(original, Path(scratch) / name, threads)


def read(folder: Path, threads: int) -> OnnxBackend | None:
    for graph in folder.glob("*.onnx"):
        try:
            return OnnxBackend(graph.stem, graph, np.load(folder / "words.npy", mmap_mode="r"), threads)
        except Exception:  # ONNX Runtime's errors have no common base
            warn(f"The converted model in {folder} is damaged.")
    return None


def write(folder: Path, name: str, graph: bytes, words: NDArray[np.float16]) -> None:
    """The folder appears whole or not at all."""
    partial = Path(f"{folder}.partial")
    for stale in (partial, folder):
        shutil.rmtree(stale, ignore_errors=True)
    partial.mkdir()
    (partial / f"{name}.onnx").write_bytes(graph)
    np.save(partial / "words.npy", words)
    partial.rename(folder)


def _delete_unused(cache: Path) -> None:
    """A running process has what it needs of a model open already."""
    for words in cache.glob("*-??????-[0-9]*/words.npy"):
        with suppress(OSError):
            if time.time() - words.parent.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(words.parent)
                Path(f"{words.parent}.lock").unlink()


def _processor() -> str:
    """A check holds only for the integer instructions that it ran on, and a cache may be shared."""
    flags: set[str] = set()
    with suppress(OSError):
        flags = set(re.findall(r"\b(?:avx\w*|amx\w*|asimddp|i8mm)\b", Path("/proc/cpuinfo").read_text()))
    return hashlib.sha256(" ".join([platform.machine(), *sorted(flags)]).encode()).hexdigest()[:6]


def _convert_apart(original: Original, folder: Path, threads: int) -> OnnxBackend | None:
    """PyTorch's memory goes only with its process. multiprocessing would run a caller's script again."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    command = [sys.executable, "-P", "-m", "argraft_models.converting"]
    ended = subprocess.run(command, input=pickle.dumps((original, folder, threads)), stdout=subprocess.PIPE)
    if ended.returncode:
        raise Outage(f"converting {original.key} ended with status {ended.returncode}: is memory short?")
    if ended.stdout:
        raise pickle.loads(ended.stdout)
    return read(folder, threads)
