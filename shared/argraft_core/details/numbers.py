"""Phone and account numbers. No check digit is asked for: a mistyped number still tells whose it is."""

import re
from collections.abc import Iterator

from phonenumbers import PhoneNumberMatcher, is_possible_number_string

from argraft_core.details.findings import Finding
from argraft_core.phrasebook import EVERY

_REGIONS = ("GB", "US", "FR", "ES", "IT", "NL", "DK")
_FEWEST_DIGITS = 7
_DIGITS = re.compile(r"(?<![\w+])[+(]{0,2}\d(?:(?:[ \u00a0]?[-–./()][ \u00a0]?\(?|[ \u00a0])?\d){6,}")
_YEAR = r"(?:1[5-9]|20)\d\d"
_DAY = r"[0-3]?\d"
_NO_DETAIL = re.compile(
    rf"\(?(?:{_YEAR}(?:\D+(?:{_YEAR}|[1-9]\d?))+|{_YEAR} [1-9]\d\d"
    rf"|(?:(?:{_DAY}[-./]{_DAY}[-./](?:{_YEAR}|\d\d)|{_YEAR}[-./]{_DAY}[-./]{_DAY})(?:[-– ]+|$))+(?:\d\d?)?"
    r"|(?:[012]?\d\.[0-5][05](?:[-–/ ]+|$))+|\d+\.\d+(?: ?[-–/] ?\d+\.\d+)?"
    r"|\d\d?(?:[. ]\d{3}){2}|[1-9][\d. ]*000(?:\D+[\d. ]*000)?|[1-9]\d+00 ?[-–/] ?[1-9]\d+00)"
)
_AMOUNT_BEFORE = re.compile(r"(?:[$£€¥]|\b(?:EUR|USD|GBP|CHF|ISBN)) ?$|\d[,.:]$")
_AMOUNT_AFTER = re.compile(r" ?(?:[%€£$]|(?:euros?|dollars|pounds|people|tonnes|tons)\b)|[,.]\d\d\b(?! ?\d)")
_LINK = re.compile(r"(?:https?://|www\.)\S+")
_DIGIT_WORD = r"(?:oh|zero|nought|one|two|three|four|five|six|seven|eight|nine|double|triple|\d{1,5})"
_SPOKEN = re.compile(rf"\b(?![\d, -]{{13}})(?:{_DIGIT_WORD}[ ,-]{{1,2}}){{6,}}{_DIGIT_WORD}\b", re.I)
_PHONE_CUE = r"\b(?:call|ring|phone|tel|text|mobile|cell|whatsapp|landline)\b[^.\d]{0,20}"
_LOCAL_PHONE = re.compile(rf"{_PHONE_CUE}(?:\bon|\bat|\bis|:) (?P<it>\d{{3}} ?\d{{3}})\b(?![ ,.]?\d)", re.I)
_ACCOUNT_CUE = (
    r"\b(?:account|acct|a/c|ref|reference|customer|member(?:ship)?|permit|badge|policy|licen[cs]e|passport"
    r"|card|sort code|routing|insurance|NHS|NI|SSN|IBAN|tax|patient|claim|case|tenant|tenancy|meter|ID|plate)"
)
# Bare digits may be anything, unless something nearby says whose they are.
_ANY_CUE = re.compile(
    rf"{_PHONE_CUE}|{_ACCOUNT_CUE}|\b(?:number|no|me|my|us|our|reach|contact|on|at)\b", re.I
)
_ACCOUNTS = [
    re.compile(pattern)
    for pattern in (
        r"\b(?P<it>[A-Z]{2}\d\d(?: ?[A-Z\d]{4})(?: ?(?=[A-Z]{0,3}\d)[A-Z\d]{4}){1,6}(?: ?\d[A-Z\d]{0,2})?)\b",
        r"\b(?P<it>[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D])\b",  # National Insurance
        r"\b(?P<it>[A-Z]{1,5}[-/]?\d{6,}[A-Z\d]*|\d{7,}-?[A-Z])\b",
        rf"(?i:{_ACCOUNT_CUE}(?:\W{{1,2}}(?:number|no|nr|num|ref|reference|id|is|was)\b){{0,3}})\W{{1,3}}"
        rf"(?!{_YEAR}(?:[-/]\d{{2,4}})?\b)(?P<it>(?=(?:[A-Z /-]{{0,6}}\d){{5}})[A-Z\d]+"
        rf"(?:[ /-][A-Z]{{0,6}}\d[A-Z\d]*)*(?:-[A-Z]+)?)\b",
        rf"\b(?i:{EVERY.private_number.pattern})\W{{1,3}}(?P<it>(?=(?:[A-Z ./-]{{0,8}}\d){{5}})[A-Z\d]+"
        r"(?:[ ./-][A-Z]{0,6}\d[A-Z\d]*)*)\b",
        rf"(?i:{_ACCOUNT_CUE} end(?:ing|s)(?: in| with)?) (?P<it>\d{{4}})\b",
    )
]


def find_numbers(text: str) -> Iterator[Finding]:
    text = _LINK.sub(lambda link: " " * len(link[0]), text)
    for pattern in _ACCOUNTS:
        for found in pattern.finditer(text):
            yield Finding(kind="account", start=found.start("it"), end=found.end("it"))
    for found in _DIGITS.finditer(text):
        start, end = found.span()
        is_amount = _AMOUNT_BEFORE.search(text[max(0, start - 5) : start]) or _AMOUNT_AFTER.match(text, end)
        if found[0][0] in "+0" and sum(map(str.isdigit, found[0])) > _FEWEST_DIGITS + 1:
            is_detail = not re.match(rf"{_DAY}[-./]{_DAY}[-./]{_YEAR}\b", found[0])
        elif found[0].isdigit() and not _ANY_CUE.search(text[max(0, start - 60) : end + 30]):
            is_detail = any(PhoneNumberMatcher(found[0], "US"))
        else:
            is_detail = not is_amount and not _NO_DETAIL.fullmatch(found[0][:80])
        if is_detail:
            is_phone = any(is_possible_number_string(found[0], region) for region in _REGIONS)
            yield Finding(kind="phone" if is_phone else "account", start=start, end=end)
    for found in _SPOKEN.finditer(text):
        yield Finding(kind="phone", start=found.start(), end=found.end())
    for found in _LOCAL_PHONE.finditer(text):
        yield Finding(kind="phone", start=found.start("it"), end=found.end("it"))
