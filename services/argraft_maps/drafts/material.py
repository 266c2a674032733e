"""What a draft is made from."""

from collections.abc import Iterator, Sequence

from sqlalchemy import ColumnElement, Connection, func, select

from argraft_core.api.drafts import NewDraftRequest
from argraft_core.drafts import MOST_NODES, Basis, DraftMaterial, GivenTheme, SampledVoice
from argraft_core.errors import BadInput
from argraft_maps.counts.families import Families
from argraft_maps.drafts.rows import StoredNode, map_themes, waiting_draft
from argraft_maps.points.voice_rows import ITS_POST, VOTE_COLUMNS, waiting_in
from argraft_maps.schema import posts, suggestions, voices
from argraft_maps.store.maps import MapRow
from argraft_maps.store.statements import count, rows_among
from argraft_maps.suggestions.rows import load_suggestions
from argraft_maps.tree.nodes import load_lineages
from argraft_points.drafting import least_agreement
from argraft_points.grouping import MOST_REGROUPED
from argraft_points.wording import wording_of

_USUAL_NODES = {False: 30, True: 80}
_VOICES_A_THEME = 50


def load_material(connection: Connection, known: MapRow, request: NewDraftRequest) -> DraftMaterial:
    if request.nodes is not None and not 2 <= request.nodes <= MOST_NODES:
        raise BadInput(f"a draft has from 2 to {MOST_NODES} nodes")
    old, themes = waiting_draft(connection, known.id), map_themes(connection, known)
    kept = _corrected(old.nodes) if old and not request.afresh else []
    settled = {each for node in kept for each in node.suggestion_ids}
    lacking = _lacking(known.id, list(themes))
    columns = voices.c["suggestion_id", "post_id", "speaker", "pro", "merit", "worth", "vector"]
    query = select(*columns, *voices.c["point_id", "matched"], *VOTE_COLUMNS)
    # Hashes of the words give a fair sample, and the same order whatever the map is called.
    query = query.join_from(voices, posts, ITS_POST).order_by(voices.c.text_key, voices.c.post_id)
    found = connection.execute(query.where(*lacking).limit(MOST_REGROUPED)).mappings().all()
    rows = {row["suggestion_id"]: row for row in found if row["suggestion_id"] not in settled}
    arguments = {
        each.id: each.argument for each in load_suggestions(connection, known.id, suggestions.c.id, rows)
    }
    speakers = {row["speaker"]: number for number, row in enumerate(rows.values())}
    return DraftMaterial(
        question=load_lineages(connection, known, [])[known.root_id].text,
        open=known.open,
        voices=[
            SampledVoice(
                **{**row, "speaker": speakers[row["speaker"]]},
                wording=wording_of(arguments[key]).text,
                agreement=least_agreement(row["agrees"], row["disagrees"]),
                matched_in=(row["matched"] and row["point_id"]) or "",
            )
            for key, row in rows.items()
        ],
        themes=list(_given_themes(connection, known, themes, kept)),
        pending=count(connection, voices, *lacking) - (len(found) - len(rows)),
        most_nodes=max(1, (request.nodes or _USUAL_NODES[known.open]) - len(kept)),
        basis=Basis(
            version=old.version if old else 0, arrivals=known.arrivals, kept_ids=[node.id for node in kept]
        ),
    )


def _lacking(map_id: str, theme_ids: Sequence[str]) -> list[ColumnElement[bool]]:
    """The voices that repeat no point of the map. One that only fits a theme is still a new proposal."""
    own = voices.c
    repeated = func.coalesce(own.matched_node, own.node_1)
    is_new = (~own.likely & own.matched_node.is_(None)) | repeated.in_(theme_ids)
    return [*waiting_in(map_id), is_new, own.vector.is_not(None), own.pro.is_not(None)]


def _corrected(nodes: Sequence[StoredNode]) -> list[StoredNode]:
    """With what they stand under."""
    parents = {node.id: node.parent_id for node in nodes}
    found: list[str | None] = [node.id for node in nodes if node.corrected]
    for each in found:
        found += [parents[each]] if each in parents else []
    return [node for node in nodes if node.id in found]


def _given_themes(
    connection: Connection, known: MapRow, themes: dict[str, str], kept: Sequence[StoredNode]
) -> Iterator[GivenTheme]:
    query = select(voices.c.vector).where(voices.c.map_id == known.id, voices.c.vector.is_not(None))
    query = query.order_by(voices.c.text_key).limit(_VOICES_A_THEME)
    families = Families(connection, known)
    for key, name in themes.items():
        rows = rows_among(connection, query, voices.c.node_id, families.of(key))
        yield GivenTheme(id=key, name=name, vectors=[row["vector"] for row in rows])
    for theme in (node for node in kept if not node.stance):
        under = (each for node in kept if node.parent_id == theme.id for each in node.suggestion_ids)
        rows = rows_among(connection, query, voices.c.suggestion_id, under)
        yield GivenTheme(id=theme.id, name=theme.typed or theme.name, vectors=[row["vector"] for row in rows])
