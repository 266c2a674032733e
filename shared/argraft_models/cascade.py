"""Mining with two models: the fast one reads every sentence, and the careful one those that may matter."""

from collections.abc import Callable, Sequence

import numpy as np

from argraft_models import heads
from argraft_models.calibration import Scores
from argraft_models.checkpoint import Floats
from argraft_models.pairs import PairModel

ScorePairs = Callable[[Sequence[tuple[str, str]]], Floats]

_CAREFUL_HEADS = [heads.CLAIM, heads.EVIDENTIAL]


def first_model(model: PairModel) -> PairModel:
    """The one that has every head."""
    return model if model.manifest.reads_from is None else model.fast_sibling()


def against_topics(model: PairModel, score: ScorePairs | None = None) -> ScorePairs:
    """Scores sentences against their topics. `score` stands in for the model's own method."""
    own, least = score or model.logits, model.manifest.reads_from
    if least is None:
        return own
    first = model.fast_sibling()

    def by_both(pairs: Sequence[tuple[str, str]]) -> Floats:
        logits = first.logits(pairs)
        argues_in_a_post = (logits[:, [heads.FORUM, heads.ARGUES]] > 0).all(1)
        again = np.flatnonzero((logits[:, heads.CLAIM] >= least) | argues_in_a_post).tolist()
        careful = own([pairs[row] for row in again])
        logits[np.ix_(again, _CAREFUL_HEADS)] = careful[:, _CAREFUL_HEADS]
        logits[:, heads.PRO] *= first.manifest.pro_scale
        logits[again, heads.PRO] += careful[:, heads.PRO]
        return logits

    return by_both


def side_logits(model: PairModel, pairs: Sequence[tuple[str, str]]) -> Scores:
    """The log odds that each first text is for its second. The two models err on different pairs."""
    logits, first = model.logits(pairs)[:, heads.PRO].astype(np.float64), first_model(model)
    return (logits if first is model else logits + side_logits(first, pairs)) * model.manifest.pro_scale
