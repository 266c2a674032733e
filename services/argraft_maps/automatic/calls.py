from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Select, func, select

from argraft_core.api.automatic import (
    AutomaticAction,
    AutomaticPage,
    AutomaticRequest,
    AutoStatus,
    AutoStatusRequest,
    PlacedFrom,
    PlaceFromRequest,
    UndoAutomaticRequest,
    UndoneAutomatic,
)
from argraft_core.api.review import Refusal
from argraft_core.errors import BadInput, Conflict
from argraft_core.precision import CONFIDENCE
from argraft_maps.accounts.names import SYSTEM
from argraft_maps.audit.undoing import undo_action
from argraft_maps.automatic import placements as automatic
from argraft_maps.automatic.acting import Acting
from argraft_maps.automatic.proposals import propose
from argraft_maps.automatic.runs import KINDS, counted, load_run, models_in_use, promise_of
from argraft_maps.automatic.trials import count_drawn, load_trials
from argraft_maps.metrics import DECISIONS
from argraft_maps.points.queue import count_points, queue_rows
from argraft_maps.readings.progress import load_progress
from argraft_maps.schema import events, suggestions, trials
from argraft_maps.store.calls import StoreCalls
from argraft_maps.store.maps import reading_map, writing_map
from argraft_maps.store.statements import page_size
from argraft_maps.suggestions.rows import from_row, queue_entries
from argraft_maps.tree.nodes import load_lineages
from argraft_maps.tree.rules import placed

_UNDONE_IN_A_CALL = 200


class AutomaticCalls(StoreCalls):
    def get_auto_status(self, request: AutoStatusRequest, /) -> AutoStatus:
        if request.target is not None and not 0 < request.target < 1:
            raise BadInput("the target precision must be between 0 and 1")
        settings, promises, waits = self._settings, {}, False
        with reading_map(self._database, request.map_id) as (connection, known):
            target = request.target or known.target_precision
            models = models_in_use(connection, known.id, request.models)
            for kind in KINDS:
                # As the next turn of steering will find it.
                stored = load_trials(connection, known.id, trials.c.kind == kind)
                run, is_new = load_run(connection, known, kind).steered(counted(stored), target, models)
                promises[kind] = promise_of(run, [] if is_new else stored)
                waits |= bool(run.threshold) and count_drawn(stored) >= settings.auto_open_checks
            checks = sum(n for own, n in count_points(connection, known.id).items() if own.spot_check)
            recent = automatic.placed_last_hour(connection, known.id, datetime.now(UTC))
            reading = load_progress(connection, known.id)
        held_up = ""
        if known.mode == "auto" and any(each.threshold for each in promises.values()):
            if recent >= settings.auto_hourly_limit:
                held_up = f"It has reached its limit of {settings.auto_hourly_limit:,} placements an hour."
            elif waits:
                held_up = f"It waits until some of the {checks:,} spot checks are decided."
        if known.mode == "auto" and not held_up and reading.state == "stopped":
            held_up = f"It waits for the second reading: {reading.reason.removesuffix('.')}."
        return AutoStatus(
            active=known.mode == "auto",
            target=target,
            confidence=CONFIDENCE,
            accept=promises["accept"],
            merge=promises["merge"],
            models=models,
            checks_waiting=checks,
            placed_last_hour=recent,
            hourly_limit=settings.auto_hourly_limit,
            sample_share=settings.auto_sample_share,
            held_up=held_up,
        )

    def list_automatic(self, request: AutomaticRequest, /) -> AutomaticPage:
        limit = page_size(request.limit)
        with reading_map(self._database, request.map_id) as (connection, known):
            rows = connection.execute(_standing(known.id, request.before_action_id).limit(limit + 1)).all()
            first = select(suggestions).where(suggestions.c.map_id == known.id)
            first = first.where(suggestions.c.auto_at.in_({row.auto_at for row in rows[:limit]}))
            stored = {row["auto_version"]: from_row(row) for row in connection.execute(first).mappings()}
            entries = queue_entries(connection, known, [stored[row.version] for row in rows[:limit]])
            tree = load_lineages(connection, known, {entry.node_id for entry in entries if entry.node_id})
        return AutomaticPage(
            actions=[
                AutomaticAction(
                    action_id=row.action_id,
                    kind="accept" if entry.suggestion.status == "accepted" else "merge",
                    entry=entry,
                    voices=row.voices,
                    node=placed(tree, entry.node_id or known.root_id),
                )
                for row, entry in zip(rows, entries, strict=False)
            ],
            next_before_action_id=rows[limit - 1].action_id if len(rows) > limit else 0,
        )

    def undo_automatic(self, request: UndoAutomaticRequest, /) -> UndoneAutomatic:
        query = _standing(request.map_id, request.before_action_id).where(
            suggestions.c.auto_at >= request.since
        )
        with reading_map(self._database, request.map_id) as (connection, _):
            rows = connection.execute(query.limit(_UNDONE_IN_A_CALL)).all()
        refusals = []
        # Each in a transaction of its own, so that posts and moderators don't wait for them all.
        for row in rows:
            try:
                with writing_map(self._database, request.map_id, request.actor) as write:
                    undo_action(write, row.action_id, request.reason, self._limits)
                DECISIONS.labels("undo").inc()
            except Conflict as error:
                refusals.append(Refusal(id=row.node_id, reason=str(error)))
        return UndoneAutomatic(
            undone=len(rows) - len(refusals),
            refusals=refusals,
            next_before_action_id=rows[-1].action_id if len(rows) == _UNDONE_IN_A_CALL else 0,
        )

    def place_from(self, request: PlaceFromRequest, /) -> PlacedFrom:
        with writing_map(self._database, request.map_id, SYSTEM) as write:
            acting = Acting(write, request.model, self._limits)
            thresholds = {"accept": request.accept, "merge": request.merge}
            if any(acting.place(kind, at) for kind in KINDS if (at := thresholds[kind]) is not None):
                return PlacedFrom(more=True)
            counts = count_points(write.connection, write.map.id)
            rows = queue_rows(write.connection, write.map.id, 0, sum(counts.values()), counts)
            offers = propose(write.connection, write.map, rows)
        return PlacedFrom(
            scores={key: offer.score for key, offer in offers.items() if not isinstance(offer, str)},
            reasons={key: offer for key, offer in offers.items() if isinstance(offer, str)},
        )


def _standing(map_id: str, before_action_id: int) -> Select[*tuple[Any, ...]]:
    """One row for each action, the newest first, with the version of its first voice's decision."""
    own = suggestions.c
    firsts = (func.min(each).label(each.name) for each in (events.c.version, own.node_id, own.auto_at))
    query = select(events.c.action_id, func.count().label("voices"), *firsts)
    query = query.select_from(suggestions.join(events, automatic.ITS_DECISION))
    query = query.where(own.map_id == map_id, automatic.STANDS_AUTOMATIC)
    if before_action_id:
        query = query.where(events.c.action_id < before_action_id)
    return query.group_by(events.c.action_id).order_by(events.c.action_id.desc())
