"""Keeps each suggestion's voice in step with it, and holds what people said of a voice."""

import hashlib
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import ColumnElement, RowMapping, delete, select, update

from argraft_core.arguments import Argument
from argraft_core.errors import Conflict
from argraft_maps.accounts.names import SYSTEM
from argraft_maps.points.summing import note_changes, sum_up
from argraft_maps.points.voice_lessons import load_sample
from argraft_maps.points.voice_rows import repeat_columns, update_voices, waiting_in
from argraft_maps.readings.stored import forget_sides, forget_voices
from argraft_maps.schema import UNSCORED, posts, voices
from argraft_maps.store.maps import MapWrite
from argraft_maps.store.statements import chunks, rows_among, upsert
from argraft_maps.suggestions.stored import StoredSuggestion, pseudonym
from argraft_maps.wordings.cache import forget_answers
from argraft_points.wording import merit_of

Marks = Mapping[str, Sequence[Mapping[str, Any]]]
"""By suggestion id, some of a voice's columns before and after a person's action."""

# The points of a larger action are left to the upkeep.
_SUMMED_UP_AT_ONCE = 4
_WORTH_BY_FIT = {"good": 1.0, "unsure": 0.75, "nowhere": 0.4}
_UNREAD = {
    **dict.fromkeys(("vector", "encoder", "lean", "pro", "point_id", "declined_version")),
    **dict.fromkeys(("read_lean", "says", "node_says", "matched_node")),
    **repeat_columns([]),
    "matched": False,
    "read": False,
    "unread_nodes": [],
    "left_points": [],
    "answered": 0,
    "scored": UNSCORED,
    "nearness": 0.0,
    "pinned": False,
    "spot_check": False,
    "declined": [],
}


def text_key(argument: Argument) -> str:
    return hashlib.sha256(argument.node_text.encode(errors="replace")).hexdigest()[:16]


def speaker_of(map_id: str, post_id: str, author: str | None) -> str:
    return f"author {pseudonym(map_id, author)}" if author else f"post {post_id}"


def word_columns(stored: StoredSuggestion) -> dict[str, Any]:
    argument = stored.argument
    return {
        "text_key": text_key(argument),
        "start": argument.passage.start,
        "end": argument.passage.end,
        "language": argument.language,
        "merit": merit_of(argument),
        # A person has judged one that they added worth the queue.
        "worth": 1.0 if stored.by_hand else argument.score * argument.quality * _WORTH_BY_FIT[stored.fit],
    }


def load_voices(write: MapWrite, suggestion_ids: Collection[str]) -> dict[str, RowMapping]:
    query = select(voices).where(voices.c.map_id == write.map.id)
    rows = rows_among(write.connection, query, voices.c.suggestion_id, suggestion_ids)
    return {row["suggestion_id"]: row for row in rows}


def follow_suggestions(write: MapWrite, changed: Sequence[StoredSuggestion]) -> None:
    """One that its post no longer offers loses its voice, and with that all that was learned from it."""
    old = load_voices(write, [each.id for each in changed])
    offered = [each for each in changed if not each.stale and each.status != "withdrawn"]
    query = select(posts.c.id, posts.c.reply_to).where(posts.c.map_id == write.map.id)
    replies = rows_among(write.connection, query, posts.c.id, (each.post_id for each in offered))
    answers = {row["id"]: row["reply_to"] for row in replies}
    new = {each.id: _row(write, each, old.get(each.id), answers.get(each.post_id)) for each in offered}
    lost = [row for key, row in old.items() if key not in new or new[key]["vector"] != row["vector"]]
    read = {row["suggestion_id"] for row in lost if row["vector"]}
    if any(row["lesson_version"] or row["declined"] for row in lost) or (
        read and read & load_sample(write.connection, write.map.id).keys()
    ):
        write.teach()

    unsaid = [key for key, row in old.items() if key not in new or new[key]["text_key"] != row["text_key"]]
    forget_answers(write.connection, write.map.id, unsaid)
    edited = [each.id for each in offered if each.id in old and each.edited_version > write.map.version]
    for key in edited:
        if new[key]["read_lean"] is not None:
            new[key] |= {
                "read_lean": None,
                "read": False,
                "scored": UNSCORED,
                "answered": new[key]["answered"] + 1,
            }
    if forget_voices(write.connection, write.map.id, unsaid) | forget_sides(
        write.connection, write.map.id, edited
    ):
        write.teach()
    upsert(write.connection, voices, list(new.values()))
    for chunk in chunks(old.keys() - new.keys()):
        gone = delete(voices).where(voices.c.map_id == write.map.id, voices.c.suggestion_id.in_(chunk))
        write.connection.execute(gone)
    score_again(write, voices.c.speaker, {row["speaker"] for row in lost})
    score_again(write, voices.c.answers, {row["post_id"] for row in lost})
    moved = [row for key, row in old.items() if key in new and new[key]["status"] != row["status"]]
    _points_changed(write, [*lost, *moved])


def score_again(write: MapWrite, column: ColumnElement[str], values: Collection[str]) -> None:
    for chunk in chunks(values):
        chosen = update(voices).where(*waiting_in(write.map.id), column.in_(chunk))
        write.connection.execute(chosen.values(scored=UNSCORED, version=write.version))


def mark_voices(write: MapWrite, marks: Marks) -> None:
    """Call after the event that holds them. A voice that is gone since is passed over."""
    stored = load_voices(write, marks)
    changes = {}
    for key, row in stored.items():
        before, after = marks[key]
        # The upkeep moves what no person has pinned.
        checked = before.keys() - ({"point_id"} if before.get("pinned") is False else set())
        if any(row[name] != before[name] for name in checked):
            raise Conflict("this can't be undone: a voice in it has changed since")
        now = {**row, **after}
        declined_version = row["declined_version"] if now["declined"] == row["declined"] else write.version
        changes[key] = {
            **{name: now[name] for name in ("point_id", "pinned", "declined")},
            "declined_version": declined_version if now["declined"] else None,
            "version": write.version,
            "matched_node": None if row["matched_node"] in now["declined"] else row["matched_node"],
        }
    update_voices(write.connection, write.map.id, changes)
    point_ids = {row["point_id"] for row in stored.values()} | {each["point_id"] for each in changes.values()}
    sum_up(write, point_ids - {None})


def _points_changed(write: MapWrite, rows: Sequence[RowMapping]) -> None:
    """A point never offers the words of a voice that has left it, and a moderator sees it as they left it."""
    touched = Counter(row["point_id"] for row in rows if row["point_id"])
    wordings = note_changes(write, touched, due=True)
    left = {row["suggestion_id"] for row in rows}
    now = {point_id for point_id in touched if point_id not in wordings or left & {*wordings[point_id]}}
    if write.actor != SYSTEM:
        now |= {point_id for point_id, _ in touched.most_common(_SUMMED_UP_AT_ONCE)}
    sum_up(write, now)


def _row(write: MapWrite, stored: StoredSuggestion, old: RowMapping | None, answers: str | None) -> Any:
    words = word_columns(stored)
    is_same = old is not None and old["text_key"] == words["text_key"]
    kept = dict(old) if old is not None and is_same else {**_UNREAD, "version": write.version}
    by_person = stored.node_id is not None and stored.decision_version != stored.auto_version
    return {
        **kept,
        **words,
        "map_id": write.map.id,
        "suggestion_id": stored.id,
        "post_id": stored.post_id,
        "speaker": speaker_of(write.map.id, stored.post_id, stored.author),
        "answers": answers,
        "contributed": stored.by_hand,
        "status": stored.status,
        "node_id": stored.node_id,
        "lesson_version": stored.decision_version if by_person else None,
    }
