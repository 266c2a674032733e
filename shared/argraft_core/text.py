"""Strings that every store, wire and terminal can hold."""

import re
from typing import Annotated

from pydantic import BeforeValidator, StringConstraints

LONGEST_QUOTE = 120

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_CONTROLS = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f]")


def storable(text: str) -> str:
    """Replace NUL (PostgreSQL refuses it) and lone surrogates (UTF-8 does), one for one, so offsets hold."""
    return _UNSTORABLE.sub("\ufffd", text)


def printable(text: str) -> str:
    """Blank the control characters through which a post could command a terminal."""
    return _CONTROLS.sub(" ", storable(text))


def _as_text(value: object) -> object:
    return storable(value) if isinstance(value, str) else value


def _as_label(value: object) -> object:
    # Forums number their posts and users, and spreadsheets turn 7 into 7.0.
    if type(value) is int or (type(value) is float and value.is_integer()):
        return str(int(value))
    return _as_text(value)


Text = Annotated[str, BeforeValidator(_as_text)]
Label = Annotated[str, BeforeValidator(_as_label)]
Id = Annotated[str, StringConstraints(min_length=1, max_length=255), BeforeValidator(_as_label)]


def quoted(text: str) -> str:
    """Its beginning, by which a message names a node or a voice."""
    return f"“{text}”" if len(text) <= LONGEST_QUOTE else f"“{text[:LONGEST_QUOTE].rstrip()}…”"
