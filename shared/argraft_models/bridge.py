"""Text in other languages, as vectors in the English encoder's space, for which all thresholds hold."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file
from scipy.special import ndtr

from argraft_core.errors import BadInput
from argraft_models import hub
from argraft_models.checkpoint import Floats, read_config
from argraft_models.on_demand import OnDemand
from argraft_models.pairs import WEIGHTS
from argraft_models.sentences import load_sentence_encoder
from argraft_models.settings import ModelSettings
from argraft_points.vectors import unit

BRIDGE = "bridge.safetensors"
_LAYERS = ("linear", "up", "down", "spread")
_BASE_SHAPE = {"vocab_size": 30_522, "hidden_size": 384, "num_hidden_layers": 6}


def predict(tensors: Mapping[str, Floats], vectors: Floats) -> Floats:
    """The likeliest English vectors, which lie closer together than real ones do."""
    inner = _layer(tensors, "up", vectors)
    return unit(_layer(tensors, "linear", vectors) + _layer(tensors, "down", inner * ndtr(inner)))


def cross(tensors: Mapping[str, Floats], vectors: Floats) -> Floats:
    return unit(_layer(tensors, "spread", predict(tensors, vectors)))


def _layer(tensors: Mapping[str, Floats], name: str, rows: Floats) -> Floats:
    return np.asarray(rows @ tensors[f"{name}.weight"] + tensors[f"{name}.bias"], np.float32)


def is_like_base(encoder: Path) -> bool:
    """Whether a site's encoder has the shape of one that was tuned from the English one."""
    return _BASE_SHAPE.items() <= read_config(encoder).items()


class BridgedEncoder:
    """Safe to call from several threads."""

    def __init__(self, settings: ModelSettings) -> None:
        path = (settings.bridge_weights or WEIGHTS / "bridge") / BRIDGE
        try:
            stored = load_file(path)
            names = (f"{layer}.{part}" for layer in _LAYERS for part in ("weight", "bias"))
            self._tensors = {name: stored[name].astype(np.float32) for name in names}
        except (OSError, SafetensorError, KeyError) as error:
            raise BadInput(f"{path} is not a file that `argraft train bridge` wrote") from error
        self.version = f"{hub.MINILM_MULTILINGUAL.revision[:7]}-{hub.fingerprint([path])[:4]}"
        self._sentences = OnDemand(lambda: load_sentence_encoder(hub.MINILM_MULTILINGUAL, settings))

    def encode(self, texts: Sequence[str]) -> Floats:
        return cross(self._tensors, self._sentences.get().encode(texts))
