"""Stopping in good order."""

import signal
import threading


def stop_on_signals(*others: signal.Signals, second: signal.Handlers = signal.SIG_DFL) -> threading.Event:
    """An event that SIGINT, SIGTERM or one of `others` sets. By default, a repeat ends the process."""
    stop = threading.Event()

    def on_signal(number: int, _frame: object) -> None:
        signal.signal(number, second)
        # The interrupted thread may hold the event's lock.
        threading.Thread(target=stop.set).start()

    for number in (signal.SIGINT, signal.SIGTERM, *others):
        signal.signal(number, on_signal)
    return stop
