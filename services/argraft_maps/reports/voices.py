"""Every post and voice of a map, with the standing that the tally gives it. They are read without words."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from sqlalchemy import Text, case, cast, func, select

from argraft_core.api.reports import Standing, Votes
from argraft_maps.campaigns.signers import load_campaigns
from argraft_maps.counts.tally import Tally
from argraft_maps.drafts.codes import coded_voices
from argraft_maps.points.voice_rows import VOTE_COLUMNS
from argraft_maps.schema import posts, signatures, voices

_OUTCOMES: dict[str, Standing] = {"skipped": "skipped", "no_answer": "no answer"}


class CountedPost(NamedTuple):
    id: str
    signed: bool
    outcome: str
    reason: str
    left_out: int
    stance: str | None
    respondent: str | None
    agrees: int
    disagrees: int
    likes: int

    @property
    def votes(self) -> Votes:
        return Votes(agrees=self.agrees, disagrees=self.disagrees, likes=self.likes)

    @property
    def cause(self) -> str:
        """Why it was skipped. What follows is for an operator."""
        return "a limit" if self.left_out else self.reason.partition(";")[0].partition(" (")[0]


class CountedVoice(NamedTuple):
    """With no `suggestion_id`, it stands for the whole post."""

    standing: Standing
    post: CountedPost
    suggestion_id: str = ""
    node_id: str = ""
    point_id: str = ""
    """The point of the queue whose wording it is matched to."""
    worth: float = 0.0
    """As a quote: how surely it says its point, and how well it stands alone."""
    copied: bool = False
    """The voice is a letter's, which this post signed."""
    compared: bool | None = None
    """Whether the second reading has read it. Unset unless it is pending."""


class Discussion:
    def __init__(self, tally: Tally, unchecked: bool) -> None:
        self.tally, own = tally, posts.c
        query = select(
            own.id,
            own.author != "",
            *own["outcome", "reason", "left_out", "stance", "respondent"],
            *VOTE_COLUMNS,
        )
        query = query.where(own.map_id == tally.map.id, ~own.deleted).order_by(own.arrival)
        every, comments = (
            list(map(CountedPost._make, tally.connection.execute(query).all())),
            tally.all.positions,
        )
        self.posts = {post.id: post for post in every if post.id in comments}
        self.silent = [post for post in every if post.id not in comments]
        """Those that only tick a box, and are no comments."""
        letters = enumerate(load_campaigns(tally.connection, tally.map.id), 1)
        self.campaigns = {key: number for number, each in letters for key in each.post_ids if key in comments}
        """By post id. Letters are numbered from 1, the most sent first."""
        self.by_post: dict[str, list[CountedVoice]] = {key: [] for key in self.posts}
        self.ticked = {(tally.all.ids[at], key) for at, key in self._ticks()}
        """The posts and nodes of the sample's ticks."""
        self._add_voices(unchecked)
        self._add_codes()
        self._add_whole_posts()
        self.by_node = defaultdict[str, list[CountedVoice]](list)
        for its_own in self.by_post.values():
            for voice in its_own:
                if voice.node_id:
                    self.by_node[voice.node_id].append(voice)

    def _ticks(self) -> list[tuple[int, str]]:
        readings, heir = self.tally.readings, self.tally.families.heir
        return [(at, key) for at, each in readings.items() for key in map(heir, each.ticked) if key]

    def _add_voices(self, unchecked: bool) -> None:
        connection, map_id, own = self.tally.connection, self.tally.map.id, voices.c
        behind, live = cache(lambda node_id: self.tally.behind([node_id])), self.tally.families.live
        signers = defaultdict[str, list[str]](list)
        signed = select(*signatures.c["suggestion_id", "post_id"]).where(signatures.c.map_id == map_id)
        for key, post_id in connection.execute(signed).all():
            signers[key].append(post_id)
        query = select(
            *own["post_id", "suggestion_id", "status", "node_id", "lesson_version", "matched_node"],
            cast(own.declined, Text) != "[]",
            case((own.matched & ~own.likely & (own.status == "pending"), own.point_id)),
            func.coalesce(own.node_says, own.says, 1.0) + own.merit / 2,
            own.read,
        )
        for row in connection.execute(
            query.where(own.map_id == map_id).order_by(own.post_id, own.start)
        ).all():
            own_post, key, status, source_of, by_person, matched_to, declined, point_id, worth, read = row
            compared = read if status == "pending" else None
            node_id = matched_to if status == "pending" else source_of
            for post_id in (own_post, *signers.get(key, ())):
                standing: Standing = "unticked"
                counted_for = ""
                if node_id not in live:
                    # A source of a node that was removed is set aside with it.
                    standing = "rejected" if status != "pending" else "unticked" if declined else "unplaced"
                elif (by_person and source_of and not unchecked) or (post_id, node_id) in self.ticked:
                    standing, counted_for = "confirmed", node_id
                elif post_id in behind(node_id):
                    standing, counted_for = "placed" if source_of else "matched", node_id
                if post := self.posts.get(post_id):
                    group = "" if counted_for else point_id or ""
                    copied = post_id != own_post
                    voice = CountedVoice(standing, post, key, counted_for, group, worth, copied, compared)
                    self.by_post[post_id].append(voice)

    def _add_codes(self) -> None:
        """A passage has a row for each theme of a codebook that it is matched to."""
        behind = cache(lambda node_id: self.tally.behind([node_id]))
        for node_id, key, post_id in coded_voices(self.tally.connection, self.tally.map.id):
            rows = self.by_post.get(post_id, [])
            own = [each for each in rows if each.suggestion_id == key]
            if own and post_id in behind(node_id) and all(each.node_id != node_id for each in own):
                standing: Standing = "confirmed" if (post_id, node_id) in self.ticked else "matched"
                if not own[0].node_id:
                    rows.remove(own[0])
                rows.append(own[0]._replace(standing=standing, node_id=node_id, point_id=""))

    def _add_whole_posts(self) -> None:
        for post_id, node_id in sorted(self.ticked):
            if all(voice.node_id != node_id for voice in self.by_post[post_id]):
                self.by_post[post_id].append(CountedVoice("confirmed", self.posts[post_id], node_id=node_id))
        for post_id, own in self.by_post.items():
            if not own:
                post = self.posts[post_id]
                own.append(CountedVoice(_OUTCOMES.get(post.outcome, "no argument"), post))
