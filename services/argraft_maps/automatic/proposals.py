"""What automatic mode would do with a point: just what the queue offers a moderator first."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, RowMapping, select

from argraft_core.api.automatic import ProposalKind
from argraft_core.arguments import Side
from argraft_core.points import Point
from argraft_core.precision import THRESHOLDS
from argraft_maps.points.listing import as_points
from argraft_maps.schema import suggestions, voices
from argraft_maps.store.maps import MapRow
from argraft_maps.store.statements import rows_among
from argraft_maps.suggestions.rows import load_suggestions
from argraft_maps.suggestions.stored import StoredSuggestion
from argraft_points.sides import LIKELY
from argraft_points.summary import is_withheld
from argraft_points.vectors import Vectors, unpack

SCREENFUL = 7
_CLOSE_TO_THE_WORDING = 0.7


class Proposal(NamedTuple):
    kind: ProposalKind
    node_id: str
    """The parent, or the node that the voices restate."""
    relation: Side | None
    score: float
    """The models' own chance that a moderator would do the same. Only decisions show what it is worth."""
    suggestion_ids: list[str]
    """The voices that it takes. A new node has the first one's words."""


def taken_voices(shown: Sequence[StoredSuggestion], vectors: Vectors) -> list[str]:
    """Of the voices that a moderator is shown ticked, the wording's first. The others stay in the queue."""
    closeness = vectors @ vectors[0]
    return [
        each.id
        for each, close in zip(shown, closeness, strict=True)
        if close >= _CLOSE_TO_THE_WORDING and not each.argument.flags
    ]


def propose(connection: Connection, known: MapRow, rows: Sequence[RowMapping]) -> dict[str, Proposal | str]:
    """By point: its proposal, or why it waits for a person."""
    found, _ = as_points(connection, known, rows, SCREENFUL)
    ids = [voice.suggestion_id for point in found for voice in point.voices]
    stored = {each.id: each for each in load_suggestions(connection, known.id, suggestions.c.id, ids)}
    query = select(*voices.c["suggestion_id", "vector", "merit"]).where(voices.c.map_id == known.id)
    own = {row["suggestion_id"]: row for row in rows_among(connection, query, voices.c.suggestion_id, ids)}
    query = select(voices.c.point_id).where(voices.c.map_id == known.id, voices.c.status == "rejected")
    point_ids = (point.id for point in found)
    rejected = {
        row["point_id"] for row in rows_among(connection, query.distinct(), voices.c.point_id, point_ids)
    }
    placements = {row["id"]: row["placement"] for row in rows}

    def of_point(point: Point) -> Proposal | str:
        shown = [stored[voice.suggestion_id] for voice in point.voices]
        worded, best, placement = shown[0], point.candidates[0], placements[point.id]
        if worded.argument.flags:
            return f"flagged: {', '.join(worded.argument.flags)}"
        if point.id in rejected or any(each.held or each.by_hand for each in shown):
            return "a person added, rejected or took back one of its voices"
        taken = taken_voices(shown, unpack([own[each.id]["vector"] for each in shown]))
        if point.repeats and point.repeats[0].score >= LIKELY:
            return Proposal("merge", point.repeats[0].node_id, None, point.repeats[0].score, taken)
        if is_withheld(own[worded.id]["merit"]):
            return "its wording may hold a personal detail"
        if placement["duplicate_of"] if placement else worded.duplicate_of:
            return "it may repeat a node"
        score = worded.argument.score * best.score * best.relation_score
        # Only a lone passage's own fit says whether it is worth keeping.
        if point.fit != "good" or (point.voice_count == 1 and worded.fit != "good") or score < THRESHOLDS[0]:
            return "it fits nowhere" if point.fit == "nowhere" else "its place is unsure"
        return Proposal("accept", best.node_id, best.relation, score, taken)

    return {row["id"]: "its voices have left" for row in rows} | {
        point.id: of_point(point) for point in found
    }
