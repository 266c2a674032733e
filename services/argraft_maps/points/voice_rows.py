"""How voices are named in queries."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, case, func, update

from argraft_core.posts import VOTE_FIELDS
from argraft_core.suggestions import Repeat
from argraft_maps.schema import posts, suggestions, voices
from argraft_points.sides import LIKELY

PLACES = (1, 2, 3)
REPEAT_COLUMNS = [voices.c[f"{part}_{place}"] for place in PLACES for part in ("node", "score")]
VOICE_COLUMNS = [
    *voices.c["suggestion_id", "post_id", "start", "end", "language"],
    case((voices.c.pro >= 0.5, "pro"), else_="con").label("stance"),
]
VOTE_COLUMNS = [func.coalesce(posts.c[name], 0).label(name) for name in VOTE_FIELDS]
ITS_POST = (voices.c.map_id == posts.c.map_id) & (voices.c.post_id == posts.c.id)
ITS_VOICE = (voices.c.map_id == suggestions.c.map_id) & (voices.c.suggestion_id == suggestions.c.id)


def waiting_in(map_id: str) -> list[ColumnElement[bool]]:
    return [voices.c.map_id == map_id, voices.c.status == "pending"]


def listed_in(map_id: str) -> list[ColumnElement[bool]]:
    """A likely voice stays in its point, unlisted, so that an undo puts it back there."""
    return [*waiting_in(map_id), voices.c.likely == False]  # noqa: E712 (SQLite indexes no NOT)


def repeats_in(row: Mapping[Any, Any]) -> list[Repeat]:
    return [Repeat(node_id=node_id, score=score) for node_id, score in chances_in(row).items()]


def chances_in(row: Mapping[Any, Any]) -> dict[str, float]:
    return {row[f"node_{place}"]: row[f"score_{place}"] for place in PLACES if row.get(f"node_{place}")}


def repeat_columns(repeats: Sequence[Repeat]) -> dict[str, Any]:
    columns: dict[str, Any] = dict.fromkeys(column.name for column in REPEAT_COLUMNS)
    for place, each in zip(PLACES, repeats, strict=False):
        columns |= {f"node_{place}": each.node_id, f"score_{place}": each.score}
    return {**columns, "likely": bool(repeats) and repeats[0].score >= LIKELY}


def update_voices(connection: Connection, map_id: str, changes: Mapping[str, Mapping[str, Any]]) -> None:
    """By suggestion id. Each must set the same columns."""
    if changes:
        one = update(voices).where(voices.c.map_id == map_id, voices.c.suggestion_id == bindparam("key"))
        connection.execute(one, [{"key": key, **columns} for key, columns in changes.items()])
