"""A map's public address."""

from typing import Protocol

from argraft_core.api.maps import MapRequest
from argraft_core.record import Record, Time
from argraft_core.text import Text


class PublishRequest(Record):
    map_id: Text
    actor: Text
    sites: list[Text] = []
    """The sites that may embed it, such as https://example.org."""
    authors: bool = False
    """Name the authors of quotes."""


class RevokeRequest(Record):
    map_id: Text
    actor: Text


class KeyRequest(Record):
    key: Text


class Publication(Record):
    map_id: str
    key: str = ""
    """The address is /public/KEY. Empty while the map is not published."""
    sites: list[str] = []
    authors: bool = False
    published_by: str = ""
    published_at: Time | None = None


class Publishing(Protocol):
    def get_publication(self, request: MapRequest, /) -> Publication:
        """Whether and how a map is published."""

    def publish(self, request: PublishRequest, /) -> Publication:
        """A map that is published already keeps its address."""

    def revoke(self, request: RevokeRequest, /) -> Publication:
        """The address never works again."""

    def find_publication(self, request: KeyRequest, /) -> Publication:
        """What is at an address. Raises NotFound."""
