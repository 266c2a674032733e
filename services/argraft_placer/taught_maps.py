"""Each map as voices are scored against it: its nodes, and what its decisions have taught."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np

from argraft_core.api.changes import Changes, ReadLesson, VoiceLesson, VoiceLessons, VoiceLessonsRequest
from argraft_core.api.placer import MapStamp
from argraft_core.maps import ADDED_NODE_PREFIX, Node
from argraft_core.metrics import STAGE_SECONDS
from argraft_models.placing.comparing import Comparer
from argraft_models.placing.words import Floats, Slots
from argraft_placer.follower import Follower
from argraft_placer.indexed_map import IndexedMap
from argraft_points.learning import SAMPLED_VOICES, Lessons, ReadLessons, teach
from argraft_points.matching import statement_key
from argraft_points.scoring import Taught, Tree
from argraft_points.vectors import unpack

# Further down, agreeing with a node says little of one's side to the thesis.
_DEEPEST_WITNESS = 2


@dataclass(frozen=True)
class MapNodes:
    """A copy, so that it can be read while the map changes."""

    nodes: list[Node]
    tree: Tree
    witnesses: Slots
    """The nodes whose sides tell most of a passage's."""
    open: bool = False

    @cached_property
    def positions(self) -> dict[str, int]:
        return {node.id: position for position, node in enumerate(self.nodes)}

    @cached_property
    def thesis(self) -> str:
        return next(node.text for node in self.nodes if node.parent_id is None)

    @cached_property
    def by_statement(self) -> dict[str, list[int]]:
        """The positions of the nodes that may be restated, by the digests of their texts."""
        found = defaultdict(list)
        for position in self.tree.positions.tolist():
            found[statement_key(self.nodes[position].text)].append(position)
        return dict(found)

    def read_lessons(self, given: Sequence[ReadLesson]) -> ReadLessons | None:
        if not given:
            return None
        said = (
            (self.by_statement[key][0] for key in each.statements if key in self.by_statement)
            for each in given
        )
        return ReadLessons(
            unpack([each.vector for each in given]),
            np.array([each.lean for each in given]),
            np.array([each.pro for each in given], np.float64),
            np.array([next(own, -1) for own in said], np.intp),
        )

    def lessons(self, given: Sequence[VoiceLesson]) -> Lessons:
        known = [each for each in given if each.node_id in self.positions]
        return Lessons(
            unpack([each.vector for each in known]) if known else self.tree.vectors[:0],
            np.array([each.lean for each in known]),
            np.array([self.positions[each.node_id] for each in known], np.intp),
            np.array([each.confirmed for each in known], bool),
            np.array([each.read_lean for each in known], np.float64),
        )


@dataclass(frozen=True)
class TaughtMap:
    nodes: MapNodes
    taught: Taught
    source: VoiceLessons

    def is_at(self, stamp: MapStamp) -> bool:
        return (self.source.incarnation, self.source.taught) == (stamp.incarnation, stamp.taught)


class TaughtMaps:
    """What is learned depends on the store alone, so replicas agree. It is forgotten with its map."""

    def __init__(self, changes: Changes, comparer: Comparer) -> None:
        self._changes, self._comparer = changes, comparer
        self._maps: WeakKeyDictionary[IndexedMap, TaughtMap] = WeakKeyDictionary()
        self._locks: WeakKeyDictionary[IndexedMap, threading.Lock] = WeakKeyDictionary()

    def current(
        self, map_id: str, follower: Follower, wait_seconds: float, stamp: MapStamp | None = None
    ) -> TaughtMap:
        indexed = follower.current(map_id, wait_seconds, stamp)
        with self._locks.setdefault(indexed, threading.Lock()):
            known = self._maps.get(indexed)
            if known and stamp and known.is_at(stamp):
                return known
            seen = known.source.model_dump(include={"taught", "incarnation"}) if known else {}
            source = self._changes.get_voice_lessons(VoiceLessonsRequest(map_id=map_id, **seen))
            taught_at = MapStamp(incarnation=source.incarnation, taught=source.taught, version=0)
            if known and known.is_at(taught_at):
                return known
            # Again, as the tree must be no older than the lessons.
            nodes = self._copy(follower.current(map_id, wait_seconds, taught_at), follower, known)
            if sample := source.sample or [each.vector for each in source.read[:SAMPLED_VOICES]]:
                nodes = replace(nodes, tree=replace(nodes.tree, said=unpack(sample).sum(0)))
            tuning = self._comparer.calibration.voices
            with STAGE_SECONDS.labels("learn").time():
                lessons, read = nodes.lessons(source.lessons), nodes.read_lessons(source.read)
                taught = teach(lessons, nodes.tree, tuning.teaching, tuning.repeats, read)
            self._maps[indexed] = TaughtMap(
                nodes, taught, source.model_copy(update={"lessons": [], "sample": [], "read": []})
            )
            return self._maps[indexed]

    def _copy(self, indexed: IndexedMap, follower: Follower, known: TaughtMap | None) -> MapNodes:
        with indexed.lock:
            live = indexed.live
            # By id, as slots depend on the order in which a replica heard of the nodes.
            slots = np.array([live.slots[node_id] for node_id in sorted(live.slots)])
            nodes = [live.nodes[slot] for slot in slots.tolist()]
            vectors, sides = live.vectors[slots, -1], live.stances(slots)
            depths = (live.lineages(slots)[1:] >= 0).sum(0)
        if follower.model.encoder.version != self._comparer.reader.encoder.version:
            vectors = self._in_base_encoder(nodes, known)
        if indexed.open:
            # Any node but a theme may be restated, and none tells a side.
            claims = np.array([node.relation is not None for node in nodes], np.float64)
            return MapNodes(nodes, Tree(vectors, claims, vectors[depths.argmin()]), slots[:0], open=True)
        tree = Tree(vectors, sides * (depths > 0), vectors[depths.argmin()])
        # A witness is read once, so a node that an undo or an erasure could take back is none.
        imported = np.array([not node.id.startswith(ADDED_NODE_PREFIX) for node in nodes])
        return MapNodes(nodes, tree, np.flatnonzero(imported & (depths > 0) & (depths <= _DEEPEST_WITNESS)))

    def _in_base_encoder(self, nodes: Sequence[Node], known: TaughtMap | None) -> Floats:
        """Stored voices keep their vectors when a site changes the encoder that finds parents."""
        vectors = {}
        if known:
            vectors = dict(
                zip((node.text for node in known.nodes.nodes), known.nodes.tree.vectors, strict=True)
            )
        new = [node.text for node in nodes if node.text not in vectors]
        vectors.update(zip(new, self._comparer.reader.encoder.as_children(new), strict=True))
        return np.array([vectors[node.text] for node in nodes])
