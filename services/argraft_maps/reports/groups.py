"""What each declared side says, and each group of an attribute."""

from collections.abc import Sequence
from contextlib import suppress

from argraft_core.api.reports import Breakdown, ReportGroup, Section
from argraft_core.errors import NotFound, PastLimit
from argraft_maps.counts.breakdowns import attribute_names, groups_of
from argraft_maps.counts.tally import Tally
from argraft_maps.reports.attributes import ShownValues
from argraft_maps.reports.figures import figures_of
from argraft_maps.reports.outline import Heading, Outline
from argraft_maps.reports.voices import Discussion
from argraft_points.shares import LEAST_GROUP


class Groups:
    def __init__(
        self, discussion: Discussion, outline: Outline, shown: Sequence[Section], public: bool
    ) -> None:
        self._discussion, self._public = discussion, public
        self._sections = {each.key: outline.counted[Heading(each.node_id, each.side)] for each in shown}
        main_points = (point.id for each in shown for point in each.points if not point.depth)
        self._points = {key: discussion.tally.families.of(key) for key in main_points}

    def sides(self) -> list[ReportGroup]:
        posts, tally = self._discussion.posts.values(), self._discussion.tally
        sides = {
            side: tally.among(post.id for post in posts if post.stance == side) for side in ("pro", "con")
        }
        least = LEAST_GROUP if self._public else 1
        return [
            self._group([side], own) for side, own in sides.items() if own.comments and own.people >= least
        ]

    def breakdowns(self) -> list[Breakdown]:
        """Any report may be passed on, so each has its small groups merged."""
        tally = self._discussion.tally
        found, values = [], ShownValues(tally)
        for name in attribute_names(tally):
            # One with too many values is still in the CSV.
            with suppress(PastLimit, NotFound):
                if groups := groups_of(tally, name, published=True):
                    shown = [self._group([values.of(name, v) for v in own], its) for own, its in groups]
                    found.append(Breakdown(attribute=name, groups=shown))
        return found

    def _group(self, values: Sequence[str], tally: Tally) -> ReportGroup:
        return ReportGroup(
            values=list(values),
            posts=tally.comments,
            sections={key: figures_of(tally, own, self._public) for key, own in self._sections.items()},
            points={key: figures_of(tally, own, self._public) for key, own in self._points.items()},
        )
