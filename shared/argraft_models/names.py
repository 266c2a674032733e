"""Where a text names a person."""

import re
import threading
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from tokenizers.implementations import BertWordPieceTokenizer

from argraft_core.details.people import RELATION
from argraft_core.language import is_foreign
from argraft_models import hub, probes
from argraft_models.checkpoint import Floats, read_bert
from argraft_models.original import Original
from argraft_models.runtime import open_backend
from argraft_models.settings import ModelSettings
from argraft_models.tokens import MAX_TAGGED_TOKENS

if TYPE_CHECKING:
    import torch

_LIKELY = 0.5
_OVERLAP_TOKENS = 16
_WORD = re.compile(r"[^\W\d_]+")
_WHOLE_WORD = re.compile(r"[^\W\d_]+(?:[-'’](?!s\b)[^\W\d_]{2,})*")
_BETWEEN_NAMES = re.compile(r" (?:(?:van|von|de|der|den|del|di|da|dos|du|la|le|ter) )*|(?<=\b[A-Z])\. ?")
_INTRODUCTION = re.compile(rf"\b(?:{RELATION}|mrs?|ms|dr|called|named|name is)[.,]? $", re.IGNORECASE)
# Where a rare word is a name, whatever the model makes of it.
_RARE = r"(?![a-z]+(?:ed|ing|[ai]ble|ly|ion|ful|ive|al|ic|ish|ism|ist|ment|s)\b)[^\W\d_]{3,}"
_PLACES_OF_NAMES = [
    re.compile(pattern)
    for pattern in (
        rf"(?:\s[-–—~] ?|(?i:\b(?:thanks|thank you|regards|cheers|signed|sincerely|family),? )|\d, )"
        rf"(?P<it>{_RARE}(?: {_RARE})?)[.!]?\s*$",
        rf"(?i:\b(?:ring|call|phone|text|whatsapp|contact|e-?mail|ask for) )(?P<it>{_RARE}(?: {_RARE})?)"
        r"(?= (?:on|at) [+(\d]| \(|: )",
        rf"^(?i:(?:hi,? |hello,? )?this is )(?P<it>{_RARE} {_RARE})(?=,| and [Ii]\b| from\b| at \d)",
        r"\b(?P<it>[A-Z][a-z]{2,20} [A-Z][a-z]{2,20})"
        r"(?= (?:at|of|from) (?:no\.? |number )?\d+\w? [A-Z])",
        r"\b[Tt]he (?P<it>[A-Z][a-z]+s)(?= (?:next door|across the|opposite|upstairs|downstairs|at n))",
    )
]

_loading = threading.Lock()


def _agree(expected: Floats, actual: Floats) -> bool:
    return bool(np.abs(expected - actual).max() < 0.4)


def _network(folder: Path) -> "torch.nn.Module":
    from argraft_models.name_network import NameNetwork

    return NameNetwork(folder)


class NameTagger:
    """Safe across threads."""

    def __init__(self, folder: Path, settings: ModelSettings) -> None:
        self._tokenizer = BertWordPieceTokenizer(str(folder / hub.NER.tokenizer), lowercase=False)
        self._tokenizer.enable_truncation(MAX_TAGGED_TOKENS, stride=_OVERLAP_TOKENS)
        self._ranks: dict[str, int] = self._tokenizer.get_vocab()
        original = Original(
            key=f"{hub.NER.name.split('/')[-1]}-{hub.NER.revision[:7]}",
            network=partial(_network, folder),
            checkpoint=partial(read_bert, folder),
            tuning=[self._tokenizer.encode(text).ids for text in (*probes.NAMED[:2], *dict(probes.TUNING))],
            checking=[
                self._tokenizer.encode(text).ids for text in (*probes.NAMED[2:], *dict(probes.CHECKING))
            ],
            agree=_agree,
        )
        self._backend = open_backend(original, settings)

    def tag(self, texts: Sequence[str]) -> list[list[tuple[int, int]]]:
        """Each text's names, as spans of whole words. A long text is read in windows."""
        windows = [
            (number, window)
            for number, text in enumerate(map(self._recased, texts))
            if self._may_name(text)
            for first in [self._tokenizer.encode(text)]
            for window in (first, *first.overflowing)
        ]
        chances = list(self._backend.run([window.ids for _, window in windows])) if windows else []
        starts: list[set[int]] = [set() for _ in texts]
        for (number, window), own in zip(windows, chances, strict=True):
            tokens = zip(window.offsets, own, strict=False)
            starts[number] |= {start for (start, end), chance in tokens if end and chance >= _LIKELY}
        tagged = map(self._believed, texts, map(_spans, texts, starts))
        return [[*spans, *self._placed(text)] for text, spans in zip(texts, tagged, strict=True)]

    def _placed(self, text: str) -> list[tuple[int, int]]:
        """A signature, or whom to ring. In another language every word is a rare one."""
        spans = [
            found.span("it")
            for pattern in _PLACES_OF_NAMES
            for found in pattern.finditer(text)
            if all(word.lower() not in self._ranks for word in found["it"].split())
        ]
        return self._believed(text, spans)

    def _believed(self, text: str, spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
        """In another language it takes any strange noun for a name, so only a name that it knows counts.

        The same goes for a lone word, such as a theme's name, whose language can't be told.
        """
        if not spans or not (is_foreign(text) or len(text.split()) == 1):
            return spans
        return [
            span
            for span in spans
            if any(word.istitle() and self._is_name(word) for word in _WORD.findall(text, *span))
        ]

    def _is_name(self, word: str) -> bool:
        return len(word) > 2 and word.lower() not in self._ranks and word.title() in self._ranks

    def _recased(self, text: str) -> str:
        """The model knows names by their capitals, which people leave out. Every offset stays."""
        is_careless = text[:1].islower() or text.isupper()

        def recase(found: re.Match[str]) -> str:
            word = found[0].lower() if text.isupper() else found[0]
            if word.islower() and word not in self._ranks and len(word) > 2:
                before = text[max(0, found.start() - 20) : found.start()]
                last = "".join(before.split()[-1:])
                if self._is_name(word) or (
                    is_careless and (self._is_name(last) or _INTRODUCTION.search(before))
                ):
                    word = word.title()
            return word if len(word) == len(found[0]) else found[0]

        return _WORD.sub(recase, text)

    def _may_name(self, text: str) -> bool:
        """Most texts have no capital but a common word's, at the start of a sentence."""
        for found in _WORD.finditer(text):
            word, unknown = found[0], len(self._ranks)
            if word[0].isupper() and word != "I":
                opens = text[max(0, found.start() - 2) : found.start()].strip() in ".!?"
                # The vocabulary lists the commonest first.
                if not opens or self._ranks.get(word.lower(), unknown) >= self._ranks.get(word, unknown):
                    return True
        return False


def _spans(text: str, starts: set[int]) -> list[tuple[int, int]]:
    """The words whose first token was tagged, joined. A lone first name takes a capitalised word after it."""
    spans: list[tuple[int, int]] = []
    for word in _WHOLE_WORD.finditer(text) if starts else ():
        follows = spans and _BETWEEN_NAMES.fullmatch(text, spans[-1][1], word.start())
        is_surname = follows and " " not in text[slice(*spans[-1])] and word[0].istitle() and word[0] != "I"
        if word.start() in starts or is_surname:
            spans.append((spans.pop()[0] if follows else word.start(), word.end()))
    return [(start, end) for start, end in spans if end - start > 1]


@cache
def _load(settings: ModelSettings) -> NameTagger:
    return NameTagger(hub.fetch(hub.NER, settings), settings)


def load_name_tagger(settings: ModelSettings) -> NameTagger:
    """Once for the process."""
    with _loading:
        return _load(settings.resolved())
