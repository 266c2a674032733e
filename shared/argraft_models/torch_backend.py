"""PyTorch: plain fp32, or half precision on a GPU."""

import threading
from collections import deque
from collections.abc import Sequence

import numpy as np
import torch

from argraft_core.errors import Outage, Overloaded
from argraft_models.checkpoint import Floats
from argraft_models.tokens import batches_by_length, pad

_TOKEN_BUDGETS = {"cpu": 1024, "cuda": 65536}
_PLAIN_BATCH = 32


def move_to(device: str, network: torch.nn.Module) -> torch.nn.Module:
    try:
        return network.to(device)
    except (torch.OutOfMemoryError, torch.AcceleratorError) as error:
        # On a card that is quite full, it is CUDA's own start that fails.
        cause = str(error).partition("\n")[0]
        raise Outage(
            f"the GPU can't take the model ({cause}): free its memory, or set ARGRAFT_DEVICE=cpu"
        ) from error


class TorchBackend:
    """`network` takes padded ids and their mask. After running out of memory, batches stay smaller."""

    def __init__(self, network: torch.nn.Module, device: str, half: bool, threads: int) -> None:
        torch.set_num_threads(threads)
        self.name = f"torch-{device}-{'fp16' if half else 'fp32'}"
        self.token_budget = _TOKEN_BUDGETS[device]
        self._network, self._device, self._half = move_to(device, network).eval(), device, half
        self._one_batch_at_a_time = threading.Lock()

    def run(self, rows: Sequence[list[int]]) -> Floats:
        outputs: dict[int, Floats] = {}
        waiting = deque(batches_by_length([len(row) for row in rows], self.token_budget))
        while waiting:
            batch = waiting.popleft()
            try:
                outputs.update(
                    zip(batch, self._forward([rows[row] for row in batch], self._half), strict=True)
                )
            except torch.OutOfMemoryError as error:
                if len(batch) == 1:
                    raise Overloaded("the GPU has no memory left for even one text") from error
                self.token_budget = min(self.token_budget, len(batch) * len(rows[batch[-1]]) // 2)
                left = [row for row in range(len(rows)) if row not in outputs]
                smaller = batches_by_length([len(rows[row]) for row in left], self.token_budget)
                waiting = deque([left[place] for place in places] for places in smaller)
        return np.stack([outputs[row] for row in range(len(rows))])

    def _forward(self, rows: list[list[int]], half: bool) -> Floats:
        with (
            self._one_batch_at_a_time,
            torch.inference_mode(),
            torch.autocast(self._device, torch.float16, enabled=half),
        ):
            ids, mask = (torch.from_numpy(array).to(self._device) for array in pad(rows))
            output: Floats = self._network(ids, mask).float().cpu().numpy()
        overflowed = half and not np.isfinite(output).all()
        return self._forward(rows, half=False) if overflowed else output


class UnsortedBackend(TorchBackend):
    """Ordinary batching, which the benchmark measures the others against."""

    def __init__(self, network: torch.nn.Module, device: str, threads: int) -> None:
        super().__init__(network, device, half=False, threads=threads)
        self.name += "-unsorted"

    def run(self, rows: Sequence[list[int]]) -> Floats:
        batches = (list(rows[start : start + _PLAIN_BATCH]) for start in range(0, len(rows), _PLAIN_BATCH))
        return np.concatenate([self._forward(batch, half=False) for batch in batches])
