"""Whether a post with a known id is its edit, or another post that happens to have that id."""

from collections.abc import Sequence

from argraft_core.posts import Post
from argraft_maps.privacy.own_words import word_set

# Two surveys may both have "No" in one row.
_LEAST_TELLING_WORDS = 3


def count_strangers(pairs: Sequence[tuple[Post, Post]], in_order: bool, is_named: bool) -> int:
    """How many posts of a file look like others than the stored ones that they are paired with.

    Two files may share ids, dates and a stand-in for their authors. What shows a newer export of the same
    source is that it repeats the stored texts, or that the sender named the source.
    """
    strangers = repeats = edits = unsure = deletions = 0
    for known, post in pairs:
        if post.deleted:
            # It has no text, author or date, so only the file's other posts can vouch for it.
            deletions += not known.deleted
        elif not known.text:
            # Deleted, or past the map's retention.
            unsure += _is_dated_apart(known, post)
        elif is_by_another(known, post):
            strangers += 1
        elif known.text == post.text:
            repeats += len(word_set(post.text)) >= _LEAST_TELLING_WORDS
        elif not (in_order or _is_dated_as_an_edit(known, post)):
            strangers += 1
        elif _is_alike(known, post) and (len(pairs) == 1 or _is_signed_the_same(known, post)):
            edits += 1
        else:
            unsure += 1
    if in_order or is_named:
        return strangers
    return strangers + (unsure if unsure > repeats else 0) + (0 if repeats or edits else deletions)


def is_by_another(known: Post, post: Post) -> bool:
    return bool(known.author and post.author and known.author != post.author)


def _is_dated_apart(known: Post, post: Post) -> bool:
    return bool(known.created_at and post.created_at and known.created_at != post.created_at)


def _is_dated_as_an_edit(known: Post, post: Post) -> bool:
    if known.created_at and post.created_at:
        return known.created_at == post.created_at or (
            post.author is not None and post.author == known.author
        )
    return post.updated_at is not None


def _is_signed_the_same(known: Post, post: Post) -> bool:
    return bool(post.author and post.created_at) and (post.author, post.created_at) == (
        known.author,
        known.created_at,
    )


def _is_alike(known: Post, post: Post) -> bool:
    """Most of the shorter text's words are in the other, as after a cut or an addition."""
    before, after = word_set(known.text), word_set(post.text)
    return 2 * len(before & after) > min(len(before), len(after))
