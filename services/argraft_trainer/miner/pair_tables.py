"""IAM's passages as tables, with a cell for each claim and evidence that could pair. Tables go end to end."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from argraft_miner.extraction import Document, Extractor, Reading
from argraft_models.calibration import Scores
from argraft_trainer.miner import iam


def gold_cells(passages: Sequence[iam.Passage]) -> list[bool]:
    return [cell in row.pairs for row in passages for cell in np.ndindex((len(row.sentences),) * 2)]


def read_blind(extractor: Extractor, passages: Sequence[iam.Passage]) -> list[Reading]:
    """A passage was cut around a claim, so a row's place in it gives answers away.

    The claim score weighs being first or last, so each end is read with a copy of itself beyond it.
    """
    padded = [Document(row.topic, (row.sentences[0], *row.sentences, row.sentences[-1])) for row in passages]
    return [
        replace(
            reading,
            document=Document(row.topic, row.sentences),
            sentences=reading.sentences[1:-1],
            logits=reading.logits[1:-1],
        )
        for row, reading in zip(passages, extractor.read(padded), strict=True)
    ]


def pipeline_tables(extractor: Extractor, passages: Sequence[iam.Passage]) -> Scores:
    """For the pairs that the miner keeps, the product of their two probabilities. Zero for the rest."""
    readings = read_blind(extractor, passages)
    found = extractor.evidence_scores([(reading, reading.claims()) for reading in readings])
    tables = [np.zeros((len(row.sentences),) * 2) for row in passages]
    for table, reading, by_claim in zip(tables, readings, found, strict=True):
        for claim, scores in by_claim.items():
            least = extractor.least_for_pair(reading, claim)
            for other, score in scores.items():
                if score >= least:
                    table[claim, other] = reading.sentences[claim].claim * score
    return np.concatenate(tables, axis=None)
