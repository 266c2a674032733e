"""Calibrates automatic mode on some maps' leaves, and places the others' by it."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from argraft_core.errors import BadInput
from argraft_core.maps import ArgumentMap
from argraft_core.precision import CONFIDENCE, THRESHOLDS, Trial, Trials
from argraft_core.progress import progress
from argraft_models.placing.comparing import Comparer
from argraft_models.placing.model import PlacerModel
from argraft_models.settings import ModelSettings
from argraft_placer.settings import PlacerSettings
from argraft_trainer.placer.examples import EmbeddedMap, exact_hits, leaves_of

Report = dict[str, Any]

# A trial that no threshold reaches. It still counts among the leaves.
_NEVER = 0.0


@dataclass(frozen=True)
class Leaf:
    parent: Trial
    with_side: Trial


def evaluate(maps: Sequence[ArgumentMap], model_folder: Path | None, target: float, seed: int) -> Report:
    maps = sorted((each for each in maps if len(each.nodes) > 1), key=lambda each: each.id)
    if len(maps) < 2:
        raise BadInput(
            "this needs two maps with more than a thesis: one to calibrate on, and one to place in"
        )
    settings = ModelSettings()
    model, comparer = (
        PlacerModel(model_folder, settings),
        Comparer(settings, PlacerSettings().placer_calibration),
    )
    by_map = []
    with progress("Placing leaves", sum(len(each.nodes) for each in maps)) as advance:
        for argument_map in maps:
            by_map.append(place_leaves(argument_map, model, comparer, sides_from=target / 2))
            advance(len(argument_map.nodes))
    return measure(by_map, target, seed) | {"models": {"placer": model.version, "side": comparer.version}}


def place_leaves(
    argument_map: ArgumentMap, model: PlacerModel, comparer: Comparer, sides_from: float
) -> list[Leaf]:
    """Each leaf in turn, in the map without it. Sides are costly, and are read only from a score up."""
    embedded, leaves = EmbeddedMap.of(argument_map, model.encoder), []
    for node in leaves_of(argument_map.nodes):
        probe = embedded.probe(node.text)
        with embedded.live.without([node]):
            ranking = model.rank(embedded.live, probe, exact_hits(embedded.live, probe), 1)
        parent = ranking.parents[0]
        trial = Trial(
            float(ranking.scores[0]) if ranking.fit == "good" else _NEVER, parent.id == node.parent_id
        )
        with_side = trial._replace(score=_NEVER)
        if trial.score >= sides_from:
            pro = float(
                comparer.pro([(node.text, parent.text)], ranking.side_logits, ranking.similarities)[0]
            )
            side = "pro" if pro >= 0.5 else "con"
            with_side = Trial(trial.score * max(pro, 1 - pro), trial.right and side == node.relation)
        leaves.append(Leaf(trial, with_side))
    return leaves


def measure(by_map: Sequence[list[Leaf]], target: float, seed: int) -> Report:
    """Maps are paired by size, and a coin sends one of each pair to either half."""
    chance = random.Random(seed)
    by_size = sorted(by_map, key=len, reverse=True)
    pairs = [by_size[first : first + 2] for first in range(0, len(by_size), 2)]
    shuffled = [chance.sample(pair, len(pair)) for pair in pairs]
    calibrating, placing = [pair[0] for pair in shuffled], [pair[1] for pair in shuffled if len(pair) == 2]
    known = [leaf for leaves in calibrating for leaf in leaves]
    new = [leaf for leaves in placing for leaf in leaves]
    chance.shuffle(known)

    def figures(trial_of: Callable[[Leaf], Trial]) -> Report:
        return _figures(Trials(list(map(trial_of, known))), Trials(list(map(trial_of, new))), target)

    with_side = figures(lambda leaf: leaf.with_side)
    # Below that, sides were not read.
    with_side["curve"] = [point for point in with_side["curve"] if point["threshold"] >= target / 2]
    return figures(lambda leaf: leaf.parent) | {
        "with_side": with_side,
        "target": target,
        "confidence": CONFIDENCE,
        "calibrated_on": {"maps": len(calibrating), "leaves": len(known)},
        "placed_in": {"maps": len(placing), "leaves": len(new)},
        "precision_of_all": round(float(np.mean([bool(leaf.parent.right) for leaf in new])), 4),
    }


def _figures(known: Trials, new: Trials, target: float) -> Report:
    threshold = known.threshold(target)
    curve = [point for each in THRESHOLDS if (point := _point(new, each))["placed"]]
    if threshold is None:
        nothing = {"precision": None, "coverage": 0.0, "placed": 0, "threshold": None}
        return nothing | {"best_target": known.best_target(), "curve": curve}
    return _point(new, threshold) | {"curve": curve}


def _point(trials: Trials, threshold: float) -> Report:
    right, placed = trials.counts(threshold)
    return {
        "precision": round(right / placed, 4) if placed else None,
        "coverage": round(trials.coverage(threshold), 4),
        "placed": placed,
        "threshold": threshold,
    }
