"""The card that goes with a trained second reader."""

from collections.abc import Sequence
from pathlib import Path

from argraft_trainer.miner import card
from argraft_trainer.miner.recipe import Recipe

CORPORA = {
    "comments": "Readers' comments (Habernal et al. 2018): train, with the sides and gists that crowd "
    "workers gave. Dev sets the calibration. The repository is Apache-2.0.",
    "debates": "UKPConvArg1 (Habernal and Gurevych 2016): posts, with their authors' sides. CC BY 4.0.",
    "polis": "Four Polis conversations (The Computational Democracy Project): their comments. CC BY 4.0.",
}
LABELLED = (
    "Argraft's `labelled.jsonl`: model-labelled passages of those comments, each with its side and the "
    "model-written points that it says. Apache-2.0."
)
WRITTEN = "Argraft's `written.jsonl`: model-written consultations, in thirteen languages. Apache-2.0."
_FORECASTS = (
    "Argraft's `forecasts.jsonl`, which is model-written, and ArgQ's dev topics (CC BY-SA 3.0) set the three "
    "weights of a forecast's side."
)
_LIMITS = """\
- English only. A pair is cut at {max_tokens} tokens: a long text is read in parts, and a long post is cut.
- Most of its labels are a model's. It has seen no row on marijuana or gay rights, on which it is measured.
- Sarcasm and reported views are often given the wrong side.
- It says what a text argues, never whether that is true."""


def present(data: Path) -> list[str]:
    return [name for name in CORPORA if (data / name).is_dir()]


def write_card(recipe: Recipe, command: str, corpora: Sequence[str]) -> str:
    sources = [*((card.CORPORA | CORPORA)[name] for name in corpora), LABELLED, WRITTEN, _FORECASTS]
    sections = [
        "# Argraft's careful model",
        "A low-rank adapter that reads which side a passage takes, given its post, and whether it says a "
        "statement, its opposite or something else. " + card.about_base("careful"),
        "## Data",
        "\n".join(f"- {line}" for line in sources),
        card.about_training(recipe, command),
        "## Figures",
        "`argraft eval reader` and `argraft eval points` measure it.",
        "## Limits",
        _LIMITS.format(max_tokens=recipe.max_tokens),
    ]
    return "\n\n".join(sections) + "\n"
