"""A map as the ranker reads it. A change costs its own size and depth, never the map's."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from argraft_core.errors import BadInput
from argraft_core.maps import Node
from argraft_models.placing.words import Floats, Slots, TermTable, Wording, text_key

NO_SLOT = -1
_SIGNS = {"pro": 1, "con": -1, None: 0}


class LiveMap:
    """Each node has a slot in arrays that double as they fill. The caller keeps threads apart."""

    def __init__(self, views: int, width: int) -> None:
        self.nodes: dict[int, Node] = {}
        self.slots: dict[str, int] = {}
        self.slots_by_key: dict[str, list[int]] = {}
        self.children: dict[int, dict[int, None]] = {NO_SLOT: {}}
        self.vectors = np.zeros((0, views, width), np.float32)
        """By slot and view: the parent's view first, the child's last. They may be one."""
        self.parents = np.zeros(0, np.intp)
        self.degrees = np.zeros(0, np.intp)
        self.sizes = np.zeros(0, np.intp)
        """The nodes in each one's branch, itself included."""
        self.signs = np.zeros(0, np.intp)
        self.lengths = np.zeros(0, np.intp)
        self.negations = np.zeros(0, np.intp)
        self.terms = TermTable()
        self.phrases = TermTable()
        self._vector_sum = np.zeros(width, np.float64)
        self._free: list[int] = []

    def __len__(self) -> int:
        return len(self.nodes)

    @property
    def root(self) -> int:
        return next(iter(self.children[NO_SLOT]))

    @property
    def centre(self) -> Floats:
        """The mean of the nodes as children."""
        return (self._vector_sum / len(self)).astype(np.float32)

    def apply(self, nodes: Sequence[Node], removed_ids: Iterable[str], vectors: Mapping[str, Floats]) -> None:
        """Add, reword, move and remove, in any order. `vectors` has each of `nodes` by its text's key."""
        removed = [self.slots[node_id] for node_id in set(removed_ids) if node_id in self.slots]
        changed = [self.slots[node.id] for node in nodes if node.id in self.slots]
        for slot in {*removed, *changed}:
            self._detach(slot)
            self._forget_text(slot)
        for slot in set(removed).difference(changed):
            del self.slots[self.nodes.pop(slot).id]
            self._free.append(slot)
            if self.children.pop(slot):
                raise BadInput("a change removes a node but keeps its children")
        self._reserve(len(nodes) - len(changed))
        for node in nodes:
            if node.id not in self.slots:
                slot = self.slots[node.id] = self._free.pop()
                self.parents[slot], self.sizes[slot], self.children[slot] = NO_SLOT, 1, {}
            self._learn_text(node, vectors)
        for node in nodes:
            self._attach(node)

    @contextmanager
    def without(self, nodes: Sequence[Node]) -> Iterator[None]:
        """Take leaves or whole branches out, as a real change would, so that no feature can count them."""
        vectors = {text_key(node.text): self.vectors[self.slots[node.id]].copy() for node in nodes}
        slots = [self.slots[node.id] for node in nodes]
        self.apply([], [node.id for node in nodes], {})
        try:
            yield
        finally:
            self._free[len(self._free) - len(slots) :] = reversed(slots)  # each gets its own slot back
            self.apply(nodes, [], vectors)

    def branch(self, slot: int) -> list[Node]:
        slots = [slot]
        for parent in slots:
            slots.extend(self.children[parent])
        return [self.nodes[slot] for slot in slots]

    def slots_of(self, keys: Iterable[str]) -> list[int]:
        """The nodes with these texts. A text that the map no longer has gives none."""
        return [slot for key in keys for slot in self.slots_by_key.get(key, ())]

    def nearest(self, vectors: Floats, slots: Slots, count: int) -> list[list[int]]:
        """For each vector, the `count` of `slots` that are nearest in either view, the nearest first."""
        among = self.vectors[slots]
        similarities = np.max([vectors @ among[:, view].T for view in range(among.shape[1])], axis=0)
        found: list[list[int]] = slots[np.argsort(-similarities, kind="stable")[:, :count]].tolist()
        return found

    def lineages(self, slots: Slots) -> Slots:
        """A row for each generation: the slots, their parents, and so on, with NO_SLOT past the root."""
        rows = [slots]
        while len(rows) < 3 or rows[-1].max() != NO_SLOT:
            rows.append(np.where(rows[-1] == NO_SLOT, NO_SLOT, self.parents[rows[-1]]))
        return np.array(rows)

    def stances(self, slots: Slots) -> NDArray[np.float64]:
        """1 for a node that helps the thesis and -1 for one that hurts it: a con of a con is a pro."""
        lineages = self.lineages(slots)
        cons = (lineages != NO_SLOT) & (self.signs[lineages] < 0)
        return np.where(cons.sum(0) % 2, -1.0, 1.0)

    def _reserve(self, count: int) -> None:
        if count <= len(self._free):
            return
        old = len(self.parents)
        more = max(count, old // 2, 16)
        self.vectors = np.pad(self.vectors, ((0, more), (0, 0), (0, 0)))
        for name in ("parents", "degrees", "sizes", "signs", "lengths", "negations"):
            setattr(self, name, np.pad(getattr(self, name), (0, more)))
        self.terms.resize(old + more)
        self.phrases.resize(old + more)
        self._free.extend(reversed(range(old, old + more)))

    def _learn_text(self, node: Node, vectors: Mapping[str, Floats]) -> None:
        slot, key, wording = self.slots[node.id], text_key(node.text), Wording.of(node.text)
        self.nodes[slot] = node
        self.slots_by_key.setdefault(key, []).append(slot)
        self.vectors[slot] = vectors[key]
        self._vector_sum += self.vectors[slot, -1]
        self.signs[slot] = _SIGNS[node.relation]
        self.lengths[slot], self.negations[slot] = wording.length, wording.negations
        self.terms.add(slot, wording.terms)
        self.phrases.add(slot, wording.phrases)

    def _forget_text(self, slot: int) -> None:
        key = text_key(self.nodes[slot].text)
        self.slots_by_key[key].remove(slot)
        if not self.slots_by_key[key]:
            del self.slots_by_key[key]
        self._vector_sum -= self.vectors[slot, -1]
        self.vectors[slot] = 0
        self.terms.remove(slot)
        self.phrases.remove(slot)

    def _attach(self, node: Node) -> None:
        if node.parent_id is not None and node.parent_id not in self.slots:
            raise BadInput(f"node {node.id!r} names a missing parent, {node.parent_id!r}")
        slot = self.slots[node.id]
        parent = self.parents[slot] = NO_SLOT if node.parent_id is None else self.slots[node.parent_id]
        self.children[parent][slot] = None
        self._count_in_ancestors(slot, 1)

    def _detach(self, slot: int) -> None:
        self._count_in_ancestors(slot, -1)
        del self.children[self.parents[slot]][slot]
        self.parents[slot] = NO_SLOT

    def _count_in_ancestors(self, slot: int, sign: int) -> None:
        ancestor = self.parents[slot]
        if ancestor != NO_SLOT:
            self.degrees[ancestor] += sign
        while ancestor != NO_SLOT:
            if ancestor == slot:
                raise BadInput(f"node {self.nodes[slot].id!r} is in a cycle of parents")
            self.sizes[ancestor] += sign * self.sizes[slot]
            ancestor = self.parents[ancestor]
