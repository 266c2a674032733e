"""From ranked arguments to their placements: read each against its best nodes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from argraft_core.api.placer import Mined, Placement
from argraft_core.maps import Node
from argraft_core.metrics import STAGE_SECONDS
from argraft_core.suggestions import Candidate
from argraft_models.placing.calibration import Calibration, Passages
from argraft_models.placing.comparing import Comparer
from argraft_placer.comparisons import pro_to_parents, repeats_of_nearest
from argraft_placer.metrics import PLACEMENTS
from argraft_placer.ranking import Ranked
from argraft_points.sides import thesis_first


@dataclass(frozen=True)
class Placed:
    placement: Placement
    map_version: int


def place_ranked(batch: Sequence[Ranked], comparer: Comparer) -> list[Placed]:
    with STAGE_SECONDS.labels("side").time():
        pros = pro_to_parents(batch, comparer)
    with STAGE_SECONDS.labels("duplicates").time():
        repeats = repeats_of_nearest(batch, comparer)
    return [
        _conclude(ranked, own_pros, own_repeats, comparer.calibration)
        for ranked, own_pros, own_repeats in zip(batch, pros, repeats, strict=True)
    ]


def _conclude(ranked: Ranked, pros: list[float], repeats: list[float], calibration: Calibration) -> Placed:
    ranking = ranked.ranking
    if ranked.open:
        # Nothing is against the question or a theme.
        pros = [pro if parent.relation else 1.0 for parent, pro in zip(ranking.parents, pros, strict=True)]
    candidates = [
        Candidate(
            node_id=parent.id,
            text=parent.text,
            relation="pro" if pro >= 0.5 else "con",
            score=round(float(score), 6),
            relation_score=round(max(pro, 1 - pro), 4),
            node_side="thesis" if parent.parent_id is None else "pro" if stance > 0 else "con",
        )
        for parent, score, pro, stance in zip(
            ranking.parents, ranking.scores, pros, ranking.stances, strict=True
        )
    ]
    repeat, twin = max(repeats), ranked.nearest[int(np.argmax(repeats))]
    is_duplicate = repeat >= calibration.duplicate_from
    placement = Placement(
        candidates=candidates,
        fit="good" if is_duplicate else ranking.fit,
        fit_score=round(max(ranking.fit_score, repeat), 6),
        duplicate_of=twin.id if is_duplicate else None,
        nearest_node_id=twin.id,
        duplicate_score=round(repeat, 4),
    )
    if ranked.query.voices and ranked.query.mined:
        placement = _or_thesis(placement, ranked.thesis, ranked.query.mined, calibration.passages)
    else:
        PLACEMENTS.labels(placement.fit).inc()
    return Placed(placement, ranked.map_version)


def _or_thesis(placement: Placement, thesis: Node, mined: Mined, tuning: Passages) -> Placement:
    """A point with no good parent says so, and is offered under the thesis."""
    fit, candidates = placement.fit, placement.candidates
    if fit != "nowhere" and candidates[0].score >= tuning.good_parent_from:
        return placement.model_copy(update={"fit": "good"})
    offered = thesis_first(candidates, thesis, mined.pro_thesis)
    return placement.model_copy(update={"candidates": offered, "fit": "unsure" if fit == "good" else fit})
