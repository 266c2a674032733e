"""Tells an edit from another post under the same id, and makes the ids that a file lacks."""

import hashlib
import re
import sqlite3

from argraft_core.posts import Post
from argraft_core.text import storable

_ROUNDED = re.compile(r"[0-9](?:[.,][0-9]+)?E\+[0-9]{2}", re.IGNORECASE)


def made_id(author: str, text: str) -> str:
    """From the content, so that it survives sorting the table and adding rows."""
    return hashlib.sha256(f"{author}\n{text}".encode(errors="replace")).hexdigest()[:16]


def is_rounded(value: object) -> bool:
    """Excel keeps 15 digits of a number, and shows a long one as 1.23457E+18."""
    if isinstance(value, float):
        return abs(value) >= 2**53
    return isinstance(value, str) and bool(_ROUNDED.fullmatch(value.strip()))


class SeenIds:
    """On disk, so that memory doesn't grow with the file."""

    def __init__(self) -> None:
        self._file = sqlite3.connect("", check_same_thread=False)
        self._file.execute(
            "CREATE TABLE seen (id, map_id, digest, author, created, changed, PRIMARY KEY (id, map_id)) "
            "WITHOUT ROWID"
        )
        self._file.execute("CREATE TABLE made (kind, id, n, PRIMARY KEY (kind, id)) WITHOUT ROWID")

    def numbered(self, kind: str, made: str) -> str:
        """Equal rows are told apart by their order, so that the same file gives the same ids."""
        count = "INSERT INTO made VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET n = n + 1 RETURNING n"
        [(times,)] = self._file.execute(count, [storable(kind), made])
        return made if times == 1 else f"{made}~{times}"

    def close(self) -> None:
        self._file.close()

    def __contains__(self, post_id: str) -> bool:
        return bool(self._file.execute("SELECT 1 FROM seen WHERE id = ?", [post_id]).fetchone())

    def clashes(self, post: Post, author: str | None, is_surely_id: bool) -> bool:
        """Whether an earlier row has the id, and nothing says that this one edits or deletes it.

        `author` is the row's, which a deletion doesn't keep.
        """
        times = (post.created_at, post.restored_at or post.updated_at)
        created, changed = (time and time.timestamp() for time in times)
        own = (post.id, post.map_id, hash(post.text), author, created, changed)
        insert = "INSERT OR IGNORE INTO seen VALUES (?, ?, ?, ?, ?, ?)"
        if not post.deleted and self._file.execute(insert, own).rowcount:
            return False
        query = "SELECT digest, author, created, changed FROM seen WHERE id = ? AND map_id = ?"
        if not (first := self._file.execute(query, own[:2]).fetchone()):
            return False
        digest, first_author, first_created, first_changed = first
        if author and first_author and author != first_author:
            return True
        if post.deleted or digest == hash(post.text):
            return False
        return changed == first_changed if created == first_created else not is_surely_id
