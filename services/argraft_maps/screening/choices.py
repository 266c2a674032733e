"""What a person chose about a text. Words are kept as hashes, which still fit after an edit."""

import re
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import Self

from argraft_core.api.screening import Detail, QuotingChoice
from argraft_core.details.findings import Finding
from argraft_core.errors import BadInput
from argraft_core.record import Record
from argraft_core.words import UNSPACED

_LETTER = rf"[^\W{UNSPACED}]"
_START = re.compile(rf"(?<!{_LETTER})\S|(?!{_LETTER})\S")
_WITHIN_A_WORD = re.compile(_LETTER * 2)

Hashed = tuple[int, str]
"""Some words' length and hash."""


def _hashed(words: str) -> Hashed:
    return len(words), sha256(words.casefold().encode()).hexdigest()[:16]


def _places(hashed: Hashed, text: str) -> list[tuple[int, int]]:
    spans = ((found.start(), found.start() + hashed[0]) for found in _START.finditer(text))
    return [
        (a, b) for a, b in spans if not _WITHIN_A_WORD.match(text, b - 1) and _hashed(text[a:b]) == hashed
    ]


class Choice(Record):
    unquoted: bool = False
    masked: list[Hashed] = []
    cleared: list[Hashed] = []

    def after(self, request: QuotingChoice, text: str, found: Iterable[Detail]) -> "Choice":
        whole = {text[each.start : each.end].strip() for each in found}
        for words in (*request.mask, *request.clear):
            if not words.strip() or (
                words.strip() not in whole and not _places(_hashed(words.strip()), text)
            ):
                raise BadInput(f"“{words[:80]}” is not in the text as whole words: read it again")
        mask, clear = ({_hashed(words.strip()) for words in own} for own in (request.mask, request.clear))
        return Choice(
            unquoted=self.unquoted if request.unquoted is None else request.unquoted,
            masked=sorted({*self.masked} - clear | mask),
            cleared=sorted({*self.cleared, *clear} - mask),
        )

    def with_sources(self, sources: Sequence["Choice"]) -> "Choice":
        """A node's own choice comes first."""
        masked = {each for source in sources for each in source.masked} - {*self.cleared} | {*self.masked}
        cleared = {each for choice in (self, *sources) for each in choice.cleared} - masked
        return Choice(masked=sorted(masked), cleared=sorted(cleared))

    def within(self, text: str) -> Self:
        """Without the hashes of words that the text no longer has."""
        kept = {
            name: [each for each in getattr(self, name) if _places(each, text)]
            for name in ("masked", "cleared")
        }
        return self.model_copy(update=kept)

    def details(self, text: str, found: Iterable[Finding]) -> list[Detail]:
        masks = {span for each in self.masked for span in _places(each, text)}
        details = []
        for each in found:
            hashed = _hashed(text[each.start : each.end].strip())
            if hashed in self.masked or any(start <= each.start and each.end <= end for start, end in masks):
                details.append(Detail(**dict(each), state="masked"))
            else:
                details.append(Detail(**dict(each), state="cleared" if hashed in self.cleared else "found"))
        masks -= {(each.start, each.end) for each in details}
        details += [Detail(kind="words", start=start, end=end, state="masked") for start, end in masks]
        return sorted(details, key=lambda each: (each.start, -each.end))
