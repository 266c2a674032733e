"""What automatic mode would do with a point: just what the queue offers a moderator first."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, RowMapping, select

from argraft_core.api.automatic import ProposalKind
from argraft_core.arguments import Side
from argraft_core.points import Point
from argraft_core.precision import THRESHOLDS
from argraft_maps.points.listing import as_points
from argraft_maps.readings.readers import reader_of
from argraft_maps.schema import suggestions, voices
from argraft_maps.store.maps import MapRow
from argraft_maps.store.statements import rows_among
from argraft_maps.suggestions.rows import load_suggestions
from argraft_points.sides import LIKELY
from argraft_points.summary import is_withheld
from argraft_points.tuning import TUNING

SCREENFUL = 5
"""The voices that the console shows of a point at first."""


class Proposal(NamedTuple):
    kind: ProposalKind
    node_id: str
    """The parent, or the node that the voices restate."""
    relation: Side | None
    score: float
    """The models' own chance that a moderator would do the same. Only decisions show what it is worth."""
    suggestion_ids: list[str]
    """The voices that it takes. A new node has the first one's words."""


def is_sure_repeat() -> ColumnElement[bool]:
    """The voice is matched to its likeliest node, and nothing that could change that is left to read."""
    return voices.c.matched_node.is_not(None) & voices.c.read & (voices.c.score_1 >= TUNING.sure_repeat)


def propose(connection: Connection, known: MapRow, rows: Sequence[RowMapping]) -> dict[str, Proposal | str]:
    """By point: its proposal, or why it waits for a person."""
    found, _ = as_points(connection, known, rows, SCREENFUL)
    ids = [voice.suggestion_id for point in found for voice in point.voices]
    stored = {each.id: each for each in load_suggestions(connection, known.id, suggestions.c.id, ids)}
    query = select(*voices.c["suggestion_id", "merit", "node_1", "score_1"], is_sure_repeat().label("sure"))
    query = query.where(voices.c.map_id == known.id)
    own = {row["suggestion_id"]: row for row in rows_among(connection, query, voices.c.suggestion_id, ids)}
    query = select(voices.c.point_id).where(voices.c.map_id == known.id, voices.c.status == "rejected")
    point_ids = (point.id for point in found)
    rejected = {
        row["point_id"] for row in rows_among(connection, query.distinct(), voices.c.point_id, point_ids)
    }
    placements = {row["id"]: row["placement"] for row in rows}
    has_reader = bool(reader_of(connection, known.id))

    def of_point(point: Point) -> Proposal | str:
        shown = [stored[voice.suggestion_id] for voice in point.voices]
        worded, best, placement = shown[0], point.candidates[0], placements[point.id]
        if worded.argument.flags:
            return f"flagged: {', '.join(worded.argument.flags)}"
        if point.id in rejected or any(each.held or each.by_hand for each in shown):
            return "a person added, rejected or took back one of its voices"
        ticked = [
            each for each in point.voices if each.matched and not stored[each.suggestion_id].argument.flags
        ]
        if not ticked or ticked[0] is not point.voices[0]:
            return "its voices are being read again"
        taken = [each.suggestion_id for each in ticked]
        if point.repeats and point.repeats[0].score >= LIKELY:
            node_id = point.repeats[0].node_id
            sure = [key for key in taken if own[key]["sure"] and own[key]["node_1"] == node_id]
            if not sure:
                return "it may repeat a node"
            return Proposal("merge", node_id, None, min(own[key]["score_1"] for key in sure), sure)
        if has_reader and not point.read:
            return "it waits for its second reading"
        if is_withheld(own[worded.id]["merit"]):
            return "its wording may hold a personal detail"
        if placement["duplicate_of"] if placement else worded.duplicate_of:
            return "it may repeat a node"
        score = worded.argument.score * best.score * best.relation_score
        score *= min(1.0 if each.says is None else each.says for each in ticked)
        # Only a lone passage's own fit says whether it is worth keeping.
        if point.fit != "good" or (point.voice_count == 1 and worded.fit != "good") or score < THRESHOLDS[0]:
            return "it fits nowhere" if point.fit == "nowhere" else "its place is unsure"
        return Proposal("accept", best.node_id, best.relation, score, taken)

    return {row["id"]: "its voices have left" for row in rows} | {
        point.id: of_point(point) for point in found
    }
