"""Which of a document's sentences become arguments, in each scope."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from argraft_core.api.miner import Scope
from argraft_miner.extraction import Reading, SentenceScores
from argraft_miner.passages import passage_around
from argraft_miner.sentences import Sentence
from argraft_miner.voice import chatter

_SURELY_CHATTER = 0.8
_LIKELY_CHATTER = 0.5
_LEAST_WORTH = 0.45
_LIKELY_TO_ARGUE = 0.5
_FEWEST_POINT_WORDS = 5
_SHORT_POST_SENTENCES = 8
_LEAST_PROMINENCE = 0.75
# From sensitivity 0 to 1, a threshold's log odds fall by this much.
_SENSITIVITY_RANGE = 4.0


@dataclass(frozen=True)
class Choice:
    claim: int
    passage: range
    score: float


def choose(scope: Scope, sentences: Sequence[Sentence], reading: Reading, sensitivity: float) -> list[Choice]:
    """In the order of the text."""
    scores = reading.sentences

    def is_prose(index: int) -> bool:
        return chatter(scores[index]) < _LIKELY_CHATTER and any(map(str.isalpha, sentences[index].text))

    if scope == "points":
        return _points(sentences, reading, _shifted(_LEAST_WORTH, sensitivity), is_prose)
    least = _shifted(reading.claim_threshold, sensitivity)
    return [
        Choice(index, passage_around(index, sentences, is_prose, lambda _: False), own.claim)
        for index, own in enumerate(scores)
        if scope == "all"
        or (
            own.claim >= least
            and chatter(own) < _SURELY_CHATTER
            and any(map(str.isalpha, sentences[index].text))
        )
    ]


def _argues(scores: SentenceScores) -> float:
    return scores.argues * (1 - chatter(scores))


def _worth(scores: SentenceScores) -> float:
    return _argues(scores) * scores.quality


def _prominence(sentences: int) -> float:
    """Most of a long post, or of a pasted article, is background to its few points."""
    return max(_LEAST_PROMINENCE, min(1.0, math.pow(_SHORT_POST_SENTENCES / max(sentences, 1), 0.25)))


def _points(
    sentences: Sequence[Sentence],
    reading: Reading,
    least: float,
    is_prose: Callable[[int], bool],
) -> list[Choice]:
    """The best sentence takes its neighbours first, so that passages never overlap."""
    scores = reading.sentences
    taken: set[int] = set()
    choices = []
    prominence = _prominence(len(sentences))

    def is_reason(claim: int, other: int) -> bool:
        both_are_claims = min(scores[claim].claim, scores[other].claim) >= reading.claim_threshold
        return _argues(scores[other]) >= _LIKELY_TO_ARGUE and not both_are_claims

    for index in sorted(range(len(scores)), key=lambda i: -_worth(scores[i])):
        if index in taken or prominence * _worth(scores[index]) < least or not is_prose(index):
            continue
        passage = passage_around(
            index,
            sentences,
            is_usable=lambda other: other not in taken and is_prose(other),
            is_reason=partial(is_reason, index),
        )
        if sum(len(sentences[member].text.split()) for member in passage) >= _FEWEST_POINT_WORDS:
            taken.update(passage)
            choices.append(Choice(index, passage, prominence * _argues(scores[index])))
    return sorted(choices, key=lambda choice: choice.claim)


def _shifted(threshold: float, sensitivity: float) -> float:
    odds = math.exp(_SENSITIVITY_RANGE * (0.5 - min(1.0, max(0.0, sensitivity))))
    return threshold * odds / (threshold * odds + 1 - threshold)
