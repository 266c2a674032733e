"""A suggestion as it is stored, and what a new version of its post does to it."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple, Self

from argraft_core.arguments import Argument
from argraft_core.suggestions import Candidate, Status, Suggestion
from argraft_maps.privacy.own_words import erased, reads_the_same, relocated

_PSEUDONYM = re.compile("~[0-9a-f]{24}")


class Standing(NamedTuple):
    """The part of a suggestion that a decision sets, and an undo restores."""

    status: Status
    node_id: str | None = None
    decision_version: int | None = None
    """The event that says who decided, and why."""


class StoredSuggestion(Suggestion):
    """Its candidates have no text: that is joined on reading."""

    author: str | None = None
    by_hand: bool = False
    """A person added it, so the miner need not find it again."""
    stale: bool = False
    """Its post no longer offers it, so it can't be pending."""
    node_id: str | None = None
    decision_version: int | None = None
    version: int = 0
    """The map's version when its argument or candidates last changed."""
    edited_version: int = 0
    """The map's version when its post, or its passage, was last edited."""
    created_at: datetime
    settled_at: datetime | None = None
    held: bool = False
    """It waits for a person, as a decision on it was undone."""
    auto_version: int | None = None
    """The `decision_version` of its automatic placement, even once that was undone."""
    auto_at: datetime | None = None
    pro: float | None = None
    """With `repeats`, its voice's latest scores. Its own fields stay free of what was learned."""

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    @property
    def standing(self) -> Standing:
        return Standing(self.status, self.node_id, self.decision_version)

    def with_standing(self, standing: Standing, now: datetime) -> Self:
        status = "withdrawn" if standing.status == "pending" and self.stale else standing.status
        settled_at = self.settled_at if status == self.status else None if status == "pending" else now
        held = self.held or (self.decision_version is not None and standing.decision_version is None)
        return self.but(**standing._replace(status=status)._asdict(), settled_at=settled_at, held=held)


def to_store(suggestion: Suggestion, author: str | None, now: datetime) -> StoredSuggestion:
    fields = {**dict(suggestion), "status": "pending", "candidates": _bare(suggestion.candidates)}
    return StoredSuggestion(**fields, author=author_key(author), created_at=now)


def author_key(author: str | None) -> str | None:
    """Short enough for an index."""
    return author and author[:255]


def pseudonym(map_id: str, author: str) -> str:
    """Tells one author from another once their name is gone. It is stored, so it must not change."""
    if _PSEUDONYM.fullmatch(author):
        return author
    digest = hashlib.sha256(f"{map_id}\0{author_key(author)}".encode()).hexdigest()
    return f"~{digest[:24]}"


def nameless(respondent: str) -> str:
    """A respondent's pseudonym, which is the same in all of a survey's maps."""
    return pseudonym("", respondent)


class Reading(NamedTuple):
    """A version of a post, as the stream hands it in."""

    old_text: str
    new_text: str
    found: Sequence[StoredSuggestion] | None
    """None if it was stored without being mined."""
    afresh: bool = False
    """It was reprocessed, or its markup is another, so what the miner found before counts for nothing."""


@dataclass(frozen=True)
class Revised:
    suggestions: list[StoredSuggestion]
    """All that the post has had."""
    left_out: int
    """For want of room under the author's cap."""


def revise(known: Sequence[StoredSuggestion], reading: Reading, room: float, now: datetime) -> Revised:
    """A post's suggestions after a reading. Decisions stand. Its author may have `room` more pending."""
    fresh = {each.id: each for each in sorted(reading.found or (), key=lambda each: -each.priority)}
    revised = {}
    for old in known:
        new, argument = fresh.get(old.id), _still_there(old, reading)
        if old.status == "pending" and new:
            revised[old.id] = _mined_again(old, new)
        elif old.status == "pending" and not (argument and _stays_unfound(old, argument, reading)):
            revised[old.id] = _gone(old, now)
        elif argument := argument or (new.argument if new and old.status != "withdrawn" else None):
            revised[old.id] = old.but(
                argument=argument, stale=False, author=new.author if new else old.author
            )
        else:
            revised[old.id] = _gone(old, now)
        room += old.status == "pending" and revised[old.id].status != "pending"
    waiting = [
        new for new in fresh.values() if new.id not in revised or revised[new.id].status == "withdrawn"
    ]
    admitted = waiting[: int(max(0, min(room, len(waiting))))]
    revised |= {new.id: new.but(held=new.id in revised and revised[new.id].held) for new in admitted}
    return Revised(list(revised.values()), len(waiting) - len(admitted))


def erase(suggestion: StoredSuggestion, now: datetime) -> StoredSuggestion:
    """Its id and any decision stay, so that what was rejected doesn't return with a restored post."""
    return _gone(suggestion, now).but(argument=erased(suggestion.argument), author=None)


def _mined_again(old: StoredSuggestion, new: StoredSuggestion) -> StoredSuggestion:
    kept = {"created_at", "version", "edited_version", "by_hand", "held", "auto_version", "auto_at"}
    if new.argument.node_text == old.argument.node_text and new.argument.flags == old.argument.flags:
        kept |= {"pro", "repeats"}
    return new.but(**{name: getattr(old, name) for name in kept})


def _still_there(suggestion: StoredSuggestion, reading: Reading) -> Argument | None:
    if suggestion.stale:
        return None
    if reading.old_text == reading.new_text:
        return suggestion.argument
    return relocated(suggestion.argument, reading.old_text, reading.new_text)


def _stays_unfound(old: StoredSuggestion, moved: Argument, reading: Reading) -> bool:
    """An edit elsewhere in the post shifts the miner's scores, which must not take a pending one away."""
    if old.by_hand:
        return True
    passages = (each.argument.passage for each in reading.found or ())
    if reading.afresh or any(each.start < moved.end and moved.start < each.end for each in passages):
        return False
    texts = reading.old_text, reading.new_text
    return reading.old_text == reading.new_text or reads_the_same(old.argument, moved, *texts)


def _gone(suggestion: StoredSuggestion, now: datetime) -> StoredSuggestion:
    return suggestion.but(stale=True).with_standing(suggestion.standing, now)


def _bare(candidates: Iterable[Candidate]) -> list[Candidate]:
    return [candidate.model_copy(update={"text": ""}) for candidate in candidates]
