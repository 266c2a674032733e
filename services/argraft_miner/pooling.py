"""A passage's side, from its own sentences and the rest of its post."""

from collections.abc import Sequence

import numpy as np

from argraft_miner import voice
from argraft_miner.extraction import SentenceScores
from argraft_miner.selection import worth
from argraft_miner.sentences import Sentence
from argraft_models.calibration import Pooling
from argraft_points.sides import capped, log_odds
from argraft_points.vectors import sigmoid

# So that a post of nothing but chatter says nothing.
_LEAST_MASS = 0.3
# An answer to a question often only implies its side, and the small model is then sure and often wrong.
_TRUST_IN_AN_ANSWER = 0.4


class PostSides:
    """Each sentence counts by how much it argues. Sarcasm and reported speech don't count."""

    def __init__(self, sentences: Sequence[Sentence], scores: Sequence[SentenceScores]) -> None:
        read = zip(sentences, scores, strict=True)
        self._weights = np.array([0 if voice.flags(each, own) else worth(own) for each, own in read])
        self._leans = np.array([log_odds(own.pro) for own in scores])

    def evidence(self, passage: range) -> tuple[float, float]:
        """The log odds of pro by the passage, and by the rest."""
        inside = np.isin(np.arange(len(self._leans)), passage)
        own, rest = self._weights * inside, self._weights * ~inside
        return (
            float(own @ self._leans / max(own.sum(), _LEAST_MASS)),
            float(rest @ self._leans / np.sqrt(rest.sum() + _LEAST_MASS)),
        )

    def pro(self, passage: range, pooling: Pooling, is_answer: bool) -> float:
        own, rest = self.evidence(passage)
        lean = pooling.own * own + capped(pooling.rest * rest, pooling.rest_cap)
        return float(sigmoid(np.array(lean * (_TRUST_IN_AN_ANSWER if is_answer else 1))))
