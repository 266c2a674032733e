"""What is fitted on dev data after the adapter is trained: probabilities from logits, and thresholds."""

from collections.abc import Mapping
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from argraft_core.record import Record
from argraft_models.pairs import sigmoid

Scores = NDArray[np.float64]
Features = Mapping[str, Scores]

CALIBRATION = "calibration.json"
EVIDENCE_TREES = "evidence.txt"
SECOND_OPINION = "fast_claim"
"""The feature that holds the fast model's claim logit, for a larger model to weigh beside its own."""


class Decision(Record):
    """A logistic model over named features, and the probability from which the answer is yes."""

    weights: dict[str, float]
    bias: float
    threshold: float

    def probabilities(self, features: Features) -> Scores:
        terms = [weight * features[name] for name, weight in self.weights.items()]
        return sigmoid(np.sum(terms, axis=0) + self.bias)


class Calibration(Record):
    article_claim: Decision
    forum_claim: Decision
    argues: Decision
    evidence_threshold: float
    evidence_input: Literal["claim", "both"] = "claim"
    evidence_offsets: tuple[int, ...] = ()
    """The places, counted from a claim, whose sentences the pair model reads against that claim."""
