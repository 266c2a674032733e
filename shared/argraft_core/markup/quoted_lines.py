"""Quotes marked with ">", as Markdown, mail and people's own hands write them."""

import re

from argraft_core.limits import Limits
from argraft_core.markup.prose import Block
from argraft_core.posts import Markup

_LINE = re.compile(r"([^\r\n]*+)(?:\r\n|[\r\n]|\Z)")
_MARKS = re.compile(r"[\s\ufeff]*+((?:>[ \t]*+)++)")
_GREATER_THAN = re.compile(r"\s*+>=?[$£€]?\d")
# A run of marks that leads no words, or frames them, is drawn and not nested.
_DIVIDER = re.compile(r"\s*+>{3,}+(?:\W*+|.*[<>]{3}\s*+)")
_STOPS = tuple('.!?…"”)')
_SHORTEST_WRAPPED_LINE = 60


def split_quoted_lines(block: Block, markup: Markup, limits: Limits) -> list[Block]:
    if ">" not in block.text:
        return [block]
    quotes: list[tuple[int, int]] = []
    quoted_line = ""
    for match in _LINE.finditer(block.text):
        line = match[1]
        marks = _MARKS.match(line)
        if marks and (markup == "markdown" or not _GREATER_THAN.match(line)):
            if not _DIVIDER.fullmatch(line):
                limits.check("max_markup_depth", marks[1].count(">"), "the depth of the post's markup")
            quoted_line = line[marks.end() :].strip()
        elif quoted_line and _runs_on(quoted_line, line.strip(), markup):
            quoted_line = line.strip()
        else:
            quoted_line = ""
            continue
        follows = quotes and quotes[-1][1] == match.start()
        quotes.append((quotes.pop()[0] if follows else match.start(), match.end()))
    return block.with_quotes(quotes)


def _runs_on(quoted_line: str, line: str, markup: Markup) -> bool:
    """Markdown's quote lasts until a blank line. Elsewhere, only a wrapped sentence carries it on."""
    if not line or markup == "markdown":
        return bool(line)
    is_wrapped = line[0].islower() or len(quoted_line) >= _SHORTEST_WRAPPED_LINE
    return is_wrapped and not quoted_line.endswith(_STOPS)
