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
    mines: bool = True  # whether it learns the first reading, from IAM and the corpora beside it
    side_rows: int = 0  # how many rows of each of the second reading's questions an epoch draws
    says_rows: int = 0
    foreign_rows: int = 0


RECIPES = {
    "fast": Recipe(epochs=3, learning_rate=8e-4, frozen_layers=0, other_corpora=1.0),
    "accurate": Recipe(2, 5e-4, frozen_layers=6, other_corpora=0.4, claim_negatives=1),
    "careful": Recipe(1, 5e-4, 18, 0, max_tokens=192, mines=False, side_rows=4200, says_rows=6000),
}
