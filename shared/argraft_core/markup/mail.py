"""What a mail or a forum adds to its author's words: earlier mails, their headers, and signatures."""

import re

from argraft_core.markup.prose import Block

_HEADER = (
    r"[ \t]*+(?:From|Sent|Date|To|Cc|Subject|Reply-To|Von|Gesendet|Datum|An|Betreff|De|Envoyé|À|Objet"
    r"|Enviado(?: el)?|Para|Asunto|Van|Verzonden|Aan|Onderwerp) ?:[^\n]*+(?:\n|\Z)\s{0,4}+"
)
_MARKS = {
    "history": r"[-_]{2,}+ ?(?:(?:original|forwarded|reply) message|original|ursprüngliche nachricht"
    r"|message d'origine|mensaje original|oorspronkelijk bericht|forwarded by)\b.{0,200}"
    r"|begin forwarded message:",
    "headers": rf"(?=(?:From|Von|De|Van) ?:)(?:{_HEADER}){{3,12}}+",
    "attribution": r"(?:(?:On|Am|Le|El|Op) (?=.{0,120}(?:\d:\d\d|@|\d{4})).{0,200}(?:\n.{0,120})?"
    r"\b(?:wrote|a écrit|escribió|schrieb.{0,120}|schreef.{0,120})|.{0,120}@.{0,120} (?:wrote|writes)) ?:",
    "postscript": r"P\.? ?S\b.*+",
    "dashes": r"--",
    "device": r"(?:sent from (?:my|mail for|outlook|yahoo)|get outlook for) [^.\n]{1,50}\.?",
    "notice": r"(?:\w{1,20}(?: notice)?: )?(?:the (?:information|contents?) (?:\w++ ){1,2})?"
    r"this (?:e-?mail|message)\b.{0,120}\b(?:confidential|privileged|intended (?:only|solely))\b.*+",
    "farewell": r"(?:(?:kind|best|warm|many) )?(?:regards|wishes|thanks|thank you|cheers|best|sincerely"
    r"|yours(?: \w++)?),?(?=[ \t\r]*+\n\s*+(?-i:(?![a-z])[\w.'’-]++ ?){1,4}(?<!\w{3}\.)[ \t\r]*+$)",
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
