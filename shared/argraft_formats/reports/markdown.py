"""A report as Markdown."""

import re
from collections.abc import Iterable, Sequence
from urllib.parse import quote as percent_encoded

from argraft_core.text import printable
from argraft_formats.reports.blocks import Block, Chart, Counted, Heading, Items, Paragraph, Quotation, Table

_LONGEST_BAR = 20
_DEEPEST_HEADING = 6
# Inline syntax, what would open a list, and what many readers make a link of by themselves.
_SYNTAX = re.compile(r"[][\\`*_<>|~#$@]|&(?=\w+;)|^[-+=]|(?<=^\d)[.)](?= )|:(?=//)|(?<=www)\.")


def markdown_of(blocks: Iterable[Block]) -> str:
    return "\n\n".join(map(_block, blocks)) + "\n"


def _block(block: Block) -> str:
    match block:
        case Heading(level=1):
            return f"# {_text(block.text)}\n\n{_text(block.label)}"
        case Heading():
            title = ": ".join(filter(None, [block.label, _text(block.text)]))
            return f"{'#' * min(block.level, _DEEPEST_HEADING)} {title}"
        case Paragraph():
            return f"**{_text(block.text)}**" if block.style == "caution" else _text(block.text)
        case Items():
            return "\n".join(f"- {_text(each.text)}" for each in block.items)
        case Counted():
            return _text(" · ".join(block.parts))
        case Quotation():
            credits = list(map(_text, block.credits))
            if link := block.link:
                credits.append(f"[{_text(link.text)}]({percent_encoded(link.address, safe=':/?#@!$+,;=%&')})")
            translation = [_text(block.translation)] * bool(block.translation)
            if not block.text:
                return "\n\n".join(filter(None, [*translation, " · ".join(credits)]))
            lines = [_text(block.text), *translation, *[f"— {' · '.join(credits)}"] * bool(credits)]
            return "\n>\n".join(f"> {line}" for line in lines)
        case Chart():
            rows = [(each.link.text, each.drawn(_LONGEST_BAR), " · ".join(each.parts)) for each in block.bars]
            return _table((block.title, "", ""), rows)
        case Table():
            return _table(*block)


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [map(_text, header), ["---"] * len(header), *(map(_text, row) for row in rows)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _text(text: str) -> str:
    return _SYNTAX.sub(r"\\\g<0>", " ".join(printable(text).split()))
