"""A passage is a claim with up to two neighbours that it needs to stand alone."""

import re
from collections.abc import Callable, Sequence

from argraft_miner.sentences import Sentence

_MOST_SENTENCES = 3
# These words never decide whether a sentence is a claim, only whether it leans on the one before it.
_LEANS_BACK = re.compile(
    r"\W*(?:(?:and|but|so|yet|or|because|therefore|thus|hence|however|otherwise|which|then|instead"
    r"|for (?:example|instance)|in other words|as a result|in fact|after all)\b"
    r"|(?:\S+\s+){0,3}?(?:it|its|they|them|their|this|these|those|such|he|she|his|her)\b"
    r"|(?:\S+,\s+)?that\b)",
    re.IGNORECASE,
)
_OPENS_A_POINT = re.compile(
    r"\W*(?:(?:and|but)\s+)?(?:also|another|besides|moreover|furthermore|plus|second(?:ly)?|third(?:ly)?|finally"
    r"|lastly|next|in addition|as for|as to|on the other hand|by the way)\b",
    re.IGNORECASE,
)
# The first letters of words too long to be mere grammar.
_LONG_WORD = re.compile(r"\b(?!would|shoul|could|there|their|about|becau|which|peopl)(\w{5})")
_FEWEST_WORDS_SHARED = 2
_FEWEST_WORDS_ALONE = 10
_MOST_WORDS_WITH_A_REASON = 55


def share_a_subject(first: Sentence, second: Sentence) -> bool:
    """Two sentences that could each stand alone are two points, unless they are about the same things."""
    ours, theirs = (set(_LONG_WORD.findall(each.text.casefold())) for each in (first, second))
    return len(ours & theirs) >= _FEWEST_WORDS_SHARED


def passage_around(
    claim: int,
    sentences: Sequence[Sentence],
    is_usable: Callable[[int], bool],
    is_reason: Callable[[int], bool],
) -> range:
    """A usable neighbour joins if one leans on the other, or if it is a reason for the claim."""
    first = last = claim

    def words(start: int, end: int) -> int:
        return sum(len(sentence.text.split()) for sentence in sentences[start : end + 1])

    def joins(neighbour: int) -> bool:
        if last - first + 1 == _MOST_SENTENCES or not 0 <= neighbour < len(sentences):
            return False
        other, later = sentences[neighbour], sentences[max(neighbour, first)]
        if (
            other.block != sentences[claim].block
            or _OPENS_A_POINT.match(later.text)
            or not is_usable(neighbour)
        ):
            return False
        if other.paragraph != sentences[claim].paragraph:
            return neighbour == claim - 1 and bool(_LEANS_BACK.match(later.text))
        fits = words(min(first, neighbour), max(last, neighbour)) <= _MOST_WORDS_WITH_A_REASON
        is_short = words(first, last) < _FEWEST_WORDS_ALONE
        return bool(_LEANS_BACK.match(later.text)) or is_short or (fits and is_reason(neighbour))

    if _LEANS_BACK.match(sentences[claim].text) and joins(first - 1):
        first -= 1
    while joins(last + 1):
        last += 1
    while joins(first - 1):
        first -= 1
    return range(first, last + 1)
