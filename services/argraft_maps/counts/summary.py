"""A whole map's counts."""

from collections.abc import Collection

from argraft_core.api.counts import Counts, NodeCount
from argraft_core.arguments import Side
from argraft_maps.counts.tally import Tally
from argraft_maps.readings.progress import load_progress

_SIDES: tuple[Side, ...] = ("pro", "con")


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
    margins = [(each.share.high - each.share.low) / 2 for each in nodes if each.share]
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
        sample=tally.sample.model_copy(update={"margin": max(margins, default=None)}),
        second_reading=progress,
        revision=tally.map.version,
    )
