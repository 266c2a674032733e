"""The built-in reader as a service. It holds no state, and takes only the processor time that is spare."""

import logging
import os
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

from argraft_core.api.reader import ReaderInfo, ReadRequest, ReadResponse
from argraft_core.callers import caller_is_waiting
from argraft_core.errors import ArgraftError, Outage, Overloaded, PastLimit
from argraft_core.limits import Limits
from argraft_core.readers import OFF, ReaderSettings, check_question, in_batches, pairs_in
from argraft_core.readings import Question, Reading, SecondReader
from argraft_core.record import Empty
from argraft_models.settings import ModelSettings
from argraft_reader import metrics
from argraft_reader.opening import load_built_in

log = logging.getLogger(__name__)

_LOADING = (
    "the reader's model is loading. Its first start also downloads and converts it, which takes minutes"
)
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 15, 900
_PAIRS_A_BATCH = 32
# Several small calls fill the cores together.
_BATCHES_AT_ONCE = 4
_LOWEST_PRIORITY = 19


@contextmanager
def open_reader_service(
    settings: ReaderSettings, limits: Limits, models: ModelSettings
) -> Iterator["ReaderService"]:
    """Yields at once. The model loads in the background: now, or at a first call if the site has another."""
    service = ReaderService(settings, limits, partial(load_built_in, models))
    if settings.reader == "built-in":
        service.start_loading()
    try:
        yield service
    finally:
        service.close()


def _give_way() -> None:
    """Linux has a priority for each thread, which the threads and programs that it starts inherit."""
    if sys.platform == "linux":
        os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), _LOWEST_PRIORITY)


class ReaderService:
    def __init__(self, settings: ReaderSettings, limits: Limits, load: Callable[[], SecondReader]) -> None:
        self._settings, self._limits, self._load = settings, limits, load
        self._reader: SecondReader | None = None
        self._trouble, self._waiting = _LOADING, 0
        self._lock, self._closed = threading.Lock(), threading.Event()
        self._loader = threading.Thread(target=self._keep_loading, name="argraft-reader-loader", daemon=True)
        self._worker = ThreadPoolExecutor(_BATCHES_AT_ONCE, "argraft-reader", _give_way)

    def describe_reader(self, request: Empty, /) -> ReaderInfo:
        return ReaderInfo(version=self._loaded().version)

    def read(self, request: ReadRequest, /) -> ReadResponse:
        for question in request.questions:
            check_question(question, self._limits)
        reader, is_wanted = self._loaded(), caller_is_waiting.get()
        readings: list[Reading] = []
        with self._holding(request.questions):
            for batch in in_batches(request.questions, _PAIRS_A_BATCH):
                if not is_wanted():
                    raise Outage("the caller has left")
                readings += self._worker.submit(reader.read, batch).result()
                metrics.PAIRS.inc(sum(map(pairs_in, batch)))
        return ReadResponse(readings=readings, version=reader.version)

    def start_loading(self) -> None:
        with self._lock:
            if self._loader.ident is None:
                self._loader.start()

    def close(self) -> None:
        self._closed.set()
        self._worker.shutdown(wait=False)

    def _loaded(self) -> SecondReader:
        if self._settings.reader == "off":
            raise Outage(OFF)
        if self._reader is None:
            self.start_loading()
            raise Outage(self._trouble)
        return self._reader

    def _keep_loading(self) -> None:
        _give_way()
        pause = _FIRST_RETRY_SECONDS
        while not self._closed.is_set():
            try:
                self._reader = self._load()
            except Exception as error:  # such as a full disk, or a GPU with no memory left
                explained = isinstance(error, ArgraftError)
                cause = error if explained else f"Loading it failed with {type(error).__name__}: see the log."
                self._trouble = f"the reader's model is missing. {cause}"
                metrics.MISSING.set(1)
                log.warning("No second reading for now: %s", self._trouble, exc_info=not explained)
                self._closed.wait(pause)
                pause = min(2 * pause, _LONGEST_RETRY_SECONDS)
            else:
                metrics.MISSING.set(0)
                log.info("the second reader is ready")
                return

    @contextmanager
    def _holding(self, questions: list[Question]) -> Iterator[None]:
        pairs, most = sum(map(pairs_in, questions)), self._settings.reader_waiting_pairs
        if pairs > most and len(questions) > 1:
            raise PastLimit(
                f"the call has {pairs:,} pairs to read, past the limit of {most:,} "
                "(ARGRAFT_READER_WAITING_PAIRS): send fewer questions at a time"
            )
        with self._lock:
            if self._waiting and self._waiting + pairs > most:
                raise Overloaded(f"the reader has {self._waiting:,} pairs waiting already")
            self._waiting += pairs
        metrics.WAITING.inc(pairs)
        try:
            yield
        finally:
            metrics.WAITING.dec(pairs)
            with self._lock:
                self._waiting -= pairs
