"""Gets a document ready for the models: its author's sentences, and what they answer."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cached_property

from argraft_core.api.miner import Document
from argraft_core.errors import PastLimit
from argraft_core.language import is_foreign, language_of
from argraft_core.limits import Limits
from argraft_core.markup.prose import Block
from argraft_core.markup.reading import read_blocks
from argraft_core.text import storable
from argraft_miner.asks import split_asks
from argraft_miner.pasted import EarlierText, likely_sources
from argraft_miner.sentences import Sentence, split_sentences

_LONG_WORD = re.compile(r"\w{4,}")
_MOST_CONTEXT_CHARACTERS = 400
# Further on, a reply has usually moved to points of its own.
_MOST_SENTENCES_BETWEEN = 2
# A shorter sentence of an English post is a borrowed phrase, such as "Au contraire", or is misjudged.
_FEWEST_FOREIGN_WORDS = 5


@dataclass(frozen=True)
class Prepared:
    text: str
    blocks: list[Block]
    sentences: list[Sentence]
    replied_to: list[Block]
    language: str

    def context(self, opening: Sentence, passage: str) -> str:
        """What a passage answers: the quote before it, else the post replied to. At most two sentences."""
        quotes_before = bisect_left(self._quotes, opening.block)
        quote = self.blocks[self._quotes[quotes_before - 1]] if quotes_before else None
        between = self._count_before(opening.start) - self._count_before(quote.ends[-1] if quote else 0)
        if between > _MOST_SENTENCES_BETWEEN:
            return ""
        answered = [quote.part(0, len(quote.text), quoted=False)] if quote else self.replied_to
        texts = [sentence.text for sentence in split_sentences(answered, self.language)]
        words = set(_LONG_WORD.findall(passage.lower()))
        pairs = (" ".join(texts[first : first + 2]) for first in reversed(range(max(1, len(texts) - 1))))
        nearest = max(pairs, key=lambda pair: len(words.intersection(_LONG_WORD.findall(pair.lower()))))
        return nearest[:_MOST_CONTEXT_CHARACTERS]

    @cached_property
    def is_english(self) -> bool:
        """One sentence of another language, if it is long enough, takes the whole post to its model."""
        telling = (each.text for each in self.sentences if each.length >= _FEWEST_FOREIGN_WORDS)
        return self.language == "en" and not any(map(is_foreign, telling))

    @cached_property
    def _quotes(self) -> list[int]:
        return [number for number, block in enumerate(self.blocks) if block.quoted]

    def _count_before(self, offset: int) -> int:
        return bisect_left(self.sentences, offset, key=lambda sentence: sentence.start)


def prepare(document: Document, limits: Limits) -> Prepared:
    """Raise PastLimit if the document's own markup nests too deep."""
    text = storable(document.text)
    blocks = read_blocks(text, document.markup, limits)
    replied_to = _blocks_of_other(document.reply_text, limits)
    sources = likely_sources(blocks, {*document.earlier_texts} - {document.reply_text})
    earlier = [*replied_to, *(block for other in sources for block in _blocks_of_other(other, limits))]
    known = EarlierText(block.text for block in earlier)
    blocks = [part for block in blocks for part in known.split_pasted(block)]
    own_words = " ".join(block.text for block in blocks if not block.quoted)
    language = language_of(own_words, document.language, usual=language_of(document.topic))
    is_answer = document.answer or document.open
    sentences = split_asks(blocks, text, language) if is_answer else split_sentences(blocks, language)
    if document.added:
        starts, ends = [each.start for each in document.added], [each.end for each in document.added]
        sentences = [
            each for each in sentences if bisect_left(starts, each.end) > bisect_right(ends, each.start)
        ]
    return Prepared(text, blocks, sentences, replied_to, language)


def _blocks_of_other(text: str, limits: Limits) -> list[Block]:
    try:
        return read_blocks(storable(text), "auto", limits)
    except PastLimit:
        return []
