from datetime import UTC, datetime
from typing import Any
from uuid import uuid4

from sqlalchemy import Connection, insert, select

from argraft_core.api.maps import (
    ImportReport,
    ImportRequest,
    MapRequest,
    MapSettings,
    MapSummaries,
    MapSummary,
    QuestionsRequest,
    Reprocessed,
    ReprocessRequest,
    SettingsRequest,
    StoredMap,
)
from argraft_core.errors import Advice, BadInput, Conflict
from argraft_core.limits import Limits
from argraft_core.maps import ADDED_NODE_PREFIX, ArgumentMap
from argraft_core.record import Empty
from argraft_core.tree import check_map
from argraft_maps.automatic.placements import automatic_nodes
from argraft_maps.intake.inbox import enqueue_stored
from argraft_maps.privacy.marks import without_erased
from argraft_maps.schema import maps, nodes, suggestions
from argraft_maps.screening.importing import masked_nodes
from argraft_maps.store.calls import StoreCalls
from argraft_maps.store.counters import lock_counter
from argraft_maps.store.maps import (
    MapRow,
    MapWrite,
    find_maps,
    get_map,
    reading_map,
    survey_maps,
    writing_map,
)
from argraft_maps.store.statements import count
from argraft_maps.tree import importing
from argraft_maps.tree.map_deletion import delete_map, finish_deletions, is_being_deleted
from argraft_maps.tree.nodes import as_map, count_nodes, load_lineages, load_nodes
from argraft_maps.tree.post_links import without_post_links
from argraft_maps.tree.rules import check_size
from argraft_maps.tree.surveys import add_question


class MapsCalls(StoreCalls):
    def import_map(self, request: ImportRequest, /) -> ImportReport:
        file = request.map.model_copy(update={"title": _titled(request.map.title)})
        check_map(file, self._limits)
        # A map that is being deleted still holds its id.
        finish_deletions(self._database, maps.c.id == file.id)
        with self._database.reading() if request.preview else self._database.writing() as connection:
            if not request.preview:
                # A new map has no row to lock yet.
                lock_counter(connection, "maps")
            known_map = find_maps(connection, [file.id], lock=not request.preview).get(file.id)
            if not known_map and file.id in (".", ".."):
                raise BadInput(f"no address can hold the id {file.id!r}: choose another")
            if known_map and request.only_new:
                raise Conflict(
                    Advice(f"there is a map {file.id!r} already", "choose another id", "map_id_taken")
                )
            if known_map and file.open and not known_map.open:
                raise Conflict(f"map {file.id!r} has sides, and this is an open question: give it another id")
            known = load_nodes(connection, file.id)
            file, erased = without_erased(connection, without_post_links(connection, file), known)
            tree = importing.imported(known, file, erased, masked_nodes(file, known))
            check_size(tree, self._limits)
            report = importing.report(file.id, known, tree).model_copy(update={"erased": len(erased)})
            if request.preview:
                return report.model_copy(update={"version": known_map.version if known_map else 0})
            write = MapWrite(connection, known_map or _add_map(connection, file), request.actor)
            changed = [node for node in tree.values() if node != known.get(node.id)]
            settings = _set(write, {"title": write.map.title or file.title})
            if changed or settings:
                write.record("map_imported", changed=changed, transitions={"settings": settings})
                if not (write.map.arrivals or any(each.startswith(ADDED_NODE_PREFIX) for each in tree)):
                    # No post's words can be in it yet, and a large file takes long to index.
                    write.set(phrases_version=write.version, phrases_node_id="")
                elif not known_map:
                    write.set(phrases_version=0)
            write.finish()
        return report.model_copy(update={"action_id": write.action.action_id, "version": write.version})

    def get_map(self, request: MapRequest, /) -> StoredMap:
        with reading_map(self._database, request.map_id) as (connection, known):
            tree = load_nodes(connection, known.id)
            automatic = automatic_nodes(connection, known.id)
        return StoredMap(
            map=as_map(known, tree),
            version=known.version,
            flags={node.id: node.flag for node in tree.values() if node.flag and not node.removed},
            automatic=automatic,
        )

    def get_map_summary(self, request: MapRequest, /) -> MapSummary:
        with self._database.reading() as connection:
            return _summary(connection, get_map(connection, request.map_id))

    def list_maps(self, request: Empty, /) -> MapSummaries:
        with self._database.reading() as connection:
            rows = connection.execute(select(maps).where(~maps.c.deleting)).mappings()
            known = [MapRow.model_validate(row) for row in rows]
            return MapSummaries(maps=[_summary(connection, row) for row in sorted(known, key=lambda m: m.id)])

    def change_settings(self, request: SettingsRequest, /) -> MapSummary:
        _check_settings(request, self._limits)
        request = request.model_copy(update={"title": request.title and _titled(request.title)})
        with writing_map(self._database, request.map_id, request.actor) as write:
            if settings := _set(write, request.model_dump(exclude={"map_id", "actor"}, exclude_none=True)):
                write.record(
                    "settings_changed", reason=", ".join(settings), transitions={"settings": settings}
                )
        return self.get_map_summary(MapRequest(map_id=request.map_id))

    def add_questions(self, request: QuestionsRequest, /) -> MapSummaries:
        with self._database.writing() as connection:
            lock_counter(connection, "maps")
            survey = get_map(connection, request.map_id, lock=True)
            for question in request.questions:
                add_question(connection, survey, question, request.actor, self._limits)
            return MapSummaries(
                maps=[_summary(connection, each) for each in survey_maps(connection, survey)[1:]]
            )

    def reprocess(self, request: ReprocessRequest, /) -> Reprocessed:
        with self._database.writing() as connection:
            if get_map(connection, request.map_id, lock=True).mode == "off":
                raise BadInput(f"map {request.map_id!r} is off: set its mode to review first")
            return Reprocessed(posts=enqueue_stored(connection, request.map_id, request.post_ids))

    def delete_map(self, request: MapRequest, /) -> Empty:
        delete_map(self._database, request.map_id)
        return Empty()


def _titled(title: str) -> str:
    """A title of spaces is none, so that the map is listed by its id."""
    return title if title.strip() else ""


def _add_map(connection: Connection, file: ArgumentMap) -> MapRow:
    if is_being_deleted(connection, file.id):
        raise Conflict(f"map {file.id!r} is being deleted: try again shortly")
    row = MapRow(
        id=file.id,
        title=file.title,
        root_id=file.root.id,
        open=file.open,
        incarnation=uuid4().hex,
        created_at=datetime.now(UTC),
    )
    connection.execute(insert(maps).values(row.model_dump()))
    return row


def _set(write: MapWrite, wanted: dict[str, Any]) -> dict[str, list[Any]]:
    """Store settings, and return those that changed, each with its old and new value."""
    changed = {name: value for name, value in wanted.items() if value != getattr(write.map, name)}
    if changed:
        write.set(**changed)
    return {name: [getattr(write.map, name), value] for name, value in changed.items()}


def _check_settings(request: SettingsRequest, limits: Limits) -> None:
    if request.sensitivity is not None and not 0 <= request.sensitivity <= 1:
        raise BadInput("the sensitivity must be from 0 to 1")
    if request.target_precision is not None and not 0 < request.target_precision < 1:
        raise BadInput("the target precision must be between 0 and 1")
    if request.author_cap is not None and not 0 <= request.author_cap < 2**31:
        raise BadInput("the cap on an author's suggestions must be a count, or 0 for none")
    limits.check("max_node_characters", len(request.topic or ""), "the topic's length in characters")
    limits.check("max_node_characters", len(request.title or ""), "the title's length in characters")


def _summary(connection: Connection, known: MapRow) -> MapSummary:
    pending = (suggestions.c.map_id == known.id, suggestions.c.status == "pending")
    return MapSummary(
        id=known.id,
        title=known.title,
        thesis=load_lineages(connection, known, [])[known.root_id].text,
        version=known.version,
        nodes=count_nodes(connection, known.id),
        pending=count(connection, suggestions, *pending),
        flagged_nodes=count_nodes(connection, known.id, nodes.c.flag.is_not(None)),
        settings=MapSettings.model_validate(known.model_dump()),
        created_at=known.created_at,
        open=known.open,
        survey=known.survey,
        survey_place=known.survey_place,
    )
