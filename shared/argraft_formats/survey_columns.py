"""Which of a table's columns look like a survey's open questions, its closed one, and attributes."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from argraft_core.declared_sides import ticked_side
from argraft_core.phrasebook import EVERY
from argraft_core.words import is_unspaced, word_count
from argraft_formats.rows import Row, as_text

NOT_GIVEN = ("", "-", "--", "–", "—")
"""What exports write in a cell that was left empty. "None" may be an answer."""

_MOST_GROUPS = 30
_MOST_ATTRIBUTES = 12
_LONGEST_GROUP = 100


@dataclass
class Proposal:
    prose: list[str] = field(default_factory=list)
    """The columns in which people wrote freely."""
    questions: list[str] = field(default_factory=list)
    """Those of them whose header asks something."""
    stance: str | None = None
    attributes: list[str] = field(default_factory=list)


def propose(rows: Sequence[Row], passed_over: Collection[str]) -> Proposal:
    values: Mapping[str, list[str]] = {
        name: [text for row in rows if (text := as_text(row.fields.get(name)).strip()) not in NOT_GIVEN]
        for name in rows[0].fields
        if name and name not in passed_over and not (_identifies(name) or EVERY.bookkeeping.fullmatch(name))
    }
    prose = [name for name, cells in values.items() if _is_free_text(cells)]
    others = {name: cells for name, cells in values.items() if name not in prose}
    stance = next((name for name, cells in others.items() if _is_closed_question(name, cells)), None)
    groups = [name for name, cells in others.items() if name != stance and _has_groups(cells, len(rows))]
    return Proposal(
        prose,
        [name for name in prose if re.search("[?？؟]", name) or word_count(name) > 3],
        stance,
        [name for name in groups if not EVERY.asks_consent.search(name)][:_MOST_ATTRIBUTES],
    )


def is_reversed(question: str) -> bool:
    return bool(EVERY.asks_against.search(question)) and not EVERY.asks_for.search(question)


def may_open_with_a_side(question: str) -> bool:
    """A "No." to "Any other comments?" or to "Has it affected you?" is no side."""
    if EVERY.asks_for_more.search(question) or is_reversed(question):
        return False
    return bool(EVERY.asks_a_side.search(question)) or not EVERY.asks_yes_or_no.match(question)


def _identifies(name: str) -> bool:
    words = name.replace("_", " ")
    return any(EVERY.asks_who.search(words[: found.start()]) for found in EVERY.identifies.finditer(words))


def _is_free_text(cells: Sequence[str]) -> bool:
    written = {cell for cell in cells if len(re.findall(r"[^\W\d]{2,}", cell[:200])) > 1 or is_unspaced(cell)}
    written = {cell for cell in written if not ticked_side(cell[:200])}
    is_varied = len(written) > _MOST_GROUPS or 2 * len(written) > len(cells)
    gaps = (word_count(cell) - 1 if is_unspaced(cell) else cell.count(" ") for cell in written)
    return is_varied and sum(gaps) >= 2 * len(written)


def _is_closed_question(name: str, cells: Sequence[str]) -> bool:
    if not cells or len(set(cells)) > _MOST_GROUPS or EVERY.asks_consent.search(name):
        return False
    return bool(EVERY.asks_a_side.search(name)) and not any(cell.endswith("%") for cell in cells)


def _has_groups(cells: Sequence[str], rows: int) -> bool:
    groups = set(cells)
    is_few = 2 <= len(groups) <= min(_MOST_GROUPS, len(cells) // 2)
    is_label = groups and max(map(len, groups)) <= _LONGEST_GROUP and not groups <= {"True", "False"}
    return is_few and bool(is_label) and 2 * len(cells) >= rows
