"""Where a person's own words belong in a map."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from argraft_console.access import Caller, needs
from argraft_console.backend import Backend, Services
from argraft_console.ids import MAP
from argraft_console.translation import Fields
from argraft_core.api import placer
from argraft_core.api.nodes import NodeSearch, PlacedNode
from argraft_core.api.outcomes import PostRequest
from argraft_core.api.review import AddSuggestionRequest, ContributionsRequest, Item, OwnArguments
from argraft_core.errors import BadInput
from argraft_core.markup.selection import visible_part
from argraft_core.record import Record
from argraft_core.text import Text

router = APIRouter(tags=["Placing"])

Top = Annotated[int, Field(ge=1, le=100)]


class Contribution(Fields):
    text: Text


class Question(Contribution):
    top: Top = 5


class Selection(Fields):
    start: int = Field(ge=0)
    """In code points of the post's text."""
    end: int = Field(ge=0)


class PlacedArgument(placer.Placement):
    nodes: dict[str, PlacedNode]
    """Each node that is named, with its path."""


class Explored(Record):
    matches: list[placer.Match]
    nodes: dict[str, PlacedNode]
    """Each node that is named, with its path."""


@router.get(f"{MAP}/explore", dependencies=needs("browse"))
def explore(
    map_id: str, keywords: Annotated[Text, Query(max_length=1000)], services: Services, top: Top = 10
) -> Explored:
    """The nodes that a few keywords are about."""
    matches = services.placer.explore(
        placer.ExploreRequest(map_id=map_id, keywords=keywords, top=top)
    ).matches
    return Explored(matches=matches, nodes=_nodes(services, map_id, [match.node_id for match in matches]))


@router.post(f"{MAP}/place", dependencies=needs("browse"))
def place(map_id: str, question: Question, services: Services) -> PlacedArgument:
    """Where an argument would fit, and whether it is there already. Nothing is stored."""
    (placement,) = _place(services, map_id, question.text, question.top).placements
    named = [*(candidate.node_id for candidate in placement.candidates), placement.duplicate_of]
    return PlacedArgument(**dict(placement), nodes=_nodes(services, map_id, list(filter(None, named))))


@router.post(f"{MAP}/contributions", status_code=201, dependencies=needs("contribute"))
def contribute(map_id: str, contribution: Contribution, caller: Caller, services: Services) -> Item:
    """Send an argument to the queue, in the caller's name."""
    request = AddSuggestionRequest(map_id=map_id, actor=caller.name, text=contribution.text, candidates=[])
    return _suggest(services, request, contribution.text)


@router.get(f"{MAP}/contributions", dependencies=needs("contribute"))
def list_contributions(
    map_id: str, caller: Caller, services: Services, before: Annotated[int, Query(ge=0)] = 0
) -> OwnArguments:
    """The caller's own arguments, the newest first, and what became of each."""
    request = ContributionsRequest(map_id=map_id, actor=caller.name, before=before)
    return services.review.list_contributions(request)


@router.post(f"{MAP}/posts/{{post_id:id}}/selections", status_code=201, dependencies=needs("moderate"))
def select(map_id: str, post_id: str, selection: Selection, caller: Caller, services: Services) -> Item:
    """Queue a part of a post that the miner missed."""
    post = services.outcomes.get_post(PostRequest(map_id=map_id, post_id=post_id)).post
    if not selection.start < selection.end <= len(post.text):
        raise BadInput(f"the selection must lie within the post's {len(post.text):,} characters")
    if not (text := visible_part(post, selection.start, selection.end, services.limits)):
        raise BadInput("the selection holds only markup or code: select some of the post's words")
    request = AddSuggestionRequest(
        map_id=map_id,
        actor=caller.name,
        post_id=post_id,
        start=selection.start,
        end=selection.end,
        candidates=[],
    )
    return _suggest(services, request, text)


def _place(services: Backend, map_id: str, text: str, top: int = 5) -> placer.PlaceResponse:
    if not text.strip():
        raise BadInput("the argument has no text")
    services.limits.check("max_node_characters", len(text), "the argument's length in characters")
    return services.placer.place(
        placer.PlaceRequest(map_id=map_id, queries=[placer.Query(text=text)], top=top)
    )


def _suggest(services: Backend, request: AddSuggestionRequest, text: str) -> Item:
    answer = _place(services, request.map_id, text)
    (placement,) = answer.placements
    ranked = {
        "candidates": placement.candidates,
        "fit": placement.fit,
        "duplicate_of": placement.duplicate_of,
    }
    return services.review.add_suggestion(request.model_copy(update={**ranked, "models": answer.models}))


def _nodes(services: Backend, map_id: str, node_ids: list[str]) -> dict[str, PlacedNode]:
    if not node_ids:
        return {}
    found = services.nodes.search_nodes(NodeSearch(map_id=map_id, node_ids=node_ids, limit=len(node_ids)))
    return {placed.node.id: placed for placed in found.nodes}
