"""Takes a draft into the map."""

from argraft_core.api.drafts import TakeDraftRequest
from argraft_core.api.points import PointDecision
from argraft_core.errors import BadInput, Conflict, NotFound
from argraft_core.limits import Limits
from argraft_maps.drafts.rows import get_waiting_draft, save_draft
from argraft_maps.drafts.standing import Drafted, standing
from argraft_maps.points.deciding import decide_points
from argraft_maps.store.maps import MapWrite
from argraft_maps.tree import rules as trees
from argraft_maps.tree.generated_nodes import is_generated_name, mark_generated
from argraft_maps.tree.nodes import count_nodes, load_lineages


def take_draft(write: MapWrite, request: TakeDraftRequest, shown: dict[str, str], limits: Limits) -> None:
    """`shown` has the masked wordings, by suggestion id. Those under a node that is left out move up."""
    draft = get_waiting_draft(write.connection, write.map.id)
    if draft.version != request.version:
        raise Conflict("nothing was taken, because the draft has changed since you saw it: look at it again")
    nodes, seen = standing(write.connection, write.map, draft), set(request.suggestion_ids)
    if not seen <= {voice.id for node in nodes for voice in node.voices}:
        raise Conflict("nothing was taken, because a ticked comment was decided or changed since you saw it")
    made = {node.stored.id: node.stored.id for node in nodes if node.in_map}
    for node in nodes:
        own, ticked = node.stored, [each.id for each in node.voices if each.id in seen]
        if node.in_map or own.left_out or (own.stance and not ticked):
            continue
        parent = node.parent
        while parent and parent.stored.id not in made:
            parent = parent.parent
        text = (own.typed or shown.get(node.voices[0].id, node.text)) if own.stance else node.text
        try:
            if own.stance:
                decision = PointDecision(
                    kind="accept",
                    text=text,
                    suggestion_ids=ticked,
                    unticked_ids=_unticked(node, seen),
                    parent_id=made[parent.stored.id] if parent else write.map.root_id,
                    relation=trees.side_through(own.stance, parent.stored.stance if parent else None),
                    revision=request.revision,
                )
                made[own.id] = str(decide_points(write, [decision], limits)[0].node_id)
            else:
                made[own.id] = add_theme(write, text, limits)
                if is_generated_name(write, text, own.generated):
                    mark_generated(write, made[own.id])
        except (BadInput, Conflict, NotFound) as error:
            raise type(error)(f"nothing was taken, because of “{text[:80]}”: {error}") from None
    if not write.action.action_id:
        raise BadInput("nothing is ticked, so there is nothing to take")
    save_draft(write.connection, draft, action_id=write.action.action_id)


def _unticked(node: Drafted, seen: set[str]) -> list[str]:
    """Only by a moderator. One that merely stayed unticked may yet be matched."""
    return [
        each.id for each in node.voices if node.stored.ticks.get(each.id) is False and each.id not in seen
    ]


def add_theme(write: MapWrite, text: str, limits: Limits) -> str:
    size = count_nodes(write.connection, write.map.id) + 1
    limits.check("max_map_nodes", size, "the map's number of nodes")
    tree = load_lineages(write.connection, write.map, [])
    theme = trees.add(tree, write.map.root_id, None, text, write.version, limits)
    write.record("node_added", changed=[theme], node_id=theme.id)
    return theme.id
