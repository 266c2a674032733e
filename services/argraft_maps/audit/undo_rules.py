"""Whether an action's changes to the tree can still be taken back."""

from collections.abc import Iterable

from argraft_core.errors import Advice, Conflict
from argraft_core.limits import Limits
from argraft_maps.privacy.own_words import PLACEHOLDER
from argraft_maps.suggestions.stored import Standing, StoredSuggestion
from argraft_maps.tree.rules import NodeState, Tree, by_id, check_size, is_tree


def is_as_left(suggestion: StoredSuggestion, left: Standing) -> bool:
    """That its post's deletion has withdrawn it since is no change."""
    was_erased = (
        left.status == "pending" and suggestion.status == "withdrawn" and not suggestion.argument.text
    )
    return was_erased or suggestion.standing == left


def with_erasures(
    before: Tree, after: Tree, erased: Tree
) -> tuple[dict[str, NodeState], dict[str, NodeState]]:
    """An action's nodes, with the wording that an erasure has since put in place of theirs."""

    def reworded(node: NodeState) -> NodeState:
        if node.id in erased and node.text == after[node.id].text == PLACEHOLDER:
            return node.but(text=erased[node.id].text, flag=erased[node.id].flag)
        return node

    return by_id(map(reworded, before.values())), by_id(map(reworded, after.values()))


def undone_nodes(
    tree: Tree, before: Tree, after: Tree, homes: Iterable[str], limits: Limits
) -> list[NodeState]:
    """The action's nodes as they were. `homes` are the nodes that decisions will still point to."""
    restored = []
    for left in after.values():
        node = tree[left.id]
        if node.but(flag=left.flag) != left:
            raise Conflict(
                Advice(f"this can't be undone: node {node.id!r} has changed since", code="changed_since")
            )
        was = before.get(node.id) or node.but(removed=True, file_place=None)
        # A flag that was raised since is still owed a look.
        restored.append(was if node.flag == left.flag else was.but(flag=was.flag or node.flag))
    result = {**tree, **by_id(restored)}
    if not is_tree(result):
        raise Conflict("this can't be undone: a node in it has gained children, or lost its place, since")
    if any(result[node_id].removed for node_id in homes):
        raise Conflict("this can't be undone: it would leave a source without its node")
    check_size(result, limits)
    return restored
