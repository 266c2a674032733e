"""What a connector's setup must be, and what follows from it."""

import base64
import secrets
from collections.abc import Iterable
from urllib.parse import urlsplit

from argraft_core.api.connectors import ConnectorKind, ConnectorSetup
from argraft_core.errors import BadInput, Conflict, missing

_LONGEST_NAME = 100
_LONGEST_TEXT = 2_000
_MOST_ROUTES = 500
_POLL_SECONDS = range(10, 7 * 24 * 3600 + 1)
# Discourse's own floor.
_SHORTEST_SECRET = 12


def checked(setup: ConnectorSetup, map_ids: set[str], others: Iterable[ConnectorSetup]) -> ConnectorSetup:
    """The setup, tidied. Raises BadInput, or Conflict with one of the other connectors."""
    url = setup.url.strip()
    url = url.rstrip("/") if setup.kind == "discourse" else url
    setup = setup.model_copy(update={"name": setup.name.strip(), "url": url})
    if not 0 < len(setup.name) <= _LONGEST_NAME:
        raise BadInput(f"a connector needs a name, of {_LONGEST_NAME} characters at most")
    _check_url(setup)
    check_header(setup.api_username, "the API user's name")
    if setup.poll_seconds not in _POLL_SECONDS and (setup.poll_seconds or setup.kind == "feed"):
        raise BadInput(f"`poll_seconds` must be from {_POLL_SECONDS[0]} to {_POLL_SECONDS[-1]:,}")
    _check_routes(setup)
    if unknown := sorted(routed_maps(setup) - map_ids):
        raise BadInput(missing("map", unknown[0]))
    for other in others:
        shared = routed_maps(setup) & routed_maps(other)
        if shared and setup.kind == other.kind == "discourse":
            raise Conflict(
                f"the map {min(shared)!r} takes the posts of {other.name!r}, and two forums' post numbers "
                "would clash: add a route to that connector, or use another map"
            )
    return setup


def _check_url(setup: ConnectorSetup) -> None:
    try:
        parts = urlsplit(setup.url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or " " in setup.url or not setup.url.isprintable() or len(setup.url) > _LONGEST_TEXT:
        raise BadInput("the address must look like https://example.org/path")
    if "@" in parts.netloc:
        raise BadInput("the address must not hold a name or a password")
    if setup.kind == "discourse" and (parts.query or parts.fragment):
        raise BadInput("a forum's address is its front page, with no ? or #")


def _check_routes(setup: ConnectorSetup) -> None:
    if len(setup.routes) > _MOST_ROUTES:
        raise BadInput(f"a connector takes {_MOST_ROUTES} routes at most")
    sources = [(route.topic_id, route.category_id) for route in setup.routes]
    if setup.kind != "discourse":
        if any(source != (None, None) for source in sources):
            raise BadInput("only a forum's routes name a topic or a category")
        if setup.kind == "feed" and len(sources) != 1:
            raise BadInput("a feed takes one route, which names its map")
        return
    numbers = [[number for number in source if number is not None] for source in sources]
    if not numbers or any(len(given) != 1 or given[0] < 1 for given in numbers):
        raise BadInput("a forum needs routes, each with the number of either a topic or a category")
    if len(set(sources)) < len(sources):
        raise BadInput("a topic or a category can go to one map only")


def check_header(value: str, what: str) -> None:
    if not (value.isascii() and value.isprintable()) or value != value.strip() or len(value) > _LONGEST_TEXT:
        raise BadInput(f"{what} must be one line of ASCII, with no space at its ends")


def secret_for(kind: ConnectorKind, given: str = "") -> str:
    if given:
        if kind != "discourse":
            raise BadInput("only a forum's secret can be chosen")
        if not _SHORTEST_SECRET <= len(given) <= _LONGEST_TEXT:
            raise BadInput(f"the secret must have from {_SHORTEST_SECRET} to {_LONGEST_TEXT:,} characters")
        return given
    if kind == "webhook":
        return f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}"
    return secrets.token_urlsafe(32) if kind == "discourse" else ""


def routed_maps(setup: ConnectorSetup) -> set[str]:
    return {route.map_id for route in setup.routes}


def map_of_topic(setup: ConnectorSetup, topic_id: str, category_id: str) -> str | None:
    """A topic's own route wins over its category's."""
    by_topic = (route for route in setup.routes if route.topic_id and str(route.topic_id) == topic_id)
    by_category = (each for each in setup.routes if each.category_id and str(each.category_id) == category_id)
    route = next(by_topic, None) or next(by_category, None)
    return route.map_id if route else None
