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
    "--nodes",
    type=click.IntRange(2, 200),
    help="The most nodes, the question among them.  [default: 30, or 80 with --open]",
)
@flags.sensitivity_option
@input_argument("POSTS")
def command(
    question: str,
    is_open: bool,
    output: Path | None,
    to: str | None,
    nodes: int | None,
    sensitivity: float,
    source: InputFile,
) -> None:
    """Draft a first map from a question and its comments: the main points, by side or by theme.

    Needs no server. Nobody has checked the draft, so read it before you pass it on.

    \b
    Example:
      argraft draft --question "What should change in our town?" --open comments.csv --to markdown
    """
    from argraft_cli.suggesting import sitting_on
    from argraft_core.api.maps import MapRequest, Maps

    to = format_to_write(to, output)
    for path in filter(None, (output,)):
        if not path.parent.is_dir():
            raise BadInput(f"{path}: there is no such folder")
    start = question_map(source.as_one_map("draft"), question, is_open)
    check_map(start, Limits())
    with sitting_on(source, [start], sensitivity) as sitting:
        if sitting is None:
            raise BadInput(f"the file has no comments to draft from: {source.tally.summary()}")
        for note in sitting.take_draft(start.id, nodes).notes:
            warn(note)
        put_map(sitting.store[Maps].get_map(MapRequest(map_id=start.id)).map, to, output)
    source.finish()
