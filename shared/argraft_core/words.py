"""Words in any script, also in those that put no spaces between them."""

import re
from math import ceil

_IDEOGRAPHS = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
UNSPACED = f"\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff{_IDEOGRAPHS}"
"""Thai, Lao, Burmese, Khmer, Japanese and Chinese, as the inside of a character class."""
WORD = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+")
"""Where a script has no spaces, each character."""
STOPS = tuple(".!?。！？؟।۔")

_UNSPACED = re.compile(f"[{UNSPACED}]")
_IDEOGRAPH = re.compile(f"[{_IDEOGRAPHS}]")
_OF_AN_IDEOGRAPH, _OF_A_LETTER = 0.625, 0.25


def is_unspaced(text: str) -> bool:
    return not text.isascii() and bool(_UNSPACED.search(text))


def words_in(text: str) -> list[str]:
    """In lower case."""
    return [word.casefold() for word in WORD.findall(text)]


def weight(word: str) -> float:
    """How much of a word a match of `WORD` is: eight Chinese characters say about as much as five words."""
    return 1 if not is_unspaced(word) else _OF_AN_IDEOGRAPH if _IDEOGRAPH.match(word) else _OF_A_LETTER


def word_count(text: str) -> int:
    return ceil(sum(map(weight, WORD.findall(text)))) if is_unspaced(text) else len(text.split())


def runs(words: list[str], length: int) -> list[tuple[int, int]]:
    """From each word on, the shortest slice that weighs as much as `length` words."""
    if not is_unspaced("".join(words)):
        return [(start, start + length) for start in range(len(words) - length + 1)]
    weights = list(map(weight, words))
    found, end, total = [], 0, 0.0
    for start, own in enumerate(weights):
        while total < length and end < len(words):
            total, end = total + weights[end], end + 1
        if total < length:
            break
        found.append((start, end))
        total -= own
    return found
