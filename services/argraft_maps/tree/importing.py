"""Brings a map up to a file. Where the file says what it said last time, moderators' changes stand."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from argraft_core.api.maps import ImportReport, NodeDifference
from argraft_core.arguments import Side
from argraft_core.maps import ArgumentMap, Node
from argraft_core.tree import children_by_parent, walk
from argraft_maps.privacy.own_words import PLACEHOLDER
from argraft_maps.tree.rules import NodeState, Tree, by_id, is_tree, nearest_place, new_node_id, reword

_MOST_DIFFERENCES = 500
_MOST_SIBLINGS_COMPARED = 50
_LEAST_SHARED_WORDS = 0.5
# Such as 1.2.3, or n7: an outline numbers its lines anew in each export.
_POSITIONAL_ID = re.compile(r"[A-Za-z]?[\d.]+")


def imported(
    known: Tree, file: ArgumentMap, erased: Mapping[str, Sequence[str]], masked: Mapping[str, str]
) -> dict[str, NodeState]:
    """The whole tree after the import. `known` is empty for a new map.

    `erased` has, for a node of the file, the known nodes that lost its wording, and `masked` the one whose
    wording it gives with masks.
    """
    ids = _match(known, file, erased, masked)
    links: defaultdict[str, list[tuple[str, Side]]] = defaultdict(list)
    for link in file.links:
        links[link.node_id].append((ids[link.parent_id], link.relation))
    in_file = by_id(
        NodeState(
            id=ids[node.id],
            text=node.text,
            parent_id=node.parent_id and ids[node.parent_id],
            relation=node.relation,
            citations=tuple(node.citations),
            links=tuple(links[node.id]),
            position=position,
            flag="erased" if node.text == PLACEHOLDER else None,
            file_wording=digest(node.text),
            file_place=f"{node.relation} {node.parent_id and ids[node.parent_id]}",
        )
        for siblings in children_by_parent(file.nodes).values()
        for position, node in enumerate(siblings)
    )
    for old in map(known.__getitem__, masked.values()):
        in_file[old.id] = in_file[old.id].but(text=old.text, file_wording=old.file_wording)
    tree = _combined(known, in_file, keep_moves=True)
    # The file's moves and the moderators' may make a cycle together.
    return tree if is_tree(tree) else _combined(known, in_file, keep_moves=False)


def report(map_id: str, known: Tree, tree: Tree) -> ImportReport:
    counts = dict.fromkeys(("added", "reworded", "moved", "removed", "unchanged", "kept"), 0)
    differences = []
    for node in tree.values():
        found = _differences(node, known, tree)
        differences += found
        for difference in found:
            counts[difference.kind] += 1
        if not found and not node.removed:
            counts["unchanged" if node.file_wording else "kept"] += 1
    differences.sort(key=lambda each: (each.relation == each.old_relation, each.kind != "removed"))
    counts["changed_sides"] = sum(each.relation != each.old_relation for each in differences)
    shown = differences[:_MOST_DIFFERENCES] if known else []
    return ImportReport.model_validate(
        {"map_id": map_id, "created": not known, "differences": shown, **counts}
    )


def _differences(new: NodeState, known: Tree, tree: Tree) -> list[NodeDifference]:
    old = known.get(new.id)
    if old is None or old.removed:
        return [] if new.removed else [NodeDifference(kind="added", node_id=new.id, text=new.text)]
    if new.removed:
        return [NodeDifference(kind="removed", node_id=new.id, text=new.text)]
    found = []
    if old.text != new.text:
        found.append(NodeDifference(kind="reworded", node_id=new.id, text=new.text, old_text=old.text))
    if (old.parent_id, old.relation) != (new.parent_id, new.relation):
        found.append(
            NodeDifference(
                kind="moved",
                node_id=new.id,
                text=new.text,
                relation=new.relation or "",
                old_relation=old.relation or "",
                parent_text=tree[new.parent_id].text if new.parent_id else "",
                old_parent_text=known[old.parent_id].text if old.parent_id else "",
            )
        )
    return found


def _combined(known: Tree, in_file: Tree, keep_moves: bool) -> dict[str, NodeState]:
    tree = dict(in_file)
    for old in known.values():
        if old.id in in_file:
            tree[old.id] = _updated(old, in_file[old.id], keep_moves)
        else:
            dropped = old.file_place is not None and not old.removed
            tree[old.id] = old.but(removed=True, file_place=None) if dropped else old
    root_id = next(node.id for node in in_file.values() if node.parent_id is None)
    for node in list(tree.values()):
        if not node.removed and node.parent_id and tree[node.parent_id].removed:
            side = node.relation or "pro"
            parent_id, side = nearest_place(tree, node.parent_id, side) or (root_id, side)
            tree[node.id] = node.but(parent_id=parent_id, relation=side)
    return tree


def _updated(old: NodeState, new: NodeState, keep_moves: bool) -> NodeState:
    node = old
    # Only a person rewords a placeholder, and one in a file rewords nothing.
    if new.text != old.text and new.file_wording != old.file_wording and "erased" not in (old.flag, new.flag):
        node = reword(node, new.text)
    if new.file_place != old.file_place or not keep_moves:
        node = node.but(parent_id=new.parent_id, relation=new.relation)
    if old.file_wording is None:
        return node
    return node.but(
        citations=tuple(dict.fromkeys(new.citations + old.citations)),
        links=new.links,
        position=new.position,
        # What a moderator removed stays out. What an earlier file dropped comes back.
        removed=old.removed and old.file_place is not None,
        file_wording=new.file_wording,
        file_place=new.file_place,
    )


def _match(
    known: Tree, file: ArgumentMap, erased: Mapping[str, Sequence[str]], masked: Mapping[str, str]
) -> dict[str, str]:
    """The stored id for each id in the file."""
    if not known:
        return {node.id: node.id for node in file.nodes}
    root_id = next(node.id for node in known.values() if node.parent_id is None)
    ids = {file.root.id: root_id, **masked}
    taken = set(ids.values())
    free = {node.id: node for node in known.values() if node.id not in taken}
    by_wording: defaultdict[object, list[str]] = defaultdict(list)
    by_parent: defaultdict[object, list[str]] = defaultdict(list)
    for old in sorted(free.values(), key=lambda node: (node.removed, node.position), reverse=True):
        by_parent[old.parent_id].append(old.id)
        for wording in {digest(old.text), old.file_wording}:
            by_wording[wording].append(old.id)
            by_wording[wording, old.parent_id].append(old.id)

    def same_id(node: Node) -> str | None:
        return node.id if node.id in free and not _POSITIONAL_ID.fullmatch(node.id) else None

    def lost_its_wording(node: Node) -> str | None:
        return next((node_id for node_id in erased.get(node.id, ()) if node_id in free), None)

    def same_wording(key: object) -> str | None:
        waiting = by_wording.get(key, [])
        while waiting and waiting[-1] not in free:
            waiting.pop()
        return waiting[-1] if waiting else None

    def same_wording_and_parent(node: Node) -> str | None:
        return same_wording((digest(node.text), ids.get(node.parent_id or "")))

    def same_wording_anywhere(node: Node) -> str | None:
        return same_wording_and_parent(node) or same_wording(digest(node.text))

    def reworded_sibling(node: Node) -> str | None:
        siblings = by_parent[ids.get(node.parent_id or "")]
        siblings[:] = [sibling for sibling in siblings if sibling in free]
        return _most_alike(node, (free[sibling] for sibling in islice(siblings, _MOST_SIBLINGS_COMPARED)))

    in_order = [node for node, _ in walk(file.nodes)]
    for find in (same_id, lost_its_wording, same_wording_and_parent, same_wording_anywhere, reworded_sibling):
        for node in in_order:
            if node.id not in ids and (found := find(node)):
                ids[node.id] = free.pop(found).id
    for node in in_order:
        if node.id not in ids:
            ids[node.id] = new_node_id() if node.id in known else node.id
    return ids


def _most_alike(node: Node, siblings: Iterable[NodeState]) -> str | None:
    words = set(re.findall(r"\w+", node.text.casefold()))
    best, best_share = None, _LEAST_SHARED_WORDS
    for sibling in siblings:
        others = set(re.findall(r"\w+", sibling.text.casefold()))
        share = len(words & others) / max(len(words), len(others), 1)
        if share > best_share and not sibling.removed:
            best, best_share = sibling.id, share
    return best


def digest(text: str) -> str:
    return hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:16]
