"""A finding: a stretch of a text that may be a personal detail."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal

from argraft_core.record import Record

FINDER_VERSION = 5
"""Raise it when the rules or the model change, so that every text is read again."""

DetailKind = Literal["phone", "email", "address", "account", "name", "abuse", "words"]
"""A moderator chose `words`."""

_MASKS: dict[DetailKind, str] = {
    "phone": "[phone number]",
    "email": "[e-mail address]",
    "address": "[address]",
    "account": "[number]",
    "name": "[name]",
    "abuse": "[remark about a person]",
    "words": "[withheld]",
}
_ANY_MASK = re.compile("|".join(map(re.escape, _MASKS.values())))


class Finding(Record):
    kind: DetailKind
    start: int
    end: int
    private: bool = False
    """The text says that this is a relative, a neighbour or the like, however many others have the name."""


def joined(findings: Iterable[Finding]) -> list[Finding]:
    """In the text's order. Those that overlap become one, of the kind of the first."""
    kept: list[Finding] = []
    for each in sorted(findings, key=lambda each: (each.start, -each.end)):
        if kept and each.start < kept[-1].end:
            both = {"end": max(each.end, kept[-1].end), "private": each.private or kept[-1].private}
            kept[-1] = kept[-1].model_copy(update=both)
        else:
            kept.append(each)
    return kept


def masked(text: str, findings: Iterable[Finding]) -> str:
    for each in reversed(joined(findings)):
        text = text[: each.start] + _MASKS[each.kind] + text[each.end :]
    return text


def around_masks(shown: str) -> list[str]:
    return _ANY_MASK.split(shown)


def could_hide(parts: Sequence[str], text: str) -> bool:
    """Whether masking this text can leave these parts around its masks."""
    first, *between, last = parts
    if not (text.startswith(first) and text.endswith(last)):
        return False
    place = len(first)
    for part in between:
        if (place := text.find(part, place + 1)) < 0:
            return False
        place += len(part)
    return place < len(text) - len(last)
