"""The order of a report's parts."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from urllib.parse import urlsplit

from argraft_core.api.reports import Breakdown, Count, Quote, Report, ReportPoint, Section
from argraft_core.language import language_of
from argraft_formats.maps.inline import is_web_address
from argraft_formats.reports import prose
from argraft_formats.reports.blocks import (
    Bar,
    Block,
    Chart,
    Counted,
    Heading,
    Items,
    Link,
    Paragraph,
    Quotation,
    Said,
    Style,
    Table,
)
from argraft_formats.reports.locales import formatted

_FINDINGS_A_SIDE, _THEME_FINDINGS, _POINT_FINDINGS = 2, 3, 3
_MOST_BARS_A_SIDE, _MOST_BARS = 6, 12
_POINTS_A_SIDE = 5
_COLUMNS_A_TABLE = 3

Item = tuple[Section, Section | ReportPoint]
"""A section or a main point, with its section."""


def anchor_of(map_id: str, kind: str, key: str = "") -> str:
    return f"{kind}-{sha256(f'{map_id} {key}'.encode()).hexdigest()[:8]}"


def blocks_of(reports: Sequence[Report], map_address: str = "") -> list[Block]:
    """The first report alone, or as the survey whose questions follow."""
    first, *questions = reports
    layout = _Layout(first, 1)
    blocks: list[Block] = [Heading(1, first.question, label=layout.prose.dateline())]
    if not questions:
        return [*blocks, *layout.opening(map_address), *layout.body()]
    blocks += [*_joined(layout.prose.survey_lead(len(questions)), "lead"), *layout.summary()]
    questions = [first, *questions] if first.posts else questions
    layouts = {
        prose.survey_question(place, each): _Layout(each, 2) for place, each in enumerate(questions, 1)
    }
    blocks += _joined(
        dict.fromkeys(each for own in layouts.values() for each in own.prose.unchecked()), "caution"
    )
    for title, each in layouts.items():
        blocks += [Heading(2, title), *_joined(each.prose.lead()), Items(each.findings()[:_THEME_FINDINGS])]
    for title, each in layouts.items():
        blocks += [Heading(2, title, each.anchor("question"), new_page=True), *each.opening(), *each.body()]
    return blocks


def _joined(sentences: Iterable[str], style: Style = "plain") -> list[Block]:
    text = " ".join(sentences)
    return [Paragraph(text, style)] if text else []


def _count_of(item: Section | ReportPoint) -> Count:
    return item.with_children or item.count if isinstance(item, ReportPoint) else item.count


def _weight(item: Item) -> float:
    count = _count_of(item[1])
    return count.share.value * count.share.of if count.share else count.comments


def _link_of(quote: Quote) -> Link | None:
    """If it is safe to link to."""
    try:
        site = urlsplit(quote.url).hostname if quote.url and is_web_address(quote.url) else None
    except ValueError:
        return None
    return Link(quote.url, prose.read_on(site)) if quote.url and site else None


def _repeats_wording(point: ReportPoint, quote: Quote) -> bool:
    """A point is often worded by its first voice, less a word or two."""
    own, quoted = (" ".join(re.findall(r"\w+", text.casefold())) for text in (point.text, quote.text))
    return not point.generated and own in quoted and len(own) >= 0.75 * len(quoted)


class _Layout:
    def __init__(self, report: Report, level: int) -> None:
        self._report, self._level, self._labels = report, level, prose.labels()
        self.prose = prose.Prose(report)
        self._themes: list[Item] = [(own, own) for own in report.sections if report.open and own.node_id]

    def anchor(self, kind: str, key: str = "") -> str:
        return anchor_of(self._report.map_id, kind, key)

    def opening(self, map_address: str = "") -> Iterator[Block]:
        yield from _joined(self.prose.lead(), "lead")
        yield from _joined(self.prose.cautions(), "caution")
        yield from self.summary()
        if self._report.posts:
            yield self._heading("findings")
            yield Items(self.findings())
        if map_address:
            yield Items([Link(map_address, self._labels["map"])])

    def summary(self) -> Iterator[Block]:
        if self._report.summary:
            yield self._heading("summary")
            yield from map(Paragraph, filter(str.strip, self._report.summary.splitlines()))

    def findings(self) -> list[Link]:
        sections, found = self._report.sections, []
        if self._report.open:
            found += self._leading(self._themes, _THEME_FINDINGS)
            found += self._leading(self._main_points(sections), _POINT_FINDINGS)
        for section in () if self._report.open else sections:
            found.append(Link(self._address(section), self.prose.side_finding(section)))
            found += self._leading(self._main_points([section]), _FINDINGS_A_SIDE)
        found += [] if sections else [Link("", self.prose.nothing_counted())]
        found += [Link(f"#{self.anchor('votes')}", each) for each in self.prose.vote_findings()]
        return [*found, Link("", self.prose.coverage())]

    def body(self) -> Iterator[Block]:
        report = self._report
        yield from self._charts()
        for section in report.sections:
            anchor = self.anchor("section", section.key)
            yield Heading(self._level + 1, self.prose.heading(section), anchor, section.side or "")
            yield from self._counted(section.count, prose.figures(section.count))
            for point in section.points:
                yield from self._point(point)
            if section.quotes:
                yield self._heading("also", 2)
                yield from map(self._quotation, section.quotes)
        yield from self._votes()
        yield from self._sides()
        for breakdown in report.breakdowns if report.sections else ():
            yield from self._breakdown(breakdown)
        if left_out := [Link("", each) for each in self.prose.left_out()]:
            yield from (self._heading("left out"), Items(left_out))
        if report.lacking:
            yield self._heading("lacking")
            yield from (block for point in report.lacking for block in self._point(point))
        yield self._heading("method")
        for sentences in (self.prose.checking(), self.prose.terms(), self.prose.authorship()):
            yield from _joined(sentences)

    def _heading(self, name: str, below: int = 1) -> Heading:
        return Heading(
            self._level + below, self._labels[name], self.anchor(name.replace(" ", "-")) * (below == 1)
        )

    def _address(self, item: Section | ReportPoint) -> str:
        return "#" + (
            self.anchor("section", item.key) if isinstance(item, Section) else self.anchor("point", item.id)
        )

    def _title(self, item: Section | ReportPoint) -> str:
        return self.prose.heading(item) if isinstance(item, Section) else prose.marked(item)

    def _main_points(self, sections: Iterable[Section]) -> list[Item]:
        points: list[Item] = [(own, each) for own in sections for each in own.points if not each.depth]
        return sorted(points, key=_weight, reverse=True) if self._report.open else points

    def _leading(self, items: Sequence[Item], most: int) -> list[Link]:
        said = [item for item in items if _count_of(item[1]).comments]
        # Among many comments, what one person says is no finding.
        fewest = 1 if self._report.posts < prose.FEW_COMMENTS else 2
        # What the editor left out may have had more.
        is_ahead = (
            len(said) > 1 and _weight(said[0]) > max(map(_weight, said[1:])) and not self._report.omitted
        )
        return [
            Link(
                self._address(each),
                self.prose.finding(each, own.side, _count_of(each), is_ahead and not place),
            )
            for place, (own, each) in enumerate(said[:most])
            if _count_of(each).people >= fewest
        ]

    def _compared(self) -> dict[str, list[Item]]:
        """What the charts and the breakdowns set side by side, by the key of its section."""
        sections = self._report.sections
        if self._report.open:
            return {"": (self._themes or self._main_points(sections))[:_MOST_BARS]}
        return {each.key: self._main_points([each])[:_MOST_BARS_A_SIDE] for each in sections}

    def _charts(self) -> Iterator[Block]:
        compared = {key: own for key, own in self._compared().items() if own}
        if not (counts := [_count_of(each) for own in compared.values() for _, each in own]):
            return
        by_share = all(each.share for each in counts)

        def lengths(count: Count) -> tuple[float, float]:
            return (
                (count.share.value, count.share.high)
                if by_share and count.share
                else (count.confirmed, count.comments)
            )

        longest = max(lengths(each)[1] for each in counts) or 1
        yield self._heading("glance")._replace(new_page=self._level == 1)
        yield Paragraph(prose.bars_key(by_share), "note")
        for key, items in compared.items():
            bars = [
                Bar(Link(self._address(each), self._title(each)), solid / longest, whole / longest, parts)
                for _, each in items
                for solid, whole in [lengths(_count_of(each))]
                for is_family in [isinstance(each, ReportPoint) and each.with_children]
                for parts in [(prose.with_children if is_family else prose.figures)(_count_of(each))]
            ]
            yield Chart(self.prose.heading(items[0][0]) if key else "", items[0][0].side or "", bars)

    def _point(self, point: ReportPoint) -> Iterator[Block]:
        label = self._labels[point.relation] if point.relation else ""
        anchor = self.anchor("point", point.id)
        yield Heading(self._level + 2 + point.depth, self._wording(point), anchor, label=label)
        yield from self._counted(
            point.count, (prose.by_itself if point.with_children else prose.figures)(point.count)
        )
        if point.with_children:
            yield from self._counted(point.with_children, prose.with_children(point.with_children))
        for quote in point.quotes:
            quotation = self._quotation(quote)
            if not _repeats_wording(point, quote):
                yield quotation
            elif quote.author or quotation.link or prose.votes_text(quote.votes) or quote.translation:
                yield quotation._replace(text="", credits=[prose.in_these_words(), *quotation.credits])

    def _quotation(self, quote: Quote) -> Quotation:
        text = Said(prose.quoted(quote.text), quote.language)
        return Quotation(text, self.prose.credits(quote), _link_of(quote), prose.translation(quote))

    def _wording(self, point: ReportPoint) -> str:
        """A node has no language of its own."""
        main = self._report.main_language
        repeated = (quote.language for quote in point.quotes if _repeats_wording(point, quote))
        language = next(repeated, None) or (main if main == "en" else language_of(point.text, usual=main))
        return Said(prose.marked(point), language)

    def _counted(self, count: Count, parts: list[str]) -> Iterator[Block]:
        alike = defaultdict[tuple[object, ...], list[Quote]](list)
        for quote in count.listed:
            alike[quote.text, quote.confirmed, quote.sampled, quote.author, quote.url].append(quote)
        comments = [
            Quotation(
                Said(own[0].text, own[0].language), prose.listed_credits(own[0], len(own)), _link_of(own[0])
            )
            for own in alike.values()
        ]
        if count.without_campaigns:
            parts = [*parts, prose.without_campaigns(count.without_campaigns)]
        if parts:
            notes = list(prose.list_notes(count, self._report.public)) if comments or count.held else []
            yield Counted(parts, comments, notes)

    def _votes(self) -> Iterator[Block]:
        voting = self._report.voting
        if voting.agreed or voting.divided:
            yield self._heading("votes")
            yield from _joined(self.prose.votes_note(), "note")
        for name, quotes in (("agreed", voting.agreed), ("divided", voting.divided)):
            rows = [
                [
                    Said(each.text, each.language),
                    *map(formatted, (prose.agreement(each.votes), each.votes.agrees, each.votes.disagrees)),
                ]
                for each in quotes
            ]
            header = [self._labels[each] for each in ("statement", "agree share", "agrees", "disagrees")]
            yield from (self._heading(name, 2), Table(header, rows)) if rows else ()

    def _sides(self) -> Iterator[Block]:
        points = {each.id: (own, each) for own in self._report.sections for each in own.points}
        lists = {
            prose.side_name(group): [
                Link(
                    self._address(point),
                    prose.said_by_side(self.prose.heading(own), point, count),
                )
                for key, count in sorted(group.points.items(), key=lambda each: (-each[1].comments, each[0]))
                for own, point in [points[key]]
                if count.comments
            ]
            for group in self._report.sides
        }
        if any(lists.values()):
            yield self._heading("sides")
        for name, items in lists.items():
            yield from (Heading(self._level + 2, name), Items(items[:_POINTS_A_SIDE])) if items else ()

    def _breakdown(self, breakdown: Breakdown) -> Iterator[Block]:
        yield Heading(self._level + 1, prose.by_attribute(breakdown.attribute))
        yield Paragraph(prose.groups_note(), "note")
        for key, items in self._compared().items():
            columns = [*(own for own, _ in items[:1] if key), *(each for _, each in items)]
            for start in range(0, len(columns), _COLUMNS_A_TABLE):
                some = columns[start : start + _COLUMNS_A_TABLE]
                rows = [
                    [prose.group_name(group), formatted(group.posts)]
                    + [
                        prose.figures_text(
                            group.sections[each.key] if isinstance(each, Section) else group.points[each.id]
                        )
                        for each in some
                    ]
                    for group in breakdown.groups
                ]
                yield Table([self._labels["group"], self._labels["comments"], *map(self._title, some)], rows)
