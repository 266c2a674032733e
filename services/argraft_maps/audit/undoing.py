"""Takes back an action: its nodes, decisions and settings return to what they were just before it."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import RowMapping, select

from argraft_core.api.events import EventKind
from argraft_core.errors import Conflict, NotFound, missing
from argraft_core.limits import Limits
from argraft_maps.audit.undo_rules import is_as_left, undone_nodes, with_erasures
from argraft_maps.points.voices import mark_voices
from argraft_maps.sample.rows import undo_readings
from argraft_maps.schema import events, node_revisions, nodes, suggestions
from argraft_maps.store.maps import MapWrite
from argraft_maps.store.statements import rows_among
from argraft_maps.suggestions.rows import load_suggestions, save_suggestions
from argraft_maps.suggestions.stored import Standing, StoredSuggestion
from argraft_maps.tree.nodes import load_lineages, load_nodes
from argraft_maps.tree.rules import NodeState

_KINDS: dict[str, EventKind] = {
    "pending": "suggestion_reopened",
    "accepted": "suggestion_accepted",
    "merged": "suggestion_merged",
    "rejected": "suggestion_rejected",
    "withdrawn": "suggestion_withdrawn",
}


def undo_action(write: MapWrite, action_id: int, reason: str, limits: Limits) -> None:
    done = _undoable_events(write, action_id)
    standings = {key: pair for row in done for key, pair in row["transitions"].get("standings", {}).items()}
    settings = {key: pair for row in done for key, pair in row["transitions"].get("settings", {}).items()}
    stored = load_suggestions(write.connection, write.map.id, suggestions.c.id, standings)
    if not all(is_as_left(each, Standing(*standings[each.id][1])) for each in stored):
        raise Conflict("this can't be undone: a suggestion in it has changed since")
    if any(getattr(write.map, name) != after for name, (_, after) in settings.items()):
        raise Conflict("this can't be undone: the settings have changed since")
    marks = {key: pair for row in done for key, pair in row["transitions"].get("voices", {}).items()}
    restored = [each.with_standing(Standing(*standings[each.id][0]), write.now) for each in stored]
    changed = _restored_nodes(write, action_id, done[-1]["version"], restored, limits)

    write.undoes = action_id
    transitions: dict[str, Any] = {
        "standings": {
            old.id: [old.standing, new.standing] for old, new in zip(stored, restored, strict=True)
        },
        "settings": {name: pair[::-1] for name, pair in settings.items()},
        "voices": {key: pair[::-1] for key, pair in marks.items()},
    }
    subject = {name: done[-1][name] for name in ("suggestion_id", "post_id", "node_id", "point_id")}
    write.record("undone", changed=changed, reason=reason, transitions=transitions, **subject)
    for old, new in zip(stored, restored, strict=True):
        if old.status != new.status:
            write.record(_KINDS[new.status], suggestion_id=new.id, post_id=new.post_id, node_id=new.node_id)
    if settings:
        write.set(**{name: before for name, (before, _) in settings.items()})
    undo_readings(write, done)
    save_suggestions(write, restored)
    mark_voices(write, transitions["voices"])


def _undoable_events(write: MapWrite, action_id: int) -> Sequence[RowMapping]:
    in_map = select(events).where(events.c.map_id == write.map.id)
    found = rows_among(write.connection, in_map, events.c.action_id, [action_id])
    if not found:
        raise NotFound(missing("action", action_id, write.map.id))
    if not found[0]["undoable"]:
        raise Conflict("a map's first import, its publishing, and what followed from a post can't be undone")
    if undo := write.connection.execute(in_map.where(events.c.undoes == action_id)).first():
        raise Conflict(f"{undo.actor} has already undone this")
    return sorted(found, key=lambda row: row["version"])


def _restored_nodes(
    write: MapWrite, first: int, last: int, restored: Sequence[StoredSuggestion], limits: Limits
) -> list[NodeState]:
    connection, map_id = write.connection, write.map.id
    revisions = select(node_revisions).where(node_revisions.c.map_id == map_id)
    made = connection.execute(revisions.where(node_revisions.c.version.between(first, last))).mappings().all()
    after = _latest(made)
    earlier = rows_among(connection, revisions, node_revisions.c.id, after)
    before = _latest([row for row in earlier if row["version"] < first])
    erasures = select(events.c.version).where(events.c.map_id == map_id, events.c.kind == "node_erased")
    since = (row["version"] for row in earlier if row["version"] > last)
    erased = {row["version"] for row in rows_among(connection, erasures, events.c.version, since)}
    before, after = with_erasures(
        before, after, _latest([row for row in earlier if row["version"] in erased])
    )
    homes = {each.node_id for each in restored if each.node_id}
    if before:
        tree = load_nodes(connection, map_id)
    else:
        # The action only added nodes, so nothing but their children can be in the way.
        children = rows_among(
            connection, select(nodes.c.id).where(nodes.c.map_id == map_id), nodes.c.parent_id, after
        )
        tree = load_lineages(connection, write.map, {*after, *homes, *(row["id"] for row in children)})
    sources = load_suggestions(connection, map_id, suggestions.c.node_id, after.keys() - before.keys())
    touched = {each.id for each in restored}
    homes |= {source.node_id for source in sources if source.node_id and source.id not in touched}
    return undone_nodes(tree, before, after, homes, limits)


def _latest(revisions: Sequence[RowMapping]) -> dict[str, NodeState]:
    in_order = sorted(revisions, key=lambda row: row["version"])
    return {row["id"]: NodeState.model_validate(dict(row)) for row in in_order}
