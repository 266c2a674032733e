"""Writes a map to a file or to standard output."""

import sys
from pathlib import Path
from typing import get_args

import click

from argraft_cli.flags import NEW_FILE
from argraft_core.api.publishing import ReportLanguage
from argraft_core.maps import ArgumentMap
from argraft_core.progress import warn
from argraft_core.text import printable
from argraft_formats.maps import WRITTEN_FORMATS, format_for, write_map

to_option = click.option(
    "--to",
    type=click.Choice(WRITTEN_FORMATS, case_sensitive=False),
    help="The format to write. By default, that of --output's extension, or else json.",
)
language_option = click.option(
    "--report-language",
    "language",
    type=click.Choice(get_args(ReportLanguage)),
    help="Of the report's own words. By default the editor's choice, or that of most comments.",
)
output_option = click.option(
    "-o",
    "--output",
    type=NEW_FILE,
    callback=lambda _context, _flag, path: None if path == Path("-") else path,
    help="The file to write, in place of standard output.",
)


def format_to_write(to: str | None, output: Path | None) -> str:
    to = to or (format_for(output.name) if output else "json")
    if to is None:
        raise click.UsageError("the output's extension names no format: add --to")
    if to == "xlsx" and not output and sys.stdout.isatty():
        raise click.UsageError("a workbook can't be shown on a terminal: add --output")
    return to


def put_map(argument_map: ArgumentMap, to: str | None, output: Path | None) -> None:
    """What the format can't hold goes to standard error."""
    written = write_map(argument_map, format_to_write(to, output))
    put_bytes(written.content, output)
    for loss in written.losses:
        warn(loss)


def put_bytes(content: bytes, output: Path | None) -> None:
    if output:
        output.write_bytes(content)
    elif sys.stdout.isatty():
        sys.stdout.write(printable(content.decode()))
    else:
        sys.stdout.buffer.write(content)
