"""What a training run is told to do."""

from dataclasses import dataclass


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


RECIPES = {
    "fast": Recipe(epochs=3, learning_rate=8e-4, frozen_layers=0, other_corpora=1.0),
    "accurate": Recipe(epochs=2, learning_rate=5e-4, frozen_layers=6, other_corpora=0.4, claim_negatives=1),
}
