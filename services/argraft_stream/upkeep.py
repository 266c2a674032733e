"""The queue's upkeep, beside the way of a post: group, rank again, and place what may be placed."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from time import monotonic

from argraft_core.api.maps import MapRequest
from argraft_core.api.placer import GroupRequest, Placer, PlaceRequest
from argraft_core.api.upkeep import (
    AutomaticPlacement,
    Groups,
    NewRanking,
    NewRankings,
    Rankable,
    SteerRequest,
    Upkeep,
)
from argraft_core.errors import Conflict, NotFound
from argraft_core.metrics import STAGE_SECONDS
from argraft_core.record import Empty
from argraft_stream.queueing import fit_of, priority
from argraft_stream.retries import log_failure
from argraft_stream.suggesting import MOST_QUERIES_A_CALL

_TICK_SECONDS = 1
_PAUSE_AFTER_FAULT_SECONDS = 5
# Time alone makes room under the hourly limit, and a change of models changes no map.
_STEER_SECONDS = 10


def run_upkeep(
    store: Upkeep, placer: Placer, stop: threading.Event, is_my_turn: Callable[[], bool] = lambda: True
) -> None:
    """Until `stop` is set. It keeps no state that matters, and two at once would only waste work."""
    tended: dict[str, tuple[int, float]] = {}
    pause = 0.0
    while not stop.wait(max(_TICK_SECONDS, pause)):
        started = monotonic()
        try:
            had_fault = is_my_turn() and not _tend_changed_maps(store, placer, tended, stop)
        except Exception as error:
            had_fault = True
            if not stop.is_set():
                log_failure("reading the maps' versions", error)
        # It rests as long as it worked, so that posts keep most of the placer.
        pause = _PAUSE_AFTER_FAULT_SECONDS if had_fault else min(monotonic() - started, _STEER_SECONDS)


def _tend_changed_maps(
    store: Upkeep, placer: Placer, tended: dict[str, tuple[int, float]], stop: threading.Event
) -> bool:
    """False if a map failed. The others still have their turn."""
    found, all_well = store.get_versions(Empty()), True
    for map_id in tended.keys() - found.versions.keys():
        del tended[map_id]
    for map_id, version in found.versions.items():
        known_version, at = tended.get(map_id, (0, 0.0))
        steered = map_id in found.steered
        if stop.is_set() or (
            version == known_version and not (steered and monotonic() - at > _STEER_SECONDS)
        ):
            continue
        try:
            with suppress(NotFound):
                if tend(map_id, store, placer, steered):
                    tended[map_id] = version, monotonic()
        except Exception as error:
            all_well = False
            if not stop.is_set():
                log_failure(f"the upkeep of map {map_id!r}", error)
    return all_well


def tend(map_id: str, store: Upkeep, placer: Placer, steered: bool = True) -> bool:
    """One turn, of bounded work. True if nothing was left to do."""
    with STAGE_SECONDS.labels("upkeep").time():
        grouped = _group(map_id, store, placer)
        _rank_again(map_id, store, placer)
        placed = steered and _place(map_id, store, placer)
    return not (grouped or placed)


def _group(map_id: str, store: Upkeep, placer: Placer) -> bool:
    points = store.get_ungrouped(MapRequest(map_id=map_id))
    if not points.new:
        return False
    request = GroupRequest(
        texts=[point.text for point in points.new], known_texts=[point.text for point in points.known]
    )
    ids = [point.suggestion_id for point in (*points.known, *points.new)]
    leaders = {
        point.suggestion_id: ids[leader]
        for point, leader in zip(points.new, placer.group(request).leaders, strict=True)
    }
    store.record_groups(Groups(map_id=map_id, revision=points.revision, leaders=leaders))
    return True


def _rank_again(map_id: str, store: Upkeep, placer: Placer) -> None:
    outdated = store.get_outdated(MapRequest(map_id=map_id))
    rankings = [
        ranking
        for first in range(0, len(outdated.suggestions), MOST_QUERIES_A_CALL)
        for ranking in _rank(map_id, outdated.suggestions[first : first + MOST_QUERIES_A_CALL], placer)
    ]
    store.record_rankings(NewRankings(map_id=map_id, revision=outdated.revision, rankings=rankings))


def _place(map_id: str, store: Upkeep, placer: Placer) -> bool:
    """One at a time, since each changes the map that the next must be ranked in."""
    chosen = store.steer(SteerRequest(map_id=map_id, models=placer.get_index_status(Empty()).models))
    for suggestion in chosen.suggestions:
        (ranking,) = _rank(map_id, [suggestion], placer)
        # Somebody changed the map meanwhile. The next turn sees it as it is.
        with suppress(Conflict):
            store.place_automatically(
                AutomaticPlacement(map_id=map_id, revision=chosen.revision, ranking=ranking)
            )
    return bool(chosen.suggestions)


def _rank(map_id: str, suggestions: Sequence[Rankable], placer: Placer) -> list[NewRanking]:
    placed = placer.place(PlaceRequest(map_id=map_id, queries=[each.query for each in suggestions]))
    return [
        NewRanking(
            suggestion_id=each.suggestion_id,
            placement=placement.model_copy(update={"fit": fit_of(each.argument, placement)}),
            priority=priority(each.argument, placement),
            map_version=placed.map_version,
            models=placed.models,
        )
        for each, placement in zip(suggestions, placed.placements, strict=True)
    ]
