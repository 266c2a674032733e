"""All that a recipe trains on in one epoch."""

import random
from pathlib import Path

from argraft_trainer.miner.examples import Example, corpus_examples, some
from argraft_trainer.miner.recipe import Recipe
from argraft_trainer.reader.examples import (
    MEASURED_SUBJECTS,
    foreign_examples,
    reading_examples,
)


def epoch_examples(data: Path, recipe: Recipe, epoch: int) -> list[Example]:
    rng = random.Random(f"{recipe.seed} {epoch}")
    if recipe.mining_rows is None:
        return corpus_examples(data, recipe, epoch)
    examples = (
        some(corpus_examples(data, recipe, epoch), recipe.mining_rows, rng) if recipe.mining_rows else []
    )
    reading = reading_examples(data, rng)
    examples += some([each for each in reading if each.says is None], recipe.side_rows, rng)
    examples += some([each for each in reading if each.says is not None], recipe.says_rows, rng)
    if recipe.foreign_rows:
        examples += some(foreign_examples(data, rng), recipe.foreign_rows, rng)
    return [each for each in examples if not MEASURED_SUBJECTS.search(f"{each.text} {each.target}")]
