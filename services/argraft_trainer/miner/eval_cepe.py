"""Task 5, claim-evidence pair extraction. No method sees the claim column, or a row's place in its passage.

A passage's answer holds its own claim's pairs only, so a true pair of a neighbouring claim counts as wrong.
That is our reading of the paper's measure. "By article" pools the passages first, so such a pair is right.
"""

import copy
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from argraft_miner.extraction import Document, Extractor, evidence_pair
from argraft_models import heads
from argraft_models.calibration import Scores
from argraft_models.features import EVIDENCE_REACH
from argraft_models.pairs import sigmoid
from argraft_trainer.miner import calibrating, iam, measures, table_filling
from argraft_trainer.miner.report import SERVED, Row

Method = Callable[[Sequence[iam.Passage]], list[Scores]]
"""Gives each passage a table of scores, by claim and then evidence."""

SAMPLE = 30
_DEV_SAMPLE = 8
_PAPER = {
    SERVED: {"precision": 16.58, "recall": 22.11, "F1": 18.95},
    "traversal": {"precision": 24.06, "recall": 38.74, "F1": 29.69},
    "multi-task": {"precision": 43.54, "recall": 30.57, "F1": 35.92},
}


@dataclass(frozen=True)
class Cells:
    scores: Scores
    gold: list[bool]
    articles: list[str]


def _cells(passages: Sequence[iam.Passage], tables: Sequence[Scores], by_article: bool) -> Cells:
    best: dict[tuple[str, int, str | int, str | int], float] = {}
    gold = set()
    for number, (passage, table) in enumerate(zip(passages, tables, strict=True)):
        names: Sequence[str | int] = passage.sentences if by_article else range(len(table))
        place = (passage.article, 0 if by_article else number)
        gold |= {(*place, names[passage.claim], names[other]) for other in passage.evidence}
        for (claim, other), score in np.ndenumerate(table):
            key = (*place, names[claim], names[other])
            best[key] = max(float(score), best.get(key, 0))
    return Cells(np.array(list(best.values())), [key in gold for key in best], [key[0] for key in best])


def _documents(passages: Sequence[iam.Passage]) -> list[Document]:
    return [Document(passage.topic, passage.sentences) for passage in passages]


def _pipeline(extractor: Extractor, join: str) -> Method:
    """Find claims, then their evidence. `join` says how the two probabilities make a pair's score."""

    def tables(passages: Sequence[iam.Passage]) -> list[Scores]:
        readings = extractor.read(_documents(passages))
        found = extractor.evidence_scores([(reading, reading.claims()) for reading in readings])
        result = []
        for reading, by_claim in zip(readings, found, strict=True):
            claim_scores = np.array([[scores.claim] for scores in reading.sentences])
            table = np.zeros((len(claim_scores), len(claim_scores)))
            for claim, scores in by_claim.items():
                table[claim, list(scores)] = list(scores.values())
            if join == "thresholds":
                result.append((table >= extractor.calibration.evidence_threshold).astype(np.float64))
            else:
                result.append(table * claim_scores / (claim_scores.sum() if join == "share" else 1))
        return result

    return tables


def _traversal(extractor: Extractor) -> Method:
    """Read every pair. The classifier learnt from true claims only, so the claim's probability weighs it."""

    def tables(passages: Sequence[iam.Passage]) -> list[Scores]:
        result = []
        for reading in extractor.read(_documents(passages)):
            count = len(reading.sentences)
            pairs = [evidence_pair(reading.document, i, j, "both") for i, j in np.ndindex(count, count)]
            table = sigmoid(extractor.model.logits(pairs)[:, heads.EVIDENCE]).reshape(count, count)
            result.append(table * np.array([[scores.claim] for scores in reading.sentences]))
        return result

    return tables


class _MultiTask:
    """Articles go by their place in the list."""

    def __init__(self, extractor: Extractor, articles: Sequence[Sequence[iam.Sentence]]) -> None:
        readings = extractor.read(calibrating.article_documents(articles))
        self._articles = articles
        self._described = [table_filling.describe(reading) for reading in readings]
        self._places = defaultdict(list)
        for number, article in enumerate(articles):
            for place, row in enumerate(article):
                self._places[row.text].append((number, place))

    def _locate(self, passage: iam.Passage) -> tuple[int, int]:
        """Its article (or -1) and its start there, found by text: a few passages name the wrong article."""
        votes = Counter(
            (number, place - offset)
            for offset, text in enumerate(passage.sentences)
            for number, place in self._places[text]
        )
        return max(votes, key=votes.__getitem__, default=(-1, 0))

    def fit(self, numbers: Sequence[int], passages: Sequence[iam.Passage]) -> None:
        pairs: dict[int, set[tuple[int, int]]] = {number: set() for number in numbers}
        for passage in passages:
            number, start = self._locate(passage)
            if number in pairs and 0 <= start <= len(self._articles[number]) - len(passage.sentences):
                pairs[number] |= {(start + passage.claim, start + other) for other in passage.evidence}
        claims = [[row.stance != 0 for row in self._articles[number]] for number in numbers]
        self._network = table_filling.fit([self._described[n] for n in numbers], claims, [*pairs.values()])

    def __call__(self, passages: Sequence[iam.Passage]) -> list[Scores]:
        located = [self._locate(passage) for passage in passages]
        bands = {
            number: self._network.band(self._described[number]) for number in dict(located) if number >= 0
        }
        tables = []
        for passage, (number, start) in zip(passages, located, strict=True):
            band = bands.get(number, np.zeros((0, 0)))
            claim, other = np.indices((len(passage.sentences),) * 2) + start
            inside = (abs(other - claim) <= EVIDENCE_REACH) & (claim >= 0) & (claim < len(band))
            table = np.zeros(claim.shape)
            table[inside] = band[claim[inside], (other - claim + EVIDENCE_REACH)[inside]]
            tables.append(table)
        return tables


def _row(task: str, name: str, cells: Cells, threshold: float) -> Row:
    counts = measures.tally(cells.scores >= threshold, cells.gold)
    figures = {
        label: measures.bootstrap(counts, cells.articles, measure)
        for label, measure in (
            ("precision", measures.precision),
            ("recall", measures.recall),
            ("F1", measures.f1),
        )
    }
    return Row(task, name, figures, _PAPER.get(name, {}) if task == "CEPE" else {})


def evaluate(extractor: Extractor, folder: Path, split: str, traversal: bool) -> Iterator[Row]:
    """Two thirds of dev's articles fit the multi-task model, and the rest set every method's threshold."""
    articles = {name: iam.read_articles(folder, name) for name in ("dev", split)}
    fitting = {article[0].article: number for number, article in enumerate(articles["dev"]) if number % 3}
    dev = iam.read_passages(folder, "dev")
    fit_part = [passage for passage in dev if passage.article in fitting]
    choosing = [passage for passage in dev if passage.article not in fitting]
    passages = choosing if split == "dev" else iam.read_passages(folder, split)

    multi_task = _MultiTask(extractor, [article for part in articles.values() for article in part])
    multi_task.fit([*fitting.values()], fit_part)
    # The shipped trees have seen all of dev, so on dev they are replaced by trees that have not.
    unseen, chosen = copy.copy(extractor), extractor.calibration
    rows, gold, _ = calibrating.evidence_table(
        extractor.model, fit_part, chosen.evidence_offsets, chosen.evidence_input
    )
    unseen.trees = calibrating.grow_trees(rows, gold)

    def methods(pipeline: Extractor) -> dict[str, Method]:
        return {
            SERVED: _pipeline(pipeline, "thresholds"),
            "pipeline, cut on the product": _pipeline(pipeline, "product"),
            "pipeline, by share of the passage": _pipeline(pipeline, "share"),
            "multi-task": multi_task,
        }

    def measure(task: str, name: str, on_dev: Method, method: Method, part: Sequence[iam.Passage]) -> Row:
        by_article = task == "CEPE by article"
        tuning = iam.sample(choosing, _DEV_SAMPLE) if name == "traversal" else choosing
        tuned = _cells(tuning, on_dev(tuning), by_article)
        threshold = 1.0 if name == SERVED else measures.best_threshold(tuned.scores, tuned.gold)[0]
        return _row(task, name, _cells(part, method(part), by_article), threshold)

    tasks = {"CEPE": passages, "CEPE by article": passages}
    sampled = f"CEPE on {SAMPLE} passages"
    if traversal:
        tasks[sampled] = iam.sample(passages, SAMPLE)
    for task, part in tasks.items():
        for name, method in methods(unseen if split == "dev" else extractor).items():
            yield measure(task, name, methods(unseen)[name], method, part)
    if traversal:
        yield measure(sampled, "traversal", _traversal(extractor), _traversal(extractor), tasks[sampled])
