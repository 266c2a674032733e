"""The rows behind a report's counts."""

from collections.abc import Iterable, Iterator, Sequence

from argraft_core.api.reports import VoiceRow, VoiceRows

_COLUMNS = (
    *("standing", "point", "text", "person", "author", "agrees", "disagrees", "likes", "url"),
    *("post_id", "suggestion_id", "signed", "group", "reason", "node_1", "counts_for_1", "section_1"),
    *("point_generated", "map_id", "respondent", "stance", "campaign", "copied", "left_out"),
    *("compared", "read", "ticked", "sampled_for", "right", "wrong", "missed"),
)


def table_of(pages: Iterable[VoiceRows]) -> Iterator[Sequence[object]]:
    rows = [(_cells(row), row.attributes) for page in pages for row in page.rows]
    names = sorted({name for _, attributes in rows for name in attributes})
    yield (*_COLUMNS, *(f"attribute: {name}" for name in names))
    for cells, attributes in rows:
        yield (*cells, *(attributes.get(name, "") for name in names))


def _cells(row: VoiceRow) -> Sequence[object]:
    votes, checks = row.votes, row.checks
    return (
        *(
            row.standing,
            row.point,
            row.text,
            row.person,
            row.author,
            votes.agrees,
            votes.disagrees,
            votes.likes,
        ),
        *(row.url, row.post_id, row.suggestion_id, "yes" if row.signed else "no", row.group, row.reason),
        # An id may hold a space or a comma.
        *(row.node_id, "\n".join(row.counts_for), row.section, "yes" * row.point_generated),
        *(row.map_id, row.respondent, row.stance, row.campaign or None, "yes" * row.copied, row.left_out),
        {True: "yes", False: "no", None: ""}[row.compared],
        *(row.read, "yes" * row.ticked, "\n".join(row.sampled_for)),
        *((checks.right, checks.wrong, checks.missed) if checks else (None, None, None)),
    )
