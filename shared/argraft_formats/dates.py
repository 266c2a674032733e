"""Times as exports and spreadsheets spell them."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from statistics import mode
from typing import Literal
from zoneinfo import ZoneInfo, available_timezones

from dateutil import parser

from argraft_core.errors import Advice, BadInput

_NUMBER = re.compile(r"[0-9]{1,20}(?:[.,][0-9]{1,20})?(?:[eE]\+?[0-9]{1,2})?")
_GROUPED = re.compile(r"[0-9]{1,3}([,. '’\xa0\u202f])[0-9]{3}(?:\1[0-9]{3})+(?:[.,]0+)?")
_DAY_AND_MONTH = re.compile(r"(?<![\d:./-])(\d{1,2})([./-]) ?(\d{1,2})\2 ?(\d{4}|\d\d)(?!\d)")


class Dates:
    """Reads one file's times. A date such as 25/02/2024 settles the order of day and month for the rest."""

    def __init__(self, order: Literal["dmy", "mdy"] | None = None) -> None:
        self.order = order

    def read(self, value: object) -> datetime | None:
        """In UTC, which a time without a zone is taken to be in."""
        if value is None or not (text := str(value).strip()[:100]):
            return None
        try:
            time = self._read(text)
            return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
        except (ValueError, ArithmeticError, OSError):
            raise BadInput(f"{text[:60]!r} is not a date, such as 2026-01-05T10:00:00Z") from None

    def _read(self, text: str) -> datetime:
        if grouped := _GROUPED.fullmatch(text):
            text = text.replace(grouped[1], "")
        if _NUMBER.fullmatch(text) and not re.fullmatch(r"(19|20)\d{6}(\d{6})?", text):
            return _from_number(float(text.replace(",", ".")))
        with suppress(ValueError):
            return datetime.fromisoformat(text.upper().removesuffix(" UTC"))
        # dateutil reads JavaScript's "GMT+0700 (Indochina Time)" with the opposite sign.
        text = re.sub(r"(?:GMT|UTC)(?=[+-])|\s\([^()]*\)$", " ", text)
        day_first = any(map(self._is_day_first, _DAY_AND_MONTH.finditer(text)))
        # What the text leaves out comes from the default, so a part that is missing shows as a difference.
        defaults = (datetime(2000, 1, 1), datetime(2004, 3, 3))
        (time,) = {parser.parse(text, default=each, dayfirst=day_first, tzinfos=_offset) for each in defaults}
        return time

    def _is_day_first(self, found: re.Match[str]) -> bool:
        first, second = int(found[1]), int(found[3])
        if self.order is None and max(first, second) > 12:
            self.order = "dmy" if first > 12 else "mdy"
        # No country writes the month first with dots.
        if self.order is None and first != second and found[2] != ".":
            raise BadInput(
                Advice(
                    f"{found[0]!r} may be day or month first", "pass --date-order dmy or mdy", "date_order"
                )
            )
        return self.order != "mdy"


def _from_number(number: float) -> datetime:
    # Excel's days from 1954 to 2119. As seconds, these would all fall on 1 January 1970.
    if 20_000 <= number < 80_000:
        return datetime(1899, 12, 30) + timedelta(seconds=round(number * 86_400))
    # Seconds since 1970 stay under this until the year 5138, and milliseconds passed it in 1973.
    return _from_number(number / 1000) if 1e11 < number < 1e20 else datetime.fromtimestamp(number, UTC)


@lru_cache(maxsize=256)
def _offset(name: str | None, seconds: int | None) -> int | None:
    """An abbreviation means what it does in most of the zones that use it."""
    if not name or seconds is not None:
        return seconds
    zones = map(ZoneInfo, available_timezones())
    times = (datetime(2025, month, 1, tzinfo=zone) for zone in zones for month in (1, 7))
    offsets = [(time.utcoffset() or timedelta()).total_seconds() for time in times if time.tzname() == name]
    if not offsets or offsets.count(mode(offsets)) <= len(offsets) / 2:
        raise BadInput(f"the time zone {name!r} is unknown or ambiguous: write its offset, such as +05:30")
    return int(mode(offsets))
