"""A report as Markdown."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote as percent_encoded

from argraft_core.api.reports import Quote, Report, ReportPoint
from argraft_formats.reports.prose import Prose, link_of, marked, repeats_wording, votes_text

_LONGEST_BAR = 20
_DEEPEST_HEADING = 6
# Inline syntax, what would open a list, and what many readers make a link of by themselves.
_SYNTAX = re.compile(r"[][\\`*_<>|~#$@]|&(?=\w+;)|^[-+=]|:(?=//)|(?<=www)\.")


def markdown_of(report: Report) -> str:
    return "\n\n".join(filter(None, _blocks(report, Prose(report)))) + "\n"


def _blocks(report: Report, prose: Prose) -> Iterator[str]:
    yield f"# {_text(report.question)}"
    yield " · ".join(filter(None, [_text(prose.title), prose.date]))
    yield prose.lead()
    yield from (f"**{caution}**" for caution in prose.cautions())
    yield from _charts(prose)
    for section in report.sections:
        yield f"## {_text(prose.heading(section))}"
        yield " · ".join(prose.figures(section.tally))
        for point in section.points:
            yield from _point(point, prose)
        if section.quotes:
            yield "### Also said on this theme"
            yield from _quotes(section.quotes, prose)
    if prose.left_out():
        yield "## What is left out"
        yield "\n".join(f"- {_text(line)}" for line in prose.left_out())
    if report.lacking:
        yield "Many people seem to make these points, which the map lacks:"
        for point in report.lacking:
            yield from _point(point, prose)
    if report.backed:
        yield "Of the comments that are not on the map, these have most votes behind them:"
        yield from _quotes(report.backed, prose)
    yield "## How this was made"
    yield from prose.method()


def _charts(prose: Prose) -> Iterator[str]:
    charts = prose.charts()
    most = max((bar.tally.people for chart in charts for bar in chart.bars), default=0) or 1
    yield "## At a glance\n\n█ confirmed, ░ estimated" if charts else ""
    for section, bars in charts:
        rows = [
            (_text(prose.heading(section)) if section else "", "", prose.unit.title(), "Votes"),
            ["---"] * 4,
        ]
        for _, text, tally in bars:
            solid, both = (round(_LONGEST_BAR * each / most) for each in (tally.confirmed, tally.people))
            bar = "█" * solid + "░" * (both - solid)
            rows.append((_text(text), bar, prose.people(tally), votes_text(tally.votes)))
        columns = 4 if any(row[3] for row in rows[2:]) else 3
        yield "\n".join(f"| {' | '.join(row[:columns])} |" for row in rows)


def _point(point: ReportPoint, prose: Prose) -> Iterator[str]:
    heading = ": ".join(filter(None, [prose.label(point), _text(marked(point))]))
    yield f"{'#' * min(3 + point.depth, _DEEPEST_HEADING)} {heading}"
    yield " · ".join(prose.figures(point.tally))
    yield from _quotes(point.quotes, prose, point)


def _quotes(quotes: Sequence[Quote], prose: Prose, point: ReportPoint | None = None) -> Iterator[str]:
    for quote in quotes:
        credit = list(map(_text, prose.credit(point, quote)))
        if link := link_of(quote):
            credit.append(f"[{_text(link[1])}]({percent_encoded(link[0], safe=':/?#@!$+,;=%&')})")
        if not repeats_wording(point, quote):
            yield f"> “{_text(quote.text)}”" + (f"\n>\n> — {' · '.join(credit)}" if credit else "")
        elif link or quote.author:
            yield f"In these words: {' · '.join(credit)}"


def _text(text: str) -> str:
    return _SYNTAX.sub(r"\\\g<0>", " ".join(text.split()))
