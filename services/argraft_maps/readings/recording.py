"""Stores a turn's answers, and has the voices and points follow them."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from sqlalchemy import bindparam, delete, select, update

from argraft_core.api.reading_turns import LeaseAnswers
from argraft_core.errors import BadInput
from argraft_core.text import storable
from argraft_maps.points.scoring import score_neighbours_again
from argraft_maps.points.summing import note_changes, sum_up
from argraft_maps.points.voice_rows import update_voices
from argraft_maps.points.voices import load_voices
from argraft_maps.readings.readers import count_answers, load_reader, note_served
from argraft_maps.schema import UNSCORED, points, readings
from argraft_maps.store.maps import MapWrite
from argraft_maps.store.statements import rows_among
from argraft_points.matching import side_key, statement_key
from argraft_points.sides import log_odds

_LONGEST_TROUBLE = 1_000

_own = readings.c


def record_answers(write: MapWrite, given: LeaseAnswers) -> None:
    """An erasure or an edit has deleted its pairs' leases, so their answers find no row."""
    connection, map_id = write.connection, write.map.id
    answers = dict(_answers_in(given)) if given.readings else {}
    note_served(write, trouble=storable(given.trouble)[:_LONGEST_TROUBLE])
    reader = load_reader(write)
    assert reader is not None
    leased = (_own.map_id == map_id, _own.lease == given.lease_id, _own.says.is_(None))
    query = select(*_own["suggestion_id", "statement", "reader", "kind"]).where(*leased)
    rows = rows_among(connection, query, _own.suggestion_id, (each.id for each in given.questions))
    rows = [row for row in rows if (row["suggestion_id"], row["statement"]) in answers]
    stored = [
        {"key": row["suggestion_id"], "about": row["statement"], "number": number}
        | answers[row["suggestion_id"], row["statement"]]
        for number, row in enumerate(rows, reader["answers"] + 1)
    ]
    if stored:
        one = update(readings).where(*leased, _own.suggestion_id == bindparam("key"))
        connection.execute(one.where(_own.statement == bindparam("about")), stored)
        count_answers(write, len(stored))
    asked = _own.suggestion_id.in_([each.id for each in given.questions])
    connection.execute(delete(readings).where(*leased, asked))

    current = [row for row in rows if row["reader"] == reader["reader"]]
    sides = {
        row["suggestion_id"]: answers[row["suggestion_id"], row["statement"]]["says"]
        for row in current
        if row["kind"] == "side"
    }
    _follow(write, {row["suggestion_id"] for row in current}, sides)


def _answers_in(given: LeaseAnswers) -> Iterator[tuple[tuple[str, str], dict[str, float]]]:
    if [(each.id, len(each.statements)) for each in given.questions] != [
        (each.id, len(each.says)) for each in given.readings
    ]:
        raise BadInput("the second reader did not answer what it was asked")
    for question, reading in zip(given.questions, given.readings, strict=True):
        sure = 0.5 if reading.stance is None or reading.score is None else reading.score
        if not all(0 <= each <= 1 for each in (sure, *reading.says, *reading.denies)):
            raise BadInput("the second reader gave a probability that is not from 0 to 1")
        if question.topic:
            pro = sure if reading.stance == "pro" else 1 - sure
            yield (question.id, side_key(question.topic)), {"says": pro, "denies": 1 - pro}
        denies = iter(reading.denies)
        for statement, says in zip(question.statements, reading.says, strict=True):
            yield (question.id, statement_key(statement)), {"says": says, "denies": next(denies, 0.0)}


def _follow(write: MapWrite, suggestion_ids: set[str], sides: dict[str, float]) -> None:
    """Its point takes a side as it was read, until the upkeep adds all else that is known."""
    known = load_voices(write, suggestion_ids)
    changes: dict[str, dict[str, Any]] = {}
    for key, row in known.items():
        is_pending, pro = row["status"] == "pending", sides.get(key, 0.5)
        changes[key] = {
            "answered": row["answered"] + 1,
            "scored": UNSCORED if is_pending else row["scored"],
            "read_lean": log_odds(pro) if key in sides else row["read_lean"],
            "pro": pro if is_pending and pro != 0.5 else row["pro"],
        }
    update_voices(write.connection, write.map.id, changes)
    score_neighbours_again(write, [row for key, row in known.items() if key in sides])
    touched = Counter(row["point_id"] for row in known.values() if row["point_id"])
    query = select(points.c.id).where(points.c.map_id == write.map.id, points.c.statement.is_not(None))
    query = query.where(points.c.read_to.is_(None))
    note_changes(write, touched)
    sum_up(write, [row["id"] for row in rows_among(write.connection, query, points.c.id, touched)])
