"""Which models run, and where."""

import math
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import Field, PositiveInt

from argraft_core.errors import BadInput
from argraft_core.settings import Settings
from argraft_models import gpu

Profile = Literal["fast", "accurate"]
Device = Literal["cpu", "cuda"]


def _default_cache_dir() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "argraft"


def _usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    # A container sees all of its host's cores, whatever its quota.
    with suppress(OSError, ValueError):
        quota, period = Path("/sys/fs/cgroup/cpu.max").read_text().split()
        cores = min(cores, math.ceil(int(quota) / int(period)))
    return cores


class ModelSettings(Settings):
    profile: Profile | None = None
    """`fast` or `accurate`. Unset, it is `fast` on a CPU and `accurate` on a GPU."""
    device: Literal["auto", "cpu", "cuda"] = "auto"
    """Where the models run. `auto` takes a GPU if there is one."""
    threads: PositiveInt = Field(default_factory=_usable_cores)
    """The cores that all of a process's models share. By default, every core that it may use."""
    runtime: Literal["auto", "onnx", "torch", "plain"] = "auto"
    """`onnx` is the tuned CPU path, `torch` is fp32 batched by length, and `plain` is fp32 in batches of 32
    as they come. `auto` is `onnx` on a CPU, and fp16 on a GPU."""
    model_dir: Path | None = None
    """A folder of base models, each in a folder such as `nli-deberta-v3-xsmall`. Used instead of the hub."""
    miner_weights: Path | None = None
    """A folder written by `argraft train miner`, to serve instead of the shipped weights."""
    reader_weights: Path | None = None
    """A model's folder, to serve the second reading instead of the shipped careful model."""
    multilingual_weights: Path | None = None
    """A model's folder, to serve both readings of other languages instead of the shipped one."""
    bridge_weights: Path | None = None
    """A folder written by `argraft train bridge`, to embed other languages instead of the shipped one."""
    cache_dir: Path = Field(default_factory=_default_cache_dir)
    """Where converted models are kept. They are rebuilt if it is emptied."""

    def chosen_device(self) -> Device:
        if self.device == "cpu" or (self.device == "auto" and self.runtime == "onnx"):
            return "cpu"
        if self.runtime == "onnx":
            raise BadInput("ARGRAFT_RUNTIME=onnx runs on the CPU only: unset it, or ARGRAFT_DEVICE")
        if gpu.is_usable():
            return "cuda"
        if self.device == "cuda":
            raise BadInput(
                "ARGRAFT_DEVICE is cuda, but PyTorch finds no GPU to use: check the driver, or use cpu"
            )
        return "cpu"

    def chosen_profile(self) -> Profile:
        return self.profile or ("accurate" if self.chosen_device() == "cuda" else "fast")

    def resolved(self) -> "ModelSettings":
        """Equal for any two settings that load the same models."""
        fields = {name: getattr(self, name) for name in ModelSettings.model_fields}
        fields.update(profile=self.chosen_profile(), device=self.chosen_device())
        return ModelSettings.model_construct(**fields)
