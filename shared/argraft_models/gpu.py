"""Whether there is a GPU that this build of PyTorch can use."""

import ctypes
import sys
from functools import cache

from argraft_core.progress import warn


def has_driver() -> bool:
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    return True


@cache
def is_usable() -> bool:
    if not has_driver():  # spares a machine without one the import of torch
        return False
    import torch

    if not torch.cuda.is_available():
        warn("There is an NVIDIA driver, but PyTorch finds no GPU with it, so the models run on the CPU.")
        return False
    major, minor = torch.cuda.get_device_capability()
    built_for = [int("".join(filter(str.isdigit, name))) for name in torch.cuda.get_arch_list()]
    if 10 * major + minor < min(built_for, default=0):
        warn(
            f"PyTorch has no kernels for the {torch.cuda.get_device_name()} (sm_{major}{minor}; it needs "
            f"sm_{min(built_for)} or later), so the models run on the CPU."
        )
        return False
    return True
