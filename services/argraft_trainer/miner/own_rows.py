"""A user's labelled sentences: JSON Lines or a table, with `topic`, `text` and `label`."""

import random
from pathlib import Path

from argraft_core.errors import BadInput
from argraft_core.progress import warn
from argraft_formats.decoding import TextFile
from argraft_formats.json_rows import json_rows
from argraft_formats.limits import FileLimits
from argraft_formats.options import DETECT
from argraft_formats.rows import Columns, Row, as_text
from argraft_formats.tables import table_rows
from argraft_trainer.miner.files import opened
from argraft_trainer.miner.iam import Sentence

_COLUMNS = Columns({"topic": "thesis", "text": "sentence", "label": "stance"}, {})
_STANCES = {"pro": 1, "con": -1, "none": 0}
_FEWEST_OF_A_LABEL = 10
_HELD_OUT_EVERY = 5


def _sentence(row: Row) -> Sentence:
    if row.fault:
        raise BadInput(f"line {row.line}: {row.fault}")
    cells = {field: as_text(row.fields[name]).split() for field, name in _COLUMNS.find(row.fields).items()}
    for field in ("topic", "text", "label"):
        if not cells.get(field):
            raise BadInput(f"line {row.line}: `{field}` is missing or empty")
    topic, text, label = (" ".join(cells[field]) for field in ("topic", "text", "label"))
    if label.lower() not in _STANCES:
        raise BadInput(f"line {row.line}: `label` must be pro, con or none, not {label[:40]!r}")
    return Sentence(topic, text, str(row.line), _STANCES[label.lower()])


def read_rows(path: Path) -> list[Sentence]:
    """A repeated sentence counts once, with its last label, so that it can't be both learnt and held out."""
    with opened(path) as content:
        if isinstance(content, TextFile) and content.head.lstrip().startswith(("{", "[")):
            rows = json_rows(content, FileLimits())
        else:
            rows = table_rows(content, _COLUMNS, DETECT, FileLimits(), warn)
        return list({(each.topic, each.text): each for each in map(_sentence, rows)}.values())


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
