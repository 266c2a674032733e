"""The people and places that a discussion is about."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import cached_property

from argraft_core.details.findings import Finding

_WORD = re.compile(r"\w+")
_FEWEST_AUTHORS = 5
# In a large discussion, that many will each know somebody of one first name.
_LEAST_SHARE_FOR_ONE_WORD = 0.01
_LONGEST_NAME = 4
_CAPITALISED_RUN = re.compile(r"\b[^\Wa-z]\w*(?:[ '’-][^\Wa-z]\w*)*")


def _key(text: str) -> str:
    return " ".join(_WORD.findall(text.casefold()))


class Subjects:
    """`given` are the question and the imported nodes. `said` gives each post's author and text."""

    def __init__(self, given: Iterable[str], said: Callable[[], Iterable[tuple[Hashable, str]]]) -> None:
        self._given, self._said = list(given), said

    def are_given(self, words: str) -> bool:
        return f" {_key(words)} " in self._given_words

    def include(self, text: str, finding: Finding) -> bool:
        key = _key(text[finding.start : finding.end])
        if finding.kind == "abuse" or finding.private:
            return False
        if finding.kind not in ("name", "address"):
            return f" {key} " in self._given_words
        if key in self._given_names or (" " in key and f" {key} " in self._given_words):
            return True
        authors, everybody = self._authors
        least = _FEWEST_AUTHORS if " " in key else max(_FEWEST_AUTHORS, _LEAST_SHARE_FOR_ONE_WORD * everybody)
        return len(authors.get(key, ())) >= least

    @cached_property
    def _given_words(self) -> str:
        return f" {' | '.join(map(_key, self._given))} "

    @cached_property
    def _given_names(self) -> set[str]:
        return set().union(*map(_names_in, self._given))

    @cached_property
    def _authors(self) -> tuple[dict[str, set[Hashable]], int]:
        authors, everybody = defaultdict[str, set[Hashable]](set), set()
        for author, text in self._said():
            everybody.add(author)
            for name in _names_in(text):
                authors[name].add(author)
        return authors, len(everybody)


def _names_in(text: str) -> set[str]:
    """Every stretch of capitalised words."""
    return {
        " ".join(words[first : first + count])
        for run in _CAPITALISED_RUN.findall(text)
        for words in [_key(run).split()]
        for first in range(len(words))
        for count in range(1, _LONGEST_NAME + 1)
    }
