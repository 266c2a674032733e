"""How answers to an open question differ from arguments about a thesis."""

from collections.abc import Sequence
from dataclasses import replace

from argraft_miner.extraction import Reading, SentenceScores
from argraft_miner.sentences import Sentence
from argraft_models.calibration import Selection

# The model calls a stray question whatever seems off its topic, and an open question has no one topic.
_PLAIN_KINDS = ("argument", "question")
_FEWEST_WORDS = 2
_SURE, _FAIR_QUALITY = 0.98, 0.6


def as_wishes(reading: Reading, sentences: Sequence[Sentence]) -> Reading:
    """Every sentence is for the question, and one that is worded as a wish counts."""
    read = zip(sentences, reading.sentences, strict=True)
    return replace(reading, sentences=[_as_wish(each, scores) for each, scores in read])


def for_wishes(tuning: Selection) -> Selection:
    return tuning.model_copy(update={"fewest_point_words": _FEWEST_WORDS})


def _as_wish(sentence: Sentence, scores: SentenceScores) -> SentenceScores:
    text, book = sentence.text, sentence.book
    kind = max(scores.kinds, key=scores.kinds.__getitem__)
    if (kind in _PLAIN_KINDS and not book.no_plain_wish.search(text)) or book.wish.search(text):
        kinds = dict.fromkeys(scores.kinds, 0.0)
        scores = replace(
            scores, argues=max(scores.argues, _SURE), quality=max(scores.quality, _FAIR_QUALITY), kinds=kinds
        )
    return replace(scores, pro=_SURE)
