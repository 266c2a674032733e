"""A second reader whose calls are files in OpenAI's batch format, so that any model can answer them."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from argraft_core.errors import BadInput
from argraft_core.progress import warn
from argraft_core.readings import Question, Reading
from argraft_core.record import Record, explain
from argraft_models.chat.answer_sheet import AnswerSheet
from argraft_models.chat.completions import answer_in
from argraft_models.chat.failures import NoAnswer
from argraft_models.chat.reader import version_of
from argraft_models.chat.reading_calls import Call
from argraft_models.chat.settings import WordingSettings

# While a pair has no answer it is taken as just matched, so that the run regroups nothing on a guess.
_STAND_IN = (0.6, 0.0)


class _Response(Record):
    status_code: int = 200
    body: dict[str, Any] = {}


class _Result(Record):
    custom_id: str
    response: _Response | None = None


@contextmanager
def open_batch_reader(folder: Path, settings: WordingSettings) -> Iterator["BatchReader"]:
    """On the way out it writes the requests for whatever had no answer."""
    reader = BatchReader(folder, settings)
    yield reader
    reader.write_requests()


class BatchReader:
    """Round N has requests-N.jsonl, the model's answers-N*.jsonl, and our own note of what was asked."""

    def __init__(self, folder: Path, settings: WordingSettings) -> None:
        self._folder, self._model = folder, settings.wording_model or "MODEL"
        self._sheet, self._questions = AnswerSheet(settings.reader_posts_a_call), list[Question]()
        self.version, self._round = version_of("batch"), 1
        while files := sorted(
            [*folder.glob(f"{self._answers}.jsonl"), *folder.glob(f"{self._answers}-*.jsonl")]
        ):
            self._take(files)
            self._round += 1

    def read(self, questions: Sequence[Question]) -> list[Reading]:
        self._questions += questions
        return [self._sheet.reading(question, _STAND_IN) for question in questions]

    def write_requests(self) -> None:
        if not (calls := self._sheet.calls_for(self._questions)):
            warn(f"Every question had its answer in {self._folder}, so the figures are final.")
            return
        self._folder.mkdir(parents=True, exist_ok=True)
        requests = self._folder / f"requests-{self._round}.jsonl"
        self._note.write_text("".join(f"{call.model_dump_json()}\n" for call in calls), "utf-8")
        requests.write_text("".join(f"{self._line(call)}\n" for call in calls), "utf-8")
        unanswered, asked = (_pairs(each) for each in (calls, AnswerSheet(1).calls_for(self._questions)))
        warn(
            f"THE FIGURES ARE NOT FINAL: {unanswered:,} of {asked:,} pairs had no answer. Have the "
            f"{len(calls):,} requests in {requests} answered, save the results beside it as "
            f"{self._answers}.jsonl, and run this again."
        )

    @property
    def _answers(self) -> str:
        return f"answers-{self._round}"

    @property
    def _note(self) -> Path:
        return self._folder / f".asked-{self._round}.jsonl"

    def _line(self, call: Call) -> str:
        body = {"model": self._model, **call.request()}
        request = {"custom_id": call.id, "method": "POST", "url": "/v1/chat/completions", "body": body}
        return json.dumps(request, ensure_ascii=False, separators=(",", ":"))

    def _take(self, files: Sequence[Path]) -> None:
        if not self._note.is_file():
            raise BadInput(f"{files[0]} answers no requests that were written to this folder")
        calls = {
            call.id: call for call in map(Call.model_validate_json, self._note.read_bytes().splitlines())
        }
        for place, result in _results(files):
            if (call := calls.get(result.custom_id)) is None:
                raise BadInput(f"{place}: no request of round {self._round} has the id {result.custom_id!r}")
            if result.response is None or result.response.status_code != 200:
                warn(f"{place}: the request failed, and is asked again")
                continue
            try:
                self._sheet.take(call, call.reply_in(answer_in(json.dumps(result.response.body))))
            except NoAnswer as error:
                warn(f"{place}: {error}")
                self._sheet.split(call)


def _results(files: Sequence[Path]) -> Iterator[tuple[str, _Result]]:
    for path in files:
        for number, line in enumerate(path.read_bytes().removeprefix(b"\xef\xbb\xbf").splitlines(), 1):
            try:
                if line.strip():
                    yield f"{path}, line {number}", _Result.model_validate_json(line)
            except ValidationError as error:
                raise BadInput(f"{path}, line {number}: {explain(error)}") from None


def _pairs(calls: Sequence[Call]) -> int:
    return sum(passage.sided + len(passage.statements) for call in calls for passage in call.passages)
