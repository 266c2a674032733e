"""A model as it was trained, before any runtime is chosen for it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from argraft_models.checkpoint import Checkpoint, Floats

if TYPE_CHECKING:
    import torch


@dataclass(frozen=True)
class Original:
    """It is pickled for the process that converts it, and never called once its converted form is cached."""

    key: str
    """Changes whenever the weights do."""
    network: Callable[[], "torch.nn.Module"]
    checkpoint: Callable[[], Checkpoint] | None
    """None for an architecture that we can't convert."""
    tuning: Sequence[list[int]]
    checking: Sequence[list[int]]
    agree: Callable[[Floats, Floats], bool]
