"""Choosing the cut on claim-evidence pairs. It needs the claims that the finished calibration finds."""

import copy
from collections.abc import Sequence

import numpy as np
from sklearn.model_selection import GroupKFold

from argraft_core.progress import warn
from argraft_miner.extraction import Extractor
from argraft_models.calibration import CALIBRATION
from argraft_trainer.miner import iam
from argraft_trainer.miner.calibrating import evidence_table, grow_trees, write_record
from argraft_trainer.miner.measures import best_threshold
from argraft_trainer.miner.pair_tables import gold_cells, pipeline_tables


def fit_pair_threshold(extractor: Extractor, passages: Sequence[iam.Passage]) -> None:
    """The extractor's trees have seen these passages, so each article is scored by trees that have not."""
    before = extractor.calibration
    rows, gold, articles = evidence_table(
        extractor.model, passages, before.evidence_offsets, before.evidence_input
    )
    unseen = copy.copy(extractor)
    unseen.calibration = before.model_copy(update={"pair_threshold": 0.0})
    scores, answers = [], []
    for fit, held_out in GroupKFold(min(5, len(set(articles)))).split(rows, groups=articles):
        unseen.trees = grow_trees(rows[fit], gold[fit])
        names = {articles[row] for row in held_out}
        part = [passage for passage in passages if passage.article in names]
        scores.append(pipeline_tables(unseen, part))
        answers += gold_cells(part)
    threshold, f1 = best_threshold(np.concatenate(scores), answers)
    warn(f"F1 of claim-evidence pairs on dev, out of fold: {100 * f1:.1f}")
    after = before.model_copy(update={"pair_threshold": round(threshold, 4)})
    write_record(after, extractor.model.folder / CALIBRATION)
