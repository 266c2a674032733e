"""Argraft's own JSON, which holds everything that a map does."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from argraft_core.errors import BadInput
from argraft_core.maps import ArgumentMap
from argraft_core.record import explain
from argraft_formats.maps.draft import Draft


def read(document: Mapping[str, Any], draft: Draft) -> None:
    if isinstance(nodes := document.get("nodes"), list):
        draft.limits.check("max_map_nodes", len(nodes), "the map's number of nodes")
    given = {name: value for name, value in document.items() if value not in (None, "")}
    try:
        argument_map = ArgumentMap.model_validate({"id": "unnamed", **given})
    except ValidationError as error:
        raise BadInput(explain(error)) from None
    draft.id = argument_map.id if "id" in given else None
    draft.title, draft.nodes, draft.links = argument_map.title, argument_map.nodes, argument_map.links


def write(argument_map: ArgumentMap) -> str:
    return argument_map.model_dump_json(indent=2) + "\n"
