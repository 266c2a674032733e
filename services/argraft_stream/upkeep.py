"""The queue's upkeep: the store gathers voices into points, and says what to score and place."""

import math
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic

from argraft_core.api.placer import IndexStatus, Placer, PlaceRequest, ScoreRequest, ScoreResponse
from argraft_core.api.upkeep import (
    MapVersions,
    PointPlacement,
    PointPlacements,
    Upkeep,
    UpkeepResults,
    UpkeepWork,
)
from argraft_core.errors import NotFound
from argraft_core.metrics import STAGE_SECONDS
from argraft_core.record import Empty
from argraft_stream.retries import log_failure

_TICK_SECONDS = 0.5
_MAPS_AT_ONCE = 4
_PAUSE_AFTER_FAULT_SECONDS = 5
_TURN_SECONDS = 1.5
# It rests for so many times as long as it worked, so that posts keep most of the processor.
_REST, _REST_WHILE_POSTS_WAIT = 1, 4
# Time alone makes room under the hourly limit, and neither new models nor an empty inbox change a map.
_LOOK_AGAIN_SECONDS = 10
# A placer may come back with another encoder while the stream runs on.
_ASK_AGAIN_SECONDS = 600


@dataclass
class _Progress:
    """One map's. Only the thread that has its turn changes this."""

    version: int = 0
    """Up to here, nothing is left to do."""
    done_at: float = 0.0
    embedded_at: float = -math.inf
    """When its voices were last found to be of the placer's encoder."""
    posts_waited: bool = False
    rests_until: float = 0.0
    working: Future[None] | None = None

    @property
    def doubts_encoder(self) -> bool:
        return monotonic() - self.embedded_at > _ASK_AGAIN_SECONDS

    def is_due(self, version: int, steered: bool) -> bool:
        if (self.working and not self.working.done()) or monotonic() < self.rests_until:
            return False
        looks_again = (steered or self.posts_waited) and monotonic() - self.done_at > _LOOK_AGAIN_SECONDS
        return version != self.version or looks_again or self.doubts_encoder


def run_upkeep(
    store: Upkeep, placer: Placer, stop: threading.Event, is_my_turn: Callable[[], bool] = lambda: True
) -> None:
    """Until `stop` is set. It keeps no state that matters, and two at once would only waste work."""
    maps: dict[str, _Progress] = {}

    def take_turn(map_id: str, progress: _Progress, steered: bool) -> None:
        started = monotonic()
        try:
            with suppress(NotFound):
                left = _turn(map_id, store, placer, steered, asks := progress.doubts_encoder)
                if left.done:
                    progress.version, progress.done_at = left.version, monotonic()
                    progress.embedded_at = progress.done_at if asks else progress.embedded_at
                progress.posts_waited = left.posts_wait
            rest = (monotonic() - started) * (_REST_WHILE_POSTS_WAIT if progress.posts_waited else _REST)
            progress.rests_until = monotonic() + min(rest, _LOOK_AGAIN_SECONDS)
        except Exception as error:
            progress.rests_until = monotonic() + _PAUSE_AFTER_FAULT_SECONDS
            if not stop.is_set():
                log_failure(f"the upkeep of map {map_id!r}", error)

    # Several at once, so that a map that is still being indexed holds up no other.
    threads = ThreadPoolExecutor(_MAPS_AT_ONCE, "upkeep")
    while not stop.wait(_TICK_SECONDS):
        found = _versions(store, stop) if is_my_turn() else MapVersions(versions={})
        maps = {map_id: maps.get(map_id) or _Progress() for map_id in found.versions}
        for map_id, progress in maps.items():
            if progress.is_due(found.versions[map_id], steered := map_id in found.steered):
                progress.working = threads.submit(take_turn, map_id, progress, steered)
    threads.shutdown(cancel_futures=True)


def _versions(store: Upkeep, stop: threading.Event) -> MapVersions:
    try:
        return store.get_versions(Empty())
    except Exception as error:
        if not stop.is_set():
            log_failure("reading the maps' versions", error)
        stop.wait(_PAUSE_AFTER_FAULT_SECONDS)
        return MapVersions(versions={})


def tend(map_id: str, store: Upkeep, placer: Placer, steered: bool = True) -> bool:
    """One turn, of bounded work. True if nothing is left to do."""
    return _turn(map_id, store, placer, steered, asks=True).done


def _turn(map_id: str, store: Upkeep, placer: Placer, steered: bool, asks: bool) -> UpkeepWork:
    with STAGE_SECONDS.labels("points").time():
        status = placer.get_index_status(Empty()) if steered or asks else IndexStatus()
        results = first = UpkeepResults(
            map_id=map_id, steered=steered, models=status.models, voice_encoder=status.voice_encoder
        )
        until, is_last = monotonic() + _TURN_SECONDS, False
        while not (work := store.tend(results)).done and not is_last:
            is_last = results.overdue
            answers = {"scores": _score(map_id, work, placer), "placements": _place(map_id, work, placer)}
            results = first.model_copy(
                update={**answers, "revision": work.stamp.version, "overdue": monotonic() > until}
            )
        return work


def _score(map_id: str, work: UpkeepWork, placer: Placer) -> ScoreResponse | None:
    if not work.voices:
        return None
    return placer.score_voices(ScoreRequest(map_id=map_id, voices=work.voices, stamp=work.stamp))


def _place(map_id: str, work: UpkeepWork, placer: Placer) -> PointPlacements | None:
    if not work.points:
        return None
    queries = [point.query for point in work.points]
    placed = placer.place(PlaceRequest(map_id=map_id, queries=queries, stamp=work.stamp))
    pairs = zip(work.points, placed.placements, strict=True)
    placements = [PointPlacement(point=point, placement=placement) for point, placement in pairs]
    return PointPlacements(map_version=placed.map_version, placements=placements)
