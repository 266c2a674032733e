"""Fitting on dev what turns a trained adapter's logits into probabilities and decisions."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import lightgbm
import numpy as np
from numpy.typing import ArrayLike
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

from argraft_core.api import miner
from argraft_core.limits import Limits
from argraft_core.progress import warn
from argraft_core.record import Record
from argraft_miner.documents import prepare
from argraft_miner.extraction import Document, evidence_rows, read_logits
from argraft_models import heads
from argraft_models.calibration import (
    CALIBRATION,
    EVIDENCE_TREES,
    Calibration,
    Decision,
    Features,
    Scores,
)
from argraft_models.cascade import ScorePairs, against_topics, first_model
from argraft_models.checkpoint import Floats
from argraft_models.features import PAIR_COLUMNS, post_features, sentence_features
from argraft_models.pairs import MANIFEST, PairModel, read_record
from argraft_trainer.miner import corpora, iam
from argraft_trainer.miner.measures import best_threshold
from argraft_trainer.miner.recipe import Recipe

ARTICLE_FEATURES = ("claim", "three_way")
_POST_FORM = ("first", "last", "post_length", "opinion", "question", "figure", "length")
_REACH = 0.7
NEAR = (-2, -1, 0, 1, 2, 3, 4)
_ARGUES = Decision(weights={"argues": 1}, bias=0, threshold=0.5)
_TREES = {
    "objective": "binary",
    "learning_rate": 0.03,
    "num_leaves": 10,
    "min_data_in_leaf": 60,
    "feature_fraction": 0.5,
    "lambda_l2": 20,
    "num_threads": 1,
    "deterministic": True,
    "verbose": -1,
}


def article_documents(articles: Sequence[Sequence[iam.Sentence]]) -> list[Document]:
    return [Document(article[0].topic, [row.text for row in article]) for article in articles]


def all_features(score: ScorePairs, documents: Sequence[Document]) -> Features:
    parts = [
        sentence_features(document.sentences, logits) | post_features(document.sentences)
        for document, logits in zip(documents, read_logits(score, documents), strict=True)
    ]
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def fit_decision(features: Features, names: Sequence[str], gold: ArrayLike) -> Decision:
    fitted = LogisticRegression(C=0.3, max_iter=1000).fit(
        np.stack([features[name] for name in names], 1), gold
    )
    weights = dict(zip(names, fitted.coef_[0].round(4).tolist(), strict=True))
    decision = Decision(weights=weights, bias=round(fitted.intercept_[0], 4), threshold=0.5)
    threshold, _ = best_threshold(decision.probabilities(features), gold)
    return decision.model_copy(update={"threshold": round(threshold, 4)})


def _fit_rising(features: Features, names: Sequence[str], gold: ArrayLike) -> Decision:
    """For features that each speak for a claim. A weight below zero is noise, so its feature is dropped."""
    decision = fit_decision(features, names, gold)
    weakest = min(names, key=decision.weights.__getitem__)
    if decision.weights[weakest] >= 0 or len(names) == 1:
        return decision
    return _fit_rising(features, [name for name in names if name != weakest], gold)


def fit_pro_scale(model: PairModel, sentences: Sequence[iam.Sentence]) -> float:
    claims = [row for row in sentences if row.stance]
    logits = against_topics(model)([(row.text, row.topic) for row in claims])[:, [heads.PRO]]
    fitted = LogisticRegression(fit_intercept=False).fit(logits, [row.stance > 0 for row in claims])
    return round(max(float(fitted.coef_[0, 0]), 0.05), 4)


def _split_posts(posts: Sequence[corpora.CmvPost]) -> tuple[list[Document], list[bool], list[int]]:
    """Split as the service does. Also return whether each sentence has a claim, and its post's number."""
    limits = Limits()
    split = [prepare(miner.Document(text=post.text, topic=post.topic), limits).sentences for post in posts]
    documents = [
        Document(post.topic, [row.text for row in rows]) for post, rows in zip(posts, split, strict=True)
    ]
    places = [(number, row) for number, rows in enumerate(split) for row in rows]
    gold = ["claim" in posts[number].kinds_in(row.start, row.end) for number, row in places]
    return documents, gold, [number for number, _ in places]


def _fit_forum(model: PairModel, data: Path) -> Decision:
    """A post's form is weighed on the train threads, and the heads, which have seen those, on dev."""
    documents, claims, _ = _split_posts(corpora.read_cmv(data, "train"))
    form = fit_decision(all_features(_no_scores, documents), _POST_FORM, claims)
    documents, claims, posts = _split_posts(corpora.read_cmv(data, "dev"))
    features, gold = all_features(against_topics(model), documents), np.array(claims)
    by_form = np.sum([weight * features[name] for name, weight in form.weights.items()], axis=0)
    both = _fit_rising({**features, "form": by_form}, ("form", "claim", "forum_claim"), gold)
    weights = dict(both.weights)
    share = weights.pop("form", 0)
    weights |= {name: round(share * weight, 4) for name, weight in form.weights.items()}

    # A moderator's time is scarcer than claims are, so the cut is the highest that still reaches most posts.
    scores = Decision(weights=weights, bias=both.bias, threshold=0).probabilities(features)
    best_claims = [scores[gold & np.equal(posts, post)].max() for post in set(np.array(posts)[gold])]
    return Decision(weights=weights, bias=both.bias, threshold=round(np.quantile(best_claims, 1 - _REACH), 4))


def _no_scores(pairs: Sequence[tuple[str, str]]) -> Floats:
    return np.zeros((len(pairs), heads.WIDTH), np.float32)


def evidence_table(
    model: PairModel, passages: Sequence[iam.Passage], offsets: Sequence[int], given: str
) -> tuple[Scores, Scores, list[str]]:
    """Return every candidate's row, its label and its article."""
    documents = [Document(passage.topic, passage.sentences) for passage in passages]
    wanted = list(
        zip(
            documents,
            read_logits(against_topics(model), documents),
            ([row.claim] for row in passages),
            strict=True,
        )
    )
    tables = evidence_rows(first_model(model).logits, wanted, offsets, given)
    places = [(passage, other) for passage, (near, _) in zip(passages, tables, strict=True) for other in near]
    gold = np.array([other in passage.evidence for passage, other in places], np.float64)
    return np.concatenate([rows for _, rows in tables]), gold, [passage.article for passage, _ in places]


def grow_trees(rows: Scores, gold: Scores) -> lightgbm.Booster:
    """Each row is also learnt as the queue gives it, with no sentence read against its claim."""
    unread = rows.copy()
    unread[:, PAIR_COLUMNS] = np.nan
    return lightgbm.train(_TREES, lightgbm.Dataset(np.concatenate([rows, unread]), np.tile(gold, 2)), 300)


def out_of_fold(rows: Scores, gold: Scores, articles: Sequence[str]) -> Scores:
    scores = np.zeros(len(gold))
    for fit, held_out in GroupKFold(min(5, len(set(articles)))).split(rows, groups=articles):
        scores[held_out] = grow_trees(rows[fit], gold[fit]).predict(rows[held_out], num_threads=1)
    return scores


def _fit_evidence(model: PairModel, passages: Sequence[iam.Passage], recipe: Recipe) -> dict[str, Any]:
    """Write the trees."""
    given = "both" if "both" in recipe.evidence_inputs and "claim" not in recipe.evidence_inputs else "claim"
    offsets = () if set(recipe.evidence_inputs) == {"topic"} else NEAR
    rows, gold, articles = evidence_table(model, passages, offsets, given)
    threshold, f1 = best_threshold(out_of_fold(rows, gold, articles), gold)
    warn(f"Evidence F1 on dev, out of fold: {100 * f1:.1f}")
    grow_trees(rows, gold).save_model(model.folder / EVIDENCE_TREES)
    return {"evidence_threshold": round(threshold, 4), "evidence_input": given, "evidence_offsets": offsets}


def write_record(record: Record, path: Path) -> None:
    path.write_text(record.model_dump_json(indent=2) + "\n", encoding="utf-8")


def _write(model: PairModel, calibration: Calibration, sentences: Sequence[iam.Sentence]) -> None:
    manifest = model.manifest.model_copy(update={"pro_scale": fit_pro_scale(model, sentences)})
    write_record(manifest, model.folder / MANIFEST)
    write_record(calibration, model.folder / CALIBRATION)


def calibrate_on_corpora(model: PairModel, data: Path, recipe: Recipe) -> None:
    """Write the calibration and the evidence trees beside the model's adapter."""
    articles = iam.read_articles(data / "iam", "dev")
    sentences = [row for article in articles for row in article]
    features = all_features(against_topics(model), article_documents(articles))
    article_claim = _fit_rising(features, ARTICLE_FEATURES, [row.stance != 0 for row in sentences])
    forum_claim = _fit_forum(model, data) if (data / "cmv").is_dir() else article_claim
    evidence = _fit_evidence(model, iam.read_passages(data / "iam", "dev"), recipe)
    calibration = Calibration(
        article_claim=article_claim, forum_claim=forum_claim, argues=_ARGUES, **evidence
    )
    _write(model, calibration, sentences)


def calibrate_on_rows(model: PairModel, rows: Sequence[iam.Sentence], start: Path) -> None:
    """A user's labels decide what a claim is, in articles and posts alike. The rest stays as in `start`."""
    features = all_features(against_topics(model), article_documents([[row] for row in rows]))
    claim = fit_decision(features, ("claim",), [row.stance != 0 for row in rows])
    before = read_record(Calibration, start / CALIBRATION)
    # The cut on pairs was set for the claim probabilities that these replace.
    changes = {"article_claim": claim, "forum_claim": claim, "pair_threshold": None}
    _write(model, before.model_copy(update=changes), rows)
