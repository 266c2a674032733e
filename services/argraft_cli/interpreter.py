"""Sets this process up for many threads that take turns between Python, the models and the store."""

import ctypes
import gc
import platform
import sys

_M_ARENA_MAX = -8


def tune_interpreter() -> None:
    # At Python's 700, a batch's short-lived objects keep setting off walks over all that the libraries hold.
    gc.set_threshold(10_000)
    # A thread that is back from a model or the store would wait 5 ms for Python's lock.
    sys.setswitchinterval(0.001)
    if platform.libc_ver()[0] == "glibc":
        # Else each thread's heap in turn grows to the largest job that it ever had, and stays so.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
