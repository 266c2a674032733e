"""One point's columns from its voices, and which of those leave it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from sqlalchemy import RowMapping

from argraft_maps.points.matched import Found, is_outgrown
from argraft_maps.points.voice_rows import chances_in
from argraft_maps.schema import UNSCORED
from argraft_points.grouping import Subject, opposed
from argraft_points.matching import side_of_point, wanted_of
from argraft_points.summary import Matches, Summary, VoiceScores, summarise
from argraft_points.tuning import TUNING
from argraft_points.vectors import pack, unpack

PLACE_IN_POINT = ("point_id", "nearness", "says", "matched", "left_points")

Moves = dict[str, dict[str, Any]]
"""By suggestion id, the new `PLACE_IN_POINT` of each voice where that changes."""

# Right after the wordings, so that the voices of a spot check are on the screen.
_CHECKED_NEARNESS = 0.995
# Points that are read come before the others, whose matched voices nobody has counted.
_READ_RANK = 1e6
_IN_NO_POINT = {"point_id": None, "nearness": 0.0, "says": None, "matched": False}


def summed_up(
    own: Sequence[RowMapping],
    old: RowMapping | None,
    found: Found | None,
    subject: Subject,
    decided: int,
    taught: int,
) -> tuple[dict[str, Any], Moves]:
    moves: Moves = {}
    read_to = found.read_to if found else None
    if found is None:
        moves = _on_the_other_side(own, old)
    else:
        if read_to is None:
            listed, summary = _summary(own, found, subject, decided)
            read = [found.voices[row["suggestion_id"]] for row in listed]
            read_to = wanted_of(read, _nearness(listed, summary), None).read_to
        # Not before, as it is the voices that fail that tell where to stop.
        if read_to is not None:
            moves = _saying_otherwise(own, found)
    own = [row for row in own if row["suggestion_id"] not in moves]
    columns: dict[str, Any] = {
        "size": len(own),
        "pro": float(np.mean([row["pro"] for row in own])),
        "centre": pack(unpack([row["vector"] for row in own]).mean(0)),
        # One that waits for its scores is found by itself, and must not hold the sweep at this point.
        "scored": min(taught if row["scored"] == UNSCORED else row["scored"] for row in own),
    }
    for row in own:
        if row["likely"] and row["matched"]:
            moves[row["suggestion_id"]] = _place(row, says=None, matched=False)
    if all(row["likely"] for row in own):
        return columns, moves

    listed, summary = _summary(own, found, subject, decided)
    read = [found.voices[row["suggestion_id"]] for row in listed] if found else []
    nearness = _nearness(listed, summary)
    for position, row in enumerate(listed):
        matched = position == summary.wordings[0] or (bool(read) and read[position].is_matched(summary.pro))
        place = _place(
            row, nearness=nearness[position], says=read[position].says if read else None, matched=matched
        )
        if place != _place(row):
            moves[row["suggestion_id"]] = place

    near = len({row["speaker"] for row in listed}) + max(row["signers"] for row in listed)
    authors = near if read_to is None else summary.authors
    columns |= {
        "kind": "shared" if authors > 1 else "single",
        "contributed": any(row["contributed"] for row in listed),
        "spot_check": any(row["spot_check"] for row in listed),
        "promise": summary.promise,
        "rank": _READ_RANK + summary.rank if read_to is not None and authors > 1 else summary.promise,
        "authors": summary.authors,
        "pro": summary.pro,
        "wordings": [listed[position]["suggestion_id"] for position in summary.wordings],
        "repeats": summary.repeats,
        "reading": "due",
    }
    if found:
        columns |= {
            "statement": found.choice.statement,
            "chosen_among": found.choice.among,
            "read_to": read_to,
        }
        wanted = wanted_of(read, nearness, read_to)
        if not (
            read_to is None or wanted.says or wanted.sides or is_outgrown(len(listed), found.choice.among)
        ):
            columns["reading"] = "far" if any(voice.says is None for voice in read) else "done"
    return columns, moves


def _summary(
    own: Sequence[RowMapping], found: Found | None, subject: Subject, decided: int
) -> tuple[list[RowMapping], Summary]:
    listed = [row for row in own if not row["likely"]]
    scores = [
        VoiceScores(row["speaker"], row["pro"], row["merit"], row["worth"], chances_in(row), row["signers"])
        for row in listed
    ]
    matches = None
    if found:
        ids = [row["suggestion_id"] for row in listed]
        pro, worded = side_of_point([found.voices[key] for key in ids]), found.choice.suggestion_id
        matches = Matches(
            ids.index(worded), pro, [key == worded or found.voices[key].is_matched(pro) for key in ids]
        )
    return listed, summarise(scores, unpack([row["vector"] for row in listed]), subject, decided, matches)


def _nearness(listed: Sequence[RowMapping], summary: Summary) -> list[float]:
    return [
        max(near, _CHECKED_NEARNESS) if row["spot_check"] else near
        for row, near in zip(listed, summary.nearness.tolist(), strict=True)
    ]


def _place(row: RowMapping, **changes: Any) -> dict[str, Any]:
    return {name: row[name] for name in PLACE_IN_POINT} | changes


def _on_the_other_side(own: Sequence[RowMapping], old: RowMapping | None) -> Moves:
    pros = np.array([row["pro"] for row in own])
    leaves = opposed(pros, pros.mean(keepdims=True)) & [not row["pinned"] for row in own]
    if old and old["size"]:
        # Voices join by the stored side. One that it still lets in would come back, and leave, without end.
        leaves &= opposed(pros, np.array([old["pro"]]))
    return {
        own[each]["suggestion_id"]: _place(own[each], **_IN_NO_POINT)
        for each in np.flatnonzero(leaves).tolist()
    }


def _saying_otherwise(own: Sequence[RowMapping], found: Found) -> Moves:
    """They never come back. Those that deny the wording make a point together."""
    pro = side_of_point(list(found.voices.values()))
    against = opposed(np.array([row["pro"] for row in own]), np.array([pro]))
    opposite = f"p-{found.choice.suggestion_id[:12]}"
    moves: Moves = {}
    for row, is_against in zip(own, against, strict=True):
        voice = found.voices.get(key := row["suggestion_id"])
        if voice is None or row["pinned"] or row["spot_check"] or key == found.choice.suggestion_id:
            continue
        # The first reading may be wrong about the side of one that says it.
        if (
            voice.denies_it
            or voice.says_another_thing
            or (is_against and (voice.side_read or not voice.says_it))
        ):
            left = [*row["left_points"], row["point_id"]]
            joins = voice.denies_it and len(left) <= TUNING.most_moves and opposite not in left
            moves[key] = _place(
                row, **_IN_NO_POINT | {"point_id": opposite if joins else None}, left_points=left
            )
    return moves
