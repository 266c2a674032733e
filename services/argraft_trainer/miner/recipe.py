"""What a training run is told to do."""

from dataclasses import dataclass, replace

from argraft_models import hub

_WARM_UP = 0.04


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
    mining_rows: int | None = None  # the first reading's rows in an epoch. With None, all and no others
    side_rows: int = 0  # how many it draws of each of the second reading's questions
    says_rows: int = 0
    foreign_rows: int = 0
    keep_frozen: bool = False  # on a CPU, run the frozen layers in 8 bits and keep their outputs
    summary_layer: int = 0  # with one, only a summary head is trained, on the states of so many layers
    dropout: float = 0  # of that head's input

    def rate_at(self, done: float) -> float:
        return self.learning_rate * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))


_ONE_PASS = Recipe(1, 5e-4, 18, 0, max_tokens=192, keep_frozen=True)

RECIPES = {
    "fast": Recipe(epochs=3, learning_rate=8e-4, frozen_layers=0, other_corpora=1.0),
    "taught": Recipe(10, 1e-3, frozen_layers=0, other_corpora=0, summary_layer=10, dropout=0.2),
    "accurate": Recipe(10, 1e-3, 18, other_corpora=0, max_tokens=192, summary_layer=16, dropout=0.4),
    "careful": replace(_ONE_PASS, mining_rows=0, side_rows=4200, says_rows=6000),
    "multilingual": replace(
        _ONE_PASS,
        learning_rate=7e-4,
        frozen_layers=5,
        other_corpora=0.8,
        claim_negatives=1,
        mining_rows=7000,
        side_rows=3600,
        says_rows=2400,
        foreign_rows=5000,
    ),
}
BASES = {
    "fast": hub.NLI_XSMALL,
    "taught": hub.NLI_XSMALL,
    "accurate": hub.NLI_LARGE,
    "careful": hub.NLI_LARGE,
    "multilingual": hub.NLI_MULTILINGUAL,
}
