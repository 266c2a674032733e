"""Fits the ranker, fit and side, from nothing or on top of a model that serves."""

from collections.abc import Sequence
from typing import Any

import lightgbm
import numpy as np
from numpy.typing import NDArray

from argraft_core.errors import BadInput
from argraft_models.placing.folder import Scorers
from argraft_models.placing.scorers import Trees, shares
from argraft_trainer.placer.examples import Case

FEWEST_CASES = 50
_CASES_A_TREE = 60
_COMMON = {"verbose": -1, "deterministic": True, "force_col_wise": True, "num_threads": 1, "max_bin": 63}
_RANKER = {
    "learning_rate": 0.06,
    "num_leaves": 24,
    "feature_fraction": 0.3,
    "lambda_l2": 30,
    "min_sum_hessian_in_leaf": 8,
}
_BINARY = {
    "objective": "binary",
    "learning_rate": 0.05,
    "num_leaves": 12,
    "min_data_in_leaf": 40,
    "lambda_l2": 20,
}
# Nearer never means a worse fit.
_RISING = {
    "best",
    "best_five",
    "best_likeness",
    "to_root",
    "to_centre",
    "best_words",
    "best_phrases",
    "words_known",
}


def fit_scorers(cases: Sequence[Case], seed: int = 0, start: Scorers | None = None) -> Scorers:
    """With `start`, trees are added to it, more for more cases. A part with too few cases stays as it is."""
    placed = [case for case in cases if case.example.parent_id is not None]
    sided = [case for case in placed if case.answer is not None and case.example.side is not None]
    strangers = len(cases) - len(placed)
    if start is None:
        if min(strangers, len(sided)) < FEWEST_CASES:
            raise BadInput("these maps are too few or too small to fit a ranker from nothing")
        return Scorers(
            _fit_ranker(placed, seed, None), _fit_fit(cases, seed, None), _fit_side(sided, seed, None)
        )
    return Scorers(
        _fit_ranker(placed, seed, start.ranker) if len(placed) >= FEWEST_CASES else start.ranker,
        _fit_fit(cases, seed, start.fit) if min(len(placed), strangers) >= FEWEST_CASES else start.fit,
        _fit_side(sided, seed, start.side) if len(sided) >= FEWEST_CASES else start.side,
    )


def _fit_ranker(cases: Sequence[Case], seed: int, start: Trees | None) -> Trees:
    """The loss is the log-probability of the true parent, so the scores come out calibrated."""
    counts = np.array([len(case.shortlist.slots) for case in cases])
    present = np.arange(counts.max()) < counts[:, None]
    truth = np.zeros(present.shape, np.float32)
    for row, case in enumerate(cases):
        if case.answer is not None:
            truth[row, case.answer] = 1
    labels, weights = truth[present], np.repeat([case.example.weight for case in cases], counts)

    def objective(logits: NDArray[Any], _: object) -> tuple[NDArray[Any], NDArray[Any]]:
        table = np.full(present.shape, -np.inf, np.float32)
        table[present] = logits
        scores = shares(table)[present]
        return weights * (scores - labels), weights * scores * (1 - scores)

    rows = np.concatenate([case.shortlist.features for case in cases])
    data = lightgbm.Dataset(rows, labels, feature_name=list(cases[0].shortlist.names))
    return _boost(
        {**_RANKER, "objective": objective}, data, min(500, len(cases) // _CASES_A_TREE + 5), seed, start
    )


def _fit_fit(cases: Sequence[Case], seed: int, start: Trees | None) -> Trees:
    names = list(cases[0].shortlist.fit_names)
    data = lightgbm.Dataset(
        np.array([case.shortlist.fit_features for case in cases]),
        np.array([case.example.parent_id is not None for case in cases]),
        weight=[case.example.weight for case in cases],
        feature_name=names,
    )
    parameters = {**_BINARY, "monotone_constraints": [int(name in _RISING) for name in names]}
    return _boost(parameters, data, min(200, len(cases) // _CASES_A_TREE + 5), seed, start)


def _fit_side(cases: Sequence[Case], seed: int, start: Trees | None) -> Trees:
    data = lightgbm.Dataset(
        np.array([case.shortlist.features[case.answer] for case in cases]),
        np.array([case.example.side == "pro" for case in cases]),
        feature_name=list(cases[0].shortlist.names),
    )
    parameters = {**_BINARY, "feature_fraction": 0.5}
    return _boost(parameters, data, min(300, len(cases) // _CASES_A_TREE + 5), seed, start)


def _boost(
    parameters: dict[str, Any], data: lightgbm.Dataset, rounds: int, seed: int, start: Trees | None
) -> Trees:
    booster = lightgbm.train(
        {**_COMMON, **parameters, "seed": seed}, data, rounds, init_model=start and start.booster
    )
    return Trees(booster.model_to_string())
