"""The cache of a language model's answers. Each is found, and erased, by the voices behind it."""

from collections.abc import Collection, Iterable, Sequence
from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection, RowMapping, delete, insert, select

from argraft_core.api.wordings import Kind, WordingJob
from argraft_core.points import GeneratedWording
from argraft_maps.schema import worded_maps, wording_server, wording_voices, wordings
from argraft_maps.store.database import note_erasure
from argraft_maps.store.statements import chunks, rows_among, upsert

# Of a point's nearest, or a theme's typical voices, so many are sent.
MOST_VOICES: dict[Kind, int] = {"point": 4, "theme": 8}
_REST_AFTER_FAILURE = timedelta(minutes=30)


def model_of(connection: Connection, map_id: str) -> str | None:
    """None unless the map's admin agreed to the server that the site has now."""
    agreed = (worded_maps.c.map_id == map_id, worded_maps.c.address == wording_server.c.address)
    model: str | None = connection.scalar(select(wording_server.c.model).where(*agreed))
    return model


def has_rested(row: RowMapping) -> bool:
    """Whether its call failed, and may be made again."""
    return bool(row["state"] == "failed" and row["at"] <= datetime.now(UTC) - _REST_AFTER_FAILURE)


def answers_behind(connection: Connection, map_id: str, suggestion_ids: Iterable[str]) -> list[RowMapping]:
    """Each that was asked with any of these voices, the newest first."""
    its_voice = (wording_voices.c.map_id == wordings.c.map_id) & (wording_voices.c.key == wordings.c.key)
    query = select(wordings).join(wording_voices, its_voice).where(wordings.c.map_id == map_id)
    found = {
        row["key"]: row
        for row in rows_among(connection, query, wording_voices.c.suggestion_id, suggestion_ids)
    }
    return sorted(found.values(), key=lambda row: row["at"], reverse=True)


def answer_for(
    connection: Connection, map_id: str, model: str, kind: Kind, nearest: Sequence[str]
) -> RowMapping | None:
    """An answer holds while most of its voices are still among these, so a newcomer costs no call."""
    sent = min(len(nearest), MOST_VOICES[kind])

    def holds(row: RowMapping) -> bool:
        kept = set(nearest).intersection(row["suggestion_ids"])
        return (
            (row["kind"], row["model"]) == (kind, model)
            and 2 * len(kept) > max(sent, len(row["suggestion_ids"]))
            and (row["state"] != "offered" or not kept.isdisjoint(row["bearers"]))
            and not has_rested(row)
        )

    return next(filter(holds, answers_behind(connection, map_id, nearest)), None)


def offered(row: RowMapping | None) -> GeneratedWording | None:
    if row is None or row["state"] != "offered":
        return None
    return GeneratedWording(text=row["text"], model=row["model"], suggestion_ids=row["bearers"])


def store_answer(
    connection: Connection,
    job: WordingJob,
    model: str,
    state: str,
    text: str = "",
    bearers: Sequence[str] = (),
) -> None:
    _drop(connection, job.map_id, [job.key])
    row = {"model": model, "state": state, "text": text, "bearers": list(bearers), "at": datetime.now(UTC)}
    upsert(connection, wordings, [job.model_dump(exclude={"voices", "thesis", "language"}) | row])
    links = [{"map_id": job.map_id, "suggestion_id": each, "key": job.key} for each in job.suggestion_ids]
    connection.execute(insert(wording_voices), links)


def forget_answers(connection: Connection, map_id: str, suggestion_ids: Collection[str]) -> None:
    if keys := [row["key"] for row in answers_behind(connection, map_id, suggestion_ids)]:
        _drop(connection, map_id, keys)
        note_erasure(connection)


def forget_all_answers(connection: Connection, map_id: str) -> None:
    for table in (wordings, wording_voices):
        connection.execute(delete(table).where(table.c.map_id == map_id))
    note_erasure(connection)


def _drop(connection: Connection, map_id: str, keys: Sequence[str]) -> None:
    for chunk in chunks(keys):
        for table in (wordings, wording_voices):
            connection.execute(delete(table).where(table.c.map_id == map_id, table.c.key.in_(chunk)))
