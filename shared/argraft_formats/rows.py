"""One row of a file, whatever the file's format, and the names that its columns go by."""

import dataclasses
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from argraft_core.errors import Advice, BadInput
from argraft_formats.decoding import UNDECODABLE, UNDECODABLE_CAUSE
from argraft_formats.limits import FileLimits

_MOST_COLUMNS = 500
_ROWS_SHOWN = 5


class Row(NamedTuple):
    line: int
    fields: Mapping[str, Any] = {}
    fault: str | None = None
    """Why the row can't be read, if it can't."""
    unit: str = "line"
    """What `line` counts: the lines of a text, or the items of a JSON list."""
    parent: "Row | None" = None
    """The JSON object that this one is nested in."""

    @property
    def place(self) -> str:
        return f"{self.unit} {self.line}"


@dataclasses.dataclass
class SeenColumns:
    """What a reader saw of a file's columns, which is known even if it then refuses the file."""

    columns: list[str] = dataclasses.field(default_factory=list)
    """A table's header, or the paths in JSON."""
    first_rows: list[list[str]] = dataclasses.field(default_factory=list)
    fields: dict[str, str] = dataclasses.field(default_factory=dict)
    """The column that each field is read from."""

    def take(self, rows: Sequence[Row]) -> None:
        names = dict.fromkeys(name for row in rows for name in row.fields if name)
        self.columns = list(names)[:_MOST_COLUMNS]
        self.first_rows = [
            [as_text(row.fields.get(name)) for name in self.columns] for row in rows[:_ROWS_SHOWN]
        ]


def check_text(text: str, limits: FileLimits) -> None:
    limits.check("max_row_characters", len(text), "the row's length in characters so far")
    if UNDECODABLE in text:
        raise BadInput(UNDECODABLE_CAUSE)


def column_key(name: object) -> str:
    """The same for `Comment-ID`, `comment_id` and `commentId`."""
    return _column_key(str(name)[:200])


@lru_cache(maxsize=4096)
def _column_key(name: str) -> str:
    return re.sub(r"[\W_]+", "", name).casefold()


class Columns:
    """Finds our fields among a file's columns, as the user chose or by their usual names, best first."""

    def __init__(self, usual: Mapping[str, str], chosen: Mapping[str, str]) -> None:
        if unknown := sorted(chosen.keys() - usual.keys()):
            raise BadInput(f"--column {unknown[0]}=...: the fields are {', '.join(usual)}")
        self.chosen = chosen
        taken = {column_key(name) for name in chosen.values()}
        self._keys = {
            field: [key for key in map(column_key, [field, *names.split()]) if key not in taken]
            for field, names in usual.items()
        } | {field: [column_key(name)] if name else [] for field, name in chosen.items()}

    def find(self, names: Iterable[str]) -> dict[str, str]:
        """Each field that is there, with its column's name."""
        by_key: dict[str, str] = {}
        for name in names:
            by_key.setdefault(column_key(name), name)
        return {
            field: by_key[found[0]]
            for field, keys in self._keys.items()
            if (found := [key for key in keys if key in by_key])
        }

    def check_header(self, header: Sequence[str]) -> None:
        found = self.find(header)
        for field, name in self.chosen.items():
            if name and field not in found:
                raise BadInput(f"--column {field}={name}: no such column among {listed(header)}")
        for name in found.values():
            if header.count(name) > 1:
                raise BadInput(f"two columns are named {name!r}: rename one")


def no_text_column(names: Iterable[str]) -> BadInput:
    return BadInput(
        Advice(
            "no column holds the text", f"name it with --column text=NAME, among {listed(names)}", "column"
        )
    )


def listed(names: Iterable[object]) -> str:
    """For a message. A name is whole, up to an id's length, so that it can be copied into a flag."""
    return ", ".join(repr(str(name)[:255]) for name in list(filter(None, names))[:40])


def as_text(value: object) -> str:
    """A cell's value as its user saw it."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
