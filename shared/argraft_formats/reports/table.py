"""The rows behind a report's counts."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Sequence

from argraft_core.api.reports import VoiceRow, VoiceRows
from argraft_formats.cells import csv_bytes

_PLACES = (1, 2, 3)
_PLACE_COLUMNS = ("node", "chance", "counts_for", "section")
_COLUMNS = (
    *("standing", "point", "text", "person", "author", "agrees", "disagrees", "likes", "url"),
    *("post_id", "suggestion_id", "signed", "group", "reason"),
    *(f"{name}_{place}" for place in _PLACES for name in _PLACE_COLUMNS),
    "point_generated",
)


def table_of(pages: Iterable[VoiceRows]) -> bytes:
    written = (csv_bytes(map(_cells, page.rows)).removeprefix(BOM_UTF8) for page in pages)
    return b"".join([csv_bytes([_COLUMNS]), *written])


def _cells(row: VoiceRow) -> Sequence[object]:
    point = row.node_text if row.standing != "unplaced" else ""
    cells: list[object] = [
        *(row.standing, point, row.text, row.person, row.author, *row.votes.model_dump().values(), row.url),
        *(row.post_id, row.suggestion_id, "yes" if row.signed else "no", row.point_id, row.reason),
    ]
    for place in row.places:
        # An id may hold a space or a comma.
        cells += [place.node_id, place.chance, "\n".join(place.counts_for), place.section]
    generated = "yes" if point and row.node_generated else ""
    return [*cells, *[None] * (len(_COLUMNS) - len(cells) - 1), generated]
