"""All the rules, on one text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from argraft_core.details.addresses import find_addresses
from argraft_core.details.findings import Finding, joined
from argraft_core.details.numbers import find_numbers
from argraft_core.details.people import find_people
from argraft_core.phrasebook import EVERY
from argraft_core.words import UNSPACED, is_unspaced

# Digits of other scripts, and the wide forms of ASCII.
_RESPELT = re.compile(r"(?![0-9])\d|[\uff01-\uff5e]")
_UNSPACED = re.compile(f"[{UNSPACED}]")


def find_details(text: str, tagged: Iterable[tuple[int, int]] = ()) -> list[Finding]:
    """`tagged` are the spans that a model takes for names. Only abuse overlaps other findings."""
    text = _RESPELT.sub(_plain, text)
    # Else a number or an address would seem to be the end of a word. Every offset stays.
    spaced = _UNSPACED.sub(" ", text)
    found = [*find_addresses(spaced), *find_numbers(spaced), *find_people(spaced, tagged), *_unspaced(text)]
    abuse = [each for each in found if each.kind == "abuse"]
    return [*joined(each for each in found if each.kind != "abuse"), *abuse]


def _plain(found: re.Match[str]) -> str:
    return str(int(found[0])) if found[0].isdecimal() else unicodedata.normalize("NFKC", found[0])


def _unspaced(text: str) -> Iterator[Finding]:
    if is_unspaced(text):
        for found in EVERY.unspaced_address.finditer(text):
            yield Finding(kind="address", start=found.start(), end=found.end())
        for found in EVERY.unspaced_name.finditer(text):
            start, end = found.span(found.lastindex or 0)
            yield Finding(kind="name", start=start, end=end, private=True)
