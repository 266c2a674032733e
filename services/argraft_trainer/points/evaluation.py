"""Runs labelled posts through the store, the stream's steps and the models, as a running system would."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from statistics import fmean

from argraft_api.discussion import open_discussion, with_theses
from argraft_api.scratch_site import ACTOR, ScratchSite
from argraft_core.api.changes import Changes
from argraft_core.api.miner import Miner
from argraft_core.api.outcomes import Outcomes, PostRequest
from argraft_core.api.review import DecideRequest, Decision, Review
from argraft_core.maps import ArgumentMap
from argraft_core.posts import Post
from argraft_core.progress import progress
from argraft_core.readings import SecondReader
from argraft_core.suggestions import Suggestion
from argraft_maps.service import open_scratch_maps
from argraft_miner.details import DetailFinder
from argraft_models.settings import ModelSettings
from argraft_placer.service import open_scratch_placer
from argraft_stream.settings import StreamSettings
from argraft_trainer.points import measures
from argraft_trainer.points.corpora import LabelledPost, Split, Topic

Figures = dict[str, float]


def measure_grouping(topic: Topic, split: Split, miner: Miner, reader: SecondReader | None) -> Figures:
    posts, reasons = topic.half(split), len(topic.map.nodes) - 1
    with _scratch_site([topic.thesis_alone]) as scratch:
        _send(scratch, topic.map, posts, miner)
        pairs = scratch.read(reader) if reader else 0
        points = list(scratch.points(topic.map.id))
    matching = measures.matching_figures(points, posts, reasons) | {"pairs_read": pairs} if reader else {}
    return measures.grouping_figures(points, posts, reasons) | matching


def measure_draft(topic: Topic, split: Split, miner: Miner) -> Figures:
    posts = topic.half(split)
    with _scratch_site([topic.thesis_alone]) as scratch:
        _send(scratch, topic.map, posts, miner)
        found = {each.id: each for own in _suggestions(scratch, posts).values() for each in own}
        draft = scratch.take_draft(topic.map.id)
    return measures.draft_figures(draft, found, posts, len(topic.map.nodes) - 1)


def measure_scoring(topic: Topic, miner: Miner, reader: SecondReader | None) -> Figures:
    """Of all its posts, with no decisions."""
    with _scratch_site([topic.map]) as scratch:
        _send(scratch, topic.map, topic.posts, miner)
        if reader:
            scratch.read(reader, "voices")
        return measures.scoring_figures(topic.posts, _suggestions(scratch, topic.posts))


def measure_learning(
    topic: Topic, split: Split, decisions: int, seed: int, miner: Miner, reader: SecondReader | None
) -> dict[str, Figures]:
    """The decisions are on the dev half. To measure on dev, that is halved again."""
    dev = topic.half("dev")
    measured, teaching = (topic.half("test"), dev) if split == "test" else (dev[1::2], dev[::2])
    with _scratch_site([topic.map]) as scratch:

        def figures() -> Figures:
            if reader:
                scratch.read(reader, "voices")
            return measures.scoring_figures(measured, _suggestions(scratch, measured))

        _send(scratch, topic.map, measured, miner)
        untaught = figures()
        _send(scratch, topic.map, teaching, miner)
        reasons = {
            own.id: label.reason
            for label, own in measures.found_passages(teaching, _suggestions(scratch, teaching))
        }
        merges = [
            Decision(suggestion_id=each, kind="merge", into_id=reasons[each])
            for each in random.Random(seed).sample(list(reasons), min(decisions, len(reasons)))
        ]
        scratch.store[Review].decide(DecideRequest(map_id=topic.map.id, actor=ACTOR, decisions=merges))
        scratch.settle()
        return {"untaught": untaught, "taught": figures() | {"decisions": len(merges)}}


def measure_debates(debates: Sequence[Topic], miner: Miner) -> Figures:
    """Each suggestion, against the side that its post's author chose."""
    right = []
    with _scratch_site([debate.map for debate in debates]) as scratch:
        for debate in debates:
            _send(scratch, debate.map, debate.posts, miner)
            by_post = _suggestions(scratch, debate.posts)
            right.append(
                [
                    each.argument.stance == post.spans[0].side
                    for post in debate.posts
                    for each in by_post[post.id]
                ]
            )
    return {
        "side": fmean(fmean(own) for own in right if own),
        "debates": len(debates),
        "passages": sum(map(len, right)),
    }


def mean_of(by_topic: Sequence[Figures]) -> Figures:
    return {name: round(fmean(own[name] for own in by_topic), 3) for name in by_topic[0]}


@contextmanager
def _scratch_site(maps: Sequence[ArgumentMap]) -> Iterator[ScratchSite]:
    with (
        open_scratch_maps(DetailFinder(ModelSettings())) as store,
        open_scratch_placer(store[Changes]) as placer,
    ):
        yield ScratchSite(store, placer, maps, StreamSettings())


def _send(
    scratch: ScratchSite, argument_map: ArgumentMap, posts: Sequence[LabelledPost], miner: Miner
) -> None:
    unlabelled = (Post.model_validate(post.model_dump()) for post in posts)
    with (
        open_discussion(with_theses(unlabelled, [argument_map])) as discussion,
        progress(argument_map.id, len(discussion)) as advance,
    ):
        for _ in scratch.take(discussion.jobs(), miner):
            advance(1)
    scratch.settle()


def _suggestions(scratch: ScratchSite, posts: Sequence[LabelledPost]) -> dict[str, list[Suggestion]]:
    outcomes: Outcomes = scratch.store[Outcomes]
    return {
        post.id: [
            entry.suggestion
            for entry in outcomes.get_post(PostRequest(map_id=post.map_id, post_id=post.id)).suggestions
        ]
        for post in posts
    }
