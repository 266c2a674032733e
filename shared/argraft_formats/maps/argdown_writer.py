"""Writes Argdown that the official parser reads with the same text and relations."""

import json
import re
from urllib.parse import quote

from argraft_core.maps import ArgumentMap, Node
from argraft_core.tree import walk
from argraft_formats.maps.outline import has_theses

_SIGNS = {"pro": "+", "con": "-"}
# Syntax anywhere; a comment; front matter; and the start of what could be a shortcode, as .v. or :smile: are.
_SYNTAX = re.compile(r"[\\@#*_\[\]<>{}]|/(?=/)|=(?==)|(?<==)=|\.(?=\S[^\s.]*+\.)|:(?=\S[^\s:]*+:)")


def write(argument_map: ArgumentMap) -> str:
    lines = ["===", f"title: {_data(argument_map.title)}"]
    if has_theses(argument_map):
        lines.append(f"question: {_data(_title(argument_map.root.id))}")
    lines.append("===")

    # Argdown has no relation without a side, so each thesis starts a block, after the root's own.
    blocks: dict[str, list[str]] = {}
    block_of: dict[str | None, tuple[str, int]] = {}
    for node, _ in walk(argument_map.nodes):
        if node.relation is None or node.parent_id is None:
            block_of[node.id], blocks[node.id] = (node.id, 0), ["", _definition(node)]
        else:
            block, depth = block_of[node.parent_id]
            block_of[node.id] = block, depth + 1
            blocks[block].append(f"{'  ' * (depth + 1)}{_SIGNS[node.relation]} {_definition(node)}")
    lines += [line for block_lines in blocks.values() for line in block_lines]
    for link in argument_map.links:
        lines += ["", f"[{_title(link.parent_id)}]", f"  {_SIGNS[link.relation]} [{_title(link.node_id)}]"]
    return "\n".join(lines) + "\n"


def _title(node_id: str) -> str:
    return re.sub("^-", "%2D", quote(node_id, safe=""))


def _definition(node: Node) -> str:
    text = _SYNTAX.sub(r"\\\g<0>", " ".join(node.text.split()))
    sources = ", ".join(
        f'{{"url": {_data(each.url)}, "label": {_data(each.label)}}}' for each in node.citations
    )
    return f"[{_title(node.id)}]: {text}" + (f' {{"sources": [{sources}]}}' if sources else "")


def _data(text: str) -> str:
    """A string for YAML and JSON alike, without what would end its block."""
    escaped = json.dumps(text, ensure_ascii=False)
    return re.sub("[{}\x7f-\xa0\u2028\u2029\ufeff]|=(?==)", lambda found: f"\\u{ord(found[0]):04x}", escaped)
