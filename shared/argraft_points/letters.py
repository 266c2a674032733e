"""Tells a copy of a letter from a post of its own, and what its signer kept and added."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from argraft_core.errors import PastLimit
from argraft_core.language import language_of
from argraft_core.limits import Limits
from argraft_core.markup.reading import read_blocks
from argraft_core.phrasebook import Phrasebook, phrasebook
from argraft_core.posts import Markup
from argraft_core.words import UNSPACED

KEYS_STORED = 8
"""A letter is stored under its first keys. A copy is looked up by all, since what was added has keys too."""

# In UTF-8, so that a script which says more with a character needs fewer. In English it is some 25 words.
_FEWEST_BYTES = 120
_KEYS = 24
_WINDOW_BYTES = 24
_MOST_HASHED_BYTES = 50_000
_MIXERS = np.cumprod(np.full(_WINDOW_BYTES, 0x9E3779B97F4A7C15, np.uint64))
_LEAST_SHARED = 0.6
_WORDS_FOR_A_CHANGE = 12
_FEWEST_WORDS_WITH_A_CHANGE, _MOST_WORDS_WITH_A_CHANGE = 5, 200
_LONGEST_CHANGE = 3
_MOST_ALIKE, _MOST_COMPARED = 50, 4
_LEAST_ALIKE = 0.6

_WORD = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+(?:['’][^\W_{UNSPACED}]+)*")
_NO_LETTERS = re.compile(r"[\W_]+")
_SENTENCE_END = re.compile(
    rf"[.!?…؟।]++[\"”’')]*+(?:\s++|$)|[。！？]++|\n\s*+(?![a-z])|\n\r?\n|(?<=[{UNSPACED}]) (?=[{UNSPACED}])"
)


class Sentence(NamedTuple):
    start: int
    end: int
    words: tuple[str, ...]

    @property
    def size(self) -> int:
        return len("".join(self.words).encode())


def keys_of(text: str) -> list[int]:
    """The least hashes of its runs of letters, which a copy mostly shares. They are stored."""
    letters = _NO_LETTERS.sub("", text.casefold()).encode()[:_MOST_HASHED_BYTES]
    if len(letters) < _FEWEST_BYTES:
        return []
    hashes = sliding_window_view(np.frombuffer(letters, np.uint8), _WINDOW_BYTES) @ _MIXERS
    mixed = (hashes ^ (hashes >> np.uint64(32))) * _MIXERS[0] >> np.uint64(1)
    return list(dict.fromkeys(np.sort(mixed)[: 4 * _KEYS].tolist()))[:_KEYS]


class Text:
    def __init__(self, text: str, markup: Markup, limits: Limits) -> None:
        self._text, self._markup, self._limits = text, markup, limits

    @cached_property
    def sentences(self) -> list[Sentence]:
        """Its author's own: to quote a letter is not to sign it."""
        found = []
        with suppress(PastLimit):
            for block in read_blocks(self._text, self._markup, self._limits):
                for start, end in () if block.quoted else _sentence_spans(block.text):
                    if words := _WORD.findall(block.text[start:end].casefold().replace("’", "'")):
                        found.append(Sentence(*block.source(start, end), tuple(words)))
        return found

    @cached_property
    def book(self) -> Phrasebook:
        return phrasebook(language_of(self._text))

    @cached_property
    def size(self) -> int:
        return sum(each.size for each in self.sentences)

    @cached_property
    def by_words(self) -> dict[tuple[str, ...], list[Sentence]]:
        """By all their words, and by the first or the last two, which a small change leaves."""
        index = defaultdict(list)
        for each in self.sentences:
            for key in {each.words, *_ends(each)}:
                index[key].append(each)
        return dict(index)


class Match(NamedTuple):
    pairs: list[tuple[Sentence, Sentence]]
    """Sentences of the letter, each with the post's that says the same."""
    added: list[Sentence]
    is_copy: bool


def match(letter: Text, post: Text) -> Match:
    pairs, added, is_turned = [], [], False
    for own in post.sentences:
        same = letter.by_words.get(own.words, [])[:_MOST_COMPARED]
        for other in [] if same else _nearest(own, letter, post):
            is_small, turns = _change(other.words, own.words, letter.book)
            is_turned |= turns
            if is_small:
                same = [other]
                break
        pairs += [(each, own) for each in same]
        if not same:
            added.append(own)
    shared = sum(each.size for each in {each for each, _ in pairs})
    is_copy = shared >= max(_FEWEST_BYTES, _LEAST_SHARED * min(letter.size, post.size))
    return Match(pairs, added, is_copy and not is_turned)


def _nearest(own: Sentence, letter: Text, post: Text) -> list[Sentence]:
    """Of the letter's sentences that the post doesn't have word for word."""
    near = (each for key in _ends(own) for each in letter.by_words.get(key, ())[:_MOST_ALIKE])
    changed = sorted({each for each in near if each.words not in post.by_words})
    return sorted(changed, key=lambda each: -len({*each.words} & {*own.words}))[:_MOST_COMPARED]


def _change(old: tuple[str, ...], new: tuple[str, ...], book: Phrasebook) -> tuple[bool, bool]:
    """Whether it is a slip or a name, and whether it may make a sentence say the opposite."""
    if max(len(old), len(new)) > _MOST_WORDS_WITH_A_CHANGE:
        return False, False
    comparison = SequenceMatcher(None, old, new, autojunk=False)
    changes = [(old[a:b], new[c:d]) for kind, a, b, c, d in comparison.get_opcodes() if kind != "equal"]
    sizes = [max(map(len, each)) for each in changes]
    is_small = sum(sizes) <= 1 + len(old) // _WORDS_FOR_A_CHANGE and max(sizes) <= _LONGEST_CHANGE
    turns = comparison.ratio() >= _LEAST_ALIKE and any(
        _turns(*each, book) for each, size in zip(changes, sizes, strict=True) if size <= _LONGEST_CHANGE
    )
    return is_small and not turns and len(old) >= _FEWEST_WORDS_WITH_A_CHANGE, turns


def _turns(old: tuple[str, ...], new: tuple[str, ...], book: Phrasebook) -> bool:
    # As "safe" and "unsafe". A single letter is a slip.
    has_prefix = any(
        abs(len(one) - len(other)) > 1 and (one.endswith(other) or other.endswith(one))
        for one in old
        for other in new
    )
    # In a language with no phrasebook, any word may be a "not".
    return has_prefix or not book.languages or any(map(book.turning_word.fullmatch, (*old, *new)))


def _ends(sentence: Sentence) -> tuple[tuple[str, ...], ...]:
    return ("^", *sentence.words[:2]), (*sentence.words[-2:], "$")


def _sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for end in (*(found.end() for found in _SENTENCE_END.finditer(text)), len(text)):
        own = text[start:end]
        yield end - len(own.lstrip()), start + len(own.rstrip())
        start = end
