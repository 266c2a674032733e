"""A voice's words as a claim that could stand in a map, and how well they would."""

import re
from functools import cache
from typing import NamedTuple

from spellchecker import SpellChecker

from argraft_core.arguments import Argument
from argraft_core.details.rules import find_details
from argraft_points.summary import WITHHELD

# Each of these joins a sentence to its post, or to its speaker, and adds nothing to what it claims.
_LINKS = (
    "and|but|so(?! (?:many|much|far|long|few|little|that|called|what))|plus|also|yet|still,|well,"
    "|now,|ok(?:ay)?,|oh,?|yes,|yeah,?|no,|nope,|sure,|look,|see,|again,|true,|right,|agreed,|exactly,"
    "|sorry,(?: but)?|however(?! (?:many|much))|besides,?(?! (?:the|being))|moreover|furthermore"
    "|therefore|thus|hence"
    "|additionally|anyways?|actually|basically|honestly|frankly|personally|obviously|clearly|indeed|certainly"
    "|unfortunately|sadly|ultimately|finally|lastly|(?:first|second|third)(?:ly| of all| off|,)|meanwhile"
    "|nevertheless|nonetheless|regardless,|overall,|then again|after all|of course|in fact|in addition(?! to)"
    "|in conclusion|in short|in other words|in any case|in the end"
    "|in reality|in my (?:honest |humble )?(?:opinion|view)"
    "|imh?o|btw|by the way|for (?:one(?: thing)?,|example|instance|starters)|on the (?:other hand|contrary)"
    "|be that as it may|that (?:being )?said|having said that"
    "|as (?:a matter of fact|I (?:have )?said(?: before)?)"
    "|to (?:be (?:honest|fair)|me,|my mind)|not to mention(?: that)?|once again|at the same time|either way"
    "|listen,?(?! to)|similarly|likewise|essentially|maybe, but|perhaps, but"
    "|we all know(?: that)?|reality is that"
    "|(?:second|third)(?= (?:it|the|there|we)\\b)|the (?:problem|trouble) with (?:that|this) is(?: that)?"
    "|simply put|remember,|let'?s face it|you see,|bottom line(?: is)?|on top of that|what'?s more"
    "|(?:the|my) (?:simple |sad |only )?(?:point|fact|truth|thing|problem|reality|bottom line)"
    "(?: of the matter)? (?:is|remains)(?:,|:| that)"
    "|I (?:(?:do|also|just|still|really|personally|strongly|honestly|firmly|would) )*"
    "(?:think|believe|feel|argue|mean|agree that)(?: that(?! (?:is|was|would|should)))?"
    "(?! (?:in|with|so|like|you))"
)
_OPENERS = re.compile(
    rf"^(?:[\s\-*•>.,:;]+|\(?\d{{1,2}}[.)]\s+|(?:{_LINKS})(?:[,:;.!]+\s*|\s+))+", re.IGNORECASE
)

# Each fault, and what it takes from a wording's merit.
_FAULTS = [
    (re.compile(pattern, flags), cost)
    for pattern, flags, cost in (
        (r"^(?:\S+\s+){0,2}?(?:they|them|their|this|these|those|such|he|she|his|her|its)\b", re.I, 0.5),
        (r"^(?:that|it|or|nor|which|because|since|then|not|like|as for|just like)\b", re.I, 0.45),
        (r"\b(?:they|them|this|these|he|she|his|him|here|above|said)\b", re.I, 0.12),
        (r"^(?:\S+\s+){0,3}?it\b(?! (?:is|would be) \w+ (?:to|that))", re.I, 0.25),
        (r"^(?:maybe|perhaps|some|after|when|as it is|the (?:result|article|link|study|same))\b", re.I, 0.15),
        (r"\b(?:was|were|had)\b|\d", re.I, 0.12),
        (r"[.!] \w", 0, 0.1),
        (r"\b(?:you|your|u)\b", re.I, 0.3),
        (r"\b(?:I|i|[Mm]y|me)\b", 0, 0.4),
        (r"\?", 0, 0.7),
        (r"!|\.\.|…|\b[A-Z]{4,}\b|[*_=/|\[\]]|--|:\s*$", 0, 0.2),
        (r"[\"“”]", 0, 0.2),
        (r"[();:]| - ", 0, 0.12),
        (r"\b(?:also|too|either|though|however|as well|etc|again|anyway|other hand)\b", re.I, 0.12),
        (r"\b(?:cant|wont|lol|gonna)\b", re.I, 0.3),
    )
]
_ASKS = re.compile(
    r"\b(?:should|must|needs?|please|(?:we|I) (?:want|would like)|let['’]s)\b"
    r"|^(?:add|allow|ban|bring|build|create|cut|fix|fund|give|improve|keep|make|more|open|plant|provide|put"
    r"|reduce|repair|stop|widen)\b",
    re.IGNORECASE,
)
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
    claim, passage = argument.claim_text, argument.node_text
    is_reason = _ASKS.search(passage.partition(claim)[0] if claim else "") and not _ASKS.search(claim)
    if is_reason and len(passage.split()) <= _MOST_WORDS_OF_A_WISH:
        return _as_claim(passage)
    texts = dict.fromkeys([argument.claim_text, argument.node_text])
    return max(map(_as_claim, texts), key=lambda wording: wording.merit)


def merit_of(argument: Argument) -> float:
    """How well it would word a point. Sarcasm, another's view or a personal detail, must not."""
    wording, dictionary = wording_of(argument), _dictionary()
    unknown = dictionary.unknown(_PLAIN_WORD.findall(wording.text))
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


def _as_claim(text: str) -> Wording:
    text = " ".join(text.split())
    trimmed = _OPENERS.sub("", text)
    text = trimmed if len(trimmed.split()) >= _FEWEST_WORDS_LEFT else text
    words = len(text.split())
    merit = 1 - sum(cost for fault, cost in _FAULTS if fault.search(text))
    merit -= _A_WORD_SHORT * max(0, _FEWEST_WORDS - words) + _A_WORD_LONG * max(0, words - _MOST_WORDS)
    if text[-1:].isalnum():
        text, merit = f"{text}.", merit - _UNFINISHED
    # "iPhones" keeps its spelling.
    capitalised = text[:1].upper() + text[1:] if not text[1:2].isupper() else text
    return Wording(capitalised, merit)
