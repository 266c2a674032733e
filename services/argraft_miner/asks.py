"""Cuts an answer into its asks: the items of its lists, however they are written, and its sentences."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise

from argraft_core.markup.prose import Block, single_spaced
from argraft_core.phrasebook import Phrasebook, phrasebook
from argraft_core.words import STOPS, word_count
from argraft_miner.lead_ins import with_lead_in
from argraft_miner.sentences import Sentence, flattened, sentence_spans, unwrapped_lines

Stretch = tuple[int, int]

# The markup's reader has taken these out, so they are looked for in the post.
_READ_BULLET = re.compile(r"([ \t]*)(?:([-*+•]|\d{1,2}[.)])[ \t]+|(<li\b.*|\[\*\]))", re.I | re.S)
_OTHER_BULLET = re.compile(
    r"\s*(?:[-*•·▪◦‣●○■–—✓✔➢→]+(?!\d)|\(?(?:\d{1,2}|[a-h]|[ivx]{1,4})\)|\d{1,2}\.(?!\d))\s*"
)
_NUMBER = re.compile(r"(?<![^\s,;:])(?:\(?(\d{1,2}|[a-h])\)|#?(\d{1,2})[.:](?!\d))\s*", re.IGNORECASE)
_OUTSIDE_BRACKETS = r"(?![^(]{0,200}\))"
_SEPARATOR = re.compile(rf"(?:[;；]|\s[•·|]\s){_OUTSIDE_BRACKETS}")
_COLON = re.compile(r":[-–]?(?:\s+|$)|：")
_NARROWEST_WRAP = 50
_MOST_WORDS_OF_A_NAME = 3
_FEWEST_NAMES = 3
_LONGEST_LEAD_IN = 200


@dataclass(frozen=True)
class _Line:
    block: int
    paragraph: int
    start: int
    end: int
    text: str
    bullet: str
    indent: int


@dataclass(frozen=True)
class _List:
    lead_in: str
    first: _Line

    def holds(self, line: _Line, before: _Line, book: Phrasebook) -> bool:
        if line is self.first:
            return True
        if self.first.bullet:
            is_level = (line.bullet, line.indent) == (self.first.bullet, self.first.indent)
            return is_level or (bool(line.bullet) and line.indent > self.first.indent)
        is_set_apart = line.paragraph != before.paragraph and before.paragraph == self.first.paragraph
        if is_set_apart and before is not self.first:
            return False
        is_prose = book.clause.search(line.text) and not book.clause.search(self.first.text)
        return not (line.bullet or is_prose)


def split_asks(blocks: Sequence[Block], post: str, language: str = "en") -> list[Sentence]:
    """As `split_sentences`, less the lead-ins. An item's `text` has what its lead-in adds to it."""
    book = phrasebook(language)
    flat = [flattened(block.text) for block in blocks]
    lines = list(_lines(blocks, flat, post, book))
    sentences: list[Sentence] = []
    current: _List | None = None
    for number, line in enumerate(lines):
        text = flat[line.block]
        if current and not current.holds(line, lines[number - 1], book):
            current = None
        pieces = list(_pieces(text, line, current.lead_in if current else "", language))
        following = lines[number + 1] if number + 1 < len(lines) else None
        if (
            pieces
            and following
            and _leads(last := text[slice(*pieces[-1][0])].strip(), line, following, book)
        ):
            current = _List(with_lead_in(last, pieces.pop()[1], book), following)
        for (start, end), lead_in, is_item in pieces:
            own = single_spaced(text[start:end])
            worded = with_lead_in(own, lead_in, book)
            span = blocks[line.block].source(start, end)
            opens = is_item or _is_ask(own, book)
            listed = bool(line.bullet or lead_in)
            sentences.append(
                Sentence(worded, *span, line.block, line.paragraph, opens, listed, worded != own, language)
            )
    return sentences


def _lines(blocks: Sequence[Block], flat: Sequence[str], post: str, book: Phrasebook) -> Iterator[_Line]:
    paragraph, is_wrapped = 0, partial(_is_wrapped, book=book)
    for number, block in enumerate(blocks):
        for start, end, opens_paragraph in () if block.quoted else unwrapped_lines(block.text, is_wrapped):
            paragraph += opens_paragraph
            before = post[block.starts[start - 1] : block.ends[start - 1]] if start else ""
            bullet, indent = "", 0
            if found := _READ_BULLET.fullmatch(before):
                bullet, indent = found[2] or "-", len(found[1])
            elif found := _OTHER_BULLET.match(flat[number], start, end):
                bullet, start = found[0].strip(), found.end()
            if text := flat[number][start:end].strip():
                yield _Line(number, paragraph, start, end, text, re.sub(r"\w+", "1", bullet), indent)


def _is_wrapped(line: str, following: str, book: Phrasebook) -> bool:
    if _OTHER_BULLET.match(following) or line.endswith((":", ";", *STOPS)):
        return False
    is_full = len(line) >= _NARROWEST_WRAP
    return is_full and (
        bool(book.unfinished.search(line)) or (following[:1].islower() and not _is_ask(following, book))
    )


def _leads(last: str, line: _Line, following: _Line, book: Phrasebook) -> bool:
    """Whether a line's last sentence opens a list."""
    if len(last) > _LONGEST_LEAD_IN or book.courtesy.search(last):
        return False
    if last.endswith((":", ":-", "：")) or book.lead_in.search(last):
        return True
    is_over_bullets = bool(following.bullet) and (not line.bullet or following.indent > line.indent)
    return is_over_bullets and not last.endswith(STOPS) and not book.ask.search(last)


def _pieces(text: str, line: _Line, lead_in: str, language: str) -> Iterator[tuple[Stretch, str, bool]]:
    """Each with its lead-in, and whether it is an item."""
    book, numbered = phrasebook(language), _numbered(text, line)
    for place, (start, end) in enumerate(numbered):
        reply = book.opening_reply.match(text, start, end)
        rest = reply.end() if reply else start
        spans = _kept(text, [(start, rest), *sentence_spans(text, rest, end, language)], book)
        next_lead_in = lead_in
        if spans and not place and len(numbered) > 1 and line.bullet not in ("1)", "1.", "(1)"):
            last = text[slice(*spans[-1])]
            if not last.endswith(STOPS) or book.lead_in.search(last):
                next_lead_in = last
                spans.pop()
        for order, span in enumerate(spans):
            inner, items = _items(text, *span, book)
            for item in items:
                own = inner or ("" if order else lead_in)
                yield (
                    item,
                    own,
                    len(items) > 1 or (not order and bool(place or line.bullet or _is_fragment(line, book))),
                )
        lead_in = next_lead_in


def _is_fragment(line: _Line, book: Phrasebook) -> bool:
    return not book.leans_back.match(line.text)


def _numbered(text: str, line: _Line) -> list[Stretch]:
    """The line, cut at "1) … 2) …". Its bullet may have been the first number."""
    has_first = "1" in line.bullet
    marks: list[re.Match[str]] = []
    for mark in _NUMBER.finditer(text, line.start, line.end):
        label = (mark[1] or mark[2]).lower()
        is_next = (int(label) if label.isdecimal() else ord(label) - ord("a") + 1) == len(
            marks
        ) + has_first + 1
        if is_next and text[mark.end() : line.end].strip():
            marks.append(mark)
    if len(marks) + has_first < 2:
        return [(line.start, line.end)]
    return _between(marks, line.start, line.end)


def _items(text: str, start: int, end: int, book: Phrasebook) -> tuple[str, list[Stretch]]:
    """A sentence's lead-in and items, or the sentence alone."""
    colon = _COLON.search(text, start, min(end, start + _LONGEST_LEAD_IN))
    colon = None if colon and _SEPARATOR.search(text, start, colon.start()) else colon
    wanting = book.inline_lead_in.match(text[start:end])
    first = colon.end() if colon else start + wanting.end() if wanting else start
    parts = _kept(text, _between(list(_SEPARATOR.finditer(text, first, end)), first, end), book)
    texts = [text[slice(*part)] for part in parts]
    if any(book.leans_back.match(each) for each in texts[1:]) or _turns_the_rest(texts, book):
        return "", [(start, end)]
    items = [item for part in parts for item in _at_commas(text, *part, is_led=first > start, book=book)]
    return (text[start:first].strip(), items) if len(items) > 1 else ("", [(start, end)])


def _at_commas(text: str, start: int, end: int, is_led: bool, book: Phrasebook) -> list[Stretch]:
    """Only where every part is an ask, or every part is the name of a thing."""
    # With no word for "not", a part might lose one unseen.
    marks = list(_commas(book).finditer(text, start, end)) if book.languages else []
    commas = [mark for mark in marks if not mark[1]]
    last_and = marks[-1:] if marks and marks[-1][1] else []
    for cuts in (commas + last_and, commas):
        parts = _kept(text, _between(cuts, start, end), book)
        texts = [text[slice(*part)] for part in parts]
        if len(parts) < 2 or any(map(book.aside.search, texts)) or _turns_the_rest(texts, book):
            continue
        asks = [_is_ask(each, book) for each in texts]
        if all(asks) and not any(map(book.clause.search, texts[1:])):
            return parts
        are_names = not any(map(book.clause.search, texts)) and all(
            word_count(each) <= _MOST_WORDS_OF_A_NAME or _is_ask(each, book) for each in texts
        )
        # In "Fix roads, paths and lights" the first word is the whole list's.
        is_shared = asks[0] and not any(asks[1:])
        if are_names and not is_shared and len(parts) >= _FEWEST_NAMES - (is_led and bool(commas)):
            return parts
    return [(start, end)]


def _turns_the_rest(texts: Sequence[str], book: Phrasebook) -> bool:
    """As in "No more car parks, shops or flats", where a later part would lose its "no"."""

    def stands(text: str, after: str) -> bool:
        is_own = book.clause.search(text) or book.negation.match(text)
        return bool(is_own) or (_is_ask(text, book) and not book.clause.search(after))

    return any(book.negation.search(one) and not stands(other, one) for one, other in pairwise(texts))


def _is_ask(text: str, book: Phrasebook) -> bool:
    return bool(book.ask.search(text)) and not leans_back(text, book)


def leans_back(text: str, book: Phrasebook) -> bool:
    return bool(book.leans_back.match(text)) and not book.names_its_subject.match(text)


@cache
def _commas(book: Phrasebook) -> re.Pattern[str]:
    also = book.conjunction.pattern
    return re.compile(rf"(?:,(?!\d)(?:\s*{also} )?|( {also} )){_OUTSIDE_BRACKETS}", re.IGNORECASE)


@cache
def _loose_end(book: Phrasebook) -> re.Pattern[str]:
    return re.compile(rf"(?:[,;]\s*{book.conjunction.pattern}|[,;])$", re.IGNORECASE)


def _between(marks: Sequence[re.Match[str]], start: int, end: int) -> list[Stretch]:
    edges = [start, *(edge for mark in marks for edge in mark.span()), end]
    return list(zip(edges[::2], edges[1::2], strict=True))


def _kept(text: str, stretches: Sequence[Stretch], book: Phrasebook) -> list[Stretch]:
    return [found for each in stretches if (found := _trimmed(text, *each, book))]


def _trimmed(text: str, start: int, end: int, book: Phrasebook) -> Stretch | None:
    own = text[start:end]
    words = _loose_end(book).sub("", own.strip()).rstrip()
    start += len(own) - len(own.lstrip())
    return (start, start + len(words)) if words else None
