"""The numbers that the ranker, fit and side read: similarities and the tree's shape, never a word."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from argraft_models.placing.live_map import NO_SLOT, LiveMap
from argraft_models.placing.words import Floats, Slots, Wording

HITS = 64
"""The nearest nodes that the index is asked for."""
CANDIDATES = 40
_CHILD_DISCOUNT = 0.05
_TEMPERATURE = 0.1

Numbers = NDArray[Any]
Columns = Mapping[str, Any]


@dataclass(frozen=True)
class Probe:
    """An argument that is being placed."""

    vector: Floats
    """In the child's view."""
    wording: Wording


@dataclass(frozen=True)
class Shortlist:
    slots: Slots
    features: Floats
    """A row for each candidate."""
    fit_features: Floats
    names: tuple[str, ...]
    fit_names: tuple[str, ...]


def choose_candidates(live: LiveMap, probe: Probe, hits: Sequence[int], count: int = CANDIDATES) -> Slots:
    """The best by their own similarity or a child's: an argument often resembles its siblings most."""
    found = np.array([live.root, *hits])
    similarities = live.vectors[found] @ probe.vector
    slots = np.concatenate([found, live.parents[found]])
    merits = np.concatenate([similarities[:, 0], similarities[:, -1] - _CHILD_DISCOUNT])
    merits[0] = np.inf  # the thesis is always a candidate
    ordered = slots[np.argsort(-merits, kind="stable")]
    return np.array(list(dict.fromkeys(ordered[ordered != NO_SLOT].tolist()))[:count])


def describe(live: LiveMap, probe: Probe, hits: Sequence[int], slots: Slots) -> Shortlist:
    around = _Surroundings(live, probe, hits, slots)
    columns = {**_meaning(around), **_wording(around), **_shape(around), **_branches(around)}
    fit = _fit(around)
    columns |= {name: fit[name] for name in ("best", "to_root", "to_centre", "map_size", "query_length")}
    features = np.empty((len(slots), len(columns)), np.float32)
    for number, column in enumerate(columns.values()):
        features[:, number] = column
    return Shortlist(slots, features, np.array(list(fit.values()), np.float32), tuple(columns), tuple(fit))


class _Surroundings:
    """The candidates with their children and elders, and the hits, each compared with the argument once."""

    def __init__(self, live: LiveMap, probe: Probe, hits: Sequence[int], slots: Slots) -> None:
        self.live, self.probe, self.slots = live, probe, slots
        self.lineages = live.lineages(slots)
        self.degrees = live.degrees[slots]
        self.child_slots = _slots(chain.from_iterable(live.children[slot] for slot in slots.tolist()))
        self.owners = np.repeat(np.arange(len(slots)), self.degrees)
        self.hit_slots = _slots(hits)
        elders = np.where(self.lineages[1:3] == NO_SLOT, live.root, self.lineages[1:3])
        groups = [slots, *elders, self.child_slots, self.hit_slots, _slots([live.root])]
        near, positions = np.unique(np.concatenate(groups), return_inverse=True)
        ends = np.cumsum([len(group) for group in groups])
        self.own, self.up, self.grand, self.kids, self.hits, self.root = np.split(positions, ends[:-1])
        self._starts = (np.cumsum(self.degrees) - self.degrees)[self.degrees > 0]

        vectors = live.vectors[near]
        self.as_parents, self.as_children = vectors[:, 0], vectors[:, -1]
        self.similarity = self.as_parents @ probe.vector
        self.centre = live.centre
        # Less the map's common subject, what is left tells its nodes apart. A small map's mean is unsure.
        common = self.centre * np.float32(len(live) / (len(live) + 2))
        self.centred, self.centred_probe = _unit(self.as_children - common), _unit(probe.vector - common)
        self.likeness = self.centred @ self.centred_probe
        self.terms = live.terms.overlap(probe.wording.terms, near, len(live))
        self.phrases = live.phrases.overlap(probe.wording.phrases, near, len(live))

    def over_children(self, reduce: np.ufunc, values: Numbers, childless: float = 0) -> Numbers:
        """Reduce the children's values, a row for each candidate."""
        result = np.full((len(self.slots), *values.shape[1:]), childless, np.float32)
        result[self.degrees > 0] = reduce.reduceat(values, self._starts)
        return result

    def children_max(self, values: Numbers) -> Numbers:
        return self.over_children(np.maximum, values, -1)

    def children_mean(self, values: Numbers) -> Numbers:
        return np.where(self.degrees, self.over_children(np.add, values) / np.maximum(self.degrees, 1), -1)

    def elder(self, values: Numbers, generation: int = 1) -> Numbers:
        return np.where(self.lineages[generation] == NO_SLOT, -1, values)


def _slots(slots: Iterable[int]) -> Slots:
    return np.fromiter(slots, np.intp)


def _unit(vectors: Numbers) -> Numbers:
    units: Numbers = vectors / (np.sqrt(_dots(vectors, vectors))[..., None] + np.float32(1e-6))
    return units


def _dots(first: Numbers, second: Numbers) -> Numbers:
    dots: Numbers = np.einsum("...i,...i->...", first, second)
    return dots


def _with_gap(name: str, values: Numbers) -> Columns:
    return {name: values, f"{name}_gap": values - values.max()}


def _meaning(a: _Surroundings) -> Columns:
    similarity, likeness, kids = a.similarity[a.own], a.likeness[a.own], a.likeness[a.kids]
    kid_sum = a.over_children(np.add, a.centred[a.kids])
    own, up = a.as_children[a.own], a.as_children[a.up]
    own_to_up = _dots(own, up)
    usual = a.children_mean(_dots(a.as_children[a.kids], a.as_parents[a.own][a.owners]))
    return {
        **_with_gap("similarity", similarity),
        "similarity_z": (similarity - similarity.mean()) / (similarity.std() + 0.01),
        **_with_gap("likeness", likeness),
        "likeness_rank": (likeness[:, None] < likeness).sum(1),
        **_with_gap("child_max", a.children_max(kids)),
        "child_mean": a.children_mean(kids),
        "child_plain_max": a.children_max(a.as_children[a.kids] @ a.probe.vector),
        "over_child_max": likeness - a.children_max(kids),
        "children_together": _unit(kid_sum) @ a.centred_probe,
        **_with_gap("family", _unit(_unit(kid_sum) + a.centred[a.own]) @ a.centred_probe),
        "over_usual_child": np.where(a.degrees, similarity - usual, -1),
        "parent_likeness": a.elder(a.likeness[a.up]),
        "over_parent": a.elder(similarity - a.similarity[a.up]),
        "grandparent_likeness": a.elder(a.likeness[a.grand], 2),
        "own_to_parent": a.elder(own_to_up),
        "beyond_parent": a.elder(_unit(own - own_to_up[:, None] * up) @ a.probe.vector),
        "generality": a.as_parents[a.own] @ a.centre,
        "own_to_root": own @ a.as_children[a.root[0]],
    }


def _wording(a: _Surroundings) -> Columns:
    cosine, phrases = a.terms.cosine, a.phrases.cosine
    shared, total = a.terms.shared[a.own], a.terms.query_weight
    in_kids = a.over_children(np.maximum, a.terms.shared[a.kids])
    return {
        **_with_gap("words", cosine[a.own]),
        "words_of_query": shared.sum(1) / total,
        "words_of_node": shared.sum(1) / a.terms.node_weights[a.own],
        "rarest_word": np.sqrt(shared.max(1)) / np.log(len(a.live) + 2),
        "words_beyond_parent": (shared * (a.terms.shared[a.up] == 0)).sum(1) / total,
        "words_beyond_children": (shared * (in_kids == 0)).sum(1) / total,
        "words_only_in_children": (in_kids * (shared == 0)).sum(1) / total,
        "words_child_max": a.children_max(cosine[a.kids]),
        "words_child_mean": a.children_mean(cosine[a.kids]),
        "words_parent": a.elder(cosine[a.up]),
        **_with_gap("phrases", phrases[a.own]),
        "phrases_child_max": a.children_max(phrases[a.kids]),
        "phrases_parent": a.elder(phrases[a.up]),
    }


def _shape(a: _Surroundings) -> Columns:
    live, length = a.live, a.probe.wording.length
    signs, weights = live.signs[a.child_slots], np.exp(a.likeness[a.kids] / (2 * _TEMPERATURE))
    weight = a.over_children(np.add, weights) + 1e-6
    kid_lengths = np.log1p(live.lengths[a.child_slots])
    return {
        "degree": a.degrees,
        "leaf_children": a.over_children(np.add, (live.degrees[a.child_slots] == 0).astype(np.float32)),
        "branch_size": live.sizes[a.slots],
        "branch_share": live.sizes[a.slots] / len(live),
        "depth": (a.lineages != NO_SLOT).sum(0) - 1,
        "parent_degree": a.elder(live.degrees[a.lineages[1]]),
        "parent_branch_size": a.elder(live.sizes[a.lineages[1]]),
        "root_degree_share": live.degrees[live.root] / len(live),
        "sign": live.signs[a.slots],
        "parent_sign": np.where(a.lineages[1] == NO_SLOT, 0, live.signs[a.lineages[1]]),
        "children_signs": a.over_children(np.add, signs),
        "like_children_sign": a.over_children(np.add, signs * weights) / weight,
        "side_pull": a.children_max(np.where(signs > 0, a.likeness[a.kids], -1))
        - a.children_max(np.where(signs < 0, a.likeness[a.kids], -1)),
        "like_children_degree": a.over_children(np.add, live.degrees[a.child_slots] * weights) / weight,
        "length": live.lengths[a.slots],
        "length_ratio": np.log1p(length) - np.log1p(live.lengths[a.slots]),
        "children_length_gap": a.children_mean(np.abs(kid_lengths - np.log1p(length))),
        "negations": live.negations[a.slots],
        "query_negations": a.probe.wording.negations,
    }


def _branches(a: _Surroundings) -> Columns:
    """The hits vote, each for the branches that it is in."""
    votes = np.exp(a.likeness[a.hits] / _TEMPERATURE)
    votes /= votes.sum()
    lineages = a.live.lineages(a.hit_slots)
    under = (lineages[:, :, None] == a.slots).astype(np.float32)
    by_generation = votes @ under
    beside = votes @ ((lineages[1][:, None] == a.lineages[1]) & (a.hit_slots[:, None] != a.slots))
    above = (a.lineages[1:, :, None] == a.hit_slots).any(0) @ votes
    branch = by_generation.sum(0)
    return {
        "own_votes": by_generation[0],
        "children_votes": by_generation[1],
        "deeper_votes": by_generation[2:].sum(0),
        "branch_votes": branch,
        "branch_lift": branch * len(a.live) / a.live.sizes[a.slots],
        "sibling_votes": beside,
        "elder_votes": above,
        "parent_branch_votes": votes @ (lineages[:, :, None] == a.lineages[1]).any(0),
        "siblings_sign": (votes * a.live.signs[a.hit_slots])
        @ (lineages[1][:, None] == a.lineages[1])
        / (beside + by_generation[0] + 1e-6),
    }


def _fit(a: _Surroundings) -> dict[str, float]:
    nearest = np.sort(a.similarity[a.hits])[::-1]
    tightness = float(np.linalg.norm(a.centre))
    return {
        "best": nearest[0],
        "best_five": nearest[:5].mean(),
        "best_likeness": a.likeness[a.hits].max(),
        "to_root": a.similarity[a.root[0]],
        "to_centre": a.probe.vector @ a.centre / tightness,
        "tightness": tightness,
        "best_words": a.terms.cosine.max(),
        "best_phrases": a.phrases.cosine.max(),
        "words_known": a.terms.shared.max(0).sum() / a.terms.query_weight,
        "map_size": len(a.live),
        "query_length": a.probe.wording.length,
    }
