"""Which second reader reads a map: the built-in one's service, or the site's language model."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from time import monotonic

from argraft_core.api.maps import MapRequest
from argraft_core.api.reader import Reader
from argraft_core.api.reading_turns import ReadingTurns
from argraft_core.api.wordings import NOT_AGREED, ReadingCall, Wordings
from argraft_core.errors import Outage
from argraft_core.readers import ReaderSettings, RemoteReader
from argraft_core.readings import SecondReader
from argraft_core.record import Empty
from argraft_core.rpc.client import Connection
from argraft_models.chat.client import LanguageModel
from argraft_models.chat.failures import NoAnswer
from argraft_models.chat.reader import ChatReader
from argraft_models.chat.settings import WordingSettings
from argraft_stream.language_model import BackOff, server_of
from argraft_stream.reading import run_reading

# A turn is to fill a few calls.
_PAIRS_A_POST = 12


class LanguageModelReaders:
    """Each call needs the map's consent, and is counted in the budget that wordings have too."""

    def __init__(self, store: Wordings, settings: WordingSettings, reading: ReaderSettings) -> None:
        self._store, self._model, self._server = store, LanguageModel(settings), server_of(settings, reading)
        self._back_off, self._resting_until, self._trouble = BackOff(), 0.0, ""

    def reader_for(self, map_id: str) -> SecondReader:
        if not self._store.get_wording_status(MapRequest(map_id=map_id)).reads:
            raise Outage(NOT_AGREED)
        if monotonic() < self._resting_until:
            raise Outage(self._trouble)
        return ChatReader(self._model, partial(self._spending, map_id))

    @contextmanager
    def _spending(self, map_id: str) -> Iterator[None]:
        if refusal := self._store.allow_reading_call(ReadingCall(map_id=map_id, server=self._server)).refusal:
            raise Outage(refusal)
        try:
            yield
        except NoAnswer as error:
            self._resting_until, self._trouble = monotonic() + self._back_off.after(error), str(error)
            if not error.spent:
                self._store.refund_call(Empty())
            raise
        self._resting_until = 0
        self._back_off.reset()


def run_second_reading(
    maps: Connection,
    service: Reader,
    settings: WordingSettings,
    reading: ReaderSettings,
    stop: threading.Event,
) -> None:
    """Until `stop` is set."""
    store = maps.client(ReadingTurns)
    if reading.reader == "language-model":
        readers = LanguageModelReaders(maps.client(Wordings), settings, reading)
        run_reading(
            store, readers.reader_for, stop, lambda map_id: _PAIRS_A_POST * settings.reader_posts_a_call
        )
    elif reading.reader == "built-in":
        built_in = RemoteReader(service, reading)
        run_reading(store, lambda map_id: built_in, stop)
