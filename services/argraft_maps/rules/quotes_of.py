"""Blanks one author's words where other people's posts quote them. Every offset stays as it was."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from argraft_core.errors import PastLimit
from argraft_core.limits import Limits
from argraft_core.markup.prose import Block
from argraft_core.markup.reading import read_blocks
from argraft_core.posts import Post

_BLANK = "█"
_WORD = re.compile(r"[^\W_]+")
_RUN = 5
_SHORTEST_QUOTE = 3


class QuotesOf:
    def __init__(self, author: str, their_posts: Sequence[Post], limits: Limits) -> None:
        self._author, self._limits = author, limits
        self._post_ids = {post.id for post in their_posts}
        blocks = [block for post in their_posts for block in self._blocks(post) if not block.quoted]
        said = [_words(block.text) for block in blocks]
        self._runs = {run for words in said for run in _runs(words)}
        self._said = "".join(f" {' '.join(words)} \n" for words in said)
        name = re.escape(author)
        self.name = re.compile(rf"(?<!\w){name}(?!\w)")
        self._attribution = re.compile(
            r"(?i:\[quote[= ](?:(?:author|name)=)?|data-username=|<quote author=)"
            rf"""["']?({name})(?=["',;\]]| \w+=)"""
            rf"|(?m:(?<!\w)({name})(?: <[^<>]*>)? (?:wrote|said):[ \t\r]*$)"
        )

    def blanked(self, post: Post) -> str:
        is_addressed = self._author in post.text or post.reply_to in self._post_ids
        # Reading the markup is the slow part.
        if not is_addressed and self._runs.isdisjoint(_runs(_words(post.text))):
            return post.text
        spans = [found.span(found.lastindex or 0) for found in self._attribution.finditer(post.text)]
        for block in self._blocks(post):
            if block.quoted:
                spans += self._their_words(block, is_addressed)
        characters = list(post.text)
        for start, end in spans:
            characters[start:end] = _BLANK * (end - start)
        return "".join(characters)

    def _their_words(self, quote: Block, is_addressed: bool) -> list[tuple[int, int]]:
        found, words = list(_WORD.finditer(quote.text)), _words(quote.text)
        theirs = {
            place
            for start, run in enumerate(_runs(words))
            if run in self._runs
            for place in range(start, start + _RUN)
        }
        is_whole = is_addressed and len(words) >= _SHORTEST_QUOTE and f" {' '.join(words)} " in self._said
        return [quote.source(*word.span()) for place, word in enumerate(found) if is_whole or place in theirs]

    def _blocks(self, post: Post) -> list[Block]:
        with suppress(PastLimit):
            return read_blocks(post.text, post.markup, self._limits)
        return read_blocks(post.text, "plain", self._limits)


def _words(text: str) -> list[str]:
    return list(map(str.casefold, _WORD.findall(text)))


def _runs(words: Sequence[str]) -> Iterator[tuple[str, ...]]:
    return zip(*(words[start:] for start in range(_RUN)), strict=False)
