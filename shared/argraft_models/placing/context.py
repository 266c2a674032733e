"""What an argument quotes or replies to pulls it towards the nodes that say that."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

import numpy as np

from argraft_models.placing.live_map import LiveMap
from argraft_models.placing.scorers import Scores
from argraft_models.placing.words import Floats, Slots

Pull = Mapping[int, float]
"""By slot, from 0 to 1: how surely the argument answers that node."""

NO_PULL: Pull = MappingProxyType({})
CONTEXT_HITS = 5
_MOST_SOURCES = 20
_UNRELATED, _THE_SAME = 0.5, 0.9
_CONTEXT_SHARE = 0.4


def pull_of(live: LiveMap, node_ids: Sequence[str], context: Floats | None, hits: Sequence[int]) -> Pull:
    """`node_ids` were made from the post replied to. `hits` are the nodes nearest to the context's text."""
    pull: dict[int, float] = {}
    for slot in hits:
        similarity = float(live.vectors[slot, -1] @ context)
        if similarity > _UNRELATED:
            pull[slot] = min(1.0, (similarity - _UNRELATED) / (_THE_SAME - _UNRELATED))
    sources = [live.slots[node_id] for node_id in node_ids if node_id in live.slots]
    return pull | dict.fromkeys(sources[:_MOST_SOURCES], 1.0)


def follow_context(slots: Slots, scores: Scores, fit_score: float, pull: Pull) -> tuple[Scores, float]:
    """Move a share of the probability to the answered nodes. The argument's own text divides it."""
    if not pull:
        return scores, fit_score
    strengths = np.array([pull.get(slot, 0.0) for slot in slots.tolist()])
    share = _CONTEXT_SHARE * strengths.max() ** 2
    answered = strengths**2 * np.sqrt(scores + 1e-9)
    return (1 - share) * scores + share * answered / answered.sum(), (1 - share) * fit_score + share
