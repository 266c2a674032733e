"""Where an argument could go in a map."""

import hashlib
import json
from typing import Literal

from argraft_core.arguments import Argument, Side
from argraft_core.record import Record

Fit = Literal["good", "unsure", "nowhere"]
Lane = Literal["new", "repeats", "unsure", "nowhere"]
NodeSide = Literal["pro", "con", "thesis"]
Status = Literal["pending", "accepted", "merged", "rejected", "withdrawn"]


class Candidate(Record):
    node_id: str
    text: str
    relation: Side
    """The argument's side to this node, which is not its stance to the thesis."""
    score: float
    """The probability that this node is the argument's parent."""
    relation_score: float = 0.5
    """The probability that `relation` is right."""
    node_side: NodeSide | None = None
    """Where the node itself stands to the thesis, by the tree: a con of a con is a pro."""


class Repeat(Record):
    node_id: str
    score: float
    """The probability that the argument restates this node."""


class Suggestion(Record):
    id: str
    post_id: str
    map_id: str
    status: Status = "pending"
    argument: Argument
    candidates: list[Candidate]
    """The best first. Never empty."""
    fit: Fit
    duplicate_of: str | None = None
    """The node that says the same already."""
    models: dict[str, str] = {}
    """The version of each model that made it."""
    priority: float = 0.0
    """Quality and novelty together: the queue shows the highest first."""
    map_version: int = 0
    """The version of the map that the candidates were ranked in."""
    repeats: list[Repeat] = []
    """The three nodes, the thesis aside, that it likeliest restates. The best first, however unlikely."""

    @property
    def lane(self) -> Lane:
        if self.duplicate_of is not None:
            return "repeats"
        return "new" if self.fit == "good" else self.fit


def suggestion_id(map_id: str, post_id: str, claim: str) -> str:
    """Free of offsets, spacing and models, so that what was rejected doesn't return after an edit."""
    identity = json.dumps([map_id, post_id, " ".join(claim.split())])
    return hashlib.sha256(identity.encode()).hexdigest()[:24]
