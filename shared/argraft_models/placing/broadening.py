"""The ranker learnt from edited leaves. A post's passage is looser, and often belongs further up a branch."""

from collections import defaultdict

import numpy as np

from argraft_models.placing.calibration import Passages
from argraft_models.placing.live_map import NO_SLOT, LiveMap
from argraft_models.placing.scorers import Scores
from argraft_models.placing.words import Slots


def broaden(live: LiveMap, slots: Slots, scores: Scores, tuning: Passages) -> tuple[Slots, Scores]:
    """Each node passes a share of its probability to its parent: the less sure the ranker, the more."""
    passed_up = tuning.most_passed_up * (1 - float(scores.max()))
    broad: defaultdict[int, float] = defaultdict(float)
    for slot, score in zip(slots.tolist(), scores.tolist(), strict=True):
        broad[slot] += score
        while (slot := int(live.parents[slot])) != NO_SLOT:
            score *= passed_up
            broad[slot] += score * (tuning.thesis_share if slot == live.root else 1)
    spread = np.array(list(broad.values()))
    return np.array(list(broad)), spread * scores.sum() / spread.sum()
