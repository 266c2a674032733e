"""Which linear layers can run in 8 bits, and with what weights.

A few channels of a transformer's activations are far larger than the rest, and would take all 256 levels.
Each channel's range is therefore shared with the weights that read it (SmoothQuant, Xiao et al. 2023).
Where that is not enough, the loudest channels stay in fp32 (as in LLM.int8, Dettmers et al. 2022).
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from argraft_models.checkpoint import Floats

_ACTIVATION_SHARE = 0.6
_MOST_ERROR = 0.04
_LOUD_CHANNELS = 32


@dataclass(frozen=True)
class Quantised:
    input_scale: Floats
    weights: NDArray[np.int8]  # by input, then output
    output_scale: Floats
    loud: list[int]
    """The input channels that the 8-bit product leaves out."""


def quantise(weight: Floats, samples: Sequence[Floats], levels: int) -> Quantised | None:
    """Return None for a layer that 8 bits would spoil. `samples` are its inputs for a few texts."""
    ranges = np.abs(np.concatenate(samples)).max(0)
    for count in (0, min(_LOUD_CHANNELS, len(ranges) // 8)):
        layer = _smoothed(weight, ranges, levels, sorted(np.argsort(-ranges)[:count].tolist()))
        if _error(layer, weight, samples) <= _MOST_ERROR:
            return layer
    return None


def _smoothed(weight: Floats, ranges: Floats, levels: int, loud: list[int]) -> Quantised:
    ranges = np.maximum(ranges, np.median(ranges)).clip(1e-4)  # a quiet channel may speak in other texts
    smoothing = ranges**_ACTIVATION_SHARE / np.abs(weight).max(0).clip(1e-4) ** (1 - _ACTIVATION_SHARE)
    smoothed, input_scale = (weight * smoothing).T, 1 / smoothing
    smoothed[loud], input_scale[loud] = 0, 0
    output_scale = np.abs(smoothed).max(0).clip(1e-8) / levels
    steps = np.ascontiguousarray(np.rint(smoothed / output_scale), np.int8)
    return Quantised(input_scale, steps, output_scale, loud)


def _error(layer: Quantised, weight: Floats, samples: Sequence[Floats]) -> float:
    inputs = np.concatenate(samples)
    levelled = np.concatenate([_to_8_bits(sample * layer.input_scale) for sample in samples])
    rounded = levelled @ layer.weights * layer.output_scale + inputs[:, layer.loud] @ weight.T[layer.loud]
    exact = inputs @ weight.T
    return float((np.linalg.norm(rounded - exact, axis=1) / np.linalg.norm(exact, axis=1).clip(1e-6)).mean())


def _to_8_bits(activations: Floats) -> Floats:
    step = max(float(np.ptp(activations)), 1e-6) / 255
    return np.asarray(np.rint(activations / step) * step, np.float32)
