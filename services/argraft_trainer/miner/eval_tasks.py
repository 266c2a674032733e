"""IAM's tasks 1 to 4. "Served" is the extractor as it ships; other methods take their thresholds from dev."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from argraft_miner.extraction import Document, Extractor, evidence_pair
from argraft_models import heads
from argraft_models.calibration import Scores
from argraft_models.cascade import first_model
from argraft_models.features import sentence_features
from argraft_trainer.miner import iam
from argraft_trainer.miner.calibrating import article_documents
from argraft_trainer.miner.measures import (
    Figure,
    accuracy,
    best_threshold,
    bootstrap,
    f1,
    macro_f1,
    tally_classes,
)
from argraft_trainer.miner.report import SERVED, Row

_PAPER_CLAIMS = {"F1": 50.35, "macro F1": 72.36, "micro F1": 91.09}
_PAPER_STANCE = {"accuracy": 81.21, "support F1": 81.21, "contest F1": 81.21}
_PAPER_EVIDENCE = {
    "both": {"F1": 40.89, "macro F1": 62.43, "micro F1": 78.13},
    "claim": {"F1": 40.16, "macro F1": 63.37, "micro F1": 80.29},
}
_PAPER_CESC = {
    "pipeline": {"macro F1": 55.95, "micro F1": 88.56, "support F1": 33.39, "contest F1": 40.10},
    "three-way": {"macro F1": 60.25, "micro F1": 91.22, "support F1": 38.34, "contest F1": 47.31},
}
_SAMPLE = 100
_DEV_SAMPLE = 50


def _binary(predicted: ArrayLike, gold: ArrayLike, groups: Sequence[str]) -> dict[str, Figure]:
    counts = tally_classes(predicted, gold, (1, 0))
    measures = {"F1": f1, "macro F1": macro_f1, "micro F1": accuracy}
    return {name: bootstrap(counts, groups, measure) for name, measure in measures.items()}


def _sides(predicted: ArrayLike, gold: ArrayLike, groups: Sequence[str], cesc: bool) -> dict[str, Figure]:
    counts = tally_classes(predicted, gold, (1, -1, 0) if cesc else (1, -1))
    measures = {"macro F1": macro_f1, "micro F1": accuracy} if cesc else {"accuracy": accuracy}
    figures = {name: bootstrap(counts, groups, measure) for name, measure in measures.items()}
    return figures | {
        "support F1": bootstrap(counts, groups, f1),
        "contest F1": bootstrap(counts[:, 3:], groups, f1),
    }


class _Split:
    def __init__(self, extractor: Extractor, folder: Path, split: str) -> None:
        articles = iam.read_articles(folder, split)
        rows = [row for article in articles for row in article]
        readings = extractor.read(article_documents(articles))
        self.groups = [row.article for row in rows]
        self.gold = np.array([row.stance for row in rows])
        self.logits = np.concatenate([reading.logits for reading in readings])
        self.features = sentence_features([row.text for row in rows], self.logits)
        self.is_claim = np.concatenate(
            [np.isin(range(len(each.sentences)), each.claims()) for each in readings]
        )
        self.side = np.array(
            [1 if scores.pro >= 0.5 else -1 for each in readings for scores in each.sentences]
        )


def claims_and_stance(extractor: Extractor, folder: Path, split: str) -> Iterator[Row]:
    dev, test = _Split(extractor, folder, "dev"), _Split(extractor, folder, split)
    by_head = {
        name: test.features[name] >= best_threshold(dev.features[name], dev.gold != 0)[0]
        for name in ("claim", "three_way")
    }
    for method, found in ((SERVED, test.is_claim), ("pair classifier", by_head["claim"])):
        yield Row("claims", method, _binary(found, test.gold != 0, test.groups), _PAPER_CLAIMS)

    claims = np.flatnonzero(test.gold)
    groups = [test.groups[row] for row in claims]
    yield Row(
        "stance", SERVED, _sides(test.side[claims], test.gold[claims], groups, cesc=False), _PAPER_STANCE
    )

    _, pro, con = test.logits[:, heads.CESC].T
    for method, labels, paper in (
        (SERVED, test.is_claim * test.side, "three-way"),
        ("pipeline", by_head["claim"] * test.side, "pipeline"),
        ("three-way", by_head["three_way"] * np.where(pro >= con, 1, -1), "three-way"),
    ):
        yield Row("CESC", method, _sides(labels, test.gold, test.groups, cesc=True), _PAPER_CESC[paper])


def _evidence_gold(passages: Sequence[iam.Passage]) -> list[bool]:
    return [place in passage.evidence for passage in passages for place in range(len(passage.sentences))]


def _pair_scores(extractor: Extractor, passages: Sequence[iam.Passage], given: str) -> Scores:
    pairs = [
        (text, passage.topic)
        if given == "topic"
        else evidence_pair(Document(passage.topic, passage.sentences), passage.claim, place, given)
        for passage in passages
        for place, text in enumerate(passage.sentences)
    ]
    column = heads.EVIDENTIAL if given == "topic" else heads.EVIDENCE
    return first_model(extractor.model).logits(pairs)[:, column].astype(np.float64)


def _served_evidence(extractor: Extractor, passages: Sequence[iam.Passage]) -> list[bool]:
    readings = extractor.read([Document(row.topic, row.sentences) for row in passages])
    scored = extractor.evidence_scores(
        [(each, [row.claim]) for each, row in zip(readings, passages, strict=True)]
    )
    return [
        scores[passage.claim].get(place, 0) >= extractor.calibration.evidence_threshold
        for passage, scores in zip(passages, scored, strict=True)
        for place in range(len(passage.sentences))
    ]


def _evidence_figures(found: ArrayLike, passages: Sequence[iam.Passage]) -> dict[str, Figure]:
    return _binary(found, _evidence_gold(passages), [row.article for row in passages for _ in row.sentences])


def evidence(extractor: Extractor, folder: Path, split: str, inputs: Sequence[str]) -> Iterator[Row]:
    """The served trees, then on a sample the paper's plain pair classifier, given each of `inputs`."""
    passages = iam.read_passages(folder, split)
    yield Row(
        "evidence",
        SERVED,
        _evidence_figures(_served_evidence(extractor, passages), passages),
        _PAPER_EVIDENCE["both"],
    )
    if not inputs:
        return
    task, passages = f"evidence on {_SAMPLE} passages", iam.sample(passages, _SAMPLE)
    yield Row(task, SERVED, _evidence_figures(_served_evidence(extractor, passages), passages))
    dev = iam.sample(iam.read_passages(folder, "dev"), _DEV_SAMPLE)
    for given in inputs:
        threshold, _ = best_threshold(_pair_scores(extractor, dev, given), _evidence_gold(dev))
        figures = _evidence_figures(_pair_scores(extractor, passages, given) >= threshold, passages)
        yield Row(task, f"pair classifier, given {given}", figures, _PAPER_EVIDENCE.get(given, {}))


def labelled_rows(extractor: Extractor, rows: Sequence[iam.Sentence]) -> list[Row]:
    """Claims and stance on sentences that each stand alone."""
    readings = extractor.read(article_documents([[row] for row in rows]))
    found = _binary(
        [bool(each.claims()) for each in readings],
        [row.stance != 0 for row in rows],
        [row.article for row in rows],
    )
    claims = [(row, each.sentences[0]) for row, each in zip(rows, readings, strict=True) if row.stance]
    sides = [1 if scores.pro >= 0.5 else -1 for _, scores in claims]
    stance = _sides(sides, [row.stance for row, _ in claims], [row.article for row, _ in claims], cesc=False)
    return [Row("claims", SERVED, found), Row("stance", SERVED, stance)]
