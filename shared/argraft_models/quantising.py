"""Which linear layers can run in 8 bits, and with what weights.

A few channels of a transformer's activations are far larger than the rest, and would take all 256 levels.
Each channel's range is therefore shared with the weights that read it (SmoothQuant, Xiao et al. 2023).
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from argraft_models.checkpoint import Floats

_ACTIVATION_SHARE = 0.6
_MOST_ERROR = 0.04


@dataclass(frozen=True)
class Quantised:
    input_scale: Floats
    weights: NDArray[np.int8]  # by input, then output
    output_scale: Floats


def quantise(weight: Floats, samples: Sequence[Floats], levels: int) -> Quantised | None:
    """Return None for a layer that 8 bits would spoil. `samples` are its inputs for a few texts."""
    ranges = np.abs(np.concatenate(samples)).max(0)
    ranges = np.maximum(ranges, np.median(ranges)).clip(1e-4)  # a quiet channel may speak in other texts
    smoothing = ranges**_ACTIVATION_SHARE / np.abs(weight).max(0).clip(1e-4) ** (1 - _ACTIVATION_SHARE)
    smoothed = (weight * smoothing).T
    output_scale = np.abs(smoothed).max(0).clip(1e-8) / levels
    steps = np.rint(smoothed / output_scale)

    exact = np.concatenate(samples) @ weight.T
    rounded = np.concatenate([_to_8_bits(sample / smoothing) for sample in samples]) @ steps * output_scale
    error = np.linalg.norm(rounded - exact, axis=1) / np.linalg.norm(exact, axis=1).clip(1e-6)
    if error.mean() > _MOST_ERROR:
        return None
    return Quantised(1 / smoothing, np.ascontiguousarray(steps, np.int8), output_scale)


def _to_8_bits(activations: Floats) -> Floats:
    step = max(float(np.ptp(activations)), 1e-6) / 255
    return np.asarray(np.rint(activations / step) * step, np.float32)
