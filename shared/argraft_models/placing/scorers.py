"""The two kinds of small model that turn numbers into a logit. Both are saved as text."""

from collections.abc import Mapping, Sequence
from typing import Any

import lightgbm
import numpy as np
from numpy.typing import NDArray

from argraft_core.errors import BadInput
from argraft_core.record import Record

Scores = NDArray[np.float64]


class Trees:
    """Boosted trees, which pick their features by name."""

    def __init__(self, text: str) -> None:
        self.text = text
        try:
            self.booster = lightgbm.Booster(model_str=text)
        except (lightgbm.basic.LightGBMError, ValueError) as error:
            raise BadInput(f"not a LightGBM model: {error}") from None
        self.names: list[str] = self.booster.feature_name()

    def logits(self, features: NDArray[Any], names: Sequence[str]) -> Scores:
        columns = {name: number for number, name in enumerate(names)}
        if unknown := [name for name in self.names if name not in columns]:
            raise BadInput(f"the model reads features that this version lacks: {', '.join(unknown)}")
        chosen = features[:, [columns[name] for name in self.names]]
        return np.asarray(self.booster.predict(chosen, raw_score=True, num_threads=1), np.float64)


class Linear(Record):
    weights: dict[str, float]
    bias: float

    def logits(self, columns: Mapping[str, NDArray[Any]]) -> Scores:
        return np.asarray(self.bias + sum(weight * columns[name] for name, weight in self.weights.items()))


def shares(logits: NDArray[Any]) -> Scores:
    """Each candidate's probability. The rest, at logit 0, is that the parent is none of them."""
    most = logits.max(-1, keepdims=True).clip(0)
    weights = np.exp(logits - most)
    return np.asarray(weights / (weights.sum(-1, keepdims=True) + np.exp(-most)))
