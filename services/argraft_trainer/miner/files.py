"""Reading a corpus's text, however it was saved."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from argraft_core.errors import BadInput
from argraft_core.progress import warn
from argraft_formats.decoding import TextFile, Workbook, open_content
from argraft_formats.limits import FileLimits
from argraft_formats.options import DETECT


@contextmanager
def opened(path: Path) -> Iterator[TextFile | Workbook]:
    """A fault, in the file or raised while it is open, is given the file's name."""
    try:
        with path.open("rb") as stream, open_content(stream, DETECT, FileLimits(), warn) as content:
            yield content
    except OSError as error:
        raise BadInput(f"can't read {path}: {error.strerror}") from error
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from error


def read_text(path: Path) -> str:
    with opened(path) as content:
        return content.whole()


def read_lines(path: Path) -> list[str]:
    return read_text(path).split("\n")
