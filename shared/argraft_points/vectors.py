"""A voice's vector, and the byte a dimension in which it is stored and sent."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

Vectors = NDArray[np.float32]
Numbers = NDArray[np.float64]
Positions = NDArray[np.intp]


def unit(vectors: NDArray[Any]) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-9)
    return np.asarray(vectors / lengths, np.float32)


def without(vectors: Vectors, direction: Vectors, share: float = 1.0) -> Vectors:
    """Every voice of a discussion is about its subject. What is left without that tells them apart."""
    return unit(vectors - share * (vectors @ direction)[..., None] * direction)


def pack(vector: Vectors) -> bytes:
    return np.round(vector * (127 / max(float(np.abs(vector).max()), 1e-9))).astype(np.int8).tobytes()


def unpack(packed: Sequence[bytes]) -> Vectors:
    """One row for each, of which there must be one at least."""
    return unit(np.frombuffer(b"".join(packed), np.int8).reshape(len(packed), -1).astype(np.float32))


def sigmoid(logits: NDArray[Any]) -> Numbers:
    return np.exp(-np.logaddexp(0, -logits.astype(np.float64)))


def unthreaded() -> AbstractContextManager[object]:
    """Our products are small, and after each one BLAS's threads would spin on the models' cores."""
    limit: AbstractContextManager[object] = threadpool_limits(1, "blas")
    return limit
