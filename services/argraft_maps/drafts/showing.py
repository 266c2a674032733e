"""A stored draft with its words and its figures."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from sqlalchemy import select

from argraft_core.api.drafts import DraftNode, DraftVoice, MapDraft
from argraft_core.api.reports import Votes
from argraft_maps.counts.tally import Tally
from argraft_maps.drafts.matches import load_matches
from argraft_maps.drafts.rows import load_drafts, taken_in, waiting_draft
from argraft_maps.drafts.standing import Drafted, standing
from argraft_maps.points.voice_rows import VOTE_COLUMNS
from argraft_maps.readings.progress import load_progress
from argraft_maps.schema import posts, signatures
from argraft_maps.screening.screen import Screen
from argraft_maps.store.statements import rows_among
from argraft_maps.suggestions.stored import StoredSuggestion
from argraft_maps.tree.rules import side_through


def masked_forms(screen: Screen, suggestion_ids: Iterable[str]) -> dict[str, str]:
    """Of those that hold a personal detail."""
    texts = screen.read("voice", suggestion_ids).values()
    return {each.id: each.shown for each in texts if each.shown != each.text}


def masked_wordings(screen: Screen, nodes: Sequence[Drafted]) -> dict[str, str]:
    return masked_forms(screen, [node.voices[0].id for node in nodes if node.voices])


def show_draft(screen: Screen, most_voices: int) -> MapDraft:
    connection, known = screen.connection, screen.map
    if not (draft := waiting_draft(connection, known.id)):
        last = load_drafts(connection, known.id)[-1:]
        action_id = next((taken_in(connection, each) for each in last), None)
        return MapDraft(open=known.open, taken_in=action_id, revision=known.version)
    nodes = standing(connection, known, draft)
    masked, tally = masked_wordings(screen, nodes), Tally(connection, known)
    matched, unread = load_matches(connection, known.id, nodes)
    query = select(posts.c.id, *VOTE_COLUMNS).where(posts.c.map_id == known.id)
    post_ids = (each.post_id for node in nodes for each in node.voices)
    votes = {row["id"]: row for row in rows_among(connection, query, posts.c.id, post_ids)}
    sayers = {each.id: [each.post_id] for node in nodes for each in node.voices}
    signed = select(signatures).where(signatures.c.map_id == known.id)
    for row in rows_among(connection, signed, signatures.c.suggestion_id, sayers):
        sayers[row["suggestion_id"]].append(row["post_id"])
    ticks = {key: tick for node in nodes for key, tick in node.stored.ticks.items()}
    counted = defaultdict[str, list[StoredSuggestion]](list)
    for node in nodes:
        own = [each for each in node.voices if ticks.get(each.id, each.id in matched)]
        counted[node.stored.id] += own
        if not node.stored.left_out and (theme := _theme_of(node)):
            counted[theme.stored.id] += own

    def voice(own: StoredSuggestion) -> DraftVoice:
        return DraftVoice(
            suggestion_id=own.id,
            post_id=own.post_id,
            text=own.argument.node_text,
            matched=own.id in matched,
            ticked=ticks.get(own.id, own.id in matched),
            votes=Votes.model_validate(votes[own.post_id]),
            language=own.argument.language,
        )

    def shown(node: Drafted) -> DraftNode:
        own, above = node.stored, node.parent and node.parent.stored
        drafted = masked.get(node.voices[0].id, node.drafted_text) if node.voices else node.drafted_text
        in_order = enumerate(sorted(node.voices, key=lambda each: each.id not in matched))
        listed = [voice(each) for place, each in in_order if place < most_voices or each.id in ticks]
        return DraftNode(
            id=own.id,
            parent_id=above.id if above else None,
            relation=side_through(own.stance, above.stance if above else None) if own.stance else None,
            stance=own.stance,
            text=own.typed or drafted,
            drafted_text=drafted,
            generated=own.generated,
            in_map=node.in_map,
            ticked=not own.left_out and (not own.stance or any(each.ticked for each in listed)),
            figures=tally.figures_with(
                tally.families.of(own.id) if node.in_map else [],
                confirmed=[key for each in counted[own.id] if each.id in ticks for key in sayers[each.id]],
                matched=[key for each in counted[own.id] for key in sayers[each.id]],
            ),
            voices=listed,
            voice_count=len(node.voices),
        )

    is_read = load_progress(connection, known.id).state != "off"
    return MapDraft(
        open=known.open,
        nodes=list(map(shown, nodes)),
        notes=draft.notes,
        newer=known.arrivals - draft.arrivals,
        unread=unread if is_read else 0,
        version=draft.version,
        revision=known.version,
    )


def _theme_of(node: Drafted) -> Drafted | None:
    while node.parent:
        node = node.parent
    return None if node.stored.stance else node
