"""Blanks one author's words where other people's posts quote them. Every offset stays as it was."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby

from argraft_core.errors import PastLimit
from argraft_core.limits import Limits
from argraft_core.markup.prose import Block
from argraft_core.markup.reading import read_blocks
from argraft_core.phrasebook import EVERY
from argraft_core.posts import Post
from argraft_core.words import UNSPACED, WORD, runs, weight, words_in

_BLANK = "█"
_LETTER = rf"[^\W{UNSPACED}]"
_RUN = 5
_NO_CHANCE_RUN = 10
_SHORTEST_QUOTE = 3


class QuotesOf:
    def __init__(self, author: str, their_posts: Sequence[Post], limits: Limits) -> None:
        self._author, self._limits = author, limits
        self._post_ids = {post.id for post in their_posts}
        blocks = [block for post in their_posts for block in self._blocks(post) if not block.quoted]
        said = [words_in(block.text) for block in blocks]
        self._runs = {run for words in said for run in _runs(words)}
        self._said = "".join(f" {' '.join(words)} \n" for words in said)
        name = re.escape(author)
        self.name = re.compile(f"(?<!{_LETTER}){name}(?!{_LETTER})")
        self._attribution = re.compile(
            r"(?i:\[quote[= ](?:(?:author|name)=)?|data-username=|<quote author=)"
            rf"""["']?({name})(?=["',;\]]| \w+=)"""
            rf"|(?m:(?<!\w)({name})(?: <[^<>]*>)?(?: {EVERY.said.pattern}|[说說]|[写寫]道)? ?[:：][ \t\r]*$)"
        )

    def blanked(self, post: Post) -> str:
        is_addressed = self._author in post.text or post.reply_to in self._post_ids
        # Reading the markup is the slow part.
        if not is_addressed and self._runs.isdisjoint(_runs(words_in(post.text))):
            return post.text
        spans = [found.span(found.lastindex or 0) for found in self._attribution.finditer(post.text)]
        for block in self._blocks(post):
            if block.quoted:
                spans += self._their_words(block, is_addressed)
        characters = list(post.text)
        for start, end in spans:
            # A line's break may have been read as a space, and what follows it marks the quote.
            if "\n" not in post.text[start:end]:
                characters[start:end] = _BLANK * (end - start)
        return "".join(characters)

    def _their_words(self, quote: Block, is_addressed: bool) -> list[tuple[int, int]]:
        """The post's offsets of each character, spaces too: the lengths of words would give them away."""
        found, words = list(WORD.finditer(quote.text)), words_in(quote.text)
        spans = (range(a, b) for a, b in runs(words, _RUN) if tuple(words[a:b]) in self._runs)
        theirs = set[int]().union(*spans)
        if (
            is_addressed
            and sum(map(weight, words)) >= _SHORTEST_QUOTE
            and f" {' '.join(words)} " in self._said
        ):
            theirs = set(range(len(words)))
        stretches = [
            [*places] for is_theirs, places in groupby(range(len(words)), theirs.__contains__) if is_theirs
        ]
        # A quote of somebody else may share a common phrase with them.
        is_of_them = 2 * len(theirs) >= len(words)
        return [
            quote.source(index, index + 1)
            for places in stretches
            if is_of_them or sum(weight(words[each]) for each in places) >= _NO_CHANCE_RUN
            for index in range(found[places[0]].start(), found[places[-1]].end())
        ]

    def _blocks(self, post: Post) -> list[Block]:
        with suppress(PastLimit):
            return read_blocks(post.text, post.markup, self._limits)
        return read_blocks(post.text, "plain", self._limits)


def _runs(words: list[str]) -> Iterator[tuple[str, ...]]:
    return (tuple(words[start:end]) for start, end in runs(words, _RUN))
