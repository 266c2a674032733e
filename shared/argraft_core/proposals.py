"""What could be done with a suggestion without a moderator."""

from typing import Literal, NamedTuple

from argraft_core.arguments import Side
from argraft_core.suggestions import Suggestion

ProposalKind = Literal["accept", "merge"]


class Proposal(NamedTuple):
    kind: ProposalKind
    node_id: str
    """The parent, or the node that it repeats."""
    relation: Side | None
    score: float
    """The models' own chance that a moderator would do the same. Only decisions show what it is worth."""


def proposal_of(suggestion: Suggestion) -> Proposal | None:
    """None for one that is flagged, unsure or fits nowhere: those always wait for a person."""
    argument, best = suggestion.argument, suggestion.candidates[0]
    if argument.flags or suggestion.fit != "good":
        return None
    if suggestion.duplicate_of is not None:
        return Proposal("merge", suggestion.duplicate_of, None, argument.score)
    return Proposal("accept", best.node_id, best.relation, argument.score * best.score * best.relation_score)
