"""A site's own language model as the second reader."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext

from argraft_core.readings import Question, Reading
from argraft_models.chat.answer_sheet import AnswerSheet
from argraft_models.chat.client import LanguageModel
from argraft_models.chat.failures import Unusable
from argraft_models.chat.reading_calls import TASK, Call, Reply

_PROBE = Call(topic="Buses should be free.", passages=[])


def version_of(model: str) -> str:
    return f"{model}-{hashlib.sha256(TASK.encode()).hexdigest()[:6]}"


class ChatReader:
    def __init__(
        self, model: LanguageModel, spending: Callable[[], AbstractContextManager[None]] = nullcontext
    ) -> None:
        """Each call is made inside `spending`, which may forbid it."""
        self._model, self._spending = model, spending
        self.version = version_of(model.name)

    def read(self, questions: Sequence[Question]) -> list[Reading]:
        sheet, is_fit = AnswerSheet(self._model.settings.reader_posts_a_call), False
        while calls := sheet.calls_for(questions):
            for call in calls:
                try:
                    sheet.take(call, self._ask(call))
                except Unusable:
                    # The posts are blamed only if the server can answer a call that holds none.
                    if not is_fit:
                        self.probe()
                    sheet.split(call)
                is_fit = True
        return list(map(sheet.reading, questions))

    def probe(self) -> bool:
        """Whether it answers the controls rightly. No post is sent. Raises NoAnswer."""
        return self._ask(_PROBE).sound

    def _ask(self, call: Call) -> Reply:
        with self._spending():
            return call.reply_in(self._model.complete(call.request(), call.answer_tokens))
