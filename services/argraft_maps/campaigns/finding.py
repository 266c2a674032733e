"""Finds the letter that a post copies, in a few look-ups however many posts there are."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache

from sqlalchemy import Connection, delete, insert, select

from argraft_core.api.intake import Copy
from argraft_core.api.miner import Stretch
from argraft_core.limits import Limits
from argraft_core.posts import Post
from argraft_core.versions import digest_of
from argraft_maps.intake.posts import load_posts
from argraft_maps.schema import letter_keys
from argraft_maps.store.statements import chunks, rows_among
from argraft_points.letters import KEYS_STORED, Sentence, Text, keys_of, match

# A letter and the letters that answer it in its own words. More would be a phrase that everybody uses.
_MOST_LETTERS_A_KEY = 3


def find_copies(
    connection: Connection, batch: Sequence[Post], earlier: Sequence[Post], limits: Limits
) -> list[Copy | None]:
    """For each post of the batch. The `earlier` ones are not stored yet, and will be before it."""
    found: dict[int, Copy] = {}
    for map_id in {post.map_id for post in batch}:
        own = {
            place: post for place, post in enumerate(batch) if post.map_id == map_id and _may_be_letter(post)
        }
        before = [post for post in earlier if post.map_id == map_id and _may_be_letter(post)]
        found |= _copies_in_map(connection, map_id, own, before, limits) if own else {}
    return [found.get(place) for place in range(len(batch))]


def store_keys(connection: Connection, map_id: str, letters: Iterable[Post]) -> None:
    keys = {post.id: keys_of(post.text)[:KEYS_STORED] for post in letters if _may_be_letter(post)}
    holders = _load_holders(connection, map_id, (key for own in keys.values() for key in own))
    rows = []
    for post_id, own in keys.items():
        for key in own:
            if post_id not in holders[key] and len(holders[key]) < _MOST_LETTERS_A_KEY:
                holders[key].append(post_id)
                rows.append({"map_id": map_id, "key": key, "post_id": post_id})
    if rows:
        connection.execute(insert(letter_keys), rows)


def forget_keys(connection: Connection, map_id: str, post_ids: Collection[str]) -> None:
    for chunk in chunks(post_ids):
        own = letter_keys.c
        connection.execute(delete(letter_keys).where(own.map_id == map_id, own.post_id.in_(chunk)))


def _may_be_letter(post: Post) -> bool:
    """In a thread, to paste a post is to quote it, unless its author answers or declares a side."""
    is_in_thread = post.thread_id and not (post.respondent or post.stance)
    return not (post.deleted or post.reply_to or is_in_thread)


def _copies_in_map(
    connection: Connection, map_id: str, batch: Mapping[int, Post], earlier: Sequence[Post], limits: Limits
) -> dict[int, Copy]:
    text_of = cache(lambda text, markup: Text(text, markup, limits))
    keys = {post.text: keys_of(post.text) for post in (*earlier, *batch.values())}
    holders = _load_holders(connection, map_id, (key for own in keys.values() for key in own))
    stored = load_posts(connection, map_id, (post_id for own in holders.values() for post_id in own))
    letters = {post_id: (each.post, each.version.digest) for post_id, each in stored.items()}

    def likely(post: Post) -> list[str]:
        hits = Counter(post_id for key in keys[post.text] for post_id in holders.get(key, ()))
        return [post_id for post_id, _ in hits.most_common(_MOST_LETTERS_A_KEY) if post_id != post.id]

    def offer(post: Post) -> None:
        if keys[post.text]:
            letters[post.id] = post, digest_of(post)
        for key in keys[post.text][:KEYS_STORED]:
            holders[key].append(post.id)

    def copy_of(post: Post) -> Copy | None:
        if post.id in stored and stored[post.id].campaign == post.id:
            return None
        for letter, digest in map(letters.__getitem__, likely(post)):
            found = match(text_of(letter.text, letter.markup), text_of(post.text, post.markup))
            if found.is_copy and {letter.stance, post.stance} != {"pro", "con"}:
                kept = _stretches(sorted({each for each, _ in found.pairs}), letter.text)
                return Copy(
                    letter_id=letter.id, digest=digest, kept=kept, added=_stretches(found.added, post.text)
                )
        return None

    for post in earlier:
        if not copy_of(post):
            offer(post)
    copies = {}
    for place, post in batch.items():
        if copy := copy_of(post):
            copies[place] = copy
        else:
            offer(post)
    return copies


def _stretches(sentences: Sequence[Sentence], text: str) -> list[Stretch]:
    """Neighbours are joined, as the miner may take for one sentence what are two here."""
    spans: list[list[int]] = []
    for each in sentences:
        if spans and not any(map(str.isalnum, text[spans[-1][1] : each.start])):
            spans[-1][1] = each.end
        else:
            spans.append([each.start, each.end])
    return [Stretch(start=start, end=end) for start, end in spans]


def _load_holders(connection: Connection, map_id: str, keys: Iterable[int]) -> defaultdict[int, list[str]]:
    holders = defaultdict(list)
    query = select(letter_keys.c.key, letter_keys.c.post_id).where(letter_keys.c.map_id == map_id)
    for row in rows_among(connection, query, letter_keys.c.key, keys):
        holders[row["key"]].append(row["post_id"])
    return holders
