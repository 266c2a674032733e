"""A map's nodes, one at a time."""

from typing import Annotated

from fastapi import APIRouter

from argraft_console.access import Caller, needs
from argraft_console.backend import Services
from argraft_console.ids import MAP
from argraft_console.roles import PERMISSIONS
from argraft_console.translation import from_body, from_query
from argraft_core.api.events import Action
from argraft_core.api.nodes import (
    AddNodeRequest,
    MergeRequest,
    MoveRequest,
    NodeDetails,
    NodeRequest,
    NodeSearch,
    PlacedNodes,
    RemoveRequest,
    RewordRequest,
)

router = APIRouter(tags=["Nodes"])

_NODE = f"{MAP}/nodes/{{node_id:id}}"


@router.get(f"{MAP}/nodes", dependencies=needs("browse"))
def search_nodes(
    request: Annotated[NodeSearch, from_query(NodeSearch, "map_id")], services: Services
) -> PlacedNodes:
    """Nodes by their words or ids, each with its path."""
    return services.nodes.search_nodes(request)


@router.get(_NODE, dependencies=needs("browse"))
def get_node(map_id: str, node_id: str, caller: Caller, services: Services) -> NodeDetails:
    """A node with its sources and history. A contributor sees neither."""
    details = services.nodes.get_node(NodeRequest(map_id=map_id, node_id=node_id))
    if "inspect" in PERMISSIONS[caller.role]:
        return details
    return details.model_copy(update={"sources": [], "history": []})


@router.post(f"{MAP}/nodes", status_code=201, dependencies=needs("moderate"))
def add_node(
    request: Annotated[AddNodeRequest, from_body(AddNodeRequest, "map_id")], services: Services
) -> Action:
    """Add a node in a moderator's own words."""
    return services.nodes.add_node(request)


@router.post(f"{_NODE}/reword", dependencies=needs("moderate"))
def reword_node(
    request: Annotated[RewordRequest, from_body(RewordRequest, "map_id", "node_id")], services: Services
) -> Action:
    """Change a node's text, and clear its flag."""
    return services.nodes.reword_node(request)


@router.post(f"{_NODE}/move", dependencies=needs("moderate"))
def move_node(
    request: Annotated[MoveRequest, from_body(MoveRequest, "map_id", "node_id")], services: Services
) -> Action:
    """Give a node another parent or side."""
    return services.nodes.move_node(request)


@router.post(f"{_NODE}/merge", dependencies=needs("moderate"))
def merge_node(
    request: Annotated[MergeRequest, from_body(MergeRequest, "map_id", "node_id")], services: Services
) -> Action:
    """Fold a node into one that says the same."""
    return services.nodes.merge_node(request)


@router.post(f"{_NODE}/remove", dependencies=needs("moderate"))
def remove_node(
    request: Annotated[RemoveRequest, from_body(RemoveRequest, "map_id", "node_id")], services: Services
) -> Action:
    """Take a node out of the map."""
    return services.nodes.remove_node(request)
