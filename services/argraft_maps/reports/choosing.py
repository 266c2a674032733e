"""Which points a report shows, and in what order."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from heapq import nlargest

from argraft_maps.reports.outline import Outline
from argraft_maps.reports.voices import CountedVoice, Discussion

MOST_POINTS = 100
_MOST_LACKING = 5
FEWEST_LACKING_PEOPLE = 3

Rank = tuple[float, int]


def shown_nodes(outline: Outline, said: Iterable[str], withheld: Container[str]) -> tuple[set[str], bool]:
    """The first of `said`, each with the nodes above it, and whether any is left out."""
    shown: set[str] = set()
    for node_id in (key for key in said if key not in withheld):
        if len(shown) > MOST_POINTS and node_id not in shown:
            return shown, True
        above: str | None = node_id
        while above is not None and above not in shown:
            shown.add(above)
            above = outline.nodes[above].parent_id
    return shown, False


def in_reading_order(
    siblings: Iterable[str], outline: Outline, ranks: Mapping[str, Rank], depth: int = 0
) -> Iterator[tuple[str, int]]:
    """Those that have a rank, with their depths. What supports a point comes before the objections to it."""

    def place(node_id: str) -> tuple[bool, Rank]:
        return outline.nodes[node_id].relation != "con" or not depth, ranks[node_id]

    for node_id in sorted(filter(ranks.__contains__, siblings), key=place, reverse=True):
        yield node_id, depth
        yield from in_reading_order(outline.children[node_id], outline, ranks, depth + 1)


def lacking_points(discussion: Discussion, person_of: Callable[[str], int]) -> dict[str, list[CountedVoice]]:
    """The points of the queue that most people make, with their matched voices."""
    groups = defaultdict[str, list[CountedVoice]](list)
    for voice in (voice for own in discussion.by_post.values() for voice in own if voice.point_id):
        groups[voice.point_id].append(voice)
    large = {key: own for key, own in groups.items() if len(own) >= FEWEST_LACKING_PEOPLE}
    people = {key: len({person_of(voice.post.id) for voice in own}) for key, own in large.items()}
    shared = (key for key in large if people[key] >= FEWEST_LACKING_PEOPLE)
    return {key: groups[key] for key in nlargest(_MOST_LACKING, shared, key=people.__getitem__)}
