"""Which points and themes the language model is to word, and what it has offered for them."""

import hashlib
import json
from collections.abc import Sequence

from sqlalchemy import Connection, exists, select

from argraft_core.api.wordings import Kind, WordingJob, WordingServer
from argraft_core.points import Point
from argraft_maps.points.queue import count_points, queue_rows
from argraft_maps.points.voice_rows import listed_in
from argraft_maps.schema import inbox, suggestions, voices, wordings
from argraft_maps.store.maps import MapRow
from argraft_maps.suggestions.rows import load_suggestions
from argraft_maps.tree.nodes import load_lineages
from argraft_maps.wordings.cache import MOST_VOICES, answer_for, model_of, offered
from argraft_maps.wordings.translations import asked_translation
from argraft_points.wording import wording_of

# As many as a moderator is shown, so that nothing unseen bears a wording out.
_NEAREST = 7


def with_generated(connection: Connection, map_id: str, points: Sequence[Point]) -> list[Point]:
    if not (model := model_of(connection, map_id)):
        return list(points)
    return [
        point.model_copy(update={"generated": offered(answer)})
        for point in points
        for answer in [answer_for(connection, map_id, model, "point", _nearest(connection, map_id, point.id))]
    ]


def next_job(connection: Connection, known: MapRow, server: WordingServer) -> WordingJob | None:
    """Themes and translations first, as somebody is waiting for those."""
    own = wordings.c
    asked = select(wordings).where(own.map_id == known.id, own.state == "asked", own.model == server.model)
    if first := connection.execute(asked.order_by(own.at).limit(1)).mappings().first():
        if first["kind"] == "translation":
            return asked_translation(first)
        return job_for(connection, known, server.model, "theme", first["suggestion_ids"])
    # While posts wait, points still change, and the budget would go on ones that nobody sees.
    if connection.scalar(select(exists().where(inbox.c.map_id == known.id))):
        return None
    for row in queue_rows(connection, known.id, 0, server.points, count_points(connection, known.id)):
        nearest = _nearest(connection, known.id, row["id"])
        if nearest and not answer_for(connection, known.id, server.model, "point", nearest):
            best_first = sorted(nearest, key=lambda each: each != row["wordings"][0])
            return job_for(connection, known, server.model, "point", best_first)
    return None


def job_for(
    connection: Connection, known: MapRow, model: str, kind: Kind, suggestion_ids: Sequence[str]
) -> WordingJob | None:
    """With those of the voices that the map still has."""
    chosen = list(dict.fromkeys(suggestion_ids))[: MOST_VOICES[kind]]
    stored = load_suggestions(connection, known.id, suggestions.c.id, chosen)
    offered_still = [each for each in stored if not each.stale and each.status != "withdrawn"]
    if not offered_still:
        return None
    first, *others = sorted(offered_still, key=lambda each: chosen.index(each.id))
    # Given the first's whole passage, a model words its other sentences too.
    passages = {first.id: wording_of(first.argument).text} | {
        each.id: each.argument.node_text for each in others
    }
    return WordingJob(
        map_id=known.id,
        kind=kind,
        key=hashlib.sha256(json.dumps([model, kind, passages]).encode()).hexdigest()[:24],
        suggestion_ids=list(passages),
        voices=list(passages.values()),
        thesis="" if known.open else load_lineages(connection, known, [])[known.root_id].text,
        language=first.argument.language,
    )


def _nearest(connection: Connection, map_id: str, point_id: str) -> list[str]:
    query = select(voices.c.suggestion_id).where(*listed_in(map_id), voices.c.point_id == point_id)
    return list(connection.scalars(query.order_by(voices.c.nearness.desc()).limit(_NEAREST)))
