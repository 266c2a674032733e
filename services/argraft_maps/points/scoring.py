"""The store's side of scoring voices: which need it, what is known around each, and the new scores."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, RowMapping, bindparam, select, update

from argraft_core.api.intake import PostResult
from argraft_core.api.placer import Neighbours, ScoredVoice, ScoreResponse, StatementReading, VoiceQuery
from argraft_maps.points.neighbours import Said, load_neighbours
from argraft_maps.points.summing import note_changes
from argraft_maps.points.voice_rows import repeat_columns, update_voices, waiting_in
from argraft_maps.points.voices import load_voices, score_again, text_key, word_columns
from argraft_maps.readings.stored import load_answers
from argraft_maps.schema import UNSCORED, points, posts, suggestions, voices
from argraft_maps.store.maps import MapRow, MapWrite
from argraft_maps.store.statements import count_by, rows_among
from argraft_maps.suggestions.rows import load_suggestions
from argraft_maps.suggestions.stored import StoredSuggestion
from argraft_points.sides import MOST_AUTHOR_VOICES, first_query, side_of

_MOST_SCORED = 400
_MOST_READ = 48
_NOTABLE_CHANGE = 0.05

_own = voices.c
_TO_SCORE = select(
    *_own[
        "suggestion_id",
        "post_id",
        "speaker",
        "answers",
        "vector",
        "lean",
        "declined",
        "read_lean",
        "answered",
    ]
)


def find_unscored(connection: Connection, known_map: MapRow) -> list[VoiceQuery]:
    """First the new and the changed. Then, point by point from the top, what the last decision outdated."""
    marked = _TO_SCORE.where(_own.map_id == known_map.id, _own.scored == UNSCORED).limit(_MOST_SCORED)
    rows = list(connection.execute(marked).mappings())
    if len(rows) < _MOST_SCORED:
        outdated = _TO_SCORE.where(
            *waiting_in(known_map.id), _own.scored + 0 < known_map.taught, _own.scored + 0 >= 0
        )
        outdated = outdated.where(_own.point_id.in_(_outdated_points(connection, known_map)))
        rows += connection.execute(outdated.limit(_MOST_SCORED - len(rows))).mappings()

    unread = [row["suggestion_id"] for row in rows if row["vector"] is None][:_MOST_READ]
    return [
        *(first_query(each.id, each.argument) for each in _suggestions(connection, known_map.id, unread)),
        *_read_queries(connection, known_map, [row for row in rows if row["vector"] is not None]),
    ]


def find_to_embed_again(connection: Connection, known_map: MapRow, encoder: str) -> list[VoiceQuery]:
    """Some whose vectors are another version's. Those serve until they are replaced."""
    # Two ranges, since an index finds no "not equal".
    others = (
        _TO_SCORE.where(_own.map_id == known_map.id, each)
        for each in (_own.encoder < encoder, _own.encoder > encoder)
    )
    rows = [row for query in others for row in connection.execute(query.limit(_MOST_READ)).mappings()]
    queries = _read_queries(connection, known_map, rows)
    stored = _suggestions(connection, known_map.id, [each.suggestion_id for each in queries])
    texts = {each.id: {"text": each.argument.node_text, "claim": each.argument.claim_text} for each in stored}
    return [each.model_copy(update=texts[each.suggestion_id]) for each in queries]


def _read_queries(connection: Connection, known_map: MapRow, read: Sequence[RowMapping]) -> list[VoiceQuery]:
    neighbours = _neighbours(connection, known_map, read)
    readings = defaultdict(list)
    for row in load_answers(
        connection, known_map.id, (row["suggestion_id"] for row in read if row["answered"])
    ):
        readings[row["suggestion_id"]].append(StatementReading(**row))
    return [
        VoiceQuery(
            **row,
            neighbours=neighbours[row["post_id"]],
            declined_node_ids=row["declined"],
            readings=readings[row["suggestion_id"]],
        )
        for row in read
    ]


def store_first_scores(write: MapWrite, results: Sequence[PostResult]) -> None:
    """As the stream gave them. The upkeep scores again only those that a decision or a post has overtaken."""
    arguments = {each.id: each.argument for result in results for each in result.suggestions}
    scored = {voice.suggestion_id: voice for result in results for voice in result.voices}
    stored = load_voices(write, scored)
    fitting = [
        scored[key]
        for key, row in stored.items()
        if row["text_key"] == text_key(arguments[key])
        and (row["lean"] is None or (row["status"] == "pending" and row["lean"] != scored[key].lean))
    ]
    _store_first(write, fitting, stored, announce=False)

    rows = [stored[voice.suggestion_id] for voice in fitting]
    new = [row for row in rows if not (row["point_id"] or row["declined"] or row["answered"])]
    neighbours = _neighbours(write.connection, write.map, new)
    used = {each.post.id: (each.taught, each.neighbours) for each in results if each.voices}
    current = [
        row for row in new if used.get(row["post_id"]) == (write.map.taught, neighbours[row["post_id"]])
    ]
    update_voices(
        write.connection,
        write.map.id,
        {row["suggestion_id"]: {"scored": write.map.taught} for row in current},
    )


def store_scores(write: MapWrite, scores: ScoreResponse, revision: int) -> None:
    stored = load_voices(write, [voice.suggestion_id for voice in scores.voices])
    stored = {key: row for key, row in stored.items() if row["version"] <= revision}
    current = [voice for voice in scores.voices if voice.suggestion_id in stored]
    embedded = [voice for voice in current if voice.vector]
    first = [voice for voice in embedded if stored[voice.suggestion_id]["vector"] is None]
    _replace_vectors(write, [voice for voice in embedded if stored[voice.suggestion_id]["vector"]], stored)
    words = _suggestions(write.connection, write.map.id, [voice.suggestion_id for voice in first])
    update_voices(write.connection, write.map.id, {each.id: word_columns(each) for each in words})
    _store_first(write, first, stored, announce=True)

    again = [
        voice
        for voice in current
        if not voice.vector and voice.answered in (None, stored[voice.suggestion_id]["answered"])
    ]
    changes = {}
    changed: Counter[str] = Counter()
    due: Counter[str] = Counter()
    for voice in again:
        old = stored[voice.suggestion_id]
        new = _score_columns(voice, old, write.map.open)
        # A decided one keeps what its moderator was offered.
        kept = {} if old["status"] == "pending" else {name: old[name] for name in new}
        changes[voice.suggestion_id] = new | kept | {"scored": scores.taught}
        has_turned = (old["pro"] >= 0.5) != (voice.pro >= 0.5) and old["says"] is not None
        if old["point_id"] and (old["scored"] != UNSCORED or old["likely"] != new["likely"] or has_turned):
            due[old["point_id"]] += 1
        elif old["point_id"] and abs(old["pro"] - voice.pro) >= _NOTABLE_CHANGE:
            changed[old["point_id"]] += 1
    update_voices(write.connection, write.map.id, changes)
    note_changes(write, changed)
    note_changes(write, due, due=True)
    # Or a point would stay outdated though none of its voices is.
    touched = points.c.id.in_({stored[voice.suggestion_id]["point_id"] for voice in again} - {None})
    outdated = update(points).where(
        points.c.map_id == write.map.id, touched, points.c.scored + 0 < scores.taught
    )
    write.connection.execute(outdated.values(due=True))
    _follow_sides(
        write, [voice for voice in again if stored[voice.suggestion_id]["status"] == "pending"], True
    )


def _replace_vectors(write: MapWrite, embedded: Sequence[ScoredVoice], stored: dict[str, RowMapping]) -> None:
    """Only what was worked out from a vector that has changed is worked out again."""
    vectors = {each.suggestion_id: {"vector": each.vector, "encoder": each.encoder} for each in embedded}
    update_voices(write.connection, write.map.id, vectors)
    changed = [stored[key] for key, new in vectors.items() if new["vector"] != stored[key]["vector"]]
    score_again(write, _own.suggestion_id, [row["suggestion_id"] for row in changed])
    note_changes(write, Counter(row["point_id"] for row in changed if row["point_id"]), due=True)
    if any(row["lesson_version"] or row["declined"] for row in changed):
        write.teach()


def _store_first(
    write: MapWrite, read: Sequence[ScoredVoice], stored: dict[str, RowMapping], announce: bool
) -> None:
    if not read:
        return
    rows = [stored[voice.suggestion_id] for voice in read]
    changes = {
        voice.suggestion_id: _score_columns(voice, stored[voice.suggestion_id], write.map.open)
        | {"vector": voice.vector, "encoder": voice.encoder, "lean": voice.lean}
        | {"scored": UNSCORED, "version": write.version}
        for voice in read
    }
    update_voices(write.connection, write.map.id, changes)
    if any(row["lesson_version"] for row in rows):
        write.teach()
    score_neighbours_again(write, rows)
    _follow_sides(
        write, [voice for voice, row in zip(read, rows, strict=True) if row["status"] == "pending"], announce
    )


def score_neighbours_again(write: MapWrite, rows: Sequence[RowMapping]) -> None:
    """One more post says little of an author who has many, and must not cost a pass over them all."""
    speakers = _own.speaker.in_({row["speaker"] for row in rows})
    said = count_by(write.connection, _own.speaker, _own.map_id == write.map.id, speakers)
    score_again(write, _own.speaker, [each for each in said if said[each] <= MOST_AUTHOR_VOICES])
    score_again(write, _own.answers, {row["post_id"] for row in rows})


def _follow_sides(write: MapWrite, scored: Sequence[ScoredVoice], announce: bool) -> None:
    """The queue filters by side, and subscribers hear of one that turns."""
    sides = {voice.suggestion_id: side_of(voice.pro)[0] for voice in scored}
    own = suggestions.c
    query = select(own.id, own.post_id, own.stance, own.version).where(own.map_id == write.map.id)
    turned = []
    for row in rows_among(write.connection, query, own.id, sides):
        if row["stance"] != sides[row["id"]]:
            version = row["version"]
            if announce:
                named = {"suggestion_id": row["id"], "post_id": row["post_id"]}
                version = write.record("suggestion_updated", reason="its side was scored again", **named)
            turned.append({"key": row["id"], "stance": sides[row["id"]], "version": version})
    if turned:
        one = update(suggestions).where(own.map_id == write.map.id, own.id == bindparam("key"))
        write.connection.execute(one, turned)


def _score_columns(voice: ScoredVoice, row: RowMapping, is_open: bool) -> dict[str, Any]:
    columns = repeat_columns(voice.repeats)
    is_listed = row["contributed"] or row["spot_check"]
    return columns | {
        "pro": voice.pro,
        "likely": columns["likely"] and not is_listed,
        "node_says": voice.says,
        "matched_node": columns["node_1"] if voice.matched else None,
        "unread_nodes": voice.unread_node_ids,
        "read": (is_open or row["read_lean"] is not None) and not voice.unread_node_ids,
    }


def _suggestions(connection: Connection, map_id: str, ids: Sequence[str]) -> list[StoredSuggestion]:
    return load_suggestions(connection, map_id, suggestions.c.id, ids)


def _outdated_points(connection: Connection, known_map: MapRow) -> list[str]:
    query = select(points.c.id, points.c.size).where(
        points.c.map_id == known_map.id, points.c.scored < known_map.taught
    )
    chosen, room = [], _MOST_SCORED
    for point_id, size in connection.execute(query.order_by(points.c.rank.desc()).limit(_MOST_SCORED)).all():
        if room > 0:
            chosen.append(point_id)
        room -= size
    return chosen


def _neighbours(
    connection: Connection, known_map: MapRow, rows: Sequence[RowMapping]
) -> dict[str, Neighbours]:
    query = select(posts.c.id, posts.c.stance).where(posts.c.map_id == known_map.id)
    found = rows_among(connection, query, posts.c.id, {row["post_id"] for row in rows})
    sides = {each["id"]: each["stance"] for each in found}
    said = (Said(row["post_id"], row["speaker"], row["answers"], sides.get(row["post_id"])) for row in rows)
    return load_neighbours(connection, known_map, said)
