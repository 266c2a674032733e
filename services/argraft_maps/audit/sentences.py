"""What an event did, in a sentence: from where and to where. It is made on reading, and never stored."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from argraft_core.text import LONGEST_QUOTE, quoted
from argraft_maps.privacy.own_words import PLACEHOLDER
from argraft_maps.tree.rules import NodeState

Wordings = Mapping[str, str]
"""By node id."""

_WORDS_AROUND = 5
_SETTINGS = {
    "target_precision": "target precision",
    "author_cap": "cap for one author",
    "author_sides": "use of authors’ other posts",
}


def place(node: NodeState, wordings: Wordings) -> str:
    return (
        f"{node.relation or 'under'} {quoted(wordings[node.parent_id])}" if node.parent_id else "the thesis"
    )


def rewording(old: str, new: str) -> str:
    """Long texts lose what they share at either end, and none of what changed."""
    if max(len(old), len(new)) <= LONGEST_QUOTE:
        return f"Reworded from “{old}” to “{new}”."
    both = [old.split(" "), new.split(" ")]
    shared = _alike(*both)
    head = max(0, shared - _WORDS_AROUND)
    tail = max(0, _alike(*(words[shared:][::-1] for words in both)) - _WORDS_AROUND)
    was, now = (
        "…" * bool(head) + " ".join(each[head : len(each) - tail]) + "…" * bool(tail) for each in both
    )
    return f"Reworded from “{was}” to “{now}”."


def _alike(one: Sequence[str], other: Sequence[str]) -> int:
    """How many words they start with in common."""
    return sum(takewhile(bool, map(str.__eq__, one, other)))


def node_change(kind: str, before: NodeState | None, after: NodeState, wordings: Wordings) -> str:
    """Empty if nothing that shows has changed. An erasure makes revisions alike, so `kind` tells the rest."""
    if kind == "node_erased":
        return "Its words were erased, as their post was deleted."
    if kind == "node_flagged":
        return "Flagged, as its post changed."
    if kind == "node_reworded" and after.text == PLACEHOLDER and before and before.text == PLACEHOLDER:
        return "Reworded or confirmed, in words that have since been erased."
    if after.removed:
        if after.merged_into:
            return f"Merged into {quoted(wordings[after.merged_into])}."
        return f"Removed. It was {place(after, wordings)}."
    if before is None or before.removed:
        return f"{'Put back' if before else 'Added'} as {place(after, wordings)}."
    said = []
    if before.text != after.text:
        said.append(rewording(before.text, after.text))
    elif before.flag != after.flag:
        said.append("Flagged, as its post changed." if after.flag else "Confirmed as it is.")
    if before.parent_id != after.parent_id:
        said.append(f"Moved from {place(before, wordings)} to {place(after, wordings)}.")
    elif before.relation != after.relation:
        said.append(f"Flipped from {before.relation} to {place(after, wordings)}.")
    return " ".join(said)


def along_with(kind: str, subject: NodeState, removed: int, kept: int) -> str:
    """What became of the other nodes in an event about `subject`."""
    if kind == "node_removed" and removed:
        return f"It took {counted(removed)} with it."
    if kind == "node_removed" and kept:
        return f"{counted(kept)} moved up{', and changed sides' if subject.relation == 'con' else ''}."
    if kind == "node_merged" and kept:
        return f"{counted(kept)} moved there with it."
    return f"{counted(removed + kept, 'other node')} changed with it." if removed + kept else ""


def settings_change(settings: Mapping[str, Sequence[object]]) -> str:
    def value(given: object) -> str:
        if isinstance(given, bool):
            return "on" if given else "off"
        return (quoted(given) if given else "nothing") if isinstance(given, str) else f"{given:g}"

    return " ".join(
        f"The {_SETTINGS.get(name, name)} went from {value(old)} to {value(new)}."
        if name != "edition"
        else "The report’s sections or quotes were changed."
        for name, (old, new) in settings.items()
    )


def counted(number: int, noun: str = "node") -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
