"""A report as one HTML page, as Markdown, or as CSV with a row for each voice."""

from pathlib import PurePath
from typing import NamedTuple

from argraft_core.api.reports import ReportRequest, Reports
from argraft_core.errors import BadInput
from argraft_formats.reports.markdown import markdown_of
from argraft_formats.reports.page import page_of
from argraft_formats.reports.table import table_of


class ReportFormat(NamedTuple):
    media_type: str
    extensions: tuple[str, ...]
    """The usual one first."""


REPORT_FORMATS = {
    "html": ReportFormat("text/html", (".html", ".htm")),
    "markdown": ReportFormat("text/markdown", (".md", ".markdown")),
    "csv": ReportFormat("text/csv", (".csv",)),
}


def report_format_for(file_name: str) -> str | None:
    extension = PurePath(file_name).suffix.lower()
    return next((name for name, each in REPORT_FORMATS.items() if extension in each.extensions), None)


def write_report(reports: Reports, request: ReportRequest, to: str) -> bytes:
    if to not in REPORT_FORMATS:
        raise BadInput(f"a report's format is one of {', '.join(REPORT_FORMATS)}")
    if to == "csv":
        return table_of(reports.list_voice_rows(request))
    report = reports.get_report(request)
    return (page_of(report) if to == "html" else markdown_of(report)).encode()
