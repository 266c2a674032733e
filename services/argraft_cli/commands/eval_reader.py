"""`argraft eval reader`."""

from dataclasses import asdict
from pathlib import Path

import click

from argraft_cli import flags, output
from argraft_core.errors import BadInput

_CORPORA = ("comments", "comarg", "languages")


@click.command("reader")
@flags.corpora_option("comments/, comarg/ or languages/")
@click.option("--split", type=click.Choice(["test", "dev"]), default="test", show_default=True)
@click.option(
    "--corpus",
    "corpora",
    multiple=True,
    type=click.Choice(_CORPORA),
    help="May repeat. Default: all that are there.",
)
@click.option(
    "--most", type=click.IntRange(min=1), help="Only so many comments of each file, drawn at random."
)
@flags.batch_option
@output.json_option
def command(
    data: Path,
    split: str,
    corpora: tuple[str, ...],
    most: int | None,
    batch_folder: Path | None,
    as_json: bool,
) -> None:
    """Measure the second reader on whole comments, with 95% intervals.

    It is the reader that ARGRAFT_READER names.

    \b
    Example:
      argraft eval reader --data corpora --corpus comments
    """
    corpora = corpora or tuple(name for name in _CORPORA if (data / name).is_dir())
    if not corpora:
        raise click.UsageError(
            f"{data} holds none of {', '.join(_CORPORA)}: docs/corpora.md gives the layout"
        )

    from argraft_core.readers import OFF
    from argraft_reader.opening import reader_for
    from argraft_trainer.reader.evaluation import evaluate

    with reader_for(batch_folder) as reader:
        if reader is None:
            raise BadInput(OFF)
        measures = list(evaluate(reader, data, split, corpora, most))
    rows = [
        (
            each.corpus,
            each.name,
            each.comments,
            "{value:.1f} ({low:.1f} to {high:.1f})".format(**asdict(each.figure)),
        )
        for each in measures
    ]
    records = ({"reader": reader.version, "split": split, **asdict(each)} for each in measures)
    output.print_records(records, ["Corpus", "Measure", "Comments", "%"], rows, as_json)
