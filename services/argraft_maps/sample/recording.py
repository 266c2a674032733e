"""Stores what a person found in whole comments, and passes it on to their voices."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import RowMapping, select

from argraft_core.api.points import PointDecision
from argraft_core.api.sample import CommentReading, NewPoint, ReadingsRequest
from argraft_core.errors import BadInput, Conflict, NotFound
from argraft_core.limits import Limits
from argraft_maps.counts.families import MOST_SAMPLED_NODES, Families
from argraft_maps.intake.posts import StoredPost, load_posts
from argraft_maps.points.deciding import decide_points
from argraft_maps.sample.offering import voices_by_post
from argraft_maps.sample.rows import change_reading, stored_rows
from argraft_maps.schema import events, map_readers, suggestions
from argraft_maps.store.maps import MapWrite
from argraft_maps.store.statements import count
from argraft_maps.suggestions.rows import load_suggestions, save_suggestions
from argraft_maps.suggestions.stored import Standing
from argraft_maps.tree import rules as trees
from argraft_maps.tree.nodes import count_nodes, load_lineages

# A passage that is this much of its post says what the post does.
_NEARLY_ALL = 0.8


def record_readings(write: MapWrite, request: ReadingsRequest, limits: Limits) -> None:
    """If it raises, the transaction must be rolled back."""
    connection, map_id = write.connection, write.map.id
    post_ids = [each.post_id for each in request.readings]
    if not post_ids:
        raise BadInput("there is no reading to record")
    if len(set(post_ids)) < len(post_ids):
        raise BadInput("a comment is in `readings` twice: name all of its nodes in one reading")
    families = Families(connection, write.map)
    offer = _offer(families, request.nodes)
    stored, earlier = load_posts(connection, map_id, post_ids), stored_rows(connection, map_id, post_ids)
    spoken = voices_by_post(connection, map_id, post_ids)
    has_reader = count(connection, map_readers, map_readers.c.map_id == map_id) > 0
    decisions = []
    for reading in request.readings:
        post = _checked_post(stored.get(reading.post_id), reading)
        digest = post.version.digest
        ticked = _ticked(families, offer, reading)
        before, own = earlier.get(reading.post_id), spoken[reading.post_id]
        new: dict[str, Any] = {
            "map_id": map_id,
            "post_id": reading.post_id,
            "digest": digest,
            "offer": offer,
            "ticked": ticked,
            "no_point": reading.no_point,
            "matched": _matched(own) if has_reader else None,
            "frame": write.map.arrivals,
        }
        if before and before["digest"] == digest:
            new = _read_again(write, before, new)
            if not reading.new_points and new.items() <= before.items():
                continue
            own = voices_by_post(connection, map_id, [reading.post_id])[reading.post_id]
        ticked = [*ticked, *(_add_point(write, each, reading.post_id, limits) for each in reading.new_points)]
        new["ticked"] = sorted({*new["ticked"], *ticked})
        change_reading(write, reading.post_id, before, new | {"version": write.version + 1})
        decisions += _lessons(own, len(post.post.text), ticked, offer)
    if decisions:
        decide_points(write, decisions, limits)


def _offer(families: Families, given: Sequence[str]) -> list[str]:
    if len(given) > MOST_SAMPLED_NODES:
        raise BadInput(f"the sample counts {MOST_SAMPLED_NODES} nodes at most")
    return sorted(families.live.keys() & given if given else families.sampled)


def _checked_post(stored: StoredPost | None, reading: CommentReading) -> StoredPost:
    if stored is None:
        raise NotFound(f"the map has no post {reading.post_id!r}")
    if not stored.post.text:
        raise Conflict(f"post {reading.post_id!r} was deleted or has expired, so it has left the sample")
    if reading.edition not in ("", stored.version.digest):
        raise Conflict(f"post {reading.post_id!r} changed since you saw it: read it again")
    return stored


def _ticked(families: Families, offer: Collection[str], reading: CommentReading) -> list[str]:
    if reading.no_point and (reading.node_ids or reading.new_points):
        raise BadInput(f"post {reading.post_id!r} can't both make a point and make none")
    ticked = set()
    for node_id in reading.node_ids:
        if (heir := families.heir(node_id)) is None:
            raise NotFound(f"the map has no node {node_id!r}")
        if heir not in offer:
            raise BadInput(f"node {node_id!r} is not among those that the sample counts")
        ticked.add(heir)
    return sorted(ticked)


def _matched(own: Sequence[RowMapping]) -> list[str] | None:
    """Unset where the software had not finished, or a person had already corrected it."""
    for row in own:
        is_placed = row["node_id"] and not row["lesson_version"]
        if row["declined"] or not (is_placed or (row["status"] == "pending" and row["read"])):
            return None
    return sorted({row["node_id"] or row["matched_node"] for row in own} - {None})


def _read_again(write: MapWrite, before: Mapping[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """Anybody may read it for the nodes that were added since. Otherwise it is its reader's to correct."""
    offer = {*before["offer"], *new["offer"]}
    ticked = {*new["ticked"], *(each for each in before["ticked"] if each not in new["offer"])}
    again = {**before, "offer": sorted(offer), "ticked": sorted(ticked), "no_point": new["no_point"]}
    if again == before:
        return again
    query = select(*events.c["actor", "action_id"]).filter_by(map_id=write.map.id, version=before["version"])
    first = write.connection.execute(query).one()
    if len(offer) > len(before["offer"]):
        # The software's matches were noted for the first offer only.
        again["matched"] = None
    elif first.actor != write.actor:
        raise Conflict(f"{first.actor} has already read post {before['post_id']!r}")
    _take_back(write, before["post_id"], first.action_id, {*before["ticked"]} - ticked)
    return again


def _take_back(write: MapWrite, post_id: str, action_id: int, node_ids: Collection[str]) -> None:
    """The sources that a reading made wait again, once it no longer ticks their nodes."""
    made = select(events.c.version).filter_by(map_id=write.map.id, action_id=action_id)
    versions = set(write.connection.scalars(made))
    reopened = []
    for each in load_suggestions(write.connection, write.map.id, suggestions.c.post_id, [post_id]):
        if each.node_id in node_ids and each.decision_version in versions and not each.stale:
            waiting = Standing("pending", None, None)
            transitions = {"standings": {each.id: [each.standing, waiting]}}
            write.record(
                "suggestion_reopened", suggestion_id=each.id, post_id=post_id, transitions=transitions
            )
            reopened.append(each.with_standing(waiting, write.now))
    save_suggestions(write, reopened)


def _add_point(write: MapWrite, point: NewPoint, post_id: str, limits: Limits) -> str:
    tree = load_lineages(write.connection, write.map, [point.parent_id])
    side = trees.side_in(write.map.open, trees.live_node(tree, point.parent_id), point.relation)
    node = trees.add(tree, point.parent_id, side, point.text, write.version, limits)
    limits.check(
        "max_map_nodes", count_nodes(write.connection, write.map.id) + 1, "the map's number of nodes"
    )
    # With the post's id, so that erasing the post finds a wording that was taken from it.
    write.record("node_added", changed=[node], node_id=node.id, post_id=post_id)
    return node.id


def _lessons(
    own: Sequence[RowMapping], length: int, ticked: Sequence[str], offer: Collection[str]
) -> list[PointDecision]:
    """A voice becomes a source where it is clear which passage the tick was for."""
    decisions = []
    for row in own:
        if row["status"] != "pending" or row["post_id"] != row["whose"]:
            continue
        key, nearest = [row["suggestion_id"]], row["matched_node"] or row["node_1"]
        is_clear = nearest in ticked and (row["matched_node"] or row["likely"])
        is_whole = row["end"] - row["start"] >= _NEARLY_ALL * length
        said = ticked[0] if is_whole and len(ticked) == 1 else nearest if is_clear else None
        if said:
            decisions.append(PointDecision(kind="merge", into_id=said, suggestion_ids=key))
        elif nearest in offer and nearest not in ticked:
            decisions.append(
                PointDecision(kind="merge", into_id=nearest, suggestion_ids=[], unticked_ids=key)
            )
    return decisions
