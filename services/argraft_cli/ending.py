"""How a command ends: with its exit code, and with one line where something went wrong."""

import os
import signal
import sys
from collections.abc import Callable

import click

from argraft_core.errors import ArgraftError

_FAILED = 1
_INTERRUPTED = 128 + signal.SIGINT
_TERMINATED = 128 + signal.SIGTERM
_PIPE_CLOSED = 128 + signal.SIGPIPE


class _Terminated(KeyboardInterrupt):
    """Unwinds as Ctrl-C does, so that no partial or temporary copy of posts is left behind."""


def exit_code_of(command: Callable[[], object]) -> int:
    """Run the command. Only a bug leaves a traceback."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt)
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, _interrupt)
    try:
        try:
            command()
        finally:
            sys.stdout.flush()
    except BaseException as error:
        return _explain(error)
    return 0


def _interrupt(number: int, _frame: object) -> None:
    # A second Ctrl-C doesn't wait for the work in hand.
    signal.signal(number, signal.SIG_DFL)
    raise KeyboardInterrupt if number == signal.SIGINT else _Terminated


def _explain(error: BaseException) -> int:
    # Libraries pass these on as faults of their own: an ImportError, say, or rich's SystemExit.
    if _comes_from(error, _Terminated):
        return _say("terminated", _TERMINATED)
    if _comes_from(error, KeyboardInterrupt, click.Abort):
        return _say("interrupted", _INTERRUPTED)
    if _comes_from(error, BrokenPipeError) and not isinstance(error, ArgraftError):
        _drop_output(sys.stdout.fileno())
        return _say("stopped, as the output's reader closed the pipe", _PIPE_CLOSED)
    match error:
        case click.exceptions.Exit():
            return error.exit_code
        case click.exceptions.NoArgsIsHelpError():
            error.show()
            return error.exit_code
        case click.UsageError(ctx=click.Context(command_path=path)):
            cause = " ".join(error.format_message().split()).removesuffix(".")
            return _say(f"{cause} (see `{path} --help`)", error.exit_code)
        case click.ClickException():
            return _say(error.format_message(), error.exit_code)
        case ArgraftError():
            return _say(str(error), _FAILED)
        case OSError():
            _drop_output(sys.stdout.fileno())
            return _say(f"{error.filename}: {error.strerror}" if error.filename else str(error), _FAILED)
    raise error


def _comes_from(error: BaseException | None, *kinds: type[BaseException]) -> bool:
    return error is not None and (isinstance(error, kinds) or _comes_from(error.__context__, *kinds))


def _drop_output(descriptor: int) -> None:
    """What could not be written would fail again as Python exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


def _say(message: str, exit_code: int) -> int:
    from argraft_core.text import printable

    try:
        click.echo(f"argraft: {printable(message)}", err=True)
    except BrokenPipeError:
        _drop_output(sys.stderr.fileno())
    return exit_code
