"""An epoch's examples, drawn afresh from every corpus. An example teaches only the heads that it names."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from argraft_models import heads
from argraft_trainer.miner import corpora, iam
from argraft_trainer.miner.recipe import Recipe

T = TypeVar("T")

_OWN_HEADS = {heads.CLAIM, heads.PRO}


@dataclass(frozen=True)
class Example:
    text: str
    target: str
    labels: dict[int, float] = field(default_factory=dict)  # by column; a soft label is allowed
    cesc: int | None = None
    kind: int | None = None
    says: float | None = None
    denies: float | None = None


def some(rows: Sequence[T], count: float, rng: random.Random) -> list[T]:
    return rng.sample(rows, min(len(rows), round(count)))


def _claim_examples(
    sentences: Sequence[iam.Sentence], pairs: Sequence[iam.EvidencePair], recipe: Recipe, rng: random.Random
) -> Iterator[Example]:
    evidential: dict[str, bool] = defaultdict(bool)
    if "topic" in recipe.evidence_inputs:
        for pair in pairs:
            evidential[pair.candidate] |= pair.is_evidence
    claims = [sentence for sentence in sentences if sentence.stance]
    others = [sentence for sentence in sentences if not sentence.stance]
    for sentence in claims + some(others, recipe.claim_negatives * len(claims), rng):
        labels = {heads.CLAIM: float(sentence.stance != 0)}
        if rng.random() < 0.2:  # as many articles' sentences as posts'
            labels[heads.FORUM] = 0
        if sentence.text in evidential:
            labels[heads.EVIDENTIAL] = evidential[sentence.text]
        if sentence.stance:
            labels[heads.PRO] = sentence.stance > 0
        if (sentence.stance or evidential.get(sentence.text)) and rng.random() < 0.2:
            labels[heads.ARGUES] = 1
        yield Example(sentence.text, sentence.topic, labels, cesc=(0, 1, -1).index(sentence.stance))


def claim_examples(data: Path, recipe: Recipe) -> list[Example]:
    return list(_claim_examples(*iam.read_train(data / "iam"), recipe, random.Random(recipe.seed)))


def _evidence_examples(
    pairs: Sequence[iam.EvidencePair], recipe: Recipe, rng: random.Random
) -> Iterator[Example]:
    inputs = [name for name in recipe.evidence_inputs if name != "topic"]
    positives = [pair for pair in pairs if pair.is_evidence]
    negatives = [pair for pair in pairs if not pair.is_evidence]
    drawn = positives + some(negatives, recipe.evidence_negatives * len(positives), rng)
    for pair in some(drawn, len(drawn) * 0.6 * recipe.other_corpora, rng) if inputs else []:
        labels = {heads.EVIDENCE: float(pair.is_evidence)}
        if rng.choice(inputs) == "both":
            yield Example(pair.candidate, f"{pair.topic} {pair.claim}", labels)
            continue
        if pair.is_evidence and pair.candidate != pair.claim:
            labels[heads.PRO] = 1
        yield Example(pair.candidate, pair.claim, labels)


def _between_arguments(rows: Sequence[corpora.Stance], count: float, rng: random.Random) -> Iterator[Example]:
    """Two arguments on one subject mostly agree if they take one side, and mostly clash if they don't."""
    by_target = defaultdict(list)
    for row in rows:
        by_target[row.target].append(row)
    for row in some(rows, count, rng):
        other = rng.choice(by_target[row.target])
        if other.pro != row.pro:
            yield Example(row.text, other.text, {heads.PRO: 0.1})
        elif other is not row and rng.random() < 0.4:
            yield Example(row.text, other.text, {heads.PRO: 0.9})


def sentence_case(text: str) -> str:
    """Crowd workers often skip the capital and the stop, which would give their corpus away."""
    text = text.strip()
    return text[:1].upper() + text[1:] + ("." if text[-1:].isalnum() else "")


def _short_arguments(
    rows: Sequence[corpora.Stance], count: float, topics: Sequence[str], rng: random.Random
) -> Iterator[Example]:
    for row in some(rows, count, rng):
        labels: dict[int, float] = {} if row.quality is None else {heads.QUALITY: row.quality}
        text = sentence_case(row.text) if rng.random() < 0.7 else row.text
        if rng.random() < 0.08:
            off_topic = {heads.CLAIM: 0, heads.ARGUES: 1}
            yield Example(text, rng.choice(topics), {**labels, **off_topic}, kind=0)
        elif rng.random() < 0.1:
            yield Example(text, row.target, {**labels, heads.PRO: row.pro, heads.ARGUES: 1}, kind=0)
        else:
            yield Example(text, row.target, {**labels, heads.PRO: row.pro})


def _key_points(data: Path, count: float, rng: random.Random) -> Iterator[Example]:
    for argument, point, opposed in some(corpora.read_argkp(data), count, rng):
        if opposed and rng.random() < 0.55:
            yield Example(argument, rng.choice(opposed), {heads.PRO: 0.05})
        else:
            yield Example(argument, point, {heads.PRO: 1})


def _cmv_examples(posts: Sequence[corpora.CmvPost], rng: random.Random) -> Iterator[Example]:
    earlier: dict[tuple[str, str], str] = {}
    for post in posts:
        for start, end in post.sentences():
            text, kinds = post.text[start:end], post.kinds_in(start, end)
            if text.startswith((">", "&gt;")):  # a quote has no labels, whatever it argues
                continue
            labels = {heads.FORUM_CLAIM: float("claim" in kinds), heads.ARGUES: bool(kinds), heads.FORUM: 1}
            plain_premise = "premise" in kinds and "?" not in text and rng.random() < 0.5
            yield Example(text, post.topic, labels, kind=0 if plain_premise else None)
        earlier[post.thread, "title"] = post.topic
        earlier.update({(post.thread, span.id): post.text[span.start : span.end] for span in post.spans})
        for span in post.spans:
            target = earlier.get((post.thread, span.target))
            pro = span.relation in {"support", "agreement"}
            con = span.relation.startswith(("rebuttal", "undercutter"))
            if target and (con or (pro and rng.random() < 0.4)):
                yield Example(post.text[span.start : span.end], target, {heads.PRO: pro})


def _chatter_examples(topics: Sequence[str], rng: random.Random) -> Iterator[Example]:
    for kind, text in corpora.read_chatter() * 2:
        labels: dict[int, float] = {heads.FORUM: 1}
        if kind not in {"sarcasm", "reported"}:  # these two argue, but not in the writer's own voice
            labels[heads.ARGUES] = kind == "argument"
        if kind not in {"argument", "sarcasm", "reported"}:
            labels[heads.CLAIM] = 0
        yield Example(text, rng.choice(topics), labels, kind=heads.KINDS.index(kind))


def corpus_examples(data: Path, recipe: Recipe, epoch: int) -> list[Example]:
    """Draw from IAM, and from each other corpus that the data folder holds."""
    rng = random.Random(f"{recipe.seed} {epoch}")
    scale = recipe.other_corpora
    sentences, pairs = iam.read_train(data / "iam")
    topics = sorted({sentence.topic for sentence in sentences})
    examples = [*_claim_examples(sentences, pairs, recipe, rng), *_evidence_examples(pairs, recipe, rng)]
    claims = [corpora.Stance(row.text, row.topic, row.stance > 0) for row in sentences if row.stance]
    examples += _between_arguments(claims, 900 * scale, rng)
    if (data / "argq").is_dir():
        arguments = corpora.read_argq(data, "train")
        examples += _short_arguments(arguments, 3800 * scale, topics, rng)
        topics += sorted({row.target for row in arguments})
    if (data / "perspectrum").is_dir():
        perspectives = corpora.read_perspectrum(data)
        examples += _short_arguments(perspectives, 2600 * scale, topics, rng)
        examples += _between_arguments(perspectives, 1200 * scale, rng)
        topics += sorted({row.target for row in perspectives})
    if (data / "argkp").is_dir():
        examples += _key_points(data, 900 * scale, rng)
    if (data / "cmv").is_dir():
        examples += _cmv_examples(corpora.read_cmv(data, "train"), rng)
    if epoch > 0 or recipe.epochs == 1:  # chatter is small and easy, so it joins late
        examples += _chatter_examples(topics, rng)
    return examples


def own_examples(rows: Sequence[iam.Sentence], recipe: Recipe, epoch: int) -> list[Example]:
    """A user's labelled rows, with some chatter so that the heads which they don't teach stay trained."""
    rng = random.Random(f"{recipe.seed} {epoch}")
    chatter = list(_chatter_examples(sorted({row.topic for row in rows}), rng))
    examples = [
        replace(example, labels={head: example.labels[head] for head in example.labels.keys() & _OWN_HEADS})
        for example in _claim_examples(rows, [], recipe, rng)
    ]
    return examples + some(chatter, len(examples) / 4, rng)
