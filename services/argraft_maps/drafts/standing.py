"""A stored draft as it stands now, since its voices may have been decided, edited or erased."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import Connection

from argraft_maps.drafts.rows import StoredDraft, StoredNode, map_themes
from argraft_maps.schema import suggestions
from argraft_maps.store.maps import MapRow
from argraft_maps.suggestions.rows import load_suggestions
from argraft_maps.suggestions.stored import StoredSuggestion
from argraft_points.wording import wording_of


@dataclass(frozen=True)
class Drafted:
    stored: StoredNode
    parent: "Drafted | None"
    voices: list[StoredSuggestion]
    """The pending ones. The first gives a point its drafted wording."""
    in_map: bool = False

    @property
    def drafted_text(self) -> str:
        return wording_of(self.voices[0].argument).text if self.voices else self.stored.name

    @property
    def text(self) -> str:
        return self.stored.typed or self.drafted_text


def standing(connection: Connection, known: MapRow, draft: StoredDraft) -> list[Drafted]:
    """Each before those under it. A point with no voice left is passed over, and those under it move up."""
    named = (each for node in draft.nodes for each in node.suggestion_ids)
    found = load_suggestions(connection, known.id, suggestions.c.id, named)
    pending = {each.id: each for each in found if each.status == "pending" and not each.stale}
    themes = map_themes(connection, known)
    nodes = [*(StoredNode(id=key, name=name) for key, name in themes.items()), *draft.nodes]
    ids, children = {node.id for node in nodes}, defaultdict[str | None, list[StoredNode]](list)
    for node in nodes:
        children[node.parent_id if node.parent_id in ids else None].append(node)

    def below(node_id: str | None, parent: Drafted | None) -> Iterator[Drafted]:
        for node in children[node_id]:
            in_order = dict.fromkeys([*node.wording_ids, *node.suggestion_ids]) if node.stance else {}
            own = Drafted(node, parent, [pending[k] for k in in_order if k in pending], node.id in themes)
            if own.voices or not node.stance:
                yield own
                yield from below(node.id, own)
            else:
                yield from below(node.id, parent)

    return list(below(None, None))
