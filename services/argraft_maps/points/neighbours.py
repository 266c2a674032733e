"""What other posts say of a post's side. Nothing about an author is stored: it is read from their voices."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from argraft_core.api.placer import Neighbours
from argraft_core.arguments import Side
from argraft_maps.schema import voices
from argraft_maps.store.maps import MapRow
from argraft_maps.store.statements import rows_among
from argraft_points.sides import MOST_AUTHOR_VOICES, neighbours_of

_own = voices.c
_LEAN = func.coalesce(_own.read_lean, _own.lean).label("lean")
# Twice as many, since a post's own voices don't count.
_LATEST_OF_A_SPEAKER = (
    select(_own.post_id, _LEAN)
    .where(_own.map_id == bindparam("map_id"), _own.speaker == bindparam("speaker"), _own.lean.is_not(None))
    .order_by(_own.version.desc())
    .limit(2 * MOST_AUTHOR_VOICES)
)


class Said(NamedTuple):
    post_id: str
    speaker: str
    answers: str | None
    declared: Side | None


def load_neighbours(
    connection: Connection, known_map: MapRow, posts: Iterable[Said]
) -> dict[str, Neighbours]:
    """By post id."""
    wanted = set(posts)
    if not known_map.author_sides:
        return {each.post_id: Neighbours() for each in wanted}
    latest = {
        speaker: connection.execute(_LATEST_OF_A_SPEAKER, {"map_id": known_map.id, "speaker": speaker}).all()
        for speaker in {each.speaker for each in wanted}
        if not speaker.startswith("post ")
    }
    query = select(_own.post_id, _own.speaker, _LEAN).where(
        _own.map_id == known_map.id, _own.lean.is_not(None)
    )
    answered = defaultdict(list)
    for row in rows_among(connection, query, _own.post_id, {each.answers for each in wanted if each.answers}):
        answered[row["post_id"]].append(row)
    return {
        post_id: neighbours_of(
            post_id,
            latest.get(speaker, ()),
            (row["lean"] for row in answered[answers] if row["speaker"] != speaker),
            # One of a survey's questions may ask supporters for the drawbacks.
            None if known_map.survey else declared,
        )
        for post_id, speaker, answers, declared in wanted
    }
