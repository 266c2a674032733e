"""Stores what the stream made of a map's posts."""

import logging
import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from argraft_core.api.events import EventKind
from argraft_core.api.intake import PostResult
from argraft_core.api.outcomes import Outcome
from argraft_core.posts import Post
from argraft_core.versions import (
    PostVersion,
    digest_of,
    is_recount,
    next_version,
    with_votes_kept,
    without_text,
)
from argraft_maps.campaigns.heirs import hand_on
from argraft_maps.campaigns.signing import Signing
from argraft_maps.intake.dead_letters import erase_dead_letters
from argraft_maps.intake.edits import still_says
from argraft_maps.intake.inbox import erase_entries, reprocess_digests
from argraft_maps.intake.posts import StoredPost, load_posts, save_posts
from argraft_maps.privacy.erasure import erase_words
from argraft_maps.privacy.own_words import in_words_of
from argraft_maps.privacy.post_phrases import remember_phrases
from argraft_maps.schema import nodes, suggestions
from argraft_maps.store.maps import MapWrite
from argraft_maps.suggestions.rows import load_suggestions, pending_by_author, save_suggestions
from argraft_maps.suggestions.stored import Reading, StoredSuggestion, author_key, erase, revise, to_store
from argraft_maps.tree.nodes import load_nodes

log = logging.getLogger(__name__)


def record_posts(write: MapWrite, results: Sequence[PostResult]) -> None:
    """Each round holds one version of a post at most, so that it can read once and write once."""
    rounds: defaultdict[int, list[PostResult]] = defaultdict(list)
    seen: Counter[str] = Counter()
    for result in results:
        rounds[seen[result.post.id]].append(result)
        seen[result.post.id] += 1
    tombstones: dict[str, PostVersion] = {}
    for one_round in rounds.values():
        # Copies last, as their letter may be in the same round.
        for are_copies in (False, True):
            if own := [each for each in one_round if bool(each.copies) == are_copies]:
                tombstones |= _Round(write, own).record()
    erase_dead_letters(write.connection, write.map.id, tombstones)
    standing = load_posts(write.connection, write.map.id, tombstones)
    still_deleted = {post_id: each.version for post_id, each in standing.items() if each.version.deleted}
    erase_entries(write.connection, write.map.id, still_deleted)


class _Round:
    def __init__(self, write: MapWrite, results: Sequence[PostResult]) -> None:
        connection, map_id = write.connection, write.map.id
        post_ids = [result.post.id for result in results]
        self._write = write
        self._results = results
        self._known = load_posts(connection, map_id, post_ids)
        self._reprocessed = reprocess_digests(connection, map_id, self._known)
        if leaving := {each.post.id for each in results if self._leaves_campaign(each)}:
            hand_on(write, leaving)
            self._known = load_posts(connection, map_id, post_ids)
        self._signing = Signing(write, results, self._known)
        self._had: defaultdict[str, list[StoredSuggestion]] = defaultdict(list)
        for suggestion in load_suggestions(connection, map_id, suggestions.c.post_id, self._known):
            self._had[suggestion.post_id].append(suggestion)
        authors = filter(None, (author_key(result.post.author) for result in results))
        self._pending: Counter[str | None] = Counter()
        self._pending.update(pending_by_author(connection, map_id, authors))
        self._changed: list[StoredSuggestion] = []

    def record(self) -> dict[str, PostVersion]:
        """Returns the new tombstones."""
        stored, edited, deleted = [], [], []
        tombstones = {}
        for result in self._results:
            post, known, version = result.post, self._known.get(result.post.id), self._version(result)
            standing = [known] if known and not known.post.deleted else []
            if known and is_recount(post, known.post, known.version, self._write.now):
                post = with_votes_kept(post, known.post)
                stored.append(replace(known, post=post, version=version or known.version))
            elif version is None:
                stored += [self._report_loss(post, each) for each in standing if post.deleted]
            elif post.deleted:
                stored.append(self._delete(result, version))
                tombstones[post.id] = version
                deleted += standing
            else:
                stored.append(self._store(result, version))
                edited += [each for each in standing if each.version != version]
        remember_phrases(self._write, edited)
        save_posts(self._write.connection, self._write.map.id, stored)
        save_suggestions(self._write, self._changed)
        self._signing.finish()
        erase_words(self._write, deleted, self._had)
        return tombstones

    def _version(self, result: PostResult) -> PostVersion | None:
        post, known = result.post, self._known.get(result.post.id)
        if known and post.id in self._reprocessed and not post.deleted:
            if digest_of(post) == known.version.digest:
                return known.version if result.skipped is None else None
            # Edited while it was being mined again. By arrival alone, this copy would replace the edit.
            if digest_of(post) == self._reprocessed[post.id]:
                return None
        return next_version(known.version if known else None, post, self._write.now)

    def _leaves_campaign(self, result: PostResult) -> bool:
        known = self._known.get(result.post.id)
        if not known or not known.campaign or not self._version(result):
            return False
        return result.post.deleted or result.post.text != known.post.text

    def _delete(self, result: PostResult, version: PostVersion) -> StoredPost:
        post_id, now = result.post.id, self._write.now
        if post_id in self._known and not self._known[post_id].post.deleted:
            self._write.record("post_deleted", post_id=post_id)
        self._change(post_id, [erase(each, now) for each in self._had[post_id]], edited=False)
        self._signing.delete(post_id)
        return StoredPost(without_text(result.post), version, "deleted", now)

    def _report_loss(self, deletion: Post, known: StoredPost) -> StoredPost:
        reason = (
            f"a deletion of {deletion.updated_at} was ignored, as the post has a version of"
            f" {known.version.at}: to delete it, send one without `updated_at`"
        )
        if reason in known.reason:
            return known
        log.warning("Post %r of map %r: %s", deletion.id, deletion.map_id, reason)
        self._write.record("deletion_ignored", post_id=deletion.id, reason=reason)
        return replace(known, reason="; ".join(filter(None, [known.reason, reason])))

    def _store(self, result: PostResult, version: PostVersion) -> StoredPost:
        post, now, cap = result.post, self._write.now, self._write.map.author_cap
        known = self._known.get(post.id)
        post = with_votes_kept(post, known.post) if known else post
        old_text = known.post.text if known else ""
        found = [to_store(suggestion, post.author, now) for suggestion in result.suggestions]
        found = self._signing.own(post, found, self._had[post.id])
        room = (
            cap - self._pending[author_key(post.author)]
            if cap and post.author and not post.respondent
            else math.inf
        )
        afresh = known is not None and (version == known.version or post.markup != known.post.markup)
        reading = Reading(old_text, post.text, found if result.skipped is None else None, afresh)
        revised = revise(self._had[post.id], reading, room, now)
        self._change(post.id, revised.suggestions, edited=old_text != post.text)
        self._flag_nodes(post.id, old_text, post.text)

        reasons = [result.skipped] if result.skipped else []
        if result.left_out:
            reasons.append(f"{result.left_out} left out by the cap on one post's arguments")
        if revised.left_out:
            reasons.append(f"{revised.left_out} left out: its author has {cap} pending suggestions already")
        outcome: Outcome = "skipped" if reasons else "no_answer" if result.no_answer else "no_argument"
        if any(not each.stale and each.status != "withdrawn" for each in revised.suggestions):
            outcome = "suggested"
        left_out = result.left_out + revised.left_out
        return self._signing.store(
            StoredPost(post, version, outcome, now, "; ".join(reasons), left_out, read_in=result.language),
            result,
        )

    def _change(self, post_id: str, revised: Sequence[StoredSuggestion], edited: bool) -> None:
        had = {each.id: each for each in self._had[post_id]}
        for new in revised:
            old = had.get(new.id)
            if old and (edited or old.argument.node_text != new.argument.node_text):
                new = new.but(edited_version=self._write.version + 1)
            if kind := _event_kind(old, new, edited):
                new = new.but(version=self._write.record(kind, suggestion_id=new.id, post_id=post_id))
            if new != old:
                self._changed.append(new)
                self._pending[new.author] += new.status == "pending"
                if old:
                    self._pending[old.author] -= old.status == "pending"

    def _flag_nodes(self, post_id: str, old_text: str, new_text: str) -> None:
        by_node: defaultdict[str, list[StoredSuggestion]] = defaultdict(list)
        for source in self._had[post_id]:
            if source.node_id and source.argument.text:
                by_node[source.node_id].append(source)
        for node_id, sources in by_node.items():
            passages = [each.argument.passage for each in sources if not each.stale]
            stand = (still_says(each.start, each.end, old_text, new_text) for each in passages)
            # Once an edit has taken its passages, any later one may bear on the node.
            if all(stand) if passages else old_text.split() == new_text.split():
                continue
            with_words = (nodes.c.id == node_id, nodes.c.flag.is_distinct_from("erased"))
            for node in load_nodes(self._write.connection, self._write.map.id, *with_words).values():
                if any(
                    each.status == "accepted" or in_words_of(node.text, each.argument.node_text, ())
                    for each in sources
                ):
                    flagged = [node.but(flag="edited")]
                    self._write.record("node_flagged", changed=flagged, node_id=node.id, post_id=post_id)


def _event_kind(old: StoredSuggestion | None, new: StoredSuggestion, edited: bool) -> EventKind | None:
    was_pending = old is not None and old.status == "pending"
    if new.status != "pending":
        return "suggestion_withdrawn" if was_pending else None
    if old is None or not was_pending:
        return "suggestion_added"
    return "suggestion_updated" if edited or new.but(map_version=old.map_version) != old else None
