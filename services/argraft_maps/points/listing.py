"""Reading points, with the words that they name."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, RowMapping, bindparam, func, select

from argraft_core.api.placer import Placement
from argraft_core.api.points import QuotedVoice
from argraft_core.api.reports import Votes
from argraft_core.errors import NotFound
from argraft_core.maps import Node
from argraft_core.points import Point, Voice
from argraft_core.suggestions import Repeat
from argraft_maps.campaigns.signers import other_signers
from argraft_maps.points.voice_rows import VOICE_COLUMNS, VOTE_COLUMNS, listed_in
from argraft_maps.schema import points, posts, suggestions, voices
from argraft_maps.store.maps import MapRow
from argraft_maps.store.statements import rows_among
from argraft_maps.suggestions.rows import load_suggestions
from argraft_maps.suggestions.rules import live_candidates, live_repeats
from argraft_maps.suggestions.stored import StoredSuggestion
from argraft_maps.tree.nodes import load_lineages
from argraft_maps.tree.rules import Tree
from argraft_points.sides import at_new_stance, likely_ones, side_of, thesis_first
from argraft_points.wording import wording_of

GONE = "this point is no longer in the queue: its voices were decided, or are in other points"


def listed_rows(connection: Connection, map_id: str, point_ids: Sequence[str]) -> list[RowMapping]:
    query = select(points).where(points.c.map_id == map_id)
    return [row for row in rows_among(connection, query, points.c.id, point_ids) if row["kind"]]


def get_row(connection: Connection, map_id: str, point_id: str) -> RowMapping:
    found = listed_rows(connection, map_id, [point_id])
    if not found:
        raise NotFound(GONE)
    return found[0]


def as_points(
    connection: Connection,
    known_map: MapRow,
    rows: Sequence[RowMapping],
    most_voices: int,
    first_voices: Sequence[ColumnElement[bool]] = (),
) -> tuple[list[Point], Tree]:
    """With a tree that holds every node that they name. One whose voices all just left is passed over."""
    wording_ids = (each for row in rows for each in row["wordings"])
    worded = {
        each.id: each for each in load_suggestions(connection, known_map.id, suggestions.c.id, wording_ids)
    }
    placements = [_placement(row, worded[row["wordings"][0]]) for row in rows]
    named = {node_id for row in rows for node_id, _ in row["repeats"]}
    named |= {each.node_id for placement, _ in placements for each in placement.candidates}
    tree = load_lineages(connection, known_map, named)

    tally = select(
        voices.c.point_id,
        func.count().label("voices"),
        func.count(voices.c.speaker.distinct()).filter(voices.c.matched).label("authors"),
    )
    tally = tally.where(*listed_in(known_map.id)).group_by(voices.c.point_id)
    tallies = {
        each["point_id"]: each
        for each in rows_among(connection, tally, voices.c.point_id, (row["id"] for row in rows))
    }
    signers = other_signers(connection, known_map.id, tallies)
    nearest = select(*VOICE_COLUMNS, *voices.c["says", "matched"], voices.c.nearness.label("score"))
    nearest = nearest.where(*listed_in(known_map.id), voices.c.point_id == bindparam("point_id"))
    in_order = (*first_voices, voices.c.matched, voices.c.nearness)
    nearest = nearest.order_by(*(each.desc() for each in in_order)).limit(most_voices)

    found = []
    for row, (placement, placed_pro) in zip(rows, placements, strict=True):
        if row["id"] not in tallies:
            continue
        stance, _ = side_of(row["pro"])
        repeats = live_repeats(
            [Repeat(node_id=key, score=share) for key, share in row["repeats"]], tree, known_map.root_id
        )
        candidates = live_candidates(placement.candidates, stance, tree, known_map.root_id)
        if placement.fit != "good":
            thesis = Node(id=known_map.root_id, text=tree[known_map.root_id].text)
            candidates = thesis_first(candidates, thesis, row["pro"])
        first, *others = dict.fromkeys(wording_of(worded[each].argument).text for each in row["wordings"])
        listed = connection.execute(nearest, {"point_id": row["id"]}).mappings()
        found.append(
            Point(
                id=row["id"],
                map_id=known_map.id,
                wording=first,
                other_wordings=others,
                stance=stance,
                authors=max(1, tallies[row["id"]]["authors"] + signers.get(row["id"], 0)),
                read=row["read_to"] is not None,
                voice_count=tallies[row["id"]]["voices"],
                repeats=repeats,
                candidates=at_new_stance(
                    candidates, placed_pro, row["pro"], likely_ones(repeats, placement.duplicate_of)
                ),
                fit=placement.fit,
                check=row["spot_check"],
                contributed=row["contributed"],
                voices=[Voice(**each) for each in listed],
            )
        )
    return found, tree


def quote_voices(connection: Connection, map_id: str, given: Sequence[Voice]) -> list[QuotedVoice]:
    ids = (voice.suggestion_id for voice in given)
    stored = {each.id: each for each in load_suggestions(connection, map_id, suggestions.c.id, ids)}
    query = select(posts.c.id, posts.c.author, posts.c.url, *VOTE_COLUMNS).where(posts.c.map_id == map_id)
    by_post = {
        row["id"]: row
        for row in rows_among(connection, query, posts.c.id, (voice.post_id for voice in given))
    }
    return [
        QuotedVoice(
            **dict(voice),
            text=own.argument.node_text,
            claim=own.argument.claim_text,
            flags=own.argument.flags,
            edited=own.edited_version,
            author=by_post[voice.post_id]["author"],
            url=by_post[voice.post_id]["url"],
            votes=Votes.model_validate(by_post[voice.post_id]),
        )
        for voice in given
        for own in [stored[voice.suggestion_id]]
    ]


def _placement(row: RowMapping, wording: StoredSuggestion) -> tuple[Placement, float]:
    """With the side that it was read at. Until a point is placed as a whole, it has its wording's place."""
    if row["placement"]:
        return Placement.model_validate(row["placement"]), row["placed_pro"]
    own = Placement(
        candidates=wording.candidates, fit=wording.fit, fit_score=0, duplicate_of=wording.duplicate_of
    )
    return own, wording.argument.pro_thesis
