"""The English texts that both encoders read. The multilingual one puts a translation where its English is."""

import random
from pathlib import Path

from argraft_trainer.miner import corpora, iam
from argraft_trainer.reader.debates import read_comments
from argraft_trainer.reader.examples import sentences_of

_SHORTEST, _LONGEST = 10, 240
# Few subjects with many arguments each teach less than many subjects do.
_SHARES = {"argq": 0.15, "iam": 0.2, "perspectrum": 0.25, "comments": 0.25, "polis": 0.15}
_POLIS = ("canadian-*", "football-*", "scoop-*")


def read_texts(data: Path, most: int, seed: int) -> list[str]:
    """In a random order, from those of the corpora that the folder has."""
    rng, chosen = random.Random(seed), set[str]()
    for name, share in _SHARES.items():
        if (data / name).is_dir():
            texts = sorted({text for text in _corpus(data, name) if _SHORTEST <= len(text) <= _LONGEST})
            chosen.update(rng.sample(texts, min(len(texts), round(share * most))))
    return rng.sample(sorted(chosen), len(chosen))


def _corpus(data: Path, name: str) -> list[str]:
    if name == "argq":
        return [row.text for row in corpora.read_argq(data, "train")]
    if name == "iam":
        return [row.text for row in iam.read_train(data / "iam")[0]]
    if name == "perspectrum":
        return [text for row in corpora.read_perspectrum(data) for text in (row.text, row.target)]
    if name == "comments":
        rows = [*read_comments(data, "comments/train"), *read_comments(data, "debates/posts")]
        return [text for row in rows for text in (*sentences_of(row.text), *row.gists)]
    files = [file for pattern in _POLIS for file in (data / "polis").glob(pattern)]
    return [
        text
        for file in files
        for row in corpora.read_table(file)
        for text in sentences_of(row["comment-body"])
    ]
