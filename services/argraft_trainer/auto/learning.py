"""Fits the placer to a site's decisions, and compares it with the current one on the latest of them."""

import shutil
from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from argraft_core.api.learning import COMPARISON_FILE, Accuracy, Comparison, Lesson
from argraft_core.errors import BadInput
from argraft_core.progress import progress
from argraft_models import hub
from argraft_models.placing.encoder import Encoder
from argraft_models.placing.folder import ENCODER, Scorers, Thresholds, write_folder
from argraft_models.placing.model import PlacerModel, load_encoder
from argraft_models.placing.scorers import Scores, shares
from argraft_models.settings import ModelSettings
from argraft_points.vectors import sigmoid
from argraft_trainer.auto.history import MapHistory
from argraft_trainer.placer.examples import Case
from argraft_trainer.placer.fitting import FEWEST_CASES, fit_scorers
from argraft_trainer.placer.training import Recipe, write_encoder

ENCODER_FROM = 5_000
"""The accepted suggestions from which the encoder is trained too."""
_HELD_OUT_ONE_IN = 5
_FEWEST_HELD_OUT = 20
_LEFT_TO_THE_RANKER = 0.3
_KEPT_BUT_NOWHERE = 0.02


def learn(
    histories: Sequence[MapHistory],
    current: PlacerModel,
    base: tuple[str, PlacerModel],
    out: Path,
    with_encoder: bool | None = None,
    seed: int = 0,
) -> Comparison:
    """Write a model to `out`, on top of `base`, given with its name. By default, data decide the encoder."""
    lessons = sorted(
        (each for history in histories for each in history.teachable()), key=lambda each: each.decided_at
    )
    accepted = [number for number, lesson in enumerate(lessons) if lesson.parent_id]
    if len(accepted) < (fewest := FEWEST_CASES + _FEWEST_HELD_OUT):
        raise BadInput(
            f"too few decisions: people have accepted {len(accepted):,} suggestions, and this needs {fewest}"
        )
    held_count = max(_FEWEST_HELD_OUT, len(accepted) // _HELD_OUT_ONE_IN)
    taught, held_out = lessons[: accepted[-held_count]], set(lessons[accepted[-held_count] :])
    base_name, start = base
    manifest, encoder, for_ranker, fitted = start.manifest, start.encoder, taught, []
    out.mkdir(parents=True, exist_ok=True)
    if len(accepted) >= ENCODER_FROM if with_encoder is None else with_encoder:
        # The ranker must see the encoder on texts that are new to it, as they will be in service.
        cut = int(len(taught) * (1 - _LEFT_TO_THE_RANKER))
        for_encoder, for_ranker, settings = set(taught[:cut]), taught[cut:], ModelSettings()
        source = hub.fetch(manifest.base, settings) if manifest.base else start.folder / ENCODER
        edges = [history.edges(for_encoder) for history in histories]
        manifest = write_encoder(edges, source, out, Recipe(manifest.template, seed=seed), settings)
        for checkpoint in out.glob("*.pt"):
            checkpoint.unlink()
        encoder, fitted = load_encoder(out, manifest, settings), ["encoder"]
    elif manifest.base is None:
        shutil.copytree(start.folder / ENCODER, out / ENCODER, dirs_exist_ok=True)

    cases = cases_of(histories, set(for_ranker), encoder)
    scorers = fit_scorers(cases, seed, start.scorers)
    thresholds = fit_thresholds(cases, scorers, start.manifest.thresholds)
    fitted += [
        name
        for name in ("ranker", "fit", "side")
        if getattr(scorers, name) is not getattr(start.scorers, name)
    ]
    fitted += ["thresholds"] if thresholds != start.manifest.thresholds else []

    unseen = cases_of(histories, held_out, encoder)
    same_encoder = encoder.version == current.encoder.version
    comparison = Comparison(
        against=current.version,
        base=base_name,
        learned_from=len(taught),
        held_out=len(_placed(unseen)),
        fitted=fitted,
        current=accuracy(
            unseen if same_encoder else cases_of(histories, held_out, current.encoder), current.scorers
        ),
        trained=accuracy(unseen, scorers),
        at=datetime.now(UTC),
    )
    (out / COMPARISON_FILE).write_text(f"{comparison.model_dump_json(indent=2)}\n", encoding="utf-8")
    write_folder(out, manifest.model_copy(update={"thresholds": thresholds}), scorers)
    return comparison


def cases_of(histories: Sequence[MapHistory], chosen: Collection[Lesson], encoder: Encoder) -> list[Case]:
    cases = []
    with progress("Replaying decisions", len(chosen)) as advance:
        for history in histories:
            for case in history.cases(chosen, encoder):
                cases.append(case)
                advance(1)
    return cases


def accuracy(cases: Sequence[Case], scorers: Scorers) -> Accuracy:
    if not (placed := _placed(cases)):
        raise BadInput("none of the latest decisions can be replayed, so there is nothing to compare on")
    ranks = np.array([_rank(case, _scores(case, scorers)) for case in placed])
    top1, top5, mrr = (round(float(np.mean(each)), 4) for each in (ranks == 1, ranks <= 5, 1 / ranks))
    return Accuracy(top1=top1, top5=top5, mrr=mrr)


def fit_thresholds(cases: Sequence[Case], scorers: Scorers, start: Thresholds) -> Thresholds:
    """Where the lanes part. A threshold with too few cases on either side stays as it is."""
    kept = np.array([case.example.parent_id is not None for case in cases])
    rows = np.array([case.shortlist.fit_features for case in cases])
    fits = sigmoid(scorers.fit.logits(rows, cases[0].shortlist.fit_names))
    scored = [(case, _scores(case, scorers)) for case in _placed(cases)]
    good_from = _best_cut(fits, kept, start.good_from)
    nowhere_below = start.nowhere_below
    if kept.sum() >= FEWEST_CASES:
        nowhere_below = round(float(np.quantile(fits[kept], _KEPT_BUT_NOWHERE)), 4)
    return Thresholds(
        nowhere_below=min(nowhere_below, good_from),
        good_from=good_from,
        sure_from=_best_cut(
            np.array([np.sort(scores)[-5:].sum() for _, scores in scored]),
            np.array([_rank(case, scores) <= 5 for case, scores in scored], bool),
            start.sure_from,
        ),
    )


def _best_cut(scores: Scores, labels: np.typing.NDArray[np.bool_], otherwise: float) -> float:
    """The score from which calling them all true makes the fewest mistakes."""
    if min(labels.sum(), (~labels).sum()) < FEWEST_CASES:
        return otherwise
    order = np.argsort(-scores)
    return round(float(scores[order][np.cumsum(np.where(labels[order], 1, -1)).argmax()]), 4)


def _placed(cases: Sequence[Case]) -> list[Case]:
    return [case for case in cases if case.example.parent_id is not None]


def _scores(case: Case, scorers: Scorers) -> Scores:
    return shares(scorers.ranker.logits(case.shortlist.features, case.shortlist.names))


def _rank(case: Case, scores: Scores) -> float:
    """Ties count against it. A parent that was no candidate is never found."""
    return np.inf if case.answer is None else float((scores >= scores[case.answer]).sum())
