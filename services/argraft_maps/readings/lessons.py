"""What the second reading teaches a map's first."""

from sqlalchemy import Connection, select

from argraft_core.api.changes import ReadLesson
from argraft_maps.points.voice_rows import waiting_in
from argraft_maps.readings.stored import by_its_reader
from argraft_maps.schema import map_readers, readings, voices
from argraft_points.learning import MOST_LESSONS
from argraft_points.tuning import TUNING

_own = readings.c


def load_read_lessons(connection: Connection, map_id: str) -> list[ReadLesson]:
    """The latest up to a stored number, so that replicas get the same. A decided voice teaches as decided."""
    teaching = connection.scalar(select(map_readers.c.teaching).where(map_readers.c.map_id == map_id))
    if not teaching:
        return []
    its_voice = (voices.c.map_id == _own.map_id) & (voices.c.suggestion_id == _own.suggestion_id)
    query = select(
        *_own["suggestion_id", "kind", "statement", "says"], *voices.c["vector", "lean", "declined"]
    )
    query = query.join_from(readings, voices, its_voice).where(*by_its_reader(map_id), *waiting_in(map_id))
    query = query.where(
        _own.number.between(teaching - 2 * MOST_LESSONS, teaching), voices.c.vector.is_not(None)
    )
    query = query.where((_own.kind == "side") | (_own.says >= TUNING.matched))
    by_voice: dict[str, ReadLesson] = {}
    for row in connection.execute(query.order_by(_own.says.desc(), _own.number)):
        lesson = by_voice.get(row.suggestion_id) or ReadLesson(vector=row.vector, lean=row.lean)
        statements = lesson.statements if row.declined else [*lesson.statements, row.statement]
        by_voice[row.suggestion_id] = lesson.model_copy(
            update={"pro": row.says} if row.kind == "side" else {"statements": statements}
        )
    return list(by_voice.values())
