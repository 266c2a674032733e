"""Has voices worded, named and translated, one call at a time, on a thread that nothing else waits for."""

import threading
from collections.abc import Callable
from contextlib import suppress

from argraft_core.api.placer import Placer
from argraft_core.api.wordings import WordingCheck, WordingResult, Wordings
from argraft_core.readers import ReaderSettings
from argraft_models.chat.client import LanguageModel
from argraft_models.chat.failures import NoAnswer, NotTaken
from argraft_models.chat.prompts import messages_for
from argraft_models.chat.settings import WordingSettings
from argraft_models.chat.translating import translate
from argraft_stream import metrics
from argraft_stream.language_model import BackOff, server_of
from argraft_stream.retries import Answer, Stopped, until_done

_IDLE_SECONDS = 3
_LONGEST_RETRY_SECONDS = 30


def run_wording(
    store: Wordings,
    placer: Placer,
    settings: WordingSettings,
    reading: ReaderSettings,
    stop: threading.Event,
    is_my_turn: Callable[[], bool] = lambda: True,
) -> None:
    """Until `stop` is set."""
    worder, pause = None, 0.0
    with suppress(Stopped):
        while not stop.wait(pause):
            if is_my_turn():
                worder = worder or Worder(store, placer, settings, reading, stop)
                pause = until_done("wording", worder.take_turn, stop, _LONGEST_RETRY_SECONDS)
            else:
                worder, pause = None, _IDLE_SECONDS


class Worder:
    def __init__(
        self,
        store: Wordings,
        placer: Placer,
        settings: WordingSettings,
        reading: ReaderSettings,
        stop: threading.Event,
    ) -> None:
        """Tells the store which server the site has, or that it has none."""
        self._store, self._placer, self._stop = store, placer, stop
        self._model = LanguageModel(settings) if settings.wording_url else None
        self._server, self._back_off = server_of(settings, reading), BackOff()
        self._insist(lambda: store.set_wording_server(self._server))

    def take_turn(self) -> float:
        """One call at most. Returns the seconds to wait before the next turn."""
        if self._model is None or (job := self._store.get_next_wording(self._server).job) is None:
            return _IDLE_SECONDS
        try:
            if job.kind == "translation":
                text, checked = translate(self._model, job)
            else:
                text, checked = self._model.ask(messages_for(job.kind, job.voices, job.language)), None
        except NoAnswer as error:
            failed = WordingResult(
                job=job, trouble=str(error), taken=not isinstance(error, NotTaken), spent=error.spent
            )
            self._insist(lambda: self._store.record_wording(failed))
            return self._back_off.after(error)
        self._back_off.reset()
        verdict = checked or self._insist(
            lambda: self._placer.check_wording(WordingCheck(job=job, text=text))
        )
        self._insist(lambda: self._store.record_wording(WordingResult(job=job, text=text, verdict=verdict)))
        metrics.WORDINGS.labels("refused" if verdict.fault else "offered").inc()
        return 0

    def _insist(self, call: Callable[[], Answer]) -> Answer:
        """An answer is paid for, so an outage of our own must not have it asked for again."""
        return until_done("wording", call, self._stop, _LONGEST_RETRY_SECONDS)
