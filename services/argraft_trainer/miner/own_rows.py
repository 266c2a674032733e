"""A user's labelled sentences: JSON Lines or a table, with `topic`, `text` and `label`."""

import csv
import io
import json
import random
from collections.abc import Iterator
from pathlib import Path

from argraft_core.errors import BadInput
from argraft_trainer.miner.files import read_lines
from argraft_trainer.miner.iam import Sentence

_STANCES = {"pro": 1, "con": -1, "none": 0}
_FEWEST_OF_A_LABEL = 10
_HELD_OUT_EVERY = 5


def _records(path: Path) -> Iterator[tuple[int, object]]:
    lines = read_lines(path)
    first = next((line for line in lines if line.strip()), "")
    if first.lstrip().startswith("{"):
        for number, line in enumerate(lines, 1):
            try:
                yield from [(number, json.loads(line))] if line.strip() else []
            except (ValueError, RecursionError):
                raise BadInput(f"{path}, line {number}: not JSON") from None
        return
    reader = csv.reader(io.StringIO("\n".join(lines)), delimiter=max(",;\t", key=first.count))
    try:
        filled = (row for row in reader if any(map(str.strip, row)))
        header = next(filled, [])
        yield from ((reader.line_num, dict(zip(header, row, strict=False))) for row in filled)
    except csv.Error as error:
        raise BadInput(f"{path}, line {reader.line_num}: {error}") from None


def read_rows(path: Path) -> list[Sentence]:
    """A repeated sentence counts once, with its last label, so that it can't be both learnt and held out."""
    rows = {}
    for number, record in _records(path):
        fields = (
            {key.strip().lower(): value for key, value in record.items()} if isinstance(record, dict) else {}
        )
        values = []
        for name in ("topic", "text", "label"):
            if not isinstance(value := fields.get(name), str) or not value.strip():
                raise BadInput(f"{path}, line {number}: `{name}` is missing, empty or not text")
            values.append(value.strip())
        topic, text, label = values
        if label.lower() not in _STANCES:
            raise BadInput(f"{path}, line {number}: `label` must be pro, con or none, not {label[:40]!r}")
        rows[topic, text] = Sentence(topic, text, str(number), _STANCES[label.lower()])
    return list(rows.values())


def hold_out(rows: list[Sentence], seed: int) -> tuple[list[Sentence], list[Sentence]]:
    """Split into rows to learn from, and a fifth of each label to calibrate on."""
    learning, held_out = [], []
    for label, stance in _STANCES.items():
        alike = [row for row in rows if row.stance == stance]
        if len(alike) < _FEWEST_OF_A_LABEL:
            raise BadInput(
                f"training needs {_FEWEST_OF_A_LABEL} different rows labelled {label}; found {len(alike)}"
            )
        random.Random(seed).shuffle(alike)
        held_out += alike[: len(alike) // _HELD_OUT_EVERY]
        learning += alike[len(alike) // _HELD_OUT_EVERY :]
    return learning, held_out
