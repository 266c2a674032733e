"""A moderator's changes to a draft, and a newer draft that keeps them."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import delete

from argraft_core.api.drafts import DraftCorrection
from argraft_core.drafts import MOST_NODES, Outline
from argraft_core.errors import BadInput, Conflict, PastLimit
from argraft_core.limits import Limits
from argraft_maps.drafts.rows import (
    StoredDraft,
    StoredNode,
    get_waiting_draft,
    load_drafts,
    map_themes,
    save_draft,
    taken_in,
)
from argraft_maps.points.voices import load_voices
from argraft_maps.schema import drafts
from argraft_maps.store.database import note_erasure
from argraft_maps.store.maps import MapWrite
from argraft_maps.tree.rules import checked_text


def replace_draft(write: MapWrite, outline: Outline, withheld: Collection[str]) -> None:
    """A point is worded by a `withheld` voice only if it has no other.

    It then starts unticked, since what is left beside the masks may be somebody's illness or secret.
    """
    every = load_drafts(write.connection, write.map.id)
    waiting = [each for each in every if not taken_in(write.connection, each)]
    if (waiting[0].version if waiting else 0) != outline.basis.version:
        raise Conflict("the draft was changed while a new one was being made: look at it, and try again")
    nodes = [node for each in waiting[:1] for node in each.nodes if node.id in outline.basis.kept_ids]
    naming = {each for node in outline.nodes if not node.stance for each in node.wording_ids}
    if naming != load_voices(write, naming).keys():
        raise Conflict("a comment was deleted while the draft was being made: try again")
    for node in outline.nodes:
        clean = [each for each in node.wording_ids if each not in withheld]
        left_out = bool(node.stance and not clean)
        nodes.append(StoredNode(**dict(node) | {"wording_ids": clean or node.wording_ids}, left_out=left_out))
    if waiting:
        replaced = drafts.c.number.in_([each.number for each in waiting])
        write.connection.execute(delete(drafts).where(drafts.c.map_id == write.map.id, replaced))
        note_erasure(write.connection)
    if nodes:
        last = max((each.version for each in every), default=0)
        numbers = {"number": last + 1, "version": last, "arrivals": outline.basis.arrivals}
        draft = StoredDraft(map_id=write.map.id, nodes=nodes, notes=outline.notes, **numbers)
        save_draft(write.connection, draft)


def add_draft_theme(write: MapWrite, text: str, limits: Limits) -> None:
    draft = get_waiting_draft(write.connection, write.map.id)
    if not write.map.open:
        raise BadInput("only an open question has themes")
    if len(draft.nodes) >= 2 * MOST_NODES:
        raise PastLimit(f"a draft holds {2 * MOST_NODES} nodes at most, with the themes that are added")
    text = checked_text(text, limits)
    names = [*map_themes(write.connection, write.map).values()]
    names += [node.typed or node.name for node in draft.nodes if not node.stance]
    if text.casefold() in map(str.casefold, names):
        raise BadInput("there is a theme of that name already")
    theme = StoredNode(id=f"added-{draft.version}", typed=text, corrected=True)
    save_draft(write.connection, draft, nodes=[theme, *draft.nodes])


def correct_draft(write: MapWrite, request: DraftCorrection, limits: Limits) -> None:
    draft = get_waiting_draft(write.connection, write.map.id)
    nodes = {node.id: node for node in draft.nodes}
    if not (node := nodes.get(request.node_id)):
        raise Conflict("the draft no longer has this node: it was drafted again since you saw it")
    if not {*request.ticked_ids, *request.unticked_ids} <= {*node.suggestion_ids}:
        raise Conflict("this node no longer has that comment")
    ticks = node.ticks | dict.fromkeys(request.ticked_ids, True) | dict.fromkeys(request.unticked_ids, False)
    changes: dict[str, Any] = {"corrected": True, "ticks": ticks}
    if request.text is not None:
        if 0 < request.version < node.erased:
            raise Conflict("a comment behind it was erased since you saw it: look at it again")
        changes |= {"typed": checked_text(request.text, limits), "generated": request.generated}
    if request.ticked is not None:
        changes["left_out"] = not request.ticked
    if not node.stance and (request.stance or request.parent_id):
        raise BadInput("a theme has no side, and stays right under the question")
    if request.parent_id is not None:
        changes["parent_id"] = _checked_parent(write, nodes, node.id, request.parent_id)
    nodes[node.id] = node.but(**changes, stance=request.stance or node.stance)
    if write.map.open and node.stance:
        parent = nodes.get(nodes[node.id].parent_id or "")
        # Nothing is against an open question or a theme.
        if not (parent and parent.stance):
            nodes[node.id] = nodes[node.id].but(stance="pro")
    save_draft(write.connection, draft, nodes=list(nodes.values()))


def _checked_parent(write: MapWrite, nodes: dict[str, StoredNode], node_id: str, wanted: str) -> str | None:
    if wanted and wanted not in nodes and wanted not in map_themes(write.connection, write.map):
        raise Conflict("the draft no longer has that place")
    above: str | None = wanted
    while above in nodes:
        if above == node_id:
            raise BadInput("a node can't go under itself")
        above = nodes[above].parent_id
    return wanted or None
