"""Counts the comments that say what some nodes say. Nothing else does."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from copy import copy
from typing import Any, NamedTuple, Self

import numpy as np
from sqlalchemy import Connection, null, select

from argraft_core.api.counts import Figures, Grade, MatchChecks, SampleState, Share
from argraft_maps.campaigns.signers import signed_voices
from argraft_maps.counts.comments import Comments
from argraft_maps.counts.families import Families
from argraft_maps.drafts.codes import coded_voices
from argraft_maps.readings.progress import matched_to_nodes
from argraft_maps.sample.rows import SampleReading, load_readings
from argraft_maps.schema import signatures, voices
from argraft_maps.store.maps import MapRow
from argraft_points.shares import (
    LEAST_BASE,
    LEAST_GROUP,
    Flags,
    Integers,
    best_run,
    interval,
    passed_over,
)

_NONE: Integers = np.zeros(0, np.int64)


class _Base(NamedTuple):
    """The positions of the comments that a share rests on."""

    read: Integers
    skipped: Integers
    frame: int


def _sayings(connection: Connection, map_id: str) -> Iterator[Sequence[Any]]:
    """A node, whether a person made it a source, and a post: a voice's own, or one that signs it."""
    own = voices.c
    sources = (own.node_id, own.lesson_version), (own.map_id == map_id, own.node_id.is_not(None))
    for columns, conditions in (sources, ((own.matched_node, null()), matched_to_nodes(map_id))):
        for query in (select(*columns, own.post_id), signed_voices(*columns, signatures.c.post_id)):
            yield from connection.execute(query.where(*conditions)).all()


class Tally:
    """Use it while its connection is open. With `unchecked`, a program made the decisions, not a person."""

    def __init__(self, connection: Connection, known: MapRow, unchecked: bool = False) -> None:
        self.connection, self.map = connection, known
        self.families = Families(connection, known)
        self.all = Comments(connection, known)
        at = self.all.positions
        self.readings = {at[key]: each for key, each in load_readings(connection, known.id).items()}
        self._chosen: Flags = np.ones(len(self.all), bool)
        self._bases: dict[frozenset[frozenset[str]], _Base] = {}
        self._sizes: dict[int, int] = {}
        self._by_offer = defaultdict[frozenset[str], list[int]](list)

        ticked, confirmed, matched = (defaultdict[str, list[int]](list) for _ in range(3))
        for position, reading in self.readings.items():
            self._by_offer[reading.offer].append(position)
            for node_id in self._heirs(reading.ticked):
                ticked[node_id].append(position)
                confirmed[node_id].append(position)
        for node_id, by_person, post_id in _sayings(connection, known.id):
            if post_id in at:
                (confirmed if by_person and not unchecked else matched)[node_id].append(at[post_id])
        for node_id, _, post_id in coded_voices(connection, known.id):
            if post_id in at:
                matched[node_id].append(at[post_id])
        # A person who read the comment with the node on offer has the last word.
        for node_id, positions in matched.items() if self.readings else ():
            read = self.readings.keys() & positions
            if overruled := {each for each in read if node_id in self.readings[each].offer}:
                matched[node_id] = [each for each in positions if each not in overruled]
        self._ticked, self._confirmed, self._matched = (
            {key: np.array(own, np.int64) for key, own in each.items() if own and key in self.families.live}
            for each in (ticked, confirmed, matched)
        )

    def among(self, post_ids: Iterable[str]) -> Self:
        """The same counts, of these comments alone."""
        some = copy(self)
        some._chosen, some._sizes = self._chosen & self.all.among(post_ids), {}
        return some

    @property
    def post_ids(self) -> list[str]:
        return self._ids(np.flatnonzero(self._chosen))

    @property
    def comments(self) -> int:
        return int(self._chosen.sum())

    @property
    def people(self) -> int:
        return len(np.unique(self.all.persons[self._chosen]))

    @property
    def read(self) -> int:
        return int(self._chosen[list(self.readings)].sum())

    @property
    def said_nodes(self) -> set[str]:
        """Those that any comment of the map says."""
        return self._confirmed.keys() | self._matched.keys()

    def person_of(self, post_id: str) -> int:
        """The same number for the same author."""
        return int(self.all.persons[self.all.positions[post_id]])

    def figures(self, node_ids: Collection[str]) -> Figures:
        """A comment or an author counts once, however many of the nodes it says."""
        share = self._share(self._base(node_ids), self._saying(self._ticked, node_ids))
        return self._figures(*self._graded(node_ids), share)

    def figures_with(
        self, node_ids: Collection[str], confirmed: Iterable[str], matched: Iterable[str]
    ) -> Figures:
        """For a draft: what the nodes' figures would be with these posts as well."""
        at = self.all.positions
        sure, found = (
            np.union1d(known, np.array([at[key] for key in more if key in at], np.int64))
            for known, more in zip(self._graded(node_ids), (confirmed, matched), strict=True)
        )
        return self._figures(sure, np.setdiff1d(found, sure), None)

    def _figures(self, confirmed: Integers, matched: Integers, share: Share | None) -> Figures:
        persons = self.all.persons
        confirmed_people = len(np.unique(persons[confirmed]))
        return Figures(
            confirmed=len(confirmed),
            matched=len(matched),
            confirmed_people=confirmed_people,
            matched_people=len(np.unique(persons[np.concatenate([confirmed, matched])])) - confirmed_people,
            share=share,
        )

    def behind(self, node_ids: Collection[str]) -> dict[str, Grade]:
        """The comments that `figures` counts, by post id: the confirmed first, and then by arrival."""
        confirmed, matched = map(self._ids, self._graded(node_ids))
        return {**dict.fromkeys(confirmed, "confirmed"), **dict.fromkeys(matched, "matched")}

    def sampled(self, node_ids: Collection[str]) -> dict[str, bool]:
        """The base of their share, by post id, and whether each was ticked for any of the nodes."""
        said = set(self._ids(self._saying(self._ticked, node_ids)))
        return {key: key in said for key in self._ids(self._within(self._base(node_ids).read))}

    def sampled_lacking(self) -> dict[str, bool]:
        """The same for `lacking`."""
        said = set(self._ids(self._lacking()))
        return {key: key in said for key in self._ids(self._within(self._base(()).read))}

    @property
    def lacking(self) -> Share | None:
        return self._share(self._base(()), self._lacking())

    @property
    def checks(self) -> MatchChecks:
        return self.checks_of(each for at, each in self.readings.items() if self._chosen[at])

    def checks_of(self, readings: Iterable[SampleReading]) -> MatchChecks:
        pairs = [self._checked(each) for each in readings if each.matched is not None]
        return MatchChecks(
            comments=len(pairs),
            right=sum(len(matched & ticked) for matched, ticked in pairs),
            wrong=sum(len(matched - ticked) for matched, ticked in pairs),
            missed=sum(len(ticked - matched) for matched, ticked in pairs),
        )

    @property
    def sample(self) -> SampleState:
        base, readable = self._base(()), self.all.readable
        read = np.array(sorted(self.readings), np.int64)
        of = int(self._chosen[:readable].sum())
        first = min((each.frame for each in self.readings.values()), default=0)
        return SampleState(
            of=of,
            base=len(self._within(base.read)),
            skipped=passed_over(self.all.arrivals[:readable], read, first),
            outgrown=of - self._size(base.frame) if self.readings else 0,
        )

    def _checked(self, reading: SampleReading) -> tuple[set[str], set[str]]:
        """What the software had matched and what the person ticked, of the nodes on offer."""
        return self._heirs(reading.offer.intersection(reading.matched or ())), self._heirs(
            reading.offer.intersection(reading.ticked)
        )

    def _heirs(self, node_ids: Iterable[str]) -> set[str]:
        return {heir for each in node_ids if (heir := self.families.heir(each))}

    def _ids(self, positions: Integers) -> list[str]:
        return [self.all.ids[each] for each in positions[self.all.arrivals[positions].argsort()].tolist()]

    def _within(self, positions: Integers) -> Integers:
        return positions[self._chosen[positions]]

    def _saying(self, by_node: dict[str, Integers], node_ids: Collection[str]) -> Integers:
        return self._within(np.unique(np.concatenate([_NONE, *(by_node.get(k, _NONE) for k in node_ids)])))

    def _graded(self, node_ids: Collection[str]) -> tuple[Integers, Integers]:
        confirmed = self._saying(self._confirmed, node_ids)
        return confirmed, np.setdiff1d(self._saying(self._matched, node_ids), confirmed, assume_unique=True)

    def _lacking(self) -> Integers:
        found = [
            position
            for position, each in self.readings.items()
            if not each.no_point and each.offer.isdisjoint(each.ticked)
        ]
        return self._within(np.array(found, np.int64))

    def _base(self, node_ids: Collection[str]) -> _Base:
        """Only the readings that had every one of the nodes on offer."""
        offers = frozenset(offer for offer in self._by_offer if offer.issuperset(node_ids))
        if offers not in self._bases:
            read = np.array(sorted(each for offer in offers for each in self._by_offer[offer]), np.int64)
            arrivals = self.all.arrivals[: self.all.readable]
            run = best_run(arrivals, read, (self.readings[each].frame for each in read.tolist()))
            drawn = run.start + np.flatnonzero(arrivals[run.start : run.end] <= run.frame)
            is_read = np.isin(drawn, read)
            self._bases[offers] = _Base(drawn[is_read], drawn[~is_read], run.frame)
        return self._bases[offers]

    def _size(self, frame: int) -> int:
        if frame not in self._sizes:
            self._sizes[frame] = int((self._chosen & (self.all.arrivals <= frame))[: self.all.readable].sum())
        return self._sizes[frame]

    def _share(self, base: _Base, saying: Integers) -> Share | None:
        if len(read := self._within(base.read)) < LEAST_GROUP:
            return None
        of, skipped = self._size(base.frame), len(self._within(base.skipped))
        if len(base.read) < LEAST_BASE and len(read) < of:
            return None
        said = int(np.isin(saying, read).sum())
        low, high = interval(said, len(read), skipped, of)
        return Share(
            value=said / len(read), low=low, high=high, base=len(read), said=said, of=of, skipped=skipped
        )
