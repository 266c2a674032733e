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
_FEWEST_WORDS_ALONE = 10


def passage_around(claim: int, sentences: Sequence[Sentence], is_usable: Callable[[int], bool]) -> range:
    first = last = claim

    def can_join(neighbour: int, member: int) -> bool:
        return (
            last - first + 1 < _MOST_SENTENCES
            and 0 <= neighbour < len(sentences)
            and sentences[neighbour].block == sentences[member].block
            and is_usable(neighbour)
        )

    def is_short() -> bool:
        return (
            sum(len(sentence.text.split()) for sentence in sentences[first : last + 1]) < _FEWEST_WORDS_ALONE
        )

    def shares_paragraph(neighbour: int) -> bool:
        return sentences[neighbour].paragraph == sentences[claim].paragraph

    if can_join(first - 1, first) and _leans_back(sentences[first]):
        first -= 1
    while (
        can_join(last + 1, last)
        and shares_paragraph(last + 1)
        and (_leans_back(sentences[last + 1]) or is_short())
    ):
        last += 1
    if (
        can_join(first - 1, first)
        and shares_paragraph(first - 1)
        and (_leans_back(sentences[first]) or is_short())
    ):
        first -= 1
    return range(first, last + 1)


def _leans_back(sentence: Sentence) -> bool:
    return bool(_LEANS_BACK.match(sentence.text))
