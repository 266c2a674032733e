"""The words that people and their tools use for a node's side."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Literal, cast

from argraft_core.errors import Advice

Label = Literal["pro", "con", "thesis"]

_WORDS: dict[Label, str] = {
    "pro": "pro, pros, +, for, support, supports, supporting, agree, dafür, pour, a favor, "
    "voor, za, за, 賛成, 支持",
    "con": "con, cons, -, against, attack, attacks, oppose, opposes, objection, disagree, contra, kontra, "
    "dagegen, contre, en contra, contro, tegen, przeciw, против, 反対, 反对",
    "thesis": "thesis, question, root, these, thèse, tesis, tesi, tese, stelling, teza, тезис, frage, "
    "pregunta, domanda, pergunta, vraag, pytanie, вопрос",
}
_LABELS = {word: label for label, words in _WORDS.items() for word in words.split(", ")}
# In a heading, as in "Arguments in favour of closing" and "The case against".
_HEADINGS: dict[Label, str] = {
    "pro": "pros?|for|in favou?r|(?:in |to )?support(?:ing)?|advantages|benefits|upsides|strengths|yes",
    "con": "cons?|against|(?:to )?oppos(?:e|ed|ing)|objections|disadvantages|drawbacks|downsides|weaknesses"
    "|counter-?arguments|counterpoints|no",
}
_POINTS = "(?:arguments?|reasons?|points?|case|evidence)"
_HEADING = {
    label: re.compile(
        rf"(?:(?:the|main|key|some) )*(?:{_POINTS} (?:{words})(?: .*)?|(?:{words})(?: {_POINTS})?)"
    )
    for label, words in _HEADINGS.items()
}
_BOTH_SIDES = re.compile(r"\b(?:and|or|vs) (?:against|for|cons?|pros?)\b")
_CLAIM_START = re.compile(r"[\W\d]{0,40}+(?P<word>[^\W\d_]{1,20})[*_]*+(?:\s?[:：)\]]| [-–] )")


def label_of(word: str, own_words: Mapping[str, str]) -> Label | None:
    word = unicodedata.normalize("NFKC", word).strip().rstrip(".:").casefold()
    for own, label in own_words.items():
        if unicodedata.normalize("NFKC", own).casefold() == word:
            return cast(Label, label)
    return _LABELS.get(word)


def heading_side(text: str, own_words: Mapping[str, str]) -> Label | None:
    """The side that a heading gives to the items under it."""
    if label := label_of(text.strip("*_: "), own_words):
        return label
    words = " ".join(re.findall(r"[^\W\d_]+(?:-\w+)?", text[:200].casefold()))
    if _BOTH_SIDES.search(words):
        return None
    return next((label for label, heading in _HEADING.items() if heading.fullmatch(words)), None)


def starts_with_a_side(line: str, own_words: Mapping[str, str]) -> bool:
    """As a claim's line does whose number or bullet was mistyped."""
    found = _CLAIM_START.match(line)
    return bool(found and label_of(found["word"], own_words) in ("pro", "con"))


def unknown_label(word: str) -> Advice:
    return Advice(
        f"{word[:40]!r} is neither pro nor con",
        "say which with --label WORD=pro or --label WORD=con",
        "label",
    )
