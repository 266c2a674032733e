"""The flags that settle what a file's content leaves in doubt."""

from collections.abc import Sequence
from functools import wraps
from typing import Any

import click

from argraft_cli.flags import Command, Decorator
from argraft_core.errors import BadInput
from argraft_formats.options import ReadOptions

_SHARED = [
    click.option("--encoding", metavar="NAME", help="The file's encoding, such as cp1252. Found by default."),
    click.option(
        "--delimiter", metavar="CHAR", help="Between a CSV file's cells, or `tab`. Found by default."
    ),
    click.option("--sheet", metavar="NAME", help="The sheet of an Excel workbook."),
    click.option(
        "--column",
        "columns",
        metavar="FIELD=NAME",
        multiple=True,
        help="The column that holds a field, such as text=Answer or text=data.body. May repeat.",
    ),
]
DATE_ORDER = click.option(
    "--date-order",
    type=click.Choice(["dmy", "mdy"]),
    help="Whether 01/02/2026 has its day or its month first.",
)
PUBLIC = click.option(
    "--public",
    metavar="COLUMN=VALUE",
    multiple=True,
    help="A state that is public, such as status=triaged, or status=* for all unknown ones. May repeat.",
)
ATTRIBUTES = click.option(
    "--attribute",
    "attributes",
    metavar="NAME",
    multiple=True,
    help="A column to keep for breakdowns, such as Ward. May repeat.",
)
SIDES = click.option(
    "--side",
    "sides",
    metavar="ANSWER=SIDE",
    multiple=True,
    help="Whether a closed answer is pro, con or neither, such as 5=pro. May repeat.",
)
LABELS = click.option(
    "--label",
    "labels",
    metavar="WORD=SIDE",
    multiple=True,
    help="The file's own word for pro, con or thesis, such as Ja=pro. May repeat.",
)


def read_flags(formats: Sequence[str], *own_flags: Decorator) -> Decorator:
    """Add the flags to a command, which gets them as `options`."""
    format_flag = click.option(
        "--format",
        type=click.Choice(formats, case_sensitive=False),
        help="The format of the file that is read. Found from its content by default.",
    )

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_options(**values: Any) -> Any:
            flags = {name: values.pop(name) for name in ReadOptions.__dataclass_fields__ if name in values}
            try:
                options = ReadOptions.from_flags(**flags)
            except BadInput as error:
                raise click.UsageError(str(error)) from None
            return command(options=options, **values)

        decorated: Command = with_options
        for flag in reversed([format_flag, *_SHARED, *own_flags]):
            decorated = flag(decorated)
        return decorated

    return decorate
