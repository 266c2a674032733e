"""What two texts share word for word, weighted by how rare each word is in their map."""

import hashlib
import re
import zlib
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from argraft_core.phrasebook import EVERY
from argraft_core.words import UNSPACED

Floats = NDArray[np.float32]
Slots = NDArray[np.intp]

MAX_TERMS = 56
_STEM_LETTERS = 5
_WORD = re.compile(rf"[{UNSPACED}]|[^\W{UNSPACED}]+")


def text_key(text: str) -> str:
    """Stands for a text or an id wherever the text itself may not go."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:24]


def words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def stems(text: str) -> list[str]:
    return [word.removesuffix("s")[:_STEM_LETTERS] or word for word in words(text)]


def negations(text: str) -> int:
    return len(EVERY.not_word.findall(text.casefold()))


@dataclass(frozen=True)
class Wording:
    terms: list[int]
    phrases: list[int]
    length: int
    negations: int

    @classmethod
    def of(cls, text: str) -> "Wording":
        parts = stems(text)
        return cls(_hashed(parts), _hashed(list(map(" ".join, pairwise(parts)))), len(parts), negations(text))


def _hashed(terms: list[str]) -> list[int]:
    return [zlib.crc32(term.encode()) for term in list(dict.fromkeys(terms))[:MAX_TERMS]]


@dataclass(frozen=True)
class Overlap:
    shared: Floats
    """For each node and each of the query's terms that the map has: its weight, or 0 if the node lacks it."""
    query_weight: float
    node_weights: Floats

    @property
    def cosine(self) -> Floats:
        cosine: Floats = self.shared.sum(1) / np.sqrt(self.query_weight * self.node_weights)
        return cosine


class TermTable:
    """Each node's terms and each term's number of nodes. Weights are taken when asked, so are never stale."""

    def __init__(self) -> None:
        self._numbers: dict[int, int] = {}
        self._rows = np.zeros((0, MAX_TERMS), np.int32)  # 0 pads
        self._counts = np.zeros(1, np.float32)

    def resize(self, slots: int) -> None:
        self._rows = np.pad(self._rows, ((0, slots - len(self._rows)), (0, 0)))

    def add(self, slot: int, terms: list[int]) -> None:
        numbers = [self._numbers.setdefault(term, len(self._numbers) + 1) for term in terms]
        if len(self._numbers) >= len(self._counts):
            self._counts = np.pad(self._counts, (0, len(self._numbers) + MAX_TERMS))
        self._rows[slot, : len(numbers)] = numbers
        self._counts[numbers] += 1

    def remove(self, slot: int) -> None:
        row = self._rows[slot]
        self._counts[row[row > 0]] -= 1
        row[:] = 0

    def overlap(self, terms: list[int], slots: Slots, node_count: int) -> Overlap:
        def weigh(numbers: NDArray[np.int32]) -> Floats:
            weights: Floats = np.log((node_count + 2) / (self._counts[numbers] + 1)) ** 2
            return weights

        asked = np.array([self._numbers.get(term, 0) for term in terms], np.int32)
        known = np.sort(asked[self._counts[asked] > 0])
        rows = self._rows[slots]
        weights = weigh(rows) * (rows > 0)
        shared = np.zeros((len(slots), len(known) + 1), np.float32)
        found = np.nonzero(np.isin(rows, known))
        shared[found[0], np.searchsorted(known, rows[found])] = weights[found]
        return Overlap(shared, float(weigh(asked).sum()) + 1e-6, weights.sum(1) + 1e-6)
