"""A map as a table, in CSV or Excel: a row for each node, and one for each link."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from argraft_core.arguments import Side
from argraft_core.errors import Advice, BadInput
from argraft_core.maps import ArgumentMap, Citation
from argraft_core.tree import roles, walk
from argraft_formats.cells import csv_bytes, original_cell
from argraft_formats.maps.draft import Draft
from argraft_formats.maps.labels import label_of, unknown_label
from argraft_formats.options import ReadOptions
from argraft_formats.rows import Columns, Row, as_text, no_text_column
from argraft_formats.workbooks import Sheet, workbook_bytes

USUAL_NAMES = {
    "id": "node_id claim_id argument_id number",
    "parent_id": "parent parent_node parent_node_id parent_claim parent_claim_id reply_to",
    "relation": "side stance pro_con polarity type label",
    "text": "claim statement argument node_text claim_text content wording body",
    "sources": "source citations url",
    "same_as": "link_to",
    "map_title": "",
}
_WIDTHS = (14, 14, 10, 100, 40, 14, 40)
_ROWS_TO_JUDGE = 200
_OPEN_QUESTION = "open question"
_OPEN_LABELS = {"theme": "thesis", "proposal": "pro"}
_NO_PARENT = ("", "0", "-", "–", "—", "none", "null", "nan", "na", "n/a", "#n/a", "root")


def read(rows: Iterable[Row], columns: Columns, draft: Draft, options: ReadOptions, guarded: bool) -> None:
    """`guarded` says that text which looks like a formula has an apostrophe before it, as in CSV."""
    table: list[tuple[int, dict[str, str]]] = []
    first = list(islice(rows := iter(rows), _ROWS_TO_JUDGE))
    draft.seen.take(first)
    draft.seen.fields = found = _find_columns(first, columns, draft, options)
    if draft.seen.columns and "text" not in found:
        raise no_text_column(draft.seen.columns)
    for row in chain(first, rows):
        if row.fault:
            raise BadInput(f"line {row.line}: {row.fault}")
        draft.limits.check("max_map_nodes", len(table) // 2, "the map's number of nodes so far")
        cells = {field: as_text(row.fields[name]).strip() for field, name in found.items()}
        cells = dict.fromkeys(USUAL_NAMES, "") | {
            field: original_cell(cell) if guarded else cell for field, cell in cells.items()
        }
        if "id" not in found:
            cells["id"] = str(len(table) + 1)
        elif "parent_id" not in found:
            cells["parent_id"], cells["id"] = (
                cells["id"].rstrip(".").rpartition(".")[0],
                cells["id"].rstrip("."),
            )
        draft.title = draft.title or cells["map_title"]
        table.append((row.line, cells))
    if len(table) > 1 and "parent_id" not in found and not any(cells["parent_id"] for _, cells in table):
        raise BadInput(
            Advice("no column names each node's parent", "name it with --column parent_id=NAME", "column")
        )

    nodes = [cells for _, cells in table if not cells["same_as"]]
    ids = {cells["id"] for cells in nodes}
    # People who build a table by hand often name a parent by its text.
    ids_by_text = {cells["text"]: cells["id"] for cells in nodes}
    # A column of numbers with a gap in it comes back from pandas as 7.0.
    ids_by_name = ids_by_text | {_whole(each): each for each in ids}
    for _, cells in table:
        if (parent := cells["parent_id"]) not in ids:
            parent = ids_by_name.get(_whole(parent), parent)
            is_none = parent not in ids and _whole(parent).casefold() in _NO_PARENT
            cells["parent_id"] = "" if is_none or not cells["parent_id"] else parent
    theses = sum(not cells["parent_id"] for cells in nodes)
    root = draft.add_question(ids, theses) if theses > 1 else None

    if any(cells["relation"].casefold() == _OPEN_QUESTION and not cells["parent_id"] for cells in nodes):
        draft.open, options = True, replace(options, labels={**_OPEN_LABELS, **options.labels})
    for line, cells in table:
        side = _side(cells["relation"], line, options) if cells["parent_id"] else None
        if not cells["same_as"]:
            draft.add(
                cells["id"],
                cells["text"],
                cells["parent_id"] or root,
                side,
                _citations(cells["sources"]),
                line,
            )
        elif side and {cells["same_as"], cells["parent_id"]} <= ids:
            draft.link(cells["same_as"], cells["parent_id"], side)
        else:
            raise BadInput(
                f"line {line}: a link needs a side, and the ids of a node and a parent in the table"
            )


def write_csv(argument_map: ArgumentMap) -> bytes:
    return csv_bytes(_rows(argument_map))


def write_xlsx(argument_map: ArgumentMap) -> bytes:
    return workbook_bytes(Sheet("Map", _rows(argument_map), _WIDTHS))


def _find_columns(
    rows: Sequence[Row], columns: Columns, draft: Draft, options: ReadOptions
) -> dict[str, str]:
    """The sides show by their values, whatever their column is called."""
    found = columns.find(draft.seen.columns)
    for name in [] if "relation" in found or "relation" in options.columns else draft.seen.columns:
        labels = [
            label_of(word, options.labels) for row in rows if (word := as_text(row.fields.get(name)).strip())
        ]
        if name not in found.values() and 2 * (labels.count("pro") + labels.count("con")) >= max(
            len(labels), 1
        ):
            draft.notes.append(f"the sides are read from the column {name!r}")
            return found | {"relation": name}
    return found


def _whole(number: str) -> str:
    return re.sub(r"^([0-9]+)[.,]0$", r"\1", number)


def _side(word: str, line: int, options: ReadOptions) -> Side | None:
    label = label_of(word, options.labels) if word else "thesis"
    if label is None:
        raise BadInput(unknown_label(word).at(f"line {line}"))
    return None if label == "thesis" else label


def _citations(cell: str) -> list[Citation]:
    parts = [line.strip().partition(" ") for line in cell.split("\n") if line.strip()]
    return [Citation(url=url, label=label.strip()) for url, _, label in parts]


def _rows(argument_map: ArgumentMap) -> Iterator[list[str]]:
    yield list(USUAL_NAMES)
    # Nothing is for or against an open question or a theme.
    known = roles(argument_map) if argument_map.open else {}
    for node, depth in walk(argument_map.nodes):
        sources = "\n".join(f"{citation.url} {citation.label}".rstrip() for citation in node.citations)
        title = "" if depth else argument_map.title
        relation = _OPEN_QUESTION if known and not depth else known.get(node.id, node.relation or "")
        yield [node.id, node.parent_id or "", relation, node.text, sources, "", title]
    for link in argument_map.links:
        yield ["", link.parent_id, link.relation, "", "", link.node_id, ""]
