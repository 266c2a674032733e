"""Keeps personal details out of the wordings of the first points, and of those next for automatic mode."""

import logging
import threading
import time

from sqlalchemy import Connection, select

from argraft_core.api.details import Finder, FindRequest
from argraft_core.errors import Outage
from argraft_maps.accounts.names import SYSTEM
from argraft_maps.points.summing import sum_up
from argraft_maps.points.voice_rows import update_voices
from argraft_maps.points.voices import load_voices
from argraft_maps.schema import points
from argraft_maps.screening.screen import screening
from argraft_maps.screening.texts import load_texts
from argraft_maps.store.database import Database
from argraft_maps.store.maps import writing_map
from argraft_points.summary import WITHHELD, is_withheld

log = logging.getLogger(__name__)

_FIRST_POINTS = 40
_TEXTS_A_TURN = 120
_MOST_REMEMBERED = 100_000
_WAIT_SECONDS = 1
_RETRY_SECONDS = 60


class WordingScreener:
    """While the finder is down, the rules alone choose, and a node is still screened on its way out."""

    def __init__(self, database: Database, finder: Finder | None) -> None:
        self._database, self._finder = database, finder
        self._screened: set[tuple[str, str, str]] = set()
        self._loading: threading.Thread | None = None
        self._down_until = 0.0

    def screen(self, map_id: str, steered: bool) -> bool:
        """Whether those wordings now stand."""
        if self._finder is None or time.monotonic() < self._down_until:
            return True
        with self._database.reading() as connection:
            texts = load_texts(connection, map_id, "voice", _offered(connection, map_id, steered))
        due = [key for each in texts if (key := (map_id, each.id, each.digest)) not in self._screened]
        if not due:
            return True
        if not self._has_loaded(self._finder):
            return False
        try:
            held = self._held(map_id, [voice_id for _, voice_id, _ in due[:_TEXTS_A_TURN]])
        except Outage as error:
            self._note_outage(error)
            return True
        changed = bool(held) and self._withhold(map_id, held)
        if len(self._screened) > _MOST_REMEMBERED:
            self._screened.clear()
        self._screened.update(due[:_TEXTS_A_TURN])
        return not changed and len(due) <= _TEXTS_A_TURN

    def _has_loaded(self, finder: Finder) -> bool:
        """The model's first download takes minutes, which no map's upkeep waits for."""

        def load() -> None:
            try:
                finder.find_details(FindRequest(texts=[]))
            except Outage as error:
                self._note_outage(error)

        if (loading := self._loading) is None:
            loading = threading.Thread(target=load, name="finder's loading", daemon=True)
            loading.start()
            self._loading = loading
        loading.join(_WAIT_SECONDS)
        return not loading.is_alive() and time.monotonic() >= self._down_until

    def _note_outage(self, error: Outage) -> None:
        log.warning("Points' wordings are not searched for names for now: %s", error)
        self._loading, self._down_until = None, time.monotonic() + _RETRY_SECONDS

    def _held(self, map_id: str, voice_ids: list[str]) -> list[str]:
        with screening(self._database, self._finder, map_id) as screen:
            screen.reads_every_post = False
            return [key for key, each in screen.read("voice", voice_ids).items() if each.shown != each.text]

    def _withhold(self, map_id: str, voice_ids: list[str]) -> bool:
        with writing_map(self._database, map_id, SYSTEM) as write:
            rows = [row for row in load_voices(write, voice_ids).values() if not is_withheld(row["merit"])]
            merits = {row["suggestion_id"]: {"merit": row["merit"] - WITHHELD} for row in rows}
            update_voices(write.connection, map_id, merits)
            sum_up(write, {row["point_id"] for row in rows} - {None})
        return bool(rows)


def _offered(connection: Connection, map_id: str, steered: bool) -> set[str]:
    own = points.c
    listed = select(own.wordings).where(own.map_id == map_id).order_by(own.rank.desc(), own.id.desc())
    queries = [listed.where(own.kind == kind) for kind in ("shared", "single")]
    if steered:
        queries.append(listed.where(own.kind.is_not(None), own.steered.is_(None), ~own.spot_check))
    return {
        key for query in queries for keys in connection.scalars(query.limit(_FIRST_POINTS)) for key in keys
    }
