"""Which voices make one point."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from argraft_points.vectors import Numbers, Positions, Vectors, unit, without

ALONE = -1
MOST_REGROUPED = 3_000
"""The most voices that are grouped anew at once, whatever the size of the discussion."""
MOST_GROUPS = 500

# Chosen on the dev half of the reasons corpus, and by reading forums. docs/points.md has the method.
_VOICES_A_GROUP = 20
_GROUPS_OF_A_SMALL_DISCUSSION = 27
_FEWEST_VOICES_A_GROUP = 5
_SIDE_WEIGHT = 0.5
_SURE_OF_A_SIDE = 0.8
_LEAST_NEARNESS = 0.18
_LEAST_NEARNESS_TO_ONE_VOICE = 0.5
# However few the voices, a merge that costs Ward less than this is made.
_LEAST_HEIGHT = 1.25
_REFINEMENTS = 4
# A handful of voices may all make one point, which must not be mistaken for the subject.
_VOICES_THAT_SHOW_HALF_THE_SUBJECT = 16


@dataclass(frozen=True)
class Voices:
    """Voices, or the means of groups of them."""

    vectors: Vectors
    pro: Numbers
    sizes: Numbers


@dataclass(frozen=True)
class Subject:
    direction: Vectors
    share: float

    @classmethod
    def of(cls, voices: Voices) -> "Subject":
        # A point that is pasted a thousand times is not the subject either.
        weights = np.sqrt(voices.sizes)
        share = 1 / (1 + (_VOICES_THAT_SHOW_HALF_THE_SUBJECT / weights.sum()) ** 2)
        return cls(unit(weights @ voices.vectors), min(0.98, float(share)))

    def aside(self, vectors: Vectors) -> Vectors:
        return without(vectors, self.direction, self.share)


def groups_wanted(voices: int, of_all: int) -> int:
    """For `voices` out of a discussion's `of_all`. A small one has smaller groups, a vast one larger."""
    of_few = min(max(math.sqrt(of_all), of_all / _FEWEST_VOICES_A_GROUP), _GROUPS_OF_A_SMALL_DISCUSSION)
    return math.ceil(min(MOST_GROUPS, max(of_few, of_all / _VOICES_A_GROUP)) * voices / of_all)


def form_groups(vectors: Vectors, pro: Numbers, count: int) -> Positions:
    """Ward's clustering, refined. A voice that is near no group gets one of its own, with any twin."""
    distinct, first, copies = np.unique(vectors, axis=0, return_index=True, return_inverse=True)
    if len(distinct) == 1:
        return _sides_apart(np.zeros(len(vectors), np.intp), pro)
    of_copies, pro = pro, pro[first]
    meanings = Subject.of(Voices(distinct, pro, np.ones(len(distinct)))).aside(distinct)
    places = np.column_stack([meanings, _SIDE_WEIGHT * (2 * pro - 1)]).astype(np.float32)
    merges = linkage(_distances(places), "ward")
    height = merges[-count, 2] if count <= len(merges) else 0
    labels = fcluster(merges, max(height, _LEAST_HEIGHT), "distance")
    for _ in range(_REFINEMENTS):
        means = _means(places, np.unique(labels, return_inverse=True)[1])
        labels = (places @ means.T - (means**2).sum(1) / 2).argmax(1)
    labels = np.unique(labels, return_inverse=True)[1]
    sizes = np.bincount(labels)[labels]
    own = _means(places, labels)[labels]
    others = unit(own[:, :-1] * sizes[:, None] - meanings)
    belongs = (meanings * others).sum(1) >= _least_nearness(sizes.astype(np.float64) - 1)
    belongs &= ~opposed(pro, own[:, -1] / _SIDE_WEIGHT / 2 + 0.5)
    labels[~belongs] = len(distinct) + _pair_up(meanings[~belongs], pro[~belongs])
    return _sides_apart(np.unique(labels, return_inverse=True)[1][copies], of_copies)


def join_groups(
    new: Voices, groups: Voices, barred: Sequence[Sequence[int]] = ()
) -> tuple[Positions, Numbers]:
    """For each new voice, the position of its group, and its nearness. Those past the last are new groups."""
    both = (np.concatenate([getattr(each, name) for each in (groups, new)]) for name in vars(new))
    subject = Subject.of(Voices(*both))
    meanings, labels = subject.aside(new.vectors), np.full(len(new.pro), ALONE)
    near = np.zeros(len(labels))
    if len(groups.pro):
        nearness = meanings @ subject.aside(groups.vectors).T
        open_to = (nearness >= _least_nearness(groups.sizes)) & ~opposed(new.pro[:, None], groups.pro)
        for row, positions in enumerate(barred):
            open_to[row, list(positions)] = False
        merit = nearness - (_SIDE_WEIGHT * 2 * (new.pro[:, None] - groups.pro)) ** 2
        # A mean is nearer to everything than one voice is, so a lone voice has to be nearer still.
        merit -= _least_nearness(groups.sizes) - _LEAST_NEARNESS
        labels = np.where(open_to.any(1), np.where(open_to, merit, -np.inf).argmax(1), ALONE)
        near = nearness[np.arange(len(labels)), labels].clip(0, 0.99).astype(np.float64)
    alone = labels == ALONE
    labels[alone] = len(groups.pro) + _pair_up(meanings[alone], new.pro[alone])
    return labels, near


def opposed(pro: Numbers, group_pro: Numbers) -> np.typing.NDArray[np.bool_]:
    """Whether a voice is surely on the other side from a group. One in doubt may go by its subject."""
    return np.where(group_pro >= 0.5, 1 - pro, pro) >= _SURE_OF_A_SIDE


def _sides_apart(labels: Positions, pro: Numbers) -> Positions:
    """Copies of one text can differ in side. The odd one would leave its point and be put back for ever."""
    of_group = (np.bincount(labels, pro) / np.bincount(labels))[labels]
    return np.asarray(np.unique(2 * labels + opposed(pro, of_group), return_inverse=True)[1])


def _least_nearness(sizes: Numbers) -> Numbers:
    of_few = (_LEAST_NEARNESS_TO_ONE_VOICE - _LEAST_NEARNESS) / np.sqrt(sizes.clip(1))
    return np.asarray(_LEAST_NEARNESS + of_few)


def _pair_up(meanings: Vectors, pro: Numbers) -> Positions:
    """Each voice's leader: itself, or the nearest earlier leader that is near enough."""
    nearness = np.where(opposed(pro[:, None], pro), 0, meanings @ meanings.T)
    leaders = np.arange(len(pro))
    for position in range(1, len(pro)):
        among = nearness[position, :position] * (leaders[:position] == np.arange(position))
        if among.max() >= _LEAST_NEARNESS_TO_ONE_VOICE:
            leaders[position] = among.argmax()
    return leaders


def _distances(places: Vectors) -> Numbers:
    squares = (places**2).sum(1)
    gaps = squares[:, None] + squares - 2 * (places @ places.T)
    return np.asarray(np.sqrt(squareform(gaps, checks=False).clip(0)), np.float64)


def _means(places: Vectors, labels: Positions) -> Vectors:
    members = (labels == np.arange(labels.max() + 1)[:, None]).astype(np.float32)
    return np.asarray(members @ places / members.sum(1, keepdims=True), np.float32)
