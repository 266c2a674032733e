"""Figures from counts, with bootstrap intervals. Whole articles or threads are resampled, not sentences."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from argraft_models.calibration import Scores

_RESAMPLES = 1000


@dataclass(frozen=True)
class Figure:
    """A percentage and its 95% interval."""

    value: float
    low: float
    high: float


def bootstrap(counts: ArrayLike, groups: Sequence[Hashable], measure: Callable[[Scores], Any]) -> Figure:
    """`counts` has a row for each item. `measure` takes their column sums, which run along its first axis."""
    rows = np.asarray(counts, np.float64)
    numbers = {group: number for number, group in enumerate(dict.fromkeys(groups))}
    totals = np.zeros((len(numbers), rows.shape[1]))
    np.add.at(totals, [numbers[group] for group in groups], rows)
    draws = np.random.default_rng(0).multinomial(
        len(totals), np.full(len(totals), 1 / len(totals)), _RESAMPLES
    )
    low, high = np.percentile(measure((draws @ totals).T), [2.5, 97.5])
    return Figure(*(round(100 * float(share), 2) for share in (measure(totals.sum(0)), low, high)))


def tally(predicted: ArrayLike, gold: ArrayLike) -> NDArray[np.bool_]:
    """The columns that `precision`, `recall` and `f1` read: right, predicted, gold."""
    said, true = np.asarray(predicted, bool), np.asarray(gold, bool)
    return np.stack([said & true, said, true], 1)


def tally_classes(predicted: ArrayLike, gold: ArrayLike, classes: Sequence[int]) -> NDArray[np.bool_]:
    return np.hstack([tally(np.equal(predicted, label), np.equal(gold, label)) for label in classes])


def precision(sums: Scores) -> Any:
    return sums[0] / np.maximum(sums[1], 1)


def recall(sums: Scores) -> Any:
    return sums[0] / np.maximum(sums[2], 1)


def f1(sums: Scores) -> Any:
    return 2 * sums[0] / np.maximum(sums[1] + sums[2], 1)


def macro_f1(sums: Scores) -> Any:
    return np.mean([f1(sums[start : start + 3]) for start in range(0, len(sums), 3)], axis=0)


def accuracy(sums: Scores) -> Any:
    """Also micro F1, as every item has one class."""
    return sums[::3].sum(0) / np.maximum(sums[2::3].sum(0), 1)


def best_threshold(scores: ArrayLike, gold: ArrayLike) -> tuple[float, float]:
    """Return the middle of the thresholds whose F1 is within a point of the best, and the F1 there.

    The peak itself is mostly noise.
    """
    order = np.argsort(-np.asarray(scores, np.float64), kind="stable")
    ranked, right = np.asarray(scores)[order], np.cumsum(np.asarray(gold, bool)[order])
    cuts = np.flatnonzero(np.append(ranked[1:] < ranked[:-1], True))
    curve = 2 * right[cuts] / (cuts + 1 + right[-1])
    near_best = np.flatnonzero(curve >= curve.max() - 0.01)
    chosen = near_best[len(near_best) // 2]
    last_kept = cuts[chosen]
    return float(ranked[last_kept : last_kept + 2].mean()), float(curve[chosen])
