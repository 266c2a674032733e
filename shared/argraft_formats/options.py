"""What a person can tell a reader about a file, where its content leaves doubt."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from argraft_core.errors import BadInput

_DELIMITER_NAMES = {"tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";", "pipe": "|"}


@dataclass(frozen=True)
class ReadOptions:
    """Each field is one command-line flag. Left alone, it is found from the content."""

    format: str | None = None
    encoding: str | None = None
    delimiter: str | None = None
    sheet: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    """Our field's name to the file's column."""
    date_order: Literal["dmy", "mdy"] | None = None
    labels: Mapping[str, str] = field(default_factory=dict)
    """A map's own word to "pro", "con" or "thesis"."""
    public: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """For a column of states, the values that are public, in lower case. "*" is every unknown one."""

    @classmethod
    def from_flags(
        cls,
        columns: Sequence[str] = (),
        labels: Sequence[str] = (),
        delimiter: str | None = None,
        public: Sequence[str] = (),
        **others: Any,
    ) -> Self:
        """From the words that a person types, in a terminal or in the console."""
        sides = {word: side.lower() for word, side in _pairs(labels, "--label WORD=SIDE").items()}
        if not set(sides.values()) <= {"pro", "con", "thesis"}:
            raise BadInput("--label: a word stands for pro, con or thesis")
        values: dict[str, frozenset[str]] = {}
        for pair in public:
            [(column, value)] = _pairs([pair], "--public COLUMN=VALUE").items()
            values[column] = values.get(column, frozenset()) | {value.casefold()}
        return cls(
            public=values,
            columns=_pairs(columns, "--column FIELD=NAME"),
            labels=sides,
            delimiter=_DELIMITER_NAMES.get(delimiter or "", delimiter),
            **others,
        )


def _pairs(given: Sequence[str], form: str) -> dict[str, str]:
    if any("=" not in pair for pair in given):
        raise BadInput(f"write it as {form}")
    return {left.strip(): right.strip() for left, _, right in (pair.partition("=") for pair in given)}


DETECT = ReadOptions()
