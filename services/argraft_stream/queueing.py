"""What a placed argument is worth to a moderator."""

from collections.abc import Sequence

from argraft_core.api.placer import GroupRequest, Placement, Placer
from argraft_core.arguments import Argument
from argraft_core.suggestions import Fit, Suggestion

_LEAST_PROMISE_OF_A_GOOD_FIT = 0.5


def priority(argument: Argument, placement: Placement) -> float:
    """Quality times novelty, discounted by the chances that it is no argument or has no place in this map."""
    return argument.quality * (1 - placement.duplicate_score) * argument.score * placement.fit_score


def fit_of(argument: Argument, placement: Placement) -> Fit:
    """The placer judges the subject alone. A good fit also needs a passage that is worth keeping."""
    promise = argument.score * argument.quality * placement.fit_score
    is_doubtful = placement.duplicate_of is None and promise < _LEAST_PROMISE_OF_A_GOOD_FIT
    return "unsure" if placement.fit == "good" and is_doubtful else placement.fit


def one_for_each_point(suggestions: Sequence[Suggestion], placer: Placer) -> list[Suggestion]:
    """Of one post's suggestions that make the same point, keep the best. The order stays."""
    if len(suggestions) < 2:
        return list(suggestions)
    ranked = sorted(suggestions, key=lambda one: (one.duplicate_of is None, -one.priority))
    texts = [one.argument.node_text for one in ranked]
    leaders = placer.group(GroupRequest(texts=texts)).leaders
    kept: list[Suggestion] = []
    for position, one in enumerate(ranked):
        is_twin = any(
            one.id == other.id or (one.duplicate_of is not None and one.duplicate_of == other.duplicate_of)
            for other in kept
        )
        if leaders[position] == position and not is_twin:
            kept.append(one)
    return sorted(kept, key=lambda one: one.argument.start)
