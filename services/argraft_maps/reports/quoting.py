"""Which voices speak for a point, and their words."""

from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from sqlalchemy import select

from argraft_core.api.reports import Quote
from argraft_core.details.findings import Finding, masked
from argraft_maps.privacy.phrases import bare_words
from argraft_maps.readings.stored import load_answers
from argraft_maps.reports.voices import CountedVoice, Discussion
from argraft_maps.schema import posts
from argraft_maps.screening.screen import Screen
from argraft_maps.store.statements import rows_among
from argraft_points.matching import statement_key

_MOST_QUOTES = 3
_MOST_TRIES = 10
# A count can bear a doubtful match, but a reader judges a heading by its quotes.
_SURE = 0.9


class Screened(NamedTuple):
    quote: Quote
    held: bool


def best_first(voices: Iterable[CountedVoice]) -> list[CountedVoice]:
    """The confirmed first, then those that surely say it and stand well alone, then the most backed."""

    def worth(voice: CountedVoice) -> tuple[float, ...]:
        post = voice.post
        backing = post.agrees + post.likes - post.disagrees
        return voice.standing == "confirmed", not voice.copied, round(voice.worth, 1), backing

    return sorted(voices, key=worth, reverse=True)


class Quoter:
    def __init__(self, screen: Screen, discussion: Discussion, authors: bool) -> None:
        self._screen, self._discussion, self._authors = screen, discussion, authors

    def read(self, voices: Sequence[CountedVoice]) -> list[Screened]:
        """Masked, and with their posts' authors and addresses only if those are asked for."""
        screen, by_post = self._screen, self._discussion.by_post
        whole = {voice.post.id for voice in voices if not voice.suggestion_id}
        within = {
            key: [each.suggestion_id for each in by_post.get(key, ()) if each.suggestion_id] for key in whole
        }
        wanted = {voice.suggestion_id for voice in voices}.union(*within.values()) - {""}
        passages, openings = screen.read("voice", wanted), screen.read("post", whole)
        query = select(*posts.c["id", "author", "url", "read_in"]).where(posts.c.map_id == screen.map.id)
        found = rows_among(screen.connection, query, posts.c.id, {voice.post.id for voice in voices})
        rows = {row["id"]: row for row in found}

        def screened(voice: CountedVoice) -> Screened:
            post = voice.post
            text = passages[voice.suggestion_id] if voice.suggestion_id else openings[post.id]
            shown, held = text.shown, text.held or not text.text
            # What a moderator hid in a passage must not go out with the whole post.
            inner = () if voice.suggestion_id else map(passages.__getitem__, within[post.id])
            if any(each.unquoted or any(d.state == "masked" for d in each.details) for each in inner):
                shown, held = masked(shown, [Finding(kind="words", start=0, end=len(shown))]), True
            row = rows[post.id]
            quote = Quote(
                id=voice.suggestion_id,
                text=shown,
                confirmed=voice.standing == "confirmed",
                votes=post.votes,
                sampled=(post.id, voice.node_id) in self._discussion.ticked,
                counted=any(each.node_id for each in by_post.get(post.id, ())),
                author=row["author"] if self._authors else None,
                url=row["url"] if self._authors else None,
                language=row["read_in"] or "en",
            )
            return Screened(quote, held)

        return list(map(screened, voices))

    def choose(
        self,
        offered: Mapping[str, Sequence[CountedVoice]],
        by_editor: Container[str],
        wordings: Mapping[str, str],
    ) -> dict[str, list[Quote]]:
        """For each key, the editor's choice, or else its first few by different authors and letters.

        None is held back or only just matched to its key's wording, and no words are quoted twice.
        """
        picked = [
            (key, v)
            for key, own in offered.items()
            for v in own
            if v.suggestion_id in by_editor and not v.copied
        ]
        chosen: dict[str, list[Quote]] = {key: [] for key in offered}
        for (key, _), (quote, held) in zip(picked, self.read([voice for _, voice in picked]), strict=True):
            chosen[key] += [] if held else [quote]
        said = {bare_words(quote.text) for own in chosen.values() for quote in own}
        left = {key: iter(own) for key, own in offered.items() if not chosen[key]}
        heard: set[tuple[str, int]] = set()
        for _ in range(_MOST_TRIES):
            tried = [
                (key, voice)
                for key, own in left.items()
                for unheard in [(each for each in own if (key, self._sender(each)) not in heard)]
                for voice in islice(unheard, _MOST_QUOTES - len(chosen[key]))
            ]
            tried = self._sure(tried, wordings)
            for (key, voice), (quote, held) in zip(tried, self.read([v for _, v in tried]), strict=True):
                if not (held or bare_words(quote.text) in said or (key, self._sender(voice)) in heard):
                    chosen[key].append(quote)
                    said.add(bare_words(quote.text))
                    heard.add((key, self._sender(voice)))
        return chosen

    def _sure(
        self, tried: Sequence[tuple[str, CountedVoice]], wordings: Mapping[str, str]
    ) -> list[tuple[str, CountedVoice]]:
        unchecked = (voice.suggestion_id for _, voice in tried if voice.standing != "confirmed")
        answers = load_answers(self._screen.connection, self._screen.map.id, unchecked)
        doubted = {(row["suggestion_id"], row["statement"]) for row in answers if row["says"] < _SURE}
        return [
            (key, voice)
            for key, voice in tried
            if (voice.suggestion_id, statement_key(wordings.get(key, ""))) not in doubted
        ]

    def _sender(self, voice: CountedVoice) -> int:
        """A campaign speaks once, as an author does."""
        letter = self._discussion.campaigns.get(voice.post.id)
        return -letter if letter else self._discussion.tally.person_of(voice.post.id)
