"""Reads one point: chooses its wording, and then holds its voices against that."""

from collections.abc import Sequence

from sqlalchemy import RowMapping, select

from argraft_maps.points.matched import Choice, is_outgrown, read_voices
from argraft_maps.points.summing import sum_up
from argraft_maps.points.voice_rows import listed_in, update_voices
from argraft_maps.readings.asking import Asking, Statement
from argraft_maps.readings.neighbouring import Neighbourhood
from argraft_maps.readings.stored import load_answers
from argraft_maps.schema import points, suggestions, voices
from argraft_maps.store.maps import MapWrite
from argraft_maps.suggestions.rows import load_suggestions
from argraft_points.matching import most_said, wanted_of
from argraft_points.summary import WITHHELD, WORDINGS
from argraft_points.tuning import TUNING
from argraft_points.wording import wording_of

_FEWEST_TO_CHOOSE_AMONG = 3

_own = voices.c


def ask_of_point(asking: Asking, point_id: str, whole: bool = False) -> bool:
    """With `whole`, its far voices too. True if it changed a point."""
    write, changed = asking.write, False
    point, listed = _load(write, point_id)
    if point and (point["statement"] is None or is_outgrown(len(listed), point["chosen_among"])):
        if not (changed := _choose_wording(asking, point, listed)):
            return False
        point, listed = _load(write, point_id)
    if point is None or point["statement"] is None:
        return changed
    answers = load_answers(write.connection, write.map.id, (row["suggestion_id"] for row in listed))
    read = read_voices(listed, point["wordings"][0], point["statement"], answers, write.map.open)
    wanted = wanted_of(read, [row["nearness"] for row in listed], point["read_to"])
    far = [position for position, voice in enumerate(read) if whole and voice.says is None]
    (wording,) = wordings_of(write, point["wordings"][:1])
    unanswered = asking.ask(
        [
            *((listed[position]["suggestion_id"], wording) for position in wanted.says or far),
            *((listed[position]["suggestion_id"], asking.side) for position in wanted.sides),
        ]
    )
    if not unanswered:
        sum_up(write, [point_id])
    return changed or not unanswered


def wordings_of(write: MapWrite, suggestion_ids: Sequence[str]) -> list[Statement]:
    stored = load_suggestions(write.connection, write.map.id, suggestions.c.id, suggestion_ids)
    texts = {each.id: wording_of(each.argument).text for each in stored}
    return [Statement("wording", key, texts[key]) for key in suggestion_ids]


def _load(write: MapWrite, point_id: str) -> tuple[RowMapping | None, Sequence[RowMapping]]:
    """With its voices, the nearest first. None if it has changed in a way that is not summed up yet."""
    query = select(points).where(points.c.map_id == write.map.id, points.c.id == point_id)
    point = write.connection.execute(query).mappings().first()
    names = "suggestion_id speaker text_key merit pro read_lean nearness vector point_id left_points pinned"
    query = select(*_own[*names.split()]).where(*listed_in(write.map.id), _own.point_id == point_id)
    rows = write.connection.execute(query).mappings()
    listed = sorted(rows, key=lambda row: (-row["nearness"], row["suggestion_id"]))
    is_whole = (
        point and point["wordings"] and point["wordings"][0] in (row["suggestion_id"] for row in listed)
    )
    return point if is_whole else None, listed


def _choose_wording(asking: Asking, point: RowMapping, listed: Sequence[RowMapping]) -> bool:
    """The candidate that most others say. False until they have been read."""
    write = asking.write
    candidates = _candidates(point, listed)
    wordings = wordings_of(write, [row["suggestion_id"] for row in candidates])
    best = 0
    if len(candidates) > 1:
        probes = listed[: TUNING.probes]
        others = [
            [each["suggestion_id"] for each in probes if each["speaker"] != row["speaker"]]
            for row in candidates
        ]
        if asking.ask((key, wording) for wording, own in zip(wordings, others, strict=True) for key in own):
            return False
        answers = load_answers(write.connection, write.map.id, (row["suggestion_id"] for row in probes))
        says = {(row["suggestion_id"], row["statement"]): row["says"] for row in answers}
        best = most_said(
            [[says[key, each.key] for key in own] for each, own in zip(wordings, others, strict=True)]
        )
    return _settle_on(asking, point["id"], listed, candidates[best], wordings[best])


def _settle_on(
    asking: Asking, point_id: str, listed: Sequence[RowMapping], worded: RowMapping, wording: Statement
) -> bool:
    """It joins a near point whose wording this one says. Or else it takes the near voices of others."""
    write, around = asking.write, Neighbourhood(asking.write, point_id, worded)
    twins = around.twins()
    theirs = wordings_of(write, [row["wordings"][0] for row in twins])
    if asking.ask((wording.source, each) for each in theirs):
        return False
    answers = load_answers(write.connection, write.map.id, [wording.source])
    said = {row["statement"] for row in answers if row["says"] >= max(TUNING.matched, row["denies"])}
    twin = next((row["id"] for row, each in zip(twins, theirs, strict=True) if each.key in said), None)
    if twin:
        moving = [row for row in listed if not row["pinned"] and twin not in row["left_points"]]
        chosen = {}
    else:
        moving = list(around.near_voices())
        chosen = {point_id: Choice(wording.source, wording.key, len(listed) + len(moving))}
    moves = {row["suggestion_id"]: {"point_id": twin or point_id} for row in moving}
    update_voices(write.connection, write.map.id, moves)
    sum_up(write, {point_id, twin or point_id, *(row["point_id"] for row in moving)}, chosen=chosen)
    return True


def _candidates(point: RowMapping, listed: Sequence[RowMapping]) -> list[RowMapping]:
    by_id = {row["suggestion_id"]: row for row in listed}
    offered = [by_id[key] for key in point["wordings"] if key in by_id]
    if len({row["speaker"] for row in listed}) < _FEWEST_TO_CHOOSE_AMONG:
        return offered[:1]
    least = max(min(TUNING.least_merit, max(row["merit"] for row in offered)), -WITHHELD / 2)
    distinct: dict[str, RowMapping] = {}
    for row in (*offered, *listed[: 2 * TUNING.probes]):
        if row["merit"] >= least:
            distinct.setdefault(row["text_key"], row)
    return list(distinct.values())[:WORDINGS] or offered[:1]
