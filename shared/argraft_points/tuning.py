"""Every tuned number of the second reading. docs/points.md says how they were chosen."""

from argraft_core.readings import MATCHED
from argraft_core.record import Record


class ReadingTuning(Record):
    probes: int = 8
    """A point's candidate wordings are each read against so many of its nearest voices."""
    least_merit: float = 0.5
    """A candidate below this doesn't stand alone, and is tried only if none does better."""
    handicap: float = 0.02
    """Taken from a candidate's mean chance of being said, for each that the first reading put before it."""
    joins_from: float = 0.5
    """From this cosine to another point, a wording is read against that one's, to see if they are one."""
    draws_from: float = 0.42
    """From this cosine to a wording, another point's voice is brought over to be read against it."""
    most_drawn: int = 24
    held_from: int = 3
    """With so many matched authors, a point keeps its matched voices whatever forms beside it."""

    patience: int = 8
    """So many voices in a row that don't say a wording end its point's reading."""
    most_read: int = 60
    sides_of_a_point: int = 3
    unread_side: float = 0.7
    """The weight of a first reading's side in its point's, beside one that was read."""
    matched: float = MATCHED
    denied: float = 0.5
    leaves_below: float = 0.2
    """From here up to `matched`, a voice stays in its point, unticked."""
    most_moves: int = 2
    """A voice that has left more points than this is a point by itself."""

    read_side: float = 0.7
    first_side: float = 0.6
    learned_side: float = 0.35
    """With the two before, the weights in a side's log odds of the second reading, the first, and lessons."""
    said_side: float = 0.8
    """What saying a node, or denying one, adds to the log odds of a side."""
    nearest_nodes: int = 3
    worth_reading: float = 0.03
    """A voice is not read against a node that it is less likely to restate."""
    says_weight: float = 0.4
    denies_weight: float = -1.0
    read_bias: float = 1.5
    """With the two before, what a reading adds to a node's log odds of being restated."""
    least_repeat: float = 0.2
    """Below this chance of restating a node by all that is known, saying it is not enough."""
    sure_repeat: float = 0.7
    """Below this chance, automatic mode neither attaches a matched voice nor asks for a check on it."""
    node_voices: int = 40
    """So many of a much said node's nearest voices are read before the rest of the map."""

    lesson_weight: float = 0.3
    """Of what the second reading finds, where a person's decision weighs 1."""


TUNING = ReadingTuning()
