"""Tries a language model on real points, with the voices, the prompt and the check that a server uses."""

from collections.abc import Iterator
from itertools import islice

import click
from pydantic import ValidationError

from argraft_api.scratch_site import ACTOR, ScratchSite
from argraft_core.api.wordings import (
    Verdict,
    WordingJob,
    WordingResult,
    Wordings,
    WordingServer,
    WordingSwitch,
)
from argraft_core.errors import BadInput
from argraft_core.record import Record
from argraft_models.chat.client import LanguageModel
from argraft_models.chat.failures import NoAnswer
from argraft_models.chat.prompts import messages_for
from argraft_models.placing.comparing import PairReader
from argraft_models.settings import ModelSettings
from argraft_placer.wording_check import verdict_on


class Trial(Record):
    job: WordingJob
    best_voice: str
    text: str = ""
    """The language model's. Empty if the call failed."""
    fault: str = ""
    """Why it would not be offered."""


def first_points(scratch: ScratchSite, most: int) -> Iterator[Trial]:
    """The store chooses the voices, as it would for a server."""
    store: Wordings = scratch.store[Wordings]
    server = WordingServer(
        address="trial", model="trial", daily_calls=most * len(scratch.map_ids), points=most
    )
    store.set_wording_server(server)
    for map_id in scratch.map_ids:
        store.switch_wording(WordingSwitch(map_id=map_id, actor=ACTOR, on=True, address=server.address))
        points = islice(scratch.points(map_id), most)
        best = {voice.suggestion_id: point.wording for point in points for voice in point.voices}
        while job := store.get_next_wording(server).job:
            store.record_wording(WordingResult(job=job, verdict=Verdict(fault="untried")))
            yield Trial(job=job, best_voice=best[job.suggestion_ids[0]])


def read_trials(path: str) -> list[Trial]:
    with click.open_file(path, "rb") as lines:
        try:
            return [Trial.model_validate_json(line) for line in lines if line.strip()]
        except ValidationError:
            raise BadInput(f"{path} is not what `eval wording` printed: for posts, give --map") from None


class Trier:
    def __init__(self, model: LanguageModel) -> None:
        self._model, self._reader = model, PairReader(ModelSettings())

    def try_on(self, trial: Trial) -> Trial:
        try:
            text = self._model.ask(messages_for(trial.job.kind, trial.job.voices))
        except NoAnswer as error:
            return trial.model_copy(update={"text": "", "fault": str(error)})
        return trial.model_copy(
            update={"text": text, "fault": verdict_on(text, trial.job, self._reader).fault}
        )
