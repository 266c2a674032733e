"""Keeps a map's points: scores its voices, has them gathered, and places the points."""

from time import monotonic

from argraft_core.api.maps import MapRequest
from argraft_core.api.placer import Placer, PlaceRequest, ScoreRequest
from argraft_core.api.upkeep import NewScores, PointPlacement, PointPlacements, Upkeep
from argraft_core.metrics import STAGE_SECONDS

_SCORING_SECONDS = 1.5


def tend_points(map_id: str, store: Upkeep, placer: Placer) -> bool:
    """One turn, of bounded work. True if nothing was left to do."""
    with STAGE_SECONDS.labels("points").time():
        until, done = monotonic() + _SCORING_SECONDS, True
        while True:
            scored = _score(map_id, store, placer)
            gathered = not store.gather_points(MapRequest(map_id=map_id)).done
            done = done and not (scored or gathered)
            if not scored or monotonic() > until:
                return not _place(map_id, store, placer) and done


def _score(map_id: str, store: Upkeep, placer: Placer) -> bool:
    unscored = store.get_unscored(MapRequest(map_id=map_id))
    if unscored.voices:
        scores = placer.score_voices(ScoreRequest(map_id=map_id, voices=unscored.voices))
        store.record_scores(NewScores(map_id=map_id, revision=unscored.revision, scores=scores))
    return bool(unscored.voices)


def _place(map_id: str, store: Upkeep, placer: Placer) -> bool:
    points = store.get_unplaced(MapRequest(map_id=map_id)).points
    if points:
        placed = placer.place(PlaceRequest(map_id=map_id, queries=[point.query for point in points]))
        placements = [
            PointPlacement(point=point, placement=placement)
            for point, placement in zip(points, placed.placements, strict=True)
        ]
        store.record_point_placements(
            PointPlacements(map_id=map_id, map_version=placed.map_version, placements=placements)
        )
    return bool(points)
