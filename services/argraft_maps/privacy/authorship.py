"""Whether a text in the map is in the words of a post that is being deleted, or of somebody who stays."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache, cached_property

from sqlalchemy import func, select

from argraft_maps.intake.posts import StoredPost, load_posts
from argraft_maps.privacy.own_words import in_words_of, is_excerpt
from argraft_maps.privacy.phrases import phrases_of
from argraft_maps.privacy.post_phrases import Origin, first_written, written_at
from argraft_maps.schema import events, node_revisions, posts
from argraft_maps.store.maps import MapWrite
from argraft_maps.suggestions.stored import StoredSuggestion

_MOST_OTHER_POSTS = 5


@dataclass(frozen=True)
class Wordings:
    """Every text that one node or event has had."""

    since: Mapping[str, datetime]
    """When it first had each."""
    about: Collection[str]
    """The deleted posts that were among its sources, or that it was about."""
    sources: Sequence[StoredSuggestion]
    drafted: Collection[str] = ()
    """Those that a file gave to a node which Argraft had made, and so made from posts."""

    @cached_property
    def phrases_since(self) -> dict[int, datetime]:
        latest_first = sorted(self.since.items(), key=lambda item: item[1], reverse=True)
        return {phrase: at for text, at in latest_first for phrase in phrases_of(text)}


class Authorship:
    def __init__(
        self, write: MapWrite, deleted: Sequence[StoredPost], had: Mapping[str, Sequence[StoredSuggestion]]
    ) -> None:
        self.phrases = first_written(write, deleted)
        self._write, self._had = write, had
        self._deleted = {each.post.id: each for each in deleted}
        self._stored = cache(
            lambda post_id: load_posts(write.connection, write.map.id, [post_id]).get(post_id)
        )
        self._others_phrases = cache(self._load_others_phrases)

    def post_behind(self, text: str, own: Wordings) -> str | None:
        return (
            self._source_followed(text, own)
            or self._post_quoted(text, own)
            or self._post_drafted_from(text, own)
        )

    def _post_drafted_from(self, text: str, own: Wordings) -> str | None:
        """The file may come before its posts. One that was written after it, or quotes it, is no source."""
        phrases = phrases_of(text) if text in own.drafted else {}
        shared = Counter(self.phrases[key].post_id for key in phrases if key in self.phrases)
        for post_id, count in shared.most_common(1):
            if written := self._deleted[post_id].post.created_at:
                return post_id if written < own.since[text] and 2 * count >= len(phrases) else None
            if any(in_words_of(text, each.argument.node_text, ()) for each in self._had[post_id]):
                return post_id
        return None

    def _source_followed(self, text: str, own: Wordings) -> str | None:
        """What was made from a post stays its author's through a mended typo or a cut, however short."""
        at = own.since[text]
        others = [source.argument.node_text for source in own.sources if source.created_at <= at]

        def said_elsewhere(before: datetime) -> list[str]:
            return [*others, *(old for old, since in own.since.items() if since < before)]

        for post_id in sorted(own.about):
            stored = self._deleted[post_id]
            for rule, original, written in [
                *((in_words_of, each.argument.node_text, each.created_at) for each in self._had[post_id]),
                (is_excerpt, stored.post.text, written_at(self._write, stored)),
            ]:
                if written <= at and rule(text, original, said_elsewhere(written)):
                    return post_id
        return None

    def _post_quoted(self, text: str, own: Wordings) -> str | None:
        """One phrase is enough, unless the map had it before the post, or it may have come from another.

        That other post had it before this text did, so its own deletion finds the text again.
        """
        phrases, since = phrases_of(text), own.phrases_since
        left = {
            key: origin for key in phrases if (origin := self.phrases.get(key)) and origin.at <= since[key]
        }
        # Any post shows that a phrase is a common one. But a later post merely quotes what is plainly a copy.
        is_copy = 2 * len(left) >= len(phrases) or any(each.post_id in own.about for each in left.values())

        def drop_those_of(others: Mapping[int, Origin], own_words: Collection[int] = ()) -> None:
            for key in left.keys() & others.keys():
                if others[key].at <= since[key] and (
                    others[key] < left[key] or key in own_words or not is_copy
                ):
                    del left[key]

        for source in own.sources:
            if left:
                passage = phrases_of(source.argument.node_text)
                # A campaign's words are every signer's, whoever sent them first.
                if (other := self._stored(source.post_id)) and other.campaign:
                    for key in left.keys() & passage.keys():
                        del left[key]
                drop_those_of(self._others_phrases(source.post_id), own_words=passage)
        while left:
            key, origin = next(iter(left.items()))
            if self._map_had(phrases[key], origin.at):
                del left[key]
                continue
            for post_id in self._posts_with(phrases[key]):
                drop_those_of(self._others_phrases(post_id))
            if key in left:
                return origin.post_id
        return None

    def _load_others_phrases(self, post_id: str) -> dict[int, Origin]:
        stored = self._stored(post_id)
        return first_written(self._write, [stored] if stored and not stored.post.deleted else [])

    def _map_had(self, phrase: str, before: datetime) -> bool:
        revision = node_revisions.c
        its_time = select(events.c.at).where(
            events.c.map_id == revision.map_id, events.c.version == revision.version
        )
        query = select(func.min(its_time.scalar_subquery())).where(
            revision.map_id == self._write.map.id, revision.text.icontains(phrase, autoescape=True)
        )
        first = self._write.connection.scalar(query)
        return first is not None and first < before

    def _posts_with(self, phrase: str) -> list[str]:
        """It may read every post, so it is asked last, and only about what would otherwise be erased."""
        query = select(posts.c.id).where(
            posts.c.map_id == self._write.map.id, posts.c.text.icontains(phrase, autoescape=True)
        )
        return list(self._write.connection.scalars(query.order_by(posts.c.arrival).limit(_MOST_OTHER_POSTS)))
