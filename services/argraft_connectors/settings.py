from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Annotated

from pydantic import NonNegativeFloat, PositiveFloat, PositiveInt, field_validator
from pydantic_settings import NoDecode

from argraft_core.settings import Settings


class ConnectorSettings(Settings):
    allowed_networks: Annotated[tuple[IPv4Network | IPv6Network, ...], NoDecode] = ()
    """The private addresses that connectors may reach, with commas, such as 10.1.0.0/16,127.0.0.1."""
    connector_workers: PositiveInt = 8
    """How many connectors one replica runs at once."""
    connector_tick_seconds: PositiveFloat = 1
    """How often a replica looks for a connector that is due."""
    connector_timeout_seconds: PositiveFloat = 20
    """How long one request to a forum, a feed or a webhook may take in all."""
    connector_retry_seconds: PositiveFloat = 5
    """The pause after a first failure. It doubles each time, up to 15 minutes or the time between polls."""
    max_fetched_bytes: PositiveInt = 16 * 2**20
    """The largest answer of a forum or a feed, unpacked."""
    page_pause_seconds: NonNegativeFloat = 1
    """The pause between two requests of one poll."""
    forum_cache_seconds: NonNegativeFloat = 90
    """How old a forum's cached answer may be. Within that time a webhook wins over a poll."""
    forum_recheck_seconds: NonNegativeFloat = 3600
    """How soon posts are read again, to find the edits and deletions that webhooks missed."""

    @field_validator("allowed_networks", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        return [ip_network(part.strip(), strict=False) for part in value.split(",") if part.strip()]
