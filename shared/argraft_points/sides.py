"""A passage's side: who reads it, what other posts add, and how one side is held throughout a suggestion."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Protocol

from argraft_core.api.placer import Neighbours, VoiceQuery
from argraft_core.arguments import Argument, Side
from argraft_core.maps import Node
from argraft_core.record import Record
from argraft_core.suggestions import Candidate, Repeat, Suggestion

LIKELY = 0.5
"""From this probability of restating a node, a suggestion is that node's likely voice."""
MOST_AUTHOR_VOICES = 20

_SUREST = 0.98
# As much as an author's side can ever say. Its cap leaves room for a supporter's worry.
_DECLARED_LEANS = {"pro": 100.0, "con": -100.0}
# What a stance adds to the log odds of a side to a node below the thesis.
STANCE_IN_RELATION = 0.7


class SideReader(Protocol):
    def read(self, passages: Sequence[VoiceQuery], thesis: str) -> Sequence[float]:
        """The log odds that each is for the thesis, by its `text`, its `post` and the miner's `lean`."""


class NeighbourWeights(Record):
    """How much the posts around a passage say. Each is capped, so that the passage's own words can win."""

    author_weight: float
    author_cap: float
    reply_weight: float
    """Negative, as most replies disagree."""
    reply_cap: float

    def lean(self, neighbours: Neighbours) -> float:
        author_leans, answered_leans = neighbours.author_leans, neighbours.answered_leans
        # One author's posts are misread alike, so together they say less than their sum.
        author = sum(author_leans) / math.sqrt(len(author_leans) or 1)
        answered = sum(answered_leans) / (len(answered_leans) or 1)
        return capped(self.author_weight * author, self.author_cap) + capped(
            self.reply_weight * answered, self.reply_cap
        )


def neighbours_of(
    post_id: str,
    authors_voices: Iterable[tuple[str, float]],
    answered: Iterable[float],
    declared: Side | None = None,
) -> Neighbours:
    """`authors_voices` are its author's, the latest first, each as its post's id and its lean."""
    if declared:
        return Neighbours(author_leans=[_DECLARED_LEANS[declared]])
    by_post = defaultdict(list)
    for other_id, lean in [each for each in authors_voices if each[0] != post_id][:MOST_AUTHOR_VOICES]:
        by_post[other_id].append(lean)
    return Neighbours(author_leans=sorted(map(fmean, by_post.values())), answered_leans=sorted(answered))


def capped(evidence: float, cap: float) -> float:
    return cap * math.tanh(evidence / cap)


def log_odds(probability: float) -> float:
    held = min(max(probability, 1 - _SUREST), _SUREST)
    return math.log(held / (1 - held))


def side_of(pro: float) -> tuple[Side, float]:
    """With the probability that it is right."""
    return "pro" if pro >= 0.5 else "con", round(max(pro, 1 - pro), 4)


def with_stance(argument: Argument, pro: float) -> Argument:
    stance, sure = side_of(pro)
    return argument.model_copy(update={"stance": stance, "stance_score": sure})


def with_lean(argument: Argument, lean: float) -> Argument:
    return with_stance(argument, 1 / (1 + math.exp(-lean))) if lean else argument


def first_query(suggestion_id: str, argument: Argument, post: str = "") -> VoiceQuery:
    text, claim, lean = argument.node_text, argument.claim_text, log_odds(argument.pro_thesis)
    return VoiceQuery(suggestion_id=suggestion_id, text=text, claim=claim, post=post, lean=lean)


def as_scored(suggestion: Suggestion, pro: float, repeats: Sequence[Repeat]) -> Suggestion:
    """The suggestion with a later side and repeats, and with its candidates' sides made to agree."""
    restated = likely_ones(repeats, suggestion.duplicate_of)
    candidates = at_new_stance(suggestion.candidates, suggestion.argument.pro_thesis, pro, restated)
    argument = with_stance(suggestion.argument, pro)
    return suggestion.model_copy(
        update={"argument": argument, "candidates": candidates, "repeats": list(repeats)}
    )


def likely_ones(repeats: Sequence[Repeat], duplicate_of: str | None) -> dict[str, float]:
    sure = {duplicate_of: LIKELY} if duplicate_of else {}
    return sure | {each.node_id: each.score for each in repeats if each.score >= LIKELY}


def thesis_first(candidates: Sequence[Candidate], thesis: Node, pro: float) -> list[Candidate]:
    """What a point with no good parent is offered."""
    relation, sure = side_of(pro)
    own = Candidate(
        node_id=thesis.id,
        text=thesis.text,
        relation=relation,
        score=next((each.score for each in candidates if each.node_id == thesis.id), 0),
        relation_score=sure,
        node_side="thesis",
    )
    return [own, *(each for each in candidates if each.node_id != thesis.id)][: len(candidates)]


def at_new_stance(
    candidates: Sequence[Candidate], old_pro: float, pro: float, restated: dict[str, float]
) -> list[Candidate]:
    """Candidates whose sides were read at one stance, at another. Nothing is con a node that it restates."""
    shift = STANCE_IN_RELATION * (log_odds(pro) - log_odds(old_pro))
    moved = []
    for each in candidates:
        for_it = each.relation_score if each.relation == "pro" else 1 - each.relation_score
        if each.node_side == "thesis":
            for_it = pro
        elif each.node_id in restated:
            for_it = max(for_it, restated[each.node_id])
        elif each.node_side and abs(shift) > 1e-3:
            for_it = 1 / (1 + math.exp(-log_odds(for_it) - (shift if each.node_side == "pro" else -shift)))
        else:
            moved.append(each)
            continue
        relation, sure = side_of(for_it)
        moved.append(each.model_copy(update={"relation": relation, "relation_score": sure}))
    return moved
