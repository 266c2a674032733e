"""Writes a map in a named format, and says what that format can't hold."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import quote

from argraft_core.errors import BadInput
from argraft_core.maps import ArgumentMap, Citation, Link, Node
from argraft_formats.maps import aif, argdown_writer, kialo_writer, markdown, native, pictures, table
from argraft_formats.maps.inline import is_web_address
from argraft_formats.maps.outline import has_theses, places

Loss = Callable[[ArgumentMap], str | None]

_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
# XML can't hold these, or a terminal would obey them, or a reader would take them for the file's own marks.
_UNWRITABLE = re.compile("[\0-\t\x0e-\x1f\x7f-\x9f\ufeff\ufffe\uffff]")


class MapFile(NamedTuple):
    content: bytes
    media_type: str
    extension: str
    """With its dot."""
    losses: list[str]


def _counted(count: int, what: str) -> str | None:
    return f"{what} ({count:,})" if count else None


def _citations(argument_map: ArgumentMap) -> Iterator[tuple[Node, Citation]]:
    return ((node, citation) for node in argument_map.nodes for citation in node.citations)


def _ids(argument_map: ArgumentMap) -> str | None:
    changed = sum(place.number != place.node.id for place in places(argument_map) if not place.see)
    return _counted(changed, "node ids, which become numbers")


def _integer_ids(argument_map: ArgumentMap) -> str | None:
    changed = sum(node.id != str(number) for number, node in enumerate(argument_map.nodes, 1))
    return _counted(changed, "node ids, which become numbers")


def _line_breaks(argument_map: ArgumentMap) -> str | None:
    changed = sum(node.text != " ".join(node.text.split()) for node in argument_map.nodes)
    return _counted(changed, "line breaks and runs of spaces in a node, which become one space")


def _theses(argument_map: ArgumentMap) -> str | None:
    return (
        "the tie of a thesis to its question, which only Argraft reads back"
        if has_theses(argument_map)
        else None
    )


def _openness(argument_map: ArgumentMap) -> str | None:
    return (
        "that the question is open: themes become theses, and proposals their pros"
        if argument_map.open
        else None
    )


def _sources(argument_map: ArgumentMap) -> str | None:
    return _counted(len(list(_citations(argument_map))), "sources")


def _odd_sources(argument_map: ArgumentMap) -> str | None:
    odd = sum(not is_web_address(citation.url) for _, citation in _citations(argument_map))
    return _counted(odd, "sources that are no web address")


def _source_labels(argument_map: ArgumentMap) -> str | None:
    lost = sum(citation.label not in node.text for node, citation in _citations(argument_map))
    return _counted(lost, "labels of sources that aren't words of the node")


class _Format(NamedTuple):
    write: Callable[[ArgumentMap], str | bytes]
    media_type: str
    extension: str
    losses: tuple[Loss, ...] = ()


_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_FORMATS = {
    "json": _Format(native.write, "application/json", ".json"),
    "kialo": _Format(kialo_writer.write_older, "text/plain", ".txt", (_ids, _source_labels, _openness)),
    "kialo-indented": _Format(kialo_writer.write_newer, "text/plain", ".txt", (_ids, _openness)),
    "argdown": _Format(argdown_writer.write, "text/plain", ".argdown", (_line_breaks, _theses, _openness)),
    "aif": _Format(aif.write_aif, "application/json", ".aif.json", (_openness,)),
    "xaif": _Format(aif.write_xaif, "application/json", ".xaif.json", (_integer_ids, _openness)),
    "csv": _Format(table.write_csv, "text/csv", ".csv", ()),
    "xlsx": _Format(table.write_xlsx, _XLSX, ".xlsx", ()),
    "markdown": _Format(markdown.write, "text/markdown", ".md", (_ids, _odd_sources)),
    "dot": _Format(pictures.write_dot, "text/vnd.graphviz", ".dot", (_ids, _sources)),
    "svg": _Format(pictures.write_svg, "image/svg+xml", ".svg", (_ids, _sources)),
    "html": _Format(pictures.write_html, "text/html", ".html", (_ids, _odd_sources)),
}
WRITTEN_FORMATS = tuple(_FORMATS)


def write_map(argument_map: ArgumentMap, format: str) -> MapFile:
    if format not in _FORMATS:
        raise BadInput(f"{format!r} is no format of maps: they are {', '.join(_FORMATS)}")
    target, losses = _FORMATS[format], []
    if format != "json":
        tidy = tidied(argument_map)
        changed = sum(old.text != new.text for old, new in zip(argument_map.nodes, tidy.nodes, strict=True))
        losses.append(_counted(changed, "control characters, tabs, and spaces at the ends of a node's lines"))
        argument_map = tidy
    content = target.write(argument_map)
    losses += [loss(argument_map) for loss in target.losses]
    return MapFile(
        content.encode() if isinstance(content, str) else content,
        target.media_type + ("; charset=utf-8" if target.media_type.startswith("text/") else ""),
        target.extension,
        [f"{format} can't hold {loss}" for loss in losses if loss],
    )


def format_for(file_name: str) -> str | None:
    """The format whose extension the name ends in, the longest first."""
    matching = [name for name, target in _FORMATS.items() if file_name.lower().endswith(target.extension)]
    return max(matching, key=lambda name: len(_FORMATS[name].extension), default=None)


def tidied(argument_map: ArgumentMap) -> ArgumentMap:
    """The map without the characters that only JSON holds. A title and a source take one line each."""

    def tidy_node(node: Node) -> Node:
        citations = [
            Citation(url=re.sub(r"\s", lambda space: quote(space[0]), url), label=_one_line(citation.label))
            for citation in node.citations
            if (url := _one_line(citation.url))
        ]
        text = _tidy_text(node.text) or "\ufffd"
        return node.model_copy(update={"text": text, "citations": citations, **_tidy_ids(node)})

    nodes = [tidy_node(node) for node in argument_map.nodes]
    links = [link.model_copy(update=_tidy_ids(link)) for link in argument_map.links]
    own = {"title": _one_line(argument_map.title), **_tidy_ids(argument_map)}
    return argument_map.model_copy(update={**own, "nodes": nodes, "links": links})


def _tidy_ids(record: Node | Link | ArgumentMap) -> dict[str, str]:
    """Escaped and not blanked, so that two ids stay two."""
    return {
        field: re.sub(f"{_UNWRITABLE.pattern}|[\x0b\x0c]", lambda found: quote(found[0]), value)
        for field in ("id", "parent_id", "node_id")
        if (value := getattr(record, field, None))
    }


def _tidy_text(text: str) -> str:
    lines = _UNWRITABLE.sub(" ", _LINE_END.sub("\n", text)).split("\n")
    return "\n".join(line.strip() for line in lines).strip()


def _one_line(text: str) -> str:
    return " ".join(_tidy_text(text).split())
