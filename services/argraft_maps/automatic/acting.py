"""Finds automatic mode's next proposals, and carries them out. Each step's work is bounded."""

import logging
from collections.abc import Callable

from sqlalchemy import RowMapping, select, update

from argraft_core.api.automatic import ProposalKind
from argraft_core.api.points import PointDecision
from argraft_core.errors import BadInput, Conflict, NotFound
from argraft_core.limits import Limits
from argraft_maps.accounts.names import AUTO, SYSTEM
from argraft_maps.automatic.proposals import Proposal, is_sure_repeat, propose
from argraft_maps.metrics import AUTOMATIC
from argraft_maps.points.deciding import decide_points
from argraft_maps.points.placing import tree_version
from argraft_maps.points.voice_rows import ITS_VOICE, waiting_in
from argraft_maps.points.voices import load_voices, score_again
from argraft_maps.schema import UNSCORED, points, suggestions, voices
from argraft_maps.store.maps import MapWrite, get_map
from argraft_maps.suggestions.rows import load_suggestions, save_suggestions

log = logging.getLogger(__name__)

_POINTS_A_STEP = 40
_VOICES_A_STEP = 10


class Acting:
    def __init__(self, write: MapWrite, model: str | None, limits: Limits) -> None:
        self._write, self._actor, self._limits = write, AUTO + (model or SYSTEM), limits
        self._rows: dict[str, RowMapping] = {}
        self.passed_some = False

    def next_proposals(self, kind: ProposalKind, threshold: float, most: int) -> list[Proposal]:
        """In an order that doesn't go by score, or the first checks would flatter the rest."""
        if kind == "accept":
            return self._of_points(threshold)[:most]
        return self._of_matched_voices(threshold, min(most, _VOICES_A_STEP))

    def place(
        self,
        kind: ProposalKind,
        threshold: float,
        most: int = _VOICES_A_STEP,
        is_drawn: Callable[[Proposal], bool] = lambda proposal: False,
    ) -> bool:
        """Whether any was due. A new node outdates every placement, so there is one in a step."""
        proposals = self.next_proposals(kind, threshold, 1 if kind == "accept" else most)
        fresh = [each for each in proposals if self._is_fresh(each)]
        for proposal in [each for each in fresh if not is_drawn(each)]:
            self._carry_out(proposal)
        return bool(proposals) or (kind == "accept" and self.passed_some)

    def _of_points(self, threshold: float) -> list[Proposal]:
        """From the top. A point that it leaves is looked at again once it, or the threshold, has changed."""
        connection, own = self._write.connection, points.c
        query = select(points).where(own.map_id == self._write.map.id, own.steered.is_(None))
        query = query.where(own.kind.is_not(None), ~own.spot_check).order_by(own.rank.desc(), own.id.desc())
        rows = connection.execute(query.limit(_POINTS_A_STEP)).mappings().all()
        offers = propose(connection, self._write.map, rows)
        found, left = [], []
        for row in rows:
            offer = offers[row["id"]]
            if isinstance(offer, Proposal) and offer.kind == "accept" and offer.score >= threshold:
                found.append(offer)
                self._rows[offer.suggestion_ids[0]] = row
            else:
                left.append(row["id"])
        self._set_steered(left, "left")
        self.passed_some = bool(left)
        return found

    def _of_matched_voices(self, threshold: float, most: int) -> list[Proposal]:
        own, theirs = voices.c, suggestions.c
        query = select(own.suggestion_id, own.node_1, own.score_1).join_from(voices, suggestions, ITS_VOICE)
        query = query.where(*waiting_in(self._write.map.id), own.likely == True, own.score_1 >= threshold)  # noqa: E712
        query = query.where(
            is_sure_repeat(), ~theirs.held, theirs.argument[("flags", 0)].as_string().is_(None)
        )
        rows = self._write.connection.execute(query.order_by(own.suggestion_id).limit(most))
        return [Proposal("merge", node_id, None, score, [key]) for key, node_id, score in rows]

    def _is_fresh(self, proposal: Proposal) -> bool:
        """It acts only on what was scored and placed in the map as it is. The upkeep does the rest."""
        write, first = self._write, proposal.suggestion_ids[0]
        taken = load_voices(write, proposal.suggestion_ids)
        stale = [key for key, row in taken.items() if row["scored"] < write.map.taught]
        score_again(write, voices.c.suggestion_id, [key for key in stale if taken[key]["scored"] != UNSCORED])
        if row := self._rows.get(first):
            (worded,) = load_suggestions(write.connection, write.map.id, suggestions.c.id, [first])
            if (row["placed_version"] or worded.map_version) < tree_version(write.connection, write.map.id):
                self._set_steered([row["id"]], "unplaced")
                return False
        return not stale and not (row and row["due"])

    def _carry_out(self, proposal: Proposal) -> None:
        connection, map_id = self._write.connection, self._write.map.id
        self._write.finish()
        write = MapWrite(connection, get_map(connection, map_id), self._actor)
        decision = PointDecision(
            kind=proposal.kind,
            suggestion_ids=proposal.suggestion_ids,
            parent_id=proposal.node_id,
            into_id=proposal.node_id,
            relation=proposal.relation,
            reason=f"score {proposal.score:.2f}",
        )
        try:
            decided = decide_points(write, [decision], self._limits)
        except (BadInput, Conflict, NotFound) as error:
            log.warning("a point in map %r is left to a moderator: %s", map_id, error)
            refused = load_suggestions(connection, map_id, suggestions.c.id, proposal.suggestion_ids)
            save_suggestions(self._write, [each.but(held=True) for each in refused])
            return
        save_suggestions(
            write, [each.but(auto_version=each.decision_version, auto_at=write.now) for each in decided]
        )
        write.finish()
        AUTOMATIC.labels(proposal.kind).inc()

    def _set_steered(self, point_ids: list[str], state: str) -> None:
        chosen = update(points).where(points.c.map_id == self._write.map.id, points.c.id.in_(point_ids))
        self._write.connection.execute(chosen.values(steered=state))
