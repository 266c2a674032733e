"""The pair model, which the miner and the placer share."""

import json
import threading
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeVar

import numpy as np
from pydantic import ValidationError

from argraft_core.errors import BadInput
from argraft_core.record import Record, explain
from argraft_models import heads, hub, probes
from argraft_models.checkpoint import Checkpoint, Floats, read_adapted
from argraft_models.original import Original
from argraft_models.runtime import open_backend, run_in_chunks
from argraft_models.settings import ModelSettings, Profile
from argraft_models.tokens import MAX_PAIR_TOKENS, encode_pairs, load_tokenizer
from argraft_points.vectors import sigmoid

if TYPE_CHECKING:
    import torch

R = TypeVar("R", bound=Record)

WEIGHTS = Path(__file__).with_name("weights")
ADAPTER = "adapter.safetensors"
MANIFEST = "model.json"

_loading: dict[Path, threading.Lock] = {}


class Manifest(Record):
    format: Literal[1] = 1
    profile: Profile
    base: hub.Source
    pro_scale: float = 1.0
    """Multiplies the stance logit, to calibrate it."""
    max_tokens: int = MAX_PAIR_TOKENS
    """Where a pair is cut."""
    reads_from: float | None = None
    """Set where it lacks some heads. The fast model reads first, and this one from that claim logit."""


def read_record(kind: type[R], path: Path) -> R:
    try:
        return kind.model_validate_json(path.read_text(encoding="utf-8-sig"))
    except (OSError, UnicodeDecodeError) as error:
        raise BadInput(f"can't read {path}: is this a folder that `argraft train miner` finished?") from error
    except ValidationError as error:
        raise BadInput(f"{path}: {explain(error)}") from None


def shipped_part(kind: type[R], file: str, name: str) -> Callable[[], R]:
    """The default for a part of a calibration that a site's older file lacks."""
    return lambda: kind.model_validate(json.loads((WEIGHTS / file).read_bytes())[name])


def _agree(expected: Floats, actual: Floats) -> bool:
    gaps = np.abs(sigmoid(expected) - sigmoid(actual))
    return bool(gaps.mean() < 0.015 and gaps.max() < 0.2)


def pair_network(base: Path, checkpoint: Callable[[], Checkpoint]) -> "torch.nn.Module":
    from argraft_models.deberta import PairNetwork

    return PairNetwork(base, checkpoint())


class PairModel:
    """Scores a text against a topic, a claim or a parent. Safe to call from several threads."""

    def __init__(self, folder: Path, settings: ModelSettings) -> None:
        self.folder, self.settings = folder, settings
        self.manifest = read_record(Manifest, folder / MANIFEST)
        self.profile = self.manifest.profile
        adapter = folder / ADAPTER
        if not adapter.is_file():
            raise BadInput(f"{folder} lacks {ADAPTER}")
        self.version = f"{self.profile}-{hub.fingerprint([adapter, folder / MANIFEST])}"
        base = hub.fetch(self.manifest.base, settings)
        self.tokenizer = load_tokenizer(base, self.manifest.max_tokens)
        self._encode = partial(encode_pairs, self.tokenizer)
        checkpoint = partial(read_adapted, base, adapter, self.manifest.max_tokens)
        network = partial(pair_network, base, checkpoint)
        key = f"miner-{self.profile}-{self.manifest.base.revision[:7]}-{hub.fingerprint([adapter])}"
        tuning, checking = self._encode(probes.TUNING), self._encode(probes.CHECKING)
        self._backend = open_backend(Original(key, network, checkpoint, tuning, checking, _agree), settings)
        self.runtime = self._backend.name

    def logits(self, pairs: Sequence[tuple[str, str]]) -> Floats:
        """A row for each pair, with the columns that `heads` names."""
        if not pairs:
            return np.zeros((0, heads.WIDTH), np.float32)
        return run_in_chunks(self._backend, self._encode, pairs)

    def fast_sibling(self) -> "PairModel":
        """The shipped fast model, run as this one is."""
        return load_pair_model(self.settings.model_copy(update={"profile": "fast", "miner_weights": None}))


def weights_folder(settings: ModelSettings) -> Path:
    return settings.miner_weights or WEIGHTS / f"miner-{settings.chosen_profile()}"


@cache
def _load(folder: Path, settings: ModelSettings) -> PairModel:
    return PairModel(folder, settings)


def load_pair_model(settings: ModelSettings, folder: Path | None = None) -> PairModel:
    """Load it once for the process. A service's own settings may extend ModelSettings and still share it."""
    folder = folder or weights_folder(settings)
    # A lock for each, as the careful model may take minutes to download while the first reading starts.
    with _loading.setdefault(folder, threading.Lock()):
        return _load(folder, settings.resolved())
