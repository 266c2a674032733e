"""Readers of the IAM corpus (Cheng et al. 2022): tab-separated, without header or quoting."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, product
from pathlib import Path

from argraft_core.errors import BadInput
from argraft_trainer.miner.files import read_lines


@dataclass(frozen=True)
class Sentence:
    topic: str
    text: str
    article: str
    stance: int  # 1 or -1 for a claim, 0 for any other sentence


@dataclass(frozen=True)
class EvidencePair:
    topic: str
    claim: str
    candidate: str
    is_evidence: bool


@dataclass(frozen=True)
class Passage:
    """The sentences around one claim. The fields after `sentences` are answers, as places in it."""

    topic: str
    article: str
    sentences: tuple[str, ...]
    claim: int
    evidence: frozenset[int]
    pairs: frozenset[tuple[int, int]]
    """Every claim in the passage with each of its evidence sentences there, as IAM's authors count CEPE."""


def _rows(path: Path, columns: int) -> Iterator[list[str]]:
    """Yield each line's fields, and an empty list for a blank line."""
    for number, line in enumerate(read_lines(path), 1):
        fields = [field.strip() for field in line.split("\t")] if line.strip() else []
        if fields and len(fields) != columns:
            raise BadInput(
                f"{path}, line {number}: expected {columns} tab-separated fields, found {len(fields)}"
            )
        yield fields


def read_sentences(path: Path) -> list[Sentence]:
    sentences = []
    for label, topic, text, article, stance in filter(None, _rows(path, 5)):
        if (label, stance) not in {("C", "1"), ("C", "-1"), ("O", "0")}:
            raise BadInput(
                f"{path}: label {label!r} with stance {stance!r}; expected C with 1 or -1, or O with 0"
            )
        sentences.append(Sentence(topic, text, article, int(stance)))
    return sentences


def read_articles(folder: Path, split: str) -> list[list[Sentence]]:
    sentences = read_sentences(folder / "claims" / f"{split}.txt")
    return [list(article) for _, article in groupby(sentences, lambda row: (row.article, row.topic))]


def read_passages(folder: Path, split: str) -> list[Passage]:
    path = folder / "CEPE" / f"{split}.txt"
    passages = []
    for filled, group in groupby(_rows(path, 7), bool):
        if not filled:
            continue
        rows = list(group)
        claims = [place for place, row in enumerate(rows) if row[0] == "C"]
        if not claims:
            raise BadInput(f"{path}: the passage of {rows[0][3][:60]!r} has no row labelled C")
        evidence = frozenset(place for place, row in enumerate(rows) if row[2] == "E")
        sentences, pairs = tuple(row[4] for row in rows), _pairs([row[6] for row in rows])
        passages.append(Passage(rows[0][1], rows[0][5], sentences, claims[0], evidence, pairs))
    return passages


def _pairs(full_labels: Sequence[str]) -> frozenset[tuple[int, int]]:
    """A label such as `C-3|E-B-2` makes its sentence claim 3, and evidence for claim 2."""
    roles = [(place, role) for place, label in enumerate(full_labels) for role in label.split("|")]
    claims = [(place, role.removeprefix("C-")) for place, role in roles if role.startswith("C-")]
    return frozenset(
        (claim, other)
        for (claim, number), (other, role) in product(claims, roles)
        if role in (f"E-B-{number}", f"E-I-{number}")
    )


def sample(passages: Sequence[Passage], count: int) -> list[Passage]:
    return random.Random(0).sample(passages, min(count, len(passages)))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def read_train(folder: Path) -> tuple[list[Sentence], list[EvidencePair]]:
    """Read the authors' full train files, or the partial ones, less the sentences in dev or test."""
    held_out: set[str] = set()
    for split in ("dev", "test"):
        held_out |= {_letters(row.text) for row in read_sentences(folder / "claims" / f"{split}.txt")}
        # A few passages come from articles that the split's claims file lacks.
        held_out |= {_letters(text) for row in read_passages(folder, split) for text in row.sentences}
    pairs = [
        pair
        for pair in _train_pairs(folder)
        if _letters(pair.claim) not in held_out and _letters(pair.candidate) not in held_out
    ]
    return [row for row in _train_sentences(folder, pairs) if _letters(row.text) not in held_out], pairs


def _train_pairs(folder: Path) -> list[EvidencePair]:
    if (folder / "CEPE" / "train.txt").exists():
        return [
            EvidencePair(passage.topic, passage.sentences[passage.claim], text, place in passage.evidence)
            for passage in read_passages(folder, "train")
            for place, text in enumerate(passage.sentences)
        ]
    rows = filter(None, _rows(folder / "CEPE" / "train_pairs.txt", 4))
    return [EvidencePair(topic, claim, candidate, label == "E") for label, claim, candidate, topic in rows]


def _train_sentences(folder: Path, pairs: list[EvidencePair]) -> list[Sentence]:
    if (folder / "claims" / "train.txt").exists():
        return read_sentences(folder / "claims" / "train.txt")
    sentences = read_sentences(folder / "stance" / "train.txt")
    sentences += read_sentences(folder / "claims" / "train_nonclaims.txt")
    # The partial split lists every claim, so an evidence candidate that isn't listed is no claim.
    known = {_letters(sentence.text) for sentence in sentences}
    for pair in pairs:
        if _letters(pair.candidate) not in known:
            known.add(_letters(pair.candidate))
            sentences.append(Sentence(pair.topic, pair.candidate, "?", 0))
    return sentences
