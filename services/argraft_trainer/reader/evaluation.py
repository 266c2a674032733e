"""Measures a second reader on whole comments that people labelled, as `argraft read` would read them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import ValidationError

from argraft_core.arguments import Side
from argraft_core.errors import BadInput
from argraft_core.progress import progress
from argraft_core.readers import in_batches
from argraft_core.readings import MATCHED, Question, Reading, SecondReader
from argraft_core.record import Record, explain
from argraft_trainer.miner.measures import Figure, bootstrap, f1, precision, recall, tally

_PAIRS_AT_ONCE = 64
_IMPLIES = 4


class _Point(Record):
    text: str
    label: int


class _Row(Record):
    id: str
    text: str
    stance: Side
    topic: str = ""
    language: str = ""
    points: list[_Point] = []


@dataclass(frozen=True)
class Measure:
    corpus: str
    name: str
    comments: int
    figure: Figure


def evaluate(
    reader: SecondReader, data: Path, split: str, corpora: Sequence[str], most: int | None
) -> Iterator[Measure]:
    """Each interval resamples comments. ComArg has no splits."""
    if "comments" in corpora:
        yield from _sides(reader, "comments", _rows(data / "comments" / f"{split}.jsonl", most))
    if "comarg" in corpora:
        yield from _points(reader, _rows(data / "comarg" / "gay-marriage.jsonl", most))
    if "languages" in corpora:
        for name in ("xstance", "decidim", "cofe"):
            rows = _rows(data / "languages" / f"{name}-{split}.jsonl", most, lambda row: row.language != "en")
            yield from _sides(reader, f"{name}, not English", rows)


def _rows(path: Path, most: int | None, wanted: Callable[[_Row], bool] = bool) -> list[_Row]:
    try:
        rows = list(filter(wanted, map(_Row.model_validate_json, path.read_bytes().splitlines())))
    except OSError as error:
        raise BadInput(f"can't read {path}: {error.strerror}. docs/corpora.md gives the layout") from None
    except ValidationError as error:
        raise BadInput(f"{path}: {explain(error)}") from None
    if not rows:
        raise BadInput(f"{path} has no comment to read")
    return [rows[place] for place in sorted(np.random.default_rng(0).permutation(len(rows))[:most])]


def _read(reader: SecondReader, label: str, questions: Sequence[Question]) -> list[Reading]:
    readings: list[Reading] = []
    with progress(label, len(questions)) as advance:
        for batch in in_batches(questions, _PAIRS_AT_ONCE):
            readings += reader.read(batch)
            advance(len(batch))
    return readings


def _sides(reader: SecondReader, corpus: str, rows: Sequence[_Row]) -> Iterator[Measure]:
    # A language model reads one thesis in a call.
    rows = sorted(rows, key=lambda row: row.topic)
    readings = _read(reader, corpus, [Question(id=row.id, text=row.text, topic=row.topic) for row in rows])
    counts = [
        tally([each.stance == side for each in readings], [row.stance == side for row in rows])
        for side in ("pro", "con")
    ]
    figure = bootstrap(np.hstack(counts), range(len(rows)), _balanced_accuracy)
    yield Measure(corpus, "side, balanced accuracy", len(rows), figure)


def _balanced_accuracy(sums: Any) -> Any:
    return (recall(sums[:3]) + recall(sums[3:])) / 2


def _points(reader: SecondReader, rows: Sequence[_Row]) -> Iterator[Measure]:
    """A comment that implies a point or states it says it."""
    questions = [
        Question(id=row.id, text=row.text, statements=[each.text for each in row.points]) for row in rows
    ]
    counts = [
        tally(np.greater_equal(reading.says, MATCHED), [each.label >= _IMPLIES for each in row.points]).sum(0)
        for row, reading in zip(rows, _read(reader, "comarg", questions), strict=True)
    ]
    for name, measure in (("F1", f1), ("precision", precision), ("recall", recall)):
        yield Measure("comarg", f"says, {name}", len(rows), bootstrap(counts, range(len(rows)), measure))
