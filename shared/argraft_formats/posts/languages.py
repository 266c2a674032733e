"""Warns of a file whose posts the miner will skip for their language."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from argraft_core.posts import Post

_POSTS_JUDGED = 50
_ENGLISH_WORD = re.compile(r"\b(?:the|and|that|would|should|this|with|are|not)\b", re.IGNORECASE)


def noting_language(posts: Iterable[Post], note: Callable[[str], None]) -> Iterator[Post]:
    texts: list[str] = []
    for post in posts:
        if post.text and len(texts) < _POSTS_JUDGED:
            texts.append(post.text)
        yield post
    # The identifier takes a second to load, which a plainly English file is spared.
    if 2 * sum(bool(_ENGLISH_WORD.search(text)) for text in texts) >= len(texts):
        return
    from argraft_core.language import foreign_language

    if found := Counter(filter(None, map(foreign_language, texts))):
        [(language, _)] = found.most_common(1)
        note(
            f"{found.total():,} of the first {len(texts):,} posts aren't English ({language}): "
            "Argraft stores such posts and skips them, so translate the file first"
        )
