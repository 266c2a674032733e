"""Whether a sentence argues in its author's own voice, from the model's scores for its kind."""

from argraft_miner.extraction import SentenceScores

_CHATTER = ("greeting", "insult", "meta", "question", "filler")
_FLAGS = ("sarcasm", "reported")
_LEAST_FOR_A_FLAG = 0.5


def chatter(scores: SentenceScores) -> float:
    """The probability that the sentence is of a kind that stays out of a map."""
    return min(1.0, sum(scores.kinds[kind] for kind in _CHATTER))


def flags(scores: SentenceScores) -> list[str]:
    return [kind for kind in _FLAGS if scores.kinds[kind] >= _LEAST_FOR_A_FLAG]
