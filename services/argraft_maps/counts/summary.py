"""A whole map's counts."""

from collections.abc import Collection, Sequence

from argraft_core.api.counts import Counts, NodeCount, Precision, SampleState, Share
from argraft_core.arguments import Side
from argraft_maps.counts.tally import Tally
from argraft_maps.readings.progress import load_progress
from argraft_points.shares import LEAST_GROUP, more_for

_SIDES: tuple[Side, ...] = ("pro", "con")
_MARGINS = (0.1, 0.05, 0.03, 0.02, 0.0)


def node_count(tally: Tally, node_id: str) -> NodeCount:
    family = tally.families.of(node_id)
    with_children = tally.figures(family) if len(family) > 1 else None
    return NodeCount(**dict(tally.figures([node_id])), node_id=node_id, with_children=with_children)


def counted_nodes(tally: Tally) -> set[str]:
    said = tally.said_nodes
    return {*tally.families.sampled, *said, *(each for key in said for each in tally.families.above(key))}


def node_counts(tally: Tally, node_ids: Collection[str], by_matches: bool = True) -> list[NodeCount]:
    """The most said first. Matches rank nothing until all is read, as the most said nodes are read first."""

    def rank(count: NodeCount) -> tuple[float, int, str]:
        said = count.comments if by_matches else count.confirmed
        return -(count.share.value * count.share.of if count.share else said), -said, count.node_id

    return sorted((node_count(tally, each) for each in node_ids), key=rank)


def counts_of(tally: Tally) -> Counts:
    progress = load_progress(tally.connection, tally.map.id)
    nodes = node_counts(tally, counted_nodes(tally), progress.read == progress.passages)
    by_side = {} if tally.map.open else {side: tally.families.on_side(side) for side in _SIDES}
    return Counts(
        comments=tally.comments,
        people=tally.people,
        read=tally.read,
        nodes=nodes,
        sides={side: tally.figures(own) for side, own in by_side.items() if own},
        placed=tally.figures(tally.said_nodes).model_copy(update={"share": None}),
        lacking=tally.lacking,
        checks=tally.checks,
        sample=_with_plan(tally.sample, [each.share for each in nodes if each.share]),
        second_reading=progress,
        revision=tally.map.version,
    )


def _with_plan(state: SampleState, shares: Sequence[Share]) -> SampleState:
    """Before there is a share, it plans for one of a half, which takes the most."""
    if state.of < LEAST_GROUP:
        return state
    known = {(each.value, each.base) for each in shares} or {(0.5, state.base)}
    plan = [
        Precision(margin=margin, more=max(more_for(margin, value, base, state.of) for value, base in known))
        for margin in _MARGINS
    ]
    widest = max(((each.high - each.low) / 2 for each in shares), default=None)
    return state.model_copy(update={"margin": widest, "plan": [each for each in plan if each.more]})
