"""`argraft report`."""

import sys
from pathlib import Path

import click

from argraft_cli.map_output import language_option, output_option, put_bytes
from argraft_cli.remote import Server, route
from argraft_formats.reports import REPORT_FORMATS, report_format_for


@click.command("report")
@click.argument("map_id")
@click.option(
    "--to",
    type=click.Choice(list(REPORT_FORMATS), case_sensitive=False),
    help="The format to write. By default, that of --output's extension, or else markdown.",
)
@output_option
@click.option("--authors", is_flag=True, help="Name the authors, and link to their posts.")
@language_option
def command(map_id: str, to: str | None, output: Path | None, authors: bool, language: str | None) -> None:
    """Write a running system's report on a map: its main points, with their figures and quotes.

    The HTML is one page that prints well, and docx and xlsx are for Word and Excel. The CSV has a row for
    each voice, and gives every count.

    \b
    Example:
      argraft report cars --output report.html
    """
    to = to or (report_format_for(output.name) if output else "markdown")
    if to is None:
        raise click.UsageError("the output's extension names no format: add --to")
    if to in ("docx", "xlsx") and not output and sys.stdout.isatty():
        raise click.UsageError(f"a {to} file can't be shown on a terminal: add --output")
    with Server.find() as server:
        query = {"format": to, "authors": authors} | ({"language": language} if language else {})
        put_bytes(server.send("GET", route("maps", map_id, "report"), params=query).content, output)
