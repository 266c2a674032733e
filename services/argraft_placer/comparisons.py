"""Chooses the pairs of texts to compare for a ranked batch, and hands each argument its own answers."""

from collections.abc import Iterator, Sequence

import numpy as np

from argraft_core.api.placer import Mined, Query
from argraft_core.maps import Node
from argraft_models.placing.calibration import Passages
from argraft_models.placing.comparing import Comparer, Pair, words_in_common
from argraft_models.placing.scorers import Scores
from argraft_placer.ranking import Ranked
from argraft_points.sides import log_odds

_ALIKE = 0.3  # of the longer text's words


def pro_to_parents(batch: Sequence[Ranked], comparer: Comparer) -> list[list[float]]:
    """The probability that each argument is pro each of its candidates."""
    finished = [ranked for ranked in batch if not ranked.query.mined]
    passages = [(ranked, ranked.query.mined) for ranked in batch if ranked.query.mined]
    of_finished = _pro_of_finished(finished, comparer) if finished else iter([])
    of_passages = _pro_of_passages(passages, comparer) if passages else iter([])
    return [
        [next(of_passages if ranked.query.mined else of_finished) for _ in ranked.ranking.parents]
        for ranked in batch
    ]


def repeats_of_nearest(batch: Sequence[Ranked], comparer: Comparer) -> list[list[float]]:
    """The probability that each argument repeats each of its nearest nodes."""
    pairs = [_likelier_twins(ranked.query, node) for ranked in batch for node in ranked.nearest]
    repeats = map(float, comparer.repeats(pairs))
    return [[next(repeats) for _ in ranked.nearest] for ranked in batch]


def _pro_of_finished(batch: Sequence[Ranked], comparer: Comparer) -> Iterator[float]:
    pros = comparer.pro(
        [(ranked.query.text, parent.text) for ranked in batch for parent in ranked.ranking.parents],
        np.concatenate([ranked.ranking.side_logits for ranked in batch]),
        np.concatenate([ranked.ranking.similarities for ranked in batch]),
    )
    return map(float, pros)


def _pro_of_passages(batch: Sequence[tuple[Ranked, Mined]], comparer: Comparer) -> Iterator[float]:
    """The claim tells the side as well as its passage does."""
    pairs = [(mined.claim, parent.text) for ranked, mined in batch for parent in ranked.ranking.parents]
    trees = np.concatenate([ranked.ranking.side_logits for ranked, _ in batch])
    stances = np.concatenate([ranked.ranking.stances * log_odds(mined.pro_thesis) for ranked, mined in batch])
    sure_from = np.concatenate([_sure_from(ranked, comparer.calibration.passages) for ranked, _ in batch])
    # The side to the thesis is the stance itself.
    pros = np.array([mined.pro_thesis for ranked, mined in batch for _ in ranked.ranking.parents])
    below = np.flatnonzero([bool(node.parent_id) for ranked, _ in batch for node in ranked.ranking.parents])
    pros[below] = comparer.pro_of_passages(
        [pairs[number] for number in below], trees[below], stances[below], sure_from[below]
    )
    return map(float, pros)


def _sure_from(ranked: Ranked, tuning: Passages) -> Scores:
    """For each parent, the log odds that spare a reading. Points are few, and are what moderators decide."""
    sure, scores = tuning.sure_without_reading or np.inf, ranked.ranking.scores
    first = np.arange(len(scores)) == 0
    if ranked.query.voices:
        return np.where(first, np.inf, sure)
    is_likely = first | (scores >= tuning.worth_a_side_from)
    return np.where(is_likely & (ranked.ranking.fit != "nowhere"), sure, 0)


def _likelier_twins(query: Query, node: Node) -> Pair:
    """A claim that restates a node is a repeat, whatever neighbours it came with."""
    claim = query.mined.claim if query.mined else query.text
    shares_more = words_in_common(claim, node.text) > max(_ALIKE, words_in_common(query.text, node.text))
    return claim if shares_more else query.text, node.text
