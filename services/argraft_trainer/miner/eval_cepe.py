"""Task 5, claim-evidence pair extraction, counted as IAM's authors do: all the pairs in every passage."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from argraft_miner.extraction import Extractor, evidence_pair
from argraft_models import heads
from argraft_models.calibration import Scores
from argraft_models.cascade import first_model
from argraft_points.vectors import sigmoid
from argraft_trainer.miner import iam, measures
from argraft_trainer.miner.pair_tables import gold_cells, pipeline_tables, read_blind
from argraft_trainer.miner.report import SERVED, Row

_SAMPLE = 30
_DEV_SAMPLE = 8
_MEASURES = {"precision": measures.precision, "recall": measures.recall, "F1": measures.f1}
_PAPER_BEST = {"precision": 43.54, "recall": 30.57, "F1": 35.92}


def _traversal(extractor: Extractor, passages: Sequence[iam.Passage]) -> Scores:
    """Read every pair. The classifier learnt from true claims only, so the claim's probability weighs it."""
    tables = []
    for reading in read_blind(extractor, passages):
        count = len(reading.sentences)
        pairs = [evidence_pair(reading.document, i, j, "both") for i, j in np.ndindex(count, count)]
        table = sigmoid(first_model(extractor.model).logits(pairs)[:, heads.EVIDENCE]).reshape(count, count)
        tables.append(table * np.array([[scores.claim] for scores in reading.sentences]))
    return np.concatenate(tables, axis=None)


def _figures(found: ArrayLike, passages: Sequence[iam.Passage]) -> dict[str, measures.Figure]:
    counts = measures.tally(found, gold_cells(passages))
    articles = [passage.article for passage in passages for _ in range(len(passage.sentences) ** 2)]
    return {name: measures.bootstrap(counts, articles, measure) for name, measure in _MEASURES.items()}


def evaluate(extractor: Extractor, folder: Path, split: str, traversal: bool) -> Iterator[Row]:
    """The served pipeline, then on a sample the paper's traversal, with its threshold from dev."""
    passages = iam.read_passages(folder, split)
    yield Row("CEPE", SERVED, _figures(pipeline_tables(extractor, passages) > 0, passages), _PAPER_BEST)
    if not traversal:
        return
    task, passages = f"CEPE on {_SAMPLE} passages", iam.sample(passages, _SAMPLE)
    yield Row(task, SERVED, _figures(pipeline_tables(extractor, passages) > 0, passages))
    dev = iam.sample(iam.read_passages(folder, "dev"), _DEV_SAMPLE)
    threshold, _ = measures.best_threshold(_traversal(extractor, dev), gold_cells(dev))
    yield Row(task, "traversal", _figures(_traversal(extractor, passages) >= threshold, passages))
