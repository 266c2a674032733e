"""What a map already holds, for whoever sends a file to it or takes one away."""

from typing import Protocol

from argraft_core.api.maps import MapRequest
from argraft_core.posts import Post
from argraft_core.record import Record
from argraft_core.text import Text

SOURCE_MARK = "::"
"""Between a source's name and its own id for a post."""


class PostComparison(MapRequest):
    posts: list[Post]
    in_order: bool = False
    """The sender vouches that a known id is the same post, unless it has another author."""
    is_named: bool = False
    """The sender named their source, so a known id is from an earlier export of it."""


class PostChanges(Record):
    replaced: int = 0
    erased: int = 0
    ignored: int = 0
    """Posts that would change nothing, as their id has a later version or a deletion."""
    doubtful: int = 0
    """Posts that look like other posts under a stored one's id, and not like its edit."""
    restated: int = 0
    """Stored posts whose declared side or attributes would change, or go."""
    past_retention: int = 0
    """Posts that are older than the map keeps any, and so would lose their text at the next sweep."""


class PostIdsRequest(MapRequest):
    source: Text = ""
    """Empty means the posts of no source, leaving out those of connectors and contributors."""
    after: Text = ""
    deleted: bool = False
    """Also give those of deleted posts."""


class PostIds(Record):
    ids: list[str]


class PostLink(Record):
    node_id: str
    url: str


class PostLinks(Record):
    links: list[PostLink]


class KnownPosts(Protocol):
    def compare_posts(self, request: PostComparison, /) -> PostChanges:
        """What sending these posts would do to those that are stored, or wait in the inbox."""

    def list_post_ids(self, request: PostIdsRequest, /) -> PostIds:
        """The ids of a source's live posts that come after `after`, until a page is empty."""

    def list_post_links(self, request: MapRequest, /) -> PostLinks:
        """The addresses of the posts behind each node."""
