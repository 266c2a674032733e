"""What is fitted on dev data after the adapter is trained: probabilities from logits, and thresholds."""

from collections.abc import Mapping
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from argraft_core.record import Record
from argraft_models.pairs import shipped_part
from argraft_points.vectors import sigmoid

Scores = NDArray[np.float64]
Features = Mapping[str, Scores]

CALIBRATION = "calibration.json"
EVIDENCE_TREES = "evidence.txt"
_SHIPPED = f"miner-fast/{CALIBRATION}"
SECOND_OPINION = "fast_claim"
"""The fast model's claim logit, which the `accurate` folders that sites trained with 0.1.0 weigh."""


class Decision(Record):
    """A logistic model over named features, and the probability from which the answer is yes."""

    weights: dict[str, float]
    bias: float
    threshold: float

    def probabilities(self, features: Features) -> Scores:
        terms = [weight * features[name] for name, weight in self.weights.items()]
        return sigmoid(np.sum(terms, axis=0) + self.bias)


class Selection(Record):
    """Which sentences of a post become arguments. No corpus labels these: they were set by reading forums."""

    surely_chatter: float
    likely_chatter: float
    least_worth: float
    """Of the chance that a sentence argues, times its quality."""
    likely_to_argue: float
    fewest_point_words: int
    fewest_words_of_a_second_point: int
    short_post_sentences: int
    least_prominence: float
    sensitivity_range: float
    """From sensitivity 0 to 1, a threshold's log odds fall by this much."""


class Pooling(Record):
    """A passage's side, from its own sentences and the rest of its post."""

    own: float
    rest: float
    rest_cap: float
    """The most that the rest adds to the log odds, so that a concession can win."""


class Calibration(Record):
    article_claim: Decision
    forum_claim: Decision
    argues: Decision
    evidence_threshold: float
    pair_threshold: float | None = None
    """For a claim that the miner found, the least product of its probability and its evidence's."""
    evidence_input: Literal["claim", "both"] = "claim"
    evidence_offsets: tuple[int, ...] = ()
    """The places, counted from a claim, whose sentences `mine` has the pair model read against it."""
    selection: Selection = Field(default_factory=shipped_part(Selection, _SHIPPED, "selection"))
    pooling: Pooling = Field(default_factory=shipped_part(Pooling, _SHIPPED, "pooling"))
