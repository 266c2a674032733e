"""Scores voices against a map: the side of each, and the nodes that it may restate."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from argraft_core.record import Record
from argraft_points.sides import LIKELY
from argraft_points.tuning import TUNING
from argraft_points.vectors import Numbers, Positions, Vectors, sigmoid, unit, without

MOST_REPEATS = 3
# A map of more nodes shares the same prior among them, or in a large one everything would seem a repeat.
_NODES_OF_FULL_PRIOR = 10
# Chosen on the dev half of the model-labelled forum posts, whose maps are large.
_STEEPER_IF_NARROW, _LIKELIER_IF_NARROW, _USUAL_SIMILARITY = 0.2, 0.3, 0.6
_SAME_MISREADING = (0.4, 0.6)
_VOICES_WORTH_THE_THESIS = 20
_SHORTLIST = 24
_LEAST_SAID = 0.005
_MOST_PAIRS_AT_ONCE = 4_000_000


@dataclass(frozen=True)
class Tree:
    """A map's nodes by position. A position whose side is 0 holds the thesis, or nothing."""

    vectors: Vectors
    sides: Numbers
    """1 for a node that helps the thesis, and -1 for one that hurts it."""
    thesis: Vectors
    said: Vectors | None = None
    """The sum of a sample of the discussion's voices."""

    @cached_property
    def subject(self) -> Vectors:
        """What every voice is about, which a thesis may put in other words. What is learned leaves it out."""
        return self.thesis if self.said is None else unit(self.said + _VOICES_WORTH_THE_THESIS * self.thesis)

    @cached_property
    def positions(self) -> Positions:
        return np.flatnonzero(self.sides)


@dataclass(frozen=True)
class NodeLessons:
    """What confirmed voices say of some nodes."""

    nodes: Positions
    means: Vectors
    """Each one's voices without the subject, shrunk toward nothing where they are few."""
    counts: Numbers
    trust: Numbers
    """From 0 to 1: how far its voices stand in for its text."""
    popularity: Numbers
    misreadings: Numbers
    """The log odds by which the shipped model fell short of each one's side, on its voices."""
    second_misreadings: Numbers
    """The same of the second reading."""


@dataclass(frozen=True)
class Taught:
    """With neither part, this is the shipped model."""

    side: Numbers | None = None
    """Weights for a voice without the subject, and then a bias."""
    nodes: NodeLessons | None = None


class RepeatWeights(Record):
    """A node's log odds of being restated, against none being."""

    weights: dict[str, float]
    bias: float


@dataclass(frozen=True)
class Scores:
    pro: Numbers
    nodes: Positions
    """For each voice, up to three, the likeliest first."""
    repeats: Numbers
    says: Numbers
    """By the second reading, of the first of `nodes`. NaN until it is read."""
    matched: NDArray[np.bool_]
    unread: Positions
    """For each voice, the nodes that it should still be read against, among others that are -1."""


@dataclass(frozen=True)
class Read:
    """What the second reading found of each voice."""

    leans: Numbers
    """NaN where its side is unread."""
    nodes: Sequence[Mapping[int, tuple[float, float]]]
    """The chances that it says, and that it denies, a node."""

    def against(self, nodes: Positions) -> tuple[Numbers, Numbers]:
        """NaN for a pair that is unread."""
        chances = np.full((*nodes.shape, 2), np.nan)
        for row, own in enumerate(self.nodes):
            for node, pair in own.items():
                chances[row, nodes[row] == node] = pair
        return chances[..., 0], chances[..., 1]


@dataclass(frozen=True)
class Shortlists:
    """For each voice, the nodes that it is held against."""

    nodes: Positions
    priors: Numbers
    features: Mapping[str, Numbers]


def score(
    vectors: Vectors,
    leans: Numbers,
    tree: Tree,
    taught: Taught,
    weights: RepeatWeights,
    declined: Sequence[Collection[int]] = (),
    read: Read | None = None,
) -> Scores:
    """`leans` are log odds of pro. `declined` has, for each voice, the nodes that a person said it isn't."""
    read = read or Read(np.full(len(leans), np.nan), ())
    leans = learned_leans(vectors, leans, tree, taught, read.leans)
    for row, own in enumerate(read.nodes):
        leans[row] += TUNING.said_side * sum(
            tree.sides[node] * (says - denies) for node, (says, denies) in own.items()
        )
    pro = sigmoid(leans)
    if not len(tree.positions):
        none = np.zeros((len(pro), 0), np.intp)
        return Scores(pro, none, none.astype(np.float64), np.full(len(pro), np.nan), pro < 0, none)
    lists = shortlists(vectors, leans, tree, taught.nodes)
    logits = lists.priors + weights.bias
    for name, weight in weights.weights.items():
        logits += weight * lists.features[name]
    for row, nodes in enumerate(declined):
        if nodes:
            logits[row, np.isin(lists.nodes[row], list(nodes))] = -np.inf
    says, denies = read.against(lists.nodes)
    near, shares = _shares(logits), _shares(logits + _by_reading(says, denies))
    best = np.argsort(-shares, axis=1, kind="stable")[:, :MOST_REPEATS]
    nodes, repeats = np.take_along_axis(lists.nodes, best, 1), np.take_along_axis(shares, best, 1).round(3)

    rows, first = np.arange(len(pro)), best[:, 0]
    is_wanted = np.argsort(np.argsort(-near, axis=1, kind="stable"), axis=1) < TUNING.nearest_nodes
    is_wanted[rows, first] = True
    is_wanted &= np.isnan(says) & (np.maximum(near, shares) >= TUNING.worth_reading)
    says, denies = says[rows, first], denies[rows, first]
    matched = (says >= TUNING.matched) & (says > denies) & (repeats[:, 0] >= TUNING.least_repeat)
    matched &= (pro >= 0.5) == (tree.sides[nodes[:, 0]] > 0)
    # Once it is read, a voice hangs on a node only if it is matched to that.
    repeats[~np.isnan(says) & ~matched] = repeats[~np.isnan(says) & ~matched].clip(0, LIKELY - 0.001)
    raised = matched & (repeats[:, 0] < LIKELY)
    repeats[raised, 1:] *= (1 - LIKELY) / (1 - repeats[raised, :1])
    repeats[raised, 0] = LIKELY
    # What probably restates a node is on that node's side at least as probably.
    agreeing = np.where(tree.sides[nodes[:, 0]] > 0, np.maximum(pro, repeats[:, 0]), 0)
    agreeing += np.where(tree.sides[nodes[:, 0]] < 0, np.minimum(pro, 0.999 - repeats[:, 0]).clip(0), 0)
    pro = np.where(repeats[:, 0] >= LIKELY, agreeing, pro)
    return Scores(pro, nodes, repeats.round(3), says, matched, np.where(is_wanted, lists.nodes, -1))


def _shares(logits: Numbers) -> Numbers:
    return np.asarray(np.exp(logits - np.logaddexp(0, np.logaddexp.reduce(logits, 1, keepdims=True))))


def _by_reading(says: Numbers, denies: Numbers) -> Numbers:
    held = says.clip(_LEAST_SAID, 1 - _LEAST_SAID)
    added = TUNING.says_weight * np.log(held / (1 - held)) + TUNING.denies_weight * denies + TUNING.read_bias
    return np.asarray(np.nan_to_num(added))


def by_both_readings(leans: Numbers, read_leans: Numbers) -> Numbers:
    return np.where(np.isnan(read_leans), leans, TUNING.read_side * read_leans + TUNING.first_side * leans)


def learned_leans(
    vectors: Vectors, leans: Numbers, tree: Tree, taught: Taught, read_leans: Numbers | None = None
) -> Numbers:
    read_leans = np.full(len(leans), np.nan) if read_leans is None else read_leans
    meanings, is_read = without(vectors, tree.subject), ~np.isnan(read_leans)
    leans = by_both_readings(leans, read_leans)
    if taught.side is not None:
        leans += np.where(is_read, TUNING.learned_side, 1) * (meanings @ taught.side[:-1] + taught.side[-1])
    if taught.nodes:
        # One flip says little of other subjects, but what says the same is misread the same way.
        nearness = meanings @ unit(taught.nodes.means).T
        sameness, nearest = np.interp(nearness.max(1), _SAME_MISREADING, (0, 1)), nearness.argmax(1)
        leans += sameness * np.where(
            is_read, taught.nodes.second_misreadings[nearest], taught.nodes.misreadings[nearest]
        )
    return leans


def shortlists(vectors: Vectors, leans: Numbers, tree: Tree, lessons: NodeLessons | None) -> Shortlists:
    step = max(1, _MOST_PAIRS_AT_ONCE // len(tree.vectors))
    parts = [_nearest(vectors[start : start + step], tree, lessons) for start in range(0, len(vectors), step)]
    nodes, by_text, by_voices = (np.concatenate(part) for part in zip(*parts, strict=True))
    counts, trust, popularity = np.zeros((3, len(tree.sides)))
    if lessons:
        counts[lessons.nodes], trust[lessons.nodes] = lessons.counts, lessons.trust
        popularity[lessons.nodes] = lessons.popularity
    # However large the map, a node that somebody was found to say may well be said again.
    least = _NODES_OF_FULL_PRIOR / max(len(tree.positions), _NODES_OF_FULL_PRIOR)
    priors = (least + (1 - least) * counts / (counts + 1)) * (tree.sides != 0)
    priors *= _NODES_OF_FULL_PRIOR / max(priors.sum(), _NODES_OF_FULL_PRIOR)
    # A large map's nodes are narrow, so a close text says more there. Confirmed voices say it better still.
    narrowness = -np.log(least) / (1 + counts[nodes])
    features = {
        "text": by_text + _STEEPER_IF_NARROW * narrowness * (by_text - _USUAL_SIMILARITY),
        "text_if_taught": by_text * trust[nodes],
        "taught": trust[nodes],
        "voices": by_voices,
        "popularity": popularity[nodes],
        "side": -np.logaddexp(0, -leans[:, None] * tree.sides[nodes]),
        "thesis": np.broadcast_to((vectors @ tree.thesis)[:, None], nodes.shape),
    }
    return Shortlists(nodes, np.log(priors[nodes]) + _LIKELIER_IF_NARROW * narrowness, features)


def _nearest(vectors: Vectors, tree: Tree, lessons: NodeLessons | None) -> tuple[Positions, Numbers, Numbers]:
    by_text = (vectors @ tree.vectors.T).astype(np.float64)
    by_voices = np.zeros_like(by_text)
    merit = by_text.copy()
    if lessons:
        near = without(vectors, tree.subject) @ lessons.means.T
        by_voices[:, lessons.nodes] = near - (lessons.means**2).sum(1) / 2
        merit[:, lessons.nodes] += 2 * near
    merit[:, tree.sides == 0] = -np.inf
    most = min(_SHORTLIST, len(tree.positions))
    nodes = np.sort(np.argpartition(-merit, most - 1, axis=1)[:, :most])
    return nodes, np.take_along_axis(by_text, nodes, 1), np.take_along_axis(by_voices, nodes, 1)
