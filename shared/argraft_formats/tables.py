"""Rows from CSV and Excel: finds the delimiter, the sheet and the header under any title."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import Any, NamedTuple

from argraft_core.errors import Advice, BadInput
from argraft_formats.decoding import TextFile, Workbook
from argraft_formats.limits import FileLimits
from argraft_formats.options import ReadOptions
from argraft_formats.rows import Columns, Row, as_text, check_text, listed, no_text_column
from argraft_formats.workbooks import sheets

_DELIMITERS = ",;\t|"
_HEADER_WITHIN_ROWS = 50
_EXCEL_HINT = re.compile(r'"?sep=(.)', re.IGNORECASE)


class Cells(NamedTuple):
    line: int
    values: Sequence[Any] = ()
    fault: str | None = None


class _Header(NamedTuple):
    fields: int
    """How many of our fields it names, or 0 if it lacks the text."""
    line: int
    names: list[str]


def table_fields(file: TextFile, columns: Columns, options: ReadOptions, limits: FileLimits) -> set[str]:
    """The fields that the text would have as a table."""
    return set(columns.find(_sniff(file.head, columns, options, limits)[1].names))


def table_rows(
    content: TextFile | Workbook,
    columns: Columns,
    options: ReadOptions,
    limits: FileLimits,
    note: Callable[[str], None],
    needs_text: bool = True,
) -> Iterator[Row]:
    """The rows under the header that names the most of `columns`, among them `text` if it can."""
    if isinstance(content, Workbook):
        header, records = _best_sheet(content, columns, options, note)
    else:
        delimiter, header = _sniff(content.head, columns, options, limits)
        records = _records(content.lines(limits.max_row_characters), delimiter, limits)
    columns.check_header(header.names)
    if needs_text and not header.fields:
        raise no_text_column(header.names)

    names, above, line = header.names, 0, 0
    for line, values, fault in records:
        if line <= header.line:
            above += line < header.line
            if above and line == header.line:
                note(f"the header is on line {line}, and what stands above it is taken for a title")
        elif fault:
            yield Row(line, fault=fault)
        elif isinstance(content, TextFile) and any(value.strip() for value in values[len(names) :]):
            cause = f"{len(values)} cells under a header of {len(names)}: quote text that holds {delimiter!r}"
            yield Row(line, fault=cause)
        # Exports that were joined repeat their header.
        elif as_text(values[0]).strip() != names[0] or _names(values) != names:
            yield Row(line, dict(zip(names, chain(values, [None] * len(names)), strict=False)))
    if not header.fields and line == header.line:
        raise no_text_column(names)


def _names(values: Iterable[object]) -> list[str]:
    return [as_text(value).strip() for value in values]


def _best_header(records: Iterable[Cells], columns: Columns) -> _Header:
    candidates = [_Header(0, 0, [])]
    for line, values, _ in islice(records, _HEADER_WITHIN_ROWS):
        found = columns.find(names := _names(values))
        candidates.append(_Header(len(found) * ("text" in found), line, names))
    return max(candidates, key=_merit)


def _merit(header: _Header) -> tuple[int, int]:
    """With no text column, the first row of several cells is the likeliest header to list in the message."""
    width = len([name for name in header.names if name])
    return header.fields, width if header.fields else min(width, 3)


def _sniff(head: str, columns: Columns, options: ReadOptions, limits: FileLimits) -> tuple[str, _Header]:
    hint = _EXCEL_HINT.match(head)
    delimiters = options.delimiter or (hint[1] if hint and hint[1] != '"' else _DELIMITERS)
    if options.delimiter and (len(delimiters) != 1 or delimiters in '"\r\n'):
        raise BadInput("--delimiter must be one character, and not a quote or a line end")
    lines = [line + "\n" for line in head.split("\n", 2000)[:2000]]
    tables = {each: list(islice(_records(lines, each, limits), _HEADER_WITHIN_ROWS)) for each in delimiters}
    headers = {each: _best_header(records, columns) for each, records in tables.items()}

    def merit(delimiter: str) -> tuple[int, ...]:
        header = headers[delimiter]
        # Where no name is known, the right delimiter gives the rows as many cells as the header.
        alike = sum(len(record.values) == len(header.names) for record in tables[delimiter])
        return *_merit(header), 0 if header.fields else alike

    best = max(headers, key=merit)
    return best, headers[best]


def _best_sheet(
    workbook: Workbook, columns: Columns, options: ReadOptions, note: Callable[[str], None]
) -> tuple[_Header, Iterator[Cells]]:
    found = {}
    for name, rows in sheets(workbook, options.sheet):
        records = (Cells(*row) for row in rows)
        first = list(islice(records, _HEADER_WITHIN_ROWS))
        found[name] = _best_header(first, columns), chain(first, records)
    best = max(found, key=lambda name: _merit(found[name][0]))
    if len(found) > 1:
        note(
            Advice(
                f"only the sheet {best!r} is read, of {listed(found)}", "choose another with --sheet", "sheet"
            )
        )
    return found[best]


def _records(lines: Iterable[str], delimiter: str, limits: FileLimits) -> Iterator[Cells]:
    """CSV records that aren't empty."""
    csv.field_size_limit(max(csv.field_size_limit(), limits.max_row_characters))
    taken: list[str] = []
    size = count = 0

    def take(text: str) -> str:
        nonlocal size, count
        size, count = (size if taken else 0) + len(text), count + 1
        taken.append(text)
        if size > limits.max_row_characters:
            raise csv.Error
        return text

    reader = csv.reader(map(take, lines), delimiter=delimiter, skipinitialspace=delimiter != " ")
    while True:
        taken.clear()
        line, values = count + 1, []
        with suppress(csv.Error):
            values = next(reader, [])
        if not taken:
            return
        try:
            check_text(text := "".join(taken), limits)
            if text.count('"') % 2 and any("\n" in value for value in values):
                raise BadInput(f"a quote is never closed, which spoils the rows up to line {count}")
        except BadInput as error:
            yield Cells(line, fault=Advice.of(error))
        else:
            if any(value.strip() for value in values):
                yield Cells(line, values)
