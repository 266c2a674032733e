"""Excel workbooks, in and out. openpyxl is slow to import, so it waits until there is one."""

import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from argraft_core.errors import Advice, BadInput, PastLimit
from argraft_formats.decoding import Workbook
from argraft_formats.rows import as_text, listed

SheetRows = Iterator[tuple[int, list[Any]]]

_EXCEL_ROWS = 2**20


def sheets(workbook: Workbook, wanted: str | None) -> list[tuple[str, SheetRows]]:
    """The sheet named `wanted`, or else every visible one, with its rows that aren't empty."""
    import openpyxl

    # It warns of styles and extensions that it can't keep, which a reader of values doesn't miss.
    warnings.filterwarnings("ignore", module="openpyxl")
    try:
        every = openpyxl.load_workbook(
            workbook.file, read_only=True, data_only=True, keep_links=False
        ).worksheets
    except Exception as error:  # openpyxl lets through whatever its XML and zip readers raise.
        raise _damaged(error) from None
    chosen = [
        (sheet.title, _rows(sheet))
        for sheet in every
        if (sheet.title.casefold() == wanted.casefold() if wanted else sheet.sheet_state == "visible")
    ]
    if not chosen:
        raise BadInput(
            Advice(
                f"the workbook has {listed(sheet.title for sheet in every)}",
                "name a sheet with --sheet",
                "sheet",
            )
        )
    return chosen


class Sheet(NamedTuple):
    title: str
    rows: Iterable[Sequence[object]]
    widths: Sequence[int]
    wraps: bool = False
    """It is prose, where another is a table."""


def workbook_bytes(*written: Sheet) -> bytes:
    """Text stays text, also when it is edited. A float is a part of 1, and is shown as a percentage."""
    import openpyxl
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment
    from openpyxl.utils import get_column_letter

    workbook, wrapped = openpyxl.Workbook(write_only=True), Alignment(wrap_text=True, vertical="top")

    def cell_of(value: object, sheet: Any, wraps: bool) -> Any:
        if isinstance(value, float):
            cell = WriteOnlyCell(sheet, float(value))
            cell.number_format = "0%"
        elif isinstance(value, str) and value:
            cell = WriteOnlyCell(sheet, re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", value))
            cell.data_type, cell.number_format = "s", "@"
        else:
            return None if value == "" else value
        if wraps:
            cell.alignment = wrapped
        return cell

    for title, rows, widths, wraps in written:
        sheet = workbook.create_sheet(title)
        sheet.freeze_panes = None if wraps else "A2"
        for position, width in enumerate(widths, 1):
            sheet.column_dimensions[get_column_letter(position)].width = width
        for line, row in enumerate(rows, 1):
            if line > _EXCEL_ROWS:
                raise PastLimit(f"a sheet holds {_EXCEL_ROWS:,} rows at most, so take the CSV")
            sheet.append([cell_of(value, sheet, wraps) for value in row])
    workbook.save(file := io.BytesIO())
    return file.getvalue()


def _rows(sheet: Any) -> SheetRows:
    from openpyxl.utils.escape import unescape

    try:
        # The size that a sheet states is often wrong.
        sheet.reset_dimensions()
        for line, values in enumerate(islice(sheet.iter_rows(values_only=True), _EXCEL_ROWS), 1):
            if any(as_text(value).strip() for value in values):
                yield line, [re.sub("\r\n?", "\n", unescape(v)) if isinstance(v, str) else v for v in values]
    except Exception as error:
        raise _damaged(error) from None


def _damaged(error: Exception) -> BadInput:
    return BadInput(f"the workbook is damaged, so save it again from Excel: {str(error)[:200]}")
