"""The same counts for each value of an attribute."""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from unicodedata import normalize

from sqlalchemy import Text, cast, select

from argraft_core.api.counts import Group
from argraft_core.errors import NotFound, PastLimit
from argraft_maps.counts.summary import node_count
from argraft_maps.counts.tally import Tally
from argraft_maps.schema import posts
from argraft_maps.store.statements import plain_rows
from argraft_points.shares import LEAST_GROUP

NO_VALUE = ""
MOST_GROUPS = 200

# Many posts have the same, so each is parsed once.
_STORED = cast(posts.c.attributes, Text)


def attribute_names(tally: Tally) -> list[str]:
    query = select(_STORED).distinct().where(posts.c.map_id == tally.map.id, posts.c.attributes.is_not(None))
    return sorted({name for stored in tally.connection.scalars(query) for name in json.loads(stored)})


def values_of(tally: Tally, attribute: str) -> dict[str, list[str]]:
    """The ids of the whole map's comments, by their value of it."""
    typed = _as_typed(tally, attribute)
    found = defaultdict[str, list[str]](list)
    for value, usual in _usual(typed).items():
        found[usual] += typed[value]
    if not found.keys() - {NO_VALUE}:
        known = ", ".join(map(repr, attribute_names(tally))) or "none"
        raise NotFound(f"no comment has the attribute {attribute!r}. Those that are kept: {known}")
    return found


def usual_spellings(tally: Tally, attribute: str) -> dict[str, str]:
    """For each value, the commonest of those that differ from it only as "north." does from "North"."""
    return _usual(_as_typed(tally, attribute))


def _as_typed(tally: Tally, attribute: str) -> dict[str, list[str]]:
    query = select(posts.c.id, _STORED).where(posts.c.map_id == tally.map.id, ~posts.c.deleted)
    alike = defaultdict[str | None, list[str]](list)
    for post_id, stored in plain_rows(tally.connection, query):
        alike[stored].append(post_id)
    typed = defaultdict[str, list[str]](list)
    for stored, post_ids in alike.items():
        typed[json.loads(stored or "{}").get(attribute, NO_VALUE)] += post_ids
    return typed


def _usual(typed: Mapping[str, Collection[str]]) -> dict[str, str]:
    firsts: dict[str, str] = {}
    usual = {}
    for value in sorted(typed, key=lambda value: (-len(typed[value]), value)):
        plain = " ".join(normalize("NFKC", value).casefold().split()).rstrip(".")
        usual[value] = firsts.setdefault(plain or value, value)
    return usual


def groups_of(tally: Tally, attribute: str, published: bool = False) -> list[tuple[list[str], Tally]]:
    """Each group's values and counts, the largest first. Every comment is in one.

    To publish, small groups are merged and none is left out, so that none can be had by subtraction. If that
    leaves one group, there is no breakdown.
    """
    by_value = values_of(tally, attribute)
    if published:
        chosen = set(tally.post_ids)
        people = {
            value: {tally.person_of(each) for each in post_ids if each in chosen}
            for value, post_ids in by_value.items()
        }
        merged = merge_small({value: own for value, own in people.items() if own})
    else:
        merged = [[value] for value in by_value]
    if len(merged) > MOST_GROUPS:
        raise PastLimit(
            f"{attribute!r} has {len(merged):,} values, and a breakdown takes {MOST_GROUPS} at most"
        )
    groups = [(own, tally.among(key for value in own for key in by_value[value])) for own in merged]
    return sorted(
        (each for each in groups if each[1].comments), key=lambda each: (-each[1].comments, each[0])
    )


def merge_small(people: Mapping[str, Collection[int]]) -> list[list[str]]:
    """Values in groups of ten people or more. The small ones go together, with the next if they need it."""
    waiting = sorted(people, key=lambda value: (-len(people[value]), value))
    small: list[str] = []
    together = set[int]()
    while waiting and (len(people[waiting[-1]]) < LEAST_GROUP or 0 < len(together) < LEAST_GROUP):
        small.append(waiting.pop())
        together.update(people[small[-1]])
    groups = [[value] for value in waiting] + ([sorted(small)] if small else [])
    return groups if len(groups) > 1 else []


def breakdown(tally: Tally, attribute: str, node_ids: Sequence[str]) -> list[Group]:
    return [
        Group(
            value=value,
            comments=own.comments,
            people=own.people,
            read=own.read,
            nodes=[node_count(own, each) for each in node_ids],
        )
        for (value,), own in groups_of(tally, attribute)
    ]
