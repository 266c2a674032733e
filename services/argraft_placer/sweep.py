"""Deletes the rows that no live node uses, so that an erased text's vectors go too."""

from contextlib import suppress

from argraft_core.api.changes import Changes, ChangesRequest
from argraft_core.errors import NotFound
from argraft_core.record import Empty
from argraft_models.placing.words import text_key
from argraft_placer.follower import Follower
from argraft_placer.index import Index


def sweep(changes: Changes, follower: Follower) -> None:
    """Under every encoder that has served. Rows are listed before the maps are read, so none is too new."""
    milvus = follower.index.milvus
    indexes = [Index(milvus, name) for name in milvus.collection_names()]
    listed = {index.name: index.list_rows() for index in indexes}
    _repair(follower, listed.get(follower.index.name, {}))

    for map_id in changes.list_map_ids(Empty()).map_ids:
        own_rows = [rows[text_key(map_id)] for rows in listed.values() if text_key(map_id) in rows]
        if own_rows:
            with suppress(NotFound):
                for node in changes.get_changes(ChangesRequest(map_id=map_id)).nodes:
                    for rows in own_rows:
                        rows.pop(text_key(node.text), None)
    for index in indexes:
        unused = [row for texts in listed[index.name].values() for rows in texts.values() for row in rows]
        if unused:
            index.delete(unused)
            index.compact()


def _repair(follower: Follower, listed: dict[str, dict[str, list[str]]]) -> None:
    """Catching up drops erased text from memory. A few lost rows, which no search would notice, return."""
    for map_id in follower.in_memory():
        with suppress(NotFound):
            indexed = follower.current(map_id)
            rows, views = listed.get(indexed.key, {}), follower.index.views
            with indexed.lock:
                unlisted = {key for key in indexed.live.slots_by_key if len(rows.get(key, ())) < views}
                unlisted -= indexed.recent_keys()
                if lost := unlisted - follower.index.read(indexed.key, list(unlisted)).keys():
                    indexed.repair(lost)
