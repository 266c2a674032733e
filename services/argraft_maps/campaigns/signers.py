"""A map's campaigns, and who signed what."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, select

from argraft_maps.schema import posts, signatures, voices

# Two people may agree word for word without being a campaign.
_FEWEST_COPIES = 3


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
    its_voice = (voices.c.map_id == signatures.c.map_id) & (
        voices.c.suggestion_id == signatures.c.suggestion_id
    )
    return select(*columns).join_from(voices, signatures, its_voice)
