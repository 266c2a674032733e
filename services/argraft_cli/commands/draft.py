"""`argraft draft`."""

from pathlib import Path

import click

from argraft_cli import flags
from argraft_cli.map_output import format_to_write, output_option, put_map, to_option
from argraft_cli.post_input import InputFile, input_argument
from argraft_core.errors import BadInput
from argraft_core.limits import Limits
from argraft_core.maps import question_map
from argraft_core.progress import warn
from argraft_core.tree import check_map


@click.command("draft")
@flags.question_options
@output_option
@to_option
@click.option(
    "--report",
    "report_path",
    type=flags.NEW_FILE,
    help="Also write its report to this .html, .md, .docx, .xlsx or .csv file.",
)
@click.option(
    "--nodes",
    type=click.IntRange(2, 200),
    help="The most nodes, the question among them.  [default: 30, or 80 with --open]",
)
@click.option("--authors", is_flag=True, help="Link to the posts, and name their authors in the report.")
@flags.sensitivity_option
@input_argument("POSTS")
def command(
    question: str,
    is_open: bool,
    output: Path | None,
    to: str | None,
    report_path: Path | None,
    nodes: int | None,
    authors: bool,
    sensitivity: float,
    source: InputFile,
) -> None:
    """Draft a first map from a question and its comments: the main points, by side or by theme.

    Needs no server. Nobody has checked the draft, so read it before you pass it on.

    \b
    Example:
      argraft draft --question "What should change in our town?" --open town.csv --report town.html
    """
    from argraft_cli.suggesting import scratch_site_of
    from argraft_core.api.reports import ReportRequest, Reports
    from argraft_formats.reports import report_format_for, write_report

    to = format_to_write(to, output)
    report_format = report_format_for(report_path.name) if report_path else None
    if report_path and not report_format:
        raise click.UsageError("the report's file must end in .html, .md, .docx, .xlsx or .csv")
    for path in filter(None, (output, report_path)):
        if not path.parent.is_dir():
            raise BadInput(f"{path}: there is no such folder")
    start = question_map(source.as_one_map("draft"), question, is_open)
    check_map(start, Limits())
    with scratch_site_of(source, [start], sensitivity) as scratch:
        if scratch is None:
            raise BadInput(f"the file has no comments to draft from: {source.tally.summary()}")
        for note in scratch.take_draft(start.id, nodes).notes:
            warn(note)
        asked = ReportRequest(map_id=start.id, authors=authors, unchecked=True)
        outgoing = scratch.store[Reports].get_outgoing_map(asked)
        put_map(outgoing.map, to, output)
        for loss in outgoing.losses:
            warn(loss)
        if report_path and report_format:
            scratch.settle()
            report_path.write_bytes(write_report(scratch.store[Reports], asked, report_format))
    source.finish()
