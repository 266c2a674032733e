"""A report's edition, and a map's public address."""

from typing import Literal, Protocol

from argraft_core.api.maps import ActorRequest, MapRequest
from argraft_core.record import Record, Time
from argraft_core.text import Text

ReportLanguage = Literal["en", "de", "fr", "es"]


class PublishRequest(ActorRequest):
    sites: list[Text] = []
    """The sites that may embed it, such as https://example.org."""
    authors: bool = False
    """Name the authors of quotes."""


class RevokeRequest(ActorRequest):
    """Its actor ends the map's public address."""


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


class Published(Publication):
    stamp: str
    """Changes whenever the public pages may."""


class Edition(Record):
    summary: Text = ""
    """The editor's own words, for the opening page."""
    omitted: list[Text] = []
    """What to leave out: sections by their keys, and `votes`, `breakdowns`, `lacking` or `comments`."""
    quoted: list[Text] = []
    """The ids of voices to quote. A point that has any of them has no other quote."""
    language: ReportLanguage | None = None
    """Of the report's own words. By default that of most comments, or else English."""
    translated: bool = False
    """Quotes in another language have the site's language model's translation beside them."""


class EditionChange(Edition, ActorRequest):
    """The whole edition."""


class Publishing(Protocol):
    def get_publication(self, request: MapRequest, /) -> Publication:
        """While `key` is not empty, anyone can read the report at /public/KEY, and /public/KEY/map."""

    def publish(self, request: PublishRequest, /) -> Publication:
        """Give the map and its report a public address, or change the terms of the one that they have."""

    def revoke(self, request: RevokeRequest, /) -> Publication:
        """The address never works again."""

    def find_publication(self, request: KeyRequest, /) -> Published:
        """What is at an address. Raises NotFound."""

    def get_edition(self, request: MapRequest, /) -> Edition:
        """The editor's summary, and choice of sections and quotes."""

    def change_edition(self, request: EditionChange, /) -> Edition:
        """It holds for every format of the report, and for the public page."""
