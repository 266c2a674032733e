"""The sizes past which input is refused."""

from pydantic import Field, PositiveInt

from argraft_core.errors import Advice, PastLimit
from argraft_core.settings import PREFIX, Settings

LONGEST_FIELD = 2**16
"""The ceiling of the limits on a post's `url` and `author`."""


def past_limit(cause: str, setting: str) -> PastLimit:
    return PastLimit(Advice(cause, f"{PREFIX}{setting.upper()} sets it", "limit"))


class Limits(Settings):
    max_post_characters: PositiveInt = 100_000
    """The longest post."""
    max_url_characters: int = Field(default=8_192, gt=0, le=LONGEST_FIELD)
    """The longest `url` of a post."""
    max_author_characters: int = Field(default=1_000, gt=0, le=LONGEST_FIELD)
    """The longest `author` of a post."""
    max_attributes: PositiveInt = 30
    """The most `attributes` of a post."""
    max_attribute_characters: PositiveInt = 300
    """The longest name or value of an attribute."""
    max_markup_depth: PositiveInt = 50
    """How deep a post's markup may nest."""
    max_request_posts: PositiveInt = 1_000
    """The most posts in one request."""
    max_request_bytes: PositiveInt = 16 * 2**20
    """The largest request."""
    max_map_nodes: PositiveInt = 100_000
    """The most nodes in a map."""
    max_map_depth: PositiveInt = 200
    """How far a node may be from the thesis."""
    max_map_bytes: PositiveInt = 64 * 2**20
    """The largest map file."""
    max_node_characters: PositiveInt = 5_000
    """The longest node."""
    max_statements: PositiveInt = 50
    """The most statements that one text is read against."""

    def check(self, limit: str, size: int, what: str) -> None:
        """Refuse `size` if it is past the setting named `limit`. `what` reads as "the post's length"."""
        most = getattr(self, limit)
        if size > most:
            raise past_limit(f"{what} is {size:,}, past the limit of {most:,}", limit)
