"""The built-in second reader: a pair model, asked for a passage's side and for what it says."""

import math
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import numpy as np
from scipy.special import softmax

from argraft_core.readings import Question, Reading
from argraft_core.record import Record
from argraft_models import heads, hub
from argraft_models.forecasts import ANY_PLAN, ForecastWeights, is_forecast
from argraft_models.multilingual import by_language, has_foreign, load_multilingual, multilingual_version
from argraft_models.on_demand import OnDemand
from argraft_models.pairs import WEIGHTS, PairModel, load_pair_model, read_record
from argraft_models.settings import ModelSettings
from argraft_points.sides import side_of
from argraft_points.vectors import Numbers, sigmoid

READING = "reading.json"
_WORDS_A_PART = 130
_MOST_PARTS = 8
_OPENING_CHARACTERS = 600


class ReadingCalibration(Record):
    """Fitted on debates that the model was not trained on."""

    side_scale: float = 1.0
    side_from_says: float = 0.0
    """The weight in a side of saying the thesis, less denying it."""
    side_bias: float = 0.0
    says_scale: float = 1.0
    says_bias: float = 0.0
    forecast: ForecastWeights | None = None

    def leans(self, logits: Numbers) -> Numbers:
        """Each pair's log odds of pro."""
        return np.asarray(side_signs(logits) @ [self.side_scale, self.side_from_says] + self.side_bias)


def in_its_post(passage: str, post: str) -> str:
    """The passage comes first, so that it is the post that is cut. A post's opening says most of its side."""
    before, found, after = post.partition(passage)
    rest = " ".join(f"{before[:_OPENING_CHARACTERS]} {'…' if found else ''} {after}".split())
    return f"{passage} | {rest}" if rest.strip("…") else passage


def parts_of(text: str) -> list[str]:
    """A text that is too long for one pair is read in even parts, which overlap."""
    words = text.split()
    count = min(_MOST_PARTS, math.ceil(len(words) / _WORDS_A_PART))
    if count <= 1:
        return [text]
    starts = np.linspace(0, len(words) - _WORDS_A_PART, count).astype(int)
    return [" ".join(words[start : start + _WORDS_A_PART]) for start in starts]


def side_pairs(question: Question) -> list[tuple[str, str]]:
    parts = parts_of(question.text) if question.topic else []
    return [(in_its_post(part, question.post), question.topic) for part in parts]


def says_pairs(question: Question) -> list[tuple[str, str]]:
    return [(part, statement) for statement in question.statements for part in parts_of(question.text)]


def read_calibration(folder: Path) -> ReadingCalibration:
    """A miner's folder that was never calibrated for reading has none."""
    path = folder / READING
    return read_record(ReadingCalibration, path) if path.exists() else ReadingCalibration()


def side_signs(logits: Numbers) -> Numbers:
    says, denies, _ = logits[:, heads.SAYS].T
    return np.stack([logits[:, heads.PRO], says - denies], 1)


class _Calibrated:
    def __init__(self, model: PairModel) -> None:
        self._model, self._calibration = model, read_calibration(model.folder)

    def logits(self, pairs: Sequence[tuple[str, str]]) -> Numbers:
        own, rows = self._calibration, self._model.logits(pairs).astype(np.float64)
        rows[:, heads.PRO] = own.leans(rows)
        rows[:, heads.SAYS] = rows[:, heads.SAYS] * own.says_scale + [own.says_bias, 0, 0]
        return rows

    def with_forecasts(self, questions: Sequence[Question], leans: Numbers) -> Numbers:
        """`leans` are the log odds of each question's side, against its own thesis."""
        own, leans = self._calibration.forecast, leans.copy()
        places = [
            place for place, each in enumerate(questions) if is_forecast(each.text, each.post, each.topic)
        ]
        if own and places:
            good = self._model.logits([(questions[place].text, ANY_PLAN) for place in places])[:, heads.PRO]
            leans[places] = own.thesis * leans[places] + own.any_plan * good + own.bias
        return leans


class CarefulReader:
    """A pair with a text that isn't English goes to the multilingual model. Safe across threads."""

    def __init__(self, model: PairModel) -> None:
        self.model, settings = model, model.settings
        calibration = hub.fingerprint(model.folder.glob(READING))
        self.version = f"{model.version}-{calibration}+{multilingual_version(settings)}"
        self._english = _Calibrated(model)
        self._multilingual = OnDemand(lambda: _Calibrated(load_multilingual(settings)))

    def read(self, questions: Sequence[Question]) -> list[Reading]:
        asked = [(side_pairs(each), says_pairs(each)) for each in questions]
        pairs = [pair for sides, says in asked for pair in (*sides, *says)]
        logits = iter(
            by_language(
                pairs,
                has_foreign(pairs),
                self._english.logits,
                lambda own: self._multilingual.get().logits(own),
            )
        )
        rows = [(list(islice(logits, len(sides))), list(islice(logits, len(says)))) for sides, says in asked]
        leans = np.array([np.mean([row[heads.PRO] for row in sides] or 0) for sides, _ in rows])
        leans, readings = self._english.with_forecasts(questions, leans), []
        for question, lean, (sides, says) in zip(questions, leans, rows, strict=True):
            reading = Reading(id=question.id)
            if sides:
                stance, score = side_of(float(sigmoid(lean)))
                reading = Reading(id=question.id, stance=stance, score=score)
            if says:
                chances = softmax([row[heads.SAYS] for row in says], 1)
                surest = chances.reshape(len(question.statements), -1, 3).max(1).round(4)
                reading = reading.model_copy(
                    update={"says": surest[:, 0].tolist(), "denies": surest[:, 1].tolist()}
                )
            readings.append(reading)
        return readings


def reader_folder(settings: ModelSettings) -> Path:
    return settings.reader_weights or WEIGHTS / "miner-accurate"


def load_careful_reader(settings: ModelSettings) -> CarefulReader:
    """Downloads and converts the model if need be."""
    return CarefulReader(load_pair_model(settings, reader_folder(settings)))
