"""The figures of `argraft eval points`, for one topic. Passages with no reason are left out."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from math import comb
from statistics import fmean

from argraft_core.api.drafts import MapDraft
from argraft_core.points import Point
from argraft_core.suggestions import Suggestion
from argraft_trainer.extents import Extent, overlap
from argraft_trainer.points.corpora import Label, LabelledPost

FIRST_POINTS = 30


def grouping_figures(
    points: Sequence[Point], posts: Sequence[LabelledPost], reasons: int
) -> dict[str, float]:
    items = [[(voice.post_id, voice) for voice in point.voices] for point in points[:FIRST_POINTS]]
    return _filing_figures(_held(items, posts), posts, reasons)


def matching_figures(
    points: Sequence[Point], posts: Sequence[LabelledPost], reasons: int
) -> dict[str, float]:
    """Of matched voices alone. Each stands for the labelled passage that it shares most with."""
    first, spans = points[:FIRST_POINTS], {post.id: post.spans for post in posts}
    items = [[(voice.post_id, voice) for voice in point.voices if voice.matched] for point in first]
    same = pairs = 0
    on_side = []
    for point, item in zip(first, items, strict=True):
        labels = {
            (post_id, label)
            for post_id, voice in item
            for label in [max(spans[post_id], key=partial(overlap, voice), default=None)]
            if label and label.reason and overlap(voice, label)
        }
        same += sum(comb(count, 2) for count in Counter(label.reason for _, label in labels).values())
        pairs += comb(len(labels), 2)
        on_side += [label.side == point.stance for _, label in labels]
    filing = _filing_figures(_held(items, posts), posts, reasons)
    return {
        "matched_voices": sum(map(len, items)),
        "same_reason": same / max(1, pairs),
        "on_side": fmean(on_side or [0]),
        "matched_filed": filing["filed"],
        "matched_reasons_found": filing["reasons_found"],
    }


def draft_figures(
    draft: MapDraft, found: Mapping[str, Suggestion], posts: Sequence[LabelledPost], reasons: int
) -> dict[str, float]:
    """A node is on its side if most of its labelled passages are on the side that the tree gives it."""
    items = [
        [(voice.post_id, found[voice.suggestion_id].argument.passage) for voice in node.voices]
        for node in draft.nodes
    ]
    held = _held(items, posts)
    helps: dict[str | None, bool] = {None: True}
    for node in draft.nodes:
        helps[node.id] = helps[node.parent_id] == (node.relation == "pro")
    on_side = [
        fmean((label.side == "pro") == helps[draft.nodes[place].id] for label in labels) > 0.5
        for place, labels in held.items()
    ]
    return _filing_figures(held, posts, reasons) | {
        "nodes_on_side": fmean(on_side or [0]),
        "nodes": len(draft.nodes) + 1,
    }


def _held(
    items: Sequence[Sequence[tuple[str, Extent]]], posts: Sequence[LabelledPost]
) -> dict[int, list[Label]]:
    """A labelled passage is in the first item with a voice that shares half of the shorter with it."""
    voices = defaultdict(list)
    for place, item in enumerate(items):
        for post_id, extent in item:
            voices[post_id].append((place, extent))
    held = defaultdict(list)
    for post in posts:
        for label in post.spans:
            if label.reason and (
                places := [place for place, voice in voices[post.id] if overlap(label, voice)]
            ):
                held[min(places)].append(label)
    return held


def _filing_figures(
    held: Mapping[int, Sequence[Label]], posts: Sequence[LabelledPost], reasons: int
) -> dict[str, float]:
    commonest = [Counter(label.reason for label in labels).most_common(1)[0] for labels in held.values()]
    agreeing = sum(count for _, count in commonest)
    return {
        "purity": agreeing / max(1, sum(map(len, held.values()))),
        "filed": agreeing / max(1, sum(bool(label.reason) for post in posts for label in post.spans)),
        "reasons_found": len({reason for reason, count in commonest if count > 1}) / reasons,
    }


def found_passages(
    posts: Sequence[LabelledPost], by_post: Mapping[str, Sequence[Suggestion]]
) -> list[tuple[Label, Suggestion]]:
    """Each with the suggestion that shares most with it."""
    return [
        (label, best)
        for post in posts
        for label in post.spans
        if label.reason
        and (best := label.best_of((each.argument.passage, each) for each in by_post[post.id]))
    ]


def scoring_figures(
    posts: Sequence[LabelledPost], by_post: Mapping[str, Sequence[Suggestion]]
) -> dict[str, float]:
    found = found_passages(posts, by_post)
    repeats = [(label.reason, [each.node_id for each in own.repeats], own) for label, own in found]
    return {
        "found": len(found) / sum(bool(label.reason) for post in posts for label in post.spans),
        "side": fmean(label.side == own.argument.stance for label, own in found),
        "reason_first": fmean(reason == node_ids[0] for reason, node_ids, _ in repeats),
        "reason_among_three": fmean(reason in node_ids for reason, node_ids, _ in repeats),
        "score_of_first": fmean(own.repeats[0].score for *_, own in repeats),
    }
