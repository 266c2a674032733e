"""Whether an edited post still says what one of its passages said."""

import re

from argraft_core.words import STOPS
from argraft_maps.privacy.own_words import find_again

# A colon leads on to the next line, so that line starts no sentence.
_BOUNDARY = re.compile(r"[.!?](?=\s|$)|[。！？؟]|(?<![:\s])\s*\n|</p>|<br ?/?>")
_REACH = 300


def still_says(start: int, end: int, old_text: str, new_text: str) -> bool:
    """The span must still be there, with the same words before and after it in its own sentence."""
    now = find_again(start, end, old_text, new_text)
    return now is not None and _around(old_text, start, end) == _around(new_text, now["start"], now["end"])


def _around(text: str, start: int, end: int) -> tuple[list[str], list[str]]:
    before = _BOUNDARY.split(text[max(0, start - _REACH) : start])[-1]
    ended = text[start:end].rstrip("\"'”’)").endswith(STOPS)
    after = "" if ended else _BOUNDARY.split(text[end : end + _REACH])[0]
    return re.findall(r"\w+", before), re.findall(r"\w+", after)
