"""Logs on standard error. A line names the posts that it is about, in whichever service it is written."""

import json
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Literal
from urllib.parse import quote, unquote

from argraft_core.settings import Settings

POST_IDS_HEADER = "argraft-post-ids"
_LONGEST_HEADER = 4000  # Half of what gRPC takes for all headers.

_post_ids: ContextVar[tuple[str, ...]] = ContextVar("post_ids", default=())


class LogSettings(Settings):
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    """The least severe line that is written."""
    log_format: Literal["json", "text"] = "json"
    """`argraft up` writes text unless this is set."""


@contextmanager
def about_posts(post_ids: Iterable[str], quoted: bool = False) -> Iterator[None]:
    """Mark the lines logged within, here and in the services that are called."""
    outer = _post_ids.get()
    _post_ids.set(tuple(unquote(post_id) if quoted else post_id for post_id in post_ids if post_id))
    try:
        yield
    finally:
        _post_ids.set(outer)


def post_ids_metadata() -> list[tuple[str, str]]:
    header = ",".join(quote(post_id, safe="") for post_id in _post_ids.get())
    if len(header) > _LONGEST_HEADER:
        header = header[:_LONGEST_HEADER].rpartition(",")[0]
    return [(POST_IDS_HEADER, header)] if header else []


class _JsonFormatter(logging.Formatter):
    def __init__(self, service: str) -> None:
        super().__init__()
        self._service = service

    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "service": self._service,
            "logger": record.name,
            "message": record.getMessage(),
        }
        if post_ids := _post_ids.get():
            line["post_ids"] = post_ids
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info)
        return json.dumps(line)


def start_logging(service: str, settings: LogSettings) -> None:
    handler = logging.StreamHandler()
    text = logging.Formatter("%(asctime)s %(levelname)s %(message)s", "%H:%M:%S")
    handler.setFormatter(_JsonFormatter(service) if settings.log_format == "json" else text)
    # Libraries log connection strings and message bodies below the warning level.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in ("cli", "connectors", "console", "core", "maps", "miner", "models", "placer", "stream"):
        logging.getLogger(f"argraft_{package}").setLevel(settings.log_level.upper())
