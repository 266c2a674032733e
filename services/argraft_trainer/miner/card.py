"""The card that goes with a trained miner."""

from collections.abc import Sequence
from dataclasses import asdict

from argraft_models.pairs import Manifest
from argraft_trainer.miner.recipe import Recipe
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
_CHATTER = "Argraft's `chatter.tsv`: model-written greetings, insults, sarcasm and the like. Apache-2.0."
_WITH_FAST = "As shipped, it also weighs the `fast` model's score for a claim in an article, so it runs both."
_LIMITS = """\
- English only. A sentence is read with its topic and nothing else, and the pair is cut at 128 tokens.
- Sarcasm and reported views are often given the wrong side. The heads that flag them learnt from a few
  hundred model-written sentences, and their scores, like `argues` and `quality`, are not calibrated.
- Those sentences were paired with random topics, so on its own topic a reported view or a jibe often
  passes as an argument.
- Evidence was learnt from articles, where it is mostly a matter of position.
- It says what a text argues, never whether that is true."""


def write_card(
    manifest: Manifest, recipe: Recipe, command: str, data: Sequence[str], rows: Sequence[Row]
) -> str:
    settings = ", ".join(f"{name} {value}" for name, value in asdict(recipe).items())
    figures = [
        f"| {task} | {measure} | {value} | {interval} |"
        for row in rows
        if row.method == SERVED
        for task, _, measure, value, interval, _ in row.cells()
    ]
    sections = [
        f"# Argraft's miner, profile `{manifest.profile}`",
        "A low-rank adapter with heads for claims, stance, evidence, quality and the kind of a sentence. "
        f"Its base is {manifest.base.name} (Apache-2.0), revision `{manifest.base.revision}`.",
        *([_WITH_FAST] if manifest.profile == "accurate" else []),
        "## Data",
        "\n".join(f"- {line}" for line in (*data, _CHATTER)),
        "## Training",
        f"    {command}",
        f"Settings: {settings}.",
        "## Figures",
        "These are on the rows that set the thresholds, so they flatter it. "
        "`argraft eval miner` gives test figures.",
        "\n".join(["| Task | Measure | % | 95% interval |", "|---|---|---|---|", *figures]),
        "## Limits",
        _LIMITS,
    ]
    return "\n\n".join(sections) + "\n"
