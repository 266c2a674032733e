"""A passage is a claim with up to two neighbours that it needs to stand alone."""

from collections.abc import Callable, Sequence

from argraft_miner.sentences import Sentence

MOST_SENTENCES = 3
_FEWEST_WORDS_SHARED = 2
_FEWEST_WORDS_ALONE = 10
_MOST_WORDS_WITH_A_REASON = 55


def share_a_subject(first: Sentence, second: Sentence) -> bool:
    """Two sentences that could each stand alone are two points, unless they are about the same things."""
    ours, theirs = (set(each.book.long_word.findall(each.text.casefold())) for each in (first, second))
    return len(ours & theirs) >= _FEWEST_WORDS_SHARED


def passage_around(
    claim: int,
    sentences: Sequence[Sentence],
    is_usable: Callable[[int], bool],
    is_reason: Callable[[int], bool],
) -> range:
    """A usable neighbour joins if one leans on the other, or if it is a reason for the claim."""
    first = last = claim
    book = sentences[claim].book

    def words(start: int, end: int) -> int:
        return sum(sentence.length for sentence in sentences[start : end + 1])

    def joins(neighbour: int) -> bool:
        if last - first + 1 == MOST_SENTENCES or not 0 <= neighbour < len(sentences):
            return False
        other, later = sentences[neighbour], sentences[max(neighbour, first)]
        if (
            other.block != sentences[claim].block
            or later.opens
            or other.led
            or sentences[claim].led
            or book.opens_a_point.match(later.text)
            or not is_usable(neighbour)
        ):
            return False
        if other.paragraph != sentences[claim].paragraph:
            return neighbour == claim - 1 and bool(book.leans_back.match(later.text))
        fits = words(min(first, neighbour), max(last, neighbour)) <= _MOST_WORDS_WITH_A_REASON
        is_short = words(first, last) < _FEWEST_WORDS_ALONE
        return bool(book.leans_back.match(later.text)) or is_short or (fits and is_reason(neighbour))

    if book.leans_back.match(sentences[claim].text) and joins(first - 1):
        first -= 1
    while joins(last + 1):
        last += 1
    while joins(first - 1):
        first -= 1
    return range(first, last + 1)
