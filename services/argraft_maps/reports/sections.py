"""A report's sections, with their points and quotes."""

from collections.abc import Iterable

from argraft_core.api.counts import Figures
from argraft_core.api.publishing import Edition
from argraft_core.api.reports import Count, ReportPoint, ReportRequest, Section
from argraft_core.api.screening import ScreenedText
from argraft_maps.reports.choosing import Rank, in_reading_order, lacking_points, shown_nodes
from argraft_maps.reports.figures import Lister, figures_of
from argraft_maps.reports.outline import Heading, Outline
from argraft_maps.reports.quoting import Quoter, best_first
from argraft_maps.reports.voices import Discussion
from argraft_maps.reports.withholding import withheld_nodes
from argraft_maps.screening.screen import Screen


class Sections:
    """With `by_matches`, the second reading is done, so that its matches may rank the points."""

    def __init__(
        self,
        screen: Screen,
        discussion: Discussion,
        request: ReportRequest,
        edition: Edition,
        by_matches: bool,
    ) -> None:
        self._discussion, self._edition, self._by_matches = discussion, edition, by_matches
        self._tally = tally = discussion.tally
        self.outline = outline = Outline(tally)
        self.quoter = Quoter(screen, discussion, request.authors)
        own = {key: figures_of(tally, [key], request.public) for key in tally.said_nodes}
        said = sorted(key for key, figures in own.items() if figures.comments)
        said.sort(key=lambda key: self._rank(own[key]), reverse=True)

        omitted = [heading for heading in outline.main_points if heading.key in edition.omitted]
        unwanted = {key for each in omitted for key in outline.with_all_under(outline.main_points[each])}
        themes = [heading.node_id for heading in outline.main_points if heading.node_id]
        self._texts: dict[str, ScreenedText] = {}
        # A node that is withheld makes room for another.
        while True:
            withheld = withheld_nodes(outline.nodes, self._texts) if request.public else set()
            shown, self.cut = shown_nodes(outline, said, withheld | unwanted)
            if not (unread := {*shown, *themes} - self._texts.keys()):
                break
            self._texts |= screen.read("node", unread)
        self.withheld = len(withheld.intersection(said))

        headings = [heading for heading in outline.main_points if heading.node_id not in withheld]
        lists = len(shown) + len(headings) if request.comments and "comments" not in edition.omitted else 0
        self._lister = Lister(discussion, self.quoter, request.public, lists)
        points = sorted(key for key in shown if outline.nodes[key].relation)
        families = {key: tally.families.of(key) for key in points}
        self._ranks = {key: self._rank(figures_of(tally, families[key], request.public)) for key in points}
        quoted = (key for key in said if key in shown and (key in families or key in themes))
        best = {key: self._lister.best(key) for key in quoted}
        wordings = {key: outline.nodes[key].text for key in best}
        self._quotes = self.quoter.choose(best, {*edition.quoted}, wordings)
        self.shown = self._in_order(self._section(each) for each in headings if each not in omitted)
        self.omitted = [self._bare(each, Count()) for each in omitted if each in headings]

    def lacking(self) -> list[ReportPoint]:
        """Each is worded by its best voice."""
        points = lacking_points(self._discussion, self._tally.person_of)
        best = {key: best_first(own) for key, own in points.items()}
        return [
            ReportPoint(id=key, text=own[0].text, count=self._lister.count_of_point(best[key]), quotes=own)
            for key, own in self.quoter.choose(best, (), {}).items()
            if own
        ]

    def _rank(self, figures: Figures) -> Rank:
        said = figures.comments if self._by_matches else figures.confirmed
        return figures.share.value * figures.share.of if figures.share else said, figures.comments

    def _in_order(self, sections: Iterable[Section]) -> list[Section]:
        said = [each for each in sections if each.points or each.count.comments]
        if self.outline.open:
            said.sort(key=lambda each: (each.node_id is not None, self._rank(each.count)), reverse=True)
        return said

    def _bare(self, heading: Heading, count: Count) -> Section:
        return Section(
            **heading._asdict(),
            key=heading.key,
            text=self._texts[heading.node_id].shown if heading.node_id else "",
            generated=heading.node_id in self.outline.generated,
            count=count,
        )

    def _section(self, heading: Heading) -> Section:
        outline = self.outline
        ordered = in_reading_order(outline.main_points[heading], outline, self._ranks)
        filled = {
            "points": [self._point(*each) for each in ordered],
            "quotes": self._quotes.get(heading.node_id or "", []) if outline.open else [],
        }
        return self._bare(heading, self._lister.count(outline.counted[heading])).model_copy(update=filled)

    def _point(self, node_id: str, depth: int) -> ReportPoint:
        own, family = self._lister.count([node_id]), self._tally.families.of(node_id)
        whole = self._lister.count(family) if len(family) > 1 else own
        adds = (whole.confirmed, whole.matched) != (own.confirmed, own.matched)
        return ReportPoint(
            id=node_id,
            text=self._texts[node_id].shown,
            generated=node_id in self.outline.generated,
            depth=depth,
            relation=self.outline.nodes[node_id].relation if depth else None,
            count=own,
            with_children=whole if adds else None,
            quotes=self._quotes.get(node_id, []),
        )
