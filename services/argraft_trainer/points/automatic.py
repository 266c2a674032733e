"""Automatic mode with a scripted moderator, who decides by the labels, on a map of the reasons."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from argraft_api.discussion import open_discussion, with_theses
from argraft_api.scratch_site import ACTOR, ScratchSite
from argraft_core.api.automatic import Automatic, AutoStatus, AutoStatusRequest
from argraft_core.api.changes import Changes
from argraft_core.api.maps import Maps, SettingsRequest
from argraft_core.api.miner import Miner
from argraft_core.api.outcomes import Outcomes, PostRequest
from argraft_core.api.points import PointRequest, Points, PointsRequest, VoicesDecision
from argraft_core.api.review import DecideRequest, Decision, Review
from argraft_core.points import Point
from argraft_core.posts import Post
from argraft_core.readings import SecondReader
from argraft_maps.accounts.names import AUTO
from argraft_maps.automatic.proposals import SCREENFUL
from argraft_maps.service import open_maps
from argraft_maps.settings import MapsSettings
from argraft_placer.service import open_scratch_placer
from argraft_stream.settings import StreamSettings
from argraft_trainer.points.corpora import LabelledPost, Split, Topic
from argraft_trainer.points.measures import found_passages

MOST_POINTS = 100
_NO_HOURLY_LIMIT = 1_000_000


def measure_automatic(
    topic: Topic, split: Split, target: float, miner: Miner, reader: SecondReader | None
) -> dict[str, float]:
    """It is earned on the dev half, and then the other arrives. To measure on dev, that is halved again."""
    dev = topic.half("dev")
    earlier, later = (dev, topic.half("test")) if split == "test" else (dev[::2], dev[1::2])
    with _site_of(topic, target) as site:
        moderator = _Moderator(site, topic.map.id, reader)
        moderator.receive(earlier, topic, miner)
        points = 0
        while points < MOST_POINTS and not moderator.has_started() and moderator.decide_first():
            points += 1
        started, earned = moderator.has_started(), moderator.status().merge
        # Unless it has started it places nothing, however many posts are read.
        arrived = moderator.receive(later, topic, miner) if started else set()
        checks = 0
        while moderator.has_started() and moderator.decide_first(checks_alone=True):
            checks += 1
        placed = list(moderator.placed(later, arrived)) if arrived else []
    labelled = sum(bool(label.reason) for post in later for label in post.spans)
    return {
        "started": started,
        "points_decided": points,
        "repeats_proposed": earned.decisions,
        "repeats_right": earned.right,
        "best_target": target if started else earned.best_target or 0,
        "later_passages": labelled,
        "placed": len(placed) / max(1, labelled),
        "precision": sum(placed) / max(1, len(placed)),
        "checks_decided": checks,
    }


@contextmanager
def _site_of(topic: Topic, target: float) -> Iterator[ScratchSite]:
    settings = MapsSettings().model_copy(update={"database_url": None, "auto_hourly_limit": _NO_HOURLY_LIMIT})
    with (
        TemporaryDirectory(prefix="argraft-") as folder,
        open_maps(Path(folder), settings) as store,
        open_scratch_placer(store[Changes]) as placer,
    ):
        site = ScratchSite(store, placer, [topic.map], StreamSettings())
        auto = SettingsRequest(map_id=topic.map.id, actor=ACTOR, mode="auto", target_precision=target)
        store[Maps].change_settings(auto)
        yield site


class _Moderator:
    def __init__(self, site: ScratchSite, map_id: str, reader: SecondReader | None) -> None:
        self._site, self._map_id, self._reader = site, map_id, reader
        self._queue: Points = site.store[Points]
        self._reasons: dict[str, str | None] = {}

    def receive(self, posts: Sequence[LabelledPost], topic: Topic, miner: Miner) -> set[str]:
        """Returns the suggestions that have a label. The others can't be judged, and are set aside."""
        unlabelled = (Post.model_validate(post.model_dump()) for post in posts)
        with open_discussion(with_theses(unlabelled, [topic.map])) as discussion:
            mined = {each.post.id: each.suggestions for each in self._site.take(discussion.jobs(), miner)}
        reasons = {own.id: label.reason for label, own in found_passages(posts, mined)}
        self._reasons |= reasons
        for post in posts:
            if others := [each for each in self._stored(post) if each not in reasons]:
                rejections = [Decision(suggestion_id=each, kind="reject") for each in others]
                request = DecideRequest(map_id=self._map_id, actor=ACTOR, decisions=rejections)
                self._site.store[Review].decide(request)
        self._settle()
        return set(reasons)

    def status(self) -> AutoStatus:
        automatic: Automatic = self._site.store[Automatic]
        return automatic.get_auto_status(AutoStatusRequest(map_id=self._map_id))

    def has_started(self) -> bool:
        status = self.status()
        return bool(status.merge.threshold or status.accept.threshold)

    def decide_first(self, checks_alone: bool = False) -> bool:
        """Merge the first point's shown voices into their commonest reason. False if there is none."""
        first = self._queue.list_points(PointsRequest(map_id=self._map_id, limit=1, voices=0)).points
        if not first or (checks_alone and not first[0].check):
            return False
        shown = PointRequest(map_id=self._map_id, point_id=first[0].id, voices=SCREENFUL)
        self._queue.decide_voices(self._decision(self._queue.get_point(shown).point))
        self._settle()
        return True

    def placed(self, posts: Sequence[LabelledPost], among: set[str]) -> Iterator[bool]:
        """For each that automatic mode placed, whether that is in its own reason."""
        outcomes: Outcomes = self._site.store[Outcomes]
        for post in posts:
            for entry in outcomes.get_post(PostRequest(map_id=self._map_id, post_id=post.id)).suggestions:
                if entry.suggestion.id in among and (entry.decided_by or "").startswith(AUTO):
                    yield entry.node_id == self._reasons[entry.suggestion.id]

    def _decision(self, point: Point) -> VoicesDecision:
        shown = [each.suggestion_id for each in point.voices if each.matched or not point.read]
        ((reason, _),) = Counter(self._reasons[each] for each in shown).most_common(1)
        return VoicesDecision(
            map_id=self._map_id,
            actor=ACTOR,
            kind="merge",
            into_id=reason,
            suggestion_ids=[each for each in shown if self._reasons[each] == reason],
            unticked_ids=[each for each in shown if self._reasons[each] != reason],
        )

    def _stored(self, post: LabelledPost) -> list[str]:
        found = self._site.store[Outcomes].get_post(PostRequest(map_id=self._map_id, post_id=post.id))
        return [entry.suggestion.id for entry in found.suggestions]

    def _settle(self) -> None:
        self._site.settle()
        if self._reader:
            self._site.read(self._reader, "all")
