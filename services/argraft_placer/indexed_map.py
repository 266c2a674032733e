"""One map, in memory and in the index. Milvus finds the nearest nodes, and memory says which still exist."""

import logging
import threading
from collections.abc import Collection, Mapping
from time import monotonic

import numpy as np

from argraft_core.api.changes import MapChanges
from argraft_core.errors import Outage
from argraft_core.metrics import STAGE_SECONDS
from argraft_models.placing.encoder import Encoder
from argraft_models.placing.live_map import LiveMap
from argraft_models.placing.words import Floats, text_key
from argraft_placer.index import MOST_HITS, Index
from argraft_placer.metrics import INDEX_REPAIRS

_TEXTS_A_STEP = 500
_BULK = 100

log = logging.getLogger(__name__)


class IndexedMap:
    """Hold `lock` to read `live` or `version`, and to search. One thread at a time may `follow`."""

    def __init__(self, map_id: str, index: Index, encoder: Encoder) -> None:
        self.key = text_key(map_id)
        self.lock = threading.Lock()
        self.live = LiveMap(len(encoder.views), encoder.width)
        self.version, self.incarnation, self.open = 0, "", False
        self._index, self._encoder = index, encoder
        self._written_at: dict[str, float] = {}
        self._drops = index.milvus.drops

    def follow(self, changes: MapChanges, stop: threading.Event) -> None:
        """Index the new texts, while calls go on reading the old tree, then change the tree at once."""
        whole = changes.whole or not self.live
        texts = {text_key(node.text): node.text for node in changes.nodes}
        with self.lock:
            vectors = self._in_memory(texts.keys() & self.live.slots_by_key.keys())
        if whole:
            vectors |= self._index.read(self.key, [key for key in texts if key not in vectors])
        new = [key for key in texts if key not in vectors]
        for start in range(0, len(new), _TEXTS_A_STEP):
            if stop.is_set():
                raise Outage("the placer is stopping")
            keys = new[start : start + _TEXTS_A_STEP]
            with STAGE_SECONDS.labels("index").time():
                step = dict(zip(keys, self._encoder.as_nodes([texts[key] for key in keys]), strict=True))
                self._write(step)
            vectors |= step
        if len(new) >= _BULK:
            self._index.settle()

        if whole:
            live = LiveMap(len(self._encoder.views), self._encoder.width)
            live.apply(changes.nodes, [], vectors)
        with self.lock:
            if whole:
                self.live = live
            else:
                self.version = 0  # should it fail halfway, the next call asks for the whole map
                self.live.apply(changes.nodes, changes.removed_node_ids, vectors)
            self.version, self.incarnation, self.open = changes.version, changes.incarnation, changes.open

    def search(self, vectors: Floats, count: int) -> list[list[int]]:
        """For each vector, the slots of the nearest `count` nodes, the nearest first."""
        if not len(vectors):
            return []
        found = self._search_index(vectors, count)
        if found is None or self._drops != self._index.milvus.drops:
            log.warning("The index lacks rows of a map; writing them again")
            found = self._search_rewritten(vectors, count)
        return found

    def _search_rewritten(self, vectors: Floats, count: int) -> list[list[int]]:
        def attempt() -> list[list[int]]:
            self._drops = self._index.milvus.drops
            self.repair(self.live.slots_by_key)
            if (found := self._search_index(vectors, count)) is None:
                raise Outage("Milvus doesn't return the rows that it was given")
            return found

        return self._index.milvus.mending(self._index.name, "rewrite", attempt)

    def repair(self, keys: Collection[str]) -> None:
        INDEX_REPAIRS.inc()
        self._write(self._in_memory(keys))
        self._index.settle()

    def recent_keys(self) -> set[str]:
        """The texts whose rows a search may not see yet."""
        since = monotonic() - self._index.milvus.lag_seconds
        for key, time in list(self._written_at.items()):
            if time <= since:
                self._written_at.pop(key, None)
        return self._written_at.keys() & self.live.slots_by_key.keys()

    def _search_index(self, vectors: Floats, count: int) -> list[list[int]] | None:
        """None if the index has too few rows."""
        recent, known = self.recent_keys(), self.live.slots_by_key
        expected = min(count, len(known) - len(recent))
        rows = count * self._index.views
        while True:
            hits = self._index.search(self.key, vectors, rows)
            short = [keys for keys in hits if len({key for key in keys if key in known}) < expected]
            if not short:
                break
            if rows == MOST_HITS or any(len(keys) < rows for keys in short):
                return None
            rows = min(4 * rows, MOST_HITS)  # rows that await the sweep took the places

        fresh = self.live.nearest(vectors, np.array(self.live.slots_of(recent), np.intp), count)
        return [
            self.live.nearest(vector[None], np.unique([*self.live.slots_of(set(keys)), *slots]), count)[0]
            for vector, keys, slots in zip(vectors, hits, fresh, strict=True)
        ]

    def _in_memory(self, keys: Collection[str]) -> dict[str, Floats]:
        return {key: self.live.vectors[self.live.slots_by_key[key][0]].copy() for key in keys}

    def _write(self, vectors: Mapping[str, Floats]) -> None:
        self._index.write(self.key, vectors)
        self._written_at.update(dict.fromkeys(vectors, monotonic()))
