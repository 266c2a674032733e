"""A report as an Excel workbook: its sentences, its figures as numbers, and the rows behind them."""

from collections.abc import Iterable, Iterator, Sequence

from argraft_core.api.counts import Figures
from argraft_core.api.reports import Count, Report, VoiceRows
from argraft_formats.cells import office_text
from argraft_formats.reports import prose
from argraft_formats.reports.blocks import Heading, Items, Paragraph
from argraft_formats.reports.layout import blocks_of
from argraft_formats.reports.table import table_of
from argraft_formats.workbooks import Sheet, workbook_bytes

_FIGURES = ("confirmed", "matched", "people", "share", "low", "high", "said", "base")

Row = Sequence[object]


def workbook_of(reports: Sequence[Report], pages: Iterable[VoiceRows]) -> bytes:
    labels = prose.labels()

    def header(*names: str) -> Row:
        return [labels[name] for name in names]

    figures = [header("question", "section", "point", "scope", "attribute", "group", "comments", *_FIGURES)]
    votes = [header("question", "section", "statement", "agree share", "agrees", "disagrees")]
    for report in reports:
        question = report.title if reports[1:] else report.question
        figures += [(question, *row) for row in _figure_rows(report, labels)]
        votes += [
            (
                question,
                labels[name],
                each.text,
                prose.agreement(each.votes),
                each.votes.agrees,
                each.votes.disagrees,
            )
            for name, quotes in (("agreed", report.voting.agreed), ("divided", report.voting.divided))
            for each in quotes
        ]
    sheets = (
        Sheet(labels["report"], _sentences(reports), [120], wraps=True),
        Sheet(labels["figures"], figures, [20, 25, 60, 22, 14, 18, *[19] * 9]),
        *([Sheet(labels["votes sheet"], votes, [20, 20, 90, 16, 10, 10])] if votes[1:] else []),
        Sheet(labels["comments"], table_of(pages), [12, 50, 80]),
    )
    return workbook_bytes(*(each._replace(rows=map(_for_office, each.rows)) for each in sheets))


def _for_office(row: Row) -> Row:
    return [office_text(each) if isinstance(each, str) else each for each in row]


def _sentences(reports: Sequence[Report]) -> Iterator[Row]:
    """Each paragraph and list, under its heading."""
    heading = None
    for block in blocks_of(reports):
        if isinstance(block, Heading):
            heading = block
        elif isinstance(block, Items) or (isinstance(block, Paragraph) and block.style != "note"):
            if heading:
                yield from ([heading.text], [heading.label]) if heading.level == 1 else ([], [heading.text])
            heading = None
            yield from ([each.text] for each in (block.items if isinstance(block, Items) else [block]))


def _figure_rows(report: Report, labels: dict[str, str]) -> Iterator[Row]:
    groups = [("", prose.side_name(each), each) for each in report.sides]
    groups += [
        (own.attribute, prose.group_name(each), each) for own in report.breakdowns for each in own.groups
    ]

    def rows(section: str, point: str, scope: str, count: Count) -> Iterator[Row]:
        yield section, point, labels[scope], "", "", report.posts, *_numbers(count)
        if others := count.without_campaigns:
            base = report.posts - sum(report.campaigns)
            yield section, point, labels[scope], "", labels["without campaigns"], base, *_numbers(others)

    for section in report.sections:
        title = prose.Prose(report).heading(section)
        yield from rows(title, "", "whole section", section.count)
        for name, value, group in groups:
            yield (
                title,
                "",
                labels["whole section"],
                name,
                value,
                group.posts,
                *_numbers(group.sections[section.key]),
            )
        for point in section.points:
            wording, scope = prose.marked(point), labels["with children" if point.with_children else "own"]
            yield from rows(title, wording, "own", point.count)
            if point.with_children:
                yield from rows(title, wording, "with children", point.with_children)
            for name, value, group in () if point.depth else groups:
                yield title, wording, scope, name, value, group.posts, *_numbers(group.points[point.id])
    for point in report.lacking:
        yield from rows(labels["lacking"], point.text, "own", point.count)


def _numbers(count: Figures) -> Row:
    share = count.share
    sampled = (share.value, share.low, share.high, share.said, share.base) if share else ()
    return count.confirmed, count.matched, count.people, *sampled
