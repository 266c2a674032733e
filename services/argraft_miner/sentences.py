"""Sentences of forum prose, which wraps its lines and leaves out its stops."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import sentencex

from argraft_core.markup.prose import Block, single_spaced
from argraft_core.phrasebook import Phrasebook, phrasebook
from argraft_core.words import word_count

# Three of these still fit in a node.
MOST_CHARACTERS = 1_000

_LINE_BREAKS = re.compile(r"(?:\r\n|[\r\n\x0b\x0c\x85\u2028\u2029])\s*+")
_AS_SPACES = str.maketrans(dict.fromkeys("\r\n\x0b\x0c\x85\u2028\u2029\ufeff\u200b", " "))
_MISSING_SPACE = re.compile(r"(?<=[a-z]{3}[.!?])(?=[A-Z](?:[a-z]|\s))")
_CUTS = [
    re.compile(pattern, re.DOTALL)
    for pattern in (r".*(?:[.!?]\s|[。！？])", r".*(?:[;,]\s|[；，،])", r".*\s", r".+(?=\w)")
]
_WRAPPED_WIDTHS = range(55, 101)
_OPENING = 40
_LONGEST_ABBREVIATION = 40
_MOST_CHARACTERS_AT_ONCE = 5_000


@dataclass(frozen=True)
class Sentence:
    text: str
    """What the model reads: free of markup, and single-spaced."""
    start: int
    end: int
    block: int
    paragraph: int
    opens: bool = False
    """It is an ask or an item of a list, so it never joins the passage before it."""
    listed: bool = False
    led: bool = False
    """Its `text` has words of its list's lead-in, so it is a passage alone."""
    language: str = "en"

    @property
    def book(self) -> Phrasebook:
        return phrasebook(self.language)

    @property
    def length(self) -> int:
        """In words."""
        return word_count(self.text)


def split_sentences(blocks: Sequence[Block], language: str = "en") -> list[Sentence]:
    """The author's own sentences, with their offsets in the post."""
    sentences = []
    paragraph = 0
    for number, block in enumerate(blocks):
        if block.quoted:
            continue
        flat = flattened(block.text)
        for line_start, line_end, opens_paragraph in unwrapped_lines(block.text, _is_wrapped):
            paragraph += opens_paragraph
            for start, end in sentence_spans(flat, line_start, line_end, language):
                text = flat[start:end]
                if text.strip():
                    span = block.source(end - len(text.lstrip()), start + len(text.rstrip()))
                    sentences.append(
                        Sentence(single_spaced(text), *span, number, paragraph, language=language)
                    )
    return sentences


def flattened(text: str) -> str:
    """On one line, with every character in its place."""
    return text.translate(_AS_SPACES)


def unwrapped_lines(text: str, is_wrapped: Callable[[str, str], bool]) -> Iterator[tuple[int, int, bool]]:
    """Each line's offsets, and whether it opens a paragraph. `is_wrapped` gets a line and the next."""
    start = line_start = 0
    opens_paragraph = True
    for gap in _LINE_BREAKS.finditer(text):
        is_blank_line = len((gap[0].replace("\u2029", "\n\n") + ".").splitlines()) > 2
        if is_blank_line or not is_wrapped(
            text[line_start : gap.start()].strip(), text[gap.end() : gap.end() + _OPENING]
        ):
            yield start, gap.start(), opens_paragraph
            start, opens_paragraph = gap.end(), is_blank_line
        line_start = gap.end()
    yield start, len(text), opens_paragraph


def _is_wrapped(line: str, following: str) -> bool:
    return following[:1].islower() or line.endswith((",", "，")) or len(line) in _WRAPPED_WIDTHS


def sentence_spans(text: str, start: int, end: int, language: str) -> Iterator[tuple[int, int]]:
    book = phrasebook(language)
    for piece_start, piece_end in _cut(text, start, end, _MOST_CHARACTERS_AT_ONCE):
        piece = text[piece_start:piece_end]
        edges = {0, len(piece), *(match.start() for match in _MISSING_SPACE.finditer(piece))}
        edges.update(found["start_index"] for found in sentencex.get_sentence_boundaries(language, piece))
        # A boundary before a closing mark or an emoji would strand it.
        kept = [edge for edge in sorted(edges) if edge in (0, len(piece)) or _can_open(piece, edge, book)]
        for first, last in pairwise(kept):
            yield from _cut(text, piece_start + first, piece_start + last, MOST_CHARACTERS)


def _can_open(text: str, edge: int, book: Phrasebook) -> bool:
    if book.abbreviation.search(text, max(0, edge - _LONGEST_ABBREVIATION), edge):
        return False
    after = text[edge : edge + 1]
    return text[edge - 1 : edge].isspace() or after.isalnum() or after.isspace() or after in "「『（《"


def _cut(text: str, start: int, end: int, most: int) -> Iterator[tuple[int, int]]:
    """Pieces no longer than `most`, each ended at the best place in its second half."""
    while end - start > most:
        matches = (pattern.match(text, start + most // 2, start + most) for pattern in _CUTS)
        edge = next((match.end() for match in matches if match), start + most)
        yield start, edge
        start = edge
    yield start, end
