"""All that a recipe trains on in one epoch, with or without the careful model as its teacher."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from argraft_models import heads
from argraft_models.checkpoint import Floats
from argraft_points.vectors import sigmoid
from argraft_trainer.miner.examples import Example, corpus_examples, some
from argraft_trainer.miner.recipe import Recipe
from argraft_trainer.reader.debates import HELD_OUT, read_comments, read_debates
from argraft_trainer.reader.examples import (
    COMMENTS,
    MEASURED_SUBJECTS,
    foreign_examples,
    reading_examples,
    sentences_of,
)

Teacher = Callable[[Sequence[tuple[str, str]]], Floats]

_SENTENCE_HEADS = (heads.PRO, heads.CLAIM, heads.FORUM_CLAIM, heads.FORUM, heads.ARGUES, heads.QUALITY)
_UNLABELLED_SENTENCES = 16_000


def _unlabelled(data: Path, rng: random.Random) -> Iterator[tuple[Example, Sequence[int]]]:
    """Real comments as the first reading meets them, each with the heads that the teacher is asked for."""
    sentences = [
        Example(text, row.opposite if row.opposite and rng.random() < 0.4 else row.topic)
        for corpus in COMMENTS
        for row in read_comments(data, corpus)
        for text in sentences_of(row.text)
    ]
    for each in some(sentences, _UNLABELLED_SENTENCES, rng):
        yield each, _SENTENCE_HEADS
    for debate in read_debates(data):
        if debate.language == "en" and debate.corpus != HELD_OUT:
            parents = [each for point in debate.points for each in (*point.wordings, point.denial)]
            for passage in debate.passages:
                yield Example(passage.text, rng.choice(debate.theses + debate.opposites)), _SENTENCE_HEADS
                yield Example(passage.text, rng.choice(parents)), (heads.PRO,)


def _taught(examples: Sequence[Example], data: Path, teacher: Teacher, rng: random.Random) -> list[Example]:
    """A label is averaged with the teacher's. Where there is none, the teacher's stands alone."""
    asked = [(each, tuple(each.labels)) for each in examples if each.labels] + list(_unlabelled(data, rng))
    answers = sigmoid(teacher([(each.text, each.target) for each, _ in asked])).tolist()
    return [each for each in examples if not each.labels] + [
        replace(each, labels={head: (each.labels.get(head, row[head]) + row[head]) / 2 for head in columns})
        for (each, columns), row in zip(asked, answers, strict=True)
    ]


def epoch_examples(data: Path, recipe: Recipe, teacher: Teacher | None, epoch: int) -> list[Example]:
    rng = random.Random(f"{recipe.seed} {epoch}")
    examples = corpus_examples(data, recipe, epoch) if recipe.mines else []
    if recipe.side_rows or recipe.says_rows:
        reading = reading_examples(data, recipe.max_tokens > 128, rng)
        examples += some([each for each in reading if each.says is None], recipe.side_rows, rng)
        examples += some([each for each in reading if each.says is not None], recipe.says_rows, rng)
    if teacher:
        examples = _taught(examples, data, teacher, rng)
    if recipe.foreign_rows:
        examples += some(foreign_examples(data, rng), recipe.foreign_rows, rng)
    return [each for each in examples if not MEASURED_SUBJECTS.search(f"{each.text} {each.target}")]
