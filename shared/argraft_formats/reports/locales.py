"""The one way that a report's sentences are translated, and its numbers and dates written."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from babel.dates import format_date
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

CATALOGUES = Path(__file__).with_name("catalogues")

_LANGUAGE = ContextVar("language", default="en")


class Percent(float):
    """A part of 1."""


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _LANGUAGE.set(language)
    try:
        yield
    finally:
        _LANGUAGE.reset(token)


@cache
def _translations(language: str) -> NullTranslations:
    """Compiled in memory, so that no built file can fall behind its catalogue."""
    if language == "en":
        return NullTranslations()
    compiled = io.BytesIO()
    write_mo(compiled, read_po(io.BytesIO((CATALOGUES / f"{language}.po").read_bytes())))
    return GNUTranslations(io.BytesIO(compiled.getvalue()))


def formatted(value: object) -> str:
    language = _LANGUAGE.get()
    if isinstance(value, Percent):
        # Rounding must not turn some into none, or most into all.
        whole = min(max(round(100 * value), 1), 99) if 0 < value < 1 else round(100 * value)
        return gettext("{number}%", number=whole)
    if isinstance(value, datetime):
        return format_date(value, "long", "en_GB" if language == "en" else language)
    return _number(value, language) if isinstance(value, int) else str(value)


def _number(value: int, language: str) -> str:
    # A large report has thousands, and few of them need a separator.
    return str(value) if value < 1_000 else format_decimal(value, locale=language)


def gettext(message: str, /, **values: object) -> str:
    return _filled(_translations(_LANGUAGE.get()).gettext(message), values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    return _filled(_translations(_LANGUAGE.get()).ngettext(one, many, n), {"n": n, **values})


def _filled(message: str, values: dict[str, object]) -> str:
    return message.format_map({name: formatted(value) for name, value in values.items()})
