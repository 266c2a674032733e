"""The tally's figures as a report gives them, with the comments behind them."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import chain

from argraft_core.api.counts import Figures
from argraft_core.api.reports import Count
from argraft_maps.counts.tally import Tally
from argraft_maps.reports.quoting import Quoter, best_first
from argraft_maps.reports.voices import CountedVoice, Discussion

MOST_LISTED = 2_000
"""In one report, as each is first searched for personal details."""
_FEWEST_A_LIST = 5


def figures_of(tally: Tally, node_ids: Collection[str], public: bool) -> Figures:
    figures = tally.figures(node_ids)
    return figures.model_copy(update={"matched": 0, "matched_people": 0}) if public else figures


class Lister:
    def __init__(self, discussion: Discussion, quoter: Quoter, public: bool, lists: int) -> None:
        """With no `lists`, no comments are listed."""
        self._discussion, self._quoter, self._public = discussion, quoter, public
        tally, letters = discussion.tally, discussion.campaigns
        self._others = tally.among(discussion.posts.keys() - letters.keys()) if letters else None
        self.best = cache(self._best)
        total = sum(map(self._may_go_out, chain(*discussion.by_node.values())))
        self._most = lists and (
            MOST_LISTED if total <= MOST_LISTED else max(_FEWEST_A_LIST, MOST_LISTED // lists)
        )

    def count(self, node_ids: Collection[str]) -> Count:
        figures = figures_of(self._discussion.tally, node_ids, self._public)
        others = figures_of(self._others, node_ids, self._public) if self._others else figures
        firsts = best_first(voice for key in node_ids if self._most for voice in self.best(key)[: self._most])
        return self._listing(figures, others, firsts)

    def count_of_point(self, voices: Sequence[CountedVoice]) -> Count:
        """For a point of the queue, which is no node yet."""

        def figures(post_ids: set[str]) -> Figures:
            people = set(map(self._discussion.tally.person_of, post_ids))
            return Figures(matched=len(post_ids), matched_people=len(people))

        own = {voice.post.id for voice in voices}
        return self._listing(figures(own), figures(own - self._discussion.campaigns.keys()), voices)

    def _listing(self, figures: Figures, others: Figures, voices: Sequence[CountedVoice]) -> Count:
        by_post: dict[str, CountedVoice] = {}
        for voice in voices:
            by_post.setdefault(voice.post.id, voice)
        read = self._quoter.read([*by_post.values()][: self._most])
        return Count(
            **dict(figures),
            without_campaigns=others if others.comments != figures.comments else None,
            listed=[quote for quote, held in read if not held],
            held=sum(held for _, held in read),
        )

    def _best(self, node_id: str) -> list[CountedVoice]:
        return best_first(filter(self._may_go_out, self._discussion.by_node.get(node_id, ())))

    def _may_go_out(self, voice: CountedVoice) -> bool:
        return voice.standing == "confirmed" or not self._public
