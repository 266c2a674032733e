"""Sums up points from their voices."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np
from sqlalchemy import Connection, RowMapping, bindparam, select, update

from argraft_maps.points.voice_rows import REPEAT_COLUMNS, chances_in, update_voices
from argraft_maps.schema import UNSCORED, points, voices
from argraft_maps.store.maps import MapWrite
from argraft_maps.store.statements import rows_among, upsert
from argraft_points.grouping import MOST_GROUPS, Subject, Voices, opposed
from argraft_points.summary import VoiceScores, summarise
from argraft_points.vectors import pack, unpack

# A point is summed up again once one in so many of its voices has changed, which fixes each one's share.
_VOICES_FOR_A_CHANGE = 25
_SUBJECT_POINTS = 100
# Right after the wordings, so that the voices of a spot check are on the screen.
_CHECKED_NEARNESS = 0.995
_UNPLACED = dict.fromkeys(("placement", "placed_pro", "placed_version"))
_NEVER_OUTDATED = 2**62
_EMPTY: dict[str, Any] = {
    "kind": None,
    "contributed": False,
    "spot_check": False,
    "rank": 0.0,
    "wordings": [],
    "repeats": [],
    "size": 0,
    "pro": 0.5,
    "centre": None,
    "scored": _NEVER_OUTDATED,
    "promise": 0.0,
    "reading": "done",
    "statement": None,
    "chosen_among": 0,
    "read_to": None,
    "authors": 0,
}


def largest_points(connection: Connection, map_id: str, most: int = 2 * MOST_GROUPS) -> Sequence[RowMapping]:
    """Of those of one size, the last to change first."""
    query = select(*points.c["id", "size", "pro", "centre", "newcomers"])
    query = query.where(points.c.map_id == map_id, points.c.size > 0, ~points.c.contributed)
    query = query.order_by(points.c.size.desc(), points.c.version.desc()).limit(most)
    return connection.execute(query).mappings().all()


def as_groups(rows: Sequence[Mapping[Any, Any]]) -> Voices:
    pro, sizes = np.array([(row["pro"], row["size"]) for row in rows]).T
    return Voices(unpack([row["centre"] for row in rows]), pro, sizes)


def note_changes(write: MapWrite, counts: Mapping[str, int], due: bool = False) -> dict[str, list[str]]:
    """Returns the wordings of those of the points that exist."""
    own = points.c
    if counts:
        changes = own.changes + bindparam("count")
        one = update(points).where(own.map_id == write.map.id, own.id == bindparam("key"))
        one = one.values(changes=changes, due=due or own.due | (changes * _VOICES_FOR_A_CHANGE >= own.size))
        write.connection.execute(one, [{"key": key, "count": count} for key, count in counts.items()])
    query = select(own.id, own.wordings).where(own.map_id == write.map.id)
    return {row["id"]: row["wordings"] for row in rows_among(write.connection, query, own.id, counts)}


def sum_up(write: MapWrite, point_ids: Collection[str], regrouped: bool = False) -> None:
    """Makes any that has voices and no row. One with no voice keeps an empty row until it is announced."""
    if not point_ids:
        return
    connection, map_id, taught = write.connection, write.map.id, write.map.taught
    in_map = select(points).where(points.c.map_id == map_id)
    known = {row["id"]: row for row in rows_among(connection, in_map, points.c.id, point_ids)}
    names = (
        "suggestion_id point_id status speaker likely pinned pro merit worth scored nearness vector matched"
    )
    query = select(*voices.c[*names.split()], *voices.c["contributed", "spot_check"], *REPEAT_COLUMNS)
    query = query.where(voices.c.map_id == map_id)
    members: defaultdict[str, list[RowMapping]] = defaultdict(list)
    decided: Counter[str] = Counter()
    for row in rows_among(connection, query, voices.c.point_id, point_ids):
        if row["status"] == "pending":
            members[row["point_id"]].append(row)
        else:
            decided[row["point_id"]] += 1

    rows = []
    moves: dict[str, dict[str, Any]] = {}
    subject = _subject(connection, map_id, members) if members else None
    for point_id in sorted(point_ids):
        own = sorted(members[point_id], key=lambda row: row["suggestion_id"])
        old = known.get(point_id)
        summed, moved = _summed(own, old, subject, decided[point_id], taught) if own and subject else ({}, {})
        moves |= moved
        new = _beside(old, _EMPTY | summed, write.version, regrouped)
        rows.append({**new, "map_id": map_id, "id": point_id})
    upsert(connection, points, rows)
    update_voices(connection, map_id, moves)


def _subject(connection: Connection, map_id: str, members: Mapping[str, Sequence[RowMapping]]) -> Subject:
    """From these points' voices as they are now, and the other large points."""
    others = [row for row in largest_points(connection, map_id, _SUBJECT_POINTS) if row["id"] not in members]
    own = (
        {"centre": pack(unpack([row["vector"] for row in rows]).mean(0)), "size": len(rows), "pro": 0.5}
        for rows in members.values()
    )
    return Subject.of(as_groups([*others, *own]))


def _summed(
    own: Sequence[RowMapping], old: RowMapping | None, subject: Subject, decided: int, taught: int
) -> tuple[dict[str, Any], dict[str, dict[str, Any]]]:
    """The point's columns, and those of its voices that change. A voice now on the other side leaves."""
    pros = np.array([row["pro"] for row in own])
    leaves = opposed(pros, pros.mean(keepdims=True)) & [not row["pinned"] for row in own]
    if old and old["size"]:
        # Voices join by the stored side. One that it still lets in would come back, and leave, without end.
        leaves &= opposed(pros, np.array([old["pro"]]))
    moves: dict[str, dict[str, Any]] = {
        own[position]["suggestion_id"]: {"point_id": None, "nearness": 0.0, "matched": False}
        for position in np.flatnonzero(leaves).tolist()
    }
    own = [row for row in own if row["suggestion_id"] not in moves]
    vectors = unpack([row["vector"] for row in own])
    columns = {
        "size": len(own),
        "pro": float(pros[~leaves].mean()),
        "centre": pack(vectors.mean(0)),
        # One that waits for its scores is found by itself, and must not hold the sweep at this point.
        "scored": min(taught if row["scored"] == UNSCORED else row["scored"] for row in own),
    }
    listed = [row for row in own if not row["likely"]]
    if not listed:
        return columns, moves
    scores = [
        VoiceScores(row["speaker"], row["pro"], row["merit"], row["worth"], chances_in(row)) for row in listed
    ]
    summary = summarise(scores, vectors[[not row["likely"] for row in own]], subject, decided)
    for row, nearness in zip(listed, summary.nearness.tolist(), strict=True):
        nearness = max(nearness, _CHECKED_NEARNESS) if row["spot_check"] else nearness
        new = {
            "point_id": row["point_id"],
            "nearness": nearness,
            "matched": row is listed[summary.wordings[0]],
        }
        if any(row[name] != value for name, value in new.items()):
            moves[row["suggestion_id"]] = new
    return columns | {
        "kind": "shared" if summary.authors > 1 else "single",
        "contributed": any(row["contributed"] for row in listed),
        "spot_check": any(row["spot_check"] for row in listed),
        "rank": summary.rank,
        "promise": summary.rank,
        "reading": "due",
        "authors": 1,
        "pro": summary.pro,
        "wordings": [listed[position]["suggestion_id"] for position in summary.wordings],
        "repeats": summary.repeats,
    }, moves


def _beside(old: RowMapping | None, new: dict[str, Any], version: int, regrouped: bool) -> dict[str, Any]:
    """The new row, with what still holds of the old one."""
    fresh = {**new, **_UNPLACED, "changes": 0, "due": False, "announced": False, "version": version}
    fresh["steered"] = None
    if old is None:
        return {**fresh, "newcomers": 0}
    same_words = old["wordings"][:1] == new["wordings"][:1]
    same_side = (old["pro"] >= 0.5) == (new["pro"] >= 0.5)
    if same_words and same_side and all(old[name] == new[name] for name in ("kind", "size", "spot_check")):
        fresh |= {name: old[name] for name in ("announced", "version", "steered")}
    if same_words:
        fresh |= {name: old[name] for name in _UNPLACED}
    return {**fresh, "newcomers": 0 if regrouped else old["newcomers"]}
