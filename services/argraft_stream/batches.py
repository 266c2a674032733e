"""Cuts what was read into batches that are quick to mine and safe to store together."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from argraft_stream.deliveries import Decoded

Item = TypeVar("Item")


def cut_batches(read: Sequence[Decoded], most_characters: int) -> Iterator[list[Decoded]]:
    """Short posts go first. Two versions of a post keep their order, and never share a batch."""
    seen: Counter[tuple[str, str]] = Counter()
    rounds: defaultdict[int, list[Decoded]] = defaultdict(list)
    for each in read:
        rounds[seen[each.key] if each.key else 0].append(each)
        if each.key:
            seen[each.key] += 1
    for in_round in rounds.values():
        short_first = sorted(in_round, key=lambda each: _length(each) > most_characters)
        yield from cut_by_size(short_first, _length, most_characters)


def cut_by_size(
    items: Iterable[Item], length: Callable[[Item], int], most_characters: int, most_items: float = math.inf
) -> Iterator[list[Item]]:
    """In order. An item that is too long for any batch is one of its own."""
    batch: list[Item] = []
    characters = 0
    for item in items:
        if batch and (len(batch) >= most_items or characters + length(item) > most_characters):
            yield batch
            batch, characters = [], 0
        batch.append(item)
        characters += length(item)
    if batch:
        yield batch


def _length(decoded: Decoded) -> int:
    return len(decoded.post.text) if decoded.post and not decoded.post.deleted else 0
