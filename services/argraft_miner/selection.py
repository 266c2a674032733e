"""Which of a document's sentences become arguments, in each scope."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from argraft_core.api.miner import Scope
from argraft_miner.extraction import Reading, SentenceScores
from argraft_miner.passages import passage_around, share_a_subject
from argraft_miner.sentences import Sentence
from argraft_miner.voice import chatter
from argraft_models.calibration import Selection


@dataclass(frozen=True)
class Choice:
    claim: int
    passage: range
    score: float


def choose(
    scope: Scope, sentences: Sequence[Sentence], reading: Reading, sensitivity: float, tuning: Selection
) -> list[Choice]:
    """In the order of the text."""
    scores = reading.sentences

    def is_prose(index: int) -> bool:
        return chatter(scores[index]) < tuning.likely_chatter and any(map(str.isalpha, sentences[index].text))

    if scope == "points":
        return _points(sentences, reading, shifted(tuning.least_worth, sensitivity, tuning), is_prose, tuning)
    least = shifted(reading.claim_threshold, sensitivity, tuning)
    return [
        Choice(index, passage_around(index, sentences, is_prose, lambda _: False), own.claim)
        for index, own in enumerate(scores)
        if scope == "all"
        or (
            own.claim >= least
            and chatter(own) < tuning.surely_chatter
            and any(map(str.isalpha, sentences[index].text))
        )
    ]


def _argues(scores: SentenceScores) -> float:
    return scores.argues * (1 - chatter(scores))


def worth(scores: SentenceScores) -> float:
    return _argues(scores) * scores.quality


def _prominence(sentences: int, tuning: Selection) -> float:
    """Most of a long post, or of a pasted article, is background to its few points."""
    return max(
        tuning.least_prominence, min(1.0, math.pow(tuning.short_post_sentences / max(sentences, 1), 0.25))
    )


def _points(
    sentences: Sequence[Sentence],
    reading: Reading,
    least: float,
    is_prose: Callable[[int], bool],
    tuning: Selection,
) -> list[Choice]:
    """The best sentence takes its neighbours first, so that passages never overlap."""
    scores = reading.sentences
    taken: set[int] = set()
    choices = []
    prominence = _prominence(len(sentences), tuning)

    def stands_alone(index: int) -> bool:
        is_long = sentences[index].length >= tuning.fewest_words_of_a_second_point
        return is_long and prominence * worth(scores[index]) >= least

    def is_reason(claim: int, other: int) -> bool:
        if stands_alone(other) and not share_a_subject(sentences[claim], sentences[other]):
            return False
        both_are_claims = min(scores[claim].claim, scores[other].claim) >= reading.claim_threshold
        return _argues(scores[other]) >= tuning.likely_to_argue and not both_are_claims

    for index in sorted(range(len(scores)), key=lambda i: -worth(scores[i])):
        if index in taken or prominence * worth(scores[index]) < least or not is_prose(index):
            continue
        passage = passage_around(
            index,
            sentences,
            is_usable=lambda other: other not in taken and is_prose(other),
            is_reason=partial(is_reason, index),
        )
        if sum(sentences[member].length for member in passage) >= tuning.fewest_point_words:
            taken.update(passage)
            choices.append(Choice(index, passage, prominence * _argues(scores[index])))
    return sorted(choices, key=lambda choice: choice.claim)


def shifted(threshold: float, sensitivity: float, tuning: Selection) -> float:
    odds = math.exp(tuning.sensitivity_range * (0.5 - min(1.0, max(0.0, sensitivity))))
    return threshold * odds / (threshold * odds + 1 - threshold)
