"""How answers to an open question differ from arguments about a thesis."""

import re
from dataclasses import replace

from argraft_miner.extraction import Reading, SentenceScores
from argraft_models.calibration import Selection

# The model takes a wish that is polite, asked or only named for chatter, so the usual wordings count too.
_WISH = re.compile(
    r"^\W*(?:why not|(?:can|could)(?:n['’]?t)? we(?: please)? (?:get|have|add|build|make|bring)"
    r"|(?:how|what) about|please|more|fewer|less|better|no more) (?!that\b|this\b|it\b|you\b)\w"
    r"|\w+ \w+,? please\W*$|\w+ \w+ would be (?:great|nice|good)\b"
    r"|\b(?:I|we)(?: (?:hope|wish|want|need)|(?:['’]d| +would) (?:like|love))(?: \w+){2}",
    re.IGNORECASE,
)
_NAMED = re.compile(r"[^\W\d]{3,}(?: [^\W\d]{3,}){1,2}\.?")
_FEWEST_WORDS = 2
_SURE, _FAIR_QUALITY = 0.98, 0.6


def as_wishes(reading: Reading) -> Reading:
    """Every sentence is for the question, and one that is worded as a wish counts."""
    read = zip(reading.document.sentences, reading.sentences, strict=True)
    return replace(reading, sentences=[_as_wish(text, scores) for text, scores in read])


def for_wishes(tuning: Selection) -> Selection:
    return tuning.model_copy(update={"fewest_point_words": _FEWEST_WORDS})


def _as_wish(text: str, scores: SentenceScores) -> SentenceScores:
    is_named = _NAMED.fullmatch(text) and max(scores.kinds, key=scores.kinds.__getitem__) == "question"
    if is_named or _WISH.search(text):
        kinds = dict.fromkeys(scores.kinds, 0.0)
        scores = replace(
            scores, argues=max(scores.argues, _SURE), quality=max(scores.quality, _FAIR_QUALITY), kinds=kinds
        )
    return replace(scores, pro=_SURE)
