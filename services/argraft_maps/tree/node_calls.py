from collections.abc import Sequence
from typing import Any

from sqlalchemy import func, select

from argraft_core.api.events import Action, EventKind
from argraft_core.api.nodes import (
    AddNodeRequest,
    MergeRequest,
    MoveRequest,
    NodeDetails,
    NodeEdit,
    NodeRequest,
    NodeSearch,
    PlacedNodes,
    RemoveRequest,
    RewordRequest,
)
from argraft_core.errors import BadInput, NotFound, missing
from argraft_core.limits import Limits
from argraft_maps.audit.history import node_history
from argraft_maps.automatic.placements import automatic_nodes
from argraft_maps.schema import nodes, suggestions
from argraft_maps.store.database import Database
from argraft_maps.store.maps import MapWrite, get_map
from argraft_maps.store.resending import write_once
from argraft_maps.store.statements import has_words, page_size
from argraft_maps.suggestions.adding import requeue
from argraft_maps.suggestions.rows import load_suggestions, save_suggestions
from argraft_maps.tree import rules as trees
from argraft_maps.tree.nodes import count_nodes, load_lineages, load_nodes
from argraft_maps.tree.seen import check_branch, check_node
from argraft_maps.tree.sources import confirm_sources, load_sources


class NodesCalls:
    def __init__(self, database: Database, limits: Limits) -> None:
        self._database = database
        self._limits = limits

    def get_node(self, request: NodeRequest, /) -> NodeDetails:
        with self._database.reading() as connection:
            known = get_map(connection, request.map_id)
            tree = load_lineages(connection, known, [request.node_id])
            node_id = trees.successor(tree, request.node_id)
            if node_id is None:
                raise NotFound(missing("node", request.node_id, known.id))
            children = load_nodes(connection, known.id, nodes.c.parent_id == node_id, ~nodes.c.removed)
            return NodeDetails(
                **dict(trees.placed(tree, node_id)),
                children=[child.as_node() for child in children.values()],
                sources=load_sources(connection, known, tree[node_id]),
                history=node_history(connection, known.id, node_id),
                revision=known.version,
                automatic=automatic_nodes(connection, known.id, suggestions.c.node_id == node_id).get(
                    node_id
                ),
            )

    def search_nodes(self, request: NodeSearch, /) -> PlacedNodes:
        wanted = request.node_ids[: page_size(request.limit)]
        query = select(nodes.c.id).where(nodes.c.map_id == request.map_id, ~nodes.c.removed)
        query = query.where(*has_words(nodes.c.text, request.words))
        if wanted:
            query = query.where(nodes.c.id.in_(wanted))
        if request.flagged_only:
            query = query.where(nodes.c.flag.is_not(None))
        with self._database.reading() as connection:
            known = get_map(connection, request.map_id)
            # The shorter a node, the more of it the words are.
            found = list(
                connection.scalars(query.order_by(func.length(nodes.c.text), nodes.c.id).limit(request.limit))
            )
            tree = load_lineages(connection, known, found)
        in_order = sorted(found, key=wanted.index) if wanted else found
        return PlacedNodes(nodes=[trees.placed(tree, node_id) for node_id in in_order])

    def add_node(self, request: AddNodeRequest, /) -> Action:
        def add(write: MapWrite) -> None:
            tree = load_lineages(write.connection, write.map, [request.parent_id])
            parent = trees.live_node(tree, request.parent_id)
            if request.theme and not (write.map.open and parent.parent_id is None):
                raise BadInput("a theme goes right under an open question")
            side = None if request.theme else trees.side_in(write.map.open, parent, request.relation)
            node = trees.add(tree, parent.id, side, request.text, write.version, self._limits)
            size = count_nodes(write.connection, write.map.id) + 1
            self._limits.check("max_map_nodes", size, "the map's number of nodes")
            write.record("node_added", changed=[node], node_id=node.id, reason=request.reason)

        return write_once(self._database, request, add)

    def reword_node(self, request: RewordRequest, /) -> Action:
        text = trees.checked_text(request.text, self._limits)

        def reword(write: MapWrite) -> None:
            check_node(write, request.node_id, request.revision, "flag")
            node = trees.live_node(
                load_lineages(write.connection, write.map, [request.node_id]), request.node_id
            )
            if request.source_ids:
                confirm_sources(write, node, request.source_ids, self._limits)
            if text != node.text:
                reworded = trees.reword(node, text)
            else:
                reworded = node.but(flag=None if node.flag == "edited" else node.flag)
            if reworded != node:
                write.record("node_reworded", changed=[reworded], node_id=node.id, reason=request.reason)

        return write_once(self._database, request, reword)

    def move_node(self, request: MoveRequest, /) -> Action:
        def move(write: MapWrite) -> None:
            check_node(write, request.node_id, request.revision, "parent_id", "relation")
            check_node(write, request.parent_id, request.revision)
            tree = load_nodes(write.connection, write.map.id)
            side = request.relation or trees.live_node(tree, request.node_id).relation
            side = side and trees.side_in(write.map.open, trees.live_node(tree, request.parent_id), side)
            moved = trees.move(tree, request.node_id, request.parent_id, side)
            self._reshape(write, "node_moved", request, tree, moved)

        return write_once(self._database, request, move)

    def merge_node(self, request: MergeRequest, /) -> Action:
        def merge(write: MapWrite) -> None:
            tree = _branch_as_seen(write, request)
            check_node(write, request.into_id, request.revision)
            merged = trees.merge(tree, request.node_id, request.into_id)
            sources = load_suggestions(
                write.connection, write.map.id, suggestions.c.node_id, [request.node_id]
            )
            moved = [source.but(node_id=request.into_id) for source in sources]
            standings = {
                old.id: [old.standing, new.standing] for old, new in zip(sources, moved, strict=True)
            }
            self._reshape(write, "node_merged", request, tree, merged, standings=standings)
            save_suggestions(write, moved)

        return write_once(self._database, request, merge)

    def remove_node(self, request: RemoveRequest, /) -> Action:
        def remove(write: MapWrite) -> None:
            tree = _branch_as_seen(write, request)
            removed = trees.remove(tree, request.node_id, request.keep_children)
            if request.requeue_sources:
                gone = (node.id for node in removed if node.removed)
                requeue(write, load_suggestions(write.connection, write.map.id, suggestions.c.node_id, gone))
            self._reshape(write, "node_removed", request, tree, removed)

        return write_once(self._database, request, remove)

    def _reshape(
        self,
        write: MapWrite,
        kind: EventKind,
        edit: NodeEdit,
        tree: trees.Tree,
        result: Sequence[trees.NodeState],
        **transitions: Any,
    ) -> None:
        if changed := [node for node in result if node != tree[node.id]]:
            trees.check_size({**tree, **trees.by_id(changed)}, self._limits)
            write.record(
                kind, changed=changed, node_id=edit.node_id, reason=edit.reason, transitions=transitions
            )


def _branch_as_seen(write: MapWrite, edit: NodeEdit) -> trees.Tree:
    """The whole map, if the node still stands where it was seen, over the same nodes."""
    check_node(write, edit.node_id, edit.revision, "parent_id", "relation")
    tree = load_nodes(write.connection, write.map.id)
    check_branch(write, tree, edit.node_id, edit.revision)
    return tree
