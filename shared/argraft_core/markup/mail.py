"""What a mail or a forum adds to its author's words: earlier mails, their headers, and signatures."""

import re

from argraft_core.markup.prose import Block
from argraft_core.phrasebook import EVERY

_SENDER = EVERY.mail_sender.pattern
_HEADER = rf"[ \t]*+(?:{_SENDER}|{EVERY.mail_header.pattern}) ?:[^\n]*+(?:\n|\Z)\s{{0,4}}+"
_MARKS = {
    "history": EVERY.mail_history.pattern,
    "headers": rf"(?={_SENDER} ?:)(?:{_HEADER}){{3,12}}+",
    "attribution": rf"(?:{EVERY.mail_dated.pattern} "
    r"(?=.{0,120}(?:\d:\d\d|@|\d{4})).{0,200}(?:\n.{0,120})?"
    rf"\b{EVERY.mail_wrote.pattern}|.{{0,120}}@.{{0,120}} (?:wrote|writes)) ?:",
    "postscript": r"P\.? ?S\b.*+",
    "dashes": r"--",
    "device": rf"{EVERY.mail_device.pattern} [^.\n]{{1,50}}\.?",
    "notice": f"{EVERY.mail_notice.pattern}.*+",
    "farewell": EVERY.mail_farewell.pattern
    + r",?(?=[ \t\r]*+\n\s*+(?-i:(?![a-z])[\w.'’-]++ ?){1,4}(?<!\w{3}\.)[ \t\r]*+$)",
}
_MARK = re.compile(
    "^[ \t]*+(?:"
    + "|".join(f"(?P<{kind}>{mark})" for kind, mark in _MARKS.items())
    + r")(?:(?(headers)|[ \t\r]*+$))",
    re.IGNORECASE | re.MULTILINE,
)
_SURELY_MAIL = re.compile(r"\d:\d\d|@")
# More than this after a farewell or two dashes is taken for a further argument.
_LONGEST_SIGNATURE = 400


def split_mail(blocks: list[Block]) -> list[Block]:
    """Mark as quotes the parts that are nobody's argument, or not this author's."""
    parts: list[Block] = []
    for number, block in enumerate(blocks):
        signatures, history = ([], None) if block.quoted else _find(block.text, is_first=number == 0)
        if history is not None:
            parts += block.with_quotes([*signatures, (history, len(block.text))])
            return parts + [later.part(0, len(later.text), quoted=True) for later in blocks[number + 1 :]]
        parts += block.with_quotes(signatures) if signatures else [block]
    return parts


def _find(text: str, is_first: bool) -> tuple[list[tuple[int, int]], int | None]:
    """The signatures and lone lines, and where the earlier mails start, which run to the post's end."""
    opening, end = len(text) - len(text.lstrip()) if is_first else -1, len(text.rstrip())
    marks, history = [], None
    for mark in _MARK.finditer(text):
        # A pasted mail opens with its own headers, and a quote that is marked as one ends by itself.
        if (
            mark["history"]
            or (mark["headers"] and mark.start() > opening)
            or (mark["attribution"] and mark.end() < end and _SURELY_MAIL.search(mark[0]))
        ):
            history = end = mark.start()
            break
        marks.append(mark)
    spans: list[tuple[int, int]] = []
    # From the last, so that each signature ends where the next one, or a postscript, starts.
    for mark in reversed(marks):
        is_sure = mark["notice"] or mark[0].strip("\r") == "-- "
        if mark["postscript"]:
            end = mark.start()
        elif mark.lastgroup in ("headers", "attribution", "device"):
            spans.append(mark.span())
        elif mark.start() > opening and (is_sure or end - mark.end() <= _LONGEST_SIGNATURE):
            while spans and spans[-1][0] < end:
                spans.pop()
            spans.append((mark.start(), end))
            end = mark.start()
    return spans[::-1], history
