"""The miner on prose that isn't Wikipedia's: ChangeMyView's posts and ArgQ's arguments."""

from pathlib import Path

import numpy as np

from argraft_core.api.miner import Document, MineRequest
from argraft_core.limits import Limits
from argraft_miner.extraction import Extractor
from argraft_miner.service import MinerService
from argraft_models.cascade import side_logits
from argraft_trainer.miner import corpora
from argraft_trainer.miner.measures import accuracy, bootstrap, precision, tally_classes
from argraft_trainer.miner.report import SERVED, Row


def cmv(extractor: Extractor, data: Path, split: str) -> Row:
    """Precision is over the kept sentences, and reach over the posts that hold a claim."""
    posts = corpora.read_cmv(data, split)
    request = MineRequest(documents=[Document(text=post.text, topic=post.topic) for post in posts])
    counts = []
    for post, mined in zip(posts, MinerService(extractor, Limits()).mine(request).documents, strict=True):
        right = sum("claim" in post.kinds_in(argument.start, argument.end) for argument in mined.arguments)
        counts.append((right, len(mined.arguments), right > 0, "claim" in post.kinds_in(0, len(post.text))))
    threads = [post.thread for post in posts]
    figures = {
        "precision": bootstrap(counts, threads, precision),
        "reach": bootstrap(np.array(counts)[:, 2:], threads, precision),
    }
    return Row("CMV claims", SERVED, figures)


def argq(extractor: Extractor, data: Path, split: str) -> Row:
    arguments = corpora.read_argq(data, split)
    pro = side_logits(extractor.model, [(row.text, row.target) for row in arguments]) >= 0
    counts = tally_classes(pro, [row.pro for row in arguments], (1, 0))
    return Row(
        "ArgQ stance", SERVED, {"accuracy": bootstrap(counts, [row.target for row in arguments], accuracy)}
    )
