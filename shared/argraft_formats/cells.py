"""CSV that a spreadsheet opens as text, never as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from argraft_core.text import printable

# Apostrophes that the text itself starts with are counted in, so that the guard can be undone exactly.
_FORMULA = re.compile(r"'*+(?:[\t\r\n]|\s*+[=+\-@＝＋－＠])")


def safe_cell(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def original_cell(cell: str) -> str:
    """Undo `safe_cell`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def office_text(text: str) -> str:
    """Without the characters that XML can't hold, nor those that command a terminal."""
    return re.sub("[\ufffe\uffff]", "\ufffd", printable(text))


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    """With a byte order mark, without which Excel misreads UTF-8. Numbers stay numbers."""
    text = io.StringIO()
    # All text is quoted, so that a spreadsheet set to split at semicolons or tabs keeps it whole.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_written, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def _written(cell: object) -> object:
    return cell if cell is None or isinstance(cell, int | float) else safe_cell(printable(str(cell)))
