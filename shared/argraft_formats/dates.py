"""Times as exports and spreadsheets spell them."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import Literal

from argraft_core.errors import BadInput

_NUMBER = re.compile(r"[0-9]{1,20}(?:[.,][0-9]{1,20})?(?:[eE]\+?[0-9]{1,2})?")
_GROUPED = re.compile(r"[0-9]{1,3}([,. '’\xa0\u202f])[0-9]{3}(?:\1[0-9]{3})+(?:[.,]0+)?")
_DAY_AND_MONTH = re.compile(r"(?<![\d:./-])(\d{1,2})([./-]) ?(\d{1,2})\2 ?(\d{4}|\d\d)(?!\d)")
_EXCEL_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)
# From 1954 to 2119. As seconds, these would all fall on 1 January 1970.
_EXCEL_DAYS = range(20_000, 80_000)
# Abbreviations with one common meaning, in hours from UTC.
_ZONES = {
    **{"UTC": 0, "GMT": 0, "Z": 0, "WET": 0, "WEST": 1, "BST": 1, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3},
    **{"MSK": 3, "WIB": 7, "SGT": 8, "HKT": 8, "JST": 9, "KST": 9, "AEST": 10, "AEDT": 11, "NZST": 12},
    **{"NZDT": 13, "EDT": -4, "EST": -5, "CDT": -5, "CST": -6, "MDT": -6, "MST": -7, "PDT": -7, "PST": -8},
}


class AmbiguousDate(BadInput):
    """Such as 01/02/2024, in a file that hasn't shown which comes first."""


class Dates:
    """Reads one file's times. A date such as 25/02/2024 settles the order of day and month for the rest."""

    def __init__(self, order: Literal["dmy", "mdy"] | None = None) -> None:
        self.order = order

    def read(self, value: object) -> datetime | None:
        """In UTC, which a time without a zone is taken to be in."""
        try:
            time = self._read(value)
            return time and (time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC))
        except (ValueError, ArithmeticError):
            raise BadInput(f"{str(value)[:60]!r} is not a date, such as 2026-01-05T10:00:00Z") from None

    def _read(self, value: object) -> datetime | None:
        if value is None or isinstance(value, datetime):
            return value
        if isinstance(value, date):
            return datetime(value.year, value.month, value.day)
        text = str(value).strip()
        if not text:
            return None
        if len(text) > 100:
            raise ValueError
        if grouped := _GROUPED.fullmatch(text):
            text = text.replace(grouped[1], "")
        if _NUMBER.fullmatch(text) and not re.fullmatch(r"(19|20)\d{6}(\d{6})?", text):
            return _from_number(float(text.replace(",", ".")))
        with suppress(ValueError):
            return datetime.fromisoformat(text.upper())
        return _from_words(_DAY_AND_MONTH.sub(self._year_first, text, count=1))

    def _year_first(self, found: re.Match[str]) -> str:
        first, second, year = int(found[1]), int(found[3]), int(found[4])
        if self.order is None and max(first, second) > 12:
            self.order = "dmy" if first > 12 else "mdy"
        # No country writes the month first with dots.
        if self.order is None and first != second and found[2] != ".":
            raise AmbiguousDate(
                f"{found[0]!r} could have its day or its month first: pass --date-order dmy or mdy"
            )
        month, day = (first, second) if self.order == "mdy" else (second, first)
        if year < 100:
            year += 2000 if year < 70 else 1900
        return date(year, month, day).isoformat()


def _from_number(number: float) -> datetime:
    if int(number) in _EXCEL_DAYS:
        return _EXCEL_EPOCH + timedelta(seconds=round(number * 86_400))
    # Seconds since 1970 stay under this until the year 5138, and milliseconds passed it in 1973.
    for _finer_unit in ("milliseconds", "microseconds", "nanoseconds"):
        number /= 1000 if number > 1e11 else 1
    return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=number)


def _from_words(text: str) -> datetime:
    from dateutil import parser

    # dateutil reads JavaScript's "GMT+0700 (Indochina Time)" with the opposite sign.
    text = re.sub(r"(?:GMT|UTC)(?=[+-])|\s\([^()]*\)$", " ", text)
    # What the text leaves out comes from the default, so a part that is missing shows as a difference.
    first, second = (
        parser.parse(text, default=datetime(year, month, month), tzinfos=_offset)
        for year, month in ((2000, 1), (2004, 3))
    )
    if first != second:
        raise ValueError
    return first


def _offset(name: str | None, seconds: int | None) -> int | None:
    if name and seconds is None:
        if name not in _ZONES:
            raise BadInput(
                f"the time zone {name!r} is unknown or ambiguous: write its offset, such as +05:30"
            )
        return _ZONES[name] * 3600
    return seconds
