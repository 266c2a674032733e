"""Whether a sentence argues in its author's own voice."""

from argraft_core.phrasebook import ENGLISH
from argraft_miner.extraction import SentenceScores

_CHATTER = ("greeting", "insult", "meta", "question", "filler")
# The model seldom sees either kind in a sentence that is on the topic, so their usual wordings count too.
# These only flag a sentence: they never decide whether it is kept.
_WORDINGS = {"sarcasm": ENGLISH.sarcasm, "reported": ENGLISH.reported}
_SURE_OF_A_FLAG = 0.8


def chatter(scores: SentenceScores) -> float:
    """The probability that the sentence is of a kind that stays out of a map."""
    return min(1.0, sum(scores.kinds[kind] for kind in _CHATTER))


def flags(text: str, scores: SentenceScores) -> list[str]:
    """Why the sentence's side may not be its author's."""
    return [
        kind
        for kind, wording in _WORDINGS.items()
        if scores.kinds[kind] >= _SURE_OF_A_FLAG or wording.search(text)
    ]
