"""Takes a deleted post's words out of a map: its nodes, their history, and the reasons in its events."""

from collections.abc import Sequence

from sqlalchemy import select, update

from argraft_maps.database import note_erasure
from argraft_maps.rules.suggestions import StoredSuggestion
from argraft_maps.rules.wording import PLACEHOLDER, in_words_of
from argraft_maps.schema import events, node_revisions, nodes, suggestions
from argraft_maps.store.maps import MapWrite
from argraft_maps.store.nodes import load_nodes
from argraft_maps.store.statements import rows_among
from argraft_maps.store.suggestions import load_suggestions

_WITHOUT_WORDS = {"text": PLACEHOLDER, "words_of": None, "flag": "erased"}


def erase_words(write: MapWrite, post_id: str, text: str, had: Sequence[StoredSuggestion]) -> None:
    """Call once the post's suggestions are stored without text. `text` and `had` are as they were before."""
    connection, map_id = write.connection, write.map.id
    for node in load_nodes(connection, map_id, nodes.c.words_of == post_id).values():
        sources = load_suggestions(connection, map_id, suggestions.c.node_id, [node.id])
        other = next((source for source in sources if not source.stale), None)
        if other:
            node = node.but(text=other.argument.node_text, words_of=other.post_id, flag=None)
        else:
            node = node.but(**_WITHOUT_WORDS)
        write.record("node_erased", changed=[node], node_id=node.id, post_id=post_id)
    in_its_words = (node_revisions.c.map_id == map_id, node_revisions.c.words_of == post_id)
    connection.execute(update(node_revisions).where(*in_its_words).values(_WITHOUT_WORDS))
    _erase_reasons(write, post_id, [text, *(each.argument.node_text for each in had)], had)
    note_erasure(connection)


def _erase_reasons(
    write: MapWrite, post_id: str, texts: Sequence[str], had: Sequence[StoredSuggestion]
) -> None:
    """A moderator's reason may quote the post."""
    in_map = events.c.map_id == write.map.id
    reasons = select(events.c.version, events.c.reason).where(in_map, events.c.reason != "")
    history = select(node_revisions.c.version).where(node_revisions.c.map_id == write.map.id)
    node_ids = (each.node_id for each in had if each.node_id)
    versions = (
        row["version"] for row in rows_among(write.connection, history, node_revisions.c.id, node_ids)
    )
    for row in (
        *rows_among(write.connection, reasons, events.c.post_id, [post_id]),
        *rows_among(write.connection, reasons, events.c.version, versions),
    ):
        if any(in_words_of(row["reason"], text) for text in texts):
            quoting = update(events).where(in_map, events.c.version == row["version"])
            write.connection.execute(quoting.values(reason="[erased: it quoted a deleted post]"))
