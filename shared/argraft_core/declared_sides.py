"""The side that a respondent declares, by a tick or in their first words. What is unsure is no side."""

import re
from typing import Literal

from argraft_core.arguments import Side
from argraft_core.phrasebook import EVERY

Ticked = Literal["pro", "con", "neither"]

_NUMBERED = re.compile(r"^\W*\d+\s*[-–.:=)(]*\s*(?=[^\W\d])|(?<=[^\W\d])\s*[-–(]\s*\d+\)?$")
_CLAUSE_END = re.compile(rf"[.!,;:\n(]|\s[-–—]|[–—]|(?= {EVERY.because.pattern} )", re.IGNORECASE)
_NUMBER = re.compile(r"no\. ?\d", re.IGNORECASE)


def ticked_side(answer: str, is_reversed: bool = False) -> Ticked | None:
    """None if it isn't understood, as a bare number isn't: scales run both ways.

    A question `is_reversed` if it asks "Do you oppose…?", where a yes can't be taken at its word.
    """
    text = _NUMBERED.sub("", answer.strip())
    parts = [words for part in re.split(r"[,;/]|\s[-–—]\s", text) if (words := _words(part))]
    if EVERY.neither.fullmatch(_words(text)):
        return "neither"
    sides = {_side_of_tick(part, is_reversed) for part in parts}
    return sides.pop() if len(sides) == 1 else None


def opening_side(text: str) -> Side | None:
    """Of "Yes.", "No, I oppose this" or "I object because…", but not of "No buses run after six"."""
    start = text[:300].strip()
    first, *later = [_words(clause) for clause in _CLAUSE_END.split(start, maxsplit=2)[:2]]
    second = later[0] if later else ""
    side = _answered(first) or _stated(first) or _answered_and_stated(first)
    if EVERY.loose_opening.fullmatch(first) and second and not re.match(r"\w+[.!]", start):
        return None
    if _NUMBER.match(start) or (EVERY.second_thought.match(second) and _answered(second) != side):
        return None
    # "No, I support it" may answer a question that is put the other way round.
    return side if _stated(second) in (None, side) else None


def _side_of_tick(words: str, is_reversed: bool) -> Ticked | None:
    if EVERY.neither.fullmatch(words):
        return "neither"
    if side := _either(words, EVERY.assent, EVERY.dissent):
        return None if is_reversed else side
    return _either(words, EVERY.ticked_pro, EVERY.ticked_con) or _stated(words)


def _either(words: str, pro: re.Pattern[str], con: re.Pattern[str]) -> Side | None:
    return "pro" if pro.fullmatch(words) else "con" if con.fullmatch(words) else None


def _answered(words: str) -> Side | None:
    return _either(words, EVERY.yes, EVERY.no)


def _stated(words: str) -> Side | None:
    return _either(words, EVERY.stated_pro, EVERY.stated_con)


def _answered_and_stated(words: str) -> Side | None:
    """Of "no i oppose", without its comma."""
    answer, _, rest = words.partition(" ")
    side = _answered(answer)
    return side if EVERY.speaker.match(rest) and side == _stated(rest) else None


def _words(text: str) -> str:
    """In lower case, without what only says how strongly. "Not fully" is more than that, and stays."""
    words = " ".join(re.findall(r"\w+\??", re.sub("['’]", "", text.casefold()).replace("_", " ")))
    if EVERY.denied_degree.search(words):
        return words
    return "no" if EVERY.strong_no.fullmatch(words) else " ".join(EVERY.degree.sub("", words).split())
