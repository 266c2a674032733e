"""Argraft's own JSON, which holds everything that a map does."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from argraft_core.errors import BadInput
from argraft_core.maps import ArgumentMap
from argraft_core.record import explain
from argraft_formats.maps.draft import Draft
from argraft_formats.maps.labels import label_of
from argraft_formats.options import ReadOptions
from argraft_formats.rows import column_key

_FIELDS = {
    column_key(field): field
    for field in (
        "id",
        "title",
        "nodes",
        "links",
        "open",
        "text",
        "parent_id",
        "node_id",
        "relation",
        "citations",
    )
}


def read(document: Mapping[str, Any], draft: Draft, options: ReadOptions) -> None:
    def given(fields: Any) -> Any:
        """The fields that have a value, under our spelling of their names and of a side."""
        if not isinstance(fields, Mapping):
            return fields
        ours = {
            _FIELDS.get(column_key(name)): value for name, value in fields.items() if value not in (None, "")
        }
        if isinstance(word := ours.get("relation"), str):
            label = label_of(word, options.labels) or word
            ours["relation"] = None if label == "thesis" else label
        return {name: value for name, value in ours.items() if name}

    fields = given(document)
    for name in ("nodes", "links"):
        if isinstance(members := fields.get(name), list):
            draft.limits.check("max_map_nodes", len(members), f"the map's number of {name}")
            fields[name] = [given(member) for member in members]
    try:
        argument_map = ArgumentMap.model_validate({"id": "unnamed", **fields})
    except ValidationError as error:
        raise BadInput(explain(error)) from None
    draft.id = argument_map.id if "id" in fields else None
    draft.title, draft.nodes, draft.links = argument_map.title, argument_map.nodes, argument_map.links
    draft.open = argument_map.open


def write(argument_map: ArgumentMap) -> str:
    return argument_map.model_dump_json(indent=2) + "\n"
