"""Progress bars and warnings, on standard error, so that standard output holds results alone."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from rich.console import Console
from rich.markup import escape
from rich.progress import MofNCompleteColumn, Progress

from argraft_core.text import printable

_stderr = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
_SECONDS_BETWEEN_LINES = 30


def warn(message: str) -> None:
    _stderr.print(printable(message))


@contextmanager
def progress(label: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """Yield a function that counts work done. Shows a bar on a terminal, and a line now and then in a log."""
    if _stderr.is_terminal:
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=_stderr, redirect_stdout=False, transient=True) as bar:
            task = bar.add_task(escape(printable(label)), total=total)
            yield lambda count: bar.advance(task, count)
        return

    done, last_line = 0, monotonic()

    def advance(count: int) -> None:
        nonlocal done, last_line
        done += count
        if monotonic() - last_line > _SECONDS_BETWEEN_LINES:
            last_line = monotonic()
            warn(f"{label}: {done:,}" + (f" of {total:,}" if total else ""))

    yield advance
