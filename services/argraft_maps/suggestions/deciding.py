"""Applies moderators' decisions to a map."""

from collections.abc import Iterable, Sequence
from functools import cache, partial

from argraft_core.api.events import EventKind
from argraft_core.api.points import PointDecision
from argraft_core.api.review import Decision, NewParent
from argraft_core.errors import BadInput, Conflict, NotFound, missing
from argraft_core.limits import Limits
from argraft_core.suggestions import Status, Suggestion
from argraft_maps.schema import suggestions
from argraft_maps.store.maps import MapWrite, check_reason
from argraft_maps.suggestions.rows import decision_events, load_suggestions, save_suggestions
from argraft_maps.suggestions.rules import check_open, chosen_place, follows_ranking, named_nodes, shown
from argraft_maps.suggestions.stored import Standing, StoredSuggestion
from argraft_maps.tree import rules as trees
from argraft_maps.tree.nodes import count_nodes, load_lineages
from argraft_maps.tree.seen import check_node

_RESULTS: dict[str, tuple[Status, EventKind]] = {
    "accept": ("accepted", "suggestion_accepted"),
    "merge": ("merged", "suggestion_merged"),
    "reject": ("rejected", "suggestion_rejected"),
}


class Deciding:
    """Reads once what its decisions need. A decision that raises has written nothing."""

    def __init__(
        self,
        write: MapWrite,
        suggestion_ids: Iterable[str],
        decisions: Sequence[Decision | PointDecision],
        limits: Limits,
    ) -> None:
        connection, map_id = write.connection, write.map.id
        stored = load_suggestions(connection, map_id, suggestions.c.id, suggestion_ids)
        chosen = (
            node_id
            for each in decisions
            for node_id in (each.parent_id, each.into_id, each.new_parent and each.new_parent.parent_id)
            if node_id
        )
        self._write = write
        self._limits = limits
        self._deciders = {
            key: row["actor"] for key, row in decision_events(connection, map_id, stored).items()
        }
        self._tree = load_lineages(connection, write.map, {*named_nodes(stored), *chosen})
        self._size = count_nodes(connection, map_id) if any(d.kind == "accept" for d in decisions) else 0
        self._new_parents: dict[NewParent, trees.NodeState] = {}
        self._check_node = cache(partial(check_node, write))
        self.suggestions = {each.id: each for each in stored}
        self.decided: list[StoredSuggestion] = []

    def check(self, suggestion_id: str, revision: int) -> StoredSuggestion:
        """That it still waits, as it was seen."""
        stored = self.suggestions.get(suggestion_id)
        if stored is None:
            raise NotFound(missing("suggestion", suggestion_id, self._write.map.id))
        check_open(stored, self._deciders.get(stored.decision_version, self._write.actor))
        if 0 < revision < stored.edited_version:
            raise Conflict("its post changed since you saw it: its author edited it")
        return stored

    def live_node(self, node_id: str, revision: int) -> str:
        self._check_node(node_id, revision)
        return trees.live_node(self._tree, node_id).id

    def apply(self, decision: Decision) -> str | None:
        """Returns the node that it became, or is a source of."""
        stored = self.check(decision.suggestion_id, decision.revision)
        if 0 < decision.revision < stored.version and follows_ranking(decision):
            raise Conflict("its candidates changed since you saw it: look at it again")
        check_reason(decision.reason)
        node_id = None
        if decision.kind == "accept":
            node_id = self._accept(decision, stored, shown(stored, self._tree, self._write.map.root_id))
        elif decision.kind == "merge":
            node_id = self._merge(decision, stored)
        self._settle(stored, decision.kind, node_id, decision.reason)
        return node_id

    def save(self) -> None:
        save_suggestions(self._write, self.decided)

    def _settle(self, stored: StoredSuggestion, decided: str, node_id: str | None, reason: str) -> None:
        status, kind = _RESULTS[decided]
        standing = Standing(status, node_id, self._write.version + 1)
        self._write.record(
            kind,
            node_id=node_id,
            suggestion_id=stored.id,
            post_id=stored.post_id,
            reason=reason,
            transitions={"standings": {stored.id: [stored.standing, standing]}},
        )
        self.suggestions[stored.id] = stored.with_standing(standing, self._write.now)
        self.decided.append(self.suggestions[stored.id])

    def _accept(self, decision: Decision, stored: StoredSuggestion, suggestion: Suggestion) -> str:
        added, known = [], self._write.map
        if wanted := decision.new_parent:
            self._check_seen(decision, wanted.parent_id)
            if decision.relation is None:
                raise BadInput("say whether the argument is pro or con its new parent")
            if not wanted.text.strip():
                raise BadInput("the new parent needs some text")
            is_theme = known.open and wanted.parent_id == known.root_id
            its_side = trees.side_in(
                known.open, trees.live_node(self._tree, wanted.parent_id), wanted.relation
            )
            parent = self._new_parents.get(wanted) or trees.add(
                self._tree,
                wanted.parent_id,
                None if is_theme else its_side,
                wanted.text,
                self._write.version,
                self._limits,
            )
            added = [] if wanted in self._new_parents else [parent]
            self._tree[parent.id] = parent
            parent_id, side = parent.id, decision.relation
        else:
            if decision.parent_id:
                self.live_node(decision.parent_id, decision.revision)
            else:
                self._check_best_unchanged(decision, stored, suggestion)
            parent_id, side = chosen_place(decision, suggestion)
        side = trees.side_in(known.open, self._tree[parent_id], side)
        passage = stored.argument.node_text
        text = passage if decision.text is None else decision.text
        added.append(trees.add(self._tree, parent_id, side, text, self._write.version, self._limits))
        self._limits.check("max_map_nodes", self._size + len(added), "the map's number of nodes")

        if wanted:
            self._new_parents[wanted] = self._tree[parent_id]
        self._size += len(added)
        for node in added:
            self._tree[node.id] = node
            self._write.record(
                "node_added", changed=[node], node_id=node.id, suggestion_id=stored.id, post_id=stored.post_id
            )
        return added[-1].id

    def _merge(self, decision: Decision, stored: StoredSuggestion) -> str:
        into_id = decision.into_id or trees.successor(self._tree, stored.duplicate_of)
        self._check_seen(decision, decision.into_id or stored.duplicate_of, into_id)
        if into_id is None:
            raise BadInput("say which node to merge into: this suggestion repeats none")
        return trees.live_node(self._tree, into_id).id

    def _check_best_unchanged(self, decision: Decision, stored: StoredSuggestion, now: Suggestion) -> None:
        """The best candidate may be another than the one seen, if a better one has left the map since."""
        best_id = now.candidates[0].node_id
        for candidate in stored.candidates:
            self._check_seen(decision, candidate.node_id)
            if trees.successor(self._tree, candidate.node_id) == best_id:
                break
        self._check_seen(decision, best_id)

    def _check_seen(self, decision: Decision, *node_ids: str | None) -> None:
        for node_id in filter(None, node_ids):
            self._check_node(node_id, decision.revision)
