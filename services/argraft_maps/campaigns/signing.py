"""Stores which of a letter's suggestions each copy signs."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from sqlalchemy import delete, select, update

from argraft_core.api.intake import PostResult
from argraft_core.posts import Post
from argraft_core.suggestions import suggestion_id
from argraft_maps.campaigns.finding import forget_keys, store_keys
from argraft_maps.campaigns.heirs import hand_on
from argraft_maps.intake.inbox import enqueue_stored
from argraft_maps.intake.posts import StoredPost, load_posts
from argraft_maps.points.summing import note_changes
from argraft_maps.points.voices import speaker_of
from argraft_maps.schema import posts, signatures, suggestions, voices
from argraft_maps.store.maps import MapWrite
from argraft_maps.store.statements import chunks, rows_among, upsert
from argraft_maps.suggestions.rows import load_suggestions
from argraft_maps.suggestions.stored import StoredSuggestion, author_key

_IS_A_COPY = "it is a copy of a campaign's letter, and counts for the letter's passages"
_WAITS = "it copies a letter that has changed or is not stored yet, and waits to be read again"


class Signing:
    """What one round of posts does to campaigns. `finish` comes once they and their suggestions are saved."""

    def __init__(
        self, write: MapWrite, results: Sequence[PostResult], known: Mapping[str, StoredPost]
    ) -> None:
        connection, map_id = write.connection, write.map.id
        self._write, self._known = write, known
        self._letters = load_posts(
            connection, map_id, (each.copies.letter_id for each in results if each.copies)
        )
        self._offered: defaultdict[str, list[StoredSuggestion]] = defaultdict(list)
        for each in load_suggestions(connection, map_id, suggestions.c.post_id, self._letters):
            if not each.stale:
                self._offered[each.post_id].append(each)
        again = (each.id for result in results if result.post.id in known for each in result.suggestions)
        self._stored = {
            each.id: each for each in load_suggestions(connection, map_id, suggestions.c.id, again)
        }
        self._signed: defaultdict[str, list[str]] = defaultdict(list)
        self._replaced: set[str] = set()
        self._copied: set[str] = set()
        self._posts: list[StoredPost] = []
        self._originals: list[Post] = []
        self._to_read: list[str] = []

    def delete(self, post_id: str) -> None:
        self._replaced.add(post_id)

    def own(
        self, post: Post, found: Sequence[StoredSuggestion], had: Sequence[StoredSuggestion]
    ) -> list[StoredSuggestion]:
        """A suggestion's id is made from its first post, and stays when it is handed on."""
        known = self._known.get(post.id)
        inherited = {
            each.argument.text: each.id for each in had if not each.stale and known and known.campaign
        }
        kept = []
        for new in found:
            other = self._stored.get(new.id)
            if not other or other.stale or other.post_id == post.id:
                kept.append(new.but(id=inherited.get(new.argument.text, new.id)))
            elif other.argument.wording == new.argument.wording:
                self._signed[post.id].append(other.id)
            else:
                kept.append(
                    new.but(id=suggestion_id(post.map_id, post.id, f"{new.id} {new.argument.wording}"))
                )
        if known and known.campaign == post.id and {each.id for each in kept} - {*inherited.values()}:
            # Its copies were not signed for what is found only now.
            copies = select(posts.c.id).filter_by(map_id=post.map_id, campaign=post.id)
            self._to_read += self._write.connection.scalars(copies.where(posts.c.id != post.id))
        return kept

    def store(self, stored: StoredPost, result: PostResult) -> StoredPost:
        """The post with its campaign, and with its letter's outcome."""
        post, known, copy = stored.post, self._known.get(stored.post.id), result.copies
        self._replaced.add(post.id)
        self._posts.append(stored)
        if copy is None:
            is_same = known and known.post.text == post.text
            if known and (self._signed.get(post.id) or (is_same and known.campaign == post.id)):
                stored = replace(stored, campaign=known.campaign)
            if self._signed.get(post.id):
                return replace(stored, outcome="suggested", reason=stored.reason or _IS_A_COPY)
            if not result.skipped or result.waits:
                self._originals.append(post)
            return stored
        letter = self._letters.get(copy.letter_id)
        is_whole = letter and letter.post.text and letter.version.digest == copy.digest
        if not letter or not is_whole or letter.campaign not in (None, copy.letter_id):
            self._to_read.append(post.id)
            return replace(stored, reason=_WAITS)
        self._signed[post.id] += [
            each.id
            for each in self._offered[copy.letter_id]
            if any(kept.start <= each.argument.start and each.argument.end <= kept.end for kept in copy.kept)
        ]
        stored = replace(
            stored,
            campaign=copy.letter_id,
            left_out=stored.left_out + letter.left_out,
            read_in=letter.read_in,
        )
        self._copied.add(copy.letter_id)
        if self._signed[post.id] or stored.outcome == "suggested":
            return replace(stored, outcome="suggested", reason=letter.reason or _IS_A_COPY)
        return (
            stored
            if letter.outcome == "suggested"
            else replace(stored, outcome=letter.outcome, reason=letter.reason)
        )

    def finish(self) -> None:
        connection, map_id = self._write.connection, self._write.map.id
        forget_keys(connection, map_id, self._replaced & self._known.keys())
        _unsign(self._write, self._replaced & self._known.keys())
        store_keys(connection, map_id, self._originals)
        _sign(self._write, [(each.post, self._signed[each.post.id]) for each in self._posts])
        for chunk in chunks(key for key in self._copied if not self._letters[key].campaign):
            first_copied = update(posts).where(posts.c.map_id == map_id, posts.c.id.in_(chunk))
            connection.execute(first_copied.values(campaign=posts.c.id))
        if self._to_read:
            enqueue_stored(connection, map_id, self._to_read)


def _sign(write: MapWrite, signed: Sequence[tuple[Post, Sequence[str]]]) -> None:
    """Each post with the ids of the suggestions that it signs."""
    rows = []
    for post, suggestion_ids in signed:
        speaker = speaker_of(write.map.id, post.id, author_key(post.author))
        own = {"map_id": write.map.id, "post_id": post.id, "speaker": speaker}
        rows += [{**own, "suggestion_id": each} for each in suggestion_ids]
    upsert(write.connection, signatures, rows)
    _note(write, Counter(row["suggestion_id"] for row in rows))


def expire_signers(write: MapWrite, post_ids: Collection[str]) -> None:
    """Past its retention a post holds no letter. It still counts for nodes, under no name."""
    connection, own = write.connection, posts.c
    in_campaigns = select(own.id).where(own.map_id == write.map.id, own.campaign.is_not(None))
    hand_on(write, {row["id"] for row in rows_among(connection, in_campaigns, own.id, post_ids)})
    forget_keys(connection, write.map.id, post_ids)
    _unsign(write, post_ids, keep_placed=True)


def _unsign(write: MapWrite, post_ids: Collection[str], keep_placed: bool = False) -> None:
    own = signatures.c
    is_placed = (
        select(voices.c.node_id)
        .where(
            voices.c.map_id == own.map_id,
            voices.c.suggestion_id == own.suggestion_id,
            voices.c.node_id.is_not(None),
        )
        .exists()
    )
    for chunk in chunks(post_ids):
        theirs = (own.map_id == write.map.id, own.post_id.in_(chunk))
        gone = delete(signatures).where(*theirs, *([~is_placed] if keep_placed else []))
        _note(write, Counter(write.connection.scalars(gone.returning(own.suggestion_id))))
        if keep_placed:
            nameless = speaker_of(write.map.id, "", None) + own.post_id
            write.connection.execute(update(signatures).where(*theirs).values(speaker=nameless))


def _note(write: MapWrite, changes: Mapping[str, int]) -> None:
    query = select(voices.c.point_id, voices.c.suggestion_id).where(
        voices.c.map_id == write.map.id, voices.c.status == "pending", voices.c.point_id.is_not(None)
    )
    rows = rows_among(write.connection, query, voices.c.suggestion_id, changes)
    note_changes(write, {row["point_id"]: changes[row["suggestion_id"]] for row in rows}, due=True)
