"""`argraft train bridge`."""

from pathlib import Path

import click

from argraft_cli import flags
from argraft_core.errors import BadInput
from argraft_core.progress import warn

_FEWEST_TEXTS = 500


@click.command("bridge")
@flags.corpora_option("any of argq/, iam/, perspectrum/, comments/ and polis/")
@flags.out_option
@click.option(
    "--texts", "most", type=click.IntRange(_FEWEST_TEXTS), default=24_000, show_default=True, help="At most."
)
@flags.seed_option
def command(data: Path, out: Path, most: int, seed: int) -> None:
    """Fit the map from the multilingual encoder's vectors into the English encoder's space.

    It needs English texts alone. Writes OUT, for ARGRAFT_BRIDGE_WEIGHTS. Stored voices are then embedded
    again in the background.

    \b
    Example:
      argraft train bridge --data corpora --out models/bridge
    """
    from argraft_models import hub
    from argraft_models.sentences import load_sentence_encoder
    from argraft_models.settings import ModelSettings
    from argraft_trainer.bridge.fitting import fit_bridge, write_bridge
    from argraft_trainer.bridge.texts import read_texts

    if len(texts := read_texts(data, most, seed)) < _FEWEST_TEXTS:
        raise BadInput(f"the corpora in {data} give {len(texts):,} texts, and this needs {_FEWEST_TEXTS}")
    multilingual, english = (
        load_sentence_encoder(source, ModelSettings()).encode(texts)
        for source in (hub.MINILM_MULTILINGUAL, hub.MINILM)
    )
    write_bridge(fit_bridge(multilingual, english, seed), out)
    warn(f"Wrote {out}, from {len(texts):,} texts.")
