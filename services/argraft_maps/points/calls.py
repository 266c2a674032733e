from sqlalchemy import select

from argraft_core.api.events import Action
from argraft_core.api.maps import MapRequest
from argraft_core.api.points import (
    FirstOfferHistory,
    JoinPointsRequest,
    LikelyVoices,
    LikelyVoicesRequest,
    PointDecisions,
    PointDetails,
    PointPage,
    PointRequest,
    PointsRequest,
    SplitPointRequest,
    VoicesDecision,
)
from argraft_core.api.review import Decided
from argraft_core.errors import BadInput, NotFound, missing
from argraft_core.limits import past_limit
from argraft_core.points import Voice
from argraft_maps.accounts.names import SYSTEM
from argraft_maps.automatic.freezing import freeze_before_deciding, newly_shown, note_shown
from argraft_maps.automatic.proposals import SCREENFUL
from argraft_maps.metrics import DECISIONS, POINT_DECISIONS
from argraft_maps.points import listing, pinning, queue
from argraft_maps.points.deciding import decide_points
from argraft_maps.points.first_offers import load_first_offers
from argraft_maps.points.gathering import count_waiting
from argraft_maps.points.voice_rows import VOICE_COLUMNS, waiting_in
from argraft_maps.readings.progress import load_progress
from argraft_maps.schema import voices
from argraft_maps.store.calls import StoreCalls
from argraft_maps.store.maps import get_map, reading_map, writing_map
from argraft_maps.store.resending import decided_before, earlier_events, write_once
from argraft_maps.store.statements import count, page_size
from argraft_maps.tree.nodes import load_lineages
from argraft_maps.tree.rules import placed, successor
from argraft_maps.wordings.jobs import with_generated

_MOST_VOICES_A_PAGE = 200_000


class PointsCalls(StoreCalls):
    def list_points(self, request: PointsRequest, /) -> PointPage:
        limit, cursor = page_size(request.limit), request.cursor or "0"
        if not cursor.isdecimal() or len(cursor) > 18:
            raise BadInput("the cursor is not one that a page gave")
        if not 0 <= request.voices * limit <= _MOST_VOICES_A_PAGE:
            raise BadInput(f"`voices` times `limit` must be from 0 to {_MOST_VOICES_A_PAGE:,}")
        with self._database.right_of_way.taken(), self._database.reading() as connection:
            known, start = get_map(connection, request.map_id), int(cursor)
            counts = queue.count_points(connection, known.id)
            if filters := queue.filters_of(request):
                rows, total = queue.filtered_rows(connection, known.id, start, limit, filters)
            else:
                rows, total = (
                    queue.queue_rows(connection, known.id, start, limit, counts),
                    sum(counts.values()),
                )
            found, _ = listing.as_points(connection, known, rows, request.voices)
            return PointPage(
                points=with_generated(connection, known.id, found),
                next_cursor=str(start + limit) if start + limit < total else "",
                total=total,
                shared=sum(number for kind, number in counts.items() if kind.authors == "shared"),
                checks=sum(number for kind, number in counts.items() if kind.spot_check),
                contributed=sum(number for kind, number in counts.items() if kind.contributed),
                waiting=count_waiting(connection, known.id),
                reading=load_progress(connection, known.id),
                revision=known.version,
            )

    def get_point(self, request: PointRequest, /) -> PointDetails:
        self._check_count(len(request.first))
        first = [voices.c.suggestion_id.in_(request.first)] if request.first else []
        if (matching := queue.matching_voices(request)) is not None:
            of_point = matching.where(voices.c.point_id == request.point_id).correlate(None)
            first.append(voices.c.suggestion_id.in_(of_point))
        with (
            self._database.right_of_way.taken(),
            reading_map(self._database, request.map_id) as (connection, known),
        ):
            row = listing.get_row(connection, known.id, request.point_id)
            found, tree = listing.as_points(connection, known, [row], page_size(request.voices), first)
            if not found:
                raise NotFound(listing.GONE)
            (point,) = with_generated(connection, known.id, found)
            # A list that only refreshes a row asks for fewer voices.
            offer = newly_shown(connection, known, row, point) if request.voices >= SCREENFUL else None
            details = PointDetails(
                point=point,
                voices=listing.quote_voices(connection, known.id, point.voices),
                parents=[placed(tree, each.node_id) for each in point.candidates],
                repeated=[placed(tree, each.node_id) for each in point.repeats],
                revision=known.version,
            )
        if offer:
            with self._database.right_of_way.taken(), writing_map(self._database, known.id, SYSTEM) as write:
                note_shown(write, point.id, offer)
        return details

    def decide_voices(self, request: VoicesDecision, /) -> Decided:
        return self.decide_points(PointDecisions(**dict(request), decisions=[request]))

    def decide_points(self, request: PointDecisions, /) -> Decided:
        if not request.decisions:
            raise BadInput("there is no decision to apply")
        named = [key for each in request.decisions for key in (*each.suggestion_ids, *each.unticked_ids)]
        self._check_count(len(named))
        with (
            self._database.right_of_way.taken(),
            writing_map(self._database, request.map_id, request.actor) as write,
        ):
            if earlier := earlier_events(write, request.request_id):
                return decided_before((), earlier)
            freeze_before_deciding(write, named, [each.list_seen for each in request.decisions])
            decided = decide_points(write, request.decisions, self._limits)
        for decision in request.decisions:
            POINT_DECISIONS.labels(decision.kind).inc()
        for each in decided:
            DECISIONS.labels({"accepted": "accept", "merged": "merge"}.get(each.status, "reject")).inc()
        return Decided(
            action=write.action, node_ids={each.id: each.node_id for each in decided if each.node_id}
        )

    def split_point(self, request: SplitPointRequest, /) -> Action:
        self._check_count(len(request.suggestion_ids))
        return write_once(self._database, request, lambda write: pinning.split_point(write, request))

    def join_points(self, request: JoinPointsRequest, /) -> Action:
        return write_once(self._database, request, lambda write: pinning.join_points(write, request))

    def list_likely_voices(self, request: LikelyVoicesRequest, /) -> LikelyVoices:
        own = voices.c
        is_matched = own.matched_node.is_not(None)
        query = select(
            *VOICE_COLUMNS,
            own.score_1.label("score"),
            own.node_says.label("says"),
            is_matched.label("matched"),
        )
        query = query.order_by(is_matched.desc(), own.score_1.desc()).limit(page_size(request.limit))
        with reading_map(self._database, request.map_id) as (connection, known):
            node_id = successor(load_lineages(connection, known, [request.node_id]), request.node_id)
            if node_id is None:
                raise NotFound(missing("node", request.node_id, known.id))
            # One that was unticked a moment ago may not be scored again yet.
            is_scored = own.declined_version.is_(None) | (own.scored >= known.taught)
            chosen = (*waiting_in(known.id), own.node_1 == node_id, own.score_1 > 0, is_scored)
            found = [Voice(**row) for row in connection.execute(query.where(*chosen)).mappings()]
            return LikelyVoices(
                node_id=node_id,
                voices=listing.quote_voices(connection, known.id, found),
                total=count(connection, voices, *chosen),
                revision=known.version,
            )

    def list_first_offers(self, request: MapRequest, /) -> FirstOfferHistory:
        with reading_map(self._database, request.map_id) as (connection, known):
            return FirstOfferHistory(stretches=load_first_offers(connection, known))

    def _check_count(self, named: int) -> None:
        if named > (most := self._settings.max_request_decisions):
            raise past_limit(f"one action takes {most:,} voices at most", "max_request_decisions")
