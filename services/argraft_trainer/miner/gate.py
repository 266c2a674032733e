"""Fitting the gate, which the pair model teaches on readers' comments and forum posts."""

import random
from pathlib import Path

import numpy as np
from safetensors.numpy import save
from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupKFold, cross_val_predict

from argraft_core.api import miner
from argraft_core.limits import Limits
from argraft_core.progress import warn
from argraft_miner.documents import prepare
from argraft_miner.extraction import Document, Extractor
from argraft_miner.selection import worth
from argraft_models import heads, hub
from argraft_models.checkpoint import read_base
from argraft_models.gate import GATE, describe
from argraft_trainer.miner import corpora
from argraft_trainer.miner.examples import some
from argraft_trainer.reader.debates import read_comments

_COMMENTS = 600
_MOST_LOST = 0.01
_PENALTY = 1500
# Against the mean of the words' vectors, how freely the opening word's and the form's weights may move.
_OPENER_FREEDOM, _FORM_FREEDOM = 1 / 3, 5
_SURE = 10


def _posts(data: Path) -> list[Document]:
    comments = some(read_comments(data, "comments/train"), _COMMENTS, random.Random(0))
    posts = [(each.topic, each.text) for each in comments]
    posts += [(each.topic, each.text) for each in corpora.read_cmv(data, "train")]
    return [
        Document(topic, [each.text for each in sentences])
        for topic, text in posts
        if (sentences := prepare(miner.Document(text=text, topic=topic), Limits()).sentences)
    ]


def fit_gate(extractor: Extractor, data: Path) -> None:
    """Its cut loses a hundredth of the sentences that are worth offering, on topics that it has not seen."""
    model, posts = extractor.model, _posts(data)
    readings = extractor.read(posts)
    worths = np.array([worth(scores) for reading in readings for scores in reading.sentences])
    vectors = read_base(hub.fetch(model.manifest.base, model.settings)).tensors["words.weight"]
    described = [describe(model.tokenizer, post.topic, post.sentences) for post in posts]
    by_words = [[*vectors[row].mean(0), *vectors[row[1]]] for rows, _ in described for row in rows]
    features = np.hstack([by_words, np.concatenate([forms for _, forms in described])])
    width = vectors.shape[1]
    scales = 1 / features.std(0).clip(1e-6)
    scales[width : 2 * width] *= _OPENER_FREEDOM
    scales[2 * width :] *= _FORM_FREEDOM

    topics = [post.topic for post in posts for _ in post.sentences]
    guesses = cross_val_predict(Ridge(_PENALTY), features * scales, worths, groups=topics, cv=GroupKFold())
    least = np.quantile(guesses[worths >= extractor.calibration.selection.least_worth], _MOST_LOST)
    warn(f"The gate passes over {np.mean(guesses < least):.0%} of these posts' sentences.")
    idle = np.concatenate([reading.logits for reading in readings])[guesses <= least].mean(0)
    idle[[heads.PRO, heads.ARGUES, heads.KIND.start]] = 0, -_SURE, _SURE

    fitted = Ridge(_PENALTY).fit(features * scales, worths)
    words, openers, form = np.split(fitted.coef_ * scales, [width, 2 * width])
    tables = {"words": vectors @ words.astype(np.float32), "openers": vectors @ openers.astype(np.float32)}
    numbers = {"form": form, "bias": [fitted.intercept_], "least_worth": [least], "idle": idle}
    tensors = {name: table.astype(np.float16) for name, table in tables.items()}
    tensors |= {name: np.array(values, np.float32) for name, values in numbers.items()}
    (model.folder / GATE).write_bytes(save(tensors))
