"""What a person can tell a reader about a file, where its content leaves doubt."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal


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


DETECT = ReadOptions()
