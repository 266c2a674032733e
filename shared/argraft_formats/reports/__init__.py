"""A report as one HTML page, as Markdown, Word or Excel, or as CSV with a row for each voice."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import PurePath
from typing import NamedTuple

from argraft_core.api.reports import Report, ReportRequest, Reports, VoiceRows
from argraft_core.errors import BadInput
from argraft_formats.cells import csv_bytes
from argraft_formats.reports.layout import blocks_of
from argraft_formats.reports.locales import speaking
from argraft_formats.reports.markdown import markdown_of
from argraft_formats.reports.page import page_of
from argraft_formats.reports.table import table_of
from argraft_formats.reports.workbook import workbook_of

_OFFICE = "application/vnd.openxmlformats-officedocument"


class ReportFormat(NamedTuple):
    media_type: str
    extensions: tuple[str, ...]
    """The usual one first."""


REPORT_FORMATS = {
    "html": ReportFormat("text/html", (".html", ".htm")),
    "markdown": ReportFormat("text/markdown", (".md", ".markdown")),
    "docx": ReportFormat(f"{_OFFICE}.wordprocessingml.document", (".docx",)),
    "xlsx": ReportFormat(f"{_OFFICE}.spreadsheetml.sheet", (".xlsx",)),
    "csv": ReportFormat("text/csv", (".csv",)),
}


def report_format_for(file_name: str) -> str | None:
    extension = PurePath(file_name).suffix.lower()
    return next((name for name, each in REPORT_FORMATS.items() if extension in each.extensions), None)


def write_report(
    reports: Reports, request: ReportRequest, to: str, may_read: Callable[[str], bool] = lambda _: True
) -> bytes:
    """A survey's takes in those of its questions whose maps the reader `may_read`."""
    if to not in REPORT_FORMATS:
        raise BadInput(f"a report's format is one of {', '.join(REPORT_FORMATS)}")
    requests = [
        request.model_copy(update={"map_id": map_id, "comments": to == "html"})
        for map_id in [request.map_id, *filter(may_read, reports.list_survey_maps(request).map_ids)]
    ]
    pages = (page for each in requests for page in reports.list_voice_rows(each))
    if to == "csv":
        return csv_bytes(table_of(pages))
    first = reports.get_report(requests[0])
    others = (each.model_copy(update={"language": first.language}) for each in requests[1:])
    with speaking(first.language):
        return _written([first, *map(reports.get_report, others)], pages, to)


def _written(made: Sequence[Report], pages: Iterable[VoiceRows], to: str) -> bytes:
    if to == "docx":
        from argraft_formats.reports.word import word_of  # python-docx is slow to import.

        return word_of(made)
    if to == "xlsx":
        return workbook_of(made, pages)
    return (page_of(made) if to == "html" else markdown_of(blocks_of(made))).encode()
