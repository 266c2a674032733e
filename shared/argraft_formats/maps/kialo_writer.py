"""Writes Kialo text in both dialects."""

import re

from argraft_core.maps import ArgumentMap, Node
from argraft_formats.maps.outline import has_theses, label_word, places

# Kialo's own escapes; the dot of a line that starts like a claim; the colon of one that looks like a heading.
_SYNTAX = re.compile(r"[\\()\[\]<>]")
_LIKE_A_CLAIM = re.compile(r"(\n[^\S\n]*+[0-9]++)\.")
_LIKE_A_HEADING = re.compile(r"(\n[^\n:]{1,40}):$", re.MULTILINE)


def write_older(argument_map: ArgumentMap) -> str:
    lines = [f"Discussion Title: {_escaped(argument_map.title)}".rstrip(), ""]
    for place in places(argument_map):
        text = f"-> See {place.see}." if place.see else _with_inline_links(place.node)
        if place.depth:
            lines.append(f"{place.number}. {label_word(place, False)}: {text}")
        else:
            lines.append("1. " + re.sub(r"^([\w\s]{1,45})([:：])", r"\1\\\2", text))
    return "\n".join(lines) + "\n"


def write_newer(argument_map: ArgumentMap) -> str:
    lines = ["Discussion Name:", re.sub(r"^([0-9]+)\.", r"\1\\.", _escaped(argument_map.title)), ""]
    sources: list[str] = []
    question = has_theses(argument_map)
    for place in places(argument_map):
        text = f"-> See {place.see}." if place.see else _as_continuation(f"\n{_escaped(place.node.text)}")[1:]
        for citation in [] if place.see else place.node.citations:
            sources.append(
                f"[{len(sources) + 1}] {_escaped(citation.url)} {_escaped(citation.label)}".rstrip()
            )
            text += f" [{len(sources)}]"
        own_lines = [f"{place.number}. {label_word(place, question)}:", *text.split("\n")]
        lines += [*(("  " * place.depth + line).rstrip() for line in own_lines), ""]
    return "\r\n".join([*lines, "Sources:", *sources, ""] if sources else lines)


def _escaped(text: str) -> str:
    return _SYNTAX.sub(r"\\\g<0>", text)


def _as_continuation(text: str) -> str:
    return _LIKE_A_HEADING.sub(r"\1\\:", _LIKE_A_CLAIM.sub(r"\1\\.", text))


def _with_inline_links(node: Node) -> str:
    """A citation wraps the words of its label. Where the text lacks them, it stands there empty."""
    pieces, rest = [], node.text
    for citation in node.citations:
        label = citation.label if citation.label in rest else ""
        before, _, rest = rest.partition(label) if label else (rest, "", "")
        pieces.append(f"{_escaped(before)}[{_escaped(label)}]({_escaped(citation.url)})")
    return _as_continuation("".join([*pieces, _escaped(rest)]))
