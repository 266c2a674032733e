"""A model that is downloaded and loaded only when a text first needs it."""

import logging
import math
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Generic, TypeVar

from argraft_core.errors import MODEL_MISSING, Advice, ArgraftError, Outage

log = logging.getLogger(__name__)

Model = TypeVar("Model")

_LOADING = (
    "the multilingual model is loading. Its first use also downloads and converts it, which takes minutes"
)
# Enough to load one that is here already.
_PATIENCE_SECONDS = 10
_RETRY_SECONDS = 10

_serving = threading.Event()


@contextmanager
def loading_in_background() -> Iterator[None]:
    """For a server, whose other work must not wait for a download as a command's does."""
    _serving.set()
    try:
        yield
    finally:
        _serving.clear()


class OnDemand(Generic[Model]):
    """Safe to call from several threads."""

    def __init__(self, load: Callable[[], Model]) -> None:
        self._load, self._lock = load, threading.Lock()
        self._model: Model | None = None
        self._loader: threading.Thread | None = None
        self._trouble, self._patient_until, self._retry_at = _LOADING, math.inf, 0.0

    def get(self) -> Model:
        """Raises an Outage with the code MODEL_MISSING."""
        if self._model is None:
            loader = self._start()
            loader.join(max(0, self._patient_until - monotonic()) if _serving.is_set() else None)
        if self._model is None:
            raise Outage(Advice(self._trouble, code=MODEL_MISSING))
        return self._model

    def _start(self) -> threading.Thread:
        with self._lock:
            if self._loader is None or monotonic() >= self._retry_at:
                self._patient_until = min(self._patient_until, monotonic() + _PATIENCE_SECONDS)
                self._retry_at = math.inf
                self._loader = threading.Thread(target=self._try, name="argraft-loader", daemon=True)
                self._loader.start()
            return self._loader

    def _try(self) -> None:
        try:
            self._model = self._load()
        except Exception as error:  # such as a full disk, or a GPU with no memory left
            if not isinstance(error, ArgraftError):
                log.exception("loading the multilingual model failed")
            cause = (
                error
                if isinstance(error, ArgraftError)
                else f"Loading it failed with {type(error).__name__}."
            )
            self._trouble = f"the multilingual model is missing; {cause}"
            self._retry_at = monotonic() + _RETRY_SECONDS if _serving.is_set() else math.inf
