"""Fits the few weights that turn the pair model's logits into sides and duplicates."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from argraft_core.maps import ArgumentMap
from argraft_core.progress import progress
from argraft_models.placing import features
from argraft_models.placing.calibration import Calibration
from argraft_models.placing.comparing import (
    Columns,
    Comparer,
    Pair,
    PairReader,
    repeat_scores,
)
from argraft_models.placing.live_map import LiveMap
from argraft_models.placing.model import PlacerModel
from argraft_models.placing.scorers import Linear, Scores
from argraft_models.placing.words import Floats, Wording
from argraft_placer.ranking import POSSIBLE_TWINS
from argraft_points.vectors import sigmoid
from argraft_trainer.placer import paraphrases
from argraft_trainer.placer.examples import EmbeddedMap, exact_hits, leaves_of
from argraft_trainer.placer.paraphrases import Wordings

_PRECISION = 0.9
_CAUTION = 1.64  # standard errors: a one-sided 95% bound
_SIDES_A_MAP = 20
_NEAR_ENOUGH = 0.1  # the second stage learns from the pairs that the first scores at least this
_ARGUMENTS_A_CORPUS = 800


@dataclass(frozen=True)
class SidePairs:
    pairs: list[Pair]
    tree_logits: Scores
    similarities: Floats
    pro: NDArray[np.bool_]


def side_pairs(live: LiveMap, model: PlacerModel, count: int, chance: random.Random) -> SidePairs:
    """Some leaves, each against its true parent in the map without it."""
    leaves = [leaf for leaf in leaves_of(list(live.nodes.values())) if leaf.relation]
    leaves = chance.sample(leaves, min(count, len(leaves)))
    pairs, logits, similarities = [], [], []
    for leaf in leaves:
        probe = features.Probe(live.vectors[live.slots[leaf.id], -1].copy(), Wording.of(leaf.text))
        parent = live.slots[leaf.parent_id or ""]
        with live.without([leaf]):
            hits = exact_hits(live, probe)
            slots = np.array(list(dict.fromkeys([parent, *features.choose_candidates(live, probe, hits)])))
            shortlist = features.describe(live, probe, hits, slots)
        pairs.append((leaf.text, live.nodes[parent].text))
        logits.append(model.scorers.side.logits(shortlist.features[:1], shortlist.names)[0])
        similarities.append(live.vectors[parent, 0] @ probe.vector)
    return SidePairs(
        pairs,
        np.array(logits),
        np.array(similarities),
        np.array([leaf.relation == "pro" for leaf in leaves], bool),
    )


def calibrate(
    maps: Sequence[ArgumentMap], data: Path, model: PlacerModel, comparer: Comparer, seed: int
) -> Calibration:
    """`maps` are new to the model. `data` has the folders perspectrum and argkp."""
    chance, reader, before = random.Random(seed), comparer.reader, comparer.calibration
    corpora = [paraphrases.read_perspectrum(data, "train"), paraphrases.read_argkp(data, "train")]
    labelled = [
        pair
        for debates in corpora
        for own in _nearest(debates, reader, _ARGUMENTS_A_CORPUS, chance)
        for pair in own
    ]
    pairs, same = [pair for pair, _ in labelled], np.array([label for _, label in labelled])
    screen = _fit(columns := reader.screen_columns(pairs), same)
    likely = np.flatnonzero(sigmoid(screen.logits(columns)) >= _NEAR_ENOUGH)
    repeat = _fit(reader.repeat_columns([pairs[number] for number in likely]), same[likely])

    best = []
    for own in _nearest(paraphrases.read_perspectrum(data, "dev"), reader, 2 * _ARGUMENTS_A_CORPUS, chance):
        scores = repeat_scores([pair for pair, _ in own], reader, screen, repeat, before.passages)
        best.append((float(scores.max()), own[scores.argmax()][1]))
    return Calibration(
        side=_fit_side(maps, model, reader, chance),
        screen=screen,
        repeat=repeat,
        duplicate_from=lowest_safe_score(best),
        passages=before.passages,
        voices=before.voices,
    )


def lowest_safe_score(scored: Sequence[tuple[float, bool]]) -> float:
    """The lowest score from which precision's lower bound (Wilson's) reaches the aim, else 1."""
    scores, right = map(np.array, zip(*sorted(scored, reverse=True), strict=True))
    count = np.arange(1, len(scores) + 1)
    share, spread = np.cumsum(right) / count, _CAUTION**2 / count
    bound = (share + spread / 2 - np.sqrt(spread * (share * (1 - share) + spread / 4))) / (1 + spread)
    return round(float(scores[bound >= _PRECISION].min(initial=1.0)), 4)


def _nearest(
    debates: Sequence[Wordings], reader: PairReader, count: int, chance: random.Random
) -> list[list[tuple[Pair, bool]]]:
    """For some arguments, the pairs that the placer would read, and whether each makes one point."""
    arguments = [
        (debate.argument_map.nodes, *argument) for debate in debates for argument in debate.arguments
    ]
    found = []
    for nodes, text, twins in chance.sample(arguments, min(count, len(arguments))):
        vectors = reader.encoder.as_children([text, *(node.text for node in nodes)])
        nearest = np.argsort(-vectors[1:] @ vectors[0])[:POSSIBLE_TWINS]
        found.append([((text, nodes[number].text), nodes[number].id in twins) for number in nearest])
    return found


def _fit_side(
    maps: Sequence[ArgumentMap], model: PlacerModel, reader: PairReader, chance: random.Random
) -> Linear:
    parts, labels = [], []
    with progress("Reading sides", len(maps)) as advance:
        for argument_map in maps:
            sides = side_pairs(EmbeddedMap.of(argument_map, model.encoder).live, model, _SIDES_A_MAP, chance)
            parts.append(reader.side_columns(sides.pairs, sides.tree_logits, sides.similarities))
            labels.append(sides.pro)
            advance(1)
    return _fit(
        {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}, np.concatenate(labels)
    )


def _fit(columns: Columns, labels: NDArray[Any]) -> Linear:
    fitted = LogisticRegression(C=10, max_iter=1000).fit(np.column_stack(list(columns.values())), labels)
    weights = dict(zip(columns, fitted.coef_[0].round(4).tolist(), strict=True))
    return Linear(weights=weights, bias=round(float(fitted.intercept_[0]), 4))
