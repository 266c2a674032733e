"""Whether anybody still waits for the work in hand."""

from collections.abc import Callable
from contextvars import ContextVar

# The gRPC server sets it for each call. A caller in the same process never leaves.
caller_is_waiting: ContextVar[Callable[[], bool]] = ContextVar("caller_is_waiting", default=lambda: True)
