"""`argraft draft`."""

import io
from pathlib import Path

import click

from argraft_cli import flags
from argraft_cli.map_output import format_to_write, language_option, output_option, put_map, to_option
from argraft_cli.post_input import InputFile, input_argument
from argraft_core.api.publishing import ReportLanguage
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
@click.option(
    "--codebook",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="With --open, themes that every answer is matched to: one on each line, or CSV or Excel.",
)
@language_option
@flags.quick_option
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
    codebook: Path | None,
    language: ReportLanguage | None,
    quick: bool,
    sensitivity: float,
    source: InputFile,
) -> None:
    """Draft a first map from a question and its comments: the main points, by side or by theme.

    Needs no server. Nobody has checked the draft, so read it before you pass it on. A survey with several
    questions has a map for each, numbered after --output's name, and one report.

    \b
    Example:
      argraft draft --question "What should change in our town?" --open town.csv --report town.html
    """
    from argraft_api.scratch_site import ACTOR
    from argraft_cli.suggesting import scratch_site_of
    from argraft_core.api.drafts import CodebookRequest, Drafts
    from argraft_core.api.reports import ReportRequest, Reports
    from argraft_formats.codebooks import read_codebook
    from argraft_formats.reports import report_format_for, write_report
    from argraft_reader.opening import reader_if_any

    to = format_to_write(to, output)
    report_format = report_format_for(report_path.name) if report_path else None
    if report_path and not report_format:
        raise click.UsageError("the report's file must end in .html, .md, .docx, .xlsx or .csv")
    for path in filter(None, (output, report_path)):
        if not path.parent.is_dir():
            raise BadInput(f"{path}: there is no such folder")
    if codebook and not is_open:
        raise click.UsageError("a codebook is for an open question: add --open")
    if source.options.questions and to == "xlsx" and not output:
        raise click.UsageError("each question has a workbook of its own: add --output")
    themes = read_codebook(io.BytesIO(codebook.read_bytes()), codebook.name) if codebook else []
    start = question_map(source.as_one_map("draft"), question, is_open)
    check_map(start, Limits())
    with scratch_site_of(source, [start], sensitivity, by_question=True) as scratch:
        if scratch is None:
            raise BadInput(f"the file has no comments to draft from: {source.tally.summary()}")
        questions = source.question_maps(start)
        drafted, reader = questions or [start], None if quick else reader_if_any()
        if reader and not is_open:
            # It corrects the sides that the draft is made from.
            scratch.read(reader)
        for each in drafted:
            if themes:
                scratch.store[Drafts].add_to_codebook(
                    CodebookRequest(map_id=each.id, actor=ACTOR, themes=themes)
                )
            for note in scratch.take_draft(each.id, nodes, reader).notes:
                warn(f"{each.title}: {note}" if questions else note)
        if report_path:
            scratch.settle()
            if reader:
                scratch.read(reader, "report")
        asked = ReportRequest(map_id=start.id, authors=authors, unchecked=True, language=language)
        for number, each in enumerate(drafted, 1):
            outgoing = scratch.store[Reports].get_outgoing_map(asked.model_copy(update={"map_id": each.id}))
            put_map(outgoing.map, to, _numbered(output, number) if output and questions else output)
            for loss in outgoing.losses:
                warn(loss)
        if report_path and report_format:
            report_path.write_bytes(write_report(scratch.store[Reports], asked, report_format))
    source.finish()


def _numbered(path: Path, number: int) -> Path:
    stem, dot, extension = path.name.partition(".")
    return path.with_name(f"{stem}-{number}{dot}{extension}")
