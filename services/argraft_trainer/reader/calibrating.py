"""Fitting the second reading's probabilities, on debates that the model was not trained on."""

import json
import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax, logsumexp
from sklearn.linear_model import LogisticRegression

from argraft_core.errors import BadInput
from argraft_models import heads, hub
from argraft_models.careful import READING, ReadingCalibration, in_its_post, side_signs
from argraft_models.forecasts import ANY_PLAN, ForecastWeights, is_forecast
from argraft_models.pairs import PairModel
from argraft_models.sentences import load_sentence_encoder
from argraft_trainer.miner.calibrating import write_record
from argraft_trainer.miner.corpora import Stance, read_argq
from argraft_trainer.miner.examples import some
from argraft_trainer.reader.debates import HELD_OUT, Debate, read_debates

_NEAREST = 3
# Enough for five numbers, which is minutes of a CPU.
_PASSAGES = 320
_FORECASTS = 160


def held_out_debates(data: Path) -> list[Debate]:
    if debates := [debate for debate in read_debates(data) if debate.corpus == HELD_OUT]:
        return debates
    raise BadInput(f"{data} lacks {HELD_OUT}.jsonl, on which the second reading is calibrated")


def _side_weights(model: PairModel, debates: Sequence[Debate]) -> list[float]:
    rows = [(each, debate.theses[0]) for debate in debates for each in debate.passages if each.side]
    logits = model.logits([(in_its_post(each.text, each.post), thesis) for each, thesis in rows])
    fitted = LogisticRegression(class_weight="balanced")
    fitted.fit(side_signs(logits.astype(np.float64)), [each.side == "pro" for each, _ in rows])
    return [*fitted.coef_[0], *fitted.intercept_]


def _says_scale_and_bias(model: PairModel, debates: Sequence[Debate]) -> list[float]:
    """As in service, a passage is asked only about the points nearest to it."""
    encoder, pairs, said = load_sentence_encoder(hub.MINILM, model.settings), [], []
    for debate in debates:
        wordings = [point.wordings[0] for point in debate.points]
        nearness = encoder.encode([each.text for each in debate.passages]) @ encoder.encode(wordings).T
        for passage, nearest in zip(debate.passages, np.argsort(-nearness)[:, :_NEAREST], strict=True):
            pairs += [(passage.text, wordings[number]) for number in nearest]
            said += [number in passage.points for number in nearest]
    logits = model.logits(pairs)[:, heads.SAYS].astype(np.float64)

    def loss(fitted: Sequence[float]) -> float:
        chances = log_softmax(logits * fitted[0] + [fitted[1], 0, 0], 1)
        return float(-np.where(said, chances[:, 0], logsumexp(chances[:, 1:], 1)).mean())

    return list(minimize(loss, [1.0, 0.0]).x)


def forecast_weights(model: PairModel, data: Path, own: ReadingCalibration) -> ForecastWeights:
    """On model-written answers to proposals, and as many of people's arguments where the folder has ArgQ."""
    lines = Path(__file__).with_name("forecasts.jsonl").read_bytes().splitlines()
    written = [Stance(**json.loads(line)) for line in lines]
    rows = [
        row
        for corpus in (written, read_argq(data, "dev") if (data / "argq").is_dir() else [])
        for forecasts in [[each for each in corpus if is_forecast(each.text, "", each.target)]]
        for row in some(forecasts, _FORECASTS, random.Random(0))
    ]
    leans = own.leans(model.logits([(row.text, row.target) for row in rows]).astype(np.float64))
    good = model.logits([(row.text, ANY_PLAN) for row in rows])[:, heads.PRO]
    fitted = LogisticRegression(class_weight="balanced")
    fitted.fit(np.stack([leans, good], 1), [row.pro for row in rows])
    thesis, any_plan, bias = np.round([*fitted.coef_[0], *fitted.intercept_], 4)
    return ForecastWeights(thesis=thesis, any_plan=any_plan, bias=bias)


def calibrate_reading(model: PairModel, data: Path) -> None:
    whole, rng = held_out_debates(data), random.Random(0)
    debates = [
        each.model_copy(update={"passages": some(each.passages, _PASSAGES / len(whole), rng)})
        for each in whole
    ]
    fitted = np.round([*_side_weights(model, debates), *_says_scale_and_bias(model, debates)], 4)
    names = ("side_scale", "side_from_says", "side_bias", "says_scale", "says_bias")
    own = ReadingCalibration(**dict(zip(names, fitted, strict=True)))
    write_record(
        own.model_copy(update={"forecast": forecast_weights(model, data, own)}), model.folder / READING
    )
