"""What decisions and readings teach one map. It is worked out anew, so an undo or erasure unteaches."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from argraft_core.record import Record
from argraft_points.scoring import (
    NodeLessons,
    RepeatWeights,
    Taught,
    Tree,
    by_both_readings,
    learned_leans,
    score,
)
from argraft_points.tuning import TUNING
from argraft_points.vectors import Numbers, Positions, Vectors, sigmoid, without

MOST_LESSONS = 3_000
SAMPLED_VOICES = 512

_FEWEST_TO_CHECK = 20
_LATEST_CHECKED = 200
_FOLDS = 3
_STANDARD_ERRORS_ABOVE_CHANCE = 2.3
_NEWTON_STEPS = 5
_SURE_LEAN = 2.0
_LEAST_TRUST = 0.02


class Teaching(Record):
    voices_worth_a_text: float
    """With so many confirmed voices, a node is matched as much by them as by its text."""
    unticked_weight: float
    side_penalty: float
    """On the square of each weight of the learned side."""
    minority_worth_half: float
    """With so many decisions on its rarer side, half of a learned side is believed."""


@dataclass(frozen=True)
class Lessons:
    """Voices that a person gave to a node, or kept from one. The oldest first."""

    vectors: Vectors
    leans: Numbers
    nodes: Positions
    confirmed: NDArray[np.bool_]
    read_leans: Numbers | None = None
    """By the second reading. NaN for one that was decided unread."""

    def __getitem__(self, chosen: NDArray[Any]) -> "Lessons":
        read = None if self.read_leans is None else self.read_leans[chosen]
        return Lessons(
            self.vectors[chosen], self.leans[chosen], self.nodes[chosen], self.confirmed[chosen], read
        )


@dataclass(frozen=True)
class ReadLessons:
    """Voices as the second reading found them."""

    vectors: Vectors
    leans: Numbers
    pro: Numbers
    """NaN where its side is unread."""
    nodes: Positions
    """The node that it says, or -1."""


def teach(
    lessons: Lessons, tree: Tree, teaching: Teaching, weights: RepeatWeights, read: ReadLessons | None = None
) -> Taught:
    """A part is dropped if, on the latest decisions held out in turn, it trails the shipped, or chance."""
    lessons = lessons[tree.sides[lessons.nodes] != 0]
    taught = learn(lessons, tree, teaching, read)
    latest = np.flatnonzero(lessons.confirmed)[-_LATEST_CHECKED:]
    if len(latest) < _FEWEST_TO_CHECK:
        return taught
    shipped = _right(lessons[latest], tree, Taught(), weights)
    held_out = np.zeros_like(shipped)
    for fold in range(_FOLDS):
        others = np.setdiff1d(np.arange(len(lessons.nodes)), latest[fold::_FOLDS])
        trial = learn(lessons[others], tree, teaching, read)
        held_out[:, fold::_FOLDS] = _right(lessons[latest[fold::_FOLDS]], tree, trial, weights)
    node_chance = 1 / max(2, len(np.unique(lessons.nodes[latest])))
    return Taught(
        taught.side if _holds(held_out[0], shipped[0], 0.5) else None,
        taught.nodes if _holds(held_out[1], shipped[1], node_chance) else None,
    )


def learn(lessons: Lessons, tree: Tree, teaching: Teaching, read: ReadLessons | None = None) -> Taught:
    read = read or ReadLessons(lessons.vectors[:0], lessons.leans[:0], lessons.leans[:0], lessons.nodes[:0])
    return Taught(
        _side(lessons[lessons.confirmed], read, tree, teaching), _nodes(lessons, read, tree, teaching)
    )


def _side(lessons: Lessons, read: ReadLessons, tree: Tree, teaching: Teaching) -> Numbers | None:
    """A logistic regression on what the shipped model gets wrong."""
    known = ~np.isnan(read.pro)
    pro = np.concatenate([(tree.sides[lessons.nodes] > 0).astype(np.float64), read.pro[known]])
    if not len(pro):
        return None
    worth = np.where(np.arange(len(pro)) < len(lessons.nodes), 1, TUNING.lesson_weight)
    leans = np.concatenate([lessons.leans, read.leans[known]])
    vectors = np.concatenate([lessons.vectors, read.vectors[known]])
    rows = np.column_stack([without(vectors, tree.subject), np.ones(len(pro))])
    weights, penalty = np.zeros(rows.shape[1]), teaching.side_penalty * np.eye(rows.shape[1])
    for _ in range(_NEWTON_STEPS):
        guesses = sigmoid(leans + rows @ weights)
        # The floor keeps a step short where the shipped model is sure and wrong.
        curvature = (rows.T * worth * (guesses * (1 - guesses)).clip(0.1)) @ rows + penalty
        weights -= np.linalg.solve(curvature, rows.T @ (worth * (guesses - pro)) + penalty @ weights)
    # A moderator who works through one side first must not teach that every voice is on it.
    minority = min(float(worth @ (pro > 0.5)), float(worth @ (pro < 0.5)))
    return weights * max(_LEAST_TRUST, minority**2 / (minority**2 + teaching.minority_worth_half**2))


def _nodes(lessons: Lessons, read: ReadLessons, tree: Tree, teaching: Teaching) -> NodeLessons | None:
    said = (read.nodes >= 0) & (tree.sides[read.nodes] != 0)
    nodes, owners = np.unique(np.concatenate([lessons.nodes, read.nodes[said]]), return_inverse=True)
    if not len(nodes):
        return None
    by_people = np.where(lessons.confirmed, 1, -teaching.unticked_weight)
    pulls = np.concatenate([by_people, np.full(said.sum(), TUNING.lesson_weight)]).astype(np.float32)
    counts = np.bincount(owners, pulls.clip(0)).astype(np.float64)
    vectors = np.concatenate([lessons.vectors, read.vectors[said]])
    sums = np.zeros((len(nodes), vectors.shape[1]), np.float32)
    np.add.at(sums, owners, pulls[:, None] * without(vectors, tree.subject))
    masses = np.bincount(owners, np.abs(pulls)) + teaching.voices_worth_a_text
    # Beside the nodes of its own side, for the same reason as the side's own caution.
    is_pro = (tree.sides[nodes] > 0).astype(np.intp)
    usual = (np.bincount(is_pro, counts, 2) / np.bincount(is_pro, minlength=2).clip(1))[is_pro]

    def misread(leans: Numbers) -> Numbers:
        """Only a person's flip turns what says the same."""
        decided, sums = (
            np.bincount(owners[: len(leans)], each * lessons.confirmed, len(nodes)) for each in (1.0, leans)
        )
        agreement = tree.sides[nodes] * sums / decided.clip(1)
        return np.asarray(tree.sides[nodes] * np.where(agreement < 0, _SURE_LEAN - agreement, 0))

    return NodeLessons(
        nodes=nodes,
        means=(sums / masses[:, None]).astype(np.float32),
        counts=counts,
        trust=counts / (counts + teaching.voices_worth_a_text),
        popularity=np.log((counts + 2) / (usual + 2)),
        misreadings=misread(lessons.leans),
        second_misreadings=misread(
            lessons.leans
            if lessons.read_leans is None
            else by_both_readings(lessons.leans, lessons.read_leans)
        ),
    )


def _right(lessons: Lessons, tree: Tree, taught: Taught, weights: RepeatWeights) -> NDArray[np.bool_]:
    """A row for the side, and one for the first repeat."""
    leans = learned_leans(lessons.vectors, lessons.leans, tree, taught)
    first = score(lessons.vectors, lessons.leans, tree, taught, weights).nodes[:, 0]
    return np.array([(leans >= 0) == (tree.sides[lessons.nodes] > 0), first == lessons.nodes])


def _holds(learned: NDArray[np.bool_], shipped: NDArray[np.bool_], chance: float) -> bool:
    """A loss within one standard error is luck, and must not switch learning on and off."""
    gains, losses, count = int((learned & ~shipped).sum()), int((shipped & ~learned).sum()), len(learned)
    above_chance = (learned.mean() - chance) / np.sqrt(chance * (1 - chance) / count)
    return bool(losses - gains <= np.sqrt(gains + losses) and above_chance >= _STANDARD_ERRORS_ABOVE_CHANCE)
