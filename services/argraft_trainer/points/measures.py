"""The figures of `argraft eval points`, for one topic. Passages with no reason are left out."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean, median

from argraft_core.api.points import Support
from argraft_core.points import Point
from argraft_core.suggestions import Suggestion
from argraft_trainer.points.corpora import Label, LabelledPost

FIRST_POINTS = 30
_FEWEST_TO_COUNT = 10


def grouping_figures(
    points: Sequence[Point], posts: Sequence[LabelledPost], reasons: int
) -> dict[str, float]:
    """A labelled passage is in the first point with a voice that shares half of the shorter with it."""
    voices = defaultdict(list)
    for place, point in enumerate(points[:FIRST_POINTS]):
        for voice in point.voices:
            voices[voice.post_id].append((place, voice))
    labelled = [(post.id, label) for post in posts for label in post.spans if label.reason]
    held: defaultdict[int, Counter[str | None]] = defaultdict(Counter)
    for post_id, label in labelled:
        if places := [place for place, voice in voices[post_id] if label.overlap(voice)]:
            held[min(places)][label.reason] += 1
    commonest = [counts.most_common(1)[0] for counts in held.values()]
    agreeing = sum(count for _, count in commonest)
    return {
        "purity": agreeing / max(1, sum(counts.total() for counts in held.values())),
        "filed": agreeing / max(1, len(labelled)),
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


def count_error(support: Sequence[Support], posts: Sequence[LabelledPost]) -> float:
    """How far a node's voices, confirmed and expected, are from its labelled count: the median share."""
    labelled = Counter(label.reason for post in posts for label in post.spans if label.reason)
    said = {each.node_id: each.voices + each.more_voices for each in support}
    errors = [
        abs(said.get(node, 0) / count - 1) for node, count in labelled.items() if count >= _FEWEST_TO_COUNT
    ]
    return median(errors or [0.0])
