"""A text as its phrases: every run of five words, or of eight Chinese characters, each known by a hash."""

import hashlib
import html
import re
from collections.abc import Iterable
from itertools import count

from argraft_core.words import WORD, is_unspaced, runs

_WORDS_IN_A_PHRASE = 5
_WORD = re.compile(r"[^\W_]+")
# HTML and BBCode tags, and the address of a Markdown link.
_MARKUP = re.compile(r"</?[a-z][^<>]*>|\[/?[a-z]+(?:=[^][]*)?\](?!\()|\]\([^()\s]*\)", re.IGNORECASE)


def phrases_of(text: str) -> dict[int, str]:
    """Each phrase as it is written, by its hash. A copy may have kept the markup, or dropped it.

    The hashes are stored, so they must not change.
    """
    phrases: dict[int, str] = {}
    for reading in dict.fromkeys([text, html.unescape(_MARKUP.sub(" ", text))]):
        found = list(_WORD.finditer(reading))
        phrases |= _phrases(reading, found, zip(count(), range(_WORDS_IN_A_PHRASE, len(found) + 1)))
        if is_unspaced(reading):
            found = list(WORD.finditer(reading))
            phrases |= _phrases(reading, found, runs([each[0] for each in found], _WORDS_IN_A_PHRASE))
    return phrases


def _phrases(text: str, found: list[re.Match[str]], slices: Iterable[tuple[int, int]]) -> dict[int, str]:
    words = [each[0].casefold() for each in found]
    return {
        hash_of(" ".join(words[start:end])): text[found[start].start() : found[end - 1].end()]
        for start, end in slices
    }


def bare_words(text: str) -> str:
    """What no format of maps changes."""
    return " ".join(_WORD.findall(text.casefold())) or text.strip()


def hash_of(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest(), signed=True)
