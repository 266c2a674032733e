"""All that a recipe trains on in one epoch."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from argraft_models import heads
from argraft_models.checkpoint import Floats
from argraft_points.vectors import sigmoid
from argraft_trainer.miner.examples import Example, corpus_examples, some
from argraft_trainer.miner.recipe import Recipe
from argraft_trainer.reader.debates import HELD_OUT, read_debates
from argraft_trainer.reader.examples import MEASURED_SUBJECTS, reading_examples, sentences_of, side_example

Teacher = Callable[[Sequence[tuple[str, str]]], Floats]


def epoch_examples(data: Path, recipe: Recipe, epoch: int) -> list[Example]:
    examples = corpus_examples(data, recipe, epoch)
    if not recipe.reading:
        return examples
    seed = f"{recipe.seed} {epoch}"
    reading = reading_examples(data, recipe.languages, recipe.max_tokens > 128, seed)
    examples += some(reading, recipe.reading * len(reading), random.Random(seed))
    return [each for each in examples if not MEASURED_SUBJECTS.search(f"{each.text} {each.target}")]


def taught_examples(data: Path, recipe: Recipe, teacher: Teacher, epoch: int) -> list[Example]:
    """Each label is averaged with the teacher's, which also gives a side to every sentence of the debates."""
    examples, rng = epoch_examples(data, recipe, epoch), random.Random(f"{recipe.seed} {epoch}")
    labelled = [each for each in examples if each.labels]
    taught = [
        replace(each, labels={head: (label + row[head]) / 2 for head, label in each.labels.items()})
        for each, row in zip(
            labelled, sigmoid(teacher([(each.text, each.target) for each in labelled])), strict=True
        )
    ]
    sentences = [
        (sentence, post, debate)
        for debate in read_debates(data)
        if debate.opposites and debate.corpus not in (HELD_OUT, "written")
        for post in dict.fromkeys(passage.post for passage in debate.passages)
        for sentence in sentences_of(post)
    ]
    leans = teacher([(text, debate.theses[0]) for text, _, debate in sentences])[:, heads.PRO]
    taught += [
        side_example(text, pro, debate, rng)
        for (text, _, debate), pro in zip(sentences, sigmoid(leans).tolist(), strict=True)
    ]
    return taught + [each for each in examples if not each.labels]
