"""What the wordings and the second reading share of the site's language model."""

import logging

from argraft_core.api.wordings import WordingServer
from argraft_core.readers import ReaderSettings
from argraft_models.chat.failures import NoAnswer, NotTaken
from argraft_models.chat.settings import WordingSettings

log = logging.getLogger(__name__)

_FIRST_BACK_OFF_SECONDS, _LONGEST_BACK_OFF_SECONDS = 5, 300
_LONGEST_RETRY_AFTER_SECONDS = 3_600


def server_of(settings: WordingSettings, reading: ReaderSettings) -> WordingServer:
    return WordingServer(
        address=settings.wording_url or "",
        model=settings.wording_model or "",
        daily_calls=settings.wording_daily_calls,
        points=settings.wording_points,
        reads=reading.reader == "language-model",
        posts_a_call=settings.reader_posts_a_call,
    )


class BackOff:
    def __init__(self) -> None:
        self._seconds = 0.0

    def reset(self) -> None:
        self._seconds = 0

    def after(self, error: NoAnswer) -> float:
        """The seconds to wait."""
        self._seconds = min(2 * self._seconds or _FIRST_BACK_OFF_SECONDS, _LONGEST_BACK_OFF_SECONDS)
        asked_for = error.wait_seconds if isinstance(error, NotTaken) else 0
        pause = max(self._seconds, min(asked_for, _LONGEST_RETRY_AFTER_SECONDS))
        log.warning("The language model is left alone for %d seconds: %s", pause, error)
        return pause
