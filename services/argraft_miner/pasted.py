"""Finds what a post pasted from earlier posts of its thread without marking it as a quote."""

import html
import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from argraft_core.markup.prose import Block
from argraft_core.words import UNSPACED, WORD, weight

_WORD = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+(?:['’][^\W_{UNSPACED}]+)*")
_TAG = re.compile(
    r"\[/?(?:[biu]|url|color|size|font)\b[^\[\]]{0,300}+\]|</?[a-z][^<>]{0,300}+>|\]\(\S{0,300}+", re.I
)
_EDGE = re.compile(r"[.!?…:。！？：「」؟\"“”«»\r\n]|--|\s[-–—]\s")
_OPENING = re.compile(r"[\"“«'‘(]*\Z")
_CLOSING = re.compile(r"[.!?…。！？」؟\"”»'’)]*")
_SHINGLE_WORDS = 5
# People share phrases. A match must fill a sentence of this post, or one of the earlier post, or be long.
_LEAST_WORDS_OF_EARLIER_SENTENCE = 8
_LEAST_WORDS_ANYWHERE = 20


class _Words:
    def __init__(self, text: str) -> None:
        self._text = text
        self.matches = list(_WORD.finditer(text))
        words = [match[0].casefold().replace("’", "'") for match in self.matches]
        self.shingles = list(_shingles(words))

    def has_edge_before(self, word: int) -> bool:
        if word in (0, len(self.matches)):
            return True
        return bool(_EDGE.search(self._text, self.matches[word - 1].end(), self.matches[word].start()))


def likely_sources(blocks: Iterable[Block], earlier_texts: Iterable[str]) -> list[str]:
    """The texts that share a run of words with the author's own. Only these are worth parsing."""
    own = {shingle for block in blocks if not block.quoted for shingle in _rough_shingles(block.text)}
    return [text for text in earlier_texts if not own.isdisjoint(_rough_shingles(_roughly_visible(text)))]


def _rough_shingles(text: str) -> Iterator[tuple[str, ...]]:
    return _shingles(WORD.findall(text.casefold()))


def _shingles(words: list[str]) -> Iterator[tuple[str, ...]]:
    return zip(*(words[offset:] for offset in range(_SHINGLE_WORDS)), strict=False)


def _roughly_visible(text: str) -> str:
    return html.unescape(_TAG.sub("", text))


class EarlierText:
    def __init__(self, texts: Iterable[str]) -> None:
        self._shingles: set[tuple[str, ...]] = set()
        self._openings: set[tuple[str, ...]] = set()
        self._endings: set[tuple[str, ...]] = set()
        for words in map(_Words, texts):
            self._shingles.update(words.shingles)
            edges = [word for word in range(len(words.matches) + 1) if words.has_edge_before(word)]
            self._openings.update(words.shingles[word] for word in edges if word < len(words.shingles))
            self._endings.update(
                words.shingles[word - _SHINGLE_WORDS] for word in edges if word >= _SHINGLE_WORDS
            )

    def split_pasted(self, block: Block) -> list[Block]:
        if block.quoted or not self._shingles:
            return [block]
        return block.with_quotes(list(self._pasted(block.text)))

    def _pasted(self, text: str) -> Iterator[tuple[int, int]]:
        words = _Words(text)
        position = 0
        for first, last in self._matches(words):
            length = sum(weight(each[0]) for each in words.matches[first:last])
            fills_own = (
                length >= _SHINGLE_WORDS and words.has_edge_before(first) and words.has_edge_before(last)
            )
            fills_earlier = (
                length >= _LEAST_WORDS_OF_EARLIER_SENTENCE
                and words.shingles[first] in self._openings
                and words.shingles[last - _SHINGLE_WORDS] in self._endings
            )
            if fills_own or fills_earlier or length >= _LEAST_WORDS_ANYWHERE:
                start, end = words.matches[first].start(), words.matches[last - 1].end()
                opening = _OPENING.search(text, max(0, start - 3), start)
                closing = _CLOSING.match(text, end)
                start = max(position, opening.start() if opening else start)
                position = closing.end() if closing else end
                yield start, position

    def _matches(self, words: _Words) -> Iterator[tuple[int, int]]:
        """The longest stretches of words in which every shingle is known."""
        first = 0
        for known, run in groupby(shingle in self._shingles for shingle in words.shingles):
            count = sum(1 for _ in run)
            if known:
                yield first, first + count + _SHINGLE_WORDS - 1
            first += count
