"""A map's campaigns, and who signed what."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, exists, func, select

from argraft_maps.points.voice_rows import listed_in
from argraft_maps.schema import posts, signatures, voices
from argraft_maps.store.statements import rows_among

# Two people may agree word for word without being a campaign.
_FEWEST_COPIES = 3
_PEOPLE = func.count(signatures.c.speaker.distinct()).label("people")
_ITS_VOICE = (voices.c.map_id == signatures.c.map_id) & (voices.c.suggestion_id == signatures.c.suggestion_id)

SIGNERS = (
    select(_PEOPLE)
    .where(_ITS_VOICE, signatures.c.speaker != voices.c.speaker)
    .correlate(voices)
    .scalar_subquery()
    .label("signers")
)
"""A column for a query on voices: how many people signed each, beside its own author."""


class Campaign(NamedTuple):
    letter_id: str
    """The post that holds the letter's suggestions."""
    post_ids: Sequence[str]
    """Every copy, that one too."""


def load_campaigns(connection: Connection, map_id: str) -> list[Campaign]:
    """The largest first."""
    query = select(posts.c.campaign, posts.c.id).where(
        posts.c.map_id == map_id, posts.c.campaign.is_not(None)
    )
    copies: dict[str, list[str]] = {}
    for letter_id, post_id in connection.execute(query.order_by(posts.c.campaign, posts.c.arrival)):
        copies.setdefault(letter_id, []).append(post_id)
    found = (Campaign(*each) for each in copies.items() if len(each[1]) >= _FEWEST_COPIES)
    return sorted(found, key=lambda each: -len(each.post_ids))


def signed_voices(*columns: ColumnElement[Any]) -> Select[*tuple[Any, ...]]:
    """A row for each signature of each voice. `signatures.c.post_id` is the signer's post."""
    return select(*columns).join_from(voices, signatures, _ITS_VOICE)


def other_signers(connection: Connection, map_id: str, point_ids: Iterable[str]) -> dict[str, int]:
    """For each point, how many people signed its matched voices and have none of their own in it."""
    own = voices.alias()
    speaks = exists().where(
        own.c.map_id == map_id,
        own.c.speaker == signatures.c.speaker,
        own.c.point_id == voices.c.point_id,
        own.c.status == "pending",
        own.c.matched,
    )
    query = signed_voices(voices.c.point_id, _PEOPLE).where(*listed_in(map_id), voices.c.matched, ~speaks)
    rows = rows_among(connection, query.group_by(voices.c.point_id), voices.c.point_id, point_ids)
    return {row["point_id"]: row["people"] for row in rows}
