"""Where a text calls one of the map's authors by their user name, which no model would know for one."""

import re
from collections.abc import Iterator

from sqlalchemy import Connection, select, union

from argraft_core.details.findings import Finding
from argraft_core.phrasebook import EVERY
from argraft_core.words import UNSPACED, is_unspaced
from argraft_maps.schema import author_erasures, posts, suggestions
from argraft_maps.suggestions.stored import pseudonym
from argraft_points.wording import is_everyday_word

_WORD = re.compile(rf"[{UNSPACED}]|[^\W{UNSPACED}]+(?:[.-]\w+)*")
_MOST_WORDS, _MOST_CHARACTERS = 3, 6
_SHORTEST = 3
_GREETING = re.compile(rf"\b{EVERY.greeting.pattern},? $", re.IGNORECASE)
_ADDRESSED = re.compile(rf"[,:] (?:you|your|thank|I)\b| {EVERY.said.pattern}\b")


class AuthorNames:
    def __init__(self, connection: Connection, map_id: str) -> None:
        # Of an author who is erased, or past the retention, only the pseudonym is left.
        columns = (posts.c.author, suggestions.c.author, author_erasures.c.pseudonym)
        query = union(*(select(each).where(each.table.c.map_id == map_id) for each in columns))
        self._map_id = map_id
        self._names = {name.casefold() for name in connection.scalars(query) if name}
        self._has_pseudonyms = any(name.startswith("~") for name in self._names)

    def find(self, text: str) -> Iterator[Finding]:
        words = list(_WORD.finditer(text))
        for position, first in enumerate(words):
            most = _MOST_CHARACTERS if is_unspaced(first[0]) else _MOST_WORDS
            for last in words[position : position + most]:
                start, end = first.start(), last.end()
                if self._has(text[start:end]) and _stands_as_a_name(text, start, end):
                    yield Finding(kind="name", start=start, end=end)

    def _has(self, name: str) -> bool:
        return name.casefold() in self._names or (
            self._has_pseudonyms
            and any(pseudonym(self._map_id, each) in self._names for each in {name, name.lower()})
        )


def _stands_as_a_name(text: str, start: int, end: int) -> bool:
    """An author may be called 53, Anonymous or big red. Everyday words must be used as a name is."""
    name = text[start:end]
    if len(name) < _SHORTEST or not any(map(str.isalpha, name)):
        return False
    return (
        not all(map(is_everyday_word, name.split()))
        or (" " in name and name.istitle())
        or bool(_GREETING.search(text[max(0, start - 12) : start]) or _ADDRESSED.match(text, end))
    )
