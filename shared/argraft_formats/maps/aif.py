"""The Argument Interchange Format, as AIFdb's JSON and as xAIF."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter, ValidationError

from argraft_core.arguments import Side
from argraft_core.errors import BadInput
from argraft_core.maps import ArgumentMap, Citation
from argraft_core.text import storable
from argraft_formats.maps.draft import Draft
from argraft_formats.maps.graph import Claim, Edge, plant
from argraft_formats.rows import as_text

_SIDES: dict[str, Side] = {"RA": "pro", "CA": "con"}
_SCHEMES = {"pro": ("RA", "Default Inference"), "con": ("CA", "Default Conflict"), None: ("MA", "Answer")}
_CITATIONS = TypeAdapter(list[Citation])


def is_aif(document: Mapping[str, Any]) -> bool:
    return "AIF" in document or "aif" in document or "edges" in document


def read(document: Mapping[str, Any], draft: Draft) -> None:
    graph = document.get("AIF") or document.get("aif") or document
    nodes: dict[str, Mapping[str, Any]] = {}
    for node in _objects(graph, "nodes", "nodeID"):
        if nodes.setdefault(node_id := as_text(node["nodeID"]), node) != node:
            raise BadInput(f"two nodes have the nodeID {node_id[:40]!r}")
    kinds = {node_id: as_text(node.get("type")).strip().upper() for node_id, node in nodes.items()}
    claims = {node_id: _claim(node) for node_id, node in nodes.items() if kinds[node_id] == "I"}
    left_out = Counter[str]()

    sources, targets = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
    for edge in _objects(graph, "edges", "fromID", "toID"):
        source, target = as_text(edge["fromID"]), as_text(edge["toID"])
        if source not in nodes or target not in nodes:
            left_out["edges that name a missing node are left out"] += 1
        elif target in claims or kinds[target] in _SIDES or kinds[target] == "MA":
            if source in claims:
                sources[target].append(source)
            targets[source].append(target)

    edges: list[Edge] = []
    questions, answers = set(), set()
    for scheme, kind in kinds.items():
        if kind == "MA" and nodes[scheme].get("text") == _SCHEMES[None][1]:
            questions.update(targets[scheme])
            answers.update(sources[scheme])
        elif kind in _SIDES:
            parents = [target for target in targets[scheme] if target in claims]
            # An undercut attacks a step, not a claim. The nearest in a tree is to attack the step's premise.
            if not parents and (parents := [sources[step][0] for step in targets[scheme] if sources[step]]):
                left_out["relations to a relation now point at that relation's first premise"] += 1
            if len(sources[scheme]) > 1:
                left_out["groups of premises that work together are now separate claims"] += 1
            if not parents or not sources[scheme]:
                left_out["relations that don't join two claims are left out"] += 1
            relations = len(edges) + len(sources[scheme]) * len(parents)
            draft.limits.check("max_map_nodes", relations // 2, "half the map's number of relations")
            edges += [Edge(child, parent, _SIDES[kind]) for child in sources[scheme] for parent in parents]
        elif kind != "I":
            left_out[
                f"nodes of type {kind[:10]!r}, which hold no claim, support or conflict, are left out"
            ] += 1

    draft.notes += [f"{what} ({count:,})" for what, count in left_out.items()]
    draft.title = storable(as_text(document.get("title")))
    question = questions.pop() if len(questions) == 1 else None
    plant(claims, edges, draft, question, answers if question else ())


def write_aif(argument_map: ArgumentMap) -> str:
    return _dumped({"title": argument_map.title, **_graph(argument_map, numbered=False)})


def write_xaif(argument_map: ArgumentMap) -> str:
    empty: dict[str, list[object]] = {
        "schemefulfillments": [],
        "descriptorfulfillments": [],
        "participants": [],
    }
    return _dumped(
        {"title": argument_map.title, "AIF": _graph(argument_map, numbered=True) | empty, "text": ""}
    )


def _objects(graph: object, name: str, *required: str) -> list[Mapping[str, Any]]:
    if not isinstance(graph, Mapping) or not isinstance(objects := graph.get(name), list):
        raise BadInput(f"an AIF file needs a list `{name}`")
    for position, each in enumerate(objects):
        if not isinstance(each, Mapping) or not all(as_text(each.get(field)) for field in required):
            raise BadInput(f"`{name}.{position}` must be an object with {' and '.join(required)}")
    return objects


def _claim(node: Mapping[str, Any]) -> Claim:
    try:
        citations = _CITATIONS.validate_python(node.get("citations", []))
    except ValidationError:
        raise BadInput(f"node {node['nodeID']!r}: `citations` must be a list of objects with a url") from None
    return Claim(as_text(node.get("text")), citations=citations)


def _graph(argument_map: ArgumentMap, numbered: bool) -> dict[str, list[Any]]:
    ids: dict[str, str | int] = {
        node.id: position if numbered else node.id for position, node in enumerate(argument_map.nodes, 1)
    }
    nodes: list[dict[str, Any]] = [
        {"nodeID": ids[node.id], "text": node.text, "type": "I"}
        | ({"citations": _CITATIONS.dump_python(node.citations)} if node.citations else {})
        for node in argument_map.nodes
    ]
    # Places come before links, which is how a reader tells them apart.
    relations = [(node.id, node.parent_id, node.relation) for node in argument_map.nodes if node.parent_id]
    relations += [(link.node_id, link.parent_id, link.relation) for link in argument_map.links]
    edges: list[dict[str, Any]] = []
    number = len(nodes)
    for child, parent, side in relations:
        number += 1
        while not numbered and str(number) in ids:
            number += 1
        scheme = number if numbered else str(number)
        nodes.append({"nodeID": scheme, "text": _SCHEMES[side][1], "type": _SCHEMES[side][0]})
        for source, target in ((ids[child], scheme), (scheme, ids[parent])):
            edge_id = len(edges) + 1
            edges.append({"edgeID": edge_id if numbered else str(edge_id), "fromID": source, "toID": target})
    return {"nodes": nodes, "edges": edges, "locutions": []}


def _dumped(document: object) -> str:
    return json.dumps(document, ensure_ascii=False, indent=2) + "\n"
