"""The way of a batch of arguments: rank their parents, then read each against its best nodes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from argraft_core.api.placer import Placement
from argraft_core.metrics import STAGE_SECONDS
from argraft_core.suggestions import Candidate
from argraft_models.placing.comparing import Comparer
from argraft_placer.comparisons import pro_to_parents, repeats_of_nearest
from argraft_placer.metrics import PLACEMENTS
from argraft_placer.ranking import Job, Ranked, rank_batch


@dataclass(frozen=True)
class Placed:
    placement: Placement
    map_version: int


def place_batch(jobs: Sequence[Job], comparer: Comparer) -> list[Placed]:
    batch = rank_batch(jobs, comparer.reader.encoder)
    with STAGE_SECONDS.labels("side").time():
        pros = pro_to_parents(batch, comparer)
    with STAGE_SECONDS.labels("duplicates").time():
        repeats = repeats_of_nearest(batch, comparer)
    return [
        _conclude(ranked, own_pros, own_repeats, comparer.calibration.duplicate_from)
        for ranked, own_pros, own_repeats in zip(batch, pros, repeats, strict=True)
    ]


def _conclude(ranked: Ranked, pros: list[float], repeats: list[float], duplicate_from: float) -> Placed:
    ranking = ranked.ranking
    candidates = [
        Candidate(
            node_id=parent.id,
            text=parent.text,
            relation="pro" if pro >= 0.5 else "con",
            score=round(float(score), 6),
            relation_score=round(max(pro, 1 - pro), 4),
        )
        for parent, score, pro in zip(ranking.parents, ranking.scores, pros, strict=True)
    ]
    repeat, twin = max(repeats), ranked.nearest[int(np.argmax(repeats))]
    is_duplicate = repeat >= duplicate_from
    placement = Placement(
        candidates=candidates,
        fit="good" if is_duplicate else ranking.fit,
        fit_score=round(max(ranking.fit_score, repeat), 6),
        duplicate_of=twin.id if is_duplicate else None,
        nearest_node_id=twin.id,
        duplicate_score=round(repeat, 4),
    )
    PLACEMENTS.labels(placement.fit).inc()
    return Placed(placement, ranked.map_version)
