from sqlalchemy import select

from argraft_core.api.changes import ChangesRequest, MapChanges, MapIds, VoiceLessons, VoiceLessonsRequest
from argraft_core.record import Empty
from argraft_core.tree import walk
from argraft_maps.points.voice_lessons import load_sample, load_voice_lessons
from argraft_maps.readings.lessons import load_read_lessons
from argraft_maps.schema import maps, nodes
from argraft_maps.store.calls import StoreCalls
from argraft_maps.store.maps import reading_map
from argraft_maps.tree.nodes import load_nodes


class ChangesCalls(StoreCalls):
    def get_changes(self, request: ChangesRequest, /) -> MapChanges:
        with reading_map(self._database, request.map_id) as (connection, known):
            whole = request.incarnation != known.incarnation or not 0 < request.since_version <= known.version
            wanted = ~nodes.c.removed if whole else nodes.c.version > request.since_version
            changed = load_nodes(connection, known.id, wanted).values()
        live = [node.as_node() for node in changed if not node.removed]
        return MapChanges(
            version=known.version,
            incarnation=known.incarnation,
            whole=whole,
            open=known.open,
            nodes=[node for node, _ in walk(live)] if whole else live,
            removed_node_ids=[node.id for node in changed if node.removed],
        )

    def list_map_ids(self, request: Empty, /) -> MapIds:
        with self._database.reading() as connection:
            return MapIds(map_ids=sorted(connection.scalars(select(maps.c.id).where(~maps.c.deleting))))

    def get_voice_lessons(self, request: VoiceLessonsRequest, /) -> VoiceLessons:
        with reading_map(self._database, request.map_id) as (connection, known):
            is_known = (request.taught, request.incarnation) == (known.taught, known.incarnation)
            lessons = [] if is_known else load_voice_lessons(connection, known.id)
            sample = list(load_sample(connection, known.id).values()) if lessons else []
            read = [] if is_known else load_read_lessons(connection, known.id)
        return VoiceLessons(
            taught=known.taught, incarnation=known.incarnation, lessons=lessons, sample=sample, read=read
        )
