"""Puts voices in points. Each step's work is bounded, whatever the size of the discussion."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sqlalchemy import Connection, RowMapping, bindparam, case, delete, exists, func, select, update

from argraft_maps.points.summing import as_groups, largest_points, note_changes, sum_up
from argraft_maps.points.voice_rows import update_voices, waiting_in
from argraft_maps.schema import UNSCORED, maps, points, voices
from argraft_maps.store.maps import MapRow, MapWrite
from argraft_maps.store.statements import count, rows_among
from argraft_points import grouping
from argraft_points.grouping import MOST_REGROUPED, Subject, Voices
from argraft_points.tuning import TUNING
from argraft_points.vectors import unpack

_MOST_JOINED = 400
_MOST_SUMMED_VOICES = 1_500
_MOST_ANNOUNCED = 500
# Voices are grouped anew once a tenth of them are newcomers, and in a large discussion, once so many are.
_NEWCOMERS_SHARE = 0.1
_NEWCOMERS_SHARE_OF_A_BACKLOG = 0.5
_MOST_NEWCOMERS = 600
_VOTES_OF_A_MATCH = 3


@dataclass(frozen=True)
class Regrouping:
    rows: Sequence[RowMapping]
    labels: Sequence[int]


def admit_voices(write: MapWrite) -> None:
    """Each scored voice that has no point joins the nearest, or founds one."""
    connection, map_id = write.connection, write.map.id
    query = select(*voices.c["suggestion_id", "vector", "pro", "scored", "contributed", "text_key"])
    query = query.add_columns(voices.c.left_points)
    query = query.where(*waiting_in(map_id), voices.c.point_id.is_(None), voices.c.scored + 0 != UNSCORED)
    rows = connection.execute(query.limit(_MOST_JOINED)).mappings().all()
    if not rows:
        return
    if contributed := [row for row in rows if row["contributed"]]:
        _pin_by_words(write, contributed)
        return
    rows = sorted(rows, key=lambda row: row["suggestion_id"])
    new = _as_voices(rows)
    known = largest_points(connection, map_id)
    groups = as_groups(known) if known else Voices(new.vectors[:0], new.pro[:0], new.sizes[:0])
    ids = dict(enumerate(row["id"] for row in known))
    positions = {point_id: position for position, point_id in ids.items()}
    barred = [[positions[each] for each in row["left_points"] if each in positions] for row in rows]
    labels, nearness = grouping.join_groups(new, groups, barred)
    moves = {}
    for row, label, near in zip(rows, labels.tolist(), nearness.round(4).tolist(), strict=True):
        is_alone = len(row["left_points"]) > TUNING.most_moves
        point_id = _new_id(write, row) if is_alone else ids.setdefault(label, _new_id(write, row))
        moves[row["suggestion_id"]] = {"point_id": point_id, "nearness": near}
    update_voices(connection, map_id, moves)

    joined = Counter(str(move["point_id"]) for move in moves.values())
    existing = note_changes(write, joined)
    oldest = min(row["scored"] for row in rows)
    grown = update(points).where(points.c.map_id == map_id, points.c.id == bindparam("key"))
    grown = grown.values(
        newcomers=points.c.newcomers + bindparam("count"),
        # A point whose scores are behind is summed up when they are no longer.
        due=points.c.due | (points.c.scored > oldest),
        scored=case((points.c.scored > oldest, oldest), else_=points.c.scored),
    )
    connection.execute(grown, [{"key": key, "count": number} for key, number in joined.items()])
    sum_up(write, joined.keys() - existing.keys())
    # Or grouping and reading would set each other off without end.
    write.set(newcomers=maps.c.newcomers + sum(not row["left_points"] for row in rows))


def plan_regrouping(connection: Connection, known_map: MapRow, more_wait: bool) -> Regrouping | None:
    """All the voices of a small discussion. In a large one, those around the point that has grown most."""
    if not known_map.newcomers:
        return None
    some = select(voices.c.suggestion_id).where(*waiting_in(known_map.id), voices.c.point_id.is_not(None))
    total = connection.execute(
        select(func.count()).select_from(some.limit(MOST_REGROUPED + 1).subquery())
    ).scalar_one()
    query = select(*voices.c["suggestion_id", "point_id", "vector", "pro", "matched", "left_points"])
    query = query.where(*waiting_in(known_map.id))
    query = query.where(voices.c.point_id.is_not(None), ~voices.c.pinned)
    if total <= MOST_REGROUPED:
        # A backlog is worked off first, but not before there are points for it to join.
        share = _NEWCOMERS_SHARE_OF_A_BACKLOG if more_wait and total >= _MOST_JOINED else _NEWCOMERS_SHARE
        if known_map.newcomers < share * total:
            return None
    elif known_map.newcomers < _MOST_NEWCOMERS:
        return None
    else:
        total = connection.execute(
            select(func.sum(points.c.size)).where(points.c.map_id == known_map.id)
        ).scalar_one()
        query = query.where(voices.c.point_id.in_(_neighbourhood(largest_points(connection, known_map.id))))
    rows = connection.execute(query.limit(MOST_REGROUPED)).mappings().all()
    rows = sorted(rows, key=lambda row: row["suggestion_id"])
    if not rows:
        return Regrouping([], [])
    chosen = _as_voices(rows)
    wanted = grouping.groups_wanted(len(rows), int(total))
    return Regrouping(rows, grouping.form_groups(chosen.vectors, chosen.pro, wanted).tolist())


def regroup_points(write: MapWrite, plan: Regrouping) -> None:
    """A group keeps the id of the point that most of its voices were in. A well matched point keeps those."""
    query = select(voices.c.suggestion_id, voices.c.point_id).where(
        *waiting_in(write.map.id), ~voices.c.pinned
    )
    ids = (row["suggestion_id"] for row in plan.rows)
    now = {
        row["suggestion_id"]: row["point_id"]
        for row in rows_among(write.connection, query, voices.c.suggestion_id, ids)
    }
    unmoved = [
        (row, label)
        for row, label in zip(plan.rows, plan.labels, strict=True)
        if now.get(row["suggestion_id"]) == row["point_id"]
    ]
    query = select(points.c.id).where(points.c.map_id == write.map.id, points.c.authors >= TUNING.held_from)
    firm = {row["id"] for row in rows_among(write.connection, query, points.c.id, now.values())}
    held = {row["suggestion_id"] for row, _ in unmoved if row["matched"] and row["point_id"] in firm}
    votes = Counter((label, row["point_id"]) for row, label in unmoved)
    votes.update(
        (label, row["point_id"]) for row, label in unmoved * _VOTES_OF_A_MATCH if row["suggestion_id"] in held
    )
    names: dict[int, str] = {}
    taken = set()
    for (label, point_id), _ in votes.most_common():
        if label not in names and point_id not in taken:
            names[label] = point_id
            taken.add(point_id)
    moves = {
        row["suggestion_id"]: {"point_id": point_id}
        for row, label in unmoved
        if (point_id := names.setdefault(label, _new_id(write, row)))
        not in (row["point_id"], *row["left_points"])
        and row["suggestion_id"] not in held
    }
    update_voices(write.connection, write.map.id, moves)
    sum_up(write, {*names.values(), *(row["point_id"] for row, _ in unmoved)}, regrouped=True)
    write.set(newcomers=0)


def sum_up_due(write: MapWrite) -> None:
    query = select(points.c.id, points.c.size).where(points.c.map_id == write.map.id, points.c.due == True)  # noqa: E712
    chosen, room = [], _MOST_SUMMED_VOICES
    for point_id, size in write.connection.execute(query.limit(_MOST_JOINED)).all():
        if room > 0:
            chosen.append(point_id)
        room -= size
    sum_up(write, chosen)


def announce_points(write: MapWrite) -> None:
    """An event for each point that came, changed or went."""
    own = points.c
    query = select(own.id).where(own.map_id == write.map.id, own.announced == False)  # noqa: E712
    point_ids = sorted(write.connection.scalars(query.limit(_MOST_ANNOUNCED)))
    for point_id in point_ids:
        write.record("point_changed", point_id=point_id)
    if point_ids:
        chosen = (own.map_id == write.map.id, own.id.in_(point_ids))
        write.connection.execute(delete(points).where(*chosen, own.size + 0 == 0))
        write.connection.execute(update(points).where(*chosen).values(announced=True))


def has_work(connection: Connection, map_id: str) -> bool:
    left = (
        exists().where(*waiting_in(map_id), voices.c.point_id.is_(None), voices.c.scored + 0 != UNSCORED),
        exists().where(points.c.map_id == map_id, points.c.due == True),  # noqa: E712
        exists().where(points.c.map_id == map_id, points.c.announced == False),  # noqa: E712
    )
    return any(connection.execute(select(*left)).one())


def count_waiting(connection: Connection, map_id: str) -> int:
    return count(connection, voices, *waiting_in(map_id), voices.c.point_id.is_(None))


def new_point_id(write: MapWrite, founder: str) -> str:
    """The same on every run over the same posts."""
    return f"p-{hashlib.sha256(f'{founder} {write.version}'.encode()).hexdigest()[:12]}"


def _pin_by_words(write: MapWrite, rows: Sequence[RowMapping]) -> None:
    """What a person added shares its point only with the same words, so that a moderator sees it."""
    moves = {row["suggestion_id"]: {"point_id": f"p-{row['text_key']}", "pinned": True} for row in rows}
    update_voices(write.connection, write.map.id, moves)
    sum_up(write, {str(move["point_id"]) for move in moves.values()})


def _new_id(write: MapWrite, row: RowMapping) -> str:
    """A voice may found a point and, at the same version, lead a group out of it."""
    return new_point_id(
        write, " ".join([row["suggestion_id"], str(row.get("point_id")), *row["left_points"]])
    )


def _as_voices(rows: Sequence[RowMapping]) -> Voices:
    return Voices(
        unpack([row["vector"] for row in rows]), np.array([row["pro"] for row in rows]), np.ones(len(rows))
    )


def _neighbourhood(known: Sequence[RowMapping]) -> list[str]:
    groups = as_groups(known)
    meanings = Subject.of(groups).aside(groups.vectors)
    grown = max(range(len(known)), key=lambda position: known[position]["newcomers"])
    nearest = np.argsort(-meanings @ meanings[grown], kind="stable")
    sizes = [known[position]["size"] for position in nearest]
    fitting = max(1, int((np.cumsum(sizes) <= MOST_REGROUPED).sum()))
    return [known[position]["id"] for position in nearest[:fitting]]
