"""The side that a respondent declares, by a tick or in their first words. What is unsure is no side."""

import re
from typing import Literal

from argraft_core.arguments import Side

Ticked = Literal["pro", "con", "neither"]

_DEGREE = (
    "strongly|somewhat|slightly|mostly|mainly|partly|partially|completely|totally|fully|entirely|broadly"
    "|generally|definitely|absolutely|probably|moderately|largely|rather|very much|very|fairly|quite"
    "|extremely|highly|wholeheartedly|firmly|really|a lot|a little|tend to|lean|certainly"
)
_FOR = "agree|support|approve|welcome|in favou?r|supportive"
_AGAINST = "disagree|opposed?|object|disapprove|reject|against|unsupportive"
_NOT = "(?:do |am |are )?not|dont|cannot|cant"
_WHO = "(?:(?:i|we|im|were) )?(?:(?:am|are|do(?! not)) )?"
_THE_PLAN = (
    "(?: (?:with|to|of))?(?: (?:it|this|that|them"
    "|(?:the|this|these|your) (?:proposal|plan|scheme|idea|change|application)s?))?"
)
_STATED: dict[Side, re.Pattern[str]] = {
    "pro": re.compile(f"{_WHO}(?:{_FOR}|for){_THE_PLAN}"),
    "con": re.compile(f"{_WHO}(?:{_AGAINST}|(?:{_NOT}) (?:{_FOR})){_THE_PLAN}"),
}
_YES_OR_NO: dict[str, Side] = {"yes": "pro", "yes please": "pro", "no": "con", "no thanks": "con"}
_PLAIN: dict[Side, str] = {
    "pro": "pro|supports|supporting|supporter|agreed|favou?r|favou?rable|positive|good idea",
    "con": "con|contra|anti|objects|objecting|objection|opposes|unfavou?rable|negative|bad idea",
}
_ASSENT: dict[Side, str] = {"pro": "yes|y|true|agree", "con": "no|n|false|disagree|not at all"}
_NEITHER = re.compile(
    r"neither(?: \w+ n?or \w+)?|neutral|undecided|unsure|uncertain|not sure|maybe|mixed|abstain|none|n a|na"
    r"|no (?:opinion|view|answer|response|preference|comment)|(?:i )?(?:dont|do not) (?:know|mind)|comment"
    r"|not (?:answered|applicable|stated|provided)|prefer not to \w+|skipped|null|nan"
)
_NUMBERED = re.compile(r"^\W*\d+\s*[-–.:=)(]*\s*(?=[^\W\d])|(?<=[^\W\d])\s*[-–(]\s*\d+\)?$")
_CLAUSE_END = re.compile(r"[.!,;:\n(]|\s[-–—]|[–—]|(?= (?:because|as|since) )", re.IGNORECASE)
_TURN = re.compile(r"(?:and|or) (?:no|yes)\b|(?:no|yes|maybe|not sure)$")
_NUMBER = re.compile(r"no\. ?\d", re.IGNORECASE)


def ticked_side(answer: str, is_reversed: bool = False) -> Ticked | None:
    """None if it isn't understood, as a bare number isn't: scales run both ways.

    A question `is_reversed` if it asks "Do you oppose…?", where a yes can't be taken at its word.
    """
    text = _NUMBERED.sub("", answer.strip())
    parts = [words for part in re.split(r"[,;/]|\s[-–—]\s", text) if (words := _words(part))]
    if _NEITHER.fullmatch(_words(text)):
        return "neither"
    sides = {_side_of_tick(part, is_reversed) for part in parts}
    return sides.pop() if len(sides) == 1 else None


def opening_side(text: str) -> Side | None:
    """Of "Yes.", "No, I oppose this" or "I object because…", but not of "No buses run after six"."""
    start = text[:300].strip()
    first, *later = [_words(clause) for clause in _CLAUSE_END.split(start, maxsplit=2)[:2]]
    second = later[0] if later else ""
    side = _YES_OR_NO.get(first) or _stated(first) or _answered_and_stated(first)
    if first in ("for", "welcome", "support") and second and not re.match(r"\w+[.!]", start):
        return None
    if _NUMBER.match(start) or (_TURN.match(second) and _YES_OR_NO.get(second) != side):
        return None
    # "No, I support it" may answer a question that is put the other way round.
    return side if _stated(second) in (None, side) else None


def _side_of_tick(words: str, is_reversed: bool) -> Ticked | None:
    if _NEITHER.fullmatch(words):
        return "neither"
    for side in _PLAIN:
        if re.fullmatch(_ASSENT[side], words):
            return None if is_reversed else side
        if re.fullmatch(_PLAIN[side], words):
            return side
    return _stated(words)


def _stated(words: str) -> Side | None:
    return next((side for side, pattern in _STATED.items() if pattern.fullmatch(words)), None)


def _answered_and_stated(words: str) -> Side | None:
    """Of "no i oppose", without its comma."""
    answer, _, rest = words.partition(" ")
    side = _YES_OR_NO.get(answer)
    return side if rest.startswith(("i ", "we ", "im ")) and side == _stated(rest) else None


def _words(text: str) -> str:
    """In lower case, without what only says how strongly. "Not fully" is more than that, and stays."""
    words = " ".join(re.findall(r"\w+\??", re.sub("['’]", "", text.casefold()).replace("_", " ")))
    if re.search(rf"\b(?:{_NOT}) (?:{_DEGREE})\b", words):
        return words
    words = re.sub(r"^(?:definitely|absolutely|probably|certainly) not$", "no", words)
    return " ".join(re.sub(rf"\b(?:{_DEGREE})\b", "", words).split())
