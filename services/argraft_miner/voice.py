"""Whether a sentence argues in its author's own voice."""

from argraft_miner.extraction import SentenceScores
from argraft_miner.sentences import Sentence

_CHATTER = ("greeting", "insult", "meta", "question", "filler")
_SURE_OF_A_FLAG = 0.8


def chatter(scores: SentenceScores) -> float:
    """The probability that the sentence is of a kind that stays out of a map."""
    return min(1.0, sum(scores.kinds[kind] for kind in _CHATTER))


def flags(sentence: Sentence, scores: SentenceScores) -> list[str]:
    """Why the sentence's side may not be its author's. A flag never decides whether it is kept."""
    # The model seldom sees either kind in a sentence that is on the topic, so their usual wordings count too.
    wordings = {"sarcasm": sentence.book.sarcasm, "reported": sentence.book.reported}
    return [
        kind
        for kind, wording in wordings.items()
        if scores.kinds[kind] >= _SURE_OF_A_FLAG or wording.search(sentence.text)
    ]
