"""Sums up points from their voices."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np
from sqlalchemy import Connection, RowMapping, bindparam, select, update

from argraft_maps.campaigns.signers import SIGNERS
from argraft_maps.points.matched import Choice, find_matches
from argraft_maps.points.one_point import PLACE_IN_POINT, summed_up
from argraft_maps.points.voice_rows import REPEAT_COLUMNS, update_voices
from argraft_maps.schema import points, voices
from argraft_maps.store.maps import MapWrite
from argraft_maps.store.statements import rows_among, upsert
from argraft_points.grouping import MOST_GROUPS, Subject, Voices
from argraft_points.vectors import pack, unpack

# A point is summed up again once one in so many of its voices has changed, which fixes each one's share.
_VOICES_FOR_A_CHANGE = 25
_SUBJECT_POINTS = 100
_UNPLACED = dict.fromkeys(("placement", "placed_pro", "placed_version"))
_SHOWN = ("kind", "size", "spot_check", "authors")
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


def sum_up(
    write: MapWrite, point_ids: Collection[str], regrouped: bool = False, chosen: Mapping[str, Choice] = {}
) -> None:
    """Makes any that has voices and no row. One with no voice keeps an empty row until it is announced."""
    if not point_ids:
        return
    connection, map_id = write.connection, write.map.id
    in_map = select(points).where(points.c.map_id == map_id)
    known = {row["id"]: row for row in rows_among(connection, in_map, points.c.id, point_ids)}
    names = "suggestion_id status speaker likely pinned pro merit worth scored vector contributed spot_check"
    query = select(*voices.c[*names.split(), *PLACE_IN_POINT, "text_key", "read_lean"], *REPEAT_COLUMNS)
    query = query.add_columns(SIGNERS).where(voices.c.map_id == map_id)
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
        old, summed = known.get(point_id), dict[str, Any]()
        if own and subject:
            choice = chosen.get(point_id) or Choice.of(old)
            found = find_matches(write, own, choice, old) if choice else None
            summed, moved = summed_up(own, old, found, subject, decided[point_id], write.map.taught)
            moves |= moved
        new = _beside(old, _EMPTY | summed, write.version, regrouped)
        rows.append({**new, "map_id": map_id, "id": point_id})
    upsert(connection, points, rows)
    update_voices(connection, map_id, moves)
    left = {row["suggestion_id"]: point_id for point_id, own in members.items() for row in own}
    sum_up(
        write, {move["point_id"] for key, move in moves.items() if move["point_id"] not in (None, left[key])}
    )


def _subject(connection: Connection, map_id: str, members: Mapping[str, Sequence[RowMapping]]) -> Subject:
    """From these points' voices as they are now, and the other large points."""
    others = [row for row in largest_points(connection, map_id, _SUBJECT_POINTS) if row["id"] not in members]
    own = (
        {"centre": pack(unpack([row["vector"] for row in rows]).mean(0)), "size": len(rows), "pro": 0.5}
        for rows in members.values()
    )
    return Subject.of(as_groups([*others, *own]))


def _beside(old: RowMapping | None, new: dict[str, Any], version: int, regrouped: bool) -> dict[str, Any]:
    """The new row, with what still holds of the old one."""
    fresh = {**new, **_UNPLACED, "changes": 0, "due": False, "announced": False, "version": version}
    fresh["steered"] = None
    if old is None:
        return {**fresh, "newcomers": 0}
    same_words = old["wordings"][:1] == new["wordings"][:1]
    same_side = (old["pro"] >= 0.5) == (new["pro"] >= 0.5)
    if (
        same_words
        and same_side
        and all(old[name] == new[name] for name in _SHOWN)
        and (old["read_to"] is None) == (new["read_to"] is None)
    ):
        fresh |= {name: old[name] for name in ("announced", "version", "steered")}
    if same_words:
        fresh |= {name: old[name] for name in _UNPLACED}
    return {**fresh, "newcomers": 0 if regrouped else old["newcomers"]}
