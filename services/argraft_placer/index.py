"""One encoder's vectors in Milvus.

A row is keyed by its map, text and view, and never changes, so replicas can't spoil each other's writes.
Only hashes reach Milvus: never an id or a text.
"""

import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np
from pymilvus import DataType, MilvusClient
from tenacity import (
    Retrying,
    retry_if_exception_type,
    stop_after_attempt,
    stop_after_delay,
    wait_incrementing,
)

from argraft_models.placing.words import Floats, text_key
from argraft_placer.metrics import INDEX_ROWS
from argraft_placer.milvus import FAULTS, TIMEOUT_SECONDS, Milvus

T = TypeVar("T")

MOST_HITS = 16_384
_PATIENTLY = Retrying(
    retry=retry_if_exception_type(FAULTS),
    wait=wait_incrementing(0, 0.3),
    stop=stop_after_attempt(5) | stop_after_delay(TIMEOUT_SECONDS),
    reraise=True,
)
_PAGE = 2_000
_UNIT_TOLERANCE = 0.01
_QUERIES_A_SEARCH = 256
_KEY_LENGTH = len(text_key(""))


class Index:
    def __init__(self, milvus: Milvus, name: str, views: int = 0, width: int = 0) -> None:
        """Without `views` and `width` it can list and delete rows, but never makes the collection."""
        self.milvus, self.name, self.views = milvus, name, views
        self._width = width
        self._ready = False
        self._preparing = threading.Lock()

    @classmethod
    def of_encoder(cls, milvus: Milvus, version: str, views: int, width: int) -> "Index":
        return cls(milvus, f"{milvus.prefix}_{text_key(version)}", views, width)

    def write(self, map_key: str, vectors: Mapping[str, Floats]) -> None:
        """`vectors` has each text's views by its key."""
        keys = list(vectors)
        for page in _pages(keys, _PAGE // self.views):
            rows = [
                {"id": f"{map_key}{key}{view}", "map": map_key, "vector": vectors[key][view]}
                for key in page
                for view in range(self.views)
            ]
            self._call("upsert", data=rows, partition_name=_partition(map_key))
            INDEX_ROWS.labels("written").inc(len(rows))

    def read(self, map_key: str, keys: Sequence[str]) -> dict[str, Floats]:
        """The vectors of those texts that have all their rows, unspoiled."""
        found: defaultdict[str, dict[int, Floats]] = defaultdict(dict)
        for page in _pages(keys, _PAGE // self.views):
            ids = [f"{map_key}{key}{view}" for key in page for view in range(self.views)]
            rows = self._call("get", ids=ids, output_fields=["vector"], partition_names=[_partition(map_key)])
            for row in rows:
                vector = np.array(row["vector"], np.float32)
                if vector.shape == (self._width,) and abs(np.linalg.norm(vector) - 1) < _UNIT_TOLERANCE:
                    found[_text_of(row["id"])][int(row["id"][-1])] = vector
        return {
            key: np.stack([views[view] for view in range(self.views)])
            for key, views in found.items()
            if len(views) == self.views
        }

    def search(self, map_key: str, vectors: Floats, rows: int) -> list[list[str]]:
        """For each vector, the text key of each of the nearest rows, the nearest first."""
        return [
            [_text_of(hit["id"]) for hit in hits]
            for start in range(0, len(vectors), _QUERIES_A_SEARCH)
            for hits in self._call(
                "search",
                data=vectors[start : start + _QUERIES_A_SEARCH].tolist(),
                filter=f'map == "{map_key}"',
                partition_names=[_partition(map_key)],
                limit=rows,
                output_fields=["id"],
                search_params={"metric_type": "IP"},
            )
        ]

    def list_rows(self) -> dict[str, dict[str, list[str]]]:
        """Every row's id, by the keys of its map and its text."""

        def read_all(client: MilvusClient) -> list[str]:
            ids: list[str] = []
            pages = client.query_iterator(self.name, 8 * _PAGE, output_fields=["id"], timeout=TIMEOUT_SECONDS)
            while page := pages.next():
                ids.extend(row["id"] for row in page)
            pages.close()
            return ids

        rows: dict[str, dict[str, list[str]]] = {}
        for row_id in self._run("list", read_all):
            rows.setdefault(row_id[:_KEY_LENGTH], {}).setdefault(_text_of(row_id), []).append(row_id)
        return rows

    def delete(self, row_ids: Collection[str]) -> None:
        for page in _pages(list(row_ids), _PAGE):
            self._call("delete", ids=page)
            INDEX_ROWS.labels("deleted").inc(len(page))

    def settle(self) -> None:
        """After many writes. A server flushes by itself, and limits how often it may be told to."""
        if self.milvus.is_lite:
            self._call("flush")

    def compact(self) -> None:
        """After deletions, whose rows a server keeps in its files until then. Lite can't be told to."""
        if self.milvus.is_lite:
            self.settle()
            return
        with self.milvus.session() as client:
            client.flush(self.name, timeout=TIMEOUT_SECONDS)
            client.compact(self.name, timeout=TIMEOUT_SECONDS)

    def _call(self, method: str, **arguments: Any) -> Any:
        return self._run(
            method, lambda client: getattr(client, method)(self.name, timeout=TIMEOUT_SECONDS, **arguments)
        )

    def _run(self, task: str, work: Callable[[MilvusClient], T]) -> T:
        """At any time, a collection may be dropped, unloaded, or half made by another replica."""

        def attempt(client: MilvusClient) -> T:
            with self._preparing:
                if not self._ready:
                    self._prepare(client)
                    self._ready = True
            return work(client)

        def patiently() -> T:
            with self.milvus.session() as client:
                return _PATIENTLY.copy(after=lambda _: setattr(self, "_ready", False))(attempt, client)

        return self.milvus.mending(self.name, task, patiently)

    def _prepare(self, client: MilvusClient) -> None:
        """Each step is skipped if done, as another replica may be at it too, or have died halfway."""
        options = {"collection_name": self.name, "timeout": TIMEOUT_SECONDS}
        if self._width and not client.has_collection(**options):
            schema = client.create_schema()
            schema.add_field("id", DataType.VARCHAR, max_length=2 * _KEY_LENGTH + 1, is_primary=True)
            schema.add_field("map", DataType.VARCHAR, max_length=_KEY_LENGTH)
            schema.add_field("vector", DataType.FLOAT_VECTOR, dim=self._width)
            client.create_collection(schema=schema, consistency_level="Bounded", **options)
        for partition in sorted(
            {*map(_partition, "0123456789abcdef")} - {*client.list_partitions(**options)}
        ):
            client.create_partition(partition_name=partition, **options)
        if not client.list_indexes(self.name):
            # Exact search: a map is small, and a graph index loses hits under a filter.
            flat = client.prepare_index_params()
            flat.add_index("vector", index_type="FLAT", metric_type="IP")
            client.create_index(index_params=flat, **options)
        client.load_collection(**options)


def _partition(map_key: str) -> str:
    """Named partitions, since Lite doesn't narrow a search by a partition key."""
    return f"maps_{map_key[0]}"


def _text_of(row_id: str) -> str:
    return row_id[_KEY_LENGTH:-1]


def _pages(items: Sequence[str], size: int) -> Iterator[Sequence[str]]:
    return (items[start : start + size] for start in range(0, len(items), size))
