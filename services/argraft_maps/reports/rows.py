"""The rows from which every figure of a report follows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from hashlib import sha256

from sqlalchemy import select

from argraft_core.api.reports import ReportRequest, VoiceRow, VoiceRows
from argraft_maps.counts.breakdowns import usual_spellings
from argraft_maps.counts.tally import Tally
from argraft_maps.reports.attributes import ShownValues
from argraft_maps.reports.outline import Outline
from argraft_maps.reports.quoting import Quoter
from argraft_maps.reports.voices import CountedVoice, Discussion
from argraft_maps.schema import posts
from argraft_maps.screening.screen import Screen
from argraft_maps.store.statements import rows_among
from argraft_maps.suggestions.stored import nameless

_ROWS_A_MESSAGE = 1_000


def voice_rows(screen: Screen, request: ReportRequest) -> Iterator[VoiceRows]:
    rows = _Rows(screen, request)
    voices = [voice for own in rows.discussion.by_post.values() for voice in own]
    voices += [CountedVoice("no comment", post) for post in rows.discussion.silent]
    for start in range(0, len(voices), _ROWS_A_MESSAGE):
        yield VoiceRows(rows=list(rows.of(voices[start : start + _ROWS_A_MESSAGE])))


class _Rows:
    def __init__(self, screen: Screen, request: ReportRequest) -> None:
        self._screen, self._authors = screen, request.authors
        self._tally = tally = Tally(screen.connection, screen.map, request.unchecked)
        self.discussion, self._outline = Discussion(tally, request.unchecked), Outline(tally)
        self._quoter = Quoter(screen, self.discussion, request.authors)
        self._sections = {key: each.key for each, own in self._outline.counted.items() for key in own}
        self._wordings = screen.read("node", self.discussion.by_node)
        self._values = ShownValues(tally)
        self._persons: dict[int, int] = {}
        counted = {
            *tally.said_nodes,
            *(each for key in tally.said_nodes for each in tally.families.above(key)),
        }
        families = {key: tally.families.of(key) for key in sorted(counted - {screen.map.root_id})}
        self._counts_for = defaultdict[str, list[str]](list)
        for key, family in families.items():
            for each in tally.said_nodes.intersection(family):
                self._counts_for[each].append(key)
        self._lacking = tally.sampled_lacking()
        self._spellings = cache(partial(usual_spellings, tally))
        self._sampled_for = defaultdict[str, list[str]](list)
        shares = {key: [key] for key in families} | {f"{key}+": own for key, own in families.items()}
        shares |= {f"section {each.key}": own for each, own in self._outline.counted.items()} | {
            "lacking": []
        }
        for key, own in shares.items() if tally.readings else ():
            for post_id in tally.sampled(own):
                self._sampled_for[post_id].append(key)
        for keys in self._sampled_for.values():
            if len(keys) == len(shares):
                keys[:] = ["all"]

    def of(self, voices: Sequence[CountedVoice]) -> Iterator[VoiceRow]:
        screen, tally = self._screen, self._tally
        query = select(*posts.c["id", "attributes"]).where(posts.c.map_id == screen.map.id)
        post_ids = (voice.post.id for voice in voices)
        particulars = {row["id"]: row for row in rows_among(screen.connection, query, posts.c.id, post_ids)}
        for voice, (quote, _) in zip(voices, self._quoter.read(voices), strict=True):
            post, node_id = voice.post, voice.node_id
            reading = tally.readings.get(tally.all.positions.get(post.id, -1))
            yield VoiceRow(
                standing=voice.standing,
                point=self._wordings[node_id].shown if node_id else "",
                text=quote.text,
                person=None if voice.standing == "no comment" else self._number(tally.person_of(post.id)),
                author=quote.author,
                votes=quote.votes,
                url=quote.url,
                post_id=self._unlinked(post.id),
                suggestion_id=voice.suggestion_id,
                signed=bool(post.signed),
                group=voice.point_id,
                reason=post.cause if voice.standing == "skipped" else "",
                node_id=node_id,
                counts_for=self._counts_for.get(node_id, []),
                section=self._sections.get(node_id, ""),
                point_generated=node_id in self._outline.generated,
                map_id=screen.map.id,
                respondent=self._respondent(post.respondent or ""),
                stance=post.stance or "",
                campaign=self.discussion.campaigns.get(post.id, 0),
                copied=voice.copied,
                compared=voice.compared,
                left_out=post.left_out,
                read="lacking" if self._lacking.get(post.id) else "yes" if reading else "",
                ticked=quote.sampled,
                sampled_for=self._sampled_for.get(post.id, []),
                checks=tally.checks_of([reading]) if reading and reading.matched is not None else None,
                attributes={
                    name: self._value(name, value)
                    for name, value in (particulars[post.id]["attributes"] or {}).items()
                },
            )

    def _value(self, attribute: str, typed: str) -> str:
        """As its group of a breakdown is named."""
        value = self._spellings(attribute).get(typed, typed)
        return value if self._authors else self._values.of(attribute, value)

    def _number(self, person: int) -> int:
        """In the order of their first posts."""
        return self._persons.setdefault(person, len(self._persons) + 1)

    def _unlinked(self, key: str) -> str:
        """A feed's ids are often its entries' addresses."""
        is_address = not self._authors and not {"/", "@"}.isdisjoint(key)
        return sha256(key.encode()).hexdigest()[:16] if is_address else key

    def _respondent(self, key: str) -> str:
        """It may be a name."""
        return key if self._authors or not key else nameless(key)
