"""Which second reader reads a map: the built-in one's service, or the site's language model."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from time import monotonic

from argraft_core.api.maps import MapRequest
from argraft_core.api.wordings import NOT_AGREED, ReadingCall, Wordings
from argraft_core.errors import Outage
from argraft_core.readers import ReaderSettings
from argraft_core.readings import SecondReader
from argraft_core.record import Empty
from argraft_models.chat.client import LanguageModel
from argraft_models.chat.failures import NoAnswer
from argraft_models.chat.reader import ChatReader
from argraft_models.chat.settings import WordingSettings
from argraft_stream.language_model import BackOff, server_of

# A passage has about four pairs, and a turn is to fill a call or two.
_PAIRS_A_POST = 6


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
