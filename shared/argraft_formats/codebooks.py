"""A list of themes: one on each line of a text, or in each row of a table."""

import csv
import io
import re
from collections.abc import Sequence
from typing import IO

from argraft_core.errors import BadInput
from argraft_formats.decoding import Workbook, open_content
from argraft_formats.limits import FileLimits
from argraft_formats.options import DETECT
from argraft_formats.rows import as_text
from argraft_formats.workbooks import sheets

# The likeliest first.
_NAMES = ("theme", "theme name", "name", "label", "topic", "category", "code")
_DESCRIPTIONS = ("description", "definition", "theme description")
_BULLET = re.compile(r"\s*(?:[-*•]|\d{1,3}[.)])\s+")


def read_codebook(stream: IO[bytes], name: str) -> list[str]:
    """A text is a table only if its `name` says so, as a theme may hold commas."""
    with open_content(stream, DETECT, FileLimits(), lambda note: None, "max_map_bytes") as content:
        if isinstance(content, Workbook):
            rows = [[as_text(cell) for cell in cells] for _, cells in sheets(content, None)[0][1]]
        elif name.casefold().endswith((".csv", ".tsv")):
            rows = _table(content.whole())
        else:
            rows = [[line] for line in content.whole().splitlines()]
    if not (themes := _themes([row for row in rows if any(map(str.strip, row))])):
        raise BadInput("the codebook has no theme: give one on each line")
    return themes


def _table(text: str) -> list[list[str]]:
    delimiter = max(",;\t", key=text.lstrip().partition("\n")[0].count)
    try:
        return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True))
    except csv.Error as error:
        raise BadInput(f"the codebook is not valid CSV: {error}") from None


def _themes(rows: Sequence[Sequence[str]]) -> list[str]:
    header = [
        re.sub(r"[\s_]+", " ", cell).strip().casefold().removesuffix("s") for row in rows[:1] for cell in row
    ]
    named = [header.index(each) for each in _NAMES if each in header][:1]
    if not named and any(cell.strip() for row in rows for cell in row[1:]):
        raise BadInput("the codebook has several columns: head the one with the themes “Theme”")
    columns = (
        [*named, *[header.index(each) for each in _DESCRIPTIONS if each in header][:1]] if named else [0]
    )
    themes = []
    for row in rows[len(named) :]:
        parts = (" ".join(row[each].split()) for each in columns if each < len(row))
        themes.append(": ".join(filter(None, parts)))
    return [each[found.end() :] if (found := _BULLET.match(each)) else each for each in themes if each]
