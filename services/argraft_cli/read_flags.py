"""The flags that settle what a file's content leaves in doubt."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import click

from argraft_formats.options import ReadOptions

Command = Callable[..., Any]

_DELIMITER_NAMES = {"tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";", "pipe": "|"}


def _pairs(_: click.Context, flag: click.Parameter, values: Sequence[str]) -> dict[str, str]:
    if any("=" not in value for value in values):
        raise click.BadParameter(f"write it as {flag.metavar}")
    return {name.strip(): value.strip() for name, _, value in (each.partition("=") for each in values)}


def _labels(context: click.Context, flag: click.Parameter, values: Sequence[str]) -> dict[str, str]:
    labels = {word: label.lower() for word, label in _pairs(context, flag, values).items()}
    if not set(labels.values()) <= {"pro", "con", "thesis"}:
        raise click.BadParameter("a word stands for pro, con or thesis")
    return labels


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
        callback=_pairs,
        help="The column that holds a field, such as text=Answer. May repeat.",
    ),
]
DATE_ORDER = click.option(
    "--date-order",
    type=click.Choice(["dmy", "mdy"]),
    help="Whether 01/02/2026 has its day or its month first.",
)
LABELS = click.option(
    "--label",
    "labels",
    metavar="WORD=SIDE",
    multiple=True,
    callback=_labels,
    help="The file's own word for pro, con or thesis, such as Ja=pro. May repeat.",
)


def read_flags(
    formats: Sequence[str], own_flag: Callable[[Command], Command]
) -> Callable[[Command], Command]:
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
            flags["delimiter"] = _DELIMITER_NAMES.get(flags["delimiter"], flags["delimiter"])
            return command(options=ReadOptions(**flags), **values)

        decorated: Command = with_options
        for flag in reversed([format_flag, *_SHARED, own_flag]):
            decorated = flag(decorated)
        return decorated

    return decorate
