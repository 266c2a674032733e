"""What the second reading is asked of a draft's points, and what it has found."""

from collections.abc import Sequence

from sqlalchemy import Connection

from argraft_maps.drafts.rows import waiting_draft
from argraft_maps.drafts.standing import Drafted, standing
from argraft_maps.readings.asking import Asking, Pair, Statement
from argraft_maps.readings.stored import load_answers
from argraft_points.tuning import TUNING
from argraft_points.wording import wording_of

# The others are read against the node once it is in the map.
_READ_A_NODE = 12


def ask_of_draft(asking: Asking) -> None:
    """Every point's nearest voice first, so that no point waits for a large one."""
    write = asking.write
    if draft := waiting_draft(write.connection, write.map.id):
        pairs = [_pairs(node) for node in standing(write.connection, write.map, draft)]
        asking.ask(own[place] for place in range(_READ_A_NODE) for own in pairs if place < len(own))


def load_matches(connection: Connection, map_id: str, nodes: Sequence[Drafted]) -> tuple[set[str], int]:
    """The voices that say their points, and how many are still to be read."""
    pairs = [pair for node in nodes for pair in _pairs(node)]
    found = load_answers(connection, map_id, (key for key, _ in pairs))
    answers = {(row["suggestion_id"], row["statement"]): row["says"] for row in found}
    says = {key: answers.get((key, statement.key)) for key, statement in pairs}
    matched = {key for key, chance in says.items() if chance is not None and chance >= TUNING.matched}
    own_words = {each for node in nodes for each in _in_its_words(node)}
    return matched | own_words, sum(chance is None for chance in says.values())


def _in_its_words(node: Drafted) -> list[str]:
    """A rewording is of the first voice, so that one stays."""
    same = [each.id for each in node.voices if wording_of(each.argument).text == node.text]
    return [*(each.id for each in node.voices[:1]), *same]


def _pairs(node: Drafted) -> list[Pair]:
    if not node.voices or node.stored.left_out:
        return []
    statement, known = Statement("wording", node.voices[0].id, node.text), set(_in_its_words(node))
    return [(each.id, statement) for each in node.voices if each.id not in known][:_READ_A_NODE]
