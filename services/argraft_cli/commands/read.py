"""`argraft read`."""

from itertools import chain

import click

from argraft_cli import flags, output
from argraft_cli.read_flags import read_flags
from argraft_core.errors import BadInput
from argraft_core.progress import progress, warn
from argraft_core.readings import Question, Reading
from argraft_formats.limits import FileLimits
from argraft_formats.options import ReadOptions
from argraft_formats.tally import Tally

_PAIRS_AT_ONCE = 64


@click.command("read")
@click.argument("path", metavar="ROWS", type=flags.FILE_OR_INPUT)
@click.option("--topic", metavar="TEXT", default="", help="The thesis, for rows that have no `topic`.")
@output.json_option
@read_flags(("json", "csv"))
def command(path: str, topic: str, as_json: bool, options: ReadOptions) -> None:
    """Read which side each text takes, and whether it says some statements, with no server.

    ROWS has rows of {"id", "topic", "text", "statements": [text]}, the last optional, or is - for standard
    input. Each gives {"id", "stance", "score", "says"}, in order: `score` is the probability of that stance,
    and `says` has a probability for each statement. A table's cell has a statement on each line.

    \b
    Example:
      echo '{"id": "a", "topic": "Ban cars.", "text": "Shops would close."}' | argraft read -
    """
    from argraft_core.readers import ReaderSettings, in_batches
    from argraft_formats.questions import read_questions
    from argraft_models.settings import ModelSettings
    from argraft_reader.opening import need_reader

    tally = Tally(lambda message: warn(f"{flags.name_of(path)}: {message}"))
    with flags.opened(path) as stream:
        batches = in_batches(
            read_questions(stream, options, FileLimits(), tally, topic.strip()), _PAIRS_AT_ONCE
        )
        # A file that can't be read is refused before the model is downloaded.
        try:
            first = next(batches, None)
        except BadInput as error:
            raise type(error)(f"{flags.name_of(path)}: {error}") from None
        if first:
            reader = need_reader(ReaderSettings(), ModelSettings())
            with progress("Reading") as advance:
                for batch in chain([first], batches):
                    _show(batch, reader.read(batch), as_json)
                    advance(len(batch))
    tally.report(tally.summary())
    if tally.failed:
        raise click.exceptions.Exit(1)


def _show(questions: list[Question], readings: list[Reading], as_json: bool) -> None:
    rows = []
    for question, reading in zip(questions, readings, strict=True):
        side = f"{reading.stance} {reading.score:.0%}" if reading.stance else ""
        says = (
            f"{chance:.0%} {text}" for chance, text in zip(reading.says, question.statements, strict=True)
        )
        rows.append((question.id, question.text, side, "\n".join(says)))
    records = (each.model_dump(include={"id", "stance", "score", "says"}) for each in readings)
    output.print_records(records, ["Id", "Text", "Side", "Says"], rows, as_json)
