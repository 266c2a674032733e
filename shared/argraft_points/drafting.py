"""A first map from voices alone, for a thesis. `themes` does the same for an open question."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import mode

import numpy as np
from scipy.special import betaincinv

from argraft_core.arguments import Side
from argraft_core.language import language_of
from argraft_core.phrasebook import Phrasebook, phrasebook
from argraft_points.grouping import Subject, Voices, form_groups
from argraft_points.sides import log_odds
from argraft_points.summary import VoiceScores, summarise
from argraft_points.vectors import Numbers, Positions, Vectors, sigmoid, unit

FEW_VOICES = 12
"""With fewer, nothing is gathered under anything else, and nothing is left out."""

# Chosen on the dev half of the reasons corpus. docs/drafts.md has the method.
_GROUPS_A_NODE = 1.5
_VOICES_A_GROUP = 2
_SURE_OF_A_SIDE = 0.6
_NEIGHBOURS_IN_SIDE = 2.0
# So that a voice with few neighbours keeps its own side.
_DOUBT_OF_NEIGHBOURS = 2.0
# The few who differ from their group are often misread.
_DISSENT = 0.25
_LEAST_NEARNESS_TO_A_PARENT = 0.33
_LEAST_MERIT_ALONE = 0.3
_SURE_OF_A_SIDE_ALONE = 0.7


@dataclass(frozen=True)
class Said:
    """What a draft is made from. Each part has one entry for each voice."""

    scores: Sequence[VoiceScores]
    texts: Sequence[str]
    vectors: Vectors
    agreement: Sequence[float]
    posts: Sequence[str]

    @cached_property
    def book(self) -> Phrasebook:
        return phrasebook(self._language)

    @cached_property
    def main_texts(self) -> list[str]:
        """Those in another language than most are blank."""
        main = self._language
        return [text if language_of(text, usual=main) == main else "" for text in self.texts]

    @cached_property
    def _language(self) -> str:
        return mode(map(language_of, self.texts))

    @cached_property
    def subject(self) -> Subject:
        return Subject.of(Voices(self.vectors, self.pro, np.ones(len(self.scores))))

    @cached_property
    def pro(self) -> Numbers:
        return np.array([each.pro for each in self.scores])

    def authors(self, voices: Sequence[int]) -> int:
        return len({self.scores[each].author for each in voices})


@dataclass(frozen=True)
class Branch:
    """A drafted node, with those under it."""

    wordings: list[int]
    """The positions of the voices that word it, the best first. For a theme, of those that use its name."""
    relation: Side | None
    """None for a theme."""
    voices: list[int]
    """Their positions, the nearest first."""
    rank: float = 0.0
    children: list["Branch"] = field(default_factory=list)
    name: str = ""


def least_agreement(agrees: int, disagrees: int) -> float:
    """The lower end of the 95% interval of the share that agrees, so that a few votes count for little."""
    return float(betaincinv(agrees, disagrees + 1, 0.025)) if agrees > 0 else 0.0


def branch_of(said: Said, members: Positions, relation: Side) -> Branch:
    summary = summarise([said.scores[each] for each in members], said.vectors[members], said.subject, 0)
    nearest = members[np.argsort(-summary.nearness, kind="stable")]
    return Branch(members[summary.wordings].tolist(), relation, nearest.tolist(), summary.promise)


def stands(said: Said, branch: Branch) -> bool:
    """What one person says needs a clear side, and words that can be read by themselves."""
    if said.authors(branch.voices) > 1 or len(said.scores) < FEW_VOICES:
        return True
    own = said.scores[branch.voices[0]]
    return own.merit >= _LEAST_MERIT_ALONE and max(own.pro, 1 - own.pro) >= _SURE_OF_A_SIDE_ALONE


def by_label(labels: Positions) -> list[Positions]:
    return [np.flatnonzero(labels == label) for label in np.unique(labels)]


def draft_sides(said: Said, most_nodes: int, matched_in: Sequence[str] = ()) -> list[Branch]:
    """The points that most people make, those for the thesis first. Voices matched in one point share one."""
    is_few = len(said.scores) < FEW_VOICES
    alike = _alike(matched_in)
    chances = said.pro.copy() if is_few else _sides(said)
    for matched in alike:
        pro = said.pro[matched]
        agreed = max(_SURE_OF_A_SIDE_ALONE, float(np.maximum(pro, 1 - pro).mean()))
        chances[matched] = agreed if pro.mean() >= 0.5 else 1 - agreed
    scores = [replace(each, pro=pro) for each, pro in zip(said.scores, chances.tolist(), strict=True)]
    said = replace(said, scores=scores)
    groups = min(_GROUPS_A_NODE * most_nodes, len(said.scores) / (1 if is_few else _VOICES_A_GROUP))
    points = []
    for members in by_label(_together(form_groups(said.vectors, said.pro, math.ceil(groups)), alike)):
        pro, sure = said.pro[members], 0.5 if is_few else _SURE_OF_A_SIDE
        sides: dict[Side, Positions] = {"pro": members[pro >= sure], "con": members[1 - pro > sure]}
        larger = "pro" if pro.mean() >= 0.5 else "con"
        for side, own in sides.items():
            if len(own):
                point = branch_of(said, own, side)
                points.append(point if side == larger else replace(point, rank=_DISSENT * point.rank))
    chosen = sorted((each for each in points if stands(said, each)), key=lambda each: -each.rank)[:most_nodes]
    chosen.sort(key=lambda each: (each.relation != "pro", -said.authors(each.voices)))
    return chosen if is_few else _gathered(said, chosen)


def _alike(matched_in: Sequence[str]) -> list[list[int]]:
    """The largest first."""
    by_point = defaultdict[str, list[int]](list)
    for position, point_id in enumerate(matched_in):
        by_point[point_id].append(position)
    return sorted((own for key, own in by_point.items() if key and len(own) > 1), key=len, reverse=True)


def _together(labels: Positions, alike: Sequence[list[int]]) -> Positions:
    """Each set takes the group that has most of it, or a new one if a larger set has taken that."""
    together, taken = labels.copy(), set[int]()
    for number, own in enumerate(alike, 1):
        label = mode(labels[own].tolist())
        together[own] = labels.max() + number if label in taken else label
        taken.add(label)
    return together


def _sides(said: Said) -> Numbers:
    """An author who says what one side says is likelier to be on it."""
    leans, meanings = np.array([log_odds(pro) for pro in said.pro]), said.subject.aside(said.vectors)
    numbers = {each.author: number for number, each in enumerate(said.scores)}
    authors = np.array([numbers[each.author] for each in said.scores])
    weights = np.where(authors[:, None] == authors, 0, (meanings @ meanings.T).clip(0) ** 3)
    around = weights @ (leans - leans.mean()).astype(np.float32) / (weights.sum(1) + _DOUBT_OF_NEIGHBOURS)
    pooled = np.bincount(authors, around)[authors] / np.sqrt(np.bincount(authors)[authors])
    return sigmoid(leans + _NEIGHBOURS_IN_SIDE * pooled)


def _gathered(said: Said, points: Sequence[Branch]) -> list[Branch]:
    """The map grows a point at a time: each goes under the nearest main point of its side, or becomes one."""
    meanings = said.subject.aside(said.vectors)
    main: list[tuple[Branch, Vectors]] = []
    for point in points:
        centre = unit(meanings[point.voices].mean(0))
        own_side = ((float(centre @ other), each) for each, other in main if each.relation == point.relation)
        nearness, parent = max(own_side, key=lambda each: each[0], default=(0.0, point))
        if nearness >= _LEAST_NEARNESS_TO_A_PARENT:
            parent.children.append(replace(point, relation="pro"))
        else:
            main.append((point, centre))
    return [point for point, _ in main]
