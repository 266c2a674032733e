"""The audit trail as a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from argraft_core.api.events import Event

_COLUMNS = (
    *("at", "actor", "kind", "reason", "text"),
    *("node_id", "suggestion_id", "post_id", "version", "action_id", "undoes"),
)
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def audit_csv(pages: Iterable[Sequence[Event]]) -> Iterator[str]:
    # Without the byte order mark, Excel reads UTF-8 as a legacy encoding.
    yield "\ufeff" + _lines([_COLUMNS])
    for events in pages:
        rows = (event.model_dump(mode="json") for event in events)
        yield _lines([_cell(row[column]) for column in _COLUMNS] for row in rows)


def _cell(value: object) -> str:
    text = "" if value is None else str(value)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


def _lines(rows: Iterable[Sequence[str]]) -> str:
    lines = io.StringIO()
    csv.writer(lines, quoting=csv.QUOTE_ALL).writerows(rows)
    return lines.getvalue()
