"""The one way that a report's sentences are translated, and its numbers and dates written."""

from datetime import datetime
from gettext import NullTranslations

TRANSLATIONS = NullTranslations()


class Percent(float):
    """A part of 1."""


def formatted(value: object) -> str:
    if isinstance(value, Percent):
        # Rounding must not turn some into none, or most into all.
        whole = min(max(round(100 * value), 1), 99) if 0 < value < 1 else round(100 * value)
        return gettext("{number}%", number=whole)
    if isinstance(value, datetime):
        return f"{value.day} {value:%B %Y}"
    return f"{value:,}" if isinstance(value, int) else str(value)


def gettext(message: str, /, **values: object) -> str:
    return _filled(TRANSLATIONS.gettext(message), values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    return _filled(TRANSLATIONS.ngettext(one, many, n), {"n": n, **values})


def _filled(message: str, values: dict[str, object]) -> str:
    return message.format_map({name: formatted(value) for name, value in values.items()})
