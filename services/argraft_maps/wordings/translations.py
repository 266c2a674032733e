"""Translations of voices. They wait and stay in the cache of answers, so they go with their voice."""

import hashlib
import json
from collections.abc import Mapping

from sqlalchemy import Connection, RowMapping, select

from argraft_core.api.wordings import Translation, WordingJob, WordingResult
from argraft_maps.schema import suggestions, wordings
from argraft_maps.store.database import Database
from argraft_maps.store.maps import get_map
from argraft_maps.store.statements import rows_among
from argraft_maps.suggestions.rows import load_suggestions
from argraft_maps.wordings.cache import has_rested, model_of, store_answer


def translations_of(
    database: Database, map_id: str, shown: Mapping[str, str], language: str
) -> dict[str, Translation]:
    """`shown` has voices' masked words, by their ids. Those that have no translation yet are asked for."""
    with database.reading() as connection:
        if not (shown and (model := model_of(connection, map_id))):
            return {}
        jobs = {key: _job(map_id, model, key, text, language) for key, text in shown.items()}
        rows = _rows(connection, map_id, [job.key for job in jobs.values()])
    due = {key for key, job in jobs.items() if job.key not in rows or has_rested(rows[job.key])}
    if due:
        with database.writing() as connection:
            get_map(connection, map_id, lock=True)
            # A voice may have been erased since it was read, or the consent withdrawn.
            stored = load_suggestions(connection, map_id, suggestions.c.id, due)
            for each in stored if model_of(connection, map_id) == model else ():
                if each.argument.text and not each.stale and each.status != "withdrawn":
                    store_answer(connection, jobs[each.id], model, "asked", shown[each.id])
                    rows |= _rows(connection, map_id, [jobs[each.id].key])
    return {
        key: Translation(
            text=row["text"] if row["state"] == "offered" else "",
            model=model,
            waiting=row["state"] == "asked",
        )
        for key, job in jobs.items()
        if (row := rows.get(job.key))
    }


def asked_translation(row: RowMapping) -> WordingJob:
    return _job(row["map_id"], row["model"], row["suggestion_ids"][0], row["text"], row["key"][:2])


def record_translation(connection: Connection, model: str, result: WordingResult) -> None:
    """Only if it is still asked for."""
    job, verdict = result.job, result.verdict
    if (row := _rows(connection, job.map_id, [job.key]).get(job.key)) and row["model"] == model:
        state = "failed" if verdict is None else "refused" if verdict.fault else "offered"
        store_answer(connection, job, model, state, result.text if state == "offered" else "")


def _job(map_id: str, model: str, suggestion_id: str, text: str, language: str) -> WordingJob:
    digest = hashlib.sha256(json.dumps([model, suggestion_id, text]).encode()).hexdigest()[:24]
    return WordingJob(
        map_id=map_id,
        kind="translation",
        key=f"{language}-{digest}",
        suggestion_ids=[suggestion_id],
        voices=[text],
        language=language,
    )


def _rows(connection: Connection, map_id: str, keys: list[str]) -> dict[str, RowMapping]:
    query = select(wordings).where(wordings.c.map_id == map_id)
    return {row["key"]: row for row in rows_among(connection, query, wordings.c.key, keys)}
