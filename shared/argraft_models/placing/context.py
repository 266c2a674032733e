"""What an argument quotes or replies to pulls it towards the nodes that say that."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

import numpy as np

from argraft_models.placing.calibration import Passages
from argraft_models.placing.live_map import LiveMap
from argraft_models.placing.scorers import Scores
from argraft_models.placing.words import Floats, Slots

Pull = Mapping[int, float]
"""By slot: the share of the probability that goes to a node for being answered."""

NO_PULL: Pull = MappingProxyType({})
CONTEXT_HITS = 5
_MOST_SOURCES = 20


def pull_of(
    live: LiveMap, node_ids: Sequence[str], context: Floats | None, hits: Sequence[int], tuning: Passages
) -> Pull:
    """`node_ids` were made from the post replied to. `hits` are the nodes nearest to the context's text."""
    pull: dict[int, float] = {}
    for slot in hits:
        similarity = float(live.vectors[slot, -1] @ context)
        if similarity > tuning.unrelated_context:
            pull[slot] = min(
                1.0,
                (similarity - tuning.unrelated_context) / (tuning.same_context - tuning.unrelated_context),
            )
    sources = [live.slots[node_id] for node_id in node_ids if node_id in live.slots]
    pull |= dict.fromkeys(sources[:_MOST_SOURCES], 1.0)
    return {slot: tuning.context_share * sureness**2 for slot, sureness in pull.items()}


def follow_context(slots: Slots, scores: Scores, fit_score: float, pull: Pull) -> tuple[Scores, float]:
    """Move a share of the probability to the answered nodes. The argument's own text divides it."""
    if not pull:
        return scores, fit_score
    strengths = np.array([pull.get(slot, 0.0) for slot in slots.tolist()])
    share = strengths.max()
    answered = strengths * np.sqrt(scores + 1e-9)
    return (1 - share) * scores + share * answered / answered.sum(), (1 - share) * fit_score + share
