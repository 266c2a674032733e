"""A ridge regression, a small network for what that leaves, and a last layer that restores the spread."""

import math
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save
from torch import nn

from argraft_models.bridge import BRIDGE, predict
from argraft_models.checkpoint import Floats
from argraft_points.vectors import Numbers

_RIDGE = 3.0
_INNER, _PASSES, _BATCH, _RATE, _DECAY, _DROPOUT = 1_024, 12, 256, 2e-3, 0.1, 0.1
# It brings the parts of a unit vector near 1. The noise stands for what a translation changes.
_SCALE, _NOISE = 20, 0.15


def fit_bridge(multilingual: Floats, english: Floats, seed: int) -> dict[str, Floats]:
    """From the two encoders' vectors of the same texts."""
    mean = multilingual.mean(0)
    centred = multilingual - mean
    ridge = np.linalg.solve(centred.T @ centred + _RIDGE * np.eye(len(mean)), centred.T @ english)
    linear = ridge.astype(np.float32)
    up, down = _fit_network(centred, linear, english, seed)
    inward = _SCALE * up.weight.detach().numpy().T
    tensors = {
        "linear.weight": linear,
        "linear.bias": english.mean(0) - mean @ linear,
        "up.weight": inward,
        "up.bias": up.bias.detach().numpy() - mean @ inward,
        "down.weight": down.weight.detach().numpy().T / _SCALE,
        "down.bias": down.bias.detach().numpy() / _SCALE,
    }
    predicted = predict(tensors, multilingual)
    spread = _transport(np.cov(predicted.T), np.cov(english.T)).astype(np.float32)
    return tensors | {"spread.weight": spread, "spread.bias": english.mean(0) - predicted.mean(0) @ spread}


def write_bridge(tensors: Mapping[str, Floats], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    halved = {name: np.ascontiguousarray(tensor, np.float16) for name, tensor in tensors.items()}
    (folder / BRIDGE).write_bytes(save(halved))


def _fit_network(centred: Floats, linear: Floats, english: Floats, seed: int) -> tuple[nn.Linear, nn.Linear]:
    torch.manual_seed(seed)
    sources, targets, first = map(torch.tensor, (centred, english, linear))
    up, down = nn.Linear(sources.shape[1], _INNER), nn.Linear(_INNER, targets.shape[1])
    for parameter in down.parameters():
        nn.init.zeros_(parameter)
    network, middle = nn.Sequential(up, nn.GELU(), nn.Dropout(_DROPOUT), down), targets.mean(0)
    optimiser = torch.optim.AdamW(network.parameters(), _RATE, weight_decay=_DECAY)
    steps = _PASSES * math.ceil(len(sources) / _BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, total_steps=steps)
    for _ in range(_PASSES):
        for rows in torch.randperm(len(sources)).split(_BATCH):
            noisy = sources[rows] + _NOISE / _SCALE * torch.randn_like(sources[rows])
            predicted = noisy @ first + middle + network(_SCALE * noisy) / _SCALE
            optimiser.zero_grad()
            torch.autograd.backward(-torch.cosine_similarity(predicted, targets[rows]).mean())
            optimiser.step()
            schedule.step()
    return up, down


def _transport(covariance: Numbers, wanted: Numbers) -> Numbers:
    """The linear map that gives the wanted covariance and moves the vectors least."""
    root, inverse = _power(covariance, 0.5), _power(covariance, -0.5)
    return inverse @ _power(root @ wanted @ root, 0.5) @ inverse


def _power(matrix: Numbers, exponent: float) -> Numbers:
    values, vectors = np.linalg.eigh(matrix)
    # A layer norm leaves both encoders a direction with no variance.
    floor = values.mean() * (1e-3 if exponent < 0 else 0)
    return np.asarray(vectors * values.clip(floor) ** exponent @ vectors.T)
