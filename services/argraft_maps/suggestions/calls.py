import math
from typing import get_args

from sqlalchemy import ColumnElement, Connection, literal, select, tuple_

from argraft_core.api.review import (
    AddSuggestionRequest,
    ContributionsRequest,
    Decided,
    DecideRequest,
    Item,
    ItemRequest,
    OwnArguments,
    QueuePage,
    QueueRequest,
    Refusal,
)
from argraft_core.errors import BadInput, Conflict, NotFound, PastLimit, missing
from argraft_core.limits import past_limit
from argraft_core.suggestions import Lane
from argraft_maps.automatic.freezing import freeze_before_deciding
from argraft_maps.intake.posts import get_post
from argraft_maps.metrics import DECISIONS
from argraft_maps.points.voice_rows import waiting_in
from argraft_maps.schema import suggestions, voices
from argraft_maps.store.calls import StoreCalls
from argraft_maps.store.maps import get_map, reading_map, writing_map
from argraft_maps.store.resending import decided_before, earlier_events
from argraft_maps.store.statements import count_by, has_words, is_named, page_size
from argraft_maps.suggestions.adding import add_by_hand
from argraft_maps.suggestions.contributions import own_arguments
from argraft_maps.suggestions.deciding import Deciding
from argraft_maps.suggestions.lanes import LANE
from argraft_maps.suggestions.rows import load_suggestions, queue_entries, select_suggestions
from argraft_maps.suggestions.rules import named_nodes
from argraft_maps.suggestions.stored import author_key
from argraft_maps.tree.nodes import load_lineages
from argraft_maps.tree.rules import placed, successor

_MOST_IDS = 1_000


class ReviewCalls(StoreCalls):
    def list_queue(self, request: QueueRequest, /) -> QueuePage:
        filters, limit = _filters(request), page_size(request.limit)
        query = select(suggestions).where(*filters, *_past(request.cursor))
        if request.lane:
            query = query.where(LANE.in_([request.lane]))
        query = query.order_by(suggestions.c.priority.desc(), suggestions.c.id.desc()).limit(limit + 1)
        with reading_map(self._database, request.map_id) as (connection, known):
            found = select_suggestions(connection, query)
            page = found[:limit]
            counts = count_by(connection, LANE, *filters)
            return QueuePage(
                entries=queue_entries(connection, known, page),
                next_cursor=f"{page[-1].priority!r}_{page[-1].id}" if len(found) > limit else "",
                lane_counts={lane: counts.get(lane, 0) for lane in get_args(Lane)},
                revision=known.version,
            )

    def get_item(self, request: ItemRequest, /) -> Item:
        with self._database.reading() as connection:
            return _item(connection, request.map_id, request.suggestion_id)

    def decide(self, request: DecideRequest, /) -> Decided:
        if not request.decisions:
            raise BadInput("there is no decision to apply")
        if len(request.decisions) > (most := self._settings.max_request_decisions):
            raise past_limit(f"one action takes {most:,} decisions at most", "max_request_decisions")
        applied, refused, named = [], [], [each.suggestion_id for each in request.decisions]
        with writing_map(self._database, request.map_id, request.actor) as write:
            if earlier := earlier_events(write, request.request_id):
                return decided_before(named, earlier)
            freeze_before_deciding(write, named)
            deciding = Deciding(write, named, request.decisions, self._limits)
            for decision in request.decisions:
                try:
                    deciding.apply(decision)
                    applied.append(decision.kind)
                except (BadInput, Conflict, NotFound) as error:
                    refused.append((decision.suggestion_id, error))
            if not applied:
                raise refused[0][1]
            deciding.save()
        for kind in applied:
            DECISIONS.labels(kind).inc()
        return Decided(
            action=write.action,
            node_ids={each.id: each.node_id for each in deciding.decided if each.node_id},
            refusals=[Refusal(id=suggestion_id, reason=str(error)) for suggestion_id, error in refused],
        )

    def add_suggestion(self, request: AddSuggestionRequest, /) -> Item:
        with writing_map(self._database, request.map_id, request.actor) as write:
            suggestion_id = add_by_hand(write, request, self._limits)
        return self.get_item(ItemRequest(map_id=request.map_id, suggestion_id=suggestion_id))

    def list_contributions(self, request: ContributionsRequest, /) -> OwnArguments:
        with self._database.reading() as connection:
            return own_arguments(connection, request)


def _filters(request: QueueRequest) -> list[ColumnElement[bool]]:
    wanted = {"post_id": request.post_id, "stance": request.stance}
    if len(request.ids) > _MOST_IDS:
        raise PastLimit(f"a page takes {_MOST_IDS:,} ids at most")
    return [
        suggestions.c.map_id == request.map_id,
        suggestions.c.status == request.status,
        *(suggestions.c[name] == value for name, value in wanted.items() if value),
        *([is_named(suggestions.c.author, author)] if (author := author_key(request.author)) else []),
        *([suggestions.c.id.in_(request.ids)] if request.ids else []),
        *has_words(suggestions.c.passage, request.words),
    ]


def _past(cursor: str) -> list[ColumnElement[bool]]:
    if not cursor:
        return []
    number, _, suggestion_id = cursor.partition("_")
    try:
        priority = float(number)
    except ValueError:
        priority = math.nan
    if math.isnan(priority):
        raise BadInput("the cursor is not one that a page gave")
    return [
        tuple_(suggestions.c.priority, suggestions.c.id) < tuple_(literal(priority), literal(suggestion_id))
    ]


def _item(connection: Connection, map_id: str, suggestion_id: str) -> Item:
    known = get_map(connection, map_id)
    stored = load_suggestions(connection, map_id, suggestions.c.id, [suggestion_id])
    if not stored:
        raise NotFound(missing("suggestion", suggestion_id, map_id))
    tree = load_lineages(connection, known, named_nodes(stored))
    (entry,) = queue_entries(connection, known, stored, tree)
    suggestion = entry.suggestion
    its_voice = select(*voices.c["point_id", "likely", "node_1"]).where(
        voices.c.suggestion_id == suggestion_id
    )
    voice = connection.execute(its_voice.where(*waiting_in(map_id))).first()
    return Item(
        point_id=voice.point_id if voice and not voice.likely else None,
        likely_node_id=successor(tree, voice.node_1) if voice and voice.likely else None,
        entry=entry,
        post=get_post(connection, map_id, suggestion.post_id).post,
        parents=[placed(tree, candidate.node_id) for candidate in suggestion.candidates],
        duplicate=placed(tree, suggestion.duplicate_of) if suggestion.duplicate_of else None,
        revision=known.version,
    )
