"""A voice's words as a claim that could stand in a map, and how well they would."""

import re
from functools import cache
from typing import NamedTuple

from spellchecker import SpellChecker

from argraft_core.arguments import Argument
from argraft_core.details.rules import find_details
from argraft_core.phrasebook import ENGLISH, Phrasebook, phrasebook
from argraft_core.words import is_unspaced, word_count
from argraft_points.summary import WITHHELD

# What each takes from a wording's merit.
_FAULTY_MARKS = [
    (re.compile(pattern), cost)
    for pattern, cost in (
        (r"[.!] \w|[。！].", 0.1),
        (r"[?？؟]", 0.7),
        (r"[!！]|\.\.|…|\b[A-Z]{4,}\b|[*_=/|\[\]]|--|:\s*$", 0.2),
        (r"[\"“”「]", 0.2),
        (r"[();:（；：]| - ", 0.12),
    )
]
_MOST_WORDS_OF_A_WISH = 30
_FEWEST_WORDS_LEFT = 3
_FEWEST_WORDS, _MOST_WORDS = 7, 20
_A_WORD_SHORT, _A_WORD_LONG = 0.12, 0.03
_UNFINISHED = 0.15
_MISSPELT = 0.35
_PLAIN_WORD = re.compile(r"(?<![\w'’])[a-z]{3,}(?![\w'’])")
# The dictionary is American.
_BRITISH = re.compile(r"is(?=e|ing|ation)|our|(?<=t)re|(?<=fen)ce")
_AMERICAN = {"is": "iz", "our": "or", "re": "er", "ce": "se"}


class Wording(NamedTuple):
    text: str
    merit: float
    """1 where nothing is wrong with its form. It may be negative."""


def wording_of(argument: Argument) -> Wording:
    """The claim alone, or the whole passage where the claim leans on it or only gives a wish's reason."""
    claim, passage, book = argument.claim_text, argument.node_text, phrasebook(argument.language)
    is_reason = book.proposes.search(
        passage.partition(claim)[0] if claim else ""
    ) and not book.proposes.search(claim)
    if is_reason and word_count(passage) <= _MOST_WORDS_OF_A_WISH:
        return _as_claim(passage, book)
    texts = dict.fromkeys([argument.claim_text, argument.node_text])
    return max((_as_claim(text, book) for text in texts), key=lambda wording: wording.merit)


def merit_of(argument: Argument) -> float:
    """How well it would word a point. Sarcasm, another's view or a personal detail, must not."""
    wording, dictionary = wording_of(argument), _dictionary()
    is_english = phrasebook(argument.language) is ENGLISH
    unknown = dictionary.unknown(_PLAIN_WORD.findall(wording.text) if is_english else ())
    misspelt = dictionary.unknown(_BRITISH.sub(lambda found: _AMERICAN[found[0]], word) for word in unknown)
    return (
        wording.merit
        - _MISSPELT * len(misspelt)
        - len(argument.flags)
        - WITHHELD * bool(find_details(wording.text))
    )


def is_everyday_word(word: str) -> bool:
    return word.lower() in _dictionary()


@cache
def _dictionary() -> SpellChecker:
    return SpellChecker()


@cache
def _openers(book: Phrasebook) -> re.Pattern[str]:
    opener = rf"{book.opener.pattern}(?:[,:;.!]+\s*|\s+)"
    return re.compile(rf"^(?:[\s\-*•>.,:;]+|\(?\d{{1,2}}[.)]\s+|{opener})+", re.IGNORECASE)


@cache
def _faults(book: Phrasebook) -> list[tuple[re.Pattern[str], float]]:
    return [
        (book.opens_with_a_pronoun, 0.5),
        (book.opens_with_a_link, 0.45),
        (book.pointing_word, 0.12),
        (book.opens_with_it, 0.25),
        (book.opens_loosely, 0.15),
        (re.compile(rf"{book.past.pattern}|\d", re.IGNORECASE), 0.12),
        (book.you, 0.3),
        (book.me, 0.4),
        (book.afterthought, 0.12),
        (book.slang, 0.3),
        *_FAULTY_MARKS,
    ]


def _as_claim(text: str, book: Phrasebook) -> Wording:
    text = " ".join(text.split())
    trimmed = _openers(book).sub("", text)
    text = trimmed if word_count(trimmed) >= _FEWEST_WORDS_LEFT else text
    words = word_count(text)
    merit = 1 - sum(cost for fault, cost in _faults(book) if fault.search(text))
    merit -= _A_WORD_SHORT * max(0, _FEWEST_WORDS - words) + _A_WORD_LONG * max(0, words - _MOST_WORDS)
    if text[-1:].isalnum():
        text, merit = text + ("。" if is_unspaced(text[-1]) else "."), merit - _UNFINISHED
    # "iPhones" keeps its spelling.
    capitalised = text[:1].upper() + text[1:] if not text[1:2].isupper() else text
    return Wording(capitalised, merit)
