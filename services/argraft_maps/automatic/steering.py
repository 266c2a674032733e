"""Automatic mode's turn in one map: it starts and stops, asks for spot checks, and has the rest placed."""

import logging
import random
from collections.abc import Collection, Mapping
from functools import partial

from sqlalchemy import select, update

from argraft_core.api.automatic import ProposalKind
from argraft_core.limits import Limits
from argraft_maps.automatic.acting import Acting
from argraft_maps.automatic.placements import placed_last_hour
from argraft_maps.automatic.proposals import Proposal
from argraft_maps.automatic.runs import (
    KINDS,
    Run,
    counted,
    is_out_of_reach,
    load_run,
    models_in_use,
    save_run,
)
from argraft_maps.automatic.trials import (
    StoredTrial,
    Terms,
    count_drawn,
    delete_trials,
    load_trials,
    save_trial,
)
from argraft_maps.points.gathering import new_point_id
from argraft_maps.points.summing import sum_up
from argraft_maps.points.voice_rows import update_voices, waiting_in
from argraft_maps.points.voices import load_voices
from argraft_maps.schema import points, trials, voices
from argraft_maps.settings import MapsSettings
from argraft_maps.store.maps import MapWrite
from argraft_points.sides import LIKELY

log = logging.getLogger(__name__)

_ASKED_AT_ONCE = 5
_WHAT = {"accept": "new nodes", "merge": "repeats"}
_WHY = {"stopped": "their precision can no longer be promised", "new_model": "the models changed"}
# No author can aim for a lot.
_LOTS = random.SystemRandom()


def steer(write: MapWrite, models: Mapping[str, str], settings: MapsSettings, limits: Limits) -> bool:
    """Whether more is to do. It ends `write`, as each placement is an action of its own."""
    connection, map_id = write.connection, write.map.id
    models = models_in_use(connection, map_id, models)
    # Repeats first: most of a discussion is repeats, and their checks take a moment each.
    runs = {kind: _steer_run(write, kind, models) for kind in reversed(KINDS)}
    awaited = {kind: [each for each in stored if each.is_check] for kind, (_, stored) in runs.items()}
    wanted_ids = {key for own in awaited.values() for each in own for key in each.waiting}
    query = select(voices.c.suggestion_id).where(*waiting_in(map_id), voices.c.spot_check == True)  # noqa: E712
    marked = _mark_checks(write, wanted_ids, set(connection.scalars(query)))
    if write.map.mode != "auto":
        return marked

    acting = Acting(write, models.get("placer"), limits)
    hourly_room = settings.auto_hourly_limit - placed_last_hour(connection, map_id, write.now)
    for kind, (run, stored) in runs.items():
        if run.threshold:
            room = min(hourly_room, settings.auto_open_checks - count_drawn(stored))
            draw = partial(_draw, write, run.threshold, settings.auto_sample_share)
            if room > 0 and acting.place(kind, run.threshold, room, draw):
                return True
        # One thing is earned at a time, so that each check brings its count down.
        elif kind == "merge" or runs["merge"][0].threshold or not awaited["merge"]:
            wanted = _ASKED_AT_ONCE - len(awaited[kind])
            asked = acting.next_proposals(kind, 0, wanted) if wanted > 0 else []
            if asked and not is_out_of_reach(counted(stored), run.target):
                for proposal in asked:
                    _ask(write, proposal, Terms(drawn_from=0))
                return True
    return marked or acting.passed_some


def _steer_run(
    write: MapWrite, kind: ProposalKind, models: Mapping[str, str]
) -> tuple[Run, list[StoredTrial]]:
    """In another mode nothing runs, and only a change of models is noted."""
    old, is_auto = load_run(write.connection, write.map, kind), write.map.mode == "auto"
    is_judged = is_auto or old.is_outdated(models)
    stored = load_trials(write.connection, write.map.id, trials.c.kind == kind) if is_judged else []
    run, is_new = old.steered(counted(stored), write.map.target_precision, models)
    if not is_auto and run.models.items() >= old.models.items():
        run, is_new = old.model_copy(update={"models": run.models}), False
    if is_new:
        delete_trials(write, trials.c.kind == kind)
    if run != old:
        save_run(write, kind, run)
    if run.threshold != old.threshold:
        left = update(points).where(points.c.map_id == write.map.id, points.c.steered == "left")
        write.connection.execute(left.values(steered=None))
        if run.threshold:
            write.record("auto_started", reason=f"{_WHAT[kind]}, from a score of {run.threshold:.2f}")
        else:
            reason = f"{_WHAT[kind]}: {_WHY.get(run.ended_by or '', 'the new target is not proven')}"
            write.record("auto_stopped", reason=reason)
            log.warning("automatic mode has stopped in map %r for %s", write.map.id, reason)
    return run, [] if is_new else stored


def _draw(write: MapWrite, threshold: float, share: float, proposal: Proposal) -> bool:
    """Whether it goes to a moderator instead. It is frozen now, just as it would have been placed."""
    if is_drawn := _LOTS.random() < share:
        _ask(write, proposal, Terms(drawn_from=threshold, frozen=True))
    return is_drawn


def _ask(write: MapWrite, proposal: Proposal, terms: Terms) -> None:
    save_trial(write, proposal, terms)
    _mark_checks(write, proposal.suggestion_ids, ())


def _mark_checks(write: MapWrite, wanted: Collection[str], marked: Collection[str]) -> bool:
    """The mark goes where its voice goes. A likely voice is in no list, so it gets a point of its own."""
    rows = load_voices(write, {*marked} ^ {*wanted})
    changes = {}
    for key, row in rows.items():
        is_likely = key not in wanted and not row["contributed"] and (row["score_1"] or 0) >= LIKELY
        changes[key] = {
            "spot_check": key in wanted,
            "likely": is_likely,
            "point_id": new_point_id(write, key) if row["likely"] else row["point_id"],
            "pinned": row["pinned"] or row["likely"],
        }
    update_voices(write.connection, write.map.id, changes)
    point_ids = {row["point_id"] for row in rows.values()} | {each["point_id"] for each in changes.values()}
    sum_up(write, point_ids - {None})
    return bool(changes)
