"""Whether what a person saw at a `revision` of the map still holds. A revision of 0 skips every check.

Only a change that bears on the decision refuses it.
"""

from itertools import pairwise

from sqlalchemy import select

from argraft_core.errors import Advice, Conflict
from argraft_core.text import quoted
from argraft_maps.schema import node_revisions, nodes
from argraft_maps.store.maps import MapWrite
from argraft_maps.tree.nodes import revisions_of
from argraft_maps.tree.rules import Tree, ancestors

_DEEDS = {
    "removed": "removed",
    "text": "reworded",
    "parent_id": "moved",
    "relation": "changed the side of",
    "flag": "changed the flag of",
}


def check_node(write: MapWrite, node_id: str, revision: int, *also: str) -> None:
    """Its wording, its presence, and these fields. One newer than the revision was found by a search."""
    history = revisions_of(write.connection, write.map.id, [node_id]) if revision else []
    seen = [row for row in history if row["version"] <= revision]
    if not seen:
        return
    # An erasure rewrites the history too, so the two wordings would look alike.
    if any(row["kind"] == "node_erased" for row in history[len(seen) :]):
        raise Conflict(
            "a node changed since you saw it, as the post that it quoted was deleted: look at it again"
        )
    # Nor does a second flag look different from the first.
    if (
        "flag" in also
        and seen[-1]["flag"]
        and any(row["kind"] == "node_flagged" for row in history[len(seen) :])
    ):
        raise Conflict("a node changed since you saw it, as a source's post was edited: look at it again")
    for name in ("removed", "text", *also):
        if seen[-1][name] != (now := history[-1])[name]:
            last = next(new for old, new in reversed(list(pairwise(history))) if old[name] != new[name])
            deed = "merged" if name == "removed" and now["merged_into"] else _DEEDS[name]
            deed = "restored" if name == "removed" and not now[name] else deed
            raise Conflict(f"a node changed since you saw it: {last['actor']} {deed} {quoted(now['text'])}")


def check_branch(write: MapWrite, tree: Tree, node_id: str, revision: int) -> None:
    """A removal or a merge takes no node that wasn't there to be counted."""
    if not revision:
        return
    in_map = nodes.c.map_id == write.map.id
    newer = write.connection.scalars(
        select(nodes.c.id).where(in_map, nodes.c.version > revision, ~nodes.c.removed)
    )
    below = [each for each in newer if any(above.id == node_id for above in ancestors(tree, tree[each]))]
    earlier = revisions_of(write.connection, write.map.id, below, node_revisions.c.version <= revision)
    places = {row["id"]: None if row["removed"] else row["parent_id"] for row in earlier}
    if any(places.get(each) != tree[each].parent_id for each in below):
        raise Conflict(
            Advice(
                f"what is under node {node_id!r} changed since you saw it",
                "look at it again",
                "branch_changed",
            )
        )
