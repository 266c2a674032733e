"""What of its thread a post is mined with, the same in a running system and on files."""

from collections.abc import Iterable
from itertools import islice

MOST_EARLIER_POSTS = 30
_MOST_EARLIER_CHARACTERS = 100_000


def earlier_texts(latest_first: Iterable[str]) -> list[str]:
    """The texts to keep of the standing posts before one in its thread, the oldest first.

    A post is before another by `created_at`, else by arrival. One that is too long leaves its room to others.
    """
    kept, characters = [], 0
    for text in dict.fromkeys(islice(latest_first, MOST_EARLIER_POSTS)):
        if text and characters + len(text) <= _MOST_EARLIER_CHARACTERS:
            kept.append(text)
            characters += len(text)
    return kept[::-1]
