"""A pair model that scores each pair once, for calibration and evaluation. Nothing that serves uses it."""

import hashlib
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from argraft_core.progress import progress
from argraft_models import heads, hub
from argraft_models.checkpoint import Floats
from argraft_models.pairs import ADAPTER, WEIGHTS, PairModel
from argraft_models.settings import ModelSettings

_RECORD = np.dtype([("key", "V16"), ("logits", "<f4", heads.WIDTH)])
_STEP = 256


def _key(pair: tuple[str, str]) -> bytes:
    return hashlib.blake2b(ascii(pair).encode(), digest_size=16).digest()


class RememberingModel(PairModel):
    """Scores are appended to a file in the cache, so an interrupted run goes on where it stopped."""

    def __init__(self, folder: Path, settings: ModelSettings) -> None:
        super().__init__(folder, settings)
        settings.cache_dir.mkdir(parents=True, exist_ok=True)
        self._file = settings.cache_dir / f"logits-{hub.fingerprint([folder / ADAPTER])}-{self.runtime}.bin"
        stored = self._file.read_bytes() if self._file.exists() else b""
        if torn := len(stored) % _RECORD.itemsize:
            stored = stored[:-torn]
            self._file.write_bytes(stored)
        self._known = {bytes(record["key"]): record["logits"] for record in np.frombuffer(stored, _RECORD)}

    def fast_sibling(self) -> PairModel:
        return RememberingModel(WEIGHTS / "miner-fast", self.settings)

    def logits(self, pairs: Sequence[tuple[str, str]]) -> Floats:
        keys = [_key(pair) for pair in pairs]
        new = {key: pair for key, pair in zip(keys, pairs, strict=True) if key not in self._known}
        waiting = iter(new)
        with progress("Scoring pairs", len(new)) as advance:
            while step := list(islice(waiting, _STEP)):
                scored = list(zip(step, super().logits([new[key] for key in step]), strict=True))
                with self._file.open("ab") as file:
                    file.write(np.array(scored, _RECORD).tobytes())
                self._known.update(scored)
                advance(len(step))
        return np.array([self._known[key] for key in keys], np.float32).reshape(-1, heads.WIDTH)
