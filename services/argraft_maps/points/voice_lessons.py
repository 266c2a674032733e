"""What people's decisions on voices teach a map at once."""

from sqlalchemy import Connection, func, select

from argraft_core.api.changes import VoiceLesson
from argraft_maps.points.voice_rows import ITS_VOICE
from argraft_maps.schema import events, suggestions, voices
from argraft_points.learning import MOST_LESSONS, SAMPLED_VOICES

_VERSIONS = voices.c.lesson_version, voices.c.declined_version


def load_voice_lessons(connection: Connection, map_id: str) -> list[VoiceLesson]:
    """Only what a person decided: neither an automatic placement nor a likely voice is among them."""
    own, dated = voices.c, []
    for version in _VERSIONS:
        query = select(
            version.label("version"),
            *own["suggestion_id", "vector", "lean", "read_lean", "node_id", "declined"],
        )
        query = query.where(own.map_id == map_id, version > 0, own.vector.is_not(None))
        confirmed = version is own.lesson_version
        for row in connection.execute(query.order_by(version.desc()).limit(MOST_LESSONS)):
            for node_id in [row.node_id] if confirmed else row.declined:
                lesson = VoiceLesson(
                    vector=row.vector,
                    lean=row.lean,
                    read_lean=row.read_lean,
                    node_id=node_id,
                    confirmed=confirmed,
                )
                dated.append(((row.version, row.suggestion_id), lesson))
    return [lesson for _, lesson in sorted(dated, key=lambda each: each[0])[-MOST_LESSONS:]]


def load_sample(connection: Connection, map_id: str) -> dict[str, bytes]:
    """Vectors by suggestion id, from just before the last lesson, so that replicas get the same ones."""
    own = voices.c
    latest = (select(func.max(each)).where(own.map_id == map_id).scalar_subquery() for each in _VERSIONS)
    taught = select(func.max(events.c.at)).where(
        events.c.map_id == map_id, events.c.version.in_(list(latest))
    )
    if (taught_at := connection.scalar(taught)) is None:
        return {}
    query = select(own.suggestion_id, own.vector).join_from(suggestions, voices, ITS_VOICE)
    query = query.where(suggestions.c.map_id == map_id, suggestions.c.created_at <= taught_at)
    query = query.where(own.vector.is_not(None)).order_by(
        suggestions.c.created_at.desc(), suggestions.c.id.desc()
    )
    rows = connection.execute(query.limit(SAMPLED_VOICES))
    return {row.suggestion_id: row.vector for row in rows}
