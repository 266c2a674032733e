"""What a training run is told to do."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Recipe:
    epochs: int
    learning_rate: float
    frozen_layers: int
    other_corpora: float  # scales how many rows an epoch draws from the corpora other than IAM's claims
    rank: int = 32
    seed: int = 13
    claim_negatives: float = 5  # non-claims for each claim, as far as there are any
    evidence_negatives: float = 1
    evidence_inputs: tuple[str, ...] = ("claim", "topic", "both")
    batch_tokens: int = 1200
    max_tokens: int = 128
    reading: float = 0  # the share of the second reading's rows that an epoch draws
    languages: bool = False


_BOTH_READINGS = Recipe(2, 3e-4, 0, 1.7, rank=16, batch_tokens=6000, max_tokens=256, reading=1.0)

RECIPES = {
    "fast": Recipe(6, 1e-3, 0, 1.7, batch_tokens=4000, reading=0.3),
    "accurate": _BOTH_READINGS,
    "multilingual": replace(
        _BOTH_READINGS, epochs=3, learning_rate=6e-4, rank=24, batch_tokens=9000, languages=True
    ),
}
