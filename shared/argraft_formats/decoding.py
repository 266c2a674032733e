"""From bytes as people save them to lines of text."""

import re
from collections.abc import Iterator
from io import TextIOWrapper
from typing import BinaryIO


def text_lines(stream: BinaryIO) -> Iterator[str]:
    for line in TextIOWrapper(stream, "utf-8-sig", errors="replace"):
        yield re.sub("\n", "", line)
