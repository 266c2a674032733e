"""The card that goes with a trained miner."""

from collections.abc import Sequence
from dataclasses import asdict

from argraft_trainer.miner.recipe import BASES, Recipe
from argraft_trainer.miner.report import SERVED, Row

CARD = "card.md"
CORPORA = {
    "iam": "IAM (Cheng et al. 2022): train, less the sentences that recur in dev or test. Dev sets the "
    "calibration and the evidence trees. Released with its paper; no licence is stated.",
    "argq": "IBM ArgQ-30k (Gretz et al. 2020): train topics, less ArgKP's test topics. CC BY-SA 3.0.",
    "argkp": "IBM ArgKP (2021 shared task): train and dev, less ArgQ's test topics. CDLA-Sharing 1.0.",
    "perspectrum": "Perspectrum (Chen et al. 2019): train and dev. CC BY-SA 4.0.",
    "cmv": "ChangeMyView (Hidey et al. 2017): train, with every fourth thread kept as dev. Released with its "
    "paper; no licence is stated.",
}
CHATTER = "Argraft's `chatter.tsv`: model-written greetings, insults, sarcasm and the like. Apache-2.0."
FORUM_CLAIMS = "ChangeMyView (Hidey et al. 2017): train sets the calibration for posts. No licence is stated."
GATE = (
    "Readers' comments (Habernal et al. 2018; the repository is Apache-2.0) and ChangeMyView: the gate "
    "learnt this model's scores on their train sentences."
)
_ADAPTER = "A low-rank adapter with heads for claims, stance, evidence, quality and the kind of a sentence."
_ABOUT = {
    "accurate": "The second reader's adapter, unchanged, with a head for claims and evidence. It gives those "
    "and stance, for the sentences that `fast` doesn't rule out. `fast` gives the other scores.",
    "taught": f"{_ADAPTER} `argraft train miner --profile fast` trained it, and `accurate` then taught one "
    "more head its scores for IAM's train sentences.",
}
_READS_TOO = "It also answers the second reading's two questions, where a text isn't English."
_FOREIGN = "Its only rows in other languages are model-written, and its thresholds were set on English."
_LIMITS = """\
- Sarcasm and reported views are often given the wrong side. The heads that flag them learnt from a few
  hundred model-written sentences, and their scores, like `argues` and `quality`, are not calibrated.
- Those sentences were paired with random topics, so on its own topic a reported view or a jibe often
  passes as an argument.
- Evidence was learnt from articles, where it is mostly a matter of position.
- It says what a text argues, never whether that is true."""


def about_base(name: str) -> str:
    licence = "MIT" if name == "multilingual" else "Apache-2.0"
    return f"Its base is {BASES[name].name} ({licence}), revision `{BASES[name].revision}`."


def about_training(recipe: Recipe, command: str) -> str:
    settings = ", ".join(f"{name} {value}" for name, value in asdict(recipe).items())
    return f"## Training\n\n    {command}\n\nSettings: {settings}."


def write_card(name: str, recipe: Recipe, command: str, data: Sequence[str], rows: Sequence[Row]) -> str:
    figures = [
        f"| {task} | {measure} | {value} | {interval} |"
        for row in rows
        if row.method == SERVED
        for task, _, measure, value, interval, _ in row.cells()
    ]
    sections = [
        f"# Argraft's miner, `{'fast' if name == 'taught' else name}`",
        f"{_ABOUT.get(name, _ADAPTER)} {about_base(name)}",
        *([_READS_TOO] if recipe.says_rows else []),
        "## Data",
        "\n".join(f"- {line}" for line in data),
        about_training(recipe, command),
        "## Figures",
        "These are on the rows that set the thresholds, so they flatter it. "
        "`argraft eval miner` gives test figures.",
        "\n".join(["| Task | Measure | % | 95% interval |", "|---|---|---|---|", *figures]),
        "## Limits",
        f"- {_FOREIGN if recipe.foreign_rows else 'English only.'}\n"
        f"- A sentence is read with its topic alone, and the pair is cut at {recipe.max_tokens} tokens.\n"
        + _LIMITS,
    ]
    return "\n\n".join(sections) + "\n"
